//! Defines a parsed file: sheets that hold either lines of text or cells.

use std::borrow::Cow;

use super::{
    Headings, ImportError,
    grid::{Grid, Room},
    lines::{Outline, Split, Support},
};
use crate::words::export::ExportLabel;

/// The maximum number of sheets that are read. The rest are reported as unused.
pub const MOST_SHEETS: usize = 50;

/// A file as its reader parsed it, before a reading is chosen.
pub struct File<'a> {
    pub sheets: Vec<Sheet<'a>>,
    /// The names of the sheets and lists that the reader left out, which no reading can use.
    pub unused: Vec<String>,
    pub is_workbook: bool,
    pub code_page: Option<&'static str>,
    pub label: Option<ExportLabel>,
    /// The limit on the total size of the imported entries.
    pub room: Room,
}

/// One sheet of a workbook, one list in source code, or the whole of any other file.
pub struct Sheet<'a> {
    pub name: String,
    pub body: Body<'a>,
}

pub enum Body<'a> {
    /// Lines of text, which can be split into cells in several ways.
    Lines(Outline<'a>),
    Cells(Box<Grid>),
}

impl File<'_> {
    pub fn new(room: Room) -> Self {
        Self {
            sheets: Vec::new(),
            unused: Vec::new(),
            is_workbook: false,
            code_page: None,
            label: None,
            room,
        }
    }
}

impl Sheet<'_> {
    /// Returns each way to split the sheet that its lines support at all, with the strength of that
    /// support. A sheet that already has cells returns only `Split::Whole`.
    pub fn splits(&self, headings: Headings) -> Vec<(Split, Support)> {
        match &self.body {
            Body::Lines(outline) => outline.splits(headings),
            Body::Cells(_) => vec![(Split::Whole, Support::SURE)],
        }
    }

    /// Returns a grid with enough rows to evaluate `split`. The top rows keep their positions, so
    /// that a header can be found.
    pub fn sample(&self, split: Split, headings: Headings) -> Result<Cow<'_, Grid>, ImportError> {
        match &self.body {
            Body::Lines(outline) => outline.cut_sample(split, headings).map(Cow::Owned),
            Body::Cells(grid) => Ok(Cow::Borrowed(grid)),
        }
    }

    pub fn into_grid(self, split: Split, headings: Headings) -> Result<Grid, ImportError> {
        match self.body {
            Body::Lines(outline) => outline.cut(split, headings),
            Body::Cells(grid) => Ok(*grid),
        }
    }

    pub fn has_guessed_headings(&self) -> bool {
        matches!(&self.body, Body::Lines(outline) if outline.has_guessed_headings())
    }
}
