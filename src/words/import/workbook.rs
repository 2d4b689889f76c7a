//! Excel workbooks, read cell by cell so that a far-off cell costs nothing.

use std::{
    collections::HashMap,
    io::{self, Cursor, Read, Seek, SeekFrom},
};

use calamine::{DataRef, DataType, Reader, SheetVisible, Xlsx};

use super::{
    FileShape, ImportError, MAX_FILE_BYTES, decode,
    grid::{Grid, MAX_CELL_BYTES, MAX_COLUMNS, Room},
};

const MOST_SHEETS: usize = 50;
/// How many times over its parts may be unpacked. A sound workbook needs about one.
const MOST_PASSES: usize = 3;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// An archive that lets only so much be unpacked, as any number of sheets may name one part.
struct Archive<'a> {
    file: Cursor<&'a [u8]>,
    /// The unpacked size of each part, by where its data begins.
    parts: HashMap<u64, usize>,
    left_to_unpack: usize,
}

/// The visible sheet with the most rows. All sheets share one budget.
pub fn read(bytes: &[u8]) -> Result<Grid, ImportError> {
    let parts = measure_parts(bytes)?;
    let unpacked: usize = parts.values().sum();
    let mut room = Room::for_file(unpacked);
    let archive =
        Archive { file: Cursor::new(bytes), parts, left_to_unpack: MOST_PASSES * unpacked };
    let mut workbook = Xlsx::new(archive).map_err(broken)?;
    let sheets = workbook.sheets_metadata().iter();
    let visible = sheets.filter(|sheet| sheet.visible == SheetVisible::Visible).take(MOST_SHEETS);
    let worksheets = visible.filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    let names: Vec<String> = worksheets.map(|sheet| sheet.name.clone()).collect();
    let mut longest: Option<Grid> = None;
    for name in names {
        let grid = read_sheet(&mut workbook, &name, room)?;
        room = grid.room;
        longest = longest.filter(|known| known.height() >= grid.height()).or(Some(grid));
    }
    longest.ok_or(ImportError::BrokenWorkbook)
}

/// Measures by unpacking, as an archive may lie about its sizes.
fn measure_parts(bytes: &[u8]) -> Result<HashMap<u64, usize>, ImportError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    if archive.index_for_name("xl/workbook.xml").is_none() {
        return Err(decode::foreign_file(bytes));
    }
    let mut parts = HashMap::new();
    let mut left = MAX_FILE_BYTES;
    for number in 0..archive.len() {
        let part = archive.by_index(number).map_err(broken)?;
        let start = part.data_start().ok_or(ImportError::BrokenWorkbook)?;
        let size =
            io::copy(&mut part.take(left as u64 + 1), &mut io::sink()).map_err(broken)? as usize;
        left = left
            .checked_sub(size)
            .ok_or(ImportError::TooLargeUnpacked { limit: MAX_FILE_BYTES })?;
        *parts.entry(start).or_default() += size;
    }
    Ok(parts)
}

fn read_sheet(workbook: &mut Xlsx<Archive>, name: &str, room: Room) -> Result<Grid, ImportError> {
    let mut grid = Grid::new(FileShape::Workbook { sheet: name.to_owned() }, room);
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

impl Read for Archive<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(&size) = self.parts.get(&self.file.position()) {
            self.left_to_unpack =
                self.left_to_unpack.checked_sub(size).ok_or(io::ErrorKind::QuotaExceeded)?;
        }
        self.file.read(buffer)
    }
}

impl Seek for Archive<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.file.seek(to)
    }
}

fn broken<E>(_: E) -> ImportError {
    ImportError::BrokenWorkbook
}
