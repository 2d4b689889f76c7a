//! A race on one player's own word.

use super::*;

async fn challenge(host: &Host, secret: &str) -> View {
    let options = start_options("challenge", json!({ "mode": "race", "secret": secret }));
    start_game(host, &caller(1), options).await.unwrap()
}

#[tokio::test]
async fn it_lasts_a_day_gives_no_points_and_pings_its_setter() {
    let (host, database) = host_with_points().await;
    let view = challenge(&host, "otter").await;
    let race = view.race().unwrap();
    let own = racers::open_board(&host, &caller(1), race, WantedBoard::Latest).await;
    assert_eq!(refusal(own), TableRefusal::SetterCannotPlay.into());
    for racer in [2, 3] {
        assert_eq!(solve_next(&host, caller(racer), race).await, "OTTER");
    }
    assert_eq!(database.count("results WHERE won = 1 AND points = 0").await, 2);
    assert!(!view_at(&host, view.job, NOON + DAY - LEASE).await.unwrap().is_over);
    let post = podium(view_at(&host, view.job, NOON + DAY).await.unwrap());
    assert_says(&post.page, "<@1>, your challenge is over");
    assert_eq!(post.ping, Some(PlayerId(1)));
    let lobby = another_game(&host, &later(2, DAY), view.game).await.unwrap();
    assert_says(&lobby.board, "· Party");
    assert_says(&lobby.board, "**P1**, **P2**, **P3**");
}

#[tokio::test]
async fn it_keeps_its_word_from_no_other_game_and_goes_when_its_setter_is_forgotten() {
    let (host, database) = host_with("otter").await;
    let race = challenge(&host, "otter").await.race().unwrap();
    start_game(&host, &at(2, 2), ghost("open")).await.unwrap();
    solve_next(&host, caller(2), race).await;
    finished_games::forget(&host, &caller(1)).await.unwrap();
    assert_eq!(
        database.count("races").await + database.count("games WHERE race IS NOT NULL").await,
        0
    );
}

#[tokio::test]
async fn its_word_is_in_no_report_after_an_early_end_or_a_ban() {
    let (host, database) = host_with("jazz").await;
    let mut views = Vec::new();
    for _ in 0..2 {
        let view = challenge(&host, "otter").await;
        solve_next(
            &host,
            Caller { now: NOON + LEASE * views.len() as u32, ..caller(2) },
            view.race().unwrap(),
        )
        .await;
        views.push(view);
    }
    races::finish(&host, &admin(), views[0].race().unwrap()).await.unwrap();
    assert!(!report_csv(&host, views[0].game).await.contains("OTTER"));
    view_at(&host, views[1].job, NOON + DAY).await.unwrap();
    assert!(report_csv(&host, views[1].game).await.contains("OTTER"));

    challenge(&host, "badger").await;
    moderation::ban(&host, &admin(), &player(1)).await.unwrap();
    assert!(!report_csv(&host, views[1].game).await.contains("OTTER"));
    assert_eq!(database.count("races").await, 2);
}
