//! Simulates the players of the load benchmark. Each scenario returns its response times.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;

use crate::support::{ADMIN, ANA, BEN, Bot, Channel, Shown, User, json, until};

/// The shortest turn limit that a server can set.
pub const TURN: Duration = Duration::from_secs(10);
/// A pause between moves that is long enough for the bot's previous response to have completed.
const QUICK_THINKING: Duration = Duration::from_millis(30);
const SLOW_THINKING: Duration = Duration::from_secs(1);
const BY_FREQUENCY: &str = "EIARNTSOLCUDPMHGBYFVKWZXQJ";
const WORDS_A_MATCH: usize = 2;
/// How long a show's players look at a phrase, which lets a toss-up turn some tiles.
const TIME_TO_SOLVE: Duration = Duration::from_secs(8);
pub const PHRASE: &str = "A big head of steam";

pub type Waits = Vec<Duration>;

/// Plays whole games of Ghost Word, one after the other, until at least `moves` responses are
/// timed.
pub async fn play_games(bot: &Bot, server: u64, moves: usize) -> Waits {
    let mut waits = Vec::new();
    while waits.len() < moves {
        let board = timed(&mut waits, bot.run(Channel::in_server(server), ANA, "ghost")).await;
        finish_word(bot, board, ANA, QUICK_THINKING, &mut waits).await;
    }
    waits
}

/// Starts a game and leaves it in play.
pub async fn start_game(bot: &Bot, channel: Channel) -> Waits {
    let mut waits = Vec::new();
    timed(&mut waits, bot.run(channel, ANA, "ghost")).await;
    waits
}

pub async fn play_match(bot: &Bot, server: u64) -> Waits {
    let channel = Channel::in_server(server);
    let mut waits = Vec::new();
    let options = json!({ "rounds": WORDS_A_MATCH });
    timed(&mut waits, bot.command(channel, ANA, "ghost", options)).await;
    for word in 1..=WORDS_A_MATCH {
        let board = bot.posted(channel, &format!("Word {word} of")).await;
        finish_word(bot, board, ANA, SLOW_THINKING, &mut waits).await;
    }
    bot.posted(channel, "🏆").await;
    waits
}

pub async fn spin_wheel(bot: &Bot, server: u64) -> Waits {
    let channel = Channel::in_server(server);
    let mut waits = Vec::new();
    let mut board = timed(&mut waits, bot.run(channel, ANA, "wheel")).await;
    for label in ["T", "N", "R", "S", "L"].into_iter().flat_map(|letter| ["Spin", letter]) {
        if board.control(label).is_some() {
            sleep(SLOW_THINKING).await;
            board = timed(&mut waits, bot.press(&board, ANA, label)).await;
        }
    }
    bot.run(channel, ANA, "quit").await;
    waits
}

/// Plays a race in which all racers press Play within one second, and then a letter each second.
pub async fn race(bot: &Bot, server: u64, racers: u32) -> Waits {
    let channel = Channel::in_server(server);
    let race = bot.command(channel, ANA, "ghost", json!({ "mode": "race" })).await;
    let racer = async |number: u32| {
        let user = User { id: 2000 + u64::from(number), ..ANA };
        let mut waits = Vec::new();
        sleep(SLOW_THINKING * number / racers).await;
        let board = timed(&mut waits, bot.press(&race, user, "Play")).await;
        finish_word(bot, board, user, SLOW_THINKING, &mut waits).await;
        waits
    };
    let waits = join_all((0..racers).map(racer)).await.concat();
    // Without Finish, the race would wait a minute for latecomers.
    bot.press(&race, ANA, "Finish").await;
    bot.posted(channel, "🏆").await;
    waits
}

/// Gathers two players in a lobby, and plays a show of one round with its toss-up and bonus round.
/// The server's list of phrases must hold only [`PHRASE`].
pub async fn play_show(bot: &Bot, server: u64) -> Waits {
    let channel = Channel::in_server(server);
    let mut waits = Vec::new();
    let mut lobby = timed_without_picture(&mut waits, bot.run(channel, ANA, "play")).await;
    for (user, label) in
        [(ANA, "Wheel of Fortune"), (ANA, "1 round"), (BEN, "Join"), (ANA, "Start")]
    {
        sleep(SLOW_THINKING).await;
        lobby = timed_without_picture(&mut waits, bot.press(&lobby, user, label)).await;
    }
    for segment in ["Toss-up", "Round 1 of 1"] {
        bot.posted(channel, segment).await;
        sleep(TIME_TO_SOLVE).await;
        timed(&mut waits, bot.solve(channel, ANA, PHRASE)).await;
    }
    let mut bonus = bot.posted(channel, "Bonus round").await;
    for letter in ["B", "G", "H", "A"] {
        sleep(SLOW_THINKING).await;
        bonus = timed(&mut waits, bot.press(&bonus, ANA, letter)).await;
    }
    timed(&mut waits, bot.solve(channel, ANA, PHRASE)).await;
    bot.posted(channel, "🏆").await;
    waits
}

/// Practises one word in private, and leaves the run open.
pub async fn practise(bot: &Bot, server: u64, user: User) -> Waits {
    let channel = Channel::in_server(server);
    let mut waits = Vec::new();
    let mut board = timed(&mut waits, bot.run(channel, user, "practice")).await;
    if board.control("Next").is_some() {
        sleep(SLOW_THINKING).await;
        board = timed(&mut waits, bot.press(&board, user, "Next")).await;
    }
    finish_word(bot, board, user, SLOW_THINKING, &mut waits).await;
    waits
}

/// Lets a turn run out, and returns how long after its deadline the skip was announced. The
/// server's turn limit must be [`TURN`].
pub async fn time_a_skip(bot: &Bot, server: u64) -> Duration {
    let channel = Channel::in_server(server);
    bot.command(channel, ANA, "ghost", json!({ "mode": "turns" })).await;
    let start = Instant::now();
    bot.run(channel, BEN, "join").await;
    sleep(TURN - Duration::from_secs(1)).await;
    let post = format!("POST /api/v10/channels/{}/", channel.id);
    let is_announced = async || {
        bot.discord.world().requests.iter().rev().take(500).any(|it| it.starts_with(&post))
    };
    until("a skip", is_announced).await;
    let lateness = start.elapsed().saturating_sub(TURN);
    bot.run(channel, ADMIN, "quit").await;
    lateness
}

async fn finish_word(
    bot: &Bot,
    mut board: Shown,
    user: User,
    thinking: Duration,
    waits: &mut Waits,
) {
    for letter in BY_FREQUENCY.chars().map(String::from) {
        if board.control(&letter).is_some() {
            sleep(thinking).await;
            board = timed(waits, bot.press(&board, user, &letter)).await;
        }
    }
}

async fn timed(waits: &mut Waits, answer: impl Future<Output = Shown>) -> Shown {
    let board = timed_without_picture(waits, answer).await;
    assert!(board.has_picture(), "{}", board.text());
    board
}

async fn timed_without_picture(waits: &mut Waits, answer: impl Future<Output = Shown>) -> Shown {
    let start = Instant::now();
    let shown = answer.await;
    waits.push(start.elapsed());
    shown
}

/// Returns a summary of the response times, and the slowest one. `waits` must not be empty.
pub fn describe(mut waits: Waits) -> (String, Duration) {
    waits.sort();
    let at = |percent: usize| waits[(waits.len() - 1) * percent / 100];
    let text = format!(
        "{} answers: median {:.1?}, 99% within {:.1?}, slowest {:.0?}",
        waits.len(),
        at(50),
        at(99),
        at(100)
    );
    (text, at(100))
}
