//! Imports a word list from a file in any supported format. A reader turns the file into rows of
//! cells, `chooser` ranks the possible readings of those rows, and `collector` collects the entries
//! of one reading.

mod chooser;
mod collector;
mod columns;
mod data;
mod decode;
pub mod editing;
mod file;
mod grid;
mod header;
mod layout;
mod lines;
mod markup;
mod names;
mod open;
mod profile;
mod quiz;
mod report;
mod sampling;
#[cfg(test)]
mod tests;
mod tip;
mod workbook;

pub use collector::EntryCollector;
pub use report::{AlternativeReading, Column, FileShape, ReadingLabel, Report, SkipReason, Tally};
use serde::{Deserialize, Serialize};

use crate::words::{Alphabet, Entries, EntryRules, ListKind, export::ExportLabel};

pub const MAX_FILE_BYTES: usize = 25 << 20;
pub const MAX_ENTRIES: usize = 2_000_000;
const MAX_LIGHT_BYTES: usize = 256 << 10;

/// The choices that an admin made about how to import a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportOptions {
    pub kind: Option<ListKind>,
    pub alphabet: Option<Alphabet>,
    /// The column to take the entries from: its name, or its number counted from 1.
    pub column: Option<String>,
    /// The reading to use instead of the best one: the number of an [`AlternativeReading`] from an
    /// earlier import of this file with otherwise the same options.
    pub reading: Option<usize>,
    /// The default rules, used where neither the admin nor an export's label gives a kind or an
    /// alphabet.
    #[serde(rename = "usual")]
    pub default_rules: EntryRules,
}

/// The result of an import: the entries, and a report on the rest of the file.
#[derive(Debug)]
pub struct Import {
    pub rules: EntryRules,
    /// The list's name, if the file is an export.
    pub name: Option<String>,
    /// The entries that were kept. If there are none, the report says why.
    pub entries: Entries,
    pub report: Report,
}

/// The reason why a whole file cannot be imported. Lines and columns are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    /// The file's content exceeds `limit` bytes once it is decompressed or its repeated text is
    /// expanded.
    TooLargeUnpacked {
        limit: usize,
    },
    TooManyEntries,
    /// A file of an unsupported type, with that type's usual extension if it was recognized.
    UnsupportedFormat(Option<&'static str>),
    Picture(&'static str),
    BrokenJson {
        line: usize,
        column: usize,
    },
    BrokenYaml {
        line: usize,
        column: usize,
    },
    /// YAML that would take too much memory to parse.
    YamlTooComplex,
    BrokenSource {
        line: usize,
    },
    BrokenWorkbook,
    NoListInSource,
    /// A multiple-choice quiz that does not clearly mark the right answers.
    MultipleChoice,
    NoSuchColumn {
        wanted: String,
        columns: Vec<Column>,
    },
    NoSuchReading,
}

/// The settings shared by the steps that detect a file's structure.
#[derive(Clone, Copy)]
struct Context<'a> {
    rules: EntryRules,
    wanted_column: Option<&'a str>,
    headings: HeadingMode,
}

/// How to treat lines that may be headings but are not explicitly marked as such.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum HeadingMode {
    /// Lines that look like headings are treated as headings.
    Guessed,
    /// Lines that only look like headings are treated as entries.
    NoneGuessed,
    /// Headings are guessed, and the first row below any title is always the header.
    FirstRow,
}

/// Returns whether importing the file is certain to take little time and memory, because it is
/// small and is not a zip archive.
pub fn is_light(bytes: &[u8]) -> bool {
    bytes.len() <= MAX_LIGHT_BYTES && !workbook::is_zip(bytes)
}

/// Imports a file with its best reading, or with the one that `options` asks for. A reading is one
/// interpretation of the file's structure, and the report offers the other plausible ones.
/// Unplayable entries are reported rather than refused, so a successful import may be empty.
pub fn read(bytes: &[u8], file_name: &str, options: &ImportOptions) -> Result<Import, ImportError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    let file =
        open::open(bytes, file_name, options.alphabet.unwrap_or(options.default_rules.alphabet))?;
    let labelled = |label: &ExportLabel| EntryRules { kind: label.kind, alphabet: label.alphabet };
    let default_rules = file.label.as_ref().map_or(options.default_rules, labelled);
    let context = Context {
        rules: EntryRules {
            kind: options.kind.unwrap_or(default_rules.kind),
            alphabet: options.alphabet.unwrap_or(default_rules.alphabet),
        },
        wanted_column: options.column.as_deref().map(str::trim),
        headings: HeadingMode::Guessed,
    };

    let readings = chooser::readings(&file.sheets, context)?;
    let number = options.reading.unwrap_or(1);
    let place = number.checked_sub(1);
    let chosen = place.and_then(|place| readings.get(place)).ok_or(ImportError::NoSuchReading)?;
    let mut import = collector::collect_entries(file, chosen)?;
    for (other, reading) in (1..).zip(&readings) {
        if other != number && reading.keeps_any() {
            import
                .report
                .alternatives
                .push(AlternativeReading { number: other, label: reading.label.clone() });
        }
    }
    // The tip was only compared with the first reading, so it is not given for any other.
    import.report.tip = readings.iter().find_map(|reading| reading.tip()).filter(|_| number == 1);
    Ok(import)
}
