//! The information about a table that a game needs in order to render its board.

use super::{MatchLength, Occasion, RoundResult, Side, Sides, show::Segment};
use crate::{
    i18n::{Locale, say},
    ids::PlayerId,
    player::Names,
};

/// The context in which a board is rendered: the language, the players and the state of the match.
pub struct BoardContext<'a> {
    pub locale: Locale,
    pub occasion: Occasion,
    pub names: &'a Names,
    pub starter: PlayerId,
    pub sides: &'a Sides,
    pub seats: Vec<Side>,
    pub to_move: Option<Side>,
    /// The progress of the match, or `None` if the game is not a round of a match.
    pub progress: Option<MatchProgress<'a>>,
    /// Whether something, such as a skipped turn, has happened at the table since the last move.
    pub has_event_since_last_move: bool,
}

impl BoardContext<'_> {
    /// Returns the alt text sentence that says whose turn it is. Returns `None` if no side is to
    /// move or there is only one side.
    pub(super) fn turn_alt_text(&self) -> Option<String> {
        let side = self.to_move.filter(|_| self.seats.len() > 1)?;
        Some(say!(self.locale, "alt-turn", name = side.plain_name(self.names, self.locale)))
    }
}

/// The progress of a match: its length, and the results of its finished rounds.
#[derive(Clone, Copy)]
pub struct MatchProgress<'a> {
    pub length: MatchLength,
    pub earlier: &'a [RoundResult],
}

impl MatchProgress<'_> {
    /// Returns the number of the current round, counting from 1.
    pub fn round(self) -> usize {
        self.earlier.len() + 1
    }

    /// Returns which segment of a show is being played. Outside a show it is always an ordinary
    /// round.
    pub(super) fn segment(self) -> Segment {
        self.length.segment_after(self.earlier.len())
    }

    /// Returns whether `answer` was the secret of an earlier round.
    pub fn has_used_answer(self, answer: &str) -> bool {
        self.earlier.iter().any(|round| round.answer == answer)
    }
}
