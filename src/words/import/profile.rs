//! What a sample of one column looks like.

use std::collections::{HashMap, HashSet};

use super::{
    Rules,
    grid::Grid,
    markup::entry_in,
    names::{is_among, is_common_category},
    survey::{count_words, is_mostly_letters, is_wordlike, mean, mostly, sample, share},
};
use crate::words::Alphabet;

/// A column of categories repeats itself: at most this share of its cells are different.
const MOST_DISTINCT_CATEGORIES: f64 = 0.75;
/// So many of a column's cells show that it is in a language, by an article or an accent.
const LEAST_NATIVE: f64 = 0.15;

pub struct Profile<'a> {
    /// The filled ones.
    pub cells: Vec<&'a str>,
    /// The share of rows that have a cell here.
    pub filled: f64,
    /// The share of rows that have a new cell here, and one that reads as words.
    pub variety: f64,
    pub mean_words: f64,
    pub is_text: bool,
    pub is_category: bool,
    pub is_question: bool,
}

impl<'a> Profile<'a> {
    /// One for each column.
    pub fn all(grid: &'a Grid, first_row: usize) -> Vec<Self> {
        let mut columns = vec![Vec::new(); grid.width()];
        let rows = sample(grid.height() - first_row);
        for row in rows.clone() {
            for (cells, cell) in columns.iter_mut().zip(grid.row(first_row + row)) {
                cells.extend(Some(cell).filter(|cell| !cell.is_empty()));
            }
        }
        let rows = rows.count().max(1) as f64;
        columns.into_iter().map(|cells| Self::of(cells, rows, grid.width() > 1)).collect()
    }

    fn of(cells: Vec<&'a str>, rows: f64, has_neighbours: bool) -> Self {
        let distinct: HashSet<&str> = cells.iter().copied().collect();
        let has_common_categories = mostly(&distinct, |cell| is_common_category(cell));
        let is_text =
            |cell: &&str| is_mostly_letters(cell) && (cell.contains(' ') || is_wordlike(cell));
        Self {
            filled: cells.len() as f64 / rows,
            variety: distinct.iter().filter(|cell| is_text(cell)).count() as f64 / rows,
            mean_words: mean(&cells, |cell| count_words(outside_brackets(cell)) as f64),
            is_text: mostly(&cells, is_text),
            is_category: has_neighbours && (repeats_itself(&cells) || has_common_categories),
            is_question: mostly(&cells, |cell| cell.ends_with('?') || cell.contains("___")),
            cells,
        }
    }

    pub fn playable(&self, rules: Rules) -> f64 {
        share(&self.cells, |cell| entry_in(cell, rules).is_ok())
    }

    /// Whether it is in another script altogether.
    pub fn is_foreign_to(&self, alphabet: Alphabet) -> bool {
        let has_key = |cell: &&str| cell.chars().any(|letter| alphabet.key(letter).is_some());
        !mostly(&self.cells, has_key)
    }

    pub fn is_native_to(&self, alphabet: Alphabet) -> bool {
        // Further in, a single letter may be any language's.
        let is_article = |(place, word): (usize, &str)| {
            word.len() > usize::from(place > 0) && is_among(alphabet.articles, &word.to_lowercase())
        };
        let shows_it = |cell: &&str| {
            let but_last_word = cell.rsplit_once([' ', '\'']).map_or("", |(start, _)| start);
            but_last_word.split([' ', '\'']).enumerate().any(is_article)
                || cell.chars().any(|letter| !letter.is_ascii() && alphabet.writes(letter))
        };
        share(&self.cells, shows_it) >= LEAST_NATIVE
    }
}

/// Unlike terms, of which a few may come twice.
pub fn repeats_itself(cells: &[&str]) -> bool {
    let mut counts = HashMap::<&str, usize>::new();
    for cell in cells {
        *counts.entry(cell).or_default() += 1;
    }
    mostly(cells, |cell| counts[cell] > 1)
        && counts.len() as f64 <= cells.len() as f64 * MOST_DISTINCT_CATEGORIES
}

fn outside_brackets(cell: &str) -> &str {
    cell.split(" (").next().unwrap_or(cell)
}
