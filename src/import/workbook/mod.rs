//! Reads zipped spreadsheets (XLSX and ODS). They are read cell by cell, so that a distant cell
//! does not allocate the empty space before it.

mod ods;
mod xlsx;

use std::{
    collections::HashMap,
    io::{self, Cursor, Read},
};

use zip::ZipArchive;

use super::{
    FileShape, ImportError, MAX_FILE_BYTES, decode,
    file::{MAX_SHEETS, ParsedFile, Sheet, SheetContent},
    grid::{Grid, MAX_COLUMNS, Origin, TextBudget, truncate_cell},
    lines::TextLines,
    report::record_name,
};
use crate::words::export::ExportLabel;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Reads a workbook's visible sheets, which share one text budget. Fails for a zip archive that is
/// not a workbook.
pub fn read(bytes: &[u8]) -> Result<ParsedFile<'static>, ImportError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken_workbook_error)?;
    let is_xlsx = archive.index_for_name("xl/workbook.xml").is_some();
    if !is_xlsx && !ods::is_spreadsheet(&mut archive) {
        return Err(decode::unsupported_file_error(bytes));
    }
    let parts = measure_parts(&mut archive)?;
    let budget = TextBudget::for_file(parts.values().sum());
    let mut book = WorkbookBuilder {
        file: ParsedFile { is_workbook: true, ..ParsedFile::new(budget) },
        budget,
    };
    if is_xlsx {
        xlsx::read(bytes, parts, &mut book)?;
    } else {
        ods::read(&mut archive, &mut book)?;
    }
    if book.file.sheets.is_empty() {
        let empty = Grid::new(FileShape::Table, Origin::Spreadsheet, budget);
        book.file
            .sheets
            .push(Sheet { name: String::new(), body: SheetContent::Cells(Box::new(empty)) });
    }
    Ok(book.file)
}

/// Returns the decompressed size of each file in the archive, keyed by the offset of its data. It
/// decompresses each file to measure it, because the declared sizes may be false. Fails if together
/// they exceed `MAX_FILE_BYTES`.
fn measure_parts(archive: &mut Archive) -> Result<HashMap<u64, usize>, ImportError> {
    let mut parts = HashMap::new();
    let mut left = MAX_FILE_BYTES;
    for number in 0..archive.len() {
        let part = archive.by_index(number).map_err(broken_workbook_error)?;
        let start = part.data_start().ok_or(ImportError::BrokenWorkbook)?;
        let size = io::copy(&mut part.take(left as u64 + 1), &mut io::sink())
            .map_err(broken_workbook_error)? as usize;
        left = left
            .checked_sub(size)
            .ok_or(ImportError::TooLargeUnpacked { limit: MAX_FILE_BYTES })?;
        *parts.entry(start).or_default() += size;
    }
    Ok(parts)
}

/// A workbook that is being read, with what remains of its text budget.
struct WorkbookBuilder {
    file: ParsedFile<'static>,
    budget: TextBudget,
}

/// A sheet that is being read.
struct SheetBuilder {
    name: String,
    grid: Grid,
    row: Vec<String>,
    /// The indices of the grid's rows that had an empty row above them.
    after_gaps: Vec<u32>,
    /// The label in the first cell, if the sheet is an export.
    label: Option<ExportLabel>,
}

impl WorkbookBuilder {
    /// Starts a sheet. Returns `None` and records its name as unused if it is hidden or exceeds
    /// `MAX_SHEETS`.
    fn begin_sheet(&mut self, name: &str, is_visible: bool) -> Option<SheetBuilder> {
        if !is_visible || self.file.sheets.len() == MAX_SHEETS {
            record_name(&mut self.file.unused, name);
            return None;
        }
        let grid = Grid::new(FileShape::Table, Origin::Spreadsheet, self.budget);
        Some(SheetBuilder {
            name: truncate_cell(name).to_owned(),
            grid,
            row: Vec::new(),
            after_gaps: Vec::new(),
            label: None,
        })
    }

    /// Adds a finished sheet to the file, unless it is empty, and charges its text to the budget.
    fn end_sheet(&mut self, sheet: SheetBuilder) -> Result<(), ImportError> {
        let SheetBuilder { name, grid, after_gaps, label, .. } = sheet;
        self.file.label = self.file.label.take().or(label);
        self.budget = grid.budget;
        let body = match grid.filled_columns().count() {
            0 if !grid.has_dropped_columns => return Ok(()),
            // Read a single column as plain text, because people type headings, bullets and dashes
            // into it.
            1 if grid.skipped.is_empty()
                && !grid.has_dropped_columns
                && !is_plain_export(&grid) =>
            {
                let origin = grid.origin;
                let mut text = String::new();
                for row in 0..grid.height() {
                    let gap =
                        if after_gaps.binary_search(&(row as u32)).is_ok() { "\n" } else { "" };
                    text.extend([gap, grid.filled_cells(row).next().unwrap_or_default(), "\n"]);
                }
                drop(grid);
                SheetContent::Lines(TextLines::read(text.into(), origin, false, self.file.budget)?)
            }
            _ => SheetContent::Cells(Box::new(grid)),
        };
        self.file.sheets.push(Sheet { name, body });
        Ok(())
    }
}

impl SheetBuilder {
    /// Sets a cell of the current row, with `column` counted from 0. Empty text is ignored. All
    /// cells beyond `MAX_COLUMNS` share one extra column, so that the grid can report that text was
    /// dropped.
    fn set_cell(&mut self, column: usize, text: &str) {
        let column = column.min(MAX_COLUMNS);
        if !text.is_empty() {
            self.row.resize(self.row.len().max(column + 1), String::new());
            truncate_cell(text).clone_into(&mut self.row[column]);
        }
    }

    /// Adds the current row to the grid `times` times, and starts a new row.
    fn end_row(&mut self, times: usize) -> Result<(), ImportError> {
        if self.row.is_empty() {
            self.record_empty_row();
        }
        if self.grid.height() == 0
            && let Some(label) = self.row.first().and_then(|cell| ExportLabel::parse(cell))
        {
            self.grid.headings.record(&self.row[0]);
            self.grid.origin = Origin::Export;
            self.label = Some(label);
            self.row.clear();
        }
        for _ in 0..times {
            let height = self.grid.height();
            self.grid.push(&self.row)?;
            if self.grid.height() == height {
                break;
            }
        }
        self.row.clear();
        Ok(())
    }

    fn record_empty_row(&mut self) {
        let next = self.grid.height() as u32;
        if self.after_gaps.last() != Some(&next) {
            self.after_gaps.push(next);
        }
    }
}

/// Returns whether a single column is an export with one entry in each cell. It is false if each
/// cell holds a whole line of CSV, as when a spreadsheet that expects semicolons has opened the CSV
/// file.
fn is_plain_export(grid: &Grid) -> bool {
    grid.origin == Origin::Export && !grid.row(0).any(|header| header.contains(','))
}

fn broken_workbook_error<E>(_: E) -> ImportError {
    ImportError::BrokenWorkbook
}
