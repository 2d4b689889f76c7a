//! Defines the import report: what happened to each line of a file, and the other ways to read it.

use std::collections::BTreeMap;

use unicode_script::Script;

use crate::words::{Alphabet, EntryError, ListKind, normalize_text, truncate_with_ellipsis};

const MAX_EXAMPLES: usize = 3;
const MAX_EXAMPLE_CHARS: usize = 24;
/// The maximum number of unused names that are recorded. More would not be shown.
const MAX_UNUSED_NAMES: usize = 100;

/// An account of how a file was read, what was left out, and how else it could be read.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// The name of the file's encoding, if it was not Unicode and so had to be guessed.
    pub code_page: Option<&'static str>,
    pub shape: FileShape,
    /// The column that the entries came from, if there was a choice of columns.
    pub column: Option<Column>,
    /// The names of the sheets that were read. Empty if the file has only one.
    pub sheets: Vec<String>,
    pub duplicates: Tally,
    pub headings: Tally,
    pub skipped: BTreeMap<SkipReason, Tally>,
    pub unused_columns: Vec<Column>,
    /// The names of the unused sheets of a workbook, or of the unused lists in a data or source
    /// file.
    pub unused_parts: Vec<String>,
    pub is_workbook: bool,
    /// Whether the list was changed from words to phrases because of the file's entries, rather
    /// than by an option.
    pub is_kind_detected: bool,
    /// Whether the language was changed from the default because of the file's contents, rather
    /// than by an option.
    pub is_language_detected: bool,
    /// The script of the clues, if no list can be played in it. They may have been meant as terms.
    pub unplayable_clue_script: Option<Script>,
    /// The script of the skipped entries, if no list can be played in it.
    pub unplayable_script: Option<Script>,
    /// The number of skipped entries that a list of words can keep on request, such as T-shirt.
    pub keepable: usize,
    /// The number of the reading that was used.
    pub reading: usize,
    pub alternatives: Vec<AlternativeReading>,
    /// The readings that are about equally likely, beginning with the one that was used. It is
    /// empty if one reading is clearly best, or if the admin chose one.
    pub rivals: Vec<AlternativeReading>,
}

/// The structure that a file was read as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FileShape {
    #[default]
    Lines,
    /// Several entries side by side, on one line or wrapped over several.
    InlineList,
    /// A word and its frequency on each line.
    WordCounts,
    Hunspell,
    /// Terms with their meanings.
    Terms,
    Table,
    /// A table with entries in every column.
    Columns,
    Quiz,
    Data,
    Source,
}

/// A column of the file, as it is described to the admin. `name` is empty if it has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// The column's position, counted from 1.
    pub number: usize,
    pub name: String,
}

/// The reason why a line or record produced no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SkipReason {
    Flaw(EntryError),
    /// The row has text, but none in the column of entries.
    Blank,
    NoRightAnswer,
    /// A quoted cell holds a delimiter, and is cut there because a space precedes its quote.
    SpaceBeforeQuote,
}

/// A count of lines or entries, with the first few as examples.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub count: usize,
    pub examples: Vec<String>,
}

/// Another plausible reading of the file, which the admin can choose by its number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlternativeReading {
    pub number: usize,
    pub label: ReadingLabel,
    /// Whether the reading is one of several that are about equally likely.
    pub(super) is_rival: bool,
    /// The first few entries that the reading gives.
    pub examples: Vec<String>,
}

/// What distinguishes a reading from the others, as shown on its button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadingLabel {
    /// The reading uses the column or sheet with this name.
    Named(String),
    /// The reading uses the unnamed column with this number, counted from 1.
    Column(usize),
    /// The reading swaps the entries and the clues of a two-column file.
    Swap,
    /// The default reading, which is offered after the admin has chosen another.
    First,
    Shape(FileShape),
    EveryWord,
    AllSheets,
    FirstRowIsHeading,
    NoHeadings,
    Kind(ListKind),
    Language(Alphabet),
}

impl Report {
    /// Records that `text` was skipped for this reason.
    pub(super) fn skip(&mut self, reason: SkipReason, text: &str) {
        self.skipped.entry(reason).or_default().record(text);
    }
}

impl Tally {
    /// Counts one more item, and keeps its shortened text if there is room for another example.
    pub(super) fn record(&mut self, text: &str) {
        self.count += 1;
        if self.examples.len() < MAX_EXAMPLES && !text.is_empty() {
            self.examples.push(
                normalize_text(&truncate_with_ellipsis(text, MAX_EXAMPLE_CHARS)).into_owned(),
            );
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.count += other.count;
        self.examples.extend_from_slice(&other.examples);
        self.examples.truncate(MAX_EXAMPLES);
    }
}

/// Adds a shortened `name` to `names`, unless it is already there or the list is full.
pub fn record_name(names: &mut Vec<String>, name: &str) {
    let name = truncate_with_ellipsis(name, 2 * MAX_EXAMPLE_CHARS);
    if names.len() < MAX_UNUSED_NAMES && !names.iter().any(|known| *known == name) {
        names.push(name.into_owned());
    }
}
