//! Defines the grid of rows and cells that every file format is converted to.

use std::collections::BTreeMap;

use super::{FileShape, ImportError, MAX_ENTRIES, SkipReason, Tally, markup::without_markup};
use crate::words::{Entry, export, normalize_text, truncate_with_ellipsis};

pub const MAX_COLUMNS: usize = 64;
/// The number of rows allowed above the entries for titles and a header.
pub const MAX_PREAMBLE_ROWS: usize = 10;
/// The length at which a cell is truncated, which is longer than any entry or clue that is kept.
const MAX_CELL_BYTES: usize = 1024;

/// A budget for the bytes of text that an import may hold. A shared string or a category can be
/// repeated on every row, so without a budget a small file could take unbounded time and memory.
#[derive(Clone, Copy)]
pub struct TextBudget {
    limit: usize,
    remaining: usize,
}

impl TextBudget {
    const FILE_SIZE_MULTIPLE: usize = 3;
    const MIN_BYTES: usize = 16 << 20;

    /// Creates the budget for a file of this many bytes: a multiple of its size, but at least
    /// `MIN_BYTES`.
    pub fn for_file(bytes: usize) -> Self {
        let whole = Self::MIN_BYTES.max(Self::FILE_SIZE_MULTIPLE * bytes);
        Self { limit: whole, remaining: whole }
    }

    /// Deducts `bytes` from the budget, or fails if too little is left.
    pub fn spend(&mut self, bytes: usize) -> Result<(), ImportError> {
        let exceeded = ImportError::TooLargeUnpacked { limit: self.limit };
        self.remaining = self.remaining.checked_sub(bytes).ok_or(exceeded)?;
        Ok(())
    }
}

/// Truncates a cell to `MAX_CELL_BYTES`, then trims its whitespace.
pub fn truncate_cell(cell: &str) -> &str {
    // Trimming first could be slow: one huge shared string of spaces may be on every row.
    cell[..cell.floor_char_boundary(MAX_CELL_BYTES)].trim()
}

/// The kind of file that the cells came from, which determines how much is guessed about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Text,
    Spreadsheet,
    Data,
    /// A list that this bot exported, whose cells are taken exactly as written.
    Export,
}

/// Rows of normalized cells. They are stored in one string, so that memory use stays proportional
/// to the size of the file.
#[derive(Clone)]
pub struct Grid {
    pub shape: FileShape,
    pub origin: Origin,
    /// The column names, if the file format supplies them, as JSON keys do.
    pub names: Option<Vec<String>>,
    /// The columns of another program's metadata, such as Anki's tags, which are not read by
    /// default.
    pub ignored_columns: Vec<usize>,
    pub budget: TextBudget,
    /// The headings and comments that have text but were not added as rows.
    pub headings: Tally,
    /// The rows that had text but could not be added, such as those that were all markup.
    pub skipped: BTreeMap<SkipReason, Tally>,
    /// Whether any text was dropped for lying beyond `MAX_COLUMNS`.
    pub has_dropped_columns: bool,
    /// All the rows end to end, with tabs between cells. `row_starts` has each row's offset.
    text: String,
    row_starts: Vec<u32>,
    /// A bit mask of the columns that have any text.
    filled_columns: u64,
    sections: Vec<Section>,
    section_names: String,
}

/// The start of a range of rows that are under one heading or belong to one named list.
#[derive(Clone, Copy)]
struct Section {
    first_row: u32,
    name_start: u32,
}

impl Grid {
    pub fn new(shape: FileShape, origin: Origin, budget: TextBudget) -> Self {
        Self {
            shape,
            origin,
            names: None,
            ignored_columns: Vec::new(),
            budget,
            headings: Tally::default(),
            skipped: BTreeMap::new(),
            has_dropped_columns: false,
            text: String::new(),
            row_starts: Vec::new(),
            filled_columns: 0,
            sections: Vec::new(),
            section_names: String::new(),
        }
    }

    /// Normalizes the cells and adds them as a row, unless all are empty. Cells beyond
    /// `MAX_COLUMNS` are dropped. Fails if the text budget or the limit on rows is exceeded.
    pub fn push(&mut self, row: impl IntoIterator<Item: AsRef<str>>) -> Result<(), ImportError> {
        let start = self.text.len();
        let mut end = start;
        let mut tabs = 0;
        let mut lost = None;
        for (column, cell) in row.into_iter().enumerate() {
            let given = cell.as_ref();
            let kept = if column < MAX_COLUMNS { self.push_cell(given)? } else { 0 };
            if kept > 0 {
                end = self.text.len() - 1;
                tabs = column;
                self.filled_columns |= 1 << column;
            } else if given.contains(char::is_alphanumeric) {
                self.has_dropped_columns |= column >= MAX_COLUMNS;
                lost.get_or_insert_with(|| truncate_cell(given).to_owned());
            }
        }
        self.text.truncate(end);
        if end > start {
            self.budget.spend(size_of::<u32>() + tabs)?;
            self.row_starts.push(start as u32);
        } else if let Some(text) = lost {
            self.budget.spend(text.len())?;
            self.skip(SkipReason::Blank, &text);
        }
        if self.height() > MAX_ENTRIES + MAX_PREAMBLE_ROWS {
            return Err(ImportError::TooManyEntries);
        }
        Ok(())
    }

    /// Records that a row with this text was left out.
    pub fn skip(&mut self, reason: SkipReason, text: &str) {
        self.skipped.entry(reason).or_default().record(text);
    }

    /// Starts a section, whose `name` is the category of the rows added next.
    pub fn begin_section(&mut self, name: &str) -> Result<(), ImportError> {
        let first_row = self.height() as u32;
        if let Some(empty) = self.sections.pop_if(|last| last.first_row == first_row) {
            self.section_names.truncate(empty.name_start as usize);
        }
        let name = normalize_text(&without_markup(truncate_cell(name))).into_owned();
        let name = truncate_with_ellipsis(&name, Entry::MAX_CATEGORY);
        self.budget.spend(name.len())?;
        self.sections.push(Section { first_row, name_start: self.section_names.len() as u32 });
        self.section_names.push_str(&name);
        Ok(())
    }

    /// Returns the name of the row's section, or an empty string if it has none. Except in nested
    /// data, a file's only heading is a title and is not returned as a category.
    pub fn section_of(&self, row: usize) -> &str {
        let up_to = |row| self.sections.partition_point(|it| it.first_row as usize <= row);
        let is_title = || self.origin != Origin::Data && up_to(self.height() - 1) == 1;
        let next = up_to(row);
        if next == 0 || is_title() {
            return "";
        }
        let end = self.sections.get(next).map(|section| section.name_start as usize);
        let start = self.sections[next - 1].name_start as usize;
        &self.section_names[start..end.unwrap_or(self.section_names.len())]
    }

    pub fn height(&self) -> usize {
        self.row_starts.len()
    }

    /// Returns the number of columns up to and including the last one that has any text.
    pub fn width(&self) -> usize {
        (u64::BITS - self.filled_columns.leading_zeros()) as usize
    }

    pub fn filled_columns(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.width()).filter(|column| self.filled_columns >> column & 1 == 1)
    }

    /// Iterates over the cells of a row, counted from 0, up to its last cell that has text.
    pub fn row(&self, row: usize) -> impl Iterator<Item = &str> + Clone {
        let end = self.row_starts.get(row + 1).map_or(self.text.len(), |&start| start as usize);
        self.text[self.row_starts[row] as usize..end].split('\t')
    }

    /// Returns the cells of a row that are not empty.
    pub fn filled_cells(&self, row: usize) -> impl Iterator<Item = &str> + Clone {
        self.row(row).filter(|cell| !cell.is_empty())
    }

    /// Appends a normalized cell and a tab to the text, and returns the cell's length in bytes.
    fn push_cell(&mut self, given: &str) -> Result<usize, ImportError> {
        let given = given.trim();
        let plain = match self.origin {
            Origin::Export => export::unescape_formulas(truncate_cell(given)),
            Origin::Text | Origin::Spreadsheet | Origin::Data => without_markup(given),
        };
        let cell = normalize_text(truncate_cell(&plain));
        self.budget.spend(truncate_cell(given).len().max(cell.len()))?;
        self.text.push_str(&cell);
        self.text.push('\t');
        Ok(cell.len())
    }
}
