//! Removes a player from a game after a kick, a ban or a request to be forgotten.

use super::{Cooldowns, Table, TableEvent, TableRefusal};
use crate::{
    calendar::Time,
    games::{Mode, Side},
    ids::PlayerId,
};

impl Table {
    /// Returns whether the player set this challenge or is playing solo. Such a game cannot
    /// be kept without them.
    pub fn belongs_to(&self, player: PlayerId) -> bool {
        self.challenger() == Some(player) || self.setup.mode == Mode::Solo && self.starter == player
    }

    /// Frees the seat of a player who has been banned, which ends the game if no seat is left, and
    /// withdraws their words from a party. Returns `false` if they had neither.
    pub fn free_seat(&mut self, player: PlayerId, now: Time) -> bool {
        if !self.remove_from_play(player, now) {
            return false;
        }
        self.last_event = Some(TableEvent::Kicked(player));
        self.mark_changed(now);
        true
    }

    /// Erases a player from a game that does not belong to them. Their moves stay, under an
    /// anonymous id.
    pub fn forget(&mut self, player: PlayerId, now: Time) {
        let is_ranked = self.is_rankable(player);
        self.last_event = None;
        if self.game.is_over() {
            self.withdraw_words_of(player);
            self.seats.remove(Side::Player(player));
            self.teams.remove(player);
            // A kick is erased only once the game is over. Otherwise a player could lift their own
            // kick by asking to be forgotten.
            self.kicked.retain(|&kicked| kicked != player);
            self.revision += 1;
        } else {
            if self.remove_from_play(player, now) {
                self.last_event = Some(TableEvent::Left(PlayerId::FORGOTTEN));
            }
            self.mark_changed(now);
        }
        let in_their_team = self.teams.sides.forget(player);
        // The points of a banned or kicked player must not count for their team, so they go to the
        // anonymous id that has no team.
        let stand_in = if is_ranked { in_their_team } else { PlayerId::FORGOTTEN };
        self.game.forget(player, stand_in);
        self.roster.remove(player);
        if let Some(rounds) = &mut self.rounds {
            rounds.forget(player, stand_in);
        }
        if let Some(result) = &mut self.stored_result {
            result.forget(player, stand_in);
        }
        self.starter.replace_if(player, PlayerId::FORGOTTEN);
        self.skills.retain(|&(judged, _)| judged != player);
        self.cooldowns = Cooldowns::default();
    }

    /// Bars a player from the rest of the match, and frees their seat. A player who has left their
    /// seat can be kicked too, or they could dodge the kick by leaving and rejoining. Refuses a
    /// player who is not in this game, is kicked already, or to whom the game belongs.
    pub(super) fn kick(&mut self, player: PlayerId, now: Time) -> Result<TableEvent, TableRefusal> {
        if !self.roster.contains(player) || self.kicked.contains(&player) || self.belongs_to(player)
        {
            return Err(TableRefusal::NotPlayingHere(player));
        }
        self.kicked.push(player);
        self.remove_from_play(player, now);
        Ok(TableEvent::Kicked(player))
    }

    /// Withdraws a player's words and frees their seat. Returns whether they had either.
    fn remove_from_play(&mut self, player: PlayerId, now: Time) -> bool {
        let (had_words, had_seat) = (self.withdraw_words_of(player), self.is_seated(player));
        if had_seat {
            self.unseat(player, now);
        }
        had_words || had_seat
    }

    pub(super) fn check_not_kicked(&self, player: PlayerId) -> Result<(), TableRefusal> {
        if self.kicked.contains(&player) { Err(TableRefusal::Kicked) } else { Ok(()) }
    }

    /// Returns whether the player may appear in the score, on the podium and in the report: they
    /// are not banned, kicked or forgotten.
    pub(super) fn is_rankable(&self, player: PlayerId) -> bool {
        self.filter.is_ranked(player) && !self.kicked.contains(&player)
    }
}
