//! Accepted moves: how a game records them, and what they mean for the turn.

use std::mem::discriminant;

use serde::{Deserialize, Serialize};

use crate::ids::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Only advice: the clock runs on.
    Advice,
    KeepTurn,
    PassTurn,
    /// Passes the turn too.
    Miss,
    /// The round is over, and the seat after its opener opens the next.
    NextOpener,
}

/// One accepted move, as a game stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Played<Step>(pub PlayerId, pub Step);

impl<Step> Played<Step> {
    /// Adds the move to a game's record. Each kind that changes nothing, such as a hint, counts
    /// once for each player until the game moves on.
    pub fn record_in(self, moves: &mut Vec<Self>, changes_nothing: impl Fn(&Step) -> bool) {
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
