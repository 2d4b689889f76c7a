//! One game with the people around it: seats, turn and deadline. It is handed the time and the
//! generator, and knows nothing of Discord, storage or async.

mod board;
mod seats;
#[cfg(test)]
mod tests;
mod time;

use std::time::Duration;

use rand::Rng;
use serde::{Deserialize, Serialize};
pub use time::{Day, Time};

use crate::{
    games::{Flow, Game, Move, Names, Player, PlayerId, Score},
    refusal::Refusal,
    voice::Locale,
    words::{ListId, WordList},
};
use seats::Seats;

pub const MAX_SEATS: usize = 25;
/// A game that no one touches for this long ends with no result.
pub const IDLE_LIMIT: Duration = Duration::from_hours(24);
/// How long a finished game can still be reviewed, shared or played again.
pub const FINISHED_LIMIT: Duration = Duration::from_hours(7 * 24);
/// The least time without a move after which anyone may end a game.
const STALLED_AFTER: Duration = Duration::from_mins(10);
const REST_AFTER_A_MISS: Duration = Duration::from_secs(10);
const SKIPS_THAT_COST_A_SEAT: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Open,
    Turns,
    Solo,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Open, Self::Turns, Self::Solo];

    pub fn code(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Turns => "turns",
            Self::Solo => "solo",
        }
    }
}

/// What is fixed when a game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub mode: Mode,
    pub list: ListId,
    /// What the board speaks.
    #[serde(rename = "language")]
    pub locale: Locale,
    /// Zero for no limit.
    pub turn_seconds: u32,
    pub gives_points: bool,
    /// Whether English stands in for a language that has no list.
    pub is_stand_in: bool,
    /// The day whose word this is.
    pub daily: Option<Day>,
}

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
    /// `players` take the seats in order. With none given, the starter takes the first.
    pub fn new(setup: Setup, game: Game, starter: &Player, players: &[Player], now: Time) -> Self {
        let mut names = Names::default();
        players.iter().chain([starter]).for_each(|player| names.note(player));
        let players = if players.is_empty() { std::slice::from_ref(starter) } else { players };
        let is_seated =
            |&player: &PlayerId| setup.mode != Mode::Open && Some(player) != game.setter();
        let seats = Seats::of(players.iter().map(|player| player.id).filter(is_seated));
        let mut table = Self {
            setup,
            game,
            names,
            starter: starter.id,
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
            return Err(Refusal::GameOver);
        }
        self.news = match action {
            Action::Play(attempt) => {
                self.play(player.id, attempt, list, now, rng).map(|()| None)?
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
        let is_overdue = self.deadline.is_some_and(|deadline| deadline <= now);
        let Some(player) = self.seats.to_move().filter(|_| is_overdue) else { return false };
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

    pub fn check_may_move(&self, player: PlayerId, now: Time) -> Result<(), Refusal> {
        let rested_at = self.moved_at + REST_AFTER_A_MISS;
        let must_rest =
            self.just_missed == Some(player) && player != self.starter && now < rested_at;
        match (self.setup.mode, self.seats.to_move()) {
            _ if self.game.setter() == Some(player) => Err(Refusal::SetterCannotPlay),
            (Mode::Open, _) if must_rest => {
                Err(Refusal::Resting { seconds: now.seconds_until(rested_at) })
            }
            (Mode::Open, _) => Ok(()),
            (_, Some(to_move)) if to_move == player => Ok(()),
            (Mode::Solo, _) => Err(Refusal::NotYourGame(self.starter)),
            (Mode::Turns, Some(to_move)) if self.seats.holds(player) => {
                Err(Refusal::NotYourTurn(to_move))
            }
            (Mode::Turns, to_move) => Err(Refusal::NotSeated(to_move)),
        }
    }

    pub fn to_move(&self) -> Option<PlayerId> {
        self.seats.to_move().filter(|_| !self.game.is_over())
    }

    /// The player to move, where there are others to tell them from.
    pub fn turn(&self) -> Option<PlayerId> {
        self.to_move().filter(|_| self.seats.count() > 1)
    }

    /// Who sits down to the next game, beginning with the player due.
    pub fn next_players(&self) -> Vec<Player> {
        let seated = self.seats.upcoming().filter(|_| self.setup.mode == Mode::Turns);
        seated.map(|player| self.names.player(player)).collect()
    }

    pub fn is_stalled(&self, now: Time) -> bool {
        now >= self.stalls_at()
    }

    pub fn has_expired(&self, now: Time) -> bool {
        now >= self.touched_at + if self.game.is_over() { FINISHED_LIMIT } else { IDLE_LIMIT }
    }

    pub fn scores(&self) -> Vec<Score> {
        let mut scores = self.game.scores();
        if !self.setup.gives_points {
            scores.iter_mut().for_each(|score| score.points = 0);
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
        self.seats.forgive();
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
            return Err(Refusal::SetterCannotPlay);
        } else if self.seats.holds(player) {
            return Err(Refusal::AlreadySeated);
        } else if self.seats.count() >= MAX_SEATS {
            return Err(Refusal::TableFull);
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
            return Err(Refusal::NoSeatToLeave);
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
            Err(Refusal::MayNotQuit { minutes: (now.seconds_until(self.stalls_at()) + 59) / 60 })
        }
    }

    fn check_has_seats(&self) -> Result<(), Refusal> {
        if self.setup.mode == Mode::Turns { Ok(()) } else { Err(Refusal::NoSeatsHere) }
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

    fn turn_limit(&self) -> Option<Duration> {
        let is_limited = self.setup.mode == Mode::Turns && self.setup.turn_seconds > 0;
        is_limited.then(|| Duration::from_secs(self.setup.turn_seconds.into()))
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
