//! What becomes of autoplay and the recap when Discord refuses their posts.

use super::*;
use crate::channel_setup::{ChannelSetupChange, StopReason};

const HOUR: Duration = Duration::from_hours(1);

async fn host_with_setup() -> (Host, Database) {
    let (host, database) = host_with_points().await;
    let change =
        ChannelSetupChange { autoplay: Some(true), recap: Some(true), ..Default::default() };
    channel_setup::change(&host, &admin(), change).await.unwrap();
    (host, database)
}

async fn setup_page(host: &Host) -> Page {
    channel_setup::change(host, &admin(), ChannelSetupChange::default()).await.unwrap()
}

async fn refuse(host: &Host, cause: StopReason, now: Time) {
    channel_setup::record_refused_post(host, GUILD, CHANNEL, cause, now).await.unwrap();
}

/// Returns whether autoplay deals a game at `now`. If so, its post is refused, and it is removed.
async fn deals_in_vain(host: &Host, now: Time) -> bool {
    run_job(host, Job::Autoplay(GUILD), now).await;
    let Some(game) = store(host).game_at(HERE).await.unwrap() else { return false };
    refuse(host, StopReason::Closed, now).await;
    starts::remove_if_unplayed(host, Job::Game(game.id), CHANNEL, now).await.unwrap();
    true
}

#[tokio::test]
async fn autoplay_is_tried_once_a_day_and_given_up_after_a_week() {
    let (host, _database) = host_with_setup().await;
    let mut tries = Vec::new();
    for hours in (0..24 * 10).step_by(6) {
        if deals_in_vain(&host, NOON + hours * HOUR).await {
            tries.push(hours);
        }
        if hours == 24 * 6 {
            let page = setup_page(&host).await;
            for part in ["Autoplay is on", "recap is on", "posts in <#1> are paused"] {
                assert_says(&page, part);
            }
        }
    }
    assert_eq!(tries, [0, 12, 36, 60, 84, 108, 132, 156]);
    let page = setup_page(&host).await;
    for part in ["Autoplay is off", "recap is off", "was turned off"] {
        assert_says(&page, part);
    }
}

#[tokio::test]
async fn a_refused_recap_waits_for_the_next_day_and_an_accepted_one_starts_the_week_afresh() {
    let (host, _database) = host_with_setup().await;
    for day in 1..=12 {
        let morning = NOON + day * DAY - 4 * HOUR;
        play_daily(&host, Caller { now: morning - HOUR, ..caller(1) }, 0).await;
        let recap = recap_at(&host, morning).await.expect("it is tried each morning");
        if day == 6 {
            recaps::mark_posted(&host, GUILD, CHANNEL, recap.day, morning).await.unwrap();
        } else {
            refuse(&host, StopReason::Closed, morning).await;
        }
        assert!(recap_at(&host, morning + HOUR).await.is_none());
        assert_eq!(setup_page(&host).await.text.contains("paused"), day != 6);
    }
}

#[tokio::test]
async fn a_permission_that_is_seen_brings_the_mornings_recap_and_the_waiting_game_at_once() {
    let (host, _database) = host_with_setup().await;
    let morning = NOON + 20 * HOUR;
    assert!(recap_at(&host, morning).await.is_some() && deals_in_vain(&host, morning).await);
    for (asker, is_tried) in [(at(2, 1), false), (caller(1), true)] {
        let now = morning + HOUR;
        channel_setup::record_permission_seen(&host, &Caller { now, ..asker }).await.unwrap();
        assert_eq!(recap_at(&host, now).await.is_some(), is_tried);
        assert_eq!(deals_in_vain(&host, now).await, is_tried);
    }
}

#[tokio::test]
async fn a_deleted_channel_ends_both_at_once() {
    let (host, _database) = host_with_setup().await;
    refuse(&host, StopReason::Deleted, NOON).await;
    assert_says(&setup_page(&host).await, "that channel was deleted");
    assert!(!deals_in_vain(&host, NOON + DAY).await && recap_at(&host, NOON + DAY).await.is_none());
}
