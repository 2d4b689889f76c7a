//! Reads whatever file an admin has: bytes, then text, then a grid of cells, then entries.

mod anki;
mod columns;
mod decode;
mod grid;
mod json;
mod json_tree;
mod lines;
mod sift;
mod survey;
mod table;
#[cfg(test)]
mod tests;
mod workbook;

use std::borrow::Cow;

pub use columns::Column;
pub use sift::{Skipped, Suggestion};

use super::{Alphabet, Entries, Flaw, Kind, export::ExportLabel};
use grid::{Grid, Room};

pub const MAX_FILE_BYTES: usize = 25 << 20;
pub const MAX_ENTRIES: usize = 2_000_000;

/// What the admin said about the file.
#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    pub kind: Option<Kind>,
    pub alphabet: Option<Alphabet>,
    /// A column's name, or its number from 1.
    pub column: Option<String>,
    /// Used where neither the admin nor an export's label says.
    pub usual_kind: Kind,
    pub usual_alphabet: Alphabet,
}

#[derive(Debug)]
pub struct Import {
    pub kind: Kind,
    pub alphabet: Alphabet,
    /// The list's name, if the file is an export.
    pub name: Option<String>,
    pub entries: Entries,
    pub report: Report,
}

#[derive(Clone, Debug)]
pub struct Report {
    pub encoding: &'static str,
    pub shape: FileShape,
    /// The column read, where there was a choice.
    pub column: Option<Column>,
    pub duplicates: usize,
    pub skipped: std::collections::BTreeMap<Flaw, Skipped>,
    pub suggestion: Option<Suggestion>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileShape {
    Lines,
    /// Entries side by side, on one line or wrapped.
    Run,
    Bulleted,
    Counted,
    Hunspell,
    Table,
    Json,
    Workbook {
        sheet: String,
    },
}

#[derive(Clone, Debug)]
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
    BrokenWorkbook,
    NoSuchColumn {
        wanted: String,
        columns: Vec<Column>,
    },
    NothingUsable {
        kind: Kind,
        alphabet: Alphabet,
        report: Box<Report>,
    },
}

/// What the steps that look for structure know about the file.
#[derive(Clone, Copy)]
struct Context<'a> {
    kind: Kind,
    alphabet: Alphabet,
    extension: &'a str,
    wanted_column: Option<&'a str>,
    is_export: bool,
    room: Room,
}

/// Whether reading it surely takes little time and memory.
pub fn is_light(bytes: &[u8]) -> bool {
    bytes.len() <= 256 << 10 && !workbook::is_zip(bytes)
}

pub fn read(bytes: &[u8], file_name: &str, options: &ImportOptions) -> Result<Import, ImportError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    let decoded = (!workbook::is_zip(bytes))
        .then(|| decode::decode(bytes, options.alphabet.unwrap_or(options.usual_alphabet)))
        .transpose()?;
    let label = decoded.as_ref().and_then(|(text, _)| ExportLabel::read(text));
    let extension = file_name.rsplit_once('.').map_or("", |(_, end)| end).to_lowercase();
    let labelled = label.as_ref();
    let context = Context {
        kind: options.kind.or(labelled.map(|label| label.kind)).unwrap_or(options.usual_kind),
        alphabet: (options.alphabet.or(labelled.map(|label| label.alphabet)))
            .unwrap_or(options.usual_alphabet),
        extension: &extension,
        wanted_column: options.column.as_deref().map(str::trim),
        is_export: label.is_some(),
        room: Room::for_file(bytes.len()),
    };
    let (grid, encoding) = match decoded {
        None => (workbook::read(bytes)?, "XLSX"),
        Some((text, encoding)) => (read_text(text, context)?, encoding),
    };

    let layout = columns::choose(&grid, context)?;
    let (entries, report) = sift::sift(grid, &layout, encoding, context)?;
    let Context { kind, alphabet, .. } = context;
    if entries.count() == 0 {
        return Err(ImportError::NothingUsable { kind, alphabet, report: Box::new(report) });
    }
    Ok(Import { kind, alphabet, name: label.map(|label| label.name), entries, report })
}

fn read_text(text: Cow<str>, context: Context) -> Result<Grid, ImportError> {
    let Some(tree) = json::parse(&text, context)? else { return lines::read(&text, context) };
    // Each stage's memory is freed before the next but one is filled.
    drop(text);
    json::read(&tree, context)
}
