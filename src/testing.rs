//! What the unit tests share.

#[path = "../tests/bot/support/database.rs"]
mod database;

pub use database::Database;
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::StdRng};

use crate::{
    games::{Audience, Board, Game, Move, Names, Player, PlayerId},
    voice::Locale,
    words::{Alphabet, Entries, Kind, WordList},
};

pub fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn list_of(kind: Kind, texts: &[&str]) -> WordList {
    list_in(Alphabet::ENGLISH, kind, texts)
}

pub fn list_in(alphabet: Alphabet, kind: Kind, texts: &[&str]) -> WordList {
    let mut entries = Entries::default();
    for text in texts {
        entries.push(&kind.admit(alphabet, text).unwrap(), "", "");
    }
    WordList::new(alphabet, kind, entries)
}

/// The words AAX, ABX, ACX and so on.
pub fn numbered_words(count: usize) -> Vec<String> {
    let letter = |place: usize| char::from(b'A' + (place % 26) as u8);
    (0..count).map(|nth| format!("{}{}X", letter(nth / 26), letter(nth))).collect()
}

pub fn numbered_list(count: usize) -> WordList {
    list_of(Kind::Words, &numbered_words(count).iter().map(String::as_str).collect::<Vec<_>>())
}

/// Player 1 is called P1, and so on.
pub fn player(number: u64) -> Player {
    Player::new(number, &format!("P{number}"))
}

pub fn letter(typed: impl ToString) -> Move {
    Move::Letter(typed.to_string())
}

pub fn solve(typed: &str) -> Move {
    Move::Solve(typed.into())
}

/// A game's English board, with the given players seated and the first of them to move.
pub fn board_of(game: &Game, list: &WordList, seats: &[PlayerId]) -> Board {
    let mut names = Names::default();
    (1..=3).for_each(|number| names.note(&player(number)));
    let to_move = seats.first().copied();
    game.board(
        list,
        &Audience { locale: Locale::En, names: &names, seats, to_move, has_news: false },
    )
}
