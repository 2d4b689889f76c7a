//! Tracks the cooldown after a miss in an open game, which keeps one or two players from using up
//! everyone's misses.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{calendar::Time, ids::PlayerId};

/// The time that a player must wait after a miss.
const MISS_COOLDOWN: Duration = Duration::from_secs(10);

/// The players who have missed since the last hit, each with the time of their latest miss.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cooldowns(Vec<(PlayerId, Time)>);

impl Cooldowns {
    pub fn record_miss(&mut self, player: PlayerId, now: Time) {
        self.0.retain(|&(other, _)| other != player);
        self.0.push((player, now));
    }

    /// Returns the time at which the player's cooldown ends, or `None` if none is running.
    pub fn end_for(&self, player: PlayerId, now: Time) -> Option<Time> {
        let (_, missed_at) = self.0.iter().find(|&&(other, _)| other == player)?;
        Some(*missed_at + MISS_COOLDOWN).filter(|&end| now < end)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
