//! Reads Excel workbooks.

use std::{
    collections::HashMap,
    io::{self, Cursor, Read, Seek, SeekFrom},
};

use calamine::{DataRef, DataType, Reader, SheetType, SheetVisible, Xlsx};

use super::{SheetBuilder, WorkbookBuilder, broken_workbook_error};
use crate::import::ImportError;

/// The limit on the total bytes decompressed, as a multiple of the workbook's decompressed size. A
/// normal workbook needs about one pass.
const MAX_PASSES: usize = 3;

/// An archive that limits how much is decompressed in total, because any number of sheets may refer
/// to the same file inside it.
struct MeteredArchive<'a> {
    file: Cursor<&'a [u8]>,
    /// The decompressed size of each file in the archive, keyed by the offset of its data.
    parts: HashMap<u64, usize>,
    left_to_unpack: usize,
}

/// Adds the workbook's visible worksheets to `book`. `parts` has the decompressed size in bytes of
/// each file in the archive, keyed by the offset of its data.
pub fn read(
    bytes: &[u8],
    parts: HashMap<u64, usize>,
    book: &mut WorkbookBuilder,
) -> Result<(), ImportError> {
    let left_to_unpack = MAX_PASSES * parts.values().sum::<usize>();
    let archive = MeteredArchive { file: Cursor::new(bytes), parts, left_to_unpack };
    let mut workbook = Xlsx::new(archive).map_err(broken_workbook_error)?;
    let sheets = workbook.sheets_metadata().to_vec();
    for sheet in sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet) {
        if let Some(mut builder) =
            book.begin_sheet(&sheet.name, sheet.visible == SheetVisible::Visible)
        {
            read_sheet(&mut workbook, &sheet.name, &mut builder)?;
            book.end_sheet(builder)?;
        }
    }
    Ok(())
}

fn read_sheet(
    workbook: &mut Xlsx<MeteredArchive>,
    name: &str,
    sheet: &mut SheetBuilder,
) -> Result<(), ImportError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(broken_workbook_error)?;
    let mut row_number = 0;
    while let Some(cell) = cells.next_cell().map_err(broken_workbook_error)? {
        let (number, column) = cell.get_position();
        if number != row_number {
            sheet.end_row(1)?;
            if number.abs_diff(row_number) > 1 {
                sheet.record_empty_row();
            }
            row_number = number;
        }
        let column = column as usize;
        match cell.get_value() {
            // Excel stores the words "true" and "false" as booleans.
            DataRef::Bool(value) => sheet.set_cell(column, &value.to_string()),
            DataRef::SharedString(text) => sheet.set_cell(column, text),
            DataRef::DateTime(date) => sheet.set_cell(column, &date.as_f64().to_string()),
            value => sheet.set_cell(column, &value.as_string().unwrap_or_default()),
        }
    }
    sheet.end_row(1)
}

impl Read for MeteredArchive<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(&size) = self.parts.get(&self.file.position()) {
            self.left_to_unpack =
                self.left_to_unpack.checked_sub(size).ok_or(io::ErrorKind::QuotaExceeded)?;
        }
        self.file.read(buffer)
    }
}

impl Seek for MeteredArchive<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}
