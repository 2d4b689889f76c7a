//! Collects the playable entries without duplicates, and records everything else in the report.

use super::{
    Column, FileShape, Import, ImportError, MAX_ENTRIES, Report, SkipReason,
    file::ParsedFile,
    grid::{Grid, MAX_COLUMNS, TextBudget},
    language,
    layout::{EntrySource, Layout, RowItem},
    names::is_generic_list_name,
    readings::Reading,
    report::record_name,
    sampling::sample_indices,
};
use crate::words::{
    Entries, Entry, EntryError, EntryRules, ListKind, RawEntry, normalize_text,
    truncate_with_ellipsis,
};

/// A builder for an [`Import`], which keeps valid entries and reports the rest.
pub struct EntryCollector {
    rules: EntryRules,
    /// Whether a list of words also keeps entries that are valid only as phrases, such as T-shirt.
    keeps_skipped: bool,
    entries: Entries,
    report: Report,
}

/// Reads the whole file according to `reading`, and returns its entries and report. Fails if it
/// exceeds `MAX_ENTRIES` or the file's text budget.
pub fn collect_entries(
    file: ParsedFile,
    reading: &Reading,
    keeps_skipped: bool,
) -> Result<Import, ImportError> {
    let ParsedFile { sheets, unused, is_workbook, code_page, label, budget } = file;
    let mut collector = EntryCollector::new(reading.context.rules, keeps_skipped);
    collector.report = Report { code_page, is_workbook, ..Report::default() };
    let has_choice = sheets.len() > 1;
    for (number, sheet) in sheets.into_iter().enumerate() {
        let Some(part) = reading.parts().find(|part| part.sheet == number) else {
            record_name(&mut collector.report.unused_parts, &sheet.name);
            continue;
        };
        if has_choice {
            collector.report.sheets.push(sheet.name.clone());
        }
        let is_category = reading.parts().count() > 1 && !is_generic_list_name(&sheet.name);
        let category = if is_category { sheet.name.replace('_', " ") } else { String::new() };
        let grid = sheet.into_grid(part.split, reading.context.headings)?;
        collector.add_grid(&grid, &part.layout, &normalize_text(&category), budget)?;
    }
    for name in &unused {
        record_name(&mut collector.report.unused_parts, name);
    }
    Ok(Import { name: label.map(|label| label.name), ..collector.finish() })
}

impl EntryCollector {
    pub fn new(rules: EntryRules, keeps_skipped: bool) -> Self {
        Self { rules, keeps_skipped, entries: Entries::default(), report: Report::default() }
    }

    /// Adds an entry exactly as written, without removing notes or bullets. An invalid entry is
    /// recorded as skipped.
    pub fn add_exact(&mut self, entry: RawEntry) {
        match self.rules.kind.validate(self.rules.alphabet, entry.text) {
            Ok(()) => self.keep(entry),
            Err(error) => self.keep_or_skip(entry, error),
        }
    }

    /// Returns the import, after removing duplicates and counting them in the report.
    pub fn finish(self) -> Import {
        let mut import =
            Import { rules: self.rules, name: None, entries: self.entries, report: self.report };
        let repeats = import.entries.duplicate_ids(self.rules.alphabet);
        import.drop_duplicates(&repeats);

        let clues =
            sample_indices(import.entries.count()).map(|id| import.entries.get(id as u32).clue);
        let clues: Vec<&str> = clues.filter(|clue| !clue.is_empty()).collect();
        import.report.unplayable_clue_script = language::unplayable_script(&clues);
        let foreign = import.report.skipped.get(&SkipReason::Flaw(EntryError::ForeignLetters));
        let foreign = foreign.iter().flat_map(|tally| &tally.examples).map(String::as_str);
        import.report.unplayable_script = language::unplayable_script(&foreign.collect::<Vec<_>>());
        import
    }

    /// Skips an entry that breaks the rules, unless it is valid as a phrase and `keeps_skipped` is
    /// set. A skipped entry that is valid as a phrase is counted in `Report::keepable`.
    fn keep_or_skip(&mut self, entry: RawEntry, error: EntryError) {
        let is_keepable = ListKind::Phrases.validate(self.rules.alphabet, entry.text).is_ok();
        if is_keepable && self.keeps_skipped {
            self.keep(entry);
        } else {
            self.report.keepable += usize::from(is_keepable);
            self.report.skip(SkipReason::Flaw(error), entry.text);
        }
    }

    /// Adds an entry that is already validated, truncating its category and clue to their limits.
    fn keep(&mut self, entry: RawEntry) {
        let category = &truncate_with_ellipsis(entry.category, Entry::MAX_CATEGORY);
        let clue = &truncate_with_ellipsis(entry.clue, Entry::MAX_CLUE);
        self.entries.push(RawEntry { category, clue, ..entry });
    }

    /// Adds every entry of a grid, and reports its headings and skipped rows. `category` is given
    /// to entries that have none of their own.
    fn add_grid<'a>(
        &mut self,
        grid: &'a Grid,
        layout: &'a Layout,
        category: &'a str,
        budget: TextBudget,
    ) -> Result<(), ImportError> {
        self.report_structure(grid, layout);
        let mut outcome = Ok(());
        let rows = 0..grid.height().saturating_sub(layout.header.first_row);
        layout.for_each_item(grid, rows, |item| {
            let in_category = |entry: RawEntry<'a>| match entry.category {
                "" => RawEntry { category, ..entry },
                _ => entry,
            };
            match item {
                _ if outcome.is_err() => return,
                RowItem::Entry(entry) => self.keep(in_category(entry)),
                RowItem::Unplayable(entry, error) => self.keep_or_skip(in_category(entry), error),
                RowItem::Heading(text) => self.report.headings.record(text),
                RowItem::Skipped(reason, text) => self.report.skip(reason, text),
            }
            outcome = self.check_limits(budget);
        });
        outcome
    }

    fn check_limits(&self, mut budget: TextBudget) -> Result<(), ImportError> {
        if self.entries.count() > MAX_ENTRIES {
            return Err(ImportError::TooManyEntries);
        }
        budget.spend(self.entries.as_lines().len())
    }

    /// Records in the report what is known before the entries are read: the grid's shape, headings
    /// and blank rows, and which columns are used.
    fn report_structure(&mut self, grid: &Grid, layout: &Layout) {
        let report = &mut self.report;
        report.headings.merge(&grid.headings);
        for row in 0..layout.header.first_row.min(grid.height()) {
            report.headings.record(&grid.filled_cells(row).collect::<Vec<_>>().join(", "));
        }
        for (&reason, tally) in &grid.skipped {
            report.skipped.entry(reason).or_default().merge(tally);
        }
        let is_below_header = |&column: &usize| {
            let mut rows = layout.header.first_row..grid.height();
            rows.any(|row| grid.row(row).nth(column).is_some_and(|cell| !cell.is_empty()))
        };
        let unused = grid.filled_columns().filter(|&it| !layout.uses(it)).filter(is_below_header);
        let beyond = Column { number: MAX_COLUMNS + 1, name: "...".to_owned() };
        let unused = unused.map(|column| layout.describe_column(column));
        for column in unused.chain(grid.has_dropped_columns.then_some(beyond)) {
            if !report.unused_columns.contains(&column) {
                report.unused_columns.push(column);
            }
        }
        report.shape = match &layout.entry_source {
            EntrySource::Column(_) => grid.shape,
            EntrySource::EveryColumn { .. } => FileShape::Columns,
            EntrySource::Quiz(_) => FileShape::Quiz,
        };
        let is_plain_pair =
            grid.shape == FileShape::Terms && layout.entry_source == EntrySource::Column(0);
        if let EntrySource::Column(column) = layout.entry_source
            && grid.filled_columns().count() > 1
            && !is_plain_pair
        {
            report.column = Some(layout.describe_column(column));
        }
    }
}

impl Import {
    /// Removes the entries with these `ids`, which must be sorted, and counts them as duplicates.
    pub fn drop_duplicates(&mut self, ids: &[u32]) {
        for &id in ids {
            self.report.duplicates.record(self.entries.text(id));
        }
        self.entries.remove(ids);
    }
}
