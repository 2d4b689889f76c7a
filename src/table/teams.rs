//! Tracks which team each player is on.

use serde::{Deserialize, Serialize};

use crate::{
    games::{Sides, Team},
    ids::PlayerId,
};

/// The members of both teams. It is empty unless the table plays in teams.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teams {
    /// Each player's team. Players who have left stay in it, so that their points still count and
    /// no one can switch teams.
    pub sides: Sides,
    /// The players who are at the table, in the order in which they joined.
    pub present: Vec<PlayerId>,
}

impl Teams {
    /// Returns the team's players who are still at the table, in the order in which they joined.
    pub fn members(&self, team: Team) -> impl Iterator<Item = PlayerId> {
        self.present.iter().copied().filter(move |&player| self.sides.team_of(player) == Some(team))
    }

    /// Adds a player. A returning player rejoins their team, and a new one joins the smaller team,
    /// or the first team if both are the same size.
    pub fn add(&mut self, player: PlayerId) {
        if self.sides.team_of(player).is_none() {
            let [first, second] = Team::BOTH;
            let is_first_larger = self.members(first).count() > self.members(second).count();
            self.sides.assign(player, if is_first_larger { second } else { first });
        }
        self.present.push(player);
    }

    /// Removes a player from those present. Their team stays in `sides`.
    pub fn remove(&mut self, player: PlayerId) {
        self.present.retain(|&present| present != player);
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
