//! Who plays in which team.

use serde::{Deserialize, Serialize};

use crate::{
    games::{Sides, Team},
    ids::PlayerId,
};

/// Empty unless the table plays in teams.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Teams {
    /// Also holds those who have left, so that their points stay and no one can change sides.
    pub sides: Sides,
    /// In the order of arrival.
    pub present: Vec<PlayerId>,
}

impl Teams {
    pub fn members(&self, team: Team) -> impl Iterator<Item = PlayerId> {
        self.present.iter().copied().filter(move |&player| self.sides.team_of(player) == Some(team))
    }

    /// A newcomer joins the smaller team, or the first if they are level.
    pub fn add(&mut self, player: PlayerId) {
        if self.sides.team_of(player).is_none() {
            let [first, second] = Team::BOTH;
            let is_first_larger = self.members(first).count() > self.members(second).count();
            self.sides.assign(player, if is_first_larger { second } else { first });
        }
        self.present.push(player);
    }

    pub fn remove(&mut self, player: PlayerId) {
        self.present.retain(|&present| present != player);
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
