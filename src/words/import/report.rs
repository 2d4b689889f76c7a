//! What became of every line of a file, and how else it could be read.

use std::collections::BTreeMap;

use super::Rules;
use crate::words::{Flaw, shorten, tidy};

const EXAMPLES: usize = 3;
const LONGEST_EXAMPLE: usize = 24;
/// More unused names than this would not be shown.
const MOST_NAMES: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Report {
    /// Named only where it had to be guessed.
    pub code_page: Option<&'static str>,
    pub shape: FileShape,
    /// The column read, where there was a choice.
    pub column: Option<Column>,
    /// The sheets read, where there was a choice.
    pub sheets: Vec<String>,
    pub duplicates: Tally,
    pub headings: Tally,
    pub skipped: BTreeMap<Skip, Tally>,
    pub unused_columns: Vec<Column>,
    /// Sheets of a workbook, or else lists of a data file or a program.
    pub unused_parts: Vec<String>,
    pub is_workbook: bool,
    /// Rules under which more of the file was kept when they were tried.
    pub tip: Option<Rules>,
    pub offers: Vec<Offer>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FileShape {
    #[default]
    Lines,
    /// Entries side by side, on one line or wrapped.
    Run,
    Counted,
    Hunspell,
    Terms,
    Table,
    Columns,
    Quiz,
    Data,
    Source,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// From 1.
    pub number: usize,
    pub name: String,
}

/// Why a line or record gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skip {
    Flaw(Flaw),
    /// It has text, but none where the entries are.
    Blank,
    NoRightAnswer,
}

#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub count: usize,
    pub examples: Vec<String>,
}

/// Another plausible reading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub number: usize,
    pub label: Label,
}

/// What sets a reading apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    /// A column's header, or a sheet's name.
    Named(String),
    /// One with no header, by its number.
    Column(usize),
    Swap,
    /// The one that was read before another was asked for.
    First,
    Shape(FileShape),
    EveryWord,
    AllSheets,
    FirstRowIsHeading,
    NoHeadings,
    Rules {
        from: Rules,
        to: Rules,
    },
}

impl Report {
    pub(super) fn skip(&mut self, reason: Skip, text: &str) {
        self.skipped.entry(reason).or_default().note(text);
    }
}

impl Tally {
    pub(super) fn note(&mut self, text: &str) {
        self.count += 1;
        if self.examples.len() < EXAMPLES && !text.is_empty() {
            self.examples.push(tidy(&shorten(text, LONGEST_EXAMPLE)).into_owned());
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.count += other.count;
        self.examples.extend_from_slice(&other.examples);
        self.examples.truncate(EXAMPLES);
    }
}

pub fn note_name(names: &mut Vec<String>, name: &str) {
    let name = shorten(name, 2 * LONGEST_EXAMPLE);
    if names.len() < MOST_NAMES && !names.iter().any(|known| *known == name) {
        names.push(name.into_owned());
    }
}
