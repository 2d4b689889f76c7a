use futures_util::future::join_all;

use super::*;

async fn profile(host: &Host, number: u64) -> Page {
    standings::profile(host, &caller(1), &player(number)).await.unwrap()
}

async fn leaderboard(host: &Host) -> Vec<String> {
    let page = leaderboard_of(host, &caller(1), Period::All).await;
    page.text.lines().skip(1).map(str::to_owned).collect()
}

async fn daily_secret(host: &Host) -> String {
    store(host).daily_word(GUILD, NOON.utc_day()).await.unwrap().unwrap().secret.text
}

#[tokio::test]
async fn only_ten_solo_games_a_day_give_points_even_if_they_end_together() {
    let (host, database) = host_with_points().await;
    let boards = join_all((1..=13).map(|channel| win_alone(&host, at(channel, 1)))).await;
    let is_withheld =
        |board: &Page| board.text.contains("first 10 words that you play by yourself");
    assert_eq!(boards.iter().filter(|board| is_withheld(board)).count(), 3);
    assert_says(&profile(&host, 1).await, "13 wins · 90 points");

    let host = restart(host, &database).await;
    assert!(is_withheld(&win_alone(&host, later(1, DAY / 2 - Duration::from_secs(1))).await));
    assert!(!is_withheld(&win_alone(&host, later(1, DAY / 2)).await));
    assert!(!is_withheld(&win_alone(&host, caller(2)).await));
    assert!(!is_withheld(&win_alone(&host, Caller { guild: GuildId(1), ..caller(1) }).await));
}

#[tokio::test]
async fn past_the_ten_only_the_daily_word_and_a_word_that_another_found_a_letter_of_give_points() {
    let (host, database) = host_with_points().await;
    for _ in 0..10 {
        win_alone(&host, caller(1)).await;
    }
    for (number, company, points) in [(3, solve("zzz"), "90 points"), (2, letter('x'), "98 points")]
    {
        start_game(&host, &caller(1), ghost("open")).await.unwrap();
        play(&host, caller(number), company).await.unwrap();
        win(&host, caller(1)).await;
        assert_says(&profile(&host, 1).await, points);
    }
    assert_says(&profile(&host, 2).await, "0 wins · 1 point\nWin streak: 1");

    start_daily(&host, &caller(1)).await.unwrap();
    play(&host, caller(1), solve(&daily_secret(&host).await)).await.unwrap();
    assert_says(&profile(&host, 1).await, "107 points");

    let two_words = start_options("ghost", json!({ "mode": "race", "rounds": 2 }));
    let race = start_game(&host, &caller(9), two_words).await.unwrap().race().unwrap();
    let board = enter(&host, caller(1), race, WantedBoard::Latest).await;
    let game = store(&host).game(board.game.id).await.unwrap().unwrap();
    play(&host, caller(1), solve(&secret_of(&game))).await.unwrap();
    let host = restart(host, &database).await;
    let again = enter(&host, caller(1), race, WantedBoard::Latest).await.board;
    assert_says(&again, "1 of 2 solved · 9 points");
    assert_says(&again, "No leaderboard points for **P1**");
    enter(&host, caller(1), race, WantedBoard::Next).await;
    play(&host, caller(1), letter('x')).await.unwrap();
    races::finish(&host, &caller(9), race).await.unwrap();
    assert_says(&profile(&host, 1).await, "15 games · 14 wins · 107 points");
}

#[tokio::test]
async fn wins_on_challenges_rank_no_one_above_a_player_with_points() {
    let (host, _database) = host_with_points().await;
    for number in [1, 2] {
        win_alone(&host, caller(number)).await;
    }
    for number in [2, 2, 3, 4, 4, 4] {
        let challenge = start_options("challenge", json!({ "secret": "jazz" }));
        start_game(&host, &caller(9), challenge).await.unwrap();
        win(&host, caller(number)).await;
    }
    assert_eq!(
        leaderboard(&host).await,
        [
            "🥇 **P1** · 9 points, 1 win 👈",
            "🥇 **P2** · 9 points, 3 wins",
            "🥉 **P4** · 0 points, 3 wins",
            "4\\. **P3** · 0 points, 1 win"
        ]
    );
}

#[tokio::test]
async fn the_daily_word_ranks_solvers_first_and_then_by_points_even_on_a_short_list() {
    let (host, _database) = host_with("jumble").await;
    deal_daily(&host, "JUMBLE").await;
    let hinted = "bejlmu".chars().flat_map(|guess| [Move::Hint, letter(guess)]).collect();
    let lost = "jumblacdfgh".chars().map(letter).collect();
    for (number, moves) in [(1, lost), (2, hinted), (3, vec![letter('z'), solve("jumble")])] {
        start_daily(&host, &caller(number)).await.unwrap();
        for attempt in moves {
            play(&host, caller(number), attempt).await.unwrap();
        }
    }
    assert_says(&start_daily(&host, &caller(3)).await.unwrap().board, "Score: 11 points");
    assert_eq!(
        leaderboard(&host).await[3..],
        [
            "🥇 **P3** · 11 points",
            "🥈 **P2** · 0 points",
            r"3\. **P1** · 5 points · not solved",
            "-# 3 played · 2 found it"
        ]
    );
}
