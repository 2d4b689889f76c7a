//! `Remind me`: whom the recap pings, and for how long.

use super::*;
use crate::{channel_setup::ChannelSetupChange, table::REMIND_ME};

async fn set_recap(host: &Host, is_on: bool) {
    let change = ChannelSetupChange { recap: Some(is_on), ..ChannelSetupChange::default() };
    channel_setup::change(host, &admin(), change).await.unwrap();
}

async fn host_with_recap() -> (Host, Database) {
    let (host, database) = host_with_points().await;
    set_recap(&host, true).await;
    (host, database)
}

/// Returns whom the recap pings `days` after the tests' first day, or `None` if there is no recap.
async fn pinged(host: &Host, days: u32) -> Option<Vec<u64>> {
    let recap = recap_at(host, NOON + days * DAY - Duration::from_hours(4)).await?;
    recaps::mark_done(host, GUILD, recap.day).await.unwrap();
    Some(recap.reminded.iter().map(|player| player.0).collect())
}

#[tokio::test]
async fn it_toggles_once_for_each_press_and_pings_only_those_who_asked() {
    let (host, _database) = host_with_recap().await;
    play_daily(&host, caller(3), 0).await;
    for number in [1, 2] {
        let press = caller(number);
        assert_says(
            &reminders::toggle(&host, &press).await.unwrap(),
            "<#1> each day at 8:00 (UTC)",
        );
        assert!(matches!(reminders::toggle(&host, &press).await, Err(Error::Duplicate)));
    }
    assert_eq!(pinged(&host, 1).await, Some(vec![1, 2]));
    assert_says(&reminders::toggle(&host, &later(1, DAY)).await.unwrap(), "reminder is off");
    assert_eq!(pinged(&host, 2).await, Some(vec![2]));
}

#[tokio::test]
async fn it_is_offered_only_with_a_recap_but_can_always_be_turned_off() {
    let (host, _database) = host_with_recap().await;
    let is_offered =
        async || open_daily(&host, &caller(1)).await.0.board.buttons.contains(&REMIND_ME);
    assert!(!is_offered().await);
    play_daily(&host, caller(1), 0).await;
    assert!(is_offered().await);
    reminders::toggle(&host, &caller(1)).await.unwrap();

    set_recap(&host, false).await;
    assert!(!is_offered().await);
    assert_says(&reminders::toggle(&host, &caller(1)).await.unwrap(), "reminder is off");
    assert_eq!(refusal(reminders::toggle(&host, &caller(1)).await), HostRefusal::NoRecap.into());
}

#[tokio::test]
async fn it_keeps_a_quiet_recap_going_and_lapses_after_a_week_without_play() {
    let (host, database) = host_with_recap().await;
    for number in [1, 2] {
        reminders::toggle(&host, &caller(number)).await.unwrap();
    }
    for day in 1..=10 {
        let expected = match day {
            ..=7 => Some(vec![1, 2]),
            8 | 9 => Some(vec![2]),
            _ => None,
        };
        assert_eq!(pinged(&host, day).await, expected, "day {day}");
        if day == 2 {
            win_alone(&host, later(2, 2 * DAY)).await;
        }
    }
    cleanup::clean_up(&host, NOON + 10 * DAY).await.unwrap();
    assert_eq!(database.count("reminders").await, 0);
}

#[tokio::test]
async fn one_past_the_limit_is_refused_until_a_place_comes_free() {
    let (host, _database) = host_with_recap().await;
    for number in 1..=80 {
        reminders::toggle(&host, &caller(number)).await.unwrap();
    }
    let too_many = HostRefusal::TooManyReminders { limit: 80 };
    assert_eq!(refusal(reminders::toggle(&host, &caller(81)).await), too_many.into());
    for number in [1, 81] {
        reminders::toggle(&host, &caller(number)).await.unwrap();
    }
    assert_eq!(pinged(&host, 1).await, Some((2..=81).collect()));
}

#[tokio::test]
async fn no_one_is_pinged_who_is_banned_or_forgotten() {
    let (host, database) = host_with_recap().await;
    for number in [1, 2, 3] {
        reminders::toggle(&host, &caller(number)).await.unwrap();
    }
    moderation::ban(&host, &admin(), &player(1)).await.unwrap();
    finished_games::forget(&host, &caller(2)).await.unwrap();
    assert_eq!(pinged(&host, 1).await, Some(vec![3]));
    assert_eq!(database.count("reminders WHERE player = 2").await, 0);
}
