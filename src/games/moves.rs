//! Accepted moves: how a game records them, and what they mean for the turn.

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

impl<Step: PartialEq> Played<Step> {
    /// Adds the move to a game's record. One that changes nothing, such as a hint, counts once
    /// for each player until the game moves on.
    pub fn record_in(self, moves: &mut Vec<Self>, changes_nothing: impl Fn(&Step) -> bool) {
        let idle = moves.iter().rev().take_while(|Self(_, step)| changes_nothing(step)).count();
        if let Some(back) = moves.iter().rev().take(idle).position(|earlier| *earlier == self) {
            moves.remove(moves.len() - 1 - back);
        }
        moves.push(self);
    }
}
