use std::collections::HashSet;

use super::*;
use crate::{
    testing::{letter, numbered_words},
    words::ListRefusal,
};

#[tokio::test]
async fn no_secret_repeats_across_restarts_or_difficulties() {
    let (mut host, database) = host_with(&numbered_words(9).join("\n")).await;
    let mut seen = HashSet::new();
    for game in 0..9 {
        let options = if game < 2 { json!({ "difficulty": "hard" }) } else { json!({}) };
        start_game(&host, &caller(1), start_options("ghost", options)).await.unwrap();
        assert!(seen.insert(secret_of(
            &store(&host).game(quit(&host).await.game.id).await.unwrap().unwrap()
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
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    versions::delete(&host, &admin(), "WORDS").await.unwrap();
    cleanup::clean_up(&host, NOON + Duration::from_hours(2)).await.unwrap();
    let host = restart(host, &database).await;
    assert_says(&play(&host, caller(1), letter('z')).await.unwrap().board, "3 words match");
    assert!(
        browse::overview(&host, &admin(), 0)
            .await
            .unwrap()
            .text
            .contains("Ghost Word plays **english**")
    );
    assert_eq!(
        refusal(versions::delete(&host, &admin(), "food").await),
        ListRefusal::CannotDeleteBuiltIn("food".into()).into()
    );
}

#[tokio::test]
async fn a_server_holds_100_lists_in_natural_order_page_by_page() {
    let (host, _database) = host_with("jazz").await;
    for number in 1..100 {
        upload(&host, &format!("week {number}"), ListKind::Words, "cat").await.unwrap();
    }
    let refusal = refusal(upload(&host, "more", ListKind::Words, "cat").await);
    assert!(refusal.explain(Locale::En).contains("at most 100 lists"));
    let first = browse::overview(&host, &admin(), 0).await.unwrap();
    assert_says(&first, "**week 9** · 1 word · English\n- **week 10**");
    let last = browse::overview(&host, &admin(), 175).await.unwrap();
    assert_says(&last, "**words** · 1 word · English\n-# 76 to 100 of 100");
    let neighbours = |page| ["Previous", "Next"].map(|label| first_item_behind(page, label));
    assert_eq!([neighbours(&first), neighbours(&last)], [[None, Some(25)], [Some(50), None]]);
    assert_says(&upload(&host, "words", ListKind::Words, "cat").await.unwrap(), "Replaced");
}

#[tokio::test]
async fn the_built_in_list_follows_the_language() {
    let (host, _database) = host_with("jazz").await;
    browse::make_default(&host, &admin(), "built-in").await.unwrap();
    let in_german = Caller { server_locale: Locale::De, ..caller(1) };
    assert_says(
        &finished_games::stats(&host, &in_german, &ListRequest::Default).await.unwrap().0,
        "Wörter · german",
    );

    let turkish = Locale::Tr;
    settings::change(
        &host,
        &admin(),
        NewSettings { locale: Some(turkish), ..NewSettings::default() },
    )
    .await
    .unwrap();
    let view = start_game(&host, &in_german, ghost("open")).await.unwrap();
    assert_eq!(view.board.keys.len(), 29);
    quit(&host).await;
    let challenge = start_options("challenge", json!({ "secret": "çiçek" }));
    assert_eq!(start_game(&host, &caller(1), challenge).await.unwrap().board.keys.len(), 29);
}

#[tokio::test]
async fn lists_are_suggested_and_stay_in_their_server() {
    let (host, _database) = host_with("jazz").await;
    assert_eq!(
        browse::suggest_names(&host, &caller(1), "OR", false).await.unwrap()[..4],
        ["words", "sports", "portuguese", "portuguese-phrases"]
    );
    let in_turkish = Caller { server_locale: Locale::Tr, ..caller(1) };
    let spooky = browse::suggest_names(&host, &in_turkish, "spooky", false).await.unwrap();
    assert_eq!(spooky[..2], ["turkish-spooky", "spooky"]);
    assert_eq!(browse::suggest_names(&host, &caller(1), "", true).await.unwrap(), ["words"]);
    let stranger = Caller { guild: GuildId(5), ..caller(1) };
    assert_eq!(
        refusal(finished_games::stats(&host, &stranger, &Some("words").into()).await),
        ListRefusal::NoSuchList("words".into()).into()
    );
    assert_eq!(
        refusal(browse::make_default(&host, &caller(1), "words").await),
        HostRefusal::AdminsOnly.into()
    );
}

#[tokio::test]
async fn every_round_has_a_new_phrase_even_across_a_reshuffle() {
    let (host, _database) = host_with("cat\ndog\nowl\nelk").await;
    for _ in 0..12 {
        start_game(
            &host,
            &caller(1),
            start_options("wheel", json!({ "list": "words", "mode": "turns" })),
        )
        .await
        .unwrap();
        let game = store(&host).game(quit(&host).await.game.id).await.unwrap().unwrap();
        let state = serde_json::to_string(&game.table).unwrap();
        assert_eq!(
            ["CAT", "DOG", "OWL", "ELK"].iter().filter(|word| state.contains(*word)).count(),
            3
        );
    }
}
