use futures_util::future::join_all;

use super::*;

async fn profile(host: &Host, number: u64) -> Board {
    host.standings.profile(&caller(1), &player(number)).await.unwrap()
}

async fn leaderboard(host: &Host) -> Vec<String> {
    let page = leaderboard_of(host, &caller(1), Period::All).await;
    page.text.lines().skip(1).map(str::to_owned).collect()
}

async fn daily_secret(host: &Host) -> String {
    store(host).daily_word(GUILD, NOON.utc_day()).await.unwrap().unwrap().secret.text
}

#[tokio::test]
async fn only_ten_lone_games_a_day_give_points_even_if_they_end_together() {
    let (host, database) = host_with_points().await;
    let boards = join_all((1..=13).map(|channel| win_alone(&host, at(channel, 1)))).await;
    let is_withheld = |board: &Board| board.text.contains("first 10 games alone");
    assert_eq!(boards.iter().filter(|board| is_withheld(board)).count(), 3);
    assert_says(&profile(&host, 1).await, "13 wins · 30 points");

    let host = restart(host, &database).await;
    assert!(is_withheld(&win_alone(&host, later(1, DAY / 2 - Duration::from_secs(1))).await));
    assert!(!is_withheld(&win_alone(&host, later(1, DAY / 2)).await));
    assert!(!is_withheld(&win_alone(&host, caller(2)).await));
    assert!(!is_withheld(&win_alone(&host, Caller { guild: Some(GuildId(1)), ..caller(1) }).await));
}

#[tokio::test]
async fn company_the_daily_word_and_races_give_points_past_the_ten() {
    let (host, _database) = host_with_points().await;
    for _ in 0..10 {
        win_alone(&host, caller(1)).await;
    }
    host.starts.start(&caller(1), ghost("open")).await.unwrap();
    play(&host, caller(2), letter('x')).await.unwrap();
    win(&host, caller(1)).await;
    assert_says(&profile(&host, 1).await, "33 points");
    assert_says(&profile(&host, 2).await, "0 wins · 1 point\nWin streak: 1");

    host.starts.daily(&caller(1)).await.unwrap();
    play(&host, caller(1), solve(&daily_secret(&host).await)).await.unwrap();
    assert_says(&profile(&host, 1).await, "36 points");

    let race = host.starts.race(&caller(1), ghost("race")).await.unwrap().id;
    let board = enter(&host, caller(1), race, Wanted::Latest).await;
    let game = store(&host).game_at(board.place).await.unwrap().unwrap();
    play(&host, caller(1), solve(&secret_of(&game))).await.unwrap();
    assert_says(&profile(&host, 1).await, "39 points");
}

#[tokio::test]
async fn wins_on_challenges_rank_no_one_above_a_player_with_points() {
    let (host, _database) = host_with_points().await;
    for number in [1, 2] {
        win_alone(&host, caller(number)).await;
    }
    for number in [2, 2, 3, 4, 4, 4] {
        let challenge = start("challenge", json!({ "secret": "jazz" }));
        host.starts.start(&caller(9), challenge).await.unwrap();
        win(&host, caller(number)).await;
    }
    assert_eq!(
        leaderboard(&host).await,
        [
            "🥇 **P1** · 3 points, 1 win 👈",
            "🥇 **P2** · 3 points, 3 wins",
            "🥉 **P4** · 0 points, 3 wins",
            "4\\. **P3** · 0 points, 1 win"
        ]
    );
}

#[tokio::test]
async fn the_daily_ranking_counts_hints_as_misses() {
    let (host, _database) = host_with_points().await;
    let hints = vec![Move::Hint, letter('x'), Move::Hint];
    for (number, moves) in [(1, hints), (2, vec![solve("zzz")])] {
        host.starts.daily(&caller(number)).await.unwrap();
        for attempt in moves.into_iter().chain([solve(&daily_secret(&host).await)]) {
            play(&host, later(number, Duration::from_secs(number)), attempt).await.unwrap();
        }
    }
    assert_eq!(
        leaderboard(&host).await[3..],
        ["🥇 **P2** · 1 miss", "🥈 **P1** · 0 misses · 2 hints", "-# 2 played · 2 found it"]
    );
}
