//! Leaderboards by the page, past periods, and profiles.

use super::*;

#[tokio::test]
async fn a_page_has_ten_players_and_the_readers_own_place() {
    let (host, _database) = host_with_points().await;
    for number in (1..=22).chain(1..=20).chain([7]) {
        win_alone(&host, caller(number)).await;
    }
    let page = async |reader, first| {
        standings::leaderboard(&host, &caller(reader), LeaderboardScope::default(), first, "turn")
            .await
            .unwrap()
    };
    let first = page(22, 0).await;
    let lines: Vec<&str> = first.text.lines().collect();
    assert_eq!(lines[1..3], ["🥇 **P7** · 27 points, 3 wins", "🥈 **P1** · 18 points, 2 wins"]);
    assert_eq!(lines[11..], ["⋯", "21\\. **P22** · 9 points, 1 win 👈", "-# Page 1 of 3"]);

    let (second, last) = (page(99, 10).await, page(22, 20).await);
    assert_eq!((second.text.lines().count(), first_item_behind(&second, "Next")), (12, Some(20)));
    assert_says(&second, "All time\n🥈 **P11**");
    assert!(first_item_behind(&last, "Next").is_none() && last.text.matches("P22").count() == 1);
    assert_eq!(page(22, 30).await.text, first.text);
}

#[tokio::test]
async fn last_week_and_last_month_outlast_the_clean_up_and_then_go() {
    let (host, database) = host_with_points().await;
    set_zone(&host, "2027-01-01 12:00", "Etc/GMT+12").await;
    win_alone(&host, on("2027-01-27 12:00", 1)).await;
    for (when, in_last_week, in_last_month) in [
        ("2027-02-01 11:59", false, false),
        ("2027-02-01 12:00", true, true),
        ("2027-02-08 11:59", true, true),
        ("2027-02-08 12:00", false, true),
        ("2027-03-01 11:59", false, true),
        ("2027-03-04 00:00", false, false),
    ] {
        cleanup::clean_up(&host, time(when)).await.unwrap();
        let is_in =
            async |period| leaderboard_of(&host, &on(when, 2), period).await.text.contains("P1");
        assert_eq!(
            [is_in(Period::LastWeek).await, is_in(Period::LastMonth).await],
            [in_last_week, in_last_month],
            "{when}"
        );
    }
    assert_eq!(database.count("totals").await, 1);
}

#[tokio::test]
async fn a_crowd_on_the_daily_word_takes_a_few_lines() {
    let (host, _database) = host_with_points().await;
    for number in 1..=70 {
        play_daily(&host, caller(number), number as usize % 7).await;
    }
    let text = leaderboard_of(&host, &caller(1), Period::Week).await.text;
    let daily: Vec<&str> = text.split("daily word\n").nth(1).unwrap().lines().collect();
    assert!(daily[2].starts_with("21\\. ") && daily[2].ends_with("7 points"), "{text}");
    assert_eq!(daily[3..], ["-# 70 played · 60 found it"]);
    assert!(!leaderboard_of(&host, &caller(1), Period::LastWeek).await.text.contains("daily"));
}

#[tokio::test]
async fn a_profile_has_the_rank_the_skill_of_the_reviews_and_the_badges_earned() {
    let (host, _database) = host_with("jazz\nfizz").await;
    let profile =
        async |number| standings::profile(&host, &caller(9), &player(number)).await.unwrap();
    start_game(&host, &caller(1), start_options("ghost", json!({ "difficulty": "poltergeist" })))
        .await
        .unwrap();
    // J has half the odds of Z. After it only FIZZ is left, so the other guesses are certain.
    for (number, guess) in [(1, 'j'), (2, 'z')] {
        play(&host, caller(number), letter(guess)).await.unwrap();
    }
    let game = win(&host, caller(1)).await.game;
    let review = review(&host, &caller(1), game).await.unwrap();
    for (number, skill) in [(1, "75%"), (2, "100%")] {
        assert_says(&review, &format!("**P{number}**: skill {skill}"));
        assert_says(&profile(number).await, &format!("Average skill: {skill}"));
    }
    assert_says(
        &profile(1).await,
        "Rank 1 of 1\nAverage skill: 75%\n🏅 Badges: Poltergeist tamer\n",
    );
    assert!(!profile(2).await.text.contains("Badges"));

    // A right answer is the best move, although Z had better odds.
    win_alone(&host, caller(1)).await;
    start_game(&host, &caller(1), start_options("wheel", json!({ "list": "words" })))
        .await
        .unwrap();
    let wheel = store(&host).game_at(HERE).await.unwrap().unwrap();
    let is_jazz = serde_json::to_string(&wheel.table).unwrap().contains("JAZZ");
    play(&host, caller(1), solve(if is_jazz { "jazz" } else { "fizz" })).await.unwrap();
    let page = profile(1).await;
    assert_says(&page, "skill: 88%\n🏅 Badges: Flawless word, Poltergeist tamer, Wheel winner");
    assert_says(&page, "misses in each win: 0 → 1 · 1 → 1 · 2 → 0");
    assert!(page.picture.is_some());
}
