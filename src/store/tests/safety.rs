//! Tests that the store neither loses nor leaks data. They run on SQLite, and those that apply to
//! PostgreSQL run on it when `TEST_POSTGRES_URL` is set.

use std::{path::Path, time::Duration};

use super::*;
use crate::{
    calendar::Time,
    ids::{GuildId, PlayerId},
    testing::{Database, time},
};

/// Counts the files in the database's folder that contain `text`.
fn files_holding(database: &Database, text: &str) -> usize {
    let paths = database.folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
    let holds = |bytes: Vec<u8>| bytes.windows(text.len()).any(|part| part == text.as_bytes());
    paths.filter(|path| holds(std::fs::read(path).unwrap())).count()
}

#[tokio::test]
async fn a_purge_leaves_no_copy_of_a_forgotten_name_in_the_file_or_its_log() {
    let database = Database::sqlite();
    let store = Store::open(&database.url).await.unwrap();
    // SQLite moves rows that grow, which leaves copies of them behind.
    let fill = "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
        INSERT INTO players (id, guild, name) SELECT i % 30, i, 'Name' || (i % 30) || '!' FROM n";
    store.write(sqlx::query(fill)).await.unwrap();
    store.write(sqlx::query("UPDATE players SET username = name || name")).await.unwrap();
    for number in [7, 8] {
        store.forget(PlayerId(number), Time(0)).await.unwrap();
        assert_ne!(files_holding(&database, &format!("Name{number}!")), 0);
        store.purge_forgotten().await;
        assert_eq!(files_holding(&database, &format!("Name{number}!")), 0);
    }

    // A backup's open read makes the purge fail, and the bot stops before it can retry.
    let mut backup = database.connect().await;
    sqlx::raw_sql("BEGIN; SELECT COUNT(*) FROM players").execute(&mut backup).await.unwrap();
    store.write(sqlx::query("PRAGMA busy_timeout = 0")).await.unwrap();
    store.forget(PlayerId(9), Time(0)).await.unwrap();
    store.purge_forgotten().await;
    sqlx::raw_sql("COMMIT").execute(&mut backup).await.unwrap();
    assert_eq!(database.count("owed_purges").await, 1);
    drop(store);
    let store = Store::open(&database.url).await.unwrap();
    store.clean_up(Shards::all(1), Time(0)).await.unwrap();
    assert_eq!([files_holding(&database, "Name9!"), files_holding(&database, "Name6!")], [0, 1]);
}

#[cfg(unix)]
#[tokio::test]
async fn the_files_are_for_their_owner_alone_even_those_that_were_not() {
    use std::{fs::Permissions, os::unix::fs::PermissionsExt};
    let modes = |database: &Database| -> Vec<u32> {
        let files = database.folder.path().read_dir().unwrap();
        files.map(|file| file.unwrap().metadata().unwrap().permissions().mode() & 0o777).collect()
    };
    let (new, old) = (Database::sqlite(), Database::of_fixture("format-2.db"));
    let _new_store = Store::open(&new.url).await.unwrap();
    assert_eq!(modes(&new), [0o600; 4]);

    // Leave the log and lock files behind as a killed bot would, and make them readable by others.
    let mut earlier = old.connect().await;
    let write = "PRAGMA journal_mode = WAL; UPDATE players SET name = 'Ana'";
    sqlx::raw_sql(write).execute(&mut earlier).await.unwrap();
    std::fs::write(old.folder.path().join("ghostword.db.lock"), "").unwrap();
    for file in old.folder.path().read_dir().unwrap() {
        std::fs::set_permissions(file.unwrap().path(), Permissions::from_mode(0o664)).unwrap();
    }
    let _old_store = Store::open(&old.url).await.unwrap();
    assert_eq!(modes(&old), [0o600; 4]);
}

#[test]
fn a_disk_with_no_room_for_the_log_counts_as_full() {
    let folder = Path::new("/data");
    let error = db::readiness::check_free_space(folder, (8 << 20) - 1).unwrap_err();
    assert_eq!(error.to_string(), "the disk that holds /data is full, with under 8 MiB free");
    db::readiness::check_free_space(folder, 8 << 20).unwrap();
}

#[tokio::test]
async fn a_database_is_not_copied_beside_a_bot_even_an_idle_one() {
    let (source, target) = (Database::new().await, Database::sqlite());
    let store = Store::open(&source.url).await.unwrap();
    let refusal = Store::copy(&source.url, &target.url, drop).await.unwrap_err();
    assert!(refusal.to_string().contains("another ghostword is using"), "{refusal:#}");
    store.close().await;
    drop(store);

    let mut start_meanwhile = None;
    let report = |_| {
        let open =
            || tokio::runtime::Runtime::new().unwrap().block_on(Store::open(&source.url)).is_ok();
        start_meanwhile
            .get_or_insert_with(|| std::thread::scope(|it| it.spawn(open).join().unwrap()));
    };
    source.run("INSERT INTO guilds (id) VALUES (1)").await;
    let outcome = Store::copy(&source.url, &target.url, report).await.unwrap();
    assert_eq!((outcome, start_meanwhile), (CopyOutcome::Copied { rows: 1 }, Some(false)));
}

#[tokio::test]
async fn a_server_without_the_bot_is_erased_a_year_after_its_last_use() {
    let database = Database::new().await;
    let store = Store::open(&database.url).await.unwrap();
    let (start, day) = (time("2027-01-01 12:00"), Duration::from_hours(24));
    for guild in (1..=4).map(GuildId) {
        store.touch_guild(guild, PlayerId(1), start).await.unwrap();
        store.block(guild, "turnip".into()).await.unwrap();
    }
    store.mark_member(GuildId(2)).await.unwrap();
    store.touch_guild(GuildId(3), PlayerId(1), start + 100 * day).await.unwrap();
    // An upgrade leaves `used_at` unset. That server's year starts at the first clean-up.
    database.run("UPDATE guilds SET used_at = NULL WHERE id = 4").await;
    for (days, left) in
        [(364, vec![1, 2, 3, 4]), (365, vec![2, 3, 4]), (465, vec![2, 4]), (729, vec![2])]
    {
        store.clean_up(Shards::all(1), start + days * day).await.unwrap();
        let mut kept = store.guilds_with_restrictions(Shards::all(1)).await.unwrap();
        kept.sort();
        assert_eq!(kept, left.into_iter().map(GuildId).collect::<Vec<_>>(), "after {days} days");
    }
}
