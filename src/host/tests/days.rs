//! The daily word in a server's own time zone.

use super::*;

async fn profile(host: &Host, when: &str) -> Page {
    standings::profile(host, &on(when, 1), &player(1)).await.unwrap()
}

#[tokio::test]
async fn the_word_the_limit_and_the_week_turn_at_the_servers_midnight() {
    let (host, database) = host_with_points().await;
    assert_says(&set_zone(&host, "2027-03-13 12:00", "America/New_York").await, "it is 07:00");
    // Sunday has 23 hours, and ends at 04:00 in UTC.
    let sunday = play_daily(&host, on("2027-03-14 05:00", 1), 0).await;
    for _ in 0..10 {
        win_alone(&host, on("2027-03-14 23:00", 1)).await;
    }
    let host = restart(host, &database).await;
    let (late, secret) = open_daily(&host, &on("2027-03-15 03:59", 1)).await;
    assert!(late.is_over && secret == sunday);
    assert_says(&late.board, &time("2027-03-15 04:00").discord_countdown());
    assert_says(&win_alone(&host, on("2027-03-15 03:59", 1)).await, "first 10 words");

    assert_ne!(play_daily(&host, on("2027-03-15 04:00", 1), 0).await, sunday);
    win_alone(&host, on("2027-03-15 04:00", 1)).await;
    assert_says(&profile(&host, "2027-03-15 04:00").await, "Daily streak: 2");
    for (period, points) in [(Period::Today, 18), (Period::Week, 18), (Period::LastWeek, 99)] {
        let page = leaderboard_of(&host, &on("2027-03-15 04:00", 1), period).await;
        assert_says(&page, &format!("**P1** · {points} points"));
    }
}

#[tokio::test]
async fn a_daily_game_closes_an_hour_after_its_day_and_is_kept_until_then() {
    let (host, _database) = host_with_points().await;
    let (view, secret) = open_daily(&host, &on("2027-01-05 00:00", 1)).await;
    // This makes the day eight hours longer.
    set_zone(&host, "2027-01-05 12:00", "America/Los_Angeles").await;
    let try_at = async |when, attempt| {
        cleanup::clean_up(&host, time(when)).await.unwrap();
        moves::act(&host, &on(when, 1), Some(view.game), Action::Play(attempt)).await
    };
    try_at("2027-01-06 08:59", letter('x')).await.unwrap();
    assert_eq!(
        refusal(try_at("2027-01-06 09:00", solve(&secret)).await),
        HostRefusal::DailyClosed.into()
    );

    set_zone(&host, "2027-01-06 09:01", "Pacific/Honolulu").await;
    assert_eq!(
        refusal(try_at("2027-01-06 09:02", solve(&secret)).await),
        HostRefusal::DailyClosed.into()
    );
}

#[tokio::test]
async fn a_change_of_zone_gives_no_second_word_and_breaks_no_streak() {
    for (changed_at, zone, next_word_at) in [
        ("2027-01-05 12:00", "Pacific/Kiritimati", "2027-01-06 10:00"),
        ("2027-01-05 12:00", "Asia/Tokyo", "2027-01-05 15:00"),
        ("2027-01-05 02:00", "America/Los_Angeles", "2027-01-06 08:00"),
    ] {
        let (host, database) = host_with_points().await;
        play_daily(&host, on("2027-01-04 12:00", 1), 0).await;
        play_daily(&host, on("2027-01-04 12:00", 2), 0).await;
        let word = play_daily(&host, on(changed_at, 1), 0).await;
        let settings = set_zone(&host, changed_at, zone).await.text;
        assert_eq!(settings.contains("Today's word stays"), zone != "Asia/Tokyo");

        let host = restart(host, &database).await;
        let just_before = Caller { now: time(next_word_at) - Duration::from_secs(1), ..caller(1) };
        for asker in [on(changed_at, 1), just_before] {
            let (view, secret) = open_daily(&host, &asker).await;
            assert!(view.is_over && secret == word, "{zone}");
        }
        for (number, streak) in [(1, 3), (2, 2)] {
            assert_ne!(play_daily(&host, on(next_word_at, number), 0).await, word);
            let page =
                standings::profile(&host, &on(next_word_at, 1), &player(number)).await.unwrap();
            assert_says(&page, &format!("Daily streak: {streak}"));
            assert!(!page.text.contains("forgiven"), "{zone}");
        }
    }
}

#[tokio::test]
async fn the_profile_tells_of_a_forgiven_day() {
    let (host, _database) = host_with_points().await;
    for when in ["2027-01-04 12:00", "2027-01-06 12:00"] {
        play_daily(&host, on(when, 1), 0).await;
    }
    let page = profile(&host, "2027-01-07 12:00").await;
    assert_says(&page, "Daily streak: 2 (best 2)\n-# The missed day of 2027-01-05");
    assert_says(&profile(&host, "2027-01-08 00:00").await, "Daily streak: 0 (best 2)\nRank");
}
