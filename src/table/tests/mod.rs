//! Provides the helpers that the tests of tables share.

mod lobby_games;
mod matches;
mod party;
mod player_results;
mod races;
mod seats;
mod show;
mod simulation;
mod teams;

use std::time::Duration;

use serde_json::Value;

use super::*;
use crate::{
    games::{LobbyGame, LobbyStart},
    page::Page,
    testing::{
        json, letter, list_of, player, rng, secrets, setup, solve, start_options, table_of,
        typed_move, written,
    },
    words::{Blocklist, ListKind, WordList},
};

const QUIT: Action = Action::Quit { as_moderator: false };
const MODERATORS_QUIT: Action = Action::Quit { as_moderator: true };
/// Enough wrong letters to lose a game. No secret in these tests contains any of them.
const MISSES: &str = "mnpqvx";

/// A table started by player 1, with its word list and a fake clock.
struct TestTable {
    table: Table,
    list: WordList,
    blocked: Blocklist,
    now: Time,
}

impl TestTable {
    /// Starts a game whose secrets are dealt in the order of `words`.
    fn playing(options: &StartOptions, words: &[&str]) -> Self {
        let list = list_of(ListKind::Words, words);
        Self {
            table: table_of(options, &list, Time(0)),
            list,
            blocked: Blocklist::default(),
            now: Time(0),
        }
    }

    fn new(start: StartOptions) -> Self {
        Self::playing(&start, &["jazzy"])
    }

    /// Starts a game as player 1's lobby does, for players 1 to `count`. `game` is the argument of
    /// its menu entry, and a party's `words` are given with the numbers of their setters.
    fn from_lobby(
        game: &str,
        mode: Mode,
        count: u64,
        list: WordList,
        words: &[(u64, &str)],
    ) -> Self {
        let words = words.iter().map(|&(setter, word)| (PlayerId(setter), written(word, "A clue")));
        let start = LobbyStart {
            mode,
            list: ListRequest::Default,
            rounds: 3,
            player_count: count as usize,
            words: words.collect(),
        };
        let options = game.parse::<LobbyGame>().unwrap().start_options(start);
        let prepared = PreparedStart {
            secrets: secrets(&options, &list),
            setup: TableSetup { is_from_lobby: true, ..setup(mode) },
            options,
            marathon_record: 0,
        };
        let seating = Seating::new(&player(1), (1..=count).map(player).collect());
        let table = prepared.into_table(&list, Some(&seating), Time(0)).unwrap();
        Self { table, list, blocked: Blocklist::default(), now: Time(0) }
    }

    /// Returns the number of the player whose turn it is.
    fn mover(&self) -> Option<u64> {
        Some(self.table.to_move()?.player()?.0)
    }

    /// Returns the id of the message with which an action is refused, without `refuse-`.
    fn refusal(&mut self, number: u64, action: Action) -> &'static str {
        self.act(number, action).unwrap_err().label()
    }

    fn with_turn_seconds(mut self, seconds: u32) -> Self {
        self.table.setup.turn_limit = seconds.into();
        self
    }

    fn with_players(mut self, count: u64) -> Self {
        for number in 2..=count {
            self.act(number, Action::Join).unwrap();
        }
        self
    }

    /// Applies an action as player `number`, and asserts that the table changes unless it is
    /// refused.
    fn act(&mut self, number: u64, action: Action) -> Result<(), Refusal> {
        let before = self.table.clone();
        let pool = Pool::without_blocked(&self.list, &self.blocked);
        let outcome =
            self.table.apply_action(&player(number), &action, pool, self.now, &mut rng(1));
        assert_eq!(
            outcome.is_err(),
            self.table == before,
            "a refusal, and only a refusal, changes nothing"
        );
        outcome
    }

    fn guess(&mut self, number: u64, typed: char) -> Result<(), Refusal> {
        self.act(number, Action::Play(letter(typed)))
    }

    /// Solves the secret as player `number`, and moves to the next round if there is one.
    fn win(&mut self, number: u64) {
        let answer = self.table.result().answer;
        self.wait_for_cooldown(number);
        self.act(number, Action::Play(solve(&answer))).unwrap();
        self.advance_round();
    }

    /// Misses as player `number` until the word is lost, and moves to the next round if there is
    /// one.
    fn lose(&mut self, number: u64) {
        for miss in MISSES.chars() {
            self.wait_for_cooldown(number);
            self.guess(number, miss).unwrap();
        }
        self.advance_round();
    }

    /// Advances the clock to the end of the player's cooldown, if one is running.
    fn wait_for_cooldown(&mut self, number: u64) {
        self.now = self.table.cooldowns.end_for(PlayerId(number), self.now).unwrap_or(self.now);
    }

    fn advance_round(&mut self) {
        let pool = Pool::without_blocked(&self.list, &self.blocked);
        if let Some(next) = self.table.next_round(pool, self.now, &mut rng(1)) {
            self.table = next;
        }
    }

    /// Advances the clock, and returns whether a deadline has passed as a result.
    fn wait(&mut self, seconds: u64) -> bool {
        self.now = self.now + Duration::from_secs(seconds);
        self.table.time_out_if_overdue(self.now, &mut rng(1))
    }

    /// Returns the numbers of the seated players, in the order of play.
    fn order(&self) -> Vec<u64> {
        self.table.seated().map(|player| player.0).collect()
    }

    fn text(&self) -> String {
        self.table.board(&self.list).text
    }

    fn podium(&self) -> Page {
        self.table.podium().unwrap()
    }
}

fn ghost(mode: &str) -> StartOptions {
    ghost_with(json!({ "mode": mode }))
}

fn ghost_with(options: Value) -> StartOptions {
    start_options("ghost", options)
}

fn wheel(mode: &str, rounds: i64) -> StartOptions {
    start_options("wheel", json!({ "mode": mode, "rounds": rounds }))
}

#[track_caller]
fn assert_contains_all(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} not in {text:?}");
    }
}
