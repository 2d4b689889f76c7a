//! Writes Excel workbooks whose cells are only text and numbers, so that no spreadsheet changes
//! them or runs them as formulas.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::i18n::{Locale, say};

/// The most bytes that a workbook may have once it is unpacked. An upload has the same limit, so
/// every exported workbook can be uploaded again.
pub const MAX_UNPACKED_BYTES: usize = 25 << 20;
/// The most rows in a workbook. Writing takes about 1 KB of memory for each, and this limit keeps
/// the total within what the largest import takes.
const MAX_ROWS: usize = 200_000;
/// Upper bounds on the bytes of markup in an empty workbook, for a row, for a cell, and for a
/// character that XML or Excel has to escape.
const WORKBOOK_MARKUP: usize = 32 << 10;
const ROW_MARKUP: usize = 36;
const CELL_MARKUP: usize = 62;
const ESCAPE_MARKUP: usize = 6;
const COLUMN_WIDTH_IN_CHARACTERS: u8 = 22;

#[derive(Clone)]
pub enum Cell {
    Text(String),
    Number(i64),
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Self::Number(count as i64)
    }
}

impl From<bool> for Cell {
    fn from(is_true: bool) -> Self {
        Self::Number(is_true.into())
    }
}

/// A sheet for people to read, whose name and headings are translated.
pub struct Sheet {
    name: String,
    rows: Vec<Vec<Cell>>,
}

impl Sheet {
    /// Creates the sheet whose name is the message `sheet-NAME`, with the message `column-NAME` as
    /// the heading of each column. It stops taking rows once it is too large for any workbook.
    pub fn new(
        locale: Locale,
        name: &str,
        columns: &[&str],
        rows: impl IntoIterator<Item = Vec<Cell>>,
    ) -> Self {
        let heading = |column| Cell::Text(say!(locale, &format!("column-{column}")));
        let mut kept = vec![columns.iter().map(heading).collect()];
        let mut bytes = 0;
        for row in rows {
            bytes += max_row_bytes(&row);
            kept.push(row);
            if bytes > MAX_UNPACKED_BYTES {
                break;
            }
        }
        Self { name: say!(locale, &format!("sheet-{name}")), rows: kept }
    }
}

/// Writes a workbook of these sheets. Returns `None` if it would be too large.
pub fn write_sheets(sheets: &[Sheet]) -> Result<Option<Vec<u8>>, XlsxError> {
    let sheets: Vec<_> = sheets.iter().map(|it| (&*it.name, it.rows.iter().cloned())).collect();
    write(&sheets)
}

/// Writes a workbook with a sheet for each name and its rows. Returns `None` if it has more than
/// `MAX_ROWS`, or could be larger than `MAX_UNPACKED_BYTES`.
pub fn write<Rows>(sheets: &[(&str, Rows)]) -> Result<Option<Vec<u8>>, XlsxError>
where
    Rows: Iterator<Item = Vec<Cell>> + Clone,
{
    let mut bytes = WORKBOOK_MARKUP;
    for (index, row) in sheets.iter().flat_map(|(_, rows)| rows.clone()).enumerate() {
        bytes += max_row_bytes(&row);
        if index >= MAX_ROWS || bytes > MAX_UNPACKED_BYTES {
            return Ok(None);
        }
    }
    // Cells formatted as text also keep what is later typed into them, such as 007.
    let as_text = Format::new().set_num_format("@");
    let mut workbook = Workbook::new();
    for (name, rows) in sheets {
        let sheet = workbook.add_worksheet().set_name(*name)?;
        let mut width = 0;
        for (row, cells) in (0..).zip(rows.clone()) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(text) => {
                        sheet.write_string_with_format(row, column, text, &as_text)?
                    }
                    Cell::Number(number) => sheet.write_number(row, column, number as f64)?,
                };
                width = width.max(column);
            }
        }
        sheet.set_column_range_width(0, width, COLUMN_WIDTH_IN_CHARACTERS)?;
    }
    workbook.save_to_buffer().map(Some)
}

/// Returns the most bytes that a row can take in the unpacked workbook.
fn max_row_bytes(row: &[Cell]) -> usize {
    ROW_MARKUP + row.iter().map(max_cell_bytes).sum::<usize>()
}

/// Returns the most bytes that a cell can take in the unpacked workbook.
fn max_cell_bytes(cell: &Cell) -> usize {
    let Cell::Text(text) = cell else { return CELL_MARKUP };
    CELL_MARKUP + text.len() + ESCAPE_MARKUP * text.matches(['&', '<', '>', '_']).count()
}
