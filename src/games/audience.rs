//! What a game needs to know of its table in order to show itself.

use super::{Length, Occasion, RoundResult, Side, Sides};
use crate::{
    ids::PlayerId,
    player::Names,
    voice::{Locale, say},
};

pub struct Audience<'a> {
    pub locale: Locale,
    pub occasion: Occasion,
    pub names: &'a Names,
    pub starter: PlayerId,
    pub sides: &'a Sides,
    pub seats: Vec<Side>,
    pub to_move: Option<Side>,
    /// None unless the game is a round of a match.
    pub progress: Option<Progress<'a>>,
    /// Whether something has happened at the table since the game's last move.
    pub has_news: bool,
}

impl Audience<'_> {
    /// For alt text, where there are others to tell the side to move from.
    pub(super) fn spoken_turn(&self) -> Option<String> {
        let side = self.to_move.filter(|_| self.seats.len() > 1)?;
        Some(say!(self.locale, "alt-turn", name = side.plain(self.names, self.locale)))
    }
}

/// How far a match has come.
#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub length: Length,
    pub earlier: &'a [RoundResult],
}

impl Progress<'_> {
    /// From 1.
    pub fn round(self) -> usize {
        self.earlier.len() + 1
    }

    pub fn has_had(self, answer: &str) -> bool {
        self.earlier.iter().any(|round| round.answer == answer)
    }
}
