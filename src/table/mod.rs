//! Defines `Table`: one game with its seats, teams, turn and deadline, and the match that it is a
//! round of. Callers pass in the time and the random generator, so this module knows nothing of
//! Discord, storage or async.

mod board;
mod challenge;
mod clock;
mod cooldowns;
mod daily;
mod entry_results;
mod expiry;
mod expulsion;
mod party;
mod player_results;
mod players;
mod podium;
mod practice;
mod race;
mod ranking;
mod refusal;
mod report;
mod report_files;
mod rounds;
mod seats;
mod setup;
mod show;
mod start;
mod teams;
#[cfg(test)]
mod tests;
mod waiting;

pub use board::{JOIN, LEAVE, NEXT, SHOW_BOARD};
pub use daily::{DailyTerms, REMIND_ME};
pub use expiry::{DAILY_GRACE, EarlyEnd, FINISHED_RETENTION, IDLE_TIMEOUT, daily_closing_time};
pub use player_results::{MAX_SOLO_GAMES_PER_DAY, PlayerOutcome, PlayerResult};
pub use players::{MAX_SEATS, max_players};
pub use podium::REPORT;
pub use practice::PRACTICE;
pub use race::{FINISH, MAX_RACE_DAYS, MORE_TIME, PLAY, Race};
use rand::Rng;
pub use refusal::TableRefusal;
pub use report::Report;

pub use rounds::MatchState;
use serde::{Deserialize, Serialize};
pub use setup::{Seating, TableSetup, TurnLimit};
pub use start::PreparedStart;

use self::{cooldowns::Cooldowns, seats::Seats, teams::Teams};
use crate::{
    calendar::Time,
    games::{
        Game, Mode, Move, Movers, Occasion, RoundResult, Side, Sides, StartOptions, TurnEffect,
    },
    i18n::Locale,
    ids::PlayerId,
    player::{NameFilter, Names, Player, Roster},
    refusal::Refusal,
    words::{ListRequest, Pool},
};

/// Something that a player or a moderator asks to do at a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Move),
    Join,
    Leave,
    Quit {
        as_moderator: bool,
    },
    /// A moderator's request to remove this player from the game and the rest of its match.
    Kick(PlayerId),
}

/// An event at the table other than a move. The board reports the latest one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum TableEvent {
    Joined(PlayerId),
    Left(PlayerId),
    /// The side's turn timed out.
    Skipped(Side),
    /// The player lost their seat after too many skipped turns in a row.
    Unseated(PlayerId),
    /// The player was kicked or banned.
    Kicked(PlayerId),
    /// The player ended the game early.
    Ended(PlayerId),
    /// The game ended because every remaining side had too many turns skipped in a row.
    Deserted,
    /// The game timed out: no one touched it for `IDLE_TIMEOUT`, or its day or its race ended.
    Idle,
}

/// One game with its players, turns and deadline. It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    pub setup: TableSetup,
    pub game: Game,
    #[serde(rename = "names")]
    pub roster: Roster,
    /// The filter that decides how players' names are shown and who may be ranked. It is not
    /// stored: the host sets it to the server's filter whenever it loads the game.
    #[serde(skip)]
    pub filter: NameFilter,
    pub starter: PlayerId,
    /// A counter that starts at 0 and rises with every change.
    pub revision: i64,
    /// The time at which the current turn is skipped or the game's own timer runs out, if either
    /// applies.
    pub deadline: Option<Time>,
    /// The time of the last change of any kind.
    pub touched_at: Time,
    /// The time of the last move whose effect was not `TurnEffect::KeepClock`, or else of the
    /// game's start.
    moved_at: Time,
    seats: Seats,
    #[serde(default, skip_serializing_if = "Teams::is_empty")]
    teams: Teams,
    /// The rest of the match, or `None` if the game is not a round of a match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rounds: Option<Box<MatchState>>,
    #[serde(rename = "rests", default, skip_serializing_if = "Cooldowns::is_empty")]
    cooldowns: Cooldowns,
    /// The players whom a moderator has kicked from the game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    kicked: Vec<PlayerId>,
    /// The latest event, or `None` if a move has been made since.
    #[serde(rename = "news")]
    last_event: Option<TableEvent>,
    /// Whether the game gave no leaderboard points because of the `MAX_SOLO_GAMES_PER_DAY` limit.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    withholds_points: bool,
    /// Whether autoplay dealt this game and no one has acted on it yet.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_waiting: bool,
    /// Whether autoplay dealt this game and someone has since acted on it. `starter` is then only
    /// the player who acted first.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_from_autoplay: bool,
    /// The last known time at which a daily game's day ends. `None` means midnight UTC.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    day_ends_at: Option<Time>,
    /// Whether a daily game's server had a recap when the game was last played.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    offers_reminder: bool,
    /// Each player's skill in percent, from the review of the finished game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    skills: Vec<(PlayerId, u8)>,
    /// The result of a game that ended under an earlier scoring rule, or whose word was withdrawn.
    /// For any other game this is `None`, and the result is computed from the moves.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    stored_result: Option<Box<RoundResult>>,
}

impl Table {
    /// Creates a table and starts its turn clock. It seats the players of `seating`, except a
    /// challenge's setter. An open game has no seats.
    pub fn new(
        setup: TableSetup,
        game: Game,
        rounds: Option<MatchState>,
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
            cooldowns: Cooldowns::default(),
            kicked: seating.kicked.iter().map(|player| player.id).collect(),
            last_event: None,
            withholds_points: false,
            is_waiting: false,
            is_from_autoplay: false,
            day_ends_at: None,
            offers_reminder: false,
            skills: Vec::new(),
            stored_result: None,
        };
        for player in &seating.players {
            table.roster.insert(player);
            if table.setup.mode != Mode::Open && Some(player.id) != table.challenger() {
                table.seat(player.id);
            }
        }
        for player in seating.kicked.iter().chain([&seating.starter]) {
            table.roster.insert(player);
        }
        table.pass_over_setter();
        table.restart_clock(now);
        table
    }

    /// Applies a player's action and raises the revision. A refusal leaves the table unchanged.
    pub fn apply_action(
        &mut self,
        player: &Player,
        action: &Action,
        pool: Pool,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        self.check_in_play()?;
        self.last_event = match action {
            Action::Play(attempt) => {
                self.play(player.id, attempt, pool, now, rng)?;
                None
            }
            Action::Join => Some(self.join(player.id, now)?),
            Action::Leave => Some(self.leave(player.id, now)?),
            Action::Quit { as_moderator } => Some(self.quit(player.id, *as_moderator, now)?),
            Action::Kick(kicked) => Some(self.kick(*kicked, now)?),
        };
        self.update_remaining_rounds(pool);
        self.stop_waiting(player.id, now);
        self.roster.insert(player);
        self.mark_changed(now);
        Ok(())
    }

    /// Returns whether the action could reveal a word other than this game's secret: by quoting a
    /// wrong answer, by swapping the secret, or by dealing the next round.
    pub fn may_show_another_secret(&self, action: &Action) -> bool {
        let is_shared_match = self.rounds.is_some() && self.setup.occasion == Occasion::Shared;
        matches!(action, Action::Play(Move::Solve(_)))
            || self.game.swaps_secret()
            || is_shared_match
    }

    /// Returns the players' names, filtered for display in `locale`. Kicked players are marked as
    /// unranked.
    pub fn names(&self, locale: Locale) -> Names {
        self.filter.names(&self.roster.players(), locale).with_unranked(&self.kicked)
    }

    /// Returns whether the table is unchanged since it was created.
    pub fn is_new(&self) -> bool {
        self.revision == 0
    }

    /// Returns whether the latest event was not a player's own action, such as a skip or a kick. No
    /// response to a command shows such an event, so it is announced with a new board. So is any
    /// change to a waiting game.
    pub fn has_announcement(&self) -> bool {
        match self.last_event {
            None => self.is_waiting,
            Some(TableEvent::Joined(_) | TableEvent::Ended(_)) => false,
            Some(TableEvent::Left(player)) => player.is_forgotten(),
            Some(TableEvent::Skipped(_) | TableEvent::Unseated(_) | TableEvent::Kicked(_)) => true,
            Some(TableEvent::Deserted | TableEvent::Idle) => true,
        }
    }

    pub fn sides(&self) -> &Sides {
        &self.teams.sides
    }

    /// Returns the side to move. Returns `None` if the game is over, no one is seated, or everyone
    /// may move at once.
    pub fn to_move(&self) -> Option<Side> {
        let has_turns = !self.game.is_over() && self.game.movers() != Movers::AnySeated;
        self.seats.to_move().filter(|_| has_turns)
    }

    /// Returns the side to move, but only if more than one side is seated.
    pub fn turn_if_multiplayer(&self) -> Option<Side> {
        self.to_move().filter(|_| self.seats.count() > 1)
    }

    /// Returns the options for the game that `Play again` starts.
    pub fn replay_options(&self) -> StartOptions {
        let list = ListRequest::Replay(self.setup.list.clone());
        let mut options = self.game.replay_options(self.setup.mode, list, self.match_length());
        options.is_joinable = self.setup.is_joinable;
        options
    }

    /// Refuses if the game is over, and tells the player to press `Next` if a round follows.
    fn check_in_play(&self) -> Result<(), TableRefusal> {
        if self.has_next_round() {
            Err(TableRefusal::PressNext)
        } else if self.game.is_over() {
            Err(TableRefusal::GameOver)
        } else {
            Ok(())
        }
    }

    /// Validates and applies a move, then updates the turn, the cooldowns and the deadline, none of
    /// which a hint changes. Refuses an earlier round's answer, so that it is not a miss.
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
        let turn_effect = self.game.play(player, attempt, &self.teams.sides, pool, rng)?;
        if turn_effect == TurnEffect::KeepClock {
            return Ok(());
        }
        self.seats.clear_skips(self.sides().side_of(player));
        match turn_effect {
            TurnEffect::KeepClock | TurnEffect::KeepTurn => {}
            TurnEffect::PassTurn | TurnEffect::Miss => self.seats.pass_turn(),
            TurnEffect::NextSeatBegins => self.seats.start_next_round(),
            TurnEffect::WinnerBegins => self.seats.start_round_with(self.sides().side_of(player)),
        }
        self.pass_over_setter();
        if turn_effect == TurnEffect::Miss && self.setup.mode == Mode::Open {
            self.cooldowns.record_miss(player, now);
        } else {
            self.cooldowns = Cooldowns::default();
        }
        self.moved_at = now;
        self.restart_clock(now);
        Ok(())
    }

    /// Marks the table as changed: raises the revision, sets `touched_at`, and clears the deadline
    /// if the game is over.
    fn mark_changed(&mut self, now: Time) {
        self.deadline = self.deadline.filter(|_| !self.game.is_over());
        self.touched_at = now;
        self.revision += 1;
    }
}
