//! Detects a file's format and passes the file to the matching reader.

use std::borrow::Cow;

use super::{
    ImportError, data, decode,
    file::{ParsedFile, Sheet, SheetContent},
    grid::{Origin, TextBudget},
    lines::TextLines,
    workbook,
};
use crate::words::{Alphabet, export::ExportLabel};

/// Parses a file into sheets, as a workbook, as nested data or as lines of text. `alphabet` helps
/// to guess a text's encoding, and selects among lists that are named after languages.
pub fn open<'a>(
    bytes: &'a [u8],
    name: &str,
    alphabet: Alphabet,
) -> Result<ParsedFile<'a>, ImportError> {
    if workbook::is_zip(bytes) {
        return workbook::read(bytes);
    }
    let (text, code_page) = decode::decode(bytes, alphabet)?;
    let extension = name.rsplit_once('.').map_or("", |(_, end)| end).to_lowercase();
    let label = ExportLabel::parse(&text);
    let mut file =
        ParsedFile { code_page, label, ..ParsedFile::new(TextBudget::for_file(bytes.len())) };
    if file.label.is_none()
        && let Some(parsed) = data::parse(&text, &extension)?
    {
        // Free the text before the grids are built, so that the text, the trees and the grids are
        // never all in memory at once.
        drop(text);
        parsed.add_to(&mut file, alphabet)?;
        return Ok(file);
    }
    let origin = match extension.as_str() {
        _ if file.label.is_some() => Origin::Export,
        "csv" | "tsv" => Origin::Spreadsheet,
        _ => Origin::Text,
    };
    let lines =
        TextLines::read(without_outer_brackets(text), origin, extension == "dic", file.budget)?;
    file.sheets.push(Sheet { name: String::new(), body: SheetContent::Lines(lines) });
    Ok(file)
}

/// Removes the brackets around a whole list, as in `[to wade, to sigh]`.
fn without_outer_brackets(text: Cow<'_, str>) -> Cow<'_, str> {
    let inside = |[open, close]: [char; 2]| {
        let inside = text.trim().strip_prefix(open)?.strip_suffix(close)?;
        (!inside.contains([open, close])).then(|| inside.to_owned())
    };
    [['[', ']'], ['{', '}'], ['(', ')']].into_iter().find_map(inside).map_or(text, Cow::Owned)
}
