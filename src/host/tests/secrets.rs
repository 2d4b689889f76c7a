//! No game gives away the secret of another, and none can be learned by heart.

use std::collections::BTreeSet;

use super::*;
use crate::words::ListRefusal;

const MINUTE: Duration = Duration::from_mins(1);
const WORDS: [&str; 4] = ["BAT", "CAT", "HAT", "RAT"];

fn all_reserved() -> Refusal {
    ListRefusal::AllReserved("words".into()).into()
}

fn race_of(rounds: usize) -> StartOptions {
    start_options("ghost", json!({ "mode": "race", "rounds": rounds, "minutes": 60 }))
}

async fn secrets_of_race(host: &Host, race: RaceId) -> BTreeSet<String> {
    let stored = store(host).race(race).await.unwrap().unwrap();
    stored.race.secrets().map(|secret| secret.text.clone()).collect()
}

/// Guesses letters until the channel's word is over, and returns that word.
async fn play_to_the_end(host: &Host) -> String {
    for guess in "atbchr".chars() {
        let view = play(host, caller(1), letter(guess)).await.unwrap();
        if view.is_over {
            let game = store(host).game(view.game.id).await.unwrap().unwrap();
            return game.table.game.secret().text.clone();
        }
    }
    panic!("the word goes on");
}

#[tokio::test]
async fn the_words_of_the_daily_and_of_a_race_are_dealt_to_no_other_game_and_never_quoted() {
    let (host, database) = host_with(&WORDS.join("\n")).await;
    deal_daily(&host, "HAT").await;
    let race = start_game(&host, &at(2, 9), race_of(2)).await.unwrap().race().unwrap();
    let mut held = secrets_of_race(&host, race).await;
    held.insert(open_daily(&host, &at(2, 2)).await.1);
    let free = WORDS.into_iter().find(|word| !held.contains(*word)).unwrap();
    assert_eq!(held.len(), 3);

    let host = restart(host, &database).await;
    for options in
        [json!({}), json!({ "difficulty": "hard" }), json!({ "difficulty": "poltergeist" })]
    {
        for _ in 0..4 {
            start_game(&host, &caller(1), start_options("ghost", options.clone())).await.unwrap();
            assert_eq!(play_to_the_end(&host).await, free, "{options}");
        }
    }
    start_game(&host, &caller(1), start_options("wheel", json!({ "list": "words" })))
        .await
        .unwrap();
    assert_says(&quit(&host).await.board, free);

    start_game(&host, &caller(9), start_options("challenge", json!({ "secret": "dog" })))
        .await
        .unwrap();
    for (number, word) in (1..).zip(WORDS) {
        let board = play(&host, caller(10 + number), solve(word)).await.unwrap().board;
        assert_eq!(board.text.contains(word), word == free, "{}", board.text);
    }
}

#[tokio::test]
async fn a_start_with_nothing_left_is_refused_until_the_race_ends_whichever_list_has_the_word() {
    let (host, _database) = host_with("jazz").await;
    upload(&host, "other", ListKind::Phrases, "Jazz!").await.unwrap();
    start_game(&host, &caller(9), race_of(1)).await.unwrap();
    let in_other_list = start_game(&host, &caller(1), start_options("wheel", json!({}))).await;
    assert_eq!(refusal(in_other_list), ListRefusal::AllReserved("other".into()).into());
    assert_eq!(refusal(start_game(&host, &admin(), ghost("open")).await), all_reserved());
    assert_eq!(
        refusal(
            threads::authorize_thread(&host, &caller(1), StartRequest::New(ghost("open"))).await
        ),
        all_reserved()
    );
    start_game(&host, &later(1, 60 * MINUTE), ghost("open")).await.unwrap();
}

#[tokio::test]
async fn the_daily_word_is_none_that_is_blocked_or_that_a_race_holds() {
    let (host, _database) = host_with(&numbered_words(20).join("\n")).await;
    let race = start_game(&host, &caller(9), race_of(20)).await.unwrap().race().unwrap();
    assert_eq!(refusal(start_daily(&host, &caller(1)).await), all_reserved());
    races::finish(&host, &caller(9), race).await.unwrap();
    for word in numbered_words(20) {
        moderation::block(&host, &admin(), &word).await.unwrap();
    }
    let all_blocked = ListRefusal::AllBlocked("words".into()).into();
    assert_eq!(refusal(start_daily(&host, &caller(1)).await), all_blocked);
}

#[tokio::test]
async fn only_an_admin_may_race_the_same_words_again_and_not_the_daily_one() {
    let (host, _database) = host_with(&WORDS.join("\n")).await;
    let daily = open_daily(&host, &caller(2)).await.1;
    let first = start_game(&host, &caller(9), race_of(4)).await.unwrap().race().unwrap();
    assert_eq!(refusal(start_game(&host, &caller(9), race_of(4)).await), all_reserved());
    let second = start_game(&host, &admin(), race_of(4)).await.unwrap().race().unwrap();
    let secrets = secrets_of_race(&host, second).await;
    assert!(secrets == secrets_of_race(&host, first).await && !secrets.contains(&daily));
}

#[tokio::test]
async fn yesterdays_word_is_reserved_for_as_long_as_it_can_be_played() {
    let (host, _database) = host_with("jazz").await;
    deal_daily(&host, "JAZZ").await;
    let start_at = async |when| start_game(&host, &on(when, 1), ghost("open")).await;
    assert_eq!(refusal(start_at("2026-12-26 00:59").await), all_reserved());
    start_at("2026-12-26 01:00").await.unwrap();
}

#[tokio::test]
async fn a_running_match_passes_over_the_words_of_a_race_that_began_after_it() {
    let (host, _database) = host_with(&WORDS.join("\n")).await;
    start_game(&host, &caller(1), start_options("ghost", json!({ "rounds": 4 }))).await.unwrap();
    let race = start_game(&host, &at(2, 9), race_of(3)).await.unwrap().race().unwrap();
    let held = secrets_of_race(&host, race).await;
    play_to_the_end(&host).await;
    for _ in 0..3 {
        assert!(!held.contains(&play_to_the_end(&host).await));
    }
}

#[tokio::test]
async fn the_poltergeist_shares_the_servers_deck() {
    let (mut host, database) = host_with(&WORDS.join("\n")).await;
    let poltergeist = json!({ "difficulty": "poltergeist" });
    for plain_game in [None, None, Some(0), Some(3)] {
        let mut endings = BTreeSet::new();
        for game in 0..WORDS.len() {
            let options = if plain_game == Some(game) { json!({}) } else { poltergeist.clone() };
            start_game(&host, &caller(1), start_options("ghost", options)).await.unwrap();
            endings.insert(play_to_the_end(&host).await);
        }
        assert_eq!(endings.len(), WORDS.len(), "{plain_game:?}");
        host = restart(host, &database).await;
    }
}

#[tokio::test]
async fn forgetting_gives_no_second_go_at_the_daily_word_and_leaves_no_mark_after_its_day() {
    let (host, database) = host_with_points().await;
    play_daily(&host, later(1, Duration::ZERO), 6).await;
    play_daily(&host, later(1, DAY), 6).await;
    finished_games::forget(&host, &later(1, DAY)).await.unwrap();
    assert_eq!([database.count("games").await, database.count("daily_marks").await], [0, 1]);

    let host = restart(host, &database).await;
    cleanup::clean_up(&host, time("2026-12-26 23:59")).await.unwrap();
    let again = start_daily(&host, &on("2026-12-26 23:59", 1)).await;
    assert_eq!(refusal(again), HostRefusal::DailyAlreadyPlayed.into());
    start_daily(&host, &later(2, DAY)).await.unwrap();
    start_daily(&host, &on("2026-12-27 00:00", 1)).await.unwrap();
    cleanup::clean_up(&host, time("2026-12-27 01:00")).await.unwrap();
    assert_eq!(database.count("daily_marks").await, 0);
}

#[tokio::test]
async fn a_board_names_its_list_and_any_language_that_is_not_its_readers() {
    let (host, _database) = host_with("jazz\nfizz").await;
    let subtitle = |board: Page| board.text.lines().nth(1).unwrap().to_owned();
    for (channel, command, list, expected) in [
        (1, "ghost", "countries", "-# List: countries"),
        (2, "wheel", "german-phrases", "-# List: german-phrases · Language: Deutsch"),
    ] {
        let view =
            start_game(&host, &at(channel, 1), start_options(command, json!({ "list": list })))
                .await;
        assert_eq!(subtitle(view.unwrap().board), expected);
    }
    deal_daily(&host, "JAZZ").await;
    let daily = start_daily(&host, &Caller { locale: Locale::Es, ..caller(1) }).await.unwrap();
    assert_eq!(subtitle(daily.board), "-# Lista: words · Idioma: English");
    let race = start_game(&host, &caller(1), ghost("race")).await.unwrap();
    assert_eq!(subtitle(race.board), "-# List: words");
    let challenge = start_options("challenge", json!({ "secret": "dog" }));
    assert!(!start_game(&host, &at(3, 1), challenge).await.unwrap().board.text.contains("List"));
}
