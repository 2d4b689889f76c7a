//! Words that are walked away from, or that someone else ends.

use super::*;

const MINUTE: Duration = Duration::from_mins(1);

/// A host on which player 1 has a win streak of one, and 9 points.
async fn after_a_win() -> (Host, Database) {
    let (host, database) = host_with_points().await;
    win_alone(&host, caller(1)).await;
    (host, database)
}

/// Player 1 finds X on the board that they are using, and then perhaps misses.
async fn begin_a_word(host: &Host, wait: Duration, misses: bool) {
    play(host, later(1, wait), letter('x')).await.unwrap();
    if misses {
        play(host, later(1, wait), solve("zzz")).await.unwrap();
    }
}

#[tokio::test]
async fn a_solo_word_that_expires_after_a_miss_is_lost_once_whatever_notices_first() {
    let end = MINUTE + DAY;
    for (misses, streak) in [(true, 0), (false, 1)] {
        for noticed_by in ["profile", "clean-up", "channel"] {
            let (host, database) = after_a_win().await;
            start_game(&host, &caller(1), ghost("solo")).await.unwrap();
            begin_a_word(&host, MINUTE, misses).await;
            assert_says(&profile_at(&host, later(1, DAY)).await, "1 game ·");
            match noticed_by {
                "clean-up" => cleanup::clean_up(&host, NOON + end).await.unwrap(),
                "channel" => assert!(moves::show(&host, &later(2, end)).await.is_err()),
                _ => _ = profile_at(&host, later(2, end)).await,
            }
            assert_eq!(database.count("results").await, 2, "{noticed_by}");
            assert!(play(&host, later(1, end), letter('a')).await.is_err());
            let record = format!("2 games · 1 win · 10 points\nWin streak: {streak}");
            assert_says(&profile_at(&host, later(1, end)).await, &record);
        }
    }
}

#[tokio::test]
async fn a_word_that_expires_counts_from_its_last_move() {
    let (host, _database) = after_a_win().await;
    start_game(&host, &caller(1), ghost("solo")).await.unwrap();
    begin_a_word(&host, MINUTE, true).await;
    win_alone(&host, Caller { now: NOON + 2 * MINUTE, ..at(2, 1) }).await;
    assert_says(&profile_at(&host, later(1, 2 * DAY)).await, "Win streak: 1 (best 1)");
}

#[tokio::test]
async fn a_daily_word_left_after_a_miss_is_lost_when_it_closes_and_is_otherwise_a_missed_day() {
    for (misses, streak) in [(true, 0), (false, 1)] {
        let (host, _database) = host_with_points().await;
        play_daily(&host, caller(1), 0).await;
        start_daily(&host, &later(1, DAY)).await.unwrap();
        begin_a_word(&host, DAY, misses).await;
        let still_open = profile_at(&host, on("2026-12-27 00:59", 1)).await;
        assert_says(&still_open, "1 game ·");
        let closed = profile_at(&host, on("2026-12-27 01:00", 1)).await;
        assert_says(
            &closed,
            &format!("10 points\nWin streak: {streak} (best 1)\nDaily streak: {streak}"),
        );
    }
}

#[tokio::test]
async fn an_unfinished_race_word_keeps_its_points_and_is_lost_unless_someone_else_ends_it() {
    let racer = Caller { is_moderator: true, ..later(1, MINUTE) };
    for (ender, misses, streak) in [
        (None, true, 0),
        (None, false, 1),
        (Some(racer.clone()), true, 0),
        (Some(racer), false, 1),
        (Some(later(9, MINUTE)), true, 1),
    ] {
        let (host, _database) = after_a_win().await;
        let race = start_game(&host, &caller(9), ghost("race")).await.unwrap().race().unwrap();
        enter(&host, caller(1), race, WantedBoard::Latest).await;
        begin_a_word(&host, MINUTE / 2, misses).await;
        match &ender {
            Some(ender) => _ = races::finish(&host, ender, race).await.unwrap(),
            None => {
                assert!(view_at(&host, Job::Race(race), NOON + 2 * MINUTE).await.unwrap().is_over)
            }
        }
        let record = format!("10 points\nWin streak: {streak}");
        assert_says(&profile_at(&host, later(1, DAY)).await, &record);
    }
}

#[tokio::test]
async fn neither_six_strangers_nor_a_moderator_can_end_a_streak() {
    let (host, _database) = after_a_win().await;
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    begin_a_word(&host, MINUTE, false).await;
    for (number, miss) in (2..).zip(["zza", "zzb", "zzc", "zzd", "zze", "zzf"]) {
        play(&host, later(number, MINUTE), solve(miss)).await.unwrap();
    }
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    begin_a_word(&host, MINUTE, true).await;
    quit(&host).await;
    assert_says(&profile_at(&host, caller(1)).await, "3 games · 1 win · 11 points\nWin streak: 1");
}

#[tokio::test]
async fn a_word_that_has_expired_unnoticed_brings_no_erased_record_back() {
    for is_forgotten in [true, false] {
        let (host, database) = after_a_win().await;
        start_game(&host, &caller(1), ghost("solo")).await.unwrap();
        begin_a_word(&host, MINUTE, true).await;
        let now = NOON + 2 * DAY;
        if is_forgotten {
            finished_games::forget(&host, &Caller { now, ..caller(1) }).await.unwrap();
        } else {
            moderation::reset(&host, &Caller { now, ..admin() }, None).await.unwrap();
        }
        cleanup::clean_up(&host, now).await.unwrap();
        assert_eq!([database.count("results").await, database.count("players").await], [0, 0]);
    }
}
