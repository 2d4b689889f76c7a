use super::*;

#[tokio::test]
async fn a_move_that_cannot_be_saved_did_not_happen() {
    let (host, database) = host_with("jazz").await;
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    database.run("ALTER TABLE games RENAME TO away").await;
    assert!(matches!(play(&host, caller(1), letter('z')).await, Err(Error::Fault(_))));
    database.run("ALTER TABLE away RENAME TO games").await;
    assert_says(&moves::show(&host, &caller(1)).await.unwrap().board, "`_ _ _ _`");
    assert_says(&play(&host, caller(1), letter('z')).await.unwrap().board, "`_ _ Z Z`");
}

#[tokio::test]
async fn a_locked_table_holds_up_no_other_channel() {
    let (host, _database) = host_with("jazz").await;
    let _held = host.tables.slots().lock(HERE).await;
    let elsewhere = || at(2, 1);
    start_game(&host, &elsewhere(), ghost("open")).await.unwrap();
    assert_says(&play(&host, elsewhere(), letter('z')).await.unwrap().board, "`_ _ Z Z`");
}

#[tokio::test]
async fn a_host_whose_save_conflicts_catches_up_and_applies_nothing_twice() {
    let (host, database) = host_with("jazzy").await;
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    let stale = host.tables.slots().lock(HERE).await.clone();
    let first = caller(1);
    play(&host, first.clone(), letter('z')).await.unwrap();

    let host = restart(host, &database).await;
    *host.tables.slots().lock(HERE).await = stale.clone();
    assert!(matches!(play(&host, first, letter('z')).await, Err(Error::Duplicate)));
    *host.tables.slots().lock(HERE).await = stale;
    assert_says(&play(&host, caller(2), letter('j')).await.unwrap().board, "`J _ Z Z _`");
}

#[tokio::test]
async fn finished_and_idle_games_leave_memory_and_an_untouched_one_expires() {
    let (host, database) = host_with("jazz").await;
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    quit(&host).await;
    assert_eq!(
        (refusal(moves::show(&host, &caller(1)).await), host.tables.slots().count()),
        (HostRefusal::NoGame.into(), 0)
    );

    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    for _ in 0..2 {
        cleanup::evict_idle(&host);
    }
    assert_eq!(host.tables.slots().count(), 0);
    play(&host, later(1, DAY / 2), letter('z')).await.unwrap();
    assert_eq!(
        refusal(play(&host, later(1, DAY + DAY / 2), letter('j')).await),
        HostRefusal::NoGame.into()
    );
    assert_eq!(database.count("results WHERE is_undecided = 1").await, 1);
}

#[tokio::test]
async fn a_silent_player_is_skipped_after_a_restart() {
    let (host, database) = host_with("jazz").await;
    settings::change(
        &host,
        &admin(),
        NewSettings { turn_limit: Some(10.into()), ..NewSettings::default() },
    )
    .await
    .unwrap();
    start_game(&host, &caller(1), ghost("turns")).await.unwrap();
    moves::act(&host, &caller(2), None, Action::Join).await.unwrap();

    let host = restart(host, &database).await;
    let end = NOON + Duration::from_secs(10);
    assert!(skip(&host, CHANNEL, Time(end.0 - 1)).await.is_none());
    let view = skip(&host, CHANNEL, end).await.unwrap();
    assert!(view.turn == Some(Side::Player(PlayerId(2))) && view.has_announcement);
    assert!(skip(&host, CHANNEL, end).await.is_none());

    cleanup::channel_deleted(&host, GUILD, CHANNEL, NOON).await.unwrap();
    assert!(due(&host, end + DAY).await.is_empty() && database.count("games").await == 0);
}

#[tokio::test]
async fn playing_again_keeps_the_table_for_seven_days() {
    let (host, _database) = host_with("jazz").await;
    upload(&host, "other", ListKind::Words, "elephant").await.unwrap();
    let options = json!({ "list": "Words", "mode": "turns", "difficulty": "hard" });
    start_game(&host, &caller(1), start_options("ghost", options)).await.unwrap();
    moves::act(&host, &caller(2), None, Action::Join).await.unwrap();
    let game = play(&host, caller(1), solve("jazz")).await.unwrap().game;

    assert_eq!(
        refusal(play_again(&host, &later(1, 7 * DAY), game).await),
        HostRefusal::GameGone.into()
    );
    assert_eq!(refusal(review(&host, &at(2, 1), game).await), HostRefusal::GameGone.into());
    let again = play_again(&host, &later(1, 6 * DAY), game).await.unwrap();
    for part in ["Hard", "`_ _ _ _`", "Turn: <@2>", "Up next: P1"] {
        assert_says(&again.board, part);
    }
    assert_eq!(
        refusal(moves::act(&host, &later(2, 6 * DAY), Some(game), Action::Leave).await),
        TableRefusal::GameOver.into()
    );
    assert_says(&review(&host, &later(1, 6 * DAY), game).await.unwrap(), "skill");
}

#[tokio::test]
async fn challenges_and_short_lists_give_a_win_but_no_points() {
    let (host, _database) = host_with(&numbered_words(19).join("\n")).await;
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    win(&host, caller(1)).await;
    upload(&host, "words", ListKind::Words, &numbered_words(20).join("\n")).await.unwrap();
    start_game(&host, &caller(1), start_options("challenge", json!({ "secret": "zyzzyva" })))
        .await
        .unwrap();
    assert_eq!(win(&host, caller(2)).await.board.buttons[0].command, "challenge");
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    win(&host, caller(3)).await;

    let page = leaderboard_of(&host, &caller(1), Period::All).await;
    assert_says(
        &page,
        "🥇 **P3** · 9 points, 1 win\n🥈 **P1** · 0 points, 1 win 👈\n🥈 **P2** · 0 points, 1 win",
    );
}

#[tokio::test]
async fn the_daily_word_is_shared_played_once_and_changes_at_midnight() {
    let (host, database) = host_with_points().await;
    let begin = async |host: &Host, caller: Caller| {
        let view = start_daily(host, &caller).await.unwrap();
        (view.game, secret_of(&store(host).game(view.game.id).await.unwrap().unwrap()))
    };
    let before_midnight = DAY / 2 - Duration::from_millis(1);
    let (game, secret) = begin(&host, caller(1)).await;
    let host = restart(host, &database).await;
    assert_eq!(begin(&host, later(2, before_midnight)).await.1, secret);
    assert_eq!(
        refusal(moves::act(&host, &caller(2), Some(game), Action::Play(letter('x'))).await),
        TableRefusal::GameOver.into()
    );
    assert_eq!(refusal(share(&host, &caller(1), game).await), HostRefusal::GameGone.into());

    moves::act(&host, &caller(1), Some(game), Action::Play(solve(&secret))).await.unwrap();
    let resumed = start_daily(&host, &later(1, before_midnight)).await.unwrap();
    assert!(resumed.game == game && resumed.is_over && resumed.viewer == Viewer::Only(PlayerId(1)));
    let shared = share(&host, &caller(1), game).await.unwrap().text;
    assert!(shared.ends_with("2026-12-25 with 0 misses.\n🟦") && !shared.contains(&secret));
    assert_says(
        &leaderboard_of(&host, &caller(2), Period::All).await,
        "🥇 **P1** · 9 points\n-# 1 played · 1 found it",
    );

    let (next_game, next_secret) = begin(&host, later(1, DAY / 2)).await;
    assert_ne!(next_secret, secret);
    moves::act(&host, &later(1, DAY), Some(next_game), Action::Play(solve(&next_secret)))
        .await
        .unwrap();
    assert_says(
        &standings::profile(&host, &later(2, DAY), &player(1)).await.unwrap(),
        "Daily streak: 2 (best 2)",
    );
}
