//! What a reader makes of a file: sheets of lines or of cells.

use std::borrow::Cow;

use super::{
    Headings, ImportError,
    grid::{Grid, Room},
    lines::{Outline, Split, Support},
};
use crate::words::export::ExportLabel;

/// Any further ones are named as unused.
pub const MOST_SHEETS: usize = 50;

pub struct File<'a> {
    pub sheets: Vec<Sheet<'a>>,
    /// The names of the parts that no reading uses.
    pub unused: Vec<String>,
    pub is_workbook: bool,
    pub code_page: Option<&'static str>,
    pub label: Option<ExportLabel>,
    /// For the entries.
    pub room: Room,
}

/// A workbook's sheet, one of a program's lists, or the whole of any other file.
pub struct Sheet<'a> {
    pub name: String,
    pub body: Body<'a>,
}

pub enum Body<'a> {
    /// There are several ways to cut these into cells.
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
    /// Each way to cut it that its lines bear out at all. Cells need no cutting.
    pub fn splits(&self, headings: Headings) -> Vec<(Split, Support)> {
        match &self.body {
            Body::Lines(outline) => outline.splits(headings),
            Body::Cells(_) => vec![(Split::Whole, Support::SURE)],
        }
    }

    /// Enough of its rows to judge by, with the first ones in their places.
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
