//! The rows and cells that every shape of file is reduced to.

use super::{FileShape, ImportError, MAX_ENTRIES};
use crate::words::tidy;

pub const MAX_COLUMNS: usize = 64;
/// Room for a title and a header above the entries.
pub const MAX_PREAMBLE: usize = 10;
/// Longer than any entry or clue that is kept.
pub const MAX_CELL_BYTES: usize = 1024;

/// How much text an import may put into grids. One shared string or category can be repeated on
/// every row, so without it a small file could take any time and memory.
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

    fn take(&mut self, bytes: usize) -> Result<(), ImportError> {
        let exceeded = ImportError::TooLargeUnpacked { limit: self.whole };
        self.left = self.left.checked_sub(bytes).ok_or(exceeded)?;
        Ok(())
    }
}

/// As much of a cell as is worth keeping.
pub fn clip(cell: &str) -> &str {
    let cell = cell.trim();
    &cell[..cell.floor_char_boundary(MAX_CELL_BYTES)]
}

/// Tidied cells in one string, so that memory stays in proportion to the file.
pub struct Grid {
    pub shape: FileShape,
    /// The names of the columns, where the format itself gives them.
    pub header: Option<Vec<String>>,
    /// Whether the first row may be a header although there is only one column.
    pub may_have_header: bool,
    pub room: Room,
    /// Each row is a line, with tabs between its cells.
    text: String,
    row_starts: Vec<u32>,
    width: usize,
}

impl Grid {
    pub fn new(shape: FileShape, room: Room) -> Self {
        let may_have_header = matches!(shape, FileShape::Table | FileShape::Workbook { .. });
        Self {
            shape,
            header: None,
            may_have_header,
            room,
            text: String::new(),
            row_starts: Vec::new(),
            width: 0,
        }
    }

    pub fn single_column<'a>(
        shape: FileShape,
        room: Room,
        cells: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, ImportError> {
        let mut grid = Self::new(shape, room);
        for cell in cells {
            grid.push([cell])?;
        }
        Ok(grid)
    }

    /// Adds a row, unless it is empty.
    pub fn push(&mut self, row: impl IntoIterator<Item: AsRef<str>>) -> Result<(), ImportError> {
        let start = self.text.len();
        let mut end = start;
        for (column, cell) in row.into_iter().take(MAX_COLUMNS).enumerate() {
            let given = clip(cell.as_ref());
            let cell = tidy(given);
            self.room.take(given.len().max(cell.len()))?;
            self.text.push_str(&cell);
            if !cell.is_empty() {
                end = self.text.len();
                self.width = self.width.max(column + 1);
            }
            self.text.push('\t');
        }
        self.text.truncate(end);
        self.room.take(self.text[start..].matches('\t').count())?;
        if end > start {
            self.row_starts.push(start as u32);
        }
        if self.height() > MAX_ENTRIES + MAX_PREAMBLE {
            return Err(ImportError::TooManyEntries);
        }
        Ok(())
    }

    pub fn height(&self) -> usize {
        self.row_starts.len()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = &str> + Clone {
        let end = self.row_starts.get(row + 1).map_or(self.text.len(), |&start| start as usize);
        self.text[self.row_starts[row] as usize..end].split('\t')
    }

    pub fn filled(&self, row: usize) -> impl Iterator<Item = &str> + Clone {
        self.row(row).filter(|cell| !cell.is_empty())
    }

    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.row(row).nth(column).unwrap_or_default()
    }
}
