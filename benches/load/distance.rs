//! Measures twenty busy channels of one server under simulated latency and rate limits, while
//! timing turn skips in another server.

use std::time::Duration;

use futures_util::future::join_all;

use crate::{
    players::{self, TURN},
    support::{ADMIN, Bot, Channel, crowd, json},
};

const CHANNELS: u64 = 20;
const LENGTH: Duration = Duration::from_secs(50);
const SKIPS: usize = 4;

const MAX_WASTED_SHARE: f64 = 0.01;
const MAX_SKIP_DELAY: Duration = Duration::from_secs(2);

pub async fn run() {
    let mut bot = Bot::idle().await;
    bot.start(&[]).await;
    crowd::prepare(&bot, Channel::new()).await;
    let turns = json!({ "turn_seconds": TURN.as_secs() });
    bot.command(Channel::in_server(1), ADMIN, "settings", turns).await;
    bot.discord.add_latency_and_limits(1);

    let options = [json!({}), json!({ "rounds": 2 }), json!({ "rounds": 2, "mode": "turns" })];
    let channels: Vec<Channel> = (0..CHANNELS).map(|_| Channel::new()).collect();
    let crowds = (0..).zip(&channels).zip(options.iter().cycle());
    let play = |((seed, &channel), options)| crowd::play(&bot, channel, options, seed, LENGTH);
    let skips = async {
        let mut latest = Duration::ZERO;
        for _ in 0..SKIPS {
            latest = latest.max(players::time_a_skip(&bot, 1).await);
        }
        latest
    };
    let (_, latest_skip) = tokio::join!(join_all(crowds.map(play)), skips);
    join_all(channels.iter().map(|&channel| crowd::assert_settles(&bot, channel, false))).await;

    let (states, steps_back) = crowd::count_steps_back(&bot);
    let changes = ["PATCH", "DELETE"].map(|method| bot.discord.count_requests(method));
    let world = bot.discord.world();
    let distance = world.distance.as_ref().expect("it was set");
    let answers = |status| distance.statuses.iter().filter(|&&it| it == status).count();
    println!(
        "{CHANNELS} busy channels: {} interactions and {} requests, of which {} edits and {} deletions",
        world.exchanges.len(),
        distance.statuses.len(),
        changes[0],
        changes[1],
    );
    println!(
        "{} answers of 429 and {} of 404. {steps_back} steps back in {states} boards. A skip {latest_skip:.0?} late",
        answers(429),
        answers(404),
    );
    assert!(
        distance.wasted_share() < MAX_WASTED_SHARE
            && steps_back == 0
            && latest_skip < MAX_SKIP_DELAY
    );
}
