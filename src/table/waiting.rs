//! Handles waiting games, which autoplay deals and which have no starter until someone acts.

use super::{Seating, Table, TableSetup};
use crate::{
    calendar::Time,
    games::Game,
    ids::PlayerId,
    player::{Player, Roster},
};

impl Table {
    /// Creates a waiting game with no players. `setup` must be for an open game.
    pub fn new_waiting(setup: TableSetup, game: Game, now: Time) -> Self {
        let seating = Seating::new(&Player::new(PlayerId::AUTOPLAY, "", ""), Vec::new());
        let table = Self::new(setup, game, None, &seating, now);
        Self { roster: Roster::default(), is_waiting: true, ..table }
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    /// Raises a waiting game's revision, so that its board is posted again.
    pub fn announce_again(&mut self, now: Time) {
        self.mark_changed(now);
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
