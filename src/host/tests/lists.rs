use std::collections::HashSet;

use super::*;
use crate::{
    games::ghost::Difficulty,
    store::ListInfo,
    testing::{letter, numbered_words},
};

#[tokio::test]
async fn no_secret_repeats_across_restarts_or_difficulties() {
    let (mut host, database) = host_with(&numbered_words(9).join("\n")).await;
    let mut seen = HashSet::new();
    for game in 0..9 {
        let difficulty = (game < 2).then_some(Difficulty::Hard);
        host.start(&caller(1), Start::Ghost { list: None, difficulty }, Mode::Open).await.unwrap();
        assert!(seen.insert(secret_of(
            &host.store.game(quit(&host).await.game.id).await.unwrap().unwrap()
        )));
        if game % 3 == 0 {
            host = restart(host, &database).await;
        }
    }
    assert_eq!(database.count("decks").await, 1);
}

#[tokio::test]
async fn a_game_keeps_its_list_when_that_is_deleted() {
    let (host, database) = host_with("jazz\nbuzz\nfizz").await;
    host.start(&caller(1), GHOST, Mode::Open).await.unwrap();
    host.delete_list(&admin(), "WORDS").await.unwrap();
    host.clean_up(NOON + Duration::from_hours(2)).await.unwrap();
    let host = restart(host, &database).await;
    assert_says(&play(&host, caller(1), letter('z')).await.unwrap().board, "3 words match");
    assert!(host.describe_lists(&admin()).await.unwrap().contains("Ghost Word plays **english**"));
    assert_eq!(
        refusal(host.delete_list(&admin(), "food").await),
        Refusal::BuiltInList("food".into())
    );
}

#[tokio::test]
async fn the_cache_keeps_to_its_budget_and_shares_each_list() {
    let (host, _database) = host_with("jazz").await;
    let host = Host { library: Library::new(1), ..host };
    let list = async |name: &str| host.list(&ListId::Builtin(name.into())).await.unwrap();
    assert!(std::sync::Arc::ptr_eq(&list("food").await, &list("food").await));
    list("animals").await;
    assert_eq!(host.library.count(), 1);
}

#[tokio::test]
async fn the_cache_drops_the_list_that_was_used_longest_ago() {
    let (host, _database) = host_with("jazz").await;
    let ids = ["food", "home", "jobs"].map(|name| ListId::Builtin(name.into()));
    let [food, home, jobs] = &ids;
    let mut all_three = 0;
    for id in &ids {
        all_three += host.list(id).await.unwrap().memory();
    }
    let host = Host { library: Library::new(all_three - 1), ..host };
    let load = async |id| std::sync::Arc::downgrade(&host.list(id).await.unwrap());
    let loaded = [load(food).await, load(home).await, load(food).await, load(jobs).await];
    assert_eq!(loaded.map(|list| list.upgrade().is_some()), [true, false, true, true]);
}

#[tokio::test]
async fn a_server_holds_25_lists_and_50_mib() {
    let (host, _database) = host_with("jazz").await;
    for number in 1..25 {
        upload(&host, &format!("list {number}"), Kind::Words, "cat").await.unwrap();
    }
    assert_eq!(
        refusal(upload(&host, "more", Kind::Words, "cat").await),
        Refusal::TooManyLists { limit: 25 }
    );
    assert!(upload(&host, "words", Kind::Words, "cat").await.unwrap().starts_with("Replaced"));

    let server = host.server(GUILD).await.unwrap();
    let huge = ListInfo { bytes: 50 << 20, ..server.lists[0].clone() };
    assert_eq!(
        crate::host::admin::check_room(&server, &huge),
        Err(Refusal::ListsTooLarge { mebibytes: 50 })
    );
}

#[tokio::test]
async fn the_built_in_list_follows_the_language_or_says_that_english_stands_in() {
    let (host, _database) = host_with("jazz").await;
    host.use_list(&admin(), "built-in").await.unwrap();
    let in_german = Caller { server_locale: "de".parse().unwrap(), ..caller(1) };
    assert_says(&host.stats(&in_german, None).await.unwrap(), "Wörter · german");

    let turkish = "tr".parse().unwrap();
    host.settings(&admin(), Some(turkish), None).await.unwrap();
    let view = host.start(&in_german, GHOST, Mode::Open).await.unwrap();
    assert_says(&view.board, &crate::voice::say!(turkish, "english-stands-in"));
    quit(&host).await;
    let challenge = Start::Challenge { secret: "çiçek".into(), clue: String::new() };
    assert_eq!(host.start(&caller(1), challenge, Mode::Open).await.unwrap().board.keys.len(), 29);
}

#[tokio::test]
async fn lists_are_suggested_and_stay_in_their_server() {
    let (host, _database) = host_with("jazz").await;
    assert_eq!(
        host.suggest_lists(&caller(1), "OR", false).await.unwrap(),
        ["words", "portuguese", "sports"]
    );
    assert_eq!(host.suggest_lists(&caller(1), "", true).await.unwrap(), ["words"]);
    let stranger = Caller { guild: 5, ..caller(1) };
    assert_eq!(
        refusal(host.stats(&stranger, Some("words")).await),
        Refusal::NoSuchList("words".into())
    );
    assert_eq!(refusal(host.use_list(&caller(1), "words").await), Refusal::AdminsOnly);
}

#[tokio::test]
async fn every_round_has_a_new_phrase_even_across_a_reshuffle() {
    let (host, _database) = host_with("cat\ndog\nowl\nelk").await;
    for _ in 0..12 {
        host.start(
            &caller(1),
            Start::Wheel { list: Some("words".into()), rounds: None },
            Mode::Turns,
        )
        .await
        .unwrap();
        let game = host.store.game(quit(&host).await.game.id).await.unwrap().unwrap();
        let state = serde_json::to_string(&game.table.game).unwrap();
        assert_eq!(
            ["CAT", "DOG", "OWL", "ELK"].iter().filter(|word| state.contains(*word)).count(),
            3
        );
    }
}
