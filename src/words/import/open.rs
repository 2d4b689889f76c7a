//! Opening a file with the reader for its format.

use super::{
    ImportError, data, decode,
    file::{Body, File, Sheet},
    grid::{Origin, Room},
    lines::Outline,
    workbook,
};
use crate::words::{Alphabet, export::ExportLabel};

/// `alphabet` hints at a text's code page, and picks among lists that are named for languages.
pub fn open<'a>(bytes: &'a [u8], name: &str, alphabet: Alphabet) -> Result<File<'a>, ImportError> {
    if workbook::is_zip(bytes) {
        return workbook::read(bytes);
    }
    let (text, code_page) = decode::decode(bytes, alphabet)?;
    let extension = name.rsplit_once('.').map_or("", |(_, end)| end).to_lowercase();
    let label = ExportLabel::read(&text);
    let mut file = File { code_page, label, ..File::new(Room::for_file(bytes.len())) };
    if file.label.is_none()
        && let Some(parsed) = data::parse(&text, &extension)?
    {
        // Each stage's memory is freed before the next but one is filled.
        drop(text);
        parsed.add_to(&mut file, alphabet)?;
        return Ok(file);
    }
    let origin = match extension.as_str() {
        _ if file.label.is_some() => Origin::Export,
        "csv" | "tsv" => Origin::Spreadsheet,
        _ => Origin::Text,
    };
    let outline = Outline::read(text, origin, extension == "dic", file.room)?;
    file.sheets.push(Sheet { name: String::new(), body: Body::Lines(outline) });
    Ok(file)
}
