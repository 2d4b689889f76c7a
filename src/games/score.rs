//! Points, which every game gives alike.

use crate::ids::PlayerId;

pub const POINTS_FOR_A_LETTER: i64 = 1;
pub const POINTS_FOR_FINISHING: i64 = 3;
pub const POINTS_FOR_A_HINT: i64 = -1;
/// A shorter list gives no points, as its secrets are soon known by heart.
pub const FEWEST_ENTRIES_FOR_POINTS: usize = 20;

/// How one player did in a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub player: PlayerId,
    pub won: bool,
    pub points: i64,
    pub misses: i64,
}

impl Score {
    pub(super) fn new(player: PlayerId) -> Self {
        Self { player, won: false, points: 0, misses: 0 }
    }

    /// A player's score among others, added if it is not there yet.
    pub(super) fn find_or_add(scores: &mut Vec<Self>, player: PlayerId) -> &mut Self {
        match scores.iter().position(|score| score.player == player) {
            Some(place) => &mut scores[place],
            None => scores.push_mut(Self::new(player)),
        }
    }
}
