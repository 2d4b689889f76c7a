//! Builds the report on a match or a race, which shows which words were hard, and for whom.

use std::{collections::BTreeMap, time::Duration};

use super::Table;
use crate::{
    calendar::Time,
    games::{RoundResult, Score, Side, Sides},
    i18n::{Locale, count_that_fit, markdown::escape, place_number, say, utf16_length},
    ids::PlayerId,
    page::Page,
    player::Names,
    progress::{PlayTotals, is_flawless},
};

/// The maximum length of a report, in UTF-16 units. It leaves room in the message for the lines
/// that count the words left out, and for a notice.
const MAX_TEXT_LENGTH: usize = 3600;
/// The part of that length which a racer's own misses may take.
const MAX_OWN_LENGTH: usize = 2400;

/// The results of a match or a race word by word, which can be shown as a page or exported for a
/// spreadsheet.
pub struct Report {
    /// The name of the list, which is empty if players wrote the words.
    pub list_name: String,
    pub started_at: Time,
    /// The number of words that a match played, or that a race has, including any that no racer has
    /// reached.
    pub(super) word_count: usize,
    /// Each racer's time. A match has none.
    pub(super) racer_times: BTreeMap<PlayerId, Duration>,
    pub(super) names: Names,
    pub(super) sides: Sides,
    pub(super) players: Vec<PlayerId>,
    /// Each side with its rank, counted from 0.
    pub(super) ranks: Vec<(usize, Side)>,
    /// For each word in order, its result on every board on which it was played. No inner list is
    /// empty.
    pub(super) words: Vec<Vec<RoundResult>>,
}

impl Table {
    /// Builds the report on a shared match. Returns `None` if there is no such match or it is not
    /// over.
    pub fn report(&self) -> Option<Report> {
        let rounds = self.rounds.as_ref().filter(|_| self.has_podium())?;
        let mut players: Vec<PlayerId> = self.players_who_moved().chain(self.seated()).collect();
        players.retain(|&player| self.is_rankable(player));
        players.sort_unstable();
        players.dedup();
        let mut results = self.results();
        if let Some(last) = results.last_mut().filter(|_| self.game.is_secret_withheld()) {
            last.withhold_answer();
        }
        for result in &mut results {
            // A player may have been kicked or banned because of the word that they brought.
            if result.setter_points.is_some_and(|(setter, _)| !self.is_rankable(setter)) {
                result.withhold_answer();
            }
        }
        Some(Report {
            list_name: self.setup.list_name(&self.game).to_owned(),
            started_at: rounds.begun_at,
            word_count: results.len(),
            racer_times: BTreeMap::new(),
            names: self.names(self.setup.locale),
            sides: self.sides().clone(),
            players,
            ranks: self.standings().into_iter().map(|(rank, (side, _))| (rank, side)).collect(),
            words: results.into_iter().map(|result| vec![result]).collect(),
        })
    }
}

impl Report {
    /// Builds the page that lists the words, hardest first. If `reader` took part, it also shows
    /// their place, and in a race it begins with their own misses.
    pub fn page(&self, locale: Locale, reader: Option<PlayerId>) -> Page {
        let title = format!("### 📋 {}", say!(locale, "report-title"));
        let mut page = Page::default();
        if let Some(racer) = reader.filter(|&reader| self.has_racer(reader)) {
            page = self.own_page(locale, racer);
            page.add_line(title);
        } else {
            page.add_line(title);
            page.add_lines(reader.and_then(|reader| self.place_line(locale, reader)));
        }
        let mut words: Vec<&[RoundResult]> = self.words.iter().map(Vec::as_slice).collect();
        words.sort_by(|a, b| PlayTotals::hardest_first(tally_of(a), tally_of(b)));
        let line =
            |(place, word)| format!("{} {}", place_number(place), self.word_line(locale, word));
        let lines: Vec<String> = words.into_iter().enumerate().map(line).collect();
        if lines.is_empty() {
            page.add_line(say!(locale, "podium-empty"));
        }
        add_lines_that_fit(&mut page, locale, lines, MAX_TEXT_LENGTH);
        page
    }

    /// Builds the page with a racer's own place, the number of words that they solved, and the
    /// words that gave them trouble. It says nothing about anyone else.
    pub fn own_page(&self, locale: Locale, racer: PlayerId) -> Page {
        let mut page = Page::from(format!("### 📝 {}", say!(locale, "report-own-title")));
        page.add_lines(self.place_line(locale, racer));
        let (mut solved, mut lines) = (0, Vec::new());
        for board in self.words.iter().flatten() {
            let Some(score) = board.scores.iter().find(|score| score.player == racer) else {
                continue;
            };
            solved += usize::from(score.won);
            if !is_flawless(score) && !board.is_withheld() {
                lines.push(own_line(locale, board, score));
            }
        }
        page.add_line(say!(locale, "race-solved", solved = solved, rounds = self.word_count));
        add_lines_that_fit(&mut page, locale, lines, MAX_OWN_LENGTH);
        page
    }

    /// Returns the line that gives a player's place, if they have one.
    pub fn place_line(&self, locale: Locale, player: PlayerId) -> Option<String> {
        let own = self.sides.side_of(player);
        let (rank, _) = self.ranks.iter().find(|&&(_, side)| side == own)?;
        Some(format!(
            "-# {}",
            say!(locale, "report-place", place = rank + 1, count = self.ranks.len())
        ))
    }

    pub fn has_racer(&self, player: PlayerId) -> bool {
        self.racer_times.contains_key(&player)
    }

    pub fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    /// Hides the words of a running race that `reader` has not finished, and all guesses at them.
    pub fn withhold_words_ahead_of(&mut self, reader: PlayerId) {
        let is_finished_by_reader = |board: &RoundResult| {
            board.scores.iter().any(|score| score.player == reader && (score.won || board.is_lost))
        };
        for boards in &mut self.words {
            if !boards.iter().any(is_finished_by_reader) {
                boards.iter_mut().for_each(RoundResult::withhold_answer);
            }
        }
    }

    /// Formats a word with its total misses and hints, and who or how many solved it. `results`
    /// must not be empty.
    fn word_line(&self, locale: Locale, results: &[RoundResult]) -> String {
        let solvers: Vec<PlayerId> = results.iter().filter_map(RoundResult::solver).collect();
        let outcome = match solvers[..] {
            [solver] if results.len() == 1 && self.players.contains(&solver) => {
                say!(locale, "report-solved-by", name = self.names.bold(solver))
            }
            [] if results.len() == 1 => say!(locale, "report-unsolved"),
            _ => say!(locale, "report-solved-count", solved = solvers.len(), tried = results.len()),
        };
        let misses =
            say!(locale, "misses", count = results.iter().map(RoundResult::misses).sum::<i64>());
        let hints =
            say!(locale, "hints", count = results.iter().map(RoundResult::hints).sum::<i64>());
        format!("**{}** · {misses} · {hints} · {outcome}", escape(&results[0].answer_in_full()))
    }
}

/// Formats a word that gave a racer trouble, with their wrong guesses at it.
fn own_line(locale: Locale, board: &RoundResult, score: &Score) -> String {
    let mut parts = vec![format!("**{}**", escape(&board.answer_in_full()))];
    if !score.won {
        parts.push(say!(locale, "report-unsolved"));
    }
    if score.is_misspelled {
        parts.push(say!(locale, "report-misspelled"));
    }
    if score.hints > 0 {
        parts.push(say!(locale, "hints", count = score.hints));
    }
    if !score.wrong_guesses.is_empty() {
        parts.push(format!("✗ {}", escape(&score.wrong_guesses.join(", "))));
    }
    format!("- {}", parts.join(" · "))
}

/// Adds as many of the lines as keep the page within `max_length` UTF-16 units, and then one that
/// counts the rest.
fn add_lines_that_fit(page: &mut Page, locale: Locale, mut lines: Vec<String>, max_length: usize) {
    let room = max_length.saturating_sub(utf16_length(&page.text));
    let left_out = lines.split_off(count_that_fit(&lines, "\n", room)).len();
    page.add_lines(lines);
    if left_out > 0 {
        page.add_line(say!(locale, "and-more", count = left_out));
    }
}

/// Adds up the boards of one word. An unsolved board with no miss and no hint was cut short, so it
/// counts as solved and makes the word no harder.
fn tally_of(boards: &[RoundResult]) -> PlayTotals {
    let mut tally = PlayTotals::default();
    for board in boards {
        let (misses, hints) = (board.misses(), board.hints());
        let solved = board.solver().is_some() || misses + hints == 0;
        tally += PlayTotals { played: 1, solved: solved.into(), points: 0, misses, hints };
    }
    tally
}
