//! The rows and cells that every shape of file is reduced to.

use std::borrow::Cow;

use super::{FileShape, ImportError, MAX_ENTRIES, Tally, markup::without_markup};
use crate::words::{Entry, shorten, tidy};

pub const MAX_COLUMNS: usize = 64;
/// Room for a title and a header above the entries.
pub const MAX_PREAMBLE: usize = 10;
/// Longer than any entry or clue that is kept.
const MAX_CELL_BYTES: usize = 1024;

/// How much text an import may hold. One shared string or category can be repeated on every row,
/// so without it a small file could take any time and memory.
#[derive(Clone, Copy)]
pub struct Room {
    whole: usize,
    left: usize,
}

impl Room {
    const TIMES_THE_FILE: usize = 3;
    const LEAST: usize = 16 << 20;

    pub fn for_file(bytes: usize) -> Self {
        let whole = Self::LEAST.max(Self::TIMES_THE_FILE * bytes);
        Self { whole, left: whole }
    }

    pub fn take(&mut self, bytes: usize) -> Result<(), ImportError> {
        let exceeded = ImportError::TooLargeUnpacked { limit: self.whole };
        self.left = self.left.checked_sub(bytes).ok_or(exceeded)?;
        Ok(())
    }
}

/// As much of a cell as is worth keeping.
pub fn clip(cell: &str) -> &str {
    // Not trimmed first, as one shared string may be all spaces and on every row.
    cell[..cell.floor_char_boundary(MAX_CELL_BYTES)].trim()
}

/// What kind of file the cells are from, which says how much to guess about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Text,
    Spreadsheet,
    Data,
    /// Our own, whose cells are taken exactly as they are.
    Export,
}

/// Tidied cells in one string, so that memory stays in proportion to the file.
#[derive(Clone)]
pub struct Grid {
    pub shape: FileShape,
    pub origin: Origin,
    /// The names of the columns, where the format itself gives them.
    pub names: Option<Vec<String>>,
    /// Columns that a program keeps for itself.
    pub ignored: Vec<usize>,
    pub room: Room,
    /// The lines that have text but are no rows.
    pub headings: Tally,
    /// Rows whose text was all markup, or lay beyond the last column.
    pub blank_rows: Tally,
    /// Whether any text lay beyond the last column.
    pub is_cut_short: bool,
    /// Each row is a line, with tabs between its cells.
    text: String,
    row_starts: Vec<u32>,
    /// A bit for each column that has any text.
    filled_columns: u64,
    sections: Vec<Section>,
    section_names: String,
}

/// The rows under one heading, or of one named list.
#[derive(Clone, Copy)]
struct Section {
    first_row: u32,
    name_start: u32,
}

impl Grid {
    pub fn new(shape: FileShape, origin: Origin, room: Room) -> Self {
        Self {
            shape,
            origin,
            names: None,
            ignored: Vec::new(),
            room,
            headings: Tally::default(),
            blank_rows: Tally::default(),
            is_cut_short: false,
            text: String::new(),
            row_starts: Vec::new(),
            filled_columns: 0,
            sections: Vec::new(),
            section_names: String::new(),
        }
    }

    /// Adds a row, unless it is empty.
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
                self.is_cut_short |= column >= MAX_COLUMNS;
                lost.get_or_insert_with(|| clip(given).to_owned());
            }
        }
        self.text.truncate(end);
        if end > start {
            self.room.take(size_of::<u32>() + tabs)?;
            self.row_starts.push(start as u32);
        } else if let Some(text) = lost {
            self.room.take(text.len())?;
            self.blank_rows.note(&text);
        }
        if self.height() > MAX_ENTRIES + MAX_PREAMBLE {
            return Err(ImportError::TooManyEntries);
        }
        Ok(())
    }

    /// The rows from here on are of this category.
    pub fn begin_section(&mut self, name: &str) -> Result<(), ImportError> {
        let first_row = self.height() as u32;
        if let Some(empty) = self.sections.pop_if(|last| last.first_row == first_row) {
            self.section_names.truncate(empty.name_start as usize);
        }
        let name = tidy(&without_markup(clip(name))).into_owned();
        let name = shorten(&name, Entry::MAX_CATEGORY);
        self.room.take(name.len())?;
        self.sections.push(Section { first_row, name_start: self.section_names.len() as u32 });
        self.section_names.push_str(&name);
        Ok(())
    }

    /// A text's one heading is its title, and no category.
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

    pub fn width(&self) -> usize {
        (u64::BITS - self.filled_columns.leading_zeros()) as usize
    }

    pub fn filled_columns(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.width()).filter(|column| self.filled_columns >> column & 1 == 1)
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = &str> + Clone {
        let end = self.row_starts.get(row + 1).map_or(self.text.len(), |&start| start as usize);
        self.text[self.row_starts[row] as usize..end].split('\t')
    }

    pub fn filled(&self, row: usize) -> impl Iterator<Item = &str> + Clone {
        self.row(row).filter(|cell| !cell.is_empty())
    }

    /// Returns how much of it is left.
    fn push_cell(&mut self, given: &str) -> Result<usize, ImportError> {
        let given = given.trim();
        let plain = match self.origin {
            Origin::Export => Cow::Borrowed(given),
            Origin::Text | Origin::Spreadsheet | Origin::Data => without_markup(given),
        };
        let cell = tidy(clip(&plain));
        self.room.take(clip(given).len().max(cell.len()))?;
        self.text.push_str(&cell);
        self.text.push('\t');
        Ok(cell.len())
    }
}
