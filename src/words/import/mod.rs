//! Reads whatever file an admin has. Readers turn it into rows of cells, in every way that it might
//! be cut. The chooser weighs those readings, and the sieve keeps the entries of one.

mod chooser;
mod data;
mod decode;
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
mod sieve;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod tip;
mod workbook;

pub use report::{Column, FileShape, Label, Offer, Report, Skip, Tally};
use serde::{Deserialize, Serialize};
pub use sieve::Sieve;

use super::{Alphabet, Entries, Kind, export::ExportLabel};

pub const MAX_FILE_BYTES: usize = 25 << 20;
pub const MAX_ENTRIES: usize = 2_000_000;
const MOST_LIGHT_BYTES: usize = 256 << 10;

/// What a list's entries must be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub kind: Kind,
    pub alphabet: Alphabet,
}

/// What the admin said about the file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ImportOptions {
    pub kind: Option<Kind>,
    pub alphabet: Option<Alphabet>,
    /// A column's name, or its number from 1.
    pub column: Option<String>,
    /// The number of an [`Offer`] that was made under the same options.
    pub reading: Option<usize>,
    /// Used where neither the admin nor an export's label says.
    pub usual: Rules,
}

#[derive(Debug)]
pub struct Import {
    pub rules: Rules,
    /// The list's name, if the file is an export.
    pub name: Option<String>,
    /// There may be none, and the report then says why.
    pub entries: Entries,
    pub report: Report,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    /// `limit` is in bytes.
    TooLargeUnpacked {
        limit: usize,
    },
    TooManyEntries,
    /// A file of another type, by its usual extension if that could be told.
    Foreign(Option<&'static str>),
    Picture(&'static str),
    BrokenJson {
        line: usize,
        column: usize,
    },
    BrokenYaml {
        line: usize,
        column: usize,
    },
    IntricateYaml,
    BrokenSource {
        line: usize,
    },
    BrokenWorkbook,
    NoListInSource,
    /// A quiz that does not say clearly which answers are right.
    MultipleChoice,
    NoSuchColumn {
        wanted: String,
        columns: Vec<Column>,
    },
    NoSuchReading,
}

/// What the steps that look for structure are told.
#[derive(Clone, Copy)]
struct Context<'a> {
    rules: Rules,
    wanted_column: Option<&'a str>,
    headings: Headings,
}

/// Which lines are headings, beyond those that are plainly marked as such.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Headings {
    Guessed,
    NoneGuessed,
    FirstRow,
}

/// Whether reading it surely takes little time and memory.
pub fn is_light(bytes: &[u8]) -> bool {
    bytes.len() <= MOST_LIGHT_BYTES && !workbook::is_zip(bytes)
}

pub fn read(bytes: &[u8], file_name: &str, options: &ImportOptions) -> Result<Import, ImportError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    let file = open::open(bytes, file_name, options.alphabet.unwrap_or(options.usual.alphabet))?;
    let labelled = |label: &ExportLabel| Rules { kind: label.kind, alphabet: label.alphabet };
    let usual = file.label.as_ref().map_or(options.usual, labelled);
    let context = Context {
        rules: Rules {
            kind: options.kind.unwrap_or(usual.kind),
            alphabet: options.alphabet.unwrap_or(usual.alphabet),
        },
        wanted_column: options.column.as_deref().map(str::trim),
        headings: Headings::Guessed,
    };

    let readings = chooser::readings(&file.sheets, context)?;
    let number = options.reading.unwrap_or(1);
    let place = number.checked_sub(1);
    let chosen = place.and_then(|place| readings.get(place)).ok_or(ImportError::NoSuchReading)?;
    let mut import = sieve::sift(file, chosen)?;
    for (other, reading) in (1..).zip(&readings) {
        if other != number && reading.keeps_any() {
            import.report.offers.push(Offer { number: other, label: reading.label.clone() });
        }
    }
    // The tip was compared with the first reading alone.
    import.report.tip = readings.iter().find_map(|reading| reading.tip()).filter(|_| number == 1);
    Ok(import)
}
