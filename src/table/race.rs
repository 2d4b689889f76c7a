//! Defines `Race`, a match that each racer plays alone, and builds its public board, podium and
//! report. The racers' progress is not stored in the race, but read from their latest tables.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{
    MatchState, Report, Seating, Table, TableSetup,
    podium::{self, Placing, PodiumResult, REPORT},
    ranking::{RacerProgress, rank_by_key},
};
use crate::{
    calendar::Time,
    games::{Game, MatchLength, Mode, Occasion, RoundResult, Side, Sides, StartOptions},
    i18n::{Locale, place_number, say},
    ids::{PlayerId, RaceId},
    page::{Button, Colour, Page},
    player::{NameFilter, Names, Player, Roster},
    words::{Blocklist, Entry, ListRequest},
};

pub const PLAY: Button = Button::new("play", "button-play", Colour::Green);
/// The button that replaces `Play` once the race is over. It runs the same command, which then
/// shows the podium, in case the bot could not post it.
const PODIUM: Button = Button::new(PLAY.command, "button-podium", Colour::Grey);
pub const FINISH: Button = Button::new("finish", "button-finish", Colour::Grey);

const DEFAULT_MINUTES_PER_WORD: usize = 2;
const LEADERS_SHOWN: usize = 10;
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
    #[serde(skip)]
    filter: NameFilter,
}

impl Race {
    /// Creates a race that lasts `minutes`, or by default `DEFAULT_MINUTES_PER_WORD` for each word.
    pub fn new(
        setup: TableSetup,
        first_game: Game,
        rounds: MatchState,
        minutes: Option<i64>,
    ) -> Self {
        let usual = DEFAULT_MINUTES_PER_WORD * rounds.length.max_rounds();
        let ends_at = rounds.begun_at
            + Duration::from_mins(minutes.map_or(usual as u64, |given| given as u64));
        Self {
            setup,
            ends_at,
            minutes,
            first_game,
            rounds,
            setter_names: None,
            is_cut_short: false,
            is_secret_withheld: false,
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

    /// Returns the game from which each racer's first is made.
    pub fn first_game(&self) -> &Game {
        &self.first_game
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

    /// Copies the race's excluded secrets and its name filter to a racer's table.
    pub fn update_racer(&self, racer: &mut Table) {
        racer.filter = self.filter.clone();
        if let Some(rounds) = &mut racer.rounds {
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
            ends_at: Some(self.ends_at),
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
    /// the last move if that is sooner, at least two racers took part, all have finished and no
    /// `minutes` were given.
    pub fn end_time(&self, racers: &[Table]) -> Time {
        let can_end_early = self.minutes.is_none()
            && racers.len() >= MIN_RACERS_TO_END_EARLY
            && racers.iter().all(Table::is_finished);
        let last_move = racers.iter().map(|racer| racer.touched_at).max().filter(|_| can_end_early);
        last_move.map_or(self.ends_at, |last_move| self.ends_at.min(last_move + LATE_JOIN_GRACE))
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

    /// Builds the race's public message, which reveals nothing about any secret.
    pub fn board(&self, racers: &[Table], is_over: bool) -> Page {
        let locale = self.setup.locale;
        let names = self.names_of(racers);
        let (subject, intro) = match self.setter() {
            Some(setter) => {
                (say!(locale, "ghost-set-by", name = names.bold(setter)), "race-challenge-intro")
            }
            None => (say!(locale, "size-words", count = self.word_count()), "race-intro"),
        };
        let title = format!("🏁 {} · {subject}", say!(locale, "mode-race"));
        let mut board = Page::from(format!("### {title}"));
        board.summary = format!("-# {title}");
        board.add_lines(self.setup.subtitle(&self.first_game));
        if is_over {
            board.add_line(say!(locale, "race-over"));
            board.buttons = vec![PODIUM, REPORT];
            return board;
        }
        board.add_line(say!(locale, intro));
        board.add_line(say!(
            locale,
            "race-ends",
            countdown = self.end_time(racers).discord_countdown()
        ));
        for (rank, progress) in ranking(racers).iter().take(LEADERS_SHOWN) {
            let name = names.bold(progress.player);
            let squares = self.progress_squares(progress);
            let points = say!(locale, "points", count = progress.points);
            board.add_line(format!("{} {name} {squares} · {points}", place_number(*rank)));
        }
        match racers.len() {
            0 => board.add_line(say!(locale, "race-empty")),
            1..=LEADERS_SHOWN => {}
            count => board.add_line(say!(locale, "race-more", count = count - LEADERS_SHOWN)),
        }
        board.add_line(format!("-# {}", say!(locale, "race-rules")));
        board.buttons = vec![PLAY, FINISH];
        board
    }

    /// Builds the podium from each racer's latest table. It lists no one if no racer made a move,
    /// and does not check that the race is over.
    pub fn podium(&self, racers: &[Table]) -> Page {
        let locale = self.setup.locale;
        let (placings, result) = self.placings(racers);
        let names = self.names_of(racers);
        let mut headline = podium::headline(locale, &names, &placings, result);
        if let Some(player) = self.challenger_to_ping().map(PlayerId::mention) {
            headline =
                format!("{}\n{headline}", say!(locale, "challenge-race-over", player = player));
        }
        let again = self.first_game.game_over_button(Occasion::Shared);
        podium::page(locale, &names, headline, &placings, result, Some(again))
    }

    /// Returns the racers who have won, unless only one took part.
    pub fn winners(&self, racers: &[Table]) -> Vec<PlayerId> {
        let (placings, result) = self.placings(racers);
        podium::winners(&placings, result).filter_map(Side::player).collect()
    }

    /// Returns the people who would play on together: the setter of a challenge, and the racers.
    pub fn group(&self, racers: &[Table]) -> Vec<Player> {
        let mut players = self.players(racers);
        players.retain(|player| self.filter.is_ranked(player.id));
        players
    }

    /// Builds the race's report. A word counts as tried only by the racers who made a move on it.
    pub fn report(&self, racers: &[Table], starter: PlayerId) -> Report {
        let ranking = ranking(racers);
        // Results are matched to words by their text, because a racer who skipped a blocked word
        // has the later words at other positions.
        let mut unreported: Vec<Vec<RoundResult>> =
            ranking.iter().map(|(_, run)| run.results.clone()).collect();
        let results_for = |secret: &Entry| -> Vec<RoundResult> {
            let take = |results: &mut Vec<RoundResult>| {
                let place = results.iter().position(|result| result.answer == secret.text)?;
                Some(results.remove(place)).filter(|board| !board.scores.is_empty())
            };
            unreported.iter_mut().filter_map(take).collect()
        };
        let mut words: Vec<_> = self.secrets().map(results_for).collect();
        words.retain(|boards| !boards.is_empty());
        let has_banned_setter = self.setter().is_some_and(|it| !self.filter.is_ranked(it));
        if self.is_secret_withheld || has_banned_setter {
            words.iter_mut().flatten().for_each(RoundResult::withhold_answer);
        }
        Report {
            starter,
            names: self.names_of(racers),
            sides: Sides::default(),
            players: ranking.iter().map(|(_, run)| run.player).collect(),
            ranks: ranking.iter().map(|(rank, run)| (*rank, Side::Player(run.player))).collect(),
            words,
        }
    }

    /// Returns the racers' places, best first, and whether the best has won.
    fn placings(&self, racers: &[Table]) -> (Vec<Placing>, PodiumResult) {
        let locale = self.setup.locale;
        let points_of = |run: &RacerProgress| say!(locale, "points", count = run.points);
        let placing = |(rank, run): (usize, RacerProgress)| Placing {
            rank,
            side: Side::Player(run.player),
            score: say!(locale, "race-solved", solved = run.solved, rounds = self.word_count()),
            score_suffix: format!(" · {} · {}", points_of(&run), run.formatted_time()),
            details: vec![points_of(&run), run.formatted_time()],
        };
        let ranking = ranking(racers);
        let best_has_scored = ranking.first().is_some_and(|(_, best)| best.solved > 0);
        let result = PodiumResult::new(self.is_cut_short, best_has_scored);
        let mut placings = Vec::new();
        if ranking.iter().any(|(_, run)| !run.has_tried_nothing()) {
            placings.extend(ranking.into_iter().map(placing));
        }
        (placings, result)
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

    /// Returns a racer's progress as emoji: a square for each word, and a flag if they have
    /// finished.
    fn progress_squares(&self, progress: &RacerProgress) -> String {
        let square = |round: usize| match progress.results.get(round) {
            Some(result) if result.solver().is_some() => "🟦",
            Some(result) if result.is_lost => "⬛",
            _ => "▫️",
        };
        let flag = progress.is_finished.then_some(" 🏁");
        (0..self.word_count()).map(square).chain(flag).collect()
    }
}

/// Returns each racer's rank, counted from 0, and their progress, best first.
fn ranking(racers: &[Table]) -> Vec<(usize, RacerProgress)> {
    rank_by_key(racers.iter().map(Table::racer_progress).collect(), RacerProgress::sort_key)
}
