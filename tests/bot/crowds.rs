//! Tests busy channels under Discord's simulated latency and rate limits.

use std::time::Duration;

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::Value;
use tokio::time::{sleep, timeout};

use crate::support::*;

/// Starts a bot with simulated latency, and returns it with three channels and their start options:
/// for single words, for matches, and for matches in turns.
async fn distant_channels() -> (Bot, [(Channel, Value); 3]) {
    let mut bot = Bot::idle().await;
    bot.start(&[]).await;
    crowd::prepare(&bot, Channel::new()).await;
    bot.discord.add_latency_and_limits(1);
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

async fn kill_and_restart(bot: &mut Bot) {
    bot.process = None;
    // Wait for the requests that were in flight, which still arrive.
    sleep(Duration::from_millis(300)).await;
    bot.start(&[]).await;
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
        let length = Duration::from_millis(rng.random_range(2000..5000));
        let _killed = timeout(length, play(&bot, &channels, seed, 2 * length)).await;
        kill_and_restart(&mut bot).await;
    }
    join_all(channels.iter().map(|(channel, _)| crowd::assert_settles(&bot, *channel, true))).await;
    assert!(bot.database.count("games WHERE is_over = 1").await >= 3);
}

#[tokio::test]
async fn kills_in_a_crowd_leave_one_current_board_for_each_game_on_the_wheel() {
    let (mut bot, [(channel, _), ..]) = distant_channels().await;
    let mut rng = StdRng::seed_from_u64(3);
    for seed in 0..5 {
        let length = Duration::from_millis(rng.random_range(3000..6000));
        let _killed = timeout(length, crowd::spin(&bot, channel, seed, 2 * length)).await;
        kill_and_restart(&mut bot).await;
    }
    crowd::assert_settles(&bot, channel, true).await;
    assert!(bot.database.count("games WHERE revision > 1").await > 0, "no one has played");
}

#[tokio::test]
async fn kills_on_a_game_night_leave_one_message_for_each_lobby_round_and_podium() {
    let (mut bot, [(party, _), (show, _), _]) = distant_channels().await;
    let nights = [(party, "Party"), (show, "Wheel of Fortune")];
    let mut rng = StdRng::seed_from_u64(5);
    let has_podium = |bot: &Bot, channel| {
        bot.messages(channel).iter().any(|message| message.text().contains("The podium"))
    };
    let mut seed = 0;
    while seed < 6 || !has_podium(&bot, party) || !has_podium(&bot, show) {
        seed += 1;
        assert!(seed < 40, "a game never reached its podium: {}", bot.log());
        let length = Duration::from_millis(rng.random_range(3000..7000));
        let crowds =
            nights.map(|(channel, game)| crowd::gather(&bot, channel, game, seed, 2 * length));
        let _killed = timeout(length, join_all(crowds)).await;
        kill_and_restart(&mut bot).await;
    }
    crowd::stop_the_clock(&bot, show).await;
    join_all(nights.map(|(channel, _)| crowd::assert_settles(&bot, channel, true))).await;
}

#[tokio::test]
async fn kills_in_a_crowd_leave_a_race_one_message_and_one_podium() {
    let (mut bot, [(channel, _), ..]) = distant_channels().await;
    bot.command(channel, ANA, "ghost", json!({ "mode": "race", "minutes": 60 })).await;
    let mut rng = StdRng::seed_from_u64(4);
    for seed in 0..5 {
        let length = Duration::from_millis(rng.random_range(2000..5000));
        let _killed = timeout(length, crowd::race(&bot, channel, seed, 2 * length)).await;
        kill_and_restart(&mut bot).await;
    }
    until("the race to have one message", async || bot.messages(channel).len() == 1).await;
    assert!(bot.database.count("games WHERE revision > 0").await > 1, "no one has raced");

    // This kill comes between the race's end and the saving of its podium's id.
    drop(bot.discord.interact(bot.pressing(&bot.messages(channel)[0], ANA, "Finish")));
    bot.posted(channel, "The podium").await;
    kill_and_restart(&mut bot).await;
    let finished = r#"races WHERE due_at IS NULL AND messages LIKE '%"has_podium":true%'"#;
    until("the race's job to finish", async || bot.database.count(finished).await == 1).await;
    let messages = bot.messages(channel);
    assert_eq!(messages.len(), 2, "{:#?}", messages.iter().map(Shown::text).collect::<Vec<_>>());
    messages[0].says("This race is over");
}

#[tokio::test]
async fn more_posts_than_a_channel_allows_wait_for_its_limit_instead_of_meeting_it() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.discord.add_latency_and_limits(3);
    bot.command(channel, ANA, "ghost", json!({ "rounds": 8 })).await;
    for word in 1..=8 {
        bot.posted(channel, &format!("Word {word} of 8")).await;
        bot.solve(channel, ANA, "jazz").await.says("won");
    }
    bot.posted(channel, "The podium").await;
    assert_eq!(bot.discord.world().distance.as_ref().unwrap().wasted_share(), 0.0);
}
