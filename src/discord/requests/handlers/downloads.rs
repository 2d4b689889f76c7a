//! Builds the answer that attaches a CSV file and its workbook.

use bytes::Bytes;

use super::Call;
use crate::{
    discord::{requests::answer::Answer, rest::client::File},
    host::SpreadsheetFiles,
    i18n::say,
    page::Page,
};

/// The most bytes that the files of one message may have together. Discord limits a request to 25
/// MiB, including the text.
const MAX_TOTAL_BYTES: usize = 24 << 20;

/// Attaches the CSV file to the page, and then the workbook if Discord would take that too.
pub fn with_spreadsheet(
    call: &Call,
    mut page: Page,
    mut spreadsheet: SpreadsheetFiles,
    text_is_useful_alone: bool,
) -> Answer {
    let room = call.file_limit.min(MAX_TOTAL_BYTES.saturating_sub(spreadsheet.csv.len()));
    let workbook = spreadsheet.workbook.take().filter(|workbook| workbook.len() <= room);
    let name = spreadsheet.name.clone();
    let mut files =
        vec![File { name: format!("{name}.csv"), bytes: Bytes::from_owner(spreadsheet) }];
    match workbook {
        Some(bytes) => files.push(File { name: format!("{name}.xlsx"), bytes: bytes.into() }),
        None => page.add_line(say!(call.caller.locale, "workbook-too-large")),
    }
    Answer::Download { page, files, text_is_useful_alone }
}
