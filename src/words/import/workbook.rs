//! Excel workbooks, read cell by cell so that a far-off cell costs nothing.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, DataType, Reader, SheetVisible, Xlsx};

use super::{
    FileShape, ImportError, MAX_FILE_BYTES, decode,
    grid::{Grid, MAX_CELL_BYTES, MAX_COLUMNS},
};

const MOST_SHEETS: usize = 50;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The visible sheet with the most rows.
pub fn read(bytes: &[u8]) -> Result<Grid, ImportError> {
    check_archive(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let mut longest: Option<Grid> = None;
    for sheet in
        sheets.iter().filter(|sheet| sheet.visible == SheetVisible::Visible).take(MOST_SHEETS)
    {
        if sheet.typ == calamine::SheetType::WorkSheet {
            let grid = read_sheet(&mut workbook, &sheet.name)?;
            longest = longest.filter(|known| known.height() >= grid.height()).or(Some(grid));
        }
    }
    longest.ok_or(ImportError::BrokenWorkbook)
}

/// Measures the unpacked size by unpacking, as an archive may lie about it.
fn check_archive(bytes: &[u8]) -> Result<(), ImportError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    if archive.index_for_name("xl/workbook.xml").is_none() {
        return Err(decode::foreign_file(bytes));
    }
    let mut room = MAX_FILE_BYTES as u64;
    for number in 0..archive.len() {
        let mut part = archive.by_index(number).map_err(broken)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(broken)?;
        room = room.checked_sub(size).ok_or(ImportError::TooLargeUnpacked)?;
    }
    Ok(())
}

fn read_sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<Grid, ImportError> {
    let mut grid = Grid::new(FileShape::Workbook { sheet: name.to_owned() });
    let mut cells = workbook.worksheet_cells_reader(name).map_err(broken)?;
    let mut row = Vec::<String>::new();
    let mut row_number = 0;
    while let Some(cell) = cells.next_cell().map_err(broken)? {
        let (number, column) = cell.get_position();
        if number != row_number {
            grid.push(row.drain(..))?;
            row_number = number;
        }
        let column = column as usize;
        if column < MAX_COLUMNS {
            row.resize(row.len().max(column + 1), String::new());
            row[column] = match cell.get_value() {
                // Excel turns the words true and false into these.
                DataRef::Bool(value) => value.to_string(),
                DataRef::SharedString(text) => text.chars().take(MAX_CELL_BYTES).collect(),
                value => value.as_string().unwrap_or_default(),
            };
        }
    }
    grid.push(row)?;
    Ok(grid)
}

fn broken<E>(_: E) -> ImportError {
    ImportError::BrokenWorkbook
}
