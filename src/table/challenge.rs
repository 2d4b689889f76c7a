//! Handles the setter of a challenge, who owns its game without playing in it.

use super::{Table, TableEvent};
use crate::{games::Occasion, i18n::say, ids::PlayerId, page::Page};

impl Table {
    /// Returns the setter of a challenge, or `None` for any other game, including a party.
    pub(super) fn challenger(&self) -> Option<PlayerId> {
        self.game.setter().filter(|_| !self.game.is_party_round())
    }

    /// Returns the setter who is to be told that their shared challenge is over. Returns `None` for
    /// any other game, and if they ended it themselves.
    pub fn challenger_to_ping(&self) -> Option<PlayerId> {
        let has_ended = self.setup.occasion == Occasion::Shared && self.game.is_over();
        self.challenger().filter(|&it| has_ended && self.last_event != Some(TableEvent::Ended(it)))
    }

    /// Builds the message that tells `challenger` how their challenge ended.
    pub fn challenge_outcome(&self, challenger: PlayerId) -> Page {
        let (locale, player) = (self.setup.locale, challenger.mention());
        Page::from(match self.result().solver().map(|solver| self.names(locale).bold(solver)) {
            Some(name) => say!(locale, "challenge-found", player = player, name = name),
            None => say!(locale, "challenge-not-found", player = player),
        })
    }
}
