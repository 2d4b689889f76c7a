//! One game with the people around it: seats, teams, turn, deadline, and the match that it is a
//! round of. It is handed the time and the generator, and knows nothing of Discord, storage or async.

mod board;
mod clock;
mod credit;
mod eviction;
mod expiry;
mod format_1;
mod format_2;
mod people;
mod podium;
mod race;
mod refusal;
mod report;
mod rests;
mod rounds;
mod seats;
mod setup;
mod tally;
mod teams;
#[cfg(test)]
mod tests;
mod waiting;

pub use board::{JOIN, LEAVE, NEXT};
pub use credit::{Credit, LONE_GAMES_A_DAY, Outcome};
pub use expiry::{DAILY_GRACE, FINISHED_LIMIT, IDLE_LIMIT, daily_closing_time};
pub use people::MAX_SEATS;
pub use podium::REPORT;
pub use race::{FINISH, PLAY, Race};
use rand::Rng;
pub use refusal::TableRefusal;
pub use report::Report;
pub use rounds::Rounds;
use serde::{Deserialize, Serialize};
pub use setup::{Seating, Setup, TurnLimit};
use {rests::Rests, seats::Seats, teams::Teams};

use crate::{
    calendar::Time,
    games::{Flow, Game, Mode, Move, Occasion, RoundResult, Side, Sides, Start},
    ids::PlayerId,
    player::{NameFilter, Names, Player, Roster},
    refusal::Refusal,
    voice::Locale,
    words::{ListWish, Pool},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Move),
    Join,
    Leave,
    Quit {
        as_moderator: bool,
    },
    /// A moderator takes this player out of the game, and of the rest of its match.
    Kick(PlayerId),
}

/// What last happened at the table, if that was not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum News {
    Joined(PlayerId),
    Left(PlayerId),
    Skipped(Side),
    Unseated(PlayerId),
    Kicked(PlayerId),
    Ended(PlayerId),
    /// No one moves any more.
    Deserted,
    /// Its time ran out: it was left for `IDLE_LIMIT`, or its day or its race has ended.
    Idle,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub setup: Setup,
    pub game: Game,
    #[serde(rename = "names")]
    pub roster: Roster,
    /// Decides how its people are shown. The host sets its server's whenever it loads the game.
    #[serde(skip)]
    pub filter: NameFilter,
    pub starter: PlayerId,
    /// Rises with every change.
    pub revision: i64,
    pub deadline: Option<Time>,
    pub touched_at: Time,
    moved_at: Time,
    seats: Seats,
    #[serde(default, skip_serializing_if = "Teams::is_empty")]
    teams: Teams,
    /// None unless the game is a round of a match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rounds: Option<Box<Rounds>>,
    #[serde(default, skip_serializing_if = "Rests::is_empty")]
    rests: Rests,
    /// Those whom a moderator has taken out of it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kicked: Vec<PlayerId>,
    news: Option<News>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    withholds_points: bool,
    /// Whether the bot has dealt it, and no one has touched it yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_waiting: bool,
    /// Whether the bot has dealt it, so that its starter is only whoever moved first.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_from_autoplay: bool,
    /// When a daily game's day ends, as last known. None stands for UTC's midnight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day_ends_at: Option<Time>,
    /// In percent, as the review of the finished game gives it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    skills: Vec<(PlayerId, u8)>,
    /// The result of a game that ended under an earlier rule for points. Any other game's is worked
    /// out from its moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stored_result: Option<Box<RoundResult>>,
}

impl Table {
    pub fn new(
        setup: Setup,
        game: Game,
        rounds: Option<Rounds>,
        seating: &Seating,
        now: Time,
    ) -> Self {
        let mut table = Self {
            setup,
            game,
            roster: Roster::default(),
            filter: NameFilter::default(),
            starter: seating.starter.id,
            revision: 0,
            deadline: None,
            touched_at: now,
            moved_at: now,
            seats: Seats::empty(),
            teams: Teams { sides: seating.sides.clone(), present: Vec::new() },
            rounds: rounds.map(Box::new),
            rests: Rests::default(),
            kicked: Vec::new(),
            news: None,
            withholds_points: false,
            is_waiting: false,
            is_from_autoplay: false,
            day_ends_at: None,
            skills: Vec::new(),
            stored_result: None,
        };
        for player in &seating.players {
            table.roster.note(player);
            if table.setup.mode != Mode::Open && Some(player.id) != table.game.setter() {
                table.seat(player.id);
            }
        }
        table.roster.note(&seating.starter);
        table.restart_clock(now);
        table
    }

    /// A refusal leaves the table as it was.
    pub fn act(
        &mut self,
        player: &Player,
        action: &Action,
        pool: Pool,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.check_in_play()?;
        self.news = match action {
            Action::Play(attempt) => {
                self.play(player.id, attempt, pool, now, rng)?;
                self.end_if_out_of_words(pool);
                None
            }
            Action::Join => Some(self.join(player.id, now)?),
            Action::Leave => Some(self.leave(player.id, now)?),
            Action::Quit { as_moderator } => Some(self.quit(player.id, *as_moderator, now)?),
            Action::Kick(kicked) => Some(self.kick(*kicked, now)?),
        };
        self.stop_waiting(player.id, now);
        self.roster.note(player);
        self.note_change(now);
        Ok(())
    }

    /// Whether an action could show a word other than this game's own: as a wrong answer that is
    /// quoted, as a secret that is swapped in, or as the next round's.
    pub fn may_show_another_secret(&self, action: &Action) -> bool {
        let is_shared_match = self.rounds.is_some() && self.setup.occasion == Occasion::Shared;
        matches!(action, Action::Play(Move::Solve(_)))
            || self.game.swaps_secret()
            || is_shared_match
    }

    /// How its people are shown to a reader of this language.
    pub fn names(&self, locale: Locale) -> Names {
        self.filter.names(&self.roster.players(), locale).leaving_unranked(&self.kicked)
    }

    /// Whether nothing has happened at it yet.
    pub fn is_new(&self) -> bool {
        self.revision == 0
    }

    /// Whether the last thing to happen was no player's doing, such as a skip or a kick. No one's
    /// command is answered with that, so it is announced with a new board.
    pub fn has_announcement(&self) -> bool {
        match self.news {
            None | Some(News::Joined(_) | News::Ended(_)) => false,
            Some(News::Left(player)) => player.is_no_one(),
            Some(News::Skipped(_) | News::Unseated(_) | News::Kicked(_)) => true,
            Some(News::Deserted | News::Idle) => true,
        }
    }

    pub fn sides(&self) -> &Sides {
        &self.teams.sides
    }

    pub fn to_move(&self) -> Option<Side> {
        self.seats.to_move().filter(|_| !self.game.is_over())
    }

    /// The side to move, where there are others to tell it from.
    pub fn turn(&self) -> Option<Side> {
        self.to_move().filter(|_| self.seats.count() > 1)
    }

    /// What `Play again` starts.
    pub fn again(&self) -> Start {
        let length = self.rounds.as_ref().map(|rounds| rounds.length);
        self.game.again(self.setup.mode, ListWish::Again(self.setup.list.clone()), length)
    }

    fn check_in_play(&self) -> Result<(), TableRefusal> {
        if self.has_next_round() {
            Err(TableRefusal::PressNext)
        } else if self.game.is_over() {
            Err(TableRefusal::GameOver)
        } else {
            Ok(())
        }
    }

    fn play(
        &mut self,
        player: PlayerId,
        attempt: &Move,
        pool: Pool,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.check_may_move(player, now)?;
        if let Move::Solve(typed) = attempt
            && self.game.is_earlier_answer(typed, self.earlier_rounds())
        {
            return Err(TableRefusal::EarlierAnswer.into());
        }
        let flow = self.game.play(player, attempt, &self.teams.sides, pool, rng)?;
        if flow == Flow::Advice {
            return Ok(());
        }
        self.seats.clear_skips();
        match flow {
            Flow::Advice | Flow::KeepTurn => {}
            Flow::PassTurn | Flow::Miss => self.seats.pass(),
            Flow::NextOpener => self.seats.open_round(),
        }
        if flow == Flow::Miss && self.setup.mode == Mode::Open {
            self.rests.note_miss(player, now);
        } else {
            self.rests = Rests::default();
        }
        self.moved_at = now;
        self.restart_clock(now);
        Ok(())
    }

    fn note_change(&mut self, now: Time) {
        self.deadline = self.to_move().and(self.deadline);
        self.touched_at = now;
        self.revision += 1;
    }
}
