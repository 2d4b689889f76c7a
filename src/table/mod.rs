//! One game with the people around it: seats, turn and deadline. It is handed the time and the
//! generator, and knows nothing of Discord, storage or async.

mod board;
mod refusal;
mod seats;
mod setup;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use board::{JOIN, LEAVE};
use rand::Rng;
pub use refusal::TableRefusal;
use seats::Seats;
use serde::{Deserialize, Serialize};
pub use setup::{Seating, Setup, TurnLimit};

use crate::{
    calendar::Time,
    games::{Flow, Game, Mode, Move, Score, Start},
    ids::PlayerId,
    player::{Names, Player},
    refusal::Refusal,
    words::{ListWish, WordList},
};

pub const MAX_SEATS: usize = 25;
/// A game that no one touches for this long ends with no result.
pub const IDLE_LIMIT: Duration = Duration::from_hours(24);
/// How long a finished game can still be reviewed, shared or played again.
pub const FINISHED_LIMIT: Duration = Duration::from_hours(7 * 24);
/// The least time without a move after which anyone may end a game.
const STALLED_AFTER: Duration = Duration::from_mins(10);
const REST_AFTER_A_MISS: Duration = Duration::from_secs(10);
const SKIPS_THAT_COST_A_SEAT: u8 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Move),
    Join,
    Leave,
    Quit { as_moderator: bool },
}

/// What last happened at the table, if that was not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum News {
    Joined(PlayerId),
    Left(PlayerId),
    Skipped(PlayerId),
    Unseated(PlayerId),
    Ended(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub setup: Setup,
    pub game: Game,
    pub names: Names,
    pub starter: PlayerId,
    /// Rises with every change.
    pub revision: i64,
    pub deadline: Option<Time>,
    pub touched_at: Time,
    moved_at: Time,
    seats: Seats,
    /// Who made the last move, if it was a miss.
    just_missed: Option<PlayerId>,
    news: Option<News>,
}

impl Table {
    pub fn new(setup: Setup, game: Game, seating: &Seating, now: Time) -> Self {
        let mut names = Names::default();
        for player in seating.players.iter().chain([&seating.starter]) {
            names.note(player);
        }
        let is_seated =
            |&player: &PlayerId| setup.mode != Mode::Open && Some(player) != game.setter();
        let seats = Seats::of(seating.players.iter().map(|player| player.id).filter(is_seated));
        let mut table = Self {
            setup,
            game,
            names,
            starter: seating.starter.id,
            revision: 0,
            deadline: None,
            touched_at: now,
            moved_at: now,
            seats,
            just_missed: None,
            news: None,
        };
        table.restart_clock(now);
        table
    }

    /// A refusal leaves the table as it was.
    pub fn act(
        &mut self,
        player: &Player,
        action: &Action,
        list: &WordList,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        if self.game.is_over() {
            return Err(TableRefusal::GameOver.into());
        }
        self.news = match action {
            Action::Play(attempt) => {
                self.play(player.id, attempt, list, now, rng)?;
                None
            }
            Action::Join => Some(self.join(player.id, now)?),
            Action::Leave => Some(self.leave(player.id, now)?),
            Action::Quit { as_moderator } => Some(self.quit(player.id, *as_moderator, now)?),
        };
        self.names.note(player);
        self.note_change(now);
        Ok(())
    }

    /// Skips the player to move if their time is up. However late it is, that is one skip.
    pub fn skip_if_overdue(&mut self, now: Time) -> bool {
        if self.deadline.is_none_or(|deadline| now < deadline) {
            return false;
        }
        let Some(player) = self.seats.to_move() else { return false };
        if self.seats.count_skip() >= SKIPS_THAT_COST_A_SEAT {
            self.unseat(player, now);
            self.news = Some(News::Unseated(player));
        } else {
            self.game.forfeit_turn(player);
            self.seats.pass();
            self.restart_clock(now);
            self.news = Some(News::Skipped(player));
        }
        self.note_change(now);
        true
    }

    /// Gives the player to move a whole turn from `since`, before which no move could be heard.
    pub fn allow_turn_from(&mut self, since: Time) {
        if let (Some(deadline), Some(limit)) = (self.deadline, self.turn_limit()) {
            self.deadline = Some(deadline.max(since + limit));
        }
    }

    /// Whether it is the player's own game or secret, and so cannot be kept without them.
    pub fn belongs_to(&self, player: PlayerId) -> bool {
        self.game.setter() == Some(player)
            || self.setup.mode == Mode::Solo && self.starter == player
    }

    /// Takes a player out of a finished game that does not belong to them.
    pub fn forget(&mut self, player: PlayerId) {
        self.game.forget(player);
        self.names.forget(player);
        self.seats.remove(player);
        self.starter.anonymize_if(player);
        self.just_missed = None;
        self.news = None;
        self.revision += 1;
    }

    pub fn check_may_move(&self, player: PlayerId, now: Time) -> Result<(), Refusal> {
        let rested_at = self.moved_at + REST_AFTER_A_MISS;
        let must_rest =
            self.just_missed == Some(player) && player != self.starter && now < rested_at;
        match (self.setup.mode, self.seats.to_move()) {
            _ if self.game.setter() == Some(player) => Err(TableRefusal::SetterCannotPlay.into()),
            (Mode::Open, _) if must_rest => {
                Err(TableRefusal::Resting { seconds: now.seconds_until(rested_at) }.into())
            }
            (Mode::Open, _) => Ok(()),
            (_, Some(to_move)) if to_move == player => Ok(()),
            (Mode::Solo, _) => Err(TableRefusal::NotYourGame(self.starter).into()),
            (Mode::Turns, Some(to_move)) if self.seats.holds(player) => {
                Err(TableRefusal::NotYourTurn(to_move).into())
            }
            (Mode::Turns, to_move) => Err(TableRefusal::NotSeated(to_move).into()),
        }
    }

    /// Whether nothing has happened at it yet.
    pub fn is_new(&self) -> bool {
        self.revision == 0
    }

    pub fn to_move(&self) -> Option<PlayerId> {
        self.seats.to_move().filter(|_| !self.game.is_over())
    }

    /// The player to move, where there are others to tell them from.
    pub fn turn(&self) -> Option<PlayerId> {
        self.to_move().filter(|_| self.seats.count() > 1)
    }

    /// What `Play again` starts.
    pub fn again(&self) -> Start {
        self.game.again(self.setup.mode, ListWish::Again(self.setup.list.clone()))
    }

    /// Who sits down to the next game when `asker` starts it, beginning with the player due.
    pub fn next_seating(&self, asker: &Player, next: &Game) -> Seating {
        let seated = self.seats.upcoming().filter(|_| self.setup.mode == Mode::Turns);
        let mut players: Vec<Player> = seated.map(|player| self.names.player(player)).collect();
        let is_involved =
            next.setter().is_some() || players.iter().any(|player| player.id == asker.id);
        if !is_involved && players.len() > 1 {
            // Someone who only presses Play again for a group does not become its starter.
            return Seating { starter: players[0].clone(), players };
        }
        if !is_involved {
            players.insert(0, asker.clone());
        }
        Seating { starter: asker.clone(), players }
    }

    pub fn is_stalled(&self, now: Time) -> bool {
        now >= self.stalls_at()
    }

    pub fn has_expired(&self, now: Time) -> bool {
        let limit = if self.game.is_over() { FINISHED_LIMIT } else { IDLE_LIMIT };
        now >= self.touched_at + limit
    }

    pub fn scores(&self) -> Vec<Score> {
        let mut scores = self.game.scores();
        if !self.setup.gives_points {
            for score in &mut scores {
                score.points = 0;
            }
        }
        scores
    }

    fn play(
        &mut self,
        player: PlayerId,
        attempt: &Move,
        list: &WordList,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.check_may_move(player, now)?;
        let flow = self.game.play(player, attempt, list, rng)?;
        if flow == Flow::Advice {
            return Ok(());
        }
        self.seats.clear_skips();
        match flow {
            Flow::Advice | Flow::KeepTurn => {}
            Flow::PassTurn | Flow::Miss => self.seats.pass(),
            Flow::NewRound => self.seats.open_round(),
        }
        self.just_missed = (flow == Flow::Miss).then_some(player);
        self.moved_at = now;
        self.restart_clock(now);
        Ok(())
    }

    fn join(&mut self, player: PlayerId, now: Time) -> Result<News, Refusal> {
        self.check_has_seats()?;
        if self.game.setter() == Some(player) {
            return Err(TableRefusal::SetterCannotPlay.into());
        } else if self.seats.holds(player) {
            return Err(TableRefusal::AlreadySeated.into());
        } else if self.seats.count() >= MAX_SEATS {
            return Err(TableRefusal::TableFull.into());
        }
        self.seats.add(player);
        if self.deadline.is_none() {
            self.restart_clock(now);
        }
        Ok(News::Joined(player))
    }

    fn leave(&mut self, player: PlayerId, now: Time) -> Result<News, Refusal> {
        self.check_has_seats()?;
        if !self.seats.holds(player) {
            return Err(TableRefusal::NoSeatToLeave.into());
        }
        self.unseat(player, now);
        Ok(News::Left(player))
    }

    fn quit(&mut self, player: PlayerId, as_moderator: bool, now: Time) -> Result<News, Refusal> {
        let is_starter = player == self.starter;
        let plays_alone = self.seats.players().all(|seated| seated == player);
        let is_theirs = self.game.setter() == Some(player)
            || plays_alone && (is_starter || self.seats.holds(player));
        let is_stalled = self.is_stalled(now);
        if is_starter && self.seats.holds(player) && !plays_alone && !is_stalled {
            self.leave(player, now)
        } else if as_moderator || is_theirs || is_stalled {
            self.game.abandon();
            Ok(News::Ended(player))
        } else {
            Err(TableRefusal::MayNotQuit { minutes: now.minutes_until(self.stalls_at()) }.into())
        }
    }

    fn check_has_seats(&self) -> Result<(), Refusal> {
        if self.setup.mode == Mode::Turns { Ok(()) } else { Err(TableRefusal::NoSeatsHere.into()) }
    }

    fn unseat(&mut self, player: PlayerId, now: Time) {
        let had_turn = self.seats.to_move() == Some(player);
        if had_turn {
            self.game.forfeit_turn(player);
        }
        self.seats.remove(player);
        if self.seats.count() == 0 {
            self.game.abandon();
        }
        if had_turn {
            self.restart_clock(now);
        }
    }

    /// None unless players can be skipped here.
    pub fn turn_limit(&self) -> Option<Duration> {
        self.setup.turn_limit.duration().filter(|_| self.setup.mode == Mode::Turns)
    }

    fn stalls_at(&self) -> Time {
        self.moved_at + STALLED_AFTER.max(2 * self.turn_limit().unwrap_or_default())
    }

    fn restart_clock(&mut self, now: Time) {
        self.deadline = self.turn().and(self.turn_limit()).map(|limit| now + limit);
    }

    fn note_change(&mut self, now: Time) {
        self.deadline = self.turn().and(self.deadline);
        self.touched_at = now;
        self.revision += 1;
    }
}
