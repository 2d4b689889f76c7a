//! Removes a player from a game after a kick, a ban or a request to be forgotten.

use super::{Cooldowns, Table, TableEvent, TableRefusal};
use crate::{
    calendar::Time,
    games::{Mode, Side},
    ids::PlayerId,
};

impl Table {
    /// Returns whether the player set this game's secret or is playing it solo. Such a game cannot
    /// be kept without them.
    pub fn belongs_to(&self, player: PlayerId) -> bool {
        self.game.setter() == Some(player)
            || self.setup.mode == Mode::Solo && self.starter == player
    }

    /// Frees the seat of a player who has been banned, which ends the game if no seat is left.
    /// Returns `false` if they had no seat.
    pub fn free_seat(&mut self, player: PlayerId, now: Time) -> bool {
        if !self.is_seated(player) {
            return false;
        }
        self.unseat(player, now);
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
            self.seats.remove(Side::Player(player));
            self.teams.remove(player);
            // A kick is erased only once the game is over. Otherwise a player could lift their own
            // kick by asking to be forgotten.
            self.kicked.retain(|&kicked| kicked != player);
            self.revision += 1;
        } else {
            if self.is_seated(player) {
                self.unseat(player, now);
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
        if self.is_seated(player) {
            self.unseat(player, now);
        }
        Ok(TableEvent::Kicked(player))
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
