//! Describes which columns of a grid hold the entries, categories and clues, and reads rows
//! accordingly.

use super::{
    Column, Rules, Skip,
    grid::{Grid, Origin},
    header::{Header, heads_a_section},
    lines::heading_in_cell,
    markup::entry_in,
    quiz::Quiz,
    survey::sample,
};
use crate::words::Listed;

/// One interpretation of a grid: its header, and the columns of its entries, categories and clues.
#[derive(Clone, Debug)]
pub struct Layout {
    pub rules: Rules,
    pub header: Header,
    pub pick: Pick,
    pub category: Option<usize>,
    /// Whether a category is written only on its first row and also applies to the rows below.
    pub fills_down: bool,
    pub clue: Option<usize>,
}

/// The column or columns that hold the entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    Column(usize),
    /// Every column but those in `except` holds entries, and its header is their category.
    EveryColumn {
        except: Vec<usize>,
    },
    Quiz(Quiz),
}

/// The result of reading one row, or one cell of a row that holds several entries.
pub enum Item<'a> {
    Entry(Listed<'a>),
    Heading(&'a str),
    Skipped(Skip, &'a str),
}

impl Layout {
    /// Reads the given rows and passes each entry, heading or skipped text to `take`. `rows` are
    /// counted from the first row below the header.
    pub fn items<'a>(
        &'a self,
        grid: &'a Grid,
        rows: impl Iterator<Item = usize>,
        mut take: impl FnMut(Item<'a>),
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
                take(Item::Heading(first));
                continue;
            }
            let is_lone = grid.width() > 1 && filled.next().is_none();
            let is_section = || self.header.has_sections && heads_a_section(grid, row);
            if is_lone
                && !is_exact
                && let Some(name) = heading_in_cell(first).or(is_section().then_some(first))
            {
                category_above = name;
                take(Item::Heading(name));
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
                let Rules { kind, alphabet } = self.rules;
                let entry = if is_exact {
                    kind.check(alphabet, text).map(|()| text)
                } else {
                    entry_in(text, self.rules)
                };
                match entry {
                    Ok(text) => Item::Entry(Listed { text, category, clue }),
                    Err(flaw) => Item::Skipped(Skip::Flaw(flaw), text),
                }
            };
            match &self.pick {
                Pick::Column(column) => take(match cell(Some(*column)) {
                    Some(text) => judge(text, category),
                    None => Item::Skipped(Skip::Blank, first),
                }),
                Pick::Quiz(quiz) => take(match quiz.right_answer(&cells) {
                    Some(text) => judge(text, category),
                    None if clue.is_empty() => Item::Skipped(Skip::Blank, first),
                    None => Item::Skipped(Skip::NoRightAnswer, clue),
                }),
                Pick::EveryColumn { .. } => {
                    let used = (0..cells.len()).filter(|&column| self.uses(column));
                    let mut filled = used.filter(|&column| !cells[column].is_empty()).peekable();
                    if filled.peek().is_none() {
                        take(Item::Skipped(Skip::Blank, first));
                    }
                    for column in filled {
                        let name = self.header.name(column);
                        take(judge(cells[column], if name.is_empty() { category } else { name }));
                    }
                }
            }
        }
    }

    pub fn sample_items<'a>(&'a self, grid: &'a Grid, take: impl FnMut(Item<'a>)) {
        self.items(grid, sample(grid.height() - self.header.first_row), take);
    }

    pub fn uses(&self, column: usize) -> bool {
        let holds_entries = match &self.pick {
            Pick::Column(picked) => *picked == column,
            Pick::EveryColumn { except } => !except.contains(&column),
            Pick::Quiz(quiz) => quiz.options.contains(&column) || quiz.key == Some(column),
        };
        holds_entries || [self.category, self.clue].contains(&Some(column))
    }

    pub fn column(&self, column: usize) -> Column {
        Column { number: column + 1, name: self.header.name(column).to_owned() }
    }
}
