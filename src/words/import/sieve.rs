//! Collects the playable entries without duplicates, and records everything else in the report.

use super::{
    Column, FileShape, Import, ImportError, MAX_ENTRIES, Report, Rules, Skip,
    chooser::Reading,
    file::File,
    grid::{Grid, MAX_COLUMNS, Room},
    layout::{Item, Layout, Pick},
    names::is_container,
    report::note_name,
};
use crate::words::{Entries, Entry, Listed, shorten, tidy};

/// A builder for an [`Import`], which keeps valid entries and reports the rest.
pub struct Sieve {
    rules: Rules,
    entries: Entries,
    report: Report,
}

/// Reads the whole file according to `reading`, and returns its entries and report.
pub fn sift(file: File, reading: &Reading) -> Result<Import, ImportError> {
    let File { sheets, unused, is_workbook, code_page, label, room } = file;
    let mut sieve = Sieve::new(reading.rules);
    sieve.report = Report { code_page, is_workbook, ..Report::default() };
    let has_choice = sheets.len() > 1;
    for (number, sheet) in sheets.into_iter().enumerate() {
        let Some(part) = reading.parts.iter().find(|part| part.sheet == number) else {
            note_name(&mut sieve.report.unused_parts, &sheet.name);
            continue;
        };
        if has_choice {
            sieve.report.sheets.push(sheet.name.clone());
        }
        let is_category = reading.parts.len() > 1 && !is_container(&sheet.name);
        let category = if is_category { sheet.name.replace('_', " ") } else { String::new() };
        let grid = sheet.into_grid(part.split, reading.headings)?;
        sieve.pour(&grid, &part.layout, &tidy(&category), room)?;
    }
    for name in &unused {
        note_name(&mut sieve.report.unused_parts, name);
    }
    Ok(Import { name: label.map(|label| label.name), ..sieve.finish() })
}

impl Sieve {
    pub fn new(rules: Rules) -> Self {
        Self { rules, entries: Entries::default(), report: Report::default() }
    }

    /// Adds an entry exactly as written, without removing notes or bullets. An invalid entry is
    /// recorded as skipped.
    pub fn offer(&mut self, entry: Listed) {
        match self.rules.kind.check(self.rules.alphabet, entry.text) {
            Ok(()) => self.keep(entry),
            Err(flaw) => self.report.skip(Skip::Flaw(flaw), entry.text),
        }
    }

    pub fn finish(self) -> Import {
        let mut import =
            Import { rules: self.rules, name: None, entries: self.entries, report: self.report };
        let repeats = import.entries.repeats(self.rules.alphabet);
        import.drop_duplicates(&repeats);
        import
    }

    fn keep(&mut self, entry: Listed) {
        let category = &shorten(entry.category, Entry::MAX_CATEGORY);
        let clue = &shorten(entry.clue, Entry::MAX_CLUE);
        self.entries.push(Listed { category, clue, ..entry });
    }

    /// Adds every entry of a grid, and reports its headings and skipped rows. `category` is given
    /// to entries that have none of their own.
    fn pour(
        &mut self,
        grid: &Grid,
        layout: &Layout,
        category: &str,
        room: Room,
    ) -> Result<(), ImportError> {
        self.describe(grid, layout);
        let mut outcome = Ok(());
        let rows = 0..grid.height().saturating_sub(layout.header.first_row);
        layout.items(grid, rows, |item| match item {
            _ if outcome.is_err() => {}
            Item::Entry(entry) => {
                let own = entry.category;
                self.keep(Listed {
                    category: if own.is_empty() { category } else { own },
                    ..entry
                });
                outcome = self.check_limits(room);
            }
            Item::Heading(text) => self.report.headings.note(text),
            Item::Skipped(reason, text) => self.report.skip(reason, text),
        });
        outcome
    }

    fn check_limits(&self, mut room: Room) -> Result<(), ImportError> {
        if self.entries.count() > MAX_ENTRIES {
            return Err(ImportError::TooManyEntries);
        }
        room.take(self.entries.as_lines().len())
    }

    /// Records in the report what is known before the entries are read: the grid's shape, headings
    /// and blank rows, and which columns are used.
    fn describe(&mut self, grid: &Grid, layout: &Layout) {
        let report = &mut self.report;
        report.headings.add(&grid.headings);
        for row in 0..layout.header.first_row.min(grid.height()) {
            report.headings.note(&grid.filled(row).collect::<Vec<_>>().join(", "));
        }
        if grid.blank_rows.count > 0 {
            report.skipped.entry(Skip::Blank).or_default().add(&grid.blank_rows);
        }
        let is_below_header = |&column: &usize| {
            let mut rows = layout.header.first_row..grid.height();
            rows.any(|row| grid.row(row).nth(column).is_some_and(|cell| !cell.is_empty()))
        };
        let unused = grid.filled_columns().filter(|&it| !layout.uses(it)).filter(is_below_header);
        let beyond = Column { number: MAX_COLUMNS + 1, name: "...".to_owned() };
        let unused = unused.map(|column| layout.column(column));
        for column in unused.chain(grid.is_cut_short.then_some(beyond)) {
            if !report.unused_columns.contains(&column) {
                report.unused_columns.push(column);
            }
        }
        report.shape = match &layout.pick {
            Pick::Column(_) => grid.shape,
            Pick::EveryColumn { .. } => FileShape::Columns,
            Pick::Quiz(_) => FileShape::Quiz,
        };
        let is_plain_pair = grid.shape == FileShape::Terms && layout.pick == Pick::Column(0);
        if let Pick::Column(column) = layout.pick
            && grid.filled_columns().count() > 1
            && !is_plain_pair
        {
            report.column = Some(layout.column(column));
        }
    }
}

impl Import {
    /// Removes the entries with these `ids`, which must be sorted, and counts them as duplicates.
    pub fn drop_duplicates(&mut self, ids: &[u32]) {
        for &id in ids {
            self.report.duplicates.note(self.entries.text(id));
        }
        self.entries.remove(ids);
    }
}
