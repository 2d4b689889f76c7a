//! Describes which columns of a grid hold the entries, categories and clues, and reads rows
//! accordingly.

use super::{
    Column, SkipReason,
    context::ColumnChoice,
    grid::{Grid, Origin},
    header::{Header, is_section_heading},
    lines::heading_in_cell,
    markup::extract_entry,
    quiz::Quiz,
    sampling::sample_indices,
};
use crate::words::{EntryError, EntryRules, RawEntry};

/// One interpretation of a grid: its header, and the columns of its entries, categories and clues.
#[derive(Clone, Debug)]
pub struct Layout {
    pub rules: EntryRules,
    pub header: Header,
    pub entry_source: EntrySource,
    pub category: Option<usize>,
    /// Whether a category is written only on its first row and also applies to the rows below.
    pub fills_down: bool,
    pub clue: Option<usize>,
}

/// The column or columns that hold the entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntrySource {
    Column(usize),
    /// Every column but those in `except` holds entries, and its header is their category.
    EveryColumn {
        except: Vec<usize>,
    },
    Quiz(Quiz),
}

/// The result of reading one row, or one cell of a row that holds several entries.
pub enum RowItem<'a> {
    Entry(RawEntry<'a>),
    /// An entry that breaks the list's rules, as it is written in its cell.
    Unplayable(RawEntry<'a>, EntryError),
    Heading(&'a str),
    Skipped(SkipReason, &'a str),
}

impl Layout {
    /// Reads the given rows and passes each entry, heading or skipped text to `visit`. `rows` are
    /// counted from the first row below the header.
    pub fn for_each_item<'a>(
        &'a self,
        grid: &'a Grid,
        rows: impl Iterator<Item = usize>,
        mut visit: impl FnMut(RowItem<'a>),
    ) {
        let is_exact = grid.origin == Origin::Export;
        let mut cells = Vec::new();
        let mut category_above = "";
        for row in rows.map(|row| self.header.first_row + row) {
            cells.clear();
            cells.extend(grid.row(row));
            let mut filled = cells.iter().copied().filter(|cell| !cell.is_empty());
            let first = filled.next().unwrap_or_default();
            if !is_exact && cells.len() > 1 && cells == self.header.names {
                visit(RowItem::Heading(first));
                continue;
            }
            let is_lone = grid.width() > 1 && filled.next().is_none();
            let is_section = || self.header.has_sections && is_section_heading(grid, row);
            if is_lone
                && !is_exact
                && let Some(name) = heading_in_cell(first).or(is_section().then_some(first))
            {
                category_above = name;
                visit(RowItem::Heading(name));
                continue;
            }

            let cell =
                |column: Option<usize>| cells.get(column?).copied().filter(|it| !it.is_empty());
            if self.fills_down {
                category_above = cell(self.category).unwrap_or(category_above);
            }
            let above = Some(category_above).filter(|name| !name.is_empty());
            let category = cell(self.category).or(above).unwrap_or_else(|| grid.section_of(row));
            let clue = cell(self.clue).unwrap_or_default();
            let judge = |text: &'a str, category: &'a str| {
                let EntryRules { kind, alphabet } = self.rules;
                let entry = if is_exact {
                    kind.validate(alphabet, text).map(|()| text)
                } else {
                    extract_entry(text, self.rules)
                };
                match entry {
                    Ok(text) => RowItem::Entry(RawEntry { text, category, clue }),
                    Err(error) => RowItem::Unplayable(RawEntry { text, category, clue }, error),
                }
            };
            match &self.entry_source {
                EntrySource::Column(column) => visit(match cell(Some(*column)) {
                    Some(text) => judge(text, category),
                    None => RowItem::Skipped(SkipReason::Blank, first),
                }),
                EntrySource::Quiz(quiz) => visit(match quiz.right_answer(&cells) {
                    Some(text) => judge(text, category),
                    None => RowItem::Skipped(
                        SkipReason::NoRightAnswer,
                        cell(self.clue).unwrap_or(first),
                    ),
                }),
                EntrySource::EveryColumn { .. } => {
                    let used = (0..cells.len()).filter(|&column| self.uses(column));
                    let mut filled = used.filter(|&column| !cells[column].is_empty()).peekable();
                    if filled.peek().is_none() {
                        visit(RowItem::Skipped(SkipReason::Blank, first));
                    }
                    for column in filled {
                        let name = self.header.name(column);
                        visit(judge(cells[column], if name.is_empty() { category } else { name }));
                    }
                }
            }
        }
    }

    /// Calls [`Self::for_each_item`] on an evenly spaced sample of the rows below the header.
    pub fn for_each_sampled_item<'a>(&'a self, grid: &'a Grid, visit: impl FnMut(RowItem<'a>)) {
        self.for_each_item(grid, sample_indices(grid.height() - self.header.first_row), visit);
    }

    /// Returns the choice of columns that gives this layout, or `None` for a quiz.
    pub fn column_choice(&self) -> Option<ColumnChoice> {
        match self.entry_source {
            EntrySource::Column(column) => Some(ColumnChoice::One(column)),
            EntrySource::EveryColumn { .. } => Some(ColumnChoice::Every),
            EntrySource::Quiz(_) => None,
        }
    }

    /// Returns whether the column supplies entries, categories or clues.
    pub fn uses(&self, column: usize) -> bool {
        let holds_entries = match &self.entry_source {
            EntrySource::Column(picked) => *picked == column,
            EntrySource::EveryColumn { except } => !except.contains(&column),
            EntrySource::Quiz(quiz) => quiz.options.contains(&column) || quiz.key == Some(column),
        };
        holds_entries || [self.category, self.clue].contains(&Some(column))
    }

    /// Describes a column for the report. `column` is counted from 0, and the result's number from
    /// 1.
    pub fn describe_column(&self, column: usize) -> Column {
        Column { number: column + 1, name: self.header.name(column).to_owned() }
    }
}
