//! Taking someone out of a game: by a kick, by a ban, or because they have asked to be forgotten.

use super::{News, Rests, Table, TableRefusal};
use crate::{
    calendar::Time,
    games::{Mode, Side},
    ids::PlayerId,
};

impl Table {
    /// Whether it is the player's own game or secret, and so cannot be kept without them.
    pub fn belongs_to(&self, player: PlayerId) -> bool {
        self.game.setter() == Some(player)
            || self.setup.mode == Mode::Solo && self.starter == player
    }

    /// Frees the seat of someone who has been banned. Returns false if they have none.
    pub fn free_seat(&mut self, player: PlayerId, now: Time) -> bool {
        if !self.is_seated(player) {
            return false;
        }
        self.unseat(player, now);
        self.news = Some(News::Kicked(player));
        self.note_change(now);
        true
    }

    /// Erases a player from a game that does not belong to them. Their moves stay, as no one's.
    pub fn forget(&mut self, player: PlayerId, now: Time) {
        let is_ranked = self.ranks(player);
        self.news = None;
        if self.game.is_over() {
            self.seats.remove(Side::Player(player));
            self.teams.remove(player);
            // While a game is in play a kick stays, or anyone could lift their own.
            self.kicked.retain(|&kicked| kicked != player);
            self.revision += 1;
        } else {
            if self.is_seated(player) {
                self.unseat(player, now);
                self.news = Some(News::Left(PlayerId::NO_ONE));
            }
            self.note_change(now);
        }
        let in_their_team = self.teams.sides.forget(player);
        // The points of someone who is banned or kicked stay out of their team's.
        let no_one = if is_ranked { in_their_team } else { PlayerId::NO_ONE };
        self.game.forget(player, no_one);
        self.roster.forget(player);
        if let Some(rounds) = &mut self.rounds {
            rounds.forget(player, no_one);
        }
        if let Some(result) = &mut self.stored_result {
            result.forget(player, no_one);
        }
        self.starter.replace_if(player, PlayerId::NO_ONE);
        self.skills.retain(|&(judged, _)| judged != player);
        self.rests = Rests::default();
    }

    /// Someone who has left their seat can be kicked too, or they could dodge it and come back.
    pub(super) fn kick(&mut self, player: PlayerId, now: Time) -> Result<News, TableRefusal> {
        if !self.roster.has(player) || self.kicked.contains(&player) || self.belongs_to(player) {
            return Err(TableRefusal::NotPlayingHere(player));
        }
        self.kicked.push(player);
        if self.is_seated(player) {
            self.unseat(player, now);
        }
        Ok(News::Kicked(player))
    }

    pub(super) fn check_not_kicked(&self, player: PlayerId) -> Result<(), TableRefusal> {
        if self.kicked.contains(&player) { Err(TableRefusal::Kicked) } else { Ok(()) }
    }

    /// Whether someone may stand in its score, on its podium and in its report.
    pub(super) fn ranks(&self, player: PlayerId) -> bool {
        self.filter.ranks(player) && !self.kicked.contains(&player)
    }
}
