//! Matches and marathons.

use std::collections::HashSet;

use super::*;
use crate::standings::Period;

fn rounds(count: i64) -> StartOptions {
    start_options("ghost", json!({ "rounds": count }))
}

fn marathon(list: &str) -> StartOptions {
    start_options("marathon", json!({ "list": list }))
}

#[tokio::test]
async fn a_match_has_different_secrets_and_each_reaches_the_standings_once() {
    let (mut host, database) = host_with(&words_worth_nine()[..20].join("\n")).await;
    start_game(&host, &caller(1), rounds(20)).await.unwrap();
    let mut secrets = HashSet::new();
    for round in 0..20 {
        if round % 7 == 3 {
            host = restart(host, &database).await;
        }
        secrets.insert(secret_of(&store(&host).game_at(HERE).await.unwrap().unwrap()));
        win(&host, caller(1 + round % 2)).await;
    }
    assert_eq!((secrets.len(), database.count("results").await), (20, 20));
    let page = leaderboard_of(&host, &caller(1), Period::All).await;
    assert_says(&page, "**P2** · 90 points, 10 wins");
    assert_eq!(refusal(moves::show(&host, &caller(1)).await), HostRefusal::NoGame.into());
}

#[tokio::test]
async fn a_short_list_repeats_and_scores_only_within_its_match() {
    let (host, _database) = host_with("jazz").await;
    start_game(&host, &caller(1), rounds(2)).await.unwrap();
    assert_says(&next_board(win(&host, caller(1)).await).board, "Score: **P1** 9");
    assert_says(&podium(win(&host, caller(1)).await).page, "🥇 **P1** · 18 points");
    let page = leaderboard_of(&host, &caller(1), Period::All).await;
    assert_says(&page, "0 points, 2 wins");
}

#[tokio::test]
async fn a_finished_word_keeps_its_review_and_takes_no_late_press() {
    let (host, _database) = host_with("jazz").await;
    start_game(&host, &caller(1), rounds(2)).await.unwrap();
    let last = caller(1);
    let first = play(&host, last.clone(), solve("jazz")).await.unwrap().game;
    let late = moves::act(&host, &caller(2), Some(first), Action::Play(letter('z'))).await;
    assert_eq!(refusal(late), TableRefusal::RoundOver.into());
    assert!(matches!(play(&host, last, solve("jazz")).await, Err(Error::Duplicate)));
    assert_says(&moves::show(&host, &caller(1)).await.unwrap().board, "`_ _ _ _`");
    assert_says(&review(&host, &caller(2), first).await.unwrap(), "skill");
    let early = match_reports::report(&host, &caller(1), first).await;
    assert_eq!(refusal(early), HostRefusal::GameGone.into());
}

#[tokio::test]
async fn a_word_ends_together_with_its_result_and_the_next_word_or_not_at_all() {
    let (host, database) = host_with("jazz").await;
    start_game(&host, &caller(1), rounds(2)).await.unwrap();
    database.run("ALTER TABLE games RENAME COLUMN race TO away").await;
    assert!(matches!(play(&host, caller(1), solve("jazz")).await, Err(Error::Fault(_))));
    database.run("ALTER TABLE games RENAME COLUMN away TO race").await;
    assert_eq!(database.count("results").await, 0);
    assert_says(&moves::show(&host, &caller(1)).await.unwrap().board, "Word 1 of 2");
}

#[tokio::test]
async fn an_idle_match_ends_with_a_podium_and_the_word_in_play_is_undecided() {
    let (host, database) = host_with("jazz").await;
    start_game(&host, &caller(1), rounds(3)).await.unwrap();
    let second = next_board(win(&host, caller(1)).await).game.id;
    play(&host, later(2, DAY / 2), letter('z')).await.unwrap();
    let end = NOON + DAY / 2 + DAY;
    let just_before = end - Duration::from_secs(1);
    assert_eq!(
        [due(&host, just_before).await, due(&host, end).await],
        [vec![], vec![Job::Game(second)]]
    );

    // The bot is down at that moment, and cleans up first when it is back.
    let host = restart(host, &database).await;
    let now = end + DAY;
    cleanup::clean_up(&host, now).await.unwrap();
    let last = skip(&host, CHANNEL, now).await.unwrap();
    assert_says(&last.board, "No one has moved for a day");
    let podium = podium(last);
    assert_says(&podium.page, "🥇 **P1** · 9 points");
    let report =
        match_reports::report(&host, &Caller { now, ..caller(1) }, podium.about).await.unwrap();
    assert_says(&report.page, "solved by **P1**");
    let undecided = "results WHERE player = 2 AND is_undecided = 1";
    assert_eq!([database.count("results").await, database.count(undecided).await], [2, 1]);
}

#[tokio::test]
async fn an_idle_match_just_expires_in_its_first_round() {
    let (host, database) = host_with("jazz").await;
    start_game(&host, &caller(1), rounds(3)).await.unwrap();
    play(&host, caller(1), letter('z')).await.unwrap();

    assert!(due(&host, NOON + DAY).await.is_empty());
    cleanup::clean_up(&host, NOON + DAY).await.unwrap();
    assert_eq!(database.count("games WHERE is_over = 0").await, 0);
}

#[tokio::test]
async fn an_idle_match_is_not_ended_after_a_week_of_downtime() {
    let (host, database) = host_with("jazz").await;
    for channel in [1, 2] {
        start_game(&host, &at(channel, 1), rounds(3)).await.unwrap();
        win(&host, at(channel, 1)).await;
    }
    assert!(skip(&host, CHANNEL, NOON + 7 * DAY).await.is_none());
    cleanup::clean_up(&host, NOON + 7 * DAY).await.unwrap();
    assert_eq!(database.count("games").await, 0);
}

#[tokio::test]
async fn only_the_starter_and_admins_get_the_sheet_and_playing_again_keeps_the_options() {
    let (host, _database) = host_with("word,clue\njazz,it swings").await;
    let options = json!({ "rounds": 2, "clues": true });
    start_game(&host, &caller(1), start_options("ghost", options)).await.unwrap();
    win(&host, caller(2)).await;
    let ended = podium(quit(&host).await).about;
    for (reader, gets_sheet) in [(caller(1), true), (admin(), true), (caller(2), false)] {
        let report = match_reports::report(&host, &reader, ended).await.unwrap();
        assert_says(&report.page, "solved by **P2**");
        assert_eq!(report.files.is_some(), gets_sheet);
    }
    let again = play_again(&host, &caller(2), ended).await.unwrap().board;
    assert_says(&again, "Word 1 of 2");
    assert_says(&again, "it swings");
    assert!(!again.text.contains("Score"));
}

#[tokio::test]
async fn a_marathons_record_belongs_to_its_channel_and_list_and_only_rises() {
    let (host, database) = host_with("jazz").await;
    for words in [2, 1] {
        start_game(&host, &caller(1), marathon("words")).await.unwrap();
        for _ in 0..words {
            win(&host, caller(1)).await;
        }
        quit(&host).await;
    }
    upload(&host, "words", ListKind::Words, "jazz\nfizz").await.unwrap();
    let host = restart(host, &database).await;
    for (channel, list, record) in [(1, "words", 2), (1, "animals", 0), (2, "words", 0)] {
        let first = start_game(&host, &at(channel, 1), marathon(list)).await.unwrap();
        assert_says(&first.board, &format!("Record: {record}"));
        moves::act(&host, &at(channel, 1), None, Action::Quit { as_moderator: true })
            .await
            .unwrap();
    }
    cleanup::channel_deleted(&host, GUILD, CHANNEL, NOON).await.unwrap();
    assert_eq!(database.count("marathon_records").await, 0);
}

#[tokio::test]
async fn a_forgotten_player_leaves_every_round_of_a_finished_match() {
    const LEAVER: u64 = 777_000_777_000_777;
    let (host, database) = host_with("jazz").await;
    let options = json!({ "mode": "teams", "rounds": 2 });
    start_game(&host, &caller(LEAVER), start_options("ghost", options)).await.unwrap();
    moves::act(&host, &caller(2), None, Action::Join).await.unwrap();
    win(&host, caller(LEAVER)).await;
    let ended = win(&host, caller(2)).await.game;

    finished_games::forget(&host, &caller(LEAVER)).await.unwrap();
    assert_eq!(database.count(&format!("games WHERE state LIKE '%{LEAVER}%'")).await, 0);
    assert_says(
        &match_reports::report(&host, &caller(2), ended).await.unwrap().page,
        "solved by 1 of 1",
    );
}

#[tokio::test]
async fn forget_takes_a_direct_messages_marathon_record_and_leaves_a_servers() {
    let (host, database) = host_with("jazz").await;
    let in_private = || Caller { guild: DIRECT_MESSAGE, ..at(2, 1) };
    let callers: [&dyn Fn() -> Caller; 2] = [&|| caller(1), &in_private];
    for caller in callers {
        start_game(&host, &caller(), marathon("animals")).await.unwrap();
        win(&host, caller()).await;
        moves::act(&host, &caller(), None, Action::Quit { as_moderator: false }).await.unwrap();
        finished_games::forget(&host, &caller()).await.unwrap();
    }
    assert_eq!(database.count("marathon_records").await, 1);
    assert_eq!(database.count("marathon_records WHERE channel = 1").await, 1);
}
