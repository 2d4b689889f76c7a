//! The real program under load, through the tests' stand-in for Discord.

mod common;
#[path = "../tests/bot/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;

use std::{
    fmt,
    time::{Duration, Instant},
};

use common::{cpu_ms, forget_history, memory_mb};
use futures_util::future::join_all;
use support::{ADMIN, ANA, BEN, Bot, Channel, Shown, json, owe_recaps, until};

const ROUNDS: usize = 10;
const MOVES_A_ROUND: usize = 10_000;
const PLAYERS: usize = 20;
/// A press that beats the bot's last answer home makes it send that board again, to be safe.
const THINKING_TIME: Duration = Duration::from_millis(30);
const LIVE_GAMES: usize = 10_000;
const RECAPS: u64 = 10_000;
/// The shortest that a server can set.
const TURN: Duration = Duration::from_secs(10);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    moves_and_live_games().await;
    a_morning_of_recaps().await;
}

async fn moves_and_live_games() {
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

/// The recaps all fall due together, while one server plays and another has its turns skipped.
async fn a_morning_of_recaps() {
    let mut bot = Bot::idle().await;
    bot.start(&[]).await;
    bot.command(Channel::new(), ADMIN, "settings", json!({ "turn_seconds": TURN.as_secs() })).await;
    let at_rest = Waits::measure(&bot, async || true).await;
    let channels: Vec<Channel> = (2..RECAPS + 2).map(Channel::in_server).collect();
    bot.process = None;
    owe_recaps(&bot.database, &channels).await;

    let start = Instant::now();
    bot.start(&[]).await;
    let sent = "guilds WHERE recap_day > 0 AND recap_claimed_at IS NULL";
    let in_the_crowd =
        Waits::measure(&bot, async || bot.database.count(sent).await == RECAPS as i64).await;
    let posts = bot
        .discord
        .world()
        .messages
        .values()
        .filter(|it| it.to_string().contains("Server streak"))
        .count();
    println!(
        "{RECAPS} recaps: {posts} posts in {:.0?}, at most {:.1} MB\n  at rest: {at_rest}\n  meanwhile: {in_the_crowd}",
        start.elapsed(),
        memory_mb(&bot, "VmHWM"),
    );
}

struct Waits {
    /// Sorted.
    answers: Vec<Duration>,
    /// After its deadline.
    latest_skip: Duration,
}

impl Waits {
    async fn measure(bot: &Bot, is_done: impl AsyncFn() -> bool) -> Self {
        let mut waits = Self { answers: Vec::new(), latest_skip: Duration::ZERO };
        loop {
            let (answers, lateness) = tokio::join!(play(bot, 1, 250), time_a_skip(bot));
            waits.answers.extend(answers);
            waits.latest_skip = waits.latest_skip.max(lateness);
            bot.discord.world().files.clear();
            if is_done().await {
                waits.answers.sort();
                return waits;
            }
        }
    }
}

impl fmt::Display for Waits {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let at = |percent: usize| self.answers[(self.answers.len() - 1) * percent / 100];
        let (median, nearly_all, slowest, skip) = (at(50), at(99), at(100), self.latest_skip);
        write!(
            formatter,
            "median answer {median:.1?}, 99% within {nearly_all:.1?}, slowest {slowest:.0?}; a skip up to {skip:.0?} late"
        )
    }
}

/// How long after its deadline a skipped turn is announced.
async fn time_a_skip(bot: &Bot) -> Duration {
    let channel = Channel::new();
    bot.command(channel, ANA, "ghost", json!({ "mode": "turns" })).await;
    let start = Instant::now();
    bot.run(channel, BEN, "join").await;
    tokio::time::sleep(TURN - Duration::from_secs(1)).await;
    let post = format!("POST /api/v10/channels/{}/", channel.id);
    let is_announced = async || {
        bot.discord.world().requests.iter().rev().take(100).any(|it| it.starts_with(&post))
    };
    until("a skip", is_announced).await;
    let lateness = start.elapsed().saturating_sub(TURN);
    bot.run(channel, ADMIN, "quit").await;
    lateness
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
