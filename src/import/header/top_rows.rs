//! Judges whether a row at the top of a table holds column names, category names or an entry.

use crate::import::{
    FileShape,
    context::Context,
    grid::{Grid, MAX_PREAMBLE_ROWS, Origin},
    language,
    names::{self, ColumnRole, is_common_category, language_of, role_of},
    profile::is_repetitive,
    quiz,
    sampling::{
        count_words, is_capitalised, is_number, is_wordlike, mostly, nearly_all, sample_indices,
    },
    weights,
};

/// The top rows of a grid, in which a header is searched for.
pub struct TopRows<'a> {
    grid: &'a Grid,
    context: Context<'a>,
    /// Whether most rows have several cells.
    is_wide: bool,
    /// The number of title rows, which are single cells at the top of a wide grid. A single cell in
    /// lower case is an entry with no clue, not a title.
    pub titles: usize,
}

impl<'a> TopRows<'a> {
    pub fn of(grid: &'a Grid, context: Context<'a>) -> Self {
        let is_wide =
            mostly(sample_indices(grid.height()), |row| grid.filled_cells(row).count() > 1);
        let is_title = |&row: &usize| {
            let is_lower_case =
                grid.filled_cells(row).any(|cell| cell.starts_with(char::is_lowercase));
            is_wide && grid.filled_cells(row).count() == 1 && !is_lower_case
        };
        let titles = (0..MAX_PREAMBLE_ROWS.min(grid.height() - 1)).take_while(is_title).count();
        Self { grid, context, is_wide, titles }
    }

    pub fn may_have_header(&self) -> bool {
        match self.grid.shape {
            FileShape::Table | FileShape::Terms => true,
            FileShape::Lines => {
                self.grid.origin == Origin::Spreadsheet || self.context.wanted_column.is_some()
            }
            FileShape::Data | FileShape::Source => self.is_wide,
            _ => false,
        }
    }

    /// Counts the cells of a row that are not empty.
    fn filled_cell_count(&self, row: usize) -> usize {
        self.grid.filled_cells(row).count()
    }

    /// Returns the first row near the top that holds column names and has only titles above it.
    pub fn find_header_row(&self) -> Option<usize> {
        let is_below_titles = |row: usize| {
            let is_title =
                |above| self.grid.filled_cells(above).all(|cell| cell.contains([' ', ':']));
            if self.filled_cell_count(row) > 1 {
                (0..row).all(|above| self.filled_cell_count(above) < self.filled_cell_count(row))
            } else {
                let is_one_word = !self.grid.filled_cells(row).any(|cell| cell.contains(' '));
                let has_room = row <= weights::MAX_TITLES_ABOVE_ONE_COLUMN && is_one_word;
                !self.is_wide && (row == 0 || has_room && (0..row).all(is_title))
            }
        };
        let mut rows = 0..self.grid.height().min(MAX_PREAMBLE_ROWS);
        rows.find(|&row| is_below_titles(row) && self.has_names(row) && !self.is_category_row(row))
    }

    /// Returns whether the row's cells look like column names.
    fn has_names(&self, row: usize) -> bool {
        let cells = self.grid.filled_cells(row);
        let is_wanted =
            |cell: &str| self.context.wanted_column.is_some_and(|name| is_same_name(name, cell));
        let is_label =
            |cell: &str| !is_number(cell) && names::words_of(cell).len() <= weights::MAX_NAME_WORDS;
        // A language's name above other language names is an entry, not a column name.
        let language_above = |(column, name): (usize, &str)| {
            let is_language = |cell: &str| language_of(cell).is_some();
            language_of(name).filter(|_| !mostly(cells_below(self.grid, row, column), is_language))
        };
        let mut languages: Vec<&str> =
            self.grid.row(row).enumerate().filter_map(language_above).collect();
        languages.dedup();
        let roles = cells
            .clone()
            .filter(|it| role_of(it).is_some() || names::is_generic_column_name(it))
            .count();
        let names_entries = cells.clone().any(|cell| role_of(cell) == Some(ColumnRole::Answer))
            || self.filled_cell_count(row) == 1 && languages == [self.context.rules.alphabet.code];
        let names_clues = cells.clone().all(is_capitalised)
            && cells.clone().skip(1).any(names::is_translation_name);
        let known = roles + languages.len();
        let has_known_names = (names_entries || names_clues || known > 1)
            && known * weights::COLUMNS_PER_KNOWN_NAME >= self.filled_cell_count(row)
            && cells.clone().filter(|cell| !is_label(cell)).count()
                * weights::COLUMNS_PER_KNOWN_NAME
                < self.filled_cell_count(row);
        has_known_names
            || quiz::is_header(cells.clone())
            || cells.clone().all(is_label) && cells.clone().any(is_wanted)
    }

    /// Returns whether the row has several names, of which at least half are recognized.
    pub fn has_mostly_known_names(&self, row: usize) -> bool {
        let cells = self.grid.filled_cells(row);
        let known = cells.clone().filter(|cell| is_known(cell)).count();
        self.filled_cell_count(row) > 1 && known * 2 >= self.filled_cell_count(row)
    }

    /// Returns whether a row that looks like a header could also be an entry, as "answer -
    /// respuesta" and "Open secret" could.
    pub fn could_be_entry(&self, row: usize) -> bool {
        self.filled_cell_count(row) == 1
            || self.grid.origin == Origin::Text && !self.grid.filled_cells(row).any(is_capitalised)
    }

    /// Returns whether the row only looks like a header because its category is "Phrase". Above
    /// "Thing" and "Place", that word is another category and not the column's name.
    fn is_category_row(&self, row: usize) -> bool {
        let is_alone = self.grid.filled_cells(row).filter_map(role_of).count() == 1;
        self.grid.row(row).enumerate().any(|(column, name)| {
            is_alone
                && name.eq_ignore_ascii_case("phrase")
                && cells_below(self.grid, row, column).any(is_common_category)
        })
    }

    /// Returns whether the row names a category for each column, as `Birds,Trees,Tools` does above
    /// columns that all hold entries.
    pub fn names_groups(&self, row: usize) -> bool {
        let grid = self.grid;
        let counts = |(_, name): &(usize, &str)| {
            !name.is_empty() && role_of(name) != Some(ColumnRole::Annotation)
        };
        let named = || grid.row(row).enumerate().filter(counts);
        let is_role = |name: &str| match role_of(name) {
            Some(ColumnRole::Answer) => {
                names::words_of(name).len() == 1 && !is_common_category(name)
            }
            Some(ColumnRole::Other) => !is_common_category(name) && !names::is_numbered_part(name),
            Some(ColumnRole::Category | ColumnRole::Clue | ColumnRole::Annotation) => true,
            None => is_known(name),
        };
        let is_group = |(column, name): (usize, &str)| {
            let is_level = name.parse() == Ok(column + 1);
            let is_name = is_capitalised(name) || grid.origin == Origin::Spreadsheet;
            is_level
                || is_name
                    && names::is_group_name(name)
                    && !mostly(cells_below(grid, row, column), names::is_group_name)
        };
        let cells = |column| cells_below(grid, row, column).collect::<Vec<_>>();
        let holds_text = |(column, _)| mostly(cells(column), |cell| !is_number(cell));
        let is_varied = |(column, _)| !is_repetitive(&cells(column));
        let holds_terms =
            |(column, _)| mostly(cells(column), |cell| count_words(cell) < weights::MAX_NAME_WORDS);
        let looks_like_names = self.filled_cell_count(row) >= weights::MIN_GROUPS_BY_CAPITALS
            && named().all(|(_, name)| is_capitalised(name))
            && grid.origin == Origin::Spreadsheet
            && named().all(holds_terms)
            && named().all(is_varied);
        grid.shape != FileShape::Terms
            && named().count() > 1
            && named()
                .all(|(_, name)| count_words(name) <= weights::MAX_NAME_WORDS && !is_role(name))
            && named().all(holds_text)
            && (named().all(is_group) || looks_like_names)
    }

    /// Returns whether a single column begins with a name for what is below, such as `Animals` or
    /// `Italiano`.
    pub fn is_named_column(&self) -> bool {
        let is_name = |cell: &str| {
            let is_language = cell.len() > "eng".len() && language_of(cell).is_some();
            is_capitalised(cell) && !cell.contains(' ') && (is_language || is_common_category(cell))
        };
        let is_own_language = |cell| language_of(cell) == Some(self.context.rules.alphabet.code);
        self.grid.width() == 1
            && self.grid.height() > weights::MIN_ROWS_BELOW_UNKNOWN_HEADER
            && [FileShape::Lines, FileShape::Table].contains(&self.grid.shape)
            && self.grid.row(0).all(|cell| is_name(cell) && !is_own_language(cell))
            && nearly_all(cells_below(self.grid, 0, 0), |cell| !is_name(cell))
    }

    /// Returns whether a row of unrecognized names differs from the rows below as a header would:
    /// in its capitals, in naming a kind of thing, in being ordinary words above proper names, or
    /// in being short above sentences.
    pub fn stands_out(&self, row: usize) -> bool {
        let grid = self.grid;
        let names: Vec<&str> = grid.filled_cells(row).collect();
        let is_label =
            |name: &&str| count_words(name) < weights::MAX_NAME_WORDS && is_wordlike(name);
        let columns = || grid.row(row).enumerate().filter(|(_, name)| !name.is_empty());
        let below = |column| cells_below(grid, row, column);
        let differs = |has: fn(&str) -> bool| {
            columns().any(|(column, name)| has(name) && nearly_all(below(column), |it| !has(it)))
        };
        let all_below: Vec<&str> = columns().flat_map(|(column, _)| below(column)).collect();
        grid.height() > row + weights::MIN_ROWS_BELOW_UNKNOWN_HEADER
            && names.len() > 1
            && names.iter().all(is_label)
            && (is_capitalised_unlike_below(grid, row)
                || names.iter().all(|name| is_capitalised(name))
                    && (differs(is_common_category)
                        || differs(|it| count_words(it) < weights::MAX_NAME_WORDS))
                || mostly(&all_below, |cell| is_capitalised(cell))
                    && language::are_only_dictionary_words(
                        self.context.rules.alphabet,
                        &names,
                        &all_below,
                    ))
    }

    /// Returns whether the row has no numbers but is above a column of numbers or dates. Such a row
    /// is a header whatever its words are.
    pub fn is_above_numbers(&self, row: usize) -> bool {
        let holds_numbers = |column| nearly_all(cells_below(self.grid, row, column), is_number);
        let mut names = self.grid.row(row).enumerate();
        self.is_wide
            && !self.grid.filled_cells(row).any(is_number)
            && names.any(|(column, name)| !name.is_empty() && holds_numbers(column))
    }
}

fn is_known(name: &str) -> bool {
    role_of(name).is_some() || language_of(name).is_some()
}

/// Returns whether two column names are equal, ignoring case. A number never matches, as it selects
/// a column by position.
pub fn is_same_name(a: &str, b: &str) -> bool {
    !is_number(a) && a.to_lowercase() == b.to_lowercase()
}

/// Returns whether a row's cells begin with capitals while most of the cells below them do not.
pub fn is_capitalised_unlike_below(grid: &Grid, row: usize) -> bool {
    let columns = grid.row(row).enumerate().filter(|(_, cell)| !cell.is_empty());
    let is_lower_case =
        |(column, _)| mostly(cells_below(grid, row, column), |it| !is_capitalised(it));
    grid.filled_cells(row).all(is_capitalised) && mostly(columns, is_lower_case)
}

/// Returns a sample of the non-empty cells in `column` below `row`.
fn cells_below(grid: &Grid, row: usize, column: usize) -> impl Iterator<Item = &str> {
    let rows = sample_indices(grid.height() - row - 1).map(move |offset| row + 1 + offset);
    rows.filter_map(move |row| grid.row(row).nth(column)).filter(|cell| !cell.is_empty())
}
