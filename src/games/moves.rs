//! How a game records an accepted move, and how that move affects the turn.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use crate::ids::PlayerId;

/// The effect of an accepted move on whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnEffect {
    /// The turn stays, and its clock is not restarted. This follows a hint, a wrong answer in a
    /// toss-up, and any answer in the bonus round.
    KeepClock,
    KeepTurn,
    PassTurn,
    /// The move was a wrong guess, which passes the turn.
    Miss,
    /// The round is over. The first turn of the next round goes to the seat after the one that
    /// began this round.
    NextSeatBegins,
    /// The round is over, and the side that won it has the first turn of the next.
    WinnerBegins,
}

/// Who may move in a game that is played by seated sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movers {
    /// The sides take turns.
    InTurn,
    /// Every seated player may move at any time.
    AnySeated,
    /// Only the side that leads the match plays.
    Leader,
}

/// An accepted move as a game stores it: who moved, and what they did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RecordedMove<Step>(pub PlayerId, pub Step);

impl<Step> RecordedMove<Step> {
    /// Appends this move to `moves`, a game's history. A move for which `changes_nothing` is true,
    /// such as a hint, replaces the player's earlier move of that kind unless the game has advanced
    /// in between.
    pub fn append_to(self, moves: &mut Vec<Self>, changes_nothing: impl Fn(&Step) -> bool) {
        let idle = moves.iter().rev().take_while(|Self(_, step)| changes_nothing(step)).count();
        let is_repeated = |Self(player, step): &Self| {
            *player == self.0 && discriminant(step) == discriminant(&self.1)
        };
        if changes_nothing(&self.1)
            && let Some(back) = moves.iter().rev().take(idle).position(is_repeated)
        {
            moves.remove(moves.len() - 1 - back);
        }
        moves.push(self);
    }
}
