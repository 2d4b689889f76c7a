//! What one server may take of the memory, the disk and the threads.

use std::{
    pin::pin,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
};

use tokio::time::timeout;

use super::*;
use crate::{
    store::{SaveOutcome, StoredDeck},
    testing::letter,
    words::{Deck, ListId, ListRefusal},
};

/// Long enough for anything that is not waiting for a permit.
const A_WHILE: Duration = Duration::from_millis(300);

/// Different phrases of 100 characters.
fn phrases(count: usize) -> String {
    (0..count).map(|number| format!("{} {number:06}\n", "z".repeat(93))).collect()
}

#[tokio::test]
async fn heavy_work_on_a_large_list_waits_its_turn_and_nothing_lighter_does() {
    let (host, _database) = host_with("jazz").await;
    upload(&host, "large", ListKind::Phrases, &phrases(45_000)).await.unwrap();
    let on_large =
        |difficulty| start_options("ghost", json!({ "list": "large", "difficulty": difficulty }));
    start_game(&host, &caller(1), on_large("poltergeist")).await.unwrap();
    start_game(&host, &at(3, 1), on_large("normal")).await.unwrap();

    let permit = host.word_lists.acquire_large_permit(GuildId(9)).await;
    let mut waiting = pin!(play(&host, caller(1), letter('z')));
    assert!(timeout(A_WHILE, &mut waiting).await.is_err());
    assert_says(&play(&host, at(3, 1), letter('z')).await.unwrap().board, "won");
    upload(&host, "small", ListKind::Words, "cat").await.unwrap();
    let neighbour = || Caller { guild: GuildId(7), ..at(2, 1) };
    let poltergeist =
        start_options("ghost", json!({ "list": "animals", "difficulty": "poltergeist" }));
    start_game(&host, &neighbour(), poltergeist).await.unwrap();
    play(&host, neighbour(), letter('z')).await.unwrap();
    drop(permit);
    assert_says(&waiting.await.unwrap().board, "won");
}

#[tokio::test]
async fn only_three_uploads_fetch_their_file_while_another_is_in_memory() {
    let (host, _database) = host_with("jazz").await;
    let export = browse::export(&host, &admin(), "words").await.unwrap();
    let fetched = AtomicUsize::new(0);
    let upload_in = async |server| {
        let admin = Caller { guild: GuildId(server), ..admin() };
        let fetch = async {
            fetched.fetch_add(1, Relaxed);
            Ok("cat".into())
        };
        uploads::upload(&host, &admin, UploadOptions::default(), "a.txt".into(), fetch)
            .await
            .unwrap()
    };
    let mut waiting = pin!(futures_util::future::join_all((1..=5).map(upload_in)));
    assert!(timeout(A_WHILE, &mut waiting).await.is_err() && fetched.load(Relaxed) == 3);
    drop(export);
    assert!(waiting.await.iter().all(|report| report.text.contains("Saved")));
}

#[tokio::test]
async fn a_list_keeps_its_replaced_versions_for_a_day() {
    let (host, database) = host_with("jazz").await;
    let stored = async || {
        let query = sqlx::query_scalar("SELECT lines FROM list_chunks ORDER BY lines");
        let chunks: Vec<String> = query.fetch_all(&mut database.connect().await).await.unwrap();
        chunks.concat().to_uppercase().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    for word in ["cat", "dog", "elk"] {
        upload(&host, "pets", ListKind::Words, word).await.unwrap();
    }
    assert_eq!(stored().await, "CAT DOG ELK JAZZ");
    for name in ["one", "two"] {
        upload(&host, name, ListKind::Words, name).await.unwrap();
        versions::delete(&host, &admin(), name).await.unwrap();
    }
    cleanup::clean_up(&host, NOON + DAY - Duration::from_secs(1)).await.unwrap();
    assert_eq!(stored().await, "CAT DOG ELK JAZZ ONE TWO");
    cleanup::clean_up(&host, NOON + DAY).await.unwrap();
    assert_eq!(stored().await, "ELK JAZZ");
}

#[tokio::test]
async fn replaced_and_deleted_lists_take_one_more_quota_at_most() {
    let (host, database) = host_with("jazz").await;
    for (minutes, name) in [(1, "one"), (2, "two"), (3, "three")] {
        upload(&host, name, ListKind::Words, name).await.unwrap();
        let this_list = format!("id IN (SELECT version FROM lists WHERE name = '{name}')");
        database
            .run(&format!("UPDATE list_versions SET bytes = {} WHERE {this_list}", 20 << 20))
            .await;
        let admin = Caller { now: NOON + Duration::from_mins(minutes), ..admin() };
        versions::delete(&host, &admin, name).await.unwrap();
    }
    assert_eq!(database.count("list_versions").await, 3);
    assert_eq!(database.count("list_chunks WHERE lines LIKE 'ONE%'").await, 0);
}

#[tokio::test]
async fn an_older_version_that_a_game_uses_stays_and_counts_towards_the_quota() {
    let (host, database) = host_with("jazz").await;
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    database.run(&format!("UPDATE list_versions SET bytes = {}", 50 << 20)).await;
    let host = restart(host, &database).await;
    upload(&host, "words", ListKind::Words, "cat").await.unwrap();
    upload(&host, "other", ListKind::Words, "dog").await.unwrap();
    // With this one, Undo has no room left for the first version.
    upload(&host, "words", ListKind::Words, "owl").await.unwrap();
    assert_eq!(
        refusal(upload(&host, "words", ListKind::Words, "elk").await),
        ListRefusal::TooLargeWithOldVersions { quota: 50 << 20 }.into()
    );

    cleanup::channel_deleted(&host, GUILD, CHANNEL, NOON).await.unwrap();
    upload(&host, "words", ListKind::Words, "elk").await.unwrap();
    assert_eq!(database.count("list_chunks WHERE lines LIKE 'JAZZ%'").await, 0);
}

#[tokio::test]
async fn a_host_builds_on_the_deck_and_settings_that_another_has_saved() {
    let (host, database) = host_with("cat\ndog\nelk").await;
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    database.run("UPDATE guilds SET turn_seconds = 90, revision = revision + 1").await;
    let settings = settings::change(
        &host,
        &admin(),
        NewSettings { locale: Some(Locale::En), ..NewSettings::default() },
    )
    .await
    .unwrap();
    assert_says(&settings, "90 seconds");

    let list: ListId = store(&host).lists(GUILD).await.unwrap().remove(0).id;
    let theirs = StoredDeck { deck: Deck::shuffled(&mut rng(1)), revision: 2 };
    assert_eq!(store(&host).save_deck(GUILD, &list, &theirs).await.unwrap(), SaveOutcome::Saved);
    start_game(&host, &at(2, 1), ghost("open")).await.unwrap();
    assert_eq!(store(&host).deck(GUILD, &list).await.unwrap().unwrap().revision, 3);
}

#[tokio::test]
async fn a_download_that_never_ends_holds_up_no_other_servers_upload() {
    let (host, _database) = host_with("jazz").await;
    let stranger = Caller { guild: GuildId(5), ..admin() };
    let stuck = uploads::upload(
        &host,
        &stranger,
        UploadOptions::default(),
        "slow.txt".into(),
        std::future::pending(),
    );
    let other = tokio::time::timeout(
        Duration::from_secs(60),
        upload(&host, "pets", ListKind::Words, "cat"),
    );
    tokio::select! {
        biased;
        _ = stuck => panic!("it has no file"),
        report = other => assert_says(&report.unwrap().unwrap(), "Saved"),
    }
}
