//! Computes statistics about a sample of each column, from which the column's purpose is guessed.

use std::collections::{HashMap, HashSet};

use super::{
    grid::Grid,
    names::{is_among, is_common_category},
    sampling::{count_words, is_mostly_letters, is_wordlike, mean, mostly, sample_indices, share},
    weights,
};
use crate::words::Alphabet;

/// Statistics about a sample of one column.
pub struct ColumnProfile<'a> {
    /// The sampled cells that are not empty.
    pub cells: Vec<&'a str>,
    /// The share of the sampled rows that have a cell in this column.
    pub filled_share: f64,
    /// The number of distinct cells that read as words, divided by the number of sampled rows.
    pub variety: f64,
    pub mean_words: f64,
    pub is_text: bool,
    /// Whether most cells are emoji or other symbols, which can be clues but not entries.
    pub is_pictures: bool,
    pub is_category: bool,
    pub is_question: bool,
}

impl<'a> ColumnProfile<'a> {
    /// Returns a profile for each column, from a sample of the rows from `first_row` on.
    pub fn all(grid: &'a Grid, first_row: usize) -> Vec<Self> {
        let mut columns = vec![Vec::new(); grid.width()];
        let rows = sample_indices(grid.height() - first_row);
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
            filled_share: cells.len() as f64 / rows,
            variety: distinct.iter().filter(|cell| is_text(cell)).count() as f64 / rows,
            mean_words: mean(&cells, |cell| count_words(outside_brackets(cell)) as f64),
            is_text: mostly(&cells, is_text),
            is_pictures: mostly(&cells, |cell| {
                cell.contains(|c: char| !c.is_ascii() && !c.is_alphabetic())
            }),
            is_category: has_neighbours && (is_repetitive(&cells) || has_common_categories),
            is_question: mostly(&cells, |cell| cell.ends_with('?') || cell.contains("___")),
            cells,
        }
    }

    /// Returns whether enough cells have an article or a non-ASCII letter of the alphabet's
    /// language.
    pub fn is_in_language(&self, alphabet: Alphabet) -> bool {
        // A one-letter article counts only as the first word. Later in a cell, a single letter
        // could belong to any language.
        let is_article = |(place, word): (usize, &str)| {
            word.len() > usize::from(place > 0) && is_among(alphabet.articles, &word.to_lowercase())
        };
        let shows_it = |cell: &&str| {
            let but_last_word = cell.rsplit_once([' ', '\'']).map_or("", |(start, _)| start);
            but_last_word.split([' ', '\'']).enumerate().any(is_article)
                || cell
                    .chars()
                    .any(|letter| !letter.is_ascii() && alphabet.is_native_letter(letter))
        };
        share(&self.cells, shows_it) >= weights::MIN_NATIVE_SHARE
    }
}

/// Returns whether the cells repeat as often as categories do. A column of terms with a few
/// duplicates does not qualify.
pub fn is_repetitive(cells: &[&str]) -> bool {
    let mut counts = HashMap::<&str, usize>::new();
    for cell in cells {
        *counts.entry(cell).or_default() += 1;
    }
    mostly(cells, |cell| counts[cell] > 1)
        && counts.len() as f64 <= cells.len() as f64 * weights::MAX_DISTINCT_CATEGORY_SHARE
}

fn outside_brackets(cell: &str) -> &str {
    cell.split(" (").next().unwrap_or(cell)
}
