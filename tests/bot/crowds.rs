//! Busy channels at Discord's distance, with its delay and its limits.

use std::time::Duration;

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::Value;
use tokio::time::sleep;

use crate::support::*;

/// A channel for single words, one for matches, and one for matches in turns.
async fn distant_channels() -> (Bot, [(Channel, Value); 3]) {
    let mut bot = Bot::idle().await;
    bot.start(&[]).await;
    crowd::prepare(&bot, Channel::new()).await;
    bot.discord.move_away(1);
    let options = [json!({}), json!({ "rounds": 2 }), json!({ "rounds": 2, "mode": "turns" })];
    (bot, options.map(|options| (Channel::new(), options)))
}

async fn play(bot: &Bot, channels: &[(Channel, Value)], seed: u64, length: Duration) {
    let crowds = (seed * 10..).zip(channels);
    join_all(
        crowds.map(|(seed, (channel, options))| crowd::play(bot, *channel, options, seed, length)),
    )
    .await;
}

#[tokio::test]
async fn a_crowd_is_left_with_one_current_board_a_game_and_never_sees_a_step_back() {
    let (bot, channels) = distant_channels().await;
    play(&bot, &channels, 1, Duration::from_secs(20)).await;
    join_all(channels.iter().map(|(channel, _)| crowd::assert_settles(&bot, *channel, false)))
        .await;
    let (states, steps_back) = crowd::count_steps_back(&bot);
    assert!(states > 30 && steps_back == 0, "{steps_back} steps back in {states} states");
    assert!(bot.database.count("games WHERE is_over = 1").await >= 3);
    assert!(bot.discord.world().distance.as_ref().unwrap().wasted_share() < 0.01);
}

#[tokio::test]
async fn kills_in_a_crowd_leave_one_current_board_a_game_and_one_podium_a_match() {
    let (mut bot, channels) = distant_channels().await;
    let mut rng = StdRng::seed_from_u64(2);
    for seed in 0..6 {
        tokio::select! {
            () = play(&bot, &channels, seed, Duration::from_secs(60)) => {}
            () = sleep(Duration::from_millis(rng.random_range(2000..5000))) => {}
        }
        bot.process = None;
        // What was on its way still arrives.
        sleep(Duration::from_millis(300)).await;
        bot.start(&[]).await;
    }
    join_all(channels.iter().map(|(channel, _)| crowd::assert_settles(&bot, *channel, true))).await;
    assert!(bot.database.count("games WHERE is_over = 1").await >= 3);
}

#[tokio::test]
async fn more_posts_than_a_channel_allows_wait_for_its_limit_instead_of_meeting_it() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.discord.move_away(3);
    bot.command(channel, ANA, "ghost", json!({ "rounds": 8 })).await;
    for word in 1..=8 {
        bot.posted(channel, &format!("Word {word} of 8")).await;
        bot.solve(channel, ANA, "jazz").await.says("won");
    }
    bot.posted(channel, "The podium").await;
    assert_eq!(bot.discord.world().distance.as_ref().unwrap().wasted_share(), 0.0);
}
