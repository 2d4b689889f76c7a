//! Builds the report on a match or a race, which shows which words were hard, and for whom.

use super::Table;
use crate::{
    games::{RoundResult, Side, Sides},
    i18n::{Locale, count_that_fit, markdown::escape, place_number, say},
    ids::PlayerId,
    page::Page,
    player::Names,
};

/// The maximum length of the lines of words, in UTF-16 units. It leaves room in the message for the
/// title.
const MAX_WORDS_LENGTH: usize = 3700;

/// The results of a match or a race word by word, which can be shown as a page or exported for a
/// spreadsheet.
pub struct Report {
    pub starter: PlayerId,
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
        if !self.has_podium() {
            return None;
        }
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
            starter: self.starter,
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
    /// their place.
    pub fn page(&self, locale: Locale, reader: Option<PlayerId>) -> Page {
        let mut page = Page::from(format!("### 📋 {}", say!(locale, "report-title")));
        let own = reader.map(|reader| self.sides.side_of(reader));
        if let Some((rank, _)) = self.ranks.iter().find(|&&(_, side)| Some(side) == own) {
            let place = say!(locale, "report-place", place = rank + 1, count = self.ranks.len());
            page.add_line(format!("-# {place}"));
        }
        let mut words: Vec<&[RoundResult]> = self.words.iter().map(Vec::as_slice).collect();
        words.sort_by(|a, b| {
            word_difficulty(b).partial_cmp(&word_difficulty(a)).expect("no count is zero")
        });
        let line =
            |place| format!("{} {}", place_number(place), self.word_line(locale, words[place]));
        let shown = count_that_fit((0..words.len()).map(line), "\n", MAX_WORDS_LENGTH);
        page.add_lines((0..shown).map(line));
        if shown < words.len() {
            page.add_line(say!(locale, "and-more", count = words.len() - shown));
        }
        if words.is_empty() {
            page.add_line(say!(locale, "podium-empty"));
        }
        page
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

/// Returns a word's difficulty as a sort key: the share of boards that failed at it, then the
/// average number of misses and hints. An unsolved board with no miss and no hint was cut short,
/// and does not count as failed.
fn word_difficulty(results: &[RoundResult]) -> (f64, f64) {
    let slips = |board: &RoundResult| board.misses() + board.hints();
    let failed =
        results.iter().filter(|board| board.solver().is_none() && slips(board) > 0).count();
    let all_slips: i64 = results.iter().map(slips).sum();
    (failed as f64 / results.len() as f64, all_slips as f64 / results.len() as f64)
}
