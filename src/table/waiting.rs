//! Handles waiting games, which autoplay deals and which have no starter until someone acts.

use super::{Seating, Setup, Table};
use crate::{
    calendar::Time,
    games::Game,
    ids::PlayerId,
    player::{Player, Roster},
};

impl Table {
    /// Creates a waiting game with no players and no starter. `setup` must be for an open game.
    pub fn waiting(setup: Setup, game: Game, now: Time) -> Self {
        let no_one = Seating::of(&Player::new(PlayerId::NO_ONE, "", ""), Vec::new());
        let table = Self::new(setup, game, None, &no_one, now);
        Self { roster: Roster::default(), is_waiting: true, ..table }
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Makes `first_to_act` the starter of a waiting game. Does nothing to any other game.
    pub(super) fn stop_waiting(&mut self, first_to_act: PlayerId, now: Time) {
        if std::mem::take(&mut self.is_waiting) {
            self.starter = first_to_act;
            self.is_from_autoplay = true;
            self.moved_at = now;
        }
    }
}
