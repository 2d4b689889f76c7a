//! Reads OpenDocument spreadsheets. calamine can read them too, but it first expands every repeated
//! row and cell in memory, so that a file of two kilobytes can take gigabytes.

use std::{
    collections::HashSet,
    io::{BufReader, Read},
};

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use super::{Archive, SheetBuilder, WorkbookBuilder, broken_workbook_error};
use crate::import::{ImportError, grid::MAX_COLUMNS};

const MEDIA_TYPE: &[u8] = b"application/vnd.oasis.opendocument.spreadsheet";

pub fn is_spreadsheet(archive: &mut Archive) -> bool {
    let mut start = [0; MEDIA_TYPE.len()];
    let is_read = archive.by_name("mimetype").is_ok_and(|mut it| it.read_exact(&mut start).is_ok());
    is_read && start == MEDIA_TYPE
}

/// Adds the spreadsheet's visible sheets to `book`. Fails if its XML is broken or cut short.
pub fn read(archive: &mut Archive, book: &mut WorkbookBuilder) -> Result<(), ImportError> {
    let content = archive.by_name("content.xml").map_err(broken_workbook_error)?;
    let mut xml = Reader::from_reader(BufReader::new(content));
    // Checking end tags would make the parser store every open element, and there may be millions.
    xml.config_mut().check_end_names = false;
    let mut state = ReaderState::default();
    let mut buffer = Vec::new();
    loop {
        match xml.read_event_into(&mut buffer).map_err(broken_workbook_error)? {
            Event::Start(element) => state.open(&element, book),
            Event::Empty(element) => {
                state.open(&element, book);
                state.close(element.name().0, book)?;
            }
            Event::End(element) => state.close(element.name().0, book)?,
            Event::Text(text) => state.add_text(&text),
            Event::GeneralRef(name) => {
                state.add_text(&html_escape::decode_html_entities(&format!("&{};", &*name)));
            }
            Event::Eof if state.is_complete => return Ok(()),
            Event::Eof => return Err(ImportError::BrokenWorkbook),
            _ => {}
        }
        buffer.clear();
    }
}

/// The reader's state at its current position in the XML document.
#[derive(Default)]
struct ReaderState {
    style: String,
    hidden_styles: HashSet<String>,
    sheet: Option<SheetBuilder>,
    row_repeats: usize,
    column: usize,
    cell_repeats: usize,
    cell: String,
    is_in_paragraph: bool,
    is_in_comment: bool,
    is_complete: bool,
}

impl ReaderState {
    /// Updates the state for an XML start tag, which may begin a sheet, a row or a cell.
    fn open(&mut self, element: &BytesStart, book: &mut WorkbookBuilder) {
        let repeats = |name| attribute(element, name).parse().unwrap_or(1);
        match element.name().0 {
            "style:style" => self.style = attribute(element, "style:name"),
            "style:table-properties" if attribute(element, "table:display") == "false" => {
                self.hidden_styles.insert(std::mem::take(&mut self.style));
            }
            "table:table" if self.sheet.is_none() => {
                let is_hidden =
                    self.hidden_styles.contains(&attribute(element, "table:style-name"));
                self.sheet = book.begin_sheet(&attribute(element, "table:name"), !is_hidden);
            }
            "table:table-row" => {
                self.row_repeats = repeats("table:number-rows-repeated");
                self.column = 0;
            }
            "table:table-cell" | "table:covered-table-cell" => {
                self.cell_repeats = repeats("table:number-columns-repeated");
                self.cell.clear();
            }
            "office:annotation" => self.is_in_comment = true,
            "text:p" | "text:s" | "text:tab" | "text:line-break" => {
                self.is_in_paragraph = true;
                self.add_text(" ");
            }
            _ => {}
        }
    }

    /// Updates the state for an XML end tag, storing any cell, row or sheet that it completes.
    fn close(&mut self, name: &str, book: &mut WorkbookBuilder) -> Result<(), ImportError> {
        match (name, &mut self.sheet) {
            ("office:spreadsheet", _) => self.is_complete = true,
            ("office:annotation", _) => self.is_in_comment = false,
            ("text:p", _) => self.is_in_paragraph = false,
            ("table:table-cell" | "table:covered-table-cell", Some(sheet)) => {
                let first = self.column.min(MAX_COLUMNS);
                self.column = self.column.saturating_add(self.cell_repeats);
                for column in first..self.column.min(MAX_COLUMNS + 1) {
                    sheet.set_cell(column, self.cell.trim_start());
                }
                self.cell.clear();
            }
            ("table:table-row", Some(sheet)) => sheet.end_row(self.row_repeats)?,
            ("table:table", page) => page.take().map_or(Ok(()), |page| book.end_sheet(page))?,
            _ => {}
        }
        Ok(())
    }

    /// Appends text to the current cell, unless it is outside a paragraph or inside a comment.
    fn add_text(&mut self, text: &str) {
        if self.is_in_paragraph && !self.is_in_comment {
            self.cell.push_str(text);
        }
    }
}

/// Returns the value of an element's attribute, or an empty string if it is missing or malformed.
fn attribute(element: &BytesStart, name: &str) -> String {
    let found = element.try_get_attribute(name).ok().flatten();
    let value = found.and_then(|it| it.normalized_value(XmlVersion::default()).ok());
    value.unwrap_or_default().into_owned()
}
