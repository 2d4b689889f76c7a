//! The real program under load, through the tests' stand-in for Discord.

mod common;
#[path = "../tests/bot/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;

use std::time::{Duration, Instant};

use common::{cpu_ms, forget_history, memory_mb};
use futures_util::future::join_all;
use support::{ANA, Bot, Channel, Shown};

const ROUNDS: usize = 10;
const MOVES_A_ROUND: usize = 10_000;
const PLAYERS: usize = 20;
/// A press that beats the bot's last answer home makes it send that board again, to be safe.
const THINKING_TIME: Duration = Duration::from_millis(30);
const LIVE_GAMES: usize = 10_000;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let mut bot = Bot::idle().await;
    let start = Instant::now();
    bot.start(&[]).await;
    println!("start to connected: {:.0?}, in {:.1} MB", start.elapsed(), memory_mb(&bot, "VmRSS"));

    for round in 1..=ROUNDS {
        let cpu = cpu_ms(&bot);
        let bytes = bot.discord.world().bytes_received;
        let mut waits =
            join_all((0..PLAYERS as u64).map(|server| play(&bot, server, MOVES_A_ROUND / PLAYERS)))
                .await
                .concat();
        waits.sort();
        let moves = waits.len() as f64;
        println!(
            "{:>7} moves: {:.2} ms CPU and {:.1} KB a move, median answer {:.1?}, {:.1} MB",
            round * MOVES_A_ROUND,
            (cpu_ms(&bot) - cpu) / moves,
            (bot.discord.world().bytes_received - bytes) as f64 / 1000.0 / moves,
            waits[waits.len() / 2],
            memory_mb(&bot, "VmRSS"),
        );
        forget_history(&bot);
    }

    let before = memory_mb(&bot, "VmRSS");
    let mut slowest = Duration::ZERO;
    for _ in 0..LIVE_GAMES / 100 {
        let starts = join_all(
            (0..100).map(|server| timed(bot.run(Channel::in_server(server), ANA, "ghost"))),
        );
        slowest = starts.await.into_iter().map(|(_, wait)| wait).fold(slowest, Duration::max);
        forget_history(&bot);
    }
    let each = (memory_mb(&bot, "VmRSS") - before) * 1024.0 / LIVE_GAMES as f64;
    println!("{LIVE_GAMES} live games: {each:.1} KB each, slowest answer {slowest:.0?}");
}

/// Plays whole games of Ghost Word with buttons, and returns how long each answer took.
async fn play(bot: &Bot, server: u64, moves: usize) -> Vec<Duration> {
    let mut waits = Vec::new();
    while waits.len() < moves {
        let (mut board, wait) = timed(bot.run(Channel::in_server(server), ANA, "ghost")).await;
        waits.push(wait);
        for letter in "EIARNTSOLCUDPMHGBYFVKWZXQJ".chars().map(String::from) {
            if board.control(&letter).is_some() {
                tokio::time::sleep(THINKING_TIME).await;
                let (next, wait) = timed(bot.press(&board, ANA, &letter)).await;
                waits.push(wait);
                board = next;
            }
        }
    }
    waits
}

async fn timed(answer: impl Future<Output = Shown>) -> (Shown, Duration) {
    let start = Instant::now();
    let board = answer.await;
    assert!(board.has_picture(), "{}", board.text());
    (board, start.elapsed())
}
