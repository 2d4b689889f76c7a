//! Defines a parsed file: sheets that hold either lines of text or cells.

use std::borrow::Cow;

use super::{
    ImportError,
    context::Context,
    grid::{Grid, TextBudget},
    lines::{HeadingMode, Split, SplitScore, TextLines},
};
use crate::words::export::ExportLabel;

/// The maximum number of sheets that are read. The rest are reported as unused.
pub const MAX_SHEETS: usize = 50;

/// A file as its reader parsed it, before a reading is chosen.
pub struct ParsedFile<'a> {
    pub sheets: Vec<Sheet<'a>>,
    /// The names of the sheets and lists that the reader left out, which no reading can use.
    pub unused: Vec<String>,
    pub is_workbook: bool,
    pub code_page: Option<&'static str>,
    pub label: Option<ExportLabel>,
    /// The limit on the total size of the imported entries.
    pub budget: TextBudget,
}

/// One sheet of a workbook, one list in source code, or the whole of any other file.
pub struct Sheet<'a> {
    pub name: String,
    pub body: SheetContent<'a>,
}

/// A sheet's contents, either still as text or already in cells.
pub enum SheetContent<'a> {
    /// Lines of text, which can be split into cells in several ways.
    Lines(TextLines<'a>),
    Cells(Box<Grid>),
}

impl ParsedFile<'_> {
    pub fn new(budget: TextBudget) -> Self {
        Self {
            sheets: Vec::new(),
            unused: Vec::new(),
            is_workbook: false,
            code_page: None,
            label: None,
            budget,
        }
    }
}

impl Sheet<'_> {
    /// Returns the possible ways to split the sheet, each with its score. If the context already
    /// has a split, it returns only that. A sheet that already has cells returns only
    /// `Split::Whole`.
    pub fn splits(&self, context: Context) -> Vec<(Split, SplitScore)> {
        match (&self.body, context.split) {
            (SheetContent::Lines(lines), None) => lines.splits(context.headings),
            (SheetContent::Lines(_), Some(split)) => vec![(split, SplitScore::CERTAIN)],
            (SheetContent::Cells(_), _) => vec![(Split::Whole, SplitScore::CERTAIN)],
        }
    }

    /// Returns the two ways to read lines such as `Mission: Impossible`, whole or split at the
    /// colon, with the likelier first. Returns `None` if the lines are not ambiguous in that way.
    pub fn title_splits(&self) -> Option<[Split; 2]> {
        match &self.body {
            SheetContent::Lines(lines) => lines.title_splits(),
            SheetContent::Cells(_) => None,
        }
    }

    /// Returns a grid with enough rows to evaluate `split`. The top rows keep their positions, so
    /// that a header can be found.
    pub fn sample(
        &self,
        split: Split,
        headings: HeadingMode,
    ) -> Result<Cow<'_, Grid>, ImportError> {
        match &self.body {
            SheetContent::Lines(lines) => lines.sample_grid(split, headings).map(Cow::Owned),
            SheetContent::Cells(grid) => Ok(Cow::Borrowed(grid)),
        }
    }

    /// Converts the whole sheet to a grid. A sheet that already has cells ignores both arguments.
    pub fn into_grid(self, split: Split, headings: HeadingMode) -> Result<Grid, ImportError> {
        match self.body {
            SheetContent::Lines(lines) => lines.to_grid(split, headings),
            SheetContent::Cells(grid) => Ok(*grid),
        }
    }

    pub fn has_guessed_headings(&self) -> bool {
        matches!(&self.body, SheetContent::Lines(lines) if lines.has_guessed_headings())
    }
}
