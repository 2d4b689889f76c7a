//! Defines what is already decided about a file, and so what is left for the importer to guess.

use super::lines::{HeadingMode, Split};
use crate::words::EntryRules;

/// What is already decided about how to read a file. Whatever is `None` or not known is guessed
/// from the file. An alternative reading fixes one more of these fields, and guesses the rest
/// again.
#[derive(Clone, Copy, Default)]
pub struct Context<'a> {
    /// The kind and the alphabet. Unless the flags below mark them as known, they are only
    /// defaults, which the file's contents can change.
    pub rules: EntryRules,
    pub is_kind_known: bool,
    pub is_language_known: bool,
    /// The column that the admin asked for: its name, or its number counted from 1.
    pub wanted_column: Option<&'a str>,
    pub headings: HeadingMode,
    /// The index of the only sheet to read.
    pub sheet: Option<usize>,
    pub split: Option<Split>,
    pub columns: Option<ColumnChoice>,
}

/// The columns to take the entries from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnChoice {
    /// The column with this index, counted from 0.
    One(usize),
    Every,
}
