//! A game that the bot has dealt by itself, which waits for whoever moves first.

use super::{Seating, Setup, Table};
use crate::{
    calendar::Time,
    games::Game,
    ids::PlayerId,
    player::{Player, Roster},
};

impl Table {
    /// `setup` is that of an open game.
    pub fn waiting(setup: Setup, game: Game, now: Time) -> Self {
        let no_one = Seating::of(&Player::new(PlayerId::NO_ONE, "", ""), Vec::new());
        let table = Self::new(setup, game, None, &no_one, now);
        Self { roster: Roster::default(), is_waiting: true, ..table }
    }

    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub(super) fn stop_waiting(&mut self, first_to_act: PlayerId, now: Time) {
        if std::mem::take(&mut self.is_waiting) {
            self.starter = first_to_act;
            self.is_from_autoplay = true;
            self.moved_at = now;
        }
    }
}
