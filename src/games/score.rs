//! Points, which every game gives alike, and what a match remembers of a round.

use serde::{Deserialize, Serialize};

use crate::{ids::PlayerId, words::Entry};

const POINTS_FOR_A_LETTER: i64 = 1;
const POINTS_FOR_FINISHING: i64 = 3;
const POINTS_FOR_A_HINT: i64 = -1;
/// A secret that took more, from all its players together, gives nothing for finishing.
pub const MOST_HINTS_FOR_FINISHING: i64 = 2;
/// A shorter list gives no points, as its secrets are soon known by heart.
pub const FEWEST_ENTRIES_FOR_POINTS: usize = 20;

/// What one player did on one secret. A match stores many, so noughts are left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub player: PlayerId,
    /// Whether they finished it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub won: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub letters: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub misses: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: i64,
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
        Self { player, won: false, letters: 0, misses: 0, hints: 0 }
    }

    /// A player's score among others, added if it is not there yet.
    pub(super) fn find_or_add(scores: &mut Vec<Self>, player: PlayerId) -> &mut Self {
        match scores.iter().position(|score| score.player == player) {
            Some(place) => &mut scores[place],
            None => scores.push_mut(Self::new(player)),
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

    pub fn took_too_many_hints(&self) -> bool {
        self.hints() > MOST_HINTS_FOR_FINISHING
    }

    /// `score` is one of its own.
    pub fn points(&self, score: &Score) -> i64 {
        score.letters * POINTS_FOR_A_LETTER
            + i64::from(score.won && !self.took_too_many_hints()) * POINTS_FOR_FINISHING
            + score.hints * POINTS_FOR_A_HINT
    }

    /// What it brings each player who had a part in it.
    pub fn gains(&self, stakes: Stakes) -> impl Iterator<Item = (PlayerId, i64)> {
        self.scores.iter().map(move |score| match stakes {
            Stakes::Points => (score.player, self.points(score)),
            Stakes::Money => (score.player, if score.won { self.prize } else { 0 }),
        })
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
