//! Defines `Race`, a match that each racer plays alone. The racers' progress is not stored in the
//! race, but read from their latest tables.

mod pages;
mod report;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use self::pages::{FINISH, MORE_TIME, PLAY};
use super::{
    MatchState, Seating, Table, TableRefusal, TableSetup,
    ranking::{RacerProgress, rank_by_key},
};
use crate::{
    calendar::Time,
    games::{Game, MatchLength, Mode, Occasion, StartOptions},
    i18n::Locale,
    ids::{PlayerId, RaceId, RequestId},
    player::{NameFilter, Names, Player, Roster},
    words::{Blocklist, Entry, ListRequest},
};

const DEFAULT_MINUTES_PER_WORD: usize = 2;
/// The minimum time that the `More time` button adds.
const MIN_EXTENSION: Duration = Duration::from_mins(5);
/// The most days that a race may last with all its extensions.
pub const MAX_RACE_DAYS: u64 = 14;
/// The number of racers needed for a race to end early. If a lone racer finishes, the race stays
/// open for others to join.
const MIN_RACERS_TO_END_EARLY: usize = 2;
/// How long a race stays open for new racers after everyone in it has finished.
const LATE_JOIN_GRACE: Duration = Duration::from_mins(1);

/// A match in which every racer plays the same secrets at a private table. It holds the secrets and
/// the deadline, but not the racers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    pub setup: TableSetup,
    /// The scheduled end. `end_time` gives the actual end, which may be earlier.
    pub ends_at: Time,
    /// The duration that the starter asked for. If it is `None`, the race can end early.
    minutes: Option<i64>,
    /// The first round's game, which is the template for each racer's first game.
    first_game: Game,
    rounds: MatchState,
    /// The names of the player who wrote the word, if the race is a challenge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setter_names: Option<Roster>,
    /// Whether one of the race's own racers ended it early.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_cut_short: bool,
    /// Whether the race is a challenge that was ended early, which may have been because of its
    /// word.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_secret_withheld: bool,
    /// The latest request that gave the race more time. Once this is set, the race stays open until
    /// `ends_at` even if every racer has finished.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extended_by: Option<RequestId>,
    #[serde(skip)]
    filter: NameFilter,
}

impl Race {
    /// Creates a race that lasts for its [`planned_duration`].
    pub fn new(
        setup: TableSetup,
        first_game: Game,
        rounds: MatchState,
        minutes: Option<i64>,
    ) -> Self {
        let ends_at = rounds.begun_at + planned_duration(minutes, rounds.length);
        Self {
            setup,
            ends_at,
            minutes,
            first_game,
            rounds,
            setter_names: None,
            is_cut_short: false,
            is_secret_withheld: false,
            extended_by: None,
            filter: NameFilter::default(),
        }
    }

    /// Keeps the starter's names if the race is their challenge, so that its boards can name them.
    pub(super) fn started_by(mut self, starter: &Player) -> Self {
        if self.setter() == Some(starter.id) {
            self.setter_names.get_or_insert_default().insert(starter);
        }
        self
    }

    /// Returns the player who wrote the word, if the race is a challenge.
    pub fn setter(&self) -> Option<PlayerId> {
        self.first_game.setter()
    }

    fn setter_with_names(&self) -> Option<Player> {
        Some(self.setter_names.as_ref()?.player(self.setter()?))
    }

    /// Returns the setter who is to be told that their challenge is over, unless they are banned.
    pub fn challenger_to_ping(&self) -> Option<PlayerId> {
        self.setter().filter(|&setter| self.filter.is_ranked(setter))
    }

    /// Returns the template for each racer's first game.
    pub fn first_game(&self) -> &Game {
        &self.first_game
    }

    pub fn is_test(&self) -> bool {
        self.first_game.is_test()
    }

    pub fn length(&self) -> MatchLength {
        self.rounds.length
    }

    pub fn started_at(&self) -> Time {
        self.rounds.begun_at
    }

    /// Returns all of the race's secrets in the order of play, including blocked ones.
    pub fn secrets(&self) -> impl Iterator<Item = &Entry> {
        [self.first_game.secret()].into_iter().chain(&self.rounds.upcoming)
    }

    pub fn set_filter(&mut self, filter: NameFilter) {
        self.filter = filter;
    }

    /// Recomputes which of the race's secrets are excluded because they are blocked. A secret that
    /// is no longer blocked is included again.
    pub fn exclude_blocked_secrets(&mut self, blocked: &Blocklist) {
        let secrets = self.secrets().map(|secret| secret.text.clone());
        self.rounds.blocked_secrets = secrets.filter(|secret| blocked.occurs_in(secret)).collect();
    }

    /// Copies the race's deadline, excluded secrets and name filter to a racer's table.
    pub fn update_racer(&self, racer: &mut Table) {
        racer.filter = self.filter.clone();
        if let Some(rounds) = &mut racer.rounds {
            rounds.ends_at = Some(self.ends_at);
            rounds.blocked_secrets.clone_from(&self.rounds.blocked_secrets);
        }
    }

    /// Drops the tables of racers who may not be ranked, and applies `update_racer` to the rest. It
    /// does not sort them.
    pub fn rankable_racers(&self, mut racers: Vec<Table>) -> Vec<Table> {
        racers.retain(|racer| self.filter.is_ranked(racer.starter));
        for racer in &mut racers {
            self.update_racer(racer);
        }
        racers
    }

    /// Creates a new racer's first table, in the racer's language. Returns `None` if every secret
    /// of the race is blocked.
    pub fn table_for(
        &self,
        id: RaceId,
        racer: &Player,
        locale: Locale,
        now: Time,
    ) -> Option<Table> {
        let occasion = Occasion::Race { race: id };
        let setup = TableSetup { mode: Mode::Solo, locale, occasion, ..self.setup.clone() };
        let mut rounds = MatchState {
            begun_at: now,
            dealt_at: vec![now],
            upcoming: self.secrets().cloned().collect(),
            ..self.rounds.clone()
        };
        let secret = rounds.take_next_secret()?;
        let game = self.first_game.new_round_with_secret(rounds.progress(), secret);
        let mut table = Table::new(setup, game, Some(rounds), &Seating::alone(racer), now);
        if let Some(setter) = self.setter_with_names() {
            table.roster.insert(&setter);
        }
        self.update_racer(&mut table);
        Some(table)
    }

    /// Returns when the race ends unless another racer starts. That is `ends_at`, or a minute after
    /// the last move if that is sooner, at least two racers took part, all have finished, and
    /// neither `minutes` nor more time was given.
    pub fn end_time(&self, racers: &[Table]) -> Time {
        let can_end_early = self.minutes.is_none()
            && self.extended_by.is_none()
            && racers.len() >= MIN_RACERS_TO_END_EARLY
            && racers.iter().all(Table::is_finished);
        let last_move = racers.iter().map(|racer| racer.touched_at).max().filter(|_| can_end_early);
        last_move.map_or(self.ends_at, |last_move| self.ends_at.min(last_move + LATE_JOIN_GRACE))
    }

    /// Extends the race by half of its planned duration, or by `MIN_EXTENSION` if that is longer,
    /// up to `MAX_RACE_DAYS` in all. Refuses if it already lasts that long.
    pub fn extend(&mut self, request: RequestId) -> Result<(), TableRefusal> {
        let latest = self.started_at() + Duration::from_hours(24 * MAX_RACE_DAYS);
        if self.ends_at >= latest {
            return Err(TableRefusal::NoMoreTime { days: MAX_RACE_DAYS });
        }
        let extension = MIN_EXTENSION.max(planned_duration(self.minutes, self.length()) / 2);
        self.ends_at = latest.min(self.ends_at + extension);
        self.extended_by = Some(request);
        Ok(())
    }

    /// Records that `ender` pressed `Finish`. If they have made a move in the race, it has no
    /// winner. A challenge's word is then left out of the report.
    pub fn record_finished_by(&mut self, ender: PlayerId, racers: &[Table]) {
        self.is_secret_withheld = self.setter().is_some();
        self.is_cut_short =
            racers.iter().any(|racer| racer.players_who_moved().any(|mover| mover == ender));
    }

    /// Returns the options for the race that `Play again` starts.
    pub fn replay_options(&self) -> StartOptions {
        let list = ListRequest::Replay(self.setup.list.clone());
        let mut options =
            self.first_game.replay_options(Mode::Race, list, Some(self.rounds.length));
        options.minutes = self.minutes;
        options
    }

    /// Returns the players to carry over to the next lobby: the setter of a challenge, and the
    /// racers. After a test there are none, because the lobby would show who took it.
    pub fn group(&self, racers: &[Table]) -> Vec<Player> {
        let mut players = self.players(racers);
        players.retain(|player| self.filter.is_ranked(player.id) && !self.is_test());
        players
    }

    fn word_count(&self) -> usize {
        self.rounds.word_count()
    }

    fn names_of(&self, racers: &[Table]) -> Names {
        self.filter.names(&self.players(racers), self.setup.locale)
    }

    fn players(&self, racers: &[Table]) -> Vec<Player> {
        let racers = racers.iter().map(|racer| racer.roster.player(racer.starter));
        self.setter_with_names().into_iter().chain(racers).collect()
    }
}

/// Returns how long a race lasts without more time: `minutes`, or by default
/// `DEFAULT_MINUTES_PER_WORD` for each word.
fn planned_duration(minutes: Option<i64>, length: MatchLength) -> Duration {
    let usual = DEFAULT_MINUTES_PER_WORD * length.max_rounds();
    Duration::from_mins(minutes.map_or(usual as u64, |given| given as u64))
}

/// Returns each racer's rank, counted from 0, and their progress, best first.
fn ranking(racers: &[Table]) -> Vec<(usize, RacerProgress)> {
    rank_by_key(racers.iter().map(Table::racer_progress).collect(), RacerProgress::sort_key)
}
