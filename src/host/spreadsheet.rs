//! Defines the files in which a list or a report is given for a spreadsheet.

use super::sync::fair_queue::SharedPermit;
use crate::calendar::Day;

/// The same rows as a CSV file and as a workbook.
pub struct SpreadsheetFiles {
    /// The files' name, without an extension.
    pub name: String,
    pub csv: Vec<u8>,
    /// The workbook, which is `None` if there are too many rows for one.
    pub workbook: Option<Vec<u8>>,
    /// Makes the next list change or export wait until these files have been dropped from memory.
    pub(super) _permit: Option<SharedPermit>,
}

impl AsRef<[u8]> for SpreadsheetFiles {
    fn as_ref(&self) -> &[u8] {
        &self.csv
    }
}

/// Returns the name of a file of results, without its extension, such as
/// `report-week-1-2027-01-05`.
pub fn file_name(kind: &str, list_name: &str, day: Day) -> String {
    let words = format!("{kind} {list_name} {}", day.date());
    words.split_whitespace().collect::<Vec<_>>().join("-")
}
