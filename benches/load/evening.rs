//! Measures a mixed load, all at once: live games, recaps, a full race, matches, wheels, lobbies
//! and their shows, practice and a turn timer.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use futures_util::future::join_all;

use crate::{
    common::{forget_history, memory_mb},
    players::{self, PHRASE, TURN, Waits},
    support::{ADMIN, ANA, Bot, Channel, User, json},
};

const LIVE_GAMES: u64 = 100_000;
const STARTS_AT_ONCE: u64 = 100;
const RECAPS: u64 = 10_000;
const RACERS: u32 = 500;
const MATCHES: u64 = 50;
const WHEELS: u64 = 20;
/// The servers that each hold a show. They play no other wheel, as their only phrase is known.
const SHOW_SERVERS: Range<u64> = 100..110;
const LEARNERS: u64 = 25;
/// The number of initial rounds that fill the caches, and so do not count towards memory growth.
const WARMING_ROUNDS: usize = 2;
const ROUNDS: usize = 8;

const SLOWEST_ANSWER: Duration = Duration::from_secs(1);
const MOST_KB_A_GAME: f64 = 4.0;
const MOST_GROWTH: f64 = 0.02;

pub async fn run() {
    let (mut bot, _) = Bot::with_recaps_due(RECAPS).await;
    let start = Instant::now();
    bot.start(&[]).await;
    let turns = json!({ "turn_seconds": TURN.as_secs() });
    bot.command(Channel::in_server(0), ADMIN, "settings", turns).await;
    for server in SHOW_SERVERS {
        let phrases = json!({ "kind": "phrases" });
        bot.upload(Channel::in_server(server), PHRASE.as_bytes(), phrases).await.whispers("Saved");
    }

    let before = memory_mb(&bot, "VmRSS");
    let (answers, mut slowest) = players::describe(start_live_games(&bot).await);
    let each = (memory_mb(&bot, "VmRSS") - before) * 1024.0 / LIVE_GAMES as f64;
    println!("{LIVE_GAMES} live games, {each:.2} KB each. {answers}");

    let mut memory = Vec::new();
    while memory.len() < ROUNDS || bot.settled_recaps().await < RECAPS {
        let (waits, lateness) = tokio::join!(play_a_round(&bot), players::time_a_skip(&bot, 0));
        let (answers, slowest_now) = players::describe(waits);
        slowest = slowest.max(slowest_now);
        let megabytes = memory_mb(&bot, "VmRSS");
        memory.push(megabytes);
        println!(
            "after {:.0?}, {} recaps and {megabytes:.1} MB. {answers}. A skip {lateness:.0?} late",
            start.elapsed(),
            bot.settled_recaps().await,
        );
        forget_history(&bot);
    }

    let live = bot.database.count("games WHERE is_over = 0").await;
    assert_eq!(live, LIVE_GAMES as i64, "games in play at the end");
    let growth = memory[memory.len() - 1] / memory[WARMING_ROUNDS - 1] - 1.0;
    println!(
        "memory grew by {:.1}%, and peaked at {:.1} MB",
        growth * 100.0,
        memory_mb(&bot, "VmHWM")
    );
    assert!(slowest <= SLOWEST_ANSWER && each <= MOST_KB_A_GAME && growth <= MOST_GROWTH);
}

/// Starts the games that stay in play throughout, spread over the servers that have a recap due.
async fn start_live_games(bot: &Bot) -> Waits {
    let mut waits = Vec::new();
    for first in (0..LIVE_GAMES).step_by(STARTS_AT_ONCE as usize) {
        let start = |game| players::start_game(bot, Channel::in_server(game % RECAPS));
        waits.extend(join_all((first..first + STARTS_AT_ONCE).map(start)).await.concat());
        forget_history(bot);
    }
    waits
}

async fn play_a_round(bot: &Bot) -> Waits {
    let learner = |number| User { id: 5000 + number, ..ANA };
    let (race, matches, wheels, shows, practice) = tokio::join!(
        players::race(bot, 1, RACERS),
        join_all((0..MATCHES).map(|server| players::play_match(bot, server))),
        join_all((0..WHEELS).map(|server| players::spin_wheel(bot, server))),
        join_all(SHOW_SERVERS.map(|server| players::play_show(bot, server))),
        join_all((0..LEARNERS).map(|number| players::practise(bot, 2, learner(number)))),
    );
    [race, matches.concat(), wheels.concat(), shows.concat(), practice.concat()].concat()
}
