//! Decides who may move, and handles players who join, leave, quit or are skipped.

use super::{MatchState, Seating, Table, TableEvent, TableRefusal};
use crate::{
    calendar::Time,
    games::{Mode, Movers, PARTY_SIZES, Side},
    ids::PlayerId,
    player::Player,
    refusal::Refusal,
};

pub const MAX_SEATS: usize = 25;
pub const MAX_TEAM_PLAYERS: usize = 100;
/// The number of skipped turns in a row at which a player loses their seat. The game ends once
/// every remaining side has reached it.
const SKIP_LIMIT: u8 = 2;

/// Returns the most players that a game or its lobby can seat. Turns allow fewer than the other
/// modes, and a party has its own limit.
pub fn max_players(mode: Mode, is_party: bool) -> usize {
    match mode {
        _ if is_party => *PARTY_SIZES.end(),
        Mode::Turns => MAX_SEATS,
        Mode::Solo | Mode::Open | Mode::Teams | Mode::Race => MAX_TEAM_PLAYERS,
    }
}

impl Table {
    /// Refuses if the game is over, or the player is kicked or set the secret. In an open game it
    /// also refuses during their cooldown, and in any other unless their side is to move.
    pub fn check_may_move(&self, player: PlayerId, now: Time) -> Result<(), Refusal> {
        self.check_in_play()?;
        self.check_not_kicked(player)?;
        if self.game.setter() == Some(player) {
            return Err(TableRefusal::SetterCannotPlay.into());
        }
        self.game.check_may_move(player)?;
        if self.setup.mode == Mode::Open {
            return self.check_cooldown(player, now);
        }
        if self.game.movers() == Movers::AnySeated {
            return Ok(self.is_seated(player).then_some(()).ok_or(TableRefusal::NeedsSeat)?);
        }
        let own = self.is_seated(player).then(|| self.sides().side_of(player));
        let refusal = match (self.seats.to_move(), own) {
            (Some(to_move), Some(own)) if to_move == own => return Ok(()),
            _ if !self.setup.mode.has_turns() => TableRefusal::NotYourGame(self.starter),
            (Some(Side::Team(to_move)), Some(Side::Team(own))) => {
                TableRefusal::NotYourTeamsTurn { to_move, own }
            }
            (Some(Side::Team(_)), _) => TableRefusal::NoTeam,
            (Some(Side::Player(to_move)), Some(_)) => TableRefusal::NotYourTurn(to_move),
            (to_move, _) => TableRefusal::NotSeated(to_move.and_then(Side::player)),
        };
        Err(refusal.into())
    }

    /// Returns the seating for the next game when `asker` starts it. If this game has turns and
    /// `asker` is seated, set its secret or opened its lobby, the same group plays, beginning with
    /// the side whose turn is next. That opener then runs the next game too. Otherwise `asker`
    /// starts alone.
    pub fn next_seating(&self, asker: &Player) -> Seating {
        let opener = self.opener();
        let belongs =
            self.is_seated(asker.id) || [self.game.setter(), opener].contains(&Some(asker.id));
        let mut players: Vec<Player> = self.group();
        if !self.setup.mode.has_turns() || !belongs || players.is_empty() {
            return Seating::alone(asker);
        }
        if self.setup.mode == Mode::Teams {
            players.sort_by_key(|player| {
                Some(self.sides().side_of(player.id)) != self.seats.to_move()
            });
        }
        let starter = opener.map_or_else(|| asker.clone(), |opener| self.roster.player(opener));
        let mut seating =
            Seating { sides: self.sides().clone(), ..Seating::new(&starter, players) };
        seating.rebalance_if_a_team_is_empty();
        seating
    }

    /// Returns the players to carry over to the next game or lobby: those who are seated, or in an
    /// open game everyone who joined or moved. It leaves out anyone who is banned or kicked.
    pub fn group(&self) -> Vec<Player> {
        let only_ran_it = |player: PlayerId| {
            let has_a_role =
                player == self.starter || self.last_event == Some(TableEvent::Ended(player));
            has_a_role && !self.is_playing(player)
        };
        let mut players: Vec<Player> = self.seated().map(|it| self.roster.player(it)).collect();
        if self.setup.mode == Mode::Open {
            players.extend(self.roster.players().into_iter().filter(|it| !only_ran_it(it.id)));
        }
        players.retain(|player| self.is_rankable(player.id));
        players
    }

    /// Returns the player who opened the game's lobby, unless they have been banned, kicked or
    /// forgotten since.
    pub fn opener(&self) -> Option<PlayerId> {
        Some(self.starter).filter(|&starter| self.setup.is_from_lobby && self.is_rankable(starter))
    }

    /// Returns whether this is a solo game that the player would turn into a group's by joining.
    pub fn becomes_a_match_with(&self, player: PlayerId) -> bool {
        self.invites_company() && player != self.starter
    }

    /// Returns whether this is a solo game that others can still join.
    pub(super) fn invites_company(&self) -> bool {
        self.setup.is_joinable && !self.game.is_over() && !self.has_begun()
    }

    /// Returns the seated players: in the order of play, or in the order of joining if they play in
    /// teams.
    pub(super) fn seated(&self) -> impl Iterator<Item = PlayerId> {
        self.seats
            .in_turn_order()
            .filter_map(Side::player)
            .chain(self.teams.present.iter().copied())
    }

    pub(super) fn capacity(&self) -> usize {
        max_players(self.setup.mode, self.game.is_party_round())
    }

    /// Seats the player, or in teams adds them to a team and seats that if it has no seat. Unlike
    /// [`Self::join`], it checks nothing.
    pub(super) fn seat(&mut self, player: PlayerId) {
        if self.setup.mode == Mode::Teams {
            self.teams.add(player);
        }
        let side = self.sides().side_of(player);
        if !self.seats.contains(side) {
            self.seats.add(side);
        }
    }

    /// Seats the player. Refuses if the mode has no turns, the table is full, or the player is
    /// kicked, seated already or the setter of a challenge. Joining a solo game that invites
    /// company turns it into a match.
    pub(super) fn join(&mut self, player: PlayerId, now: Time) -> Result<TableEvent, Refusal> {
        self.check_not_kicked(player)?;
        if self.becomes_a_match_with(player) {
            self.game.open_to_group();
            self.rounds = Some(Box::new(MatchState::new(self.game.length_for_a_group(), &[], now)));
            self.setup.mode = Mode::Turns;
            self.setup.is_joinable = false;
        } else if !self.invites_company() {
            self.check_has_seats()?;
        }
        if self.challenger() == Some(player) {
            return Err(TableRefusal::SetterCannotPlay.into());
        } else if self.is_seated(player) {
            return Err(TableRefusal::AlreadySeated.into());
        } else if self.seated().count() >= self.capacity() {
            return Err(TableRefusal::TableFull { limit: self.capacity() }.into());
        }
        let had_company = self.turn_if_multiplayer().is_some();
        self.seat(player);
        // Joining restarts the turn clock only if no turns were being taken, or if no move has been
        // made yet and players are still arriving. It never restarts the game's own timer.
        if (!had_company || !self.has_begun()) && self.game.timer().is_none() {
            self.restart_clock(now);
        }
        Ok(TableEvent::Joined(player))
    }

    /// Unseats the player, which ends the game if no seat is left. Refuses if the mode has no turns
    /// or the player has no seat.
    pub(super) fn leave(&mut self, player: PlayerId, now: Time) -> Result<TableEvent, Refusal> {
        self.check_has_seats()?;
        if !self.is_seated(player) {
            return Err(TableRefusal::NoSeatToLeave.into());
        }
        self.unseat(player, now);
        Ok(TableEvent::Left(player))
    }

    /// Ends the game if the player is a moderator, the game is theirs to end, or it has stalled.
    /// Otherwise a seated starter only leaves their seat, and anyone else is refused. The opener of
    /// a lobby may end its game even while playing in it. Only a moderator may end a waiting game.
    pub(super) fn quit(
        &mut self,
        player: PlayerId,
        as_moderator: bool,
        now: Time,
    ) -> Result<TableEvent, Refusal> {
        if self.is_waiting && !as_moderator {
            return Err(TableRefusal::NotStartedYet.into());
        }
        let is_starter =
            player == self.starter && !self.is_from_autoplay && !self.kicked.contains(&player);
        let plays_alone = self.seated().all(|seated| seated == player);
        let is_theirs = [self.challenger(), self.opener()].contains(&Some(player))
            || is_starter && (plays_alone || !self.is_playing(player))
            || plays_alone && self.is_seated(player);
        if as_moderator || is_theirs || self.is_stalled(now) {
            self.game.abandon();
            Ok(TableEvent::Ended(player))
        } else if is_starter && self.is_seated(player) {
            self.leave(player, now)
        } else {
            Err(TableRefusal::MayNotQuit { minutes: now.minutes_until(self.stalls_at()) }.into())
        }
    }

    /// Skips the turn of `side`, which must be the side to move, and returns the event to report.
    /// After `SKIP_LIMIT` it unseats the player or ends the game.
    pub(super) fn skip(&mut self, side: Side, now: Time) -> TableEvent {
        let skips = self.seats.record_skip();
        match side {
            Side::Player(player) if skips >= SKIP_LIMIT && self.seats.count() > 1 => {
                self.unseat(player, now);
                TableEvent::Unseated(player)
            }
            _ if self.seats.min_skips() >= SKIP_LIMIT => {
                self.game.abandon();
                TableEvent::Deserted
            }
            _ => {
                self.game.forfeit_turn();
                self.seats.pass_turn();
                self.pass_over_setter();
                self.restart_clock_after_skip(now);
                TableEvent::Skipped(side)
            }
        }
    }

    /// Returns whether the player has a seat or has made a move in any round.
    pub(super) fn is_playing(&self, player: PlayerId) -> bool {
        self.is_seated(player) || self.players_who_moved().any(|mover| mover == player)
    }

    pub(super) fn is_seated(&self, player: PlayerId) -> bool {
        self.seated().any(|seated| seated == player)
    }

    /// Returns whether this is a later round of a match, or anyone has a score in this game.
    pub(super) fn has_begun(&self) -> bool {
        self.is_later_round() || !self.result().scores.is_empty()
    }

    /// Refuses a move while the player's cooldown after a miss is running. The starter has no
    /// cooldown until someone else has moved, in any round.
    fn check_cooldown(&self, player: PlayerId, now: Time) -> Result<(), Refusal> {
        let Some(end) = self.cooldowns.end_for(player, now) else { return Ok(()) };
        let has_company = self.players_who_moved().any(|mover| mover != player);
        if player == self.starter && !has_company {
            return Ok(());
        }
        Err(TableRefusal::OnCooldown { seconds: now.seconds_until(end) }.into())
    }

    /// Refuses unless the mode has turns, as only then can players join and leave.
    fn check_has_seats(&self) -> Result<(), Refusal> {
        if self.setup.mode.has_turns() { Ok(()) } else { Err(TableRefusal::NoSeatsHere.into()) }
    }

    /// Removes a player from their seat, and ends the game if no one is left to guess. A team keeps
    /// its seat while it has any member.
    pub(super) fn unseat(&mut self, player: PlayerId, now: Time) {
        let side = self.sides().side_of(player);
        self.teams.remove(player);
        if matches!(side, Side::Team(team) if self.teams.members(team).next().is_some()) {
            return;
        }
        let had_turn = self.to_move() == Some(side);
        if had_turn {
            self.game.forfeit_turn();
        }
        self.seats.remove(side);
        self.pass_over_setter();
        if self.guessers_of(&self.game).next().is_none() {
            self.game.abandon();
        }
        if had_turn {
            self.restart_clock_after_skip(now);
        }
    }
}
