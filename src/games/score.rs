//! Points, which every game gives alike, and what a match remembers of a round.

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use crate::{
    ids::PlayerId,
    words::{Entry, Letters},
};

/// A shorter list gives neither points nor the daily word, as its secrets are soon known by heart.
pub const FEWEST_ENTRIES_FOR_POINTS: usize = 20;

/// What one player did on one secret. A match stores many, so noughts are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub player: PlayerId,
    /// Whether they finished it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub won: bool,
    /// How many different letters they found, by guessing them or with a right answer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub letters: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub misses: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: i64,
}

/// Scores one secret, move by move. Each different letter earns its finder 1 point, unless a hint
/// has named it. The game says what a hint costs and what finishing earns.
pub(super) struct Scorer<'a> {
    /// The secret, as the moves so far have left it.
    puzzle: Puzzle<'a>,
    hinted: Letters,
    scores: Vec<Score>,
}

/// How one secret went, or has gone so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    pub answer: String,
    /// As in [`Entry`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub spelling: String,
    pub scores: Vec<Score>,
    /// Played to the end and not solved, which a round that is cut short is not.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_lost: bool,
    /// The money that its solver banks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prize: i64,
}

/// What decides a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    Points,
    Money,
}

impl Score {
    pub fn new(player: PlayerId) -> Self {
        Self { player, won: false, letters: 0, misses: 0, hints: 0, points: 0 }
    }
}

impl<'a> Scorer<'a> {
    /// `puzzle` has no letter guessed yet.
    pub fn new(puzzle: Puzzle<'a>) -> Self {
        Self { puzzle, hinted: Letters::default(), scores: Vec::new() }
    }

    /// Notes a move that is neither right nor wrong, such as a spin.
    pub fn take_part(&mut self, player: PlayerId) {
        self.score_of(player);
    }

    pub fn miss(&mut self, player: PlayerId) {
        self.score_of(player).misses += 1;
    }

    /// `cost` is in points.
    pub fn hint(&mut self, player: PlayerId, letter: char, cost: i64) {
        if let Some(key) = self.puzzle.alphabet.key(letter) {
            self.hinted = self.hinted.with(key);
        }
        let score = self.score_of(player);
        score.hints += 1;
        score.points -= cost;
    }

    pub fn hit(&mut self, player: PlayerId, letter: char) {
        self.find(player, self.puzzle.alphabet.key(letter).into_iter().collect());
    }

    /// Gives the player who finished the secret every letter that was still hidden, and `bonus`.
    pub fn finish(&mut self, player: PlayerId, bonus: i64) {
        self.find(player, self.puzzle.hidden());
        let score = self.score_of(player);
        score.won = true;
        score.points += bonus;
    }

    /// The scores of everyone who has moved, in the order of their first moves.
    pub fn into_scores(self) -> Vec<Score> {
        self.scores
    }

    fn find(&mut self, player: PlayerId, letters: Letters) {
        self.puzzle.guessed = letters.keys().fold(self.puzzle.guessed, Letters::with);
        let unaided = letters.without(self.hinted);
        let score = self.score_of(player);
        score.letters += letters.keys().count() as i64;
        score.points += unaided.keys().count() as i64;
    }

    fn score_of(&mut self, player: PlayerId) -> &mut Score {
        match self.scores.iter().position(|score| score.player == player) {
            Some(place) => &mut self.scores[place],
            None => self.scores.push_mut(Score::new(player)),
        }
    }
}

impl RoundResult {
    pub fn answer_in_full(&self) -> String {
        Entry { text: self.answer.clone(), spelling: self.spelling.clone(), ..Entry::default() }
            .in_full()
    }

    pub fn solver(&self) -> Option<PlayerId> {
        self.scores.iter().find(|score| score.won).map(|score| score.player)
    }

    pub fn misses(&self) -> i64 {
        self.scores.iter().map(|score| score.misses).sum()
    }

    pub fn hints(&self) -> i64 {
        self.scores.iter().map(|score| score.hints).sum()
    }

    pub fn points(&self) -> i64 {
        self.scores.iter().map(|score| score.points).sum()
    }

    /// Leaves the player's score in the result, as no one's.
    pub fn forget(&mut self, player: PlayerId, no_one: PlayerId) {
        for score in &mut self.scores {
            score.player.replace_if(player, no_one);
        }
    }

    /// What it brings each player who had a part in it.
    pub fn gains(&self, stakes: Stakes) -> impl Iterator<Item = (PlayerId, i64)> {
        self.scores.iter().map(move |score| match stakes {
            Stakes::Points => (score.player, score.points),
            Stakes::Money => (score.player, if score.won { self.prize } else { 0 }),
        })
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
