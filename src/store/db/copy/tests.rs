//! Tests of copying a database, between SQLite and whichever database the other tests run on.

use std::{collections::BTreeMap, thread};

use sqlx::Row;
use tokio::{runtime::Runtime, sync::Notify};

use super::*;
use crate::testing::Database;

const FIXTURE: &str = "format-2.db";

async fn copy(source: &Database, target: &Database) -> Result<CopyOutcome> {
    Store::copy(&source.url, &target.url, drop).await
}

/// Returns every table's rows as sorted text, read without the copying code.
async fn contents(database: &Database) -> BTreeMap<String, Vec<String>> {
    let mut connection = database.connect().await;
    let address = Address::parse(DATABASE_URL, &database.url).unwrap();
    let mut contents = BTreeMap::new();
    for table in schema::tables(&mut connection, &address).await.unwrap() {
        if table == MIGRATIONS_TABLE {
            continue;
        }
        let query = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")));
        let mut lines = Vec::new();
        for row in query.fetch_all(&mut connection).await.unwrap() {
            let cell = |place: usize| {
                let integer = row.try_get::<i64, _>(place).ok();
                let text = row.try_get::<String, _>(place).ok();
                format!("{integer:?} {text:?} {:?}", row.try_get::<Vec<u8>, _>(place).ok())
            };
            lines.push((0..row.len()).map(cell).collect());
        }
        lines.sort();
        contents.insert(table, lines);
    }
    connection.close().await.unwrap();
    contents
}

/// Inserts enough players for several batches, with names that would break unescaped SQL.
async fn add_players(database: &Database) {
    let row = |id| format!("({id}, -{id}, 'Ёж ''$1''; -- 👻')");
    let rows: Vec<String> = (1000..1250).map(row).collect();
    database.run(&format!("INSERT INTO players (id, guild, name) VALUES {}", rows.join(","))).await;
}

#[tokio::test]
async fn every_row_arrives_there_and_back_and_the_source_stays_as_it_was() {
    let source = Database::of_fixture(FIXTURE);
    add_players(&source).await;
    let original = contents(&source).await;
    assert!(original.values().all(|rows| !rows.is_empty()), "the fixture has an empty table");
    let rows = original.values().map(|rows| rows.len() as u64).sum();
    let file = || std::fs::read(source.folder.path().join("ghostword.db")).unwrap();
    let bytes = file();

    let (there, back) = (Database::new().await, Database::sqlite());
    let mut reports = Vec::new();
    let outcome = Store::copy(&source.url, &there.url, |progress| reports.push(progress)).await;
    assert_eq!(outcome.unwrap(), CopyOutcome::Copied { rows });
    assert_eq!(copy(&there, &back).await.unwrap(), CopyOutcome::Copied { rows });
    assert!(contents(&there).await == original && contents(&back).await == original);
    assert!(file() == bytes);
    assert_eq!(source.folder.path().read_dir().unwrap().count(), 1, "something was left beside it");
    for stage in [CopyStage::Copying, CopyStage::Comparing] {
        let last = reports.iter().rfind(|progress| progress.stage == stage);
        assert_eq!(last, Some(&CopyProgress { stage, done: rows, rows }));
    }
}

#[tokio::test]
async fn a_target_that_holds_anything_is_refused_and_left_alone() {
    let source = Database::of_fixture(FIXTURE);
    let target = Database::new().await;
    if target.is_sqlite() {
        std::fs::write(target.folder.path().join("ghostword.db"), "").unwrap();
    }
    target.run("CREATE TABLE recipes (id BIGINT)").await;
    let outcome = copy(&source, &target).await.unwrap();
    assert_eq!(outcome, CopyOutcome::TargetNotEmpty { table: "recipes".into() });
    assert_eq!(contents(&target).await.into_keys().collect::<Vec<_>>(), ["recipes"]);
    assert!(matches!(copy(&source, &source).await, Ok(CopyOutcome::TargetNotEmpty { .. })));
}

#[tokio::test]
async fn a_source_that_is_missing_in_use_or_damaged_is_named() {
    let target = Database::new().await;
    assert_eq!(copy(&Database::new().await, &target).await.unwrap(), CopyOutcome::NoSource);

    let source = Database::of_fixture(FIXTURE);
    let store = Store::open(&source.url).await.unwrap();
    let error = copy(&source, &target).await.unwrap_err();
    assert!(error.to_string().contains("stop it first"), "{error}");
    assert_eq!(target.folder.path().read_dir().unwrap().count(), 0, "a target was begun");
    drop(store);

    source.run("UPDATE results SET points = 'many'").await;
    let error = format!("{:#}", copy(&source, &target).await.unwrap_err());
    assert!(error.contains("table results") && error.contains("column points"), "{error}");
}

#[tokio::test]
async fn an_interrupted_copy_cannot_be_opened_and_can_be_run_again() {
    let (source, target) = (Database::of_fixture(FIXTURE), Database::new().await);
    let halfway = Notify::new();
    let report = |progress: CopyProgress| {
        if progress.done > progress.rows / 2 {
            halfway.notify_one();
        }
    };
    tokio::select! {
        biased;
        () = halfway.notified() => {}
        _ = Store::copy(&source.url, &target.url, report) => panic!("it was not interrupted"),
    }
    let refusals = [
        Store::open(&target.url).await.map(drop),
        Store::check_readiness(&target.url).await.map(drop),
        copy(&target, &Database::sqlite()).await.map(drop),
    ];
    for refusal in refusals {
        assert!(refusal.unwrap_err().to_string().contains("was not finished"));
    }
    assert!(matches!(copy(&source, &target).await, Ok(CopyOutcome::Copied { .. })));
    Store::open(&target.url).await.unwrap();
}

#[tokio::test]
async fn a_source_that_changes_meanwhile_fails_the_comparison() {
    let (source, target) = (Database::of_fixture(FIXTURE), Database::new().await);
    // Another program has the file open, so its write-ahead log exists.
    let mut other = source.connect().await;
    let start_log = "PRAGMA journal_mode = WAL; SELECT * FROM players";
    sqlx::raw_sql(start_log).execute(&mut other).await.unwrap();
    let change = || source.run("UPDATE players SET name = 'P0' WHERE id = 1");
    let report = |progress: CopyProgress| {
        if progress.stage == CopyStage::Copying && progress.done == progress.rows {
            thread::scope(|scope| drop(scope.spawn(|| Runtime::new().unwrap().block_on(change()))));
        }
    };
    let outcome = Store::copy(&source.url, &target.url, report).await.unwrap();
    assert_eq!(outcome, CopyOutcome::Differs { table: "players".into() });
    assert_eq!(contents(&target).await.into_keys().collect::<Vec<_>>(), [UNFINISHED_COPY_TABLE]);
}

#[cfg(unix)]
#[tokio::test]
async fn what_is_still_in_the_log_is_copied_even_through_a_link() {
    let (source, link) = (Database::of_fixture(FIXTURE), Database::sqlite());
    let file = |database: &Database| database.folder.path().join("ghostword.db");
    std::os::unix::fs::symlink(file(&source), file(&link)).unwrap();
    let mut other = source.connect().await;
    let write = "PRAGMA journal_mode = WAL; INSERT INTO players VALUES (77, 0, 'Late')";
    sqlx::raw_sql(write).execute(&mut other).await.unwrap();
    let target = Database::new().await;
    copy(&link, &target).await.unwrap();
    assert_eq!(target.count("players WHERE id = 77").await, 1);
}
