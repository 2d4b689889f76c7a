//! Tests that the bot recovers from a SIGKILL at a random moment.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::support::*;

/// The secret of every round of a `LongGame`. Its letters are guessed in this order.
const WORD: &str = "ABC";
const ROUNDS: usize = 10;
const POST: &str = "POST /api/v10/channels";

#[tokio::test]
async fn sigkill_at_random_moments_loses_no_answered_move() {
    let (mut bot, _) = Bot::with_words("abcdefghijklmnopqrstuvwxyz").await;
    let mut rng = StdRng::seed_from_u64(3);
    for _ in 0..5 {
        let channels = [(); 5].map(|()| Channel::new());
        join_all(channels.map(|channel| bot.run(channel, ANA, "ghost"))).await;
        let answered = RefCell::new(Vec::new());
        let play = join_all(channels.map(async |channel| {
            for (id, letter) in (1..).zip('A'..='Y') {
                bot.guess(channel, User { id, ..ANA }, letter).await.says("guessed");
                answered.borrow_mut().push((channel, letter));
            }
        }));
        let moves = rng.random_range(1..60);
        tokio::select! {
            _ = play => {}
            () = until("some moves", async || answered.borrow().len() >= moves) => {}
        }
        tokio::time::sleep(Duration::from_micros(rng.random_range(0..3000))).await;
        bot.start(&[]).await;
        for channel in channels {
            let revealed = bot.run(channel, ANA, "board").await.revealed();
            assert!(
                answered
                    .borrow()
                    .iter()
                    .all(|(place, letter)| place.id != channel.id || revealed.contains(*letter))
            );
        }
    }
}

/// A match or race of many rounds, in which Ana and Ben guess each letter in order.
struct LongGame {
    channel: Channel,
    /// A race's public message.
    race: Option<Shown>,
    /// The number of correct guesses that the bot has answered, over all rounds.
    letters: Cell<usize>,
}

impl LongGame {
    async fn start(bot: &Bot, command: &str, mode: &str) -> Self {
        // A race keeps its word from every other game in its server.
        let channel = if mode == "race" { Channel::in_server(2) } else { Channel::new() };
        if mode == "race" {
            bot.upload(channel, WORD.as_bytes(), json!({})).await;
        }
        let mut options = json!({ "mode": mode });
        if command == "ghost" {
            options["rounds"] = ROUNDS.into();
        }
        let first = bot.command(channel, ANA, command, options).await;
        if matches!(mode, "turns" | "teams") {
            bot.run(channel, BEN, "join").await.says("joined");
        }
        Self { channel, race: (mode == "race").then_some(first), letters: Cell::new(0) }
    }

    /// Fetches the current board. In a race, it first moves Ana on if she has finished her word.
    async fn board(&self, bot: &Bot) -> Shown {
        let Some(race) = &self.race else { return bot.run(self.channel, ANA, "board").await };
        let board = bot.press(race, ANA, "Play").await;
        if board.control("Next").is_some() { bot.press(&board, ANA, "Next").await } else { board }
    }

    /// Guesses letters, and stops short of the end so that there is always a board.
    async fn play(&self, bot: &Bot) {
        while self.letters.get() < ROUNDS * WORD.len() - 1 {
            let letter = &WORD[self.letters.get() % WORD.len()..][..1];
            let board = self.board(bot).await;
            let mut answer = bot.press(&board, ANA, letter).await;
            if self.race.is_none() && answer.is_private() {
                answer = bot.press(&board, BEN, letter).await;
            }
            assert!(answer.revealed().contains(letter), "{}", answer.text());
            self.letters.set(self.letters.get() + 1);
        }
    }

    async fn letters_shown(&self, bot: &Bot) -> usize {
        let board = self.board(bot).await;
        let is_at = |word: &usize| {
            board.text().split(&format!("Word {word}")).skip(1).any(|rest| !rest.starts_with('0'))
        };
        let word = (1..=ROUNDS).find(is_at).expect("a word's number");
        (word - 1) * WORD.len() + board.revealed().matches(char::is_alphabetic).count()
    }
}

#[tokio::test]
async fn sigkill_loses_no_move_or_result_of_a_match_teams_a_marathon_or_a_race() {
    let (mut bot, _) = Bot::with_words(WORD).await;
    let modes = [
        ("ghost", "open"),
        ("ghost", "turns"),
        ("ghost", "teams"),
        ("ghost", "race"),
        ("marathon", "open"),
    ];
    let games = join_all(modes.map(|(command, mode)| LongGame::start(&bot, command, mode))).await;
    let answered = || games.iter().map(|game| game.letters.get()).sum::<usize>();
    let mut rng = StdRng::seed_from_u64(5);
    for _ in 0..6 {
        let enough = answered() + rng.random_range(1..15);
        tokio::select! {
            _ = join_all(games.iter().map(|game| game.play(&bot))) => {}
            () = until("some moves", async || answered() >= enough) => {}
        }
        tokio::time::sleep(Duration::from_micros(rng.random_range(0..3000))).await;
        bot.start(&[]).await;
        for (game, mode) in games.iter().zip(modes) {
            // The move in flight may have been saved and not answered.
            let (answered, shown) = (game.letters.get(), game.letters_shown(&bot).await);
            assert!(shown == answered || shown == answered + 1, "{mode:?}: {shown} of {answered}");
            game.letters.set(shown);
        }
        let words: usize = games.iter().map(|game| game.letters.get() / WORD.len()).sum();
        let recorded = "(SELECT DISTINCT game_id FROM results) AS recorded";
        assert_eq!(bot.database.count(recorded).await, words as i64);
    }
}

#[tokio::test]
async fn sigkill_among_recaps_leaves_each_posted_once() {
    let (mut bot, channels) = Bot::with_recaps_due(40).await;
    let mut rng = StdRng::seed_from_u64(7);
    // The faults leave one recap claimed but never posted, and one posted but not recorded as such.
    for fault in [Fault::Hold, Fault::LoseAnswer] {
        for _ in 0..2 {
            let enough = bot.discord.count_requests(POST) + rng.random_range(1..5);
            bot.discord.fail(POST, fault);
            bot.start(&[]).await;
            until("some recaps", async || bot.discord.count_requests(POST) >= enough).await;
            bot.process = None;
        }
    }
    assert!(bot.database.count("guilds WHERE recap_due_at > 0 AND recap_day = 0").await >= 2);
    // Skip the wait until the dead processes' claims run out.
    bot.database.run("UPDATE guilds SET recap_due_at = recap_due_at - 15000").await;
    bot.start(&[]).await;
    bot.until_recaps_are_settled(40).await;
    assert!(channels.iter().all(|&channel| bot.messages(channel).len() == 1));
}
