//! The rest after a miss, which keeps one or two people from throwing an open game away.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{calendar::Time, ids::PlayerId};

const REST: Duration = Duration::from_secs(10);

/// Who has missed since the last hit, and when.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rests(Vec<(PlayerId, Time)>);

impl Rests {
    pub fn note_miss(&mut self, player: PlayerId, now: Time) {
        self.0.retain(|&(other, _)| other != player);
        self.0.push((player, now));
    }

    /// None unless the player's rest is still running.
    pub fn end_for(&self, player: PlayerId, now: Time) -> Option<Time> {
        let (_, missed_at) = self.0.iter().find(|&&(other, _)| other == player)?;
        Some(*missed_at + REST).filter(|&end| now < end)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
