//! Benchmarks the real program under load, against the tests' mock Discord server. An argument,
//! `moves`, `evening` or `distance`, runs only that part.

#[path = "../common/mod.rs"]
mod common;
mod distance;
mod evening;
mod players;
#[path = "../../tests/bot/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;

use std::time::Instant;

use common::{cpu_ms, forget_history, memory_mb};
use futures_util::future::join_all;
use support::Bot;

const ROUNDS: usize = 10;
const MOVES_A_ROUND: usize = 10_000;
const PLAYERS: usize = 20;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let parts: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let is_asked_for = |part: &str| parts.is_empty() || parts.iter().any(|it| it == part);
    if is_asked_for("moves") {
        plain_moves().await;
    }
    if is_asked_for("evening") {
        evening::run().await;
    }
    if is_asked_for("distance") {
        distance::run().await;
    }
}

async fn plain_moves() {
    let mut bot = Bot::idle().await;
    let start = Instant::now();
    bot.start(&[]).await;
    println!("start to connected: {:.0?}, in {:.1} MB", start.elapsed(), memory_mb(&bot, "VmRSS"));

    for _ in 0..ROUNDS {
        let cpu = cpu_ms(&bot);
        let bytes = bot.discord.world().bytes_received;
        let play = |server| players::play_games(&bot, server, MOVES_A_ROUND / PLAYERS);
        let waits = join_all((0..PLAYERS as u64).map(play)).await.concat();
        let moves = waits.len() as f64;
        println!(
            "{:.2} ms CPU and {:.1} KB a move, {:.1} MB. {}",
            (cpu_ms(&bot) - cpu) / moves,
            (bot.discord.world().bytes_received - bytes) as f64 / 1000.0 / moves,
            memory_mb(&bot, "VmRSS"),
            players::describe(waits).0,
        );
        forget_history(&bot);
    }
}
