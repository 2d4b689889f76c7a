//! Imports a word list from a file in any supported format. A reader turns the file into rows of
//! cells, `readings` finds the best way to read those rows and its alternatives, and `collector`
//! collects the entries of one reading.

mod collector;
mod columns;
mod context;
mod data;
mod decode;
pub mod editing;
mod file;
mod grid;
mod header;
mod language;
mod layout;
mod lines;
mod markup;
mod names;
mod open;
mod profile;
mod quiz;
mod readings;
mod report;
mod sampling;
#[cfg(test)]
mod tests;
mod weights;
mod workbook;

use collector::EntryCollector;
use context::Context;
use file::ParsedFile;
use readings::{Offers, best_reading};
pub use report::{AlternativeReading, Column, FileShape, ReadingLabel, Report, SkipReason, Tally};
use serde::{Deserialize, Serialize};

use crate::words::{Alphabet, Entries, EntryRules, ListKind};

pub const MAX_FILE_BYTES: usize = 25 << 20;
const _: () = assert!(MAX_FILE_BYTES >= crate::words::workbook::MAX_UNPACKED_BYTES);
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
    /// Whether a list of words also keeps entries that are valid only as phrases, such as T-shirt.
    #[serde(default)]
    pub keeps_skipped: bool,
    /// The default rules, used where neither the admin nor the file gives a kind or an alphabet.
    #[serde(rename = "usual")]
    pub default_rules: EntryRules,
    #[serde(default)]
    pub default_source: DefaultSource,
}

/// Where an import's default rules come from, which decides how readily a file overrules them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum DefaultSource {
    /// The server, whose defaults are its language and words. The file's contents can change both.
    #[default]
    Server,
    /// The game that is about to be played. The file's contents can change the language, but not
    /// the kind.
    Game,
    /// The list that the file replaces. Its kind and language are kept unless they would skip most
    /// entries.
    ReplacedList,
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
    TooLarge {
        limit: usize,
    },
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
        return Err(ImportError::TooLarge { limit: MAX_FILE_BYTES });
    }
    let file =
        open::open(bytes, file_name, options.alphabet.unwrap_or(options.default_rules.alphabet))?;
    let given = given_context(&file, options)?;
    let offers = Offers::find(&file.sheets, given)?;
    let number = options.reading.unwrap_or(1);
    let context = offers.context(number).ok_or(ImportError::NoSuchReading)?;
    let mut alternatives = offers.describe();
    let reading = best_reading(&file.sheets, context)?;

    // Everything in an export of words was already in a list, so keep entries such as T-shirt
    // without asking the admin again.
    let is_export_of_words = file.label.as_ref().is_some_and(|it| it.kind == ListKind::Words);
    let keeps_skipped = options.keeps_skipped || is_export_of_words;
    let mut import = collector::collect_entries(file, &reading, keeps_skipped)?;
    let report = &mut import.report;
    report.is_kind_detected = import.rules.kind != context.rules.kind;
    report.is_language_detected = import.rules.alphabet != context.rules.alphabet;
    if options.reading.is_none() {
        report.rivals = alternatives.iter().filter(|it| it.is_rival).cloned().collect();
    }
    alternatives.retain(|other| other.number != number || options.keeps_skipped);
    report.alternatives = alternatives;
    report.reading = number;
    Ok(import)
}

/// Builds the context that holds what the options and an export's label already decide about a
/// file.
fn given_context<'a>(
    file: &ParsedFile,
    options: &'a ImportOptions,
) -> Result<Context<'a>, ImportError> {
    let kind = options.kind.or(file.label.as_ref().map(|label| label.kind));
    let alphabet = options.alphabet.or(file.label.as_ref().map(|label| label.alphabet));
    let context = Context {
        rules: EntryRules {
            kind: kind.unwrap_or(options.default_rules.kind),
            alphabet: alphabet.unwrap_or(options.default_rules.alphabet),
        },
        is_kind_known: kind.is_some(),
        is_language_known: alphabet.is_some(),
        wanted_column: options.column.as_deref().map(str::trim),
        ..Context::default()
    };
    Ok(match options.default_source {
        DefaultSource::Server => context,
        DefaultSource::Game => Context { is_kind_known: true, ..context },
        DefaultSource::ReplacedList => {
            // If the lines may be titles such as `Mission: Impossible`, leave the kind undecided,
            // so that the admin is asked whether to split them.
            let may_be_titles = file.sheets.iter().any(|sheet| sheet.title_splits().is_some());
            let is_kind_known = context.is_kind_known || !may_be_titles;
            let unchanged = Context { is_kind_known, is_language_known: true, ..context };
            if best_reading(&file.sheets, unchanged)?.keeps_few() { context } else { unchanged }
        }
    })
}
