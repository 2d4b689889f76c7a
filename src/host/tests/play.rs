use super::*;
use crate::{
    games::{Button, ghost::Difficulty},
    standings::Period,
    testing::{letter, numbered_words, solve},
};

const DAY: Duration = Duration::from_hours(24);

#[tokio::test]
async fn a_move_that_cannot_be_saved_did_not_happen() {
    let (host, database) = host_with("jazz").await;
    host.start(&caller(1), GHOST, Mode::Open).await.unwrap();
    database.run("ALTER TABLE games RENAME TO away").await;
    assert!(matches!(play(&host, caller(1), letter('z')).await, Err(Error::Fault(_))));
    database.run("ALTER TABLE away RENAME TO games").await;
    assert_says(&host.show(&caller(1)).await.unwrap().board, "`_ _ _ _`");
    assert_says(&play(&host, caller(1), letter('z')).await.unwrap().board, "`_ _ Z Z`");
}

#[tokio::test]
async fn a_locked_table_holds_up_no_other_channel() {
    let (host, _database) = host_with("jazz").await;
    let _held = host.tables.lock(Place::Channel(1)).await;
    let elsewhere = || Caller { channel: 2, ..caller(1) };
    host.start(&elsewhere(), GHOST, Mode::Open).await.unwrap();
    assert_says(&play(&host, elsewhere(), letter('z')).await.unwrap().board, "`_ _ Z Z`");
}

#[tokio::test]
async fn a_host_that_was_overtaken_catches_up_and_applies_nothing_twice() {
    let (host, database) = host_with("jazzy").await;
    host.start(&caller(1), GHOST, Mode::Open).await.unwrap();
    let stale = host.tables.lock(Place::Channel(1)).await.clone();
    let first = caller(1);
    play(&host, first.clone(), letter('z')).await.unwrap();

    let host = restart(host, &database).await;
    *host.tables.lock(Place::Channel(1)).await = stale.clone();
    assert!(matches!(play(&host, first, letter('z')).await, Err(Error::Duplicate)));
    *host.tables.lock(Place::Channel(1)).await = stale;
    assert_says(&play(&host, caller(2), letter('j')).await.unwrap().board, "`J _ Z Z _`");
}

#[tokio::test]
async fn finished_and_idle_games_leave_memory_and_an_untouched_one_ends_without_result() {
    let (host, database) = host_with("jazz").await;
    host.start(&caller(1), GHOST, Mode::Open).await.unwrap();
    quit(&host).await;
    assert_eq!((refusal(host.show(&caller(1)).await), host.tables.count()), (Refusal::NoGame, 0));

    host.start(&caller(1), GHOST, Mode::Open).await.unwrap();
    (0..2).for_each(|_| host.evict_idle());
    assert_eq!(host.tables.count(), 0);
    play(&host, later(1, DAY / 2), letter('z')).await.unwrap();
    assert_eq!(refusal(play(&host, later(1, DAY + DAY / 2), letter('j')).await), Refusal::NoGame);
    assert_eq!(database.count("results").await, 0);
}

#[tokio::test]
async fn a_silent_player_is_skipped_after_a_restart() {
    let (host, database) = host_with("jazz").await;
    host.settings(&admin(), None, Some(10)).await.unwrap();
    assert_eq!(
        refusal(host.settings(&admin(), None, Some(9)).await),
        Refusal::TurnSecondsOutOfRange
    );
    host.start(&caller(1), GHOST, Mode::Turns).await.unwrap();
    host.act(&caller(2), None, Action::Join).await.unwrap();

    let host = restart(host, &database).await;
    let due = NOON + Duration::from_secs(10);
    assert_eq!(
        [host.overdue(Time(due.0 - 1)), host.overdue(due), host.overdue(due)],
        [vec![], vec![1], vec![]]
    );
    database.run("ALTER TABLE games RENAME COLUMN deadline TO away").await;
    assert!(
        host.skip(1, due).await.is_err() && host.overdue(due).is_empty(),
        "a failed skip waits"
    );
    database.run("ALTER TABLE games RENAME COLUMN away TO deadline").await;
    let view = host.skip(1, due).await.unwrap().unwrap();
    assert!(view.turn_is_new && view.turn == Some(PlayerId(2)));
    assert!(host.skip(1, due).await.unwrap().is_none());

    host.channel_deleted(1).await.unwrap();
    assert!(host.overdue(due + DAY).is_empty() && database.count("games").await == 0);
}

#[tokio::test]
async fn playing_again_keeps_the_table_for_seven_days() {
    let (host, _database) = host_with("jazz").await;
    upload(&host, "other", Kind::Words, "elephant").await.unwrap();
    let start = Start::Ghost { list: Some("Words".into()), difficulty: Some(Difficulty::Hard) };
    host.start(&caller(1), start, Mode::Turns).await.unwrap();
    host.act(&caller(2), None, Action::Join).await.unwrap();
    let game = play(&host, caller(1), solve("jazz")).await.unwrap().game;

    assert_eq!(refusal(host.play_again(&later(1, 7 * DAY), game, None).await), Refusal::GameGone);
    assert_eq!(
        refusal(host.review(&Caller { channel: 2, ..caller(1) }, game).await),
        Refusal::GameGone
    );
    let again = host.play_again(&later(3, 6 * DAY), game, None).await.unwrap();
    ["Hard", "`_ _ _ _`", "Turn: <@2>", "Order: **P2** → **P1**"]
        .iter()
        .for_each(|part| assert_says(&again.board, part));
    assert_eq!(
        refusal(host.act(&later(2, 6 * DAY), Some(game), Action::Leave).await),
        Refusal::GameOver
    );
    assert_says(&host.review(&later(1, 6 * DAY), game).await.unwrap(), "skill");
}

#[tokio::test]
async fn challenges_and_short_lists_give_a_win_but_no_points() {
    let (host, _database) = host_with(&numbered_words(19).join("\n")).await;
    let corner = async |number| {
        let secret = host
            .store
            .game_at(Place::Channel(1))
            .await
            .unwrap()
            .map(|game| secret_of(&game))
            .unwrap();
        play(&host, caller(number), solve(&secret)).await.unwrap()
    };
    host.start(&caller(1), GHOST, Mode::Open).await.unwrap();
    corner(1).await;
    upload(&host, "words", Kind::Words, &numbered_words(20).join("\n")).await.unwrap();
    host.start(
        &caller(1),
        Start::Challenge { secret: "zyzzyva".into(), clue: String::new() },
        Mode::Open,
    )
    .await
    .unwrap();
    assert!(corner(2).await.board.buttons.contains(&Button::ChallengeAgain));
    host.start(&caller(1), GHOST, Mode::Open).await.unwrap();
    corner(3).await;

    let page = host.leaderboard(&caller(1), None, Period::All).await.unwrap();
    assert_says(
        &page,
        "🥇 **P3** <@3> · 3 points, 1 win\n🥈 **P1** <@1> · 0 points, 1 win\n🥈 **P2** <@2> · 0 points, 1 win",
    );
}

#[tokio::test]
async fn the_daily_word_is_shared_played_once_and_changes_at_midnight() {
    let (host, database) = host_with(&numbered_words(30).join("\n")).await;
    let begin = async |host: &Host, caller: Caller| {
        let view = host.daily(&caller).await.unwrap();
        (view.game, secret_of(&host.store.game(view.game.id).await.unwrap().unwrap()))
    };
    let before_midnight = DAY / 2 - Duration::from_millis(1);
    let (game, secret) = begin(&host, caller(1)).await;
    let host = restart(host, &database).await;
    assert_eq!(begin(&host, later(2, before_midnight)).await.1, secret);
    assert_eq!(
        refusal(host.act(&caller(2), Some(game), Action::Play(letter('x'))).await),
        Refusal::GameOver
    );
    assert_eq!(refusal(host.share(&caller(1), game).await), Refusal::GameGone);

    host.act(&caller(1), Some(game), Action::Play(solve(&secret))).await.unwrap();
    let resumed = host.daily(&later(1, before_midnight)).await.unwrap();
    assert!(resumed.game == game && resumed.is_over && resumed.is_private());
    let shared = host.share(&caller(1), game).await.unwrap().text;
    assert!(shared.ends_with("2026-12-25 with 0 misses.\n🟦") && !shared.contains(&secret));
    assert_says(
        &host.leaderboard(&caller(2), None, Period::All).await.unwrap(),
        "**P1** <@1> · found it with 0 misses",
    );

    let (next_game, next_secret) = begin(&host, later(1, DAY / 2)).await;
    assert_ne!(next_secret, secret);
    host.act(&later(1, DAY), Some(next_game), Action::Play(solve(&next_secret))).await.unwrap();
    assert_says(
        &host.profile(&later(2, DAY), &player(1)).await.unwrap(),
        "Daily streak: 2 (best 2)",
    );
}

#[tokio::test]
async fn a_removal_while_offline_is_noticed_and_a_return_undoes_it() {
    let (host, database) = host_with("jazz").await;
    let removed = || database.count("guilds WHERE removed_at IS NOT NULL");
    host.shard_serves(0, &[GUILD].into(), NOON).await.unwrap();
    assert_eq!(removed().await, 0);
    host.shard_serves(0, &[].into(), NOON).await.unwrap();
    assert_eq!(removed().await, 1);
    host.stats(&caller(1), None).await.unwrap();
    assert_eq!(removed().await, 0);
}
