//! Exports the report on a match or a race as a CSV file and as a workbook.

use std::collections::BTreeMap;

use rust_xlsxwriter::XlsxError;

use super::report::Report;
use crate::{
    games::Score,
    i18n::Locale,
    ids::PlayerId,
    words::{
        export::{begin_csv, escape_formulas, finish_csv},
        workbook::{self, Cell},
    },
};

const PLAYER_COLUMNS: [&str; 3] = ["player", "player_id", "team"];
const COUNT_COLUMNS: [&str; 5] = ["played", "solved", "letters", "misses", "hints"];

/// What a player did with one word or with several, in the order of `COUNT_COLUMNS`.
type Counts = [i64; COUNT_COLUMNS.len()];

impl Report {
    /// Exports the report as CSV, with a row for each combination of word and player.
    pub fn to_csv(&self, locale: Locale) -> Result<Vec<u8>, csv::Error> {
        let mut writer = begin_csv(&word_columns())?;
        for row in self.word_rows(locale) {
            writer.write_record(row.iter().map(|cell| match cell {
                Cell::Text(text) => escape_formulas(text).into_owned(),
                Cell::Number(number) => number.to_string(),
            }))?;
        }
        finish_csv(writer)
    }

    /// Exports the report as a workbook. Its first sheet has a row for each player, and its second
    /// has the rows of the CSV file. Returns `None` if it would be too large.
    pub fn to_workbook(&self, locale: Locale) -> Result<Option<Vec<u8>>, XlsxError> {
        let header = |names: Vec<&str>| names.into_iter().map(Cell::from).collect();
        let mut players = vec![header([&["place"][..], &PLAYER_COLUMNS, &COUNT_COLUMNS].concat())];
        players.extend(self.player_rows(locale));
        let mut words = vec![header(word_columns())];
        words.extend(self.word_rows(locale));
        workbook::write(&[("players", players.iter().cloned()), ("words", words.iter().cloned())])
    }

    /// Returns each player's place and totals, the best first. A player has the place of their team.
    fn player_rows(&self, locale: Locale) -> Vec<Vec<Cell>> {
        let mut totals = BTreeMap::<PlayerId, Counts>::new();
        for (player, counts) in (0..self.words.len()).flat_map(|word| self.counts(word)) {
            for (total, count) in totals.entry(player).or_default().iter_mut().zip(counts) {
                *total += count;
            }
        }
        let ranks: BTreeMap<_, _> = self.ranks.iter().map(|&(rank, side)| (side, rank)).collect();
        let rank_of = |player| ranks.get(&self.sides.side_of(player));
        let mut players = self.players.clone();
        players.sort_by_key(|&player| rank_of(player).unwrap_or(&usize::MAX));
        let row = |player| {
            let place = rank_of(player).map_or("".into(), |&rank| Cell::Number(rank as i64 + 1));
            let counts = totals.get(&player).copied().unwrap_or_default();
            [vec![place], self.player_cells(player, counts, locale)].concat()
        };
        players.into_iter().map(row).collect()
    }

    fn word_rows(&self, locale: Locale) -> impl Iterator<Item = Vec<Cell>> {
        self.words.iter().enumerate().flat_map(move |(word, boards)| {
            self.counts(word).map(move |(player, counts)| {
                let start = vec![Cell::Number(word as i64 + 1), boards[0].answer.as_str().into()];
                [start, self.player_cells(player, counts, locale)].concat()
            })
        })
    }

    /// Returns what each player did with the word at this index.
    fn counts(&self, word: usize) -> impl Iterator<Item = (PlayerId, Counts)> {
        let scores = self.words[word].iter().flat_map(|board| &board.scores);
        let scores: BTreeMap<PlayerId, &Score> = scores.map(|it| (it.player, it)).collect();
        let counts =
            |score: &&Score| [1, score.won.into(), score.letters, score.misses, score.hints];
        self.players.iter().map(move |it| (*it, scores.get(it).map(counts).unwrap_or_default()))
    }

    /// Returns the cells of `PLAYER_COLUMNS` and `COUNT_COLUMNS`. The id is text, because a
    /// spreadsheet would round so long a number.
    fn player_cells(&self, player: PlayerId, counts: Counts, locale: Locale) -> Vec<Cell> {
        let team = self.sides.team_of(player).map(|team| team.name().translate(locale));
        let name = self.names.for_spreadsheet(player).to_string();
        let texts = [name, player.to_string(), team.unwrap_or_default()].map(Cell::Text);
        texts.into_iter().chain(counts.map(Cell::Number)).collect()
    }
}

fn word_columns() -> Vec<&'static str> {
    [&["round", "word"][..], &PLAYER_COLUMNS, &COUNT_COLUMNS].concat()
}
