//! Disconnected shards, servers that come and go, and people who want to be forgotten.

use super::*;

#[tokio::test]
async fn a_turn_stands_still_while_its_shard_is_disconnected_and_then_begins_afresh() {
    let (host, _database) = host_with("jazz").await;
    settings::change(
        &host,
        &admin(),
        NewSettings { turn_limit: Some(10.into()), ..NewSettings::default() },
    )
    .await
    .unwrap();
    start_game(&host, &caller(1), ghost("turns")).await.unwrap();
    moves::act(&host, &caller(2), None, Action::Join).await.unwrap();
    let after = |seconds| NOON + Duration::from_secs(seconds);
    let is_skipped_at = async |seconds| skip(&host, CHANNEL, after(seconds)).await.is_some();

    host.connectivity.mark_disconnected(0);
    for seconds in 0..100 {
        assert!(!is_skipped_at(seconds).await);
    }
    host.connectivity.mark_connected(0, after(105));
    let board = moves::show(&host, &Caller { now: after(106), ..caller(1) }).await.unwrap().board;
    assert_says(&board, &format!("Turn: <@1> · ⏳ {}", after(115).discord_countdown()));
    assert_eq!([is_skipped_at(114).await, is_skipped_at(115).await], [false, true]);

    host.connectivity.mark_sending_paused_until(after(300));
    assert_eq!([is_skipped_at(309).await, is_skipped_at(310).await], [false, true]);
}

#[tokio::test]
async fn a_removal_while_offline_is_noticed_and_a_return_undoes_it() {
    let (host, database) = host_with("jazz").await;
    for (servers, removed) in [(&[GUILD][..], 0), (&[], 1), (&[GUILD], 0), (&[], 1)] {
        membership::reconcile_servers(&host, 0, &servers.iter().copied().collect(), NOON)
            .await
            .unwrap();
        assert_eq!(database.count("guilds WHERE removed_at IS NOT NULL").await, removed);
    }
    finished_games::stats(&host, &caller(1), &ListRequest::Default).await.unwrap();
    assert_eq!(database.count("guilds WHERE removed_at IS NOT NULL").await, 0);
}

#[tokio::test]
async fn a_server_that_has_only_the_commands_keeps_its_data() {
    let (host, database) = host_with("jazz").await;
    membership::reconcile_servers(&host, 0, &[].into(), NOON).await.unwrap();
    cleanup::clean_up(&host, NOON + 31 * DAY).await.unwrap();
    assert_eq!(database.count("lists").await, 1);
}

#[tokio::test]
async fn cleaning_up_waits_until_every_shard_is_connected_and_reconciled() {
    let database = Database::new().await;
    let store = Store::open(&database.url).await.unwrap();
    let host = Host::open(store, Shards::all(2), 1, rng(1), NOON).await.unwrap();
    for shard in [0, 1] {
        host.connectivity.mark_connected(shard, NOON);
        assert!(!cleanup::may_clean_up(&host));
        membership::reconcile_servers(&host, shard, &[].into(), NOON).await.unwrap();
    }
    assert!(cleanup::may_clean_up(&host));
    membership::session_lost(&host, 1);
    host.connectivity.mark_connected(1, NOON);
    assert!(!cleanup::may_clean_up(&host));
}

#[tokio::test]
async fn a_forgotten_player_leaves_every_finished_game_and_the_others_keep_theirs() {
    const LEAVER: u64 = 777_000_777_000_777;
    let (host, database) = host_with("jazz").await;
    let mut shared = Vec::new();
    for start in [
        ghost("turns"),
        start_options("wheel", json!({ "list": "words", "mode": "turns", "rounds": 1 })),
    ] {
        start_game(&host, &caller(LEAVER), start).await.unwrap();
        moves::act(&host, &caller(2), None, Action::Join).await.unwrap();
        play(&host, caller(LEAVER), solve("fizz")).await.unwrap();
        shared.push(play(&host, caller(2), solve("jazz")).await.unwrap().game);
    }
    start_game(&host, &caller(2), ghost("open")).await.unwrap();
    play(&host, caller(LEAVER), letter('q')).await.unwrap();
    moves::act(&host, &caller(LEAVER), None, Action::Quit { as_moderator: true }).await.unwrap();
    let challenge = start_options("challenge", json!({ "secret": "mine" }));
    start_game(&host, &caller(LEAVER), challenge).await.unwrap();
    play(&host, caller(2), solve("mine")).await.unwrap();
    deal_daily(&host, "JAZZ").await;
    let daily = start_daily(&host, &caller(LEAVER)).await.unwrap().game;
    moves::act(&host, &caller(LEAVER), Some(daily), Action::Play(solve("jazz"))).await.unwrap();

    let traces = format!("games WHERE state LIKE '%{LEAVER}%' OR place LIKE '%{LEAVER}%'");
    assert_eq!(database.count(&traces).await, 5);
    finished_games::forget(&host, &caller(LEAVER)).await.unwrap();
    assert_eq!([database.count(&traces).await, database.count("games").await], [0, 3]);
    let review = review(&host, &caller(2), shared[0]).await.unwrap();
    assert_says(&review, "1. **?**");
    assert_says(&review, "2. **P2**");
    let again = play_again(&host, &later(2, DAY), shared[1]).await.unwrap();
    assert_says(&again.board, "**P2** is playing");
}
