//! Finds a table's header row and any titles above it.

mod top_rows;

pub use top_rows::is_same_name;
use top_rows::{TopRows, is_capitalised_unlike_below};

use super::{
    context::Context,
    grid::{Grid, Origin},
    lines::HeadingMode,
    names,
    sampling::{SAMPLE_SIZE, count_words, is_capitalised, mostly},
    weights,
};

/// A grid's column names, if it has any, and the row at which its entries begin.
#[derive(Clone, Debug, Default)]
pub struct Header {
    pub names: Vec<String>,
    /// The index of the first row below the header and any titles.
    pub first_row: usize,
    pub kind: HeaderKind,
    /// Whether the rows above `first_row` might really be entries.
    pub is_guess: bool,
    /// Whether the row was taken for a header only because it looks different from the rows below,
    /// so that the admin should be asked.
    pub is_doubtful: bool,
    /// Whether the entries are grouped under headings that each take a row of their own.
    pub has_sections: bool,
}

/// What the names in a header say about the columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HeaderKind {
    /// The column names are mostly unrecognized, or there are none.
    #[default]
    Unrecognized,
    /// At least half of the column names are recognized, or the file format supplies them.
    Known,
    /// Each column name is the category of the entries below it.
    Groups,
}

impl Header {
    /// Detects a grid's header. If there is none, the result has no names, but may still skip
    /// titles.
    pub fn find(grid: &Grid, context: Context) -> Self {
        if let Some(names) = &grid.names {
            return Self { names: names.clone(), kind: HeaderKind::Known, ..Self::default() };
        }
        if grid.height() == 0 {
            return Self::default();
        }
        let top = TopRows::of(grid, context);
        let at = |row: usize, kind, is_guess| Self {
            names: grid.row(row).map(str::to_owned).collect(),
            first_row: row + 1,
            kind,
            is_guess,
            ..Self::default()
        };
        if grid.origin == Origin::Export {
            return at(0, HeaderKind::Known, false);
        } else if context.headings == HeadingMode::FirstRow {
            return at(top.titles, HeaderKind::Unrecognized, false);
        }
        let doubtful = |kind| Self { is_doubtful: true, ..at(top.titles, kind, true) };
        let found = if top.is_named_column() {
            doubtful(HeaderKind::Unrecognized)
        } else if !top.may_have_header() {
            return Self::default();
        } else if top.names_groups(top.titles) {
            let is_plain = mostly(grid.filled_cells(top.titles), names::is_group_name);
            Self { is_doubtful: !is_plain, ..at(top.titles, HeaderKind::Groups, true) }
        } else if let Some(row) = top.find_header_row() {
            let kind = if top.has_mostly_known_names(row) {
                HeaderKind::Known
            } else {
                HeaderKind::Unrecognized
            };
            at(row, kind, top.could_be_entry(row))
        } else if top.is_above_numbers(top.titles) {
            at(top.titles, HeaderKind::Unrecognized, false)
        } else if top.stands_out(top.titles) {
            doubtful(HeaderKind::Unrecognized)
        } else {
            Self { first_row: top.titles, is_guess: top.titles > 0, ..Self::default() }
        };
        match context.headings {
            HeadingMode::NoneGuessed if found.is_guess => Self::default(),
            HeadingMode::NoneGuessed => found,
            HeadingMode::Guessed | HeadingMode::FirstRow => found.with_sections(grid),
        }
    }

    /// Sets `has_sections` if the rows begin with a section heading and have another later. Both
    /// are required because a lone cell may just be an entry with no clue.
    fn with_sections(self, grid: &Grid) -> Self {
        let has_title = self.names.is_empty() && self.first_row > 0;
        let first_row = self.first_row - usize::from(has_title);
        let mut later = (first_row + 1..grid.height()).take(SAMPLE_SIZE);
        if is_section_heading(grid, first_row) && later.any(|row| is_section_heading(grid, row)) {
            Self { first_row, has_sections: true, ..self }
        } else {
            self
        }
    }

    /// Returns the name of a column, counted from 0, or an empty string if it has none.
    pub fn name(&self, column: usize) -> &str {
        self.names.get(column).map_or("", String::as_str)
    }

    /// Returns whether the first row, which was taken for an entry, might really be a header.
    pub fn first_row_may_be_header(&self, grid: &Grid) -> bool {
        let row = self.first_row;
        if !self.names.is_empty() || row + 1 >= grid.height() {
            return false;
        }
        let is_table = grid.origin == Origin::Spreadsheet && grid.filled_cells(row).count() > 1;
        (is_table || is_capitalised_unlike_below(grid, row))
            && grid.row(row).all(|cell| count_words(cell) <= weights::MAX_NAME_WORDS)
    }
}

/// Returns whether a row is a section heading: a single cell, capitalised unlike the row of several
/// cells below it.
pub fn is_section_heading(grid: &Grid, row: usize) -> bool {
    if row + 1 >= grid.height()
        || grid.filled_cells(row).count() > 1
        || grid.filled_cells(row + 1).count() < 2
    {
        return false;
    }
    let first_of = |row| grid.row(row).next().unwrap_or_default();
    let differs = |has: fn(&str) -> bool| has(first_of(row)) && !has(first_of(row + 1));
    differs(is_capitalised) || differs(|it| is_capitalised(it) && !it.contains(char::is_lowercase))
}
