//! Defines the ways to split a line into cells, and applies them.

use std::borrow::Cow;

use super::{delimited::DelimitedParser, separators::Separator};
use crate::import::{
    FileShape, ImportError, SkipReason,
    grid::{Grid, Origin, TextBudget},
    markup::unquoted,
    sampling::{count_words, is_mostly_letters, is_number, nearly_all},
    weights,
};

/// A way to split lines of text into entries or cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// The whole line is one entry.
    Whole,
    /// A term and its meaning, separated by this mark.
    Terms(Separator),
    /// Records of several lines each, which `TextLines` splits without a `LineSplitter`.
    Cards,
    /// Entries with lines indented under them, which are also split without a `LineSplitter`.
    Outline,
    Table(char),
    /// Several entries on a line, separated by this delimiter.
    InlineList(char),
    /// Several entries on a line, separated by spaces.
    Words,
    /// A word with its frequency, such as `apple 912`.
    WordCounts,
    /// A word with hunspell's flags, such as `apple/MS`.
    Hunspell,
}

/// A builder that fills a grid by splitting one line at a time.
pub struct LineSplitter {
    pub grid: Grid,
    split: Split,
    quoting: LineQuoting,
    delimited: DelimitedParser,
    /// Whether runs of tabs only line the cells up, and so do not stand for empty cells.
    is_aligned: bool,
    is_first_line: bool,
}

/// The quotes or trailing delimiters that a spreadsheet or program put on every line of a single
/// column.
#[derive(Clone, Copy)]
pub struct LineQuoting {
    is_padded: bool,
    has_quotes: bool,
    /// Whether nearly every line is one quoted cell, as when a table was pasted into one column.
    pub is_one_cell: bool,
}

impl Split {
    pub fn shape(self) -> FileShape {
        match self {
            Self::Whole => FileShape::Lines,
            Self::Terms(_) | Self::Cards | Self::Outline => FileShape::Terms,
            Self::Table(_) => FileShape::Table,
            Self::InlineList(_) | Self::Words => FileShape::InlineList,
            Self::WordCounts => FileShape::WordCounts,
            Self::Hunspell => FileShape::Hunspell,
        }
    }
}

impl LineQuoting {
    pub fn of(lines: &[&str], origin: Origin) -> Self {
        let all_but_last = &lines[..lines.len().saturating_sub(1)];
        let is_padded = |line: &&str| line.trim_end().ends_with([',', ';']);
        let is_quoted = |line: &&str| line.trim_start().starts_with('"');
        Self {
            is_one_cell: origin != Origin::Export
                && nearly_all(lines, |it| quoted_cell(it.trim()).is_some()),
            is_padded: nearly_all(all_but_last, is_padded),
            has_quotes: origin == Origin::Spreadsheet || nearly_all(lines, is_quoted),
        }
    }

    /// Trims a line, and strips the detected quotes and trailing delimiters from it.
    pub fn remove(self, line: &str) -> Cow<'_, str> {
        let line = line.trim();
        let line = if self.is_padded { line.trim_end_matches([',', ';']) } else { line };
        match quoted_cell(line) {
            Some(cell) if self.has_quotes => cell.replace("\"\"", "\"").into(),
            _ => line.into(),
        }
    }
}

/// Returns the text between the quotes if the whole line is one quoted cell, and otherwise `None`.
fn quoted_cell(line: &str) -> Option<&str> {
    let cell = line.strip_prefix('"')?.strip_suffix('"')?;
    cell.split("\"\"").all(|piece| !piece.contains('"')).then_some(cell)
}

impl LineSplitter {
    pub fn new(split: Split, sample: &[&str], origin: Origin, budget: TextBudget) -> Self {
        let delimiter = match split {
            Split::Table(delimiter) | Split::InlineList(delimiter) => delimiter,
            _ => ',',
        };
        let quoting = LineQuoting::of(sample, origin);
        let is_saved_column = quoting.has_quotes && !quoting.is_padded && origin == Origin::Text;
        let origin = if is_saved_column { Origin::Spreadsheet } else { origin };
        Self {
            grid: Grid::new(split.shape(), origin, budget),
            split,
            quoting,
            delimited: DelimitedParser::new(delimiter),
            is_aligned: delimiter == '\t' && origin == Origin::Text && is_aligned(sample),
            is_first_line: true,
        }
    }

    pub fn begin_section(&mut self, heading: &str) -> Result<(), ImportError> {
        self.grid.headings.record(heading);
        // A one-letter heading in an alphabetical list is not used as a category, because it would
        // reveal the secret's first letter.
        self.grid.begin_section(if heading.chars().nth(1).is_some() { heading } else { "" })
    }

    /// Splits a line and adds its row or rows to the grid.
    pub fn push_line(&mut self, line: &str) -> Result<(), ImportError> {
        let is_first = std::mem::take(&mut self.is_first_line);
        let is_delimited = matches!(self.split, Split::Table(_) | Split::InlineList(_));
        let unwrapped =
            (is_delimited && self.quoting.is_one_cell).then(|| self.quoting.remove(line));
        let line = unwrapped.as_deref().unwrap_or(line);
        match self.split {
            Split::Table(_) if self.grid.origin == Origin::Export => {
                self.grid.push(self.delimited.cells(line))
            }
            Split::Table(_) => self.push_row(line),
            Split::Whole | Split::Cards | Split::Outline => {
                self.grid.push([self.quoting.remove(line)])
            }
            Split::Terms(mark) => {
                let line = self.quoting.remove(line);
                match mark.split_with_fallback(&line) {
                    Some(cut) => self.grid.push([unquoted(cut.term), unquoted(cut.meaning)]),
                    None => self.grid.push([line]),
                }
            }
            Split::InlineList(delimiter) => self.push_inline_list(line, delimiter),
            Split::Words => line.split_whitespace().try_for_each(|word| self.grid.push([word])),
            Split::WordCounts => match word_without_counts(line) {
                Some(word) => self.grid.push([word]),
                None if is_first && line.trim().contains(' ') => self.skip_header(line),
                None => self.grid.push([line]),
            },
            Split::Hunspell if is_first && is_number(line) => self.skip_header(line),
            Split::Hunspell => self.grid.push([stem(line)]),
        }
    }

    /// Adds a table's row, after tidying what people type by hand. It drops tabs that only line
    /// cells up, quotes around a cell that begins with a space, and a `:`, `=` or `-` after a tab.
    /// A row whose quoted cell was cut at a delimiter is skipped.
    fn push_row(&mut self, line: &str) -> Result<(), ImportError> {
        if line.contains(" \"") && self.delimited.cells(line).any(|cell| is_cut_quotation(&cell)) {
            self.grid.skip(SkipReason::SpaceBeforeQuote, line);
            return Ok(());
        }
        let is_typed_with_tabs =
            self.split == Split::Table('\t') && self.grid.origin == Origin::Text;
        let tidy = |cell: String| match cell.split_once(' ') {
            Some(("", _)) => unquoted(&cell).to_owned(),
            Some((":" | "=" | "-", meaning)) if is_typed_with_tabs => meaning.to_owned(),
            _ => cell,
        };
        let is_padding = |cell: &String| self.is_aligned && cell.trim().is_empty();
        self.grid.push(self.delimited.cells(line).filter(|cell| !is_padding(cell)).map(tidy))
    }

    fn push_inline_list(&mut self, line: &str, delimiter: char) -> Result<(), ImportError> {
        let (label, entries) = split_label(line, delimiter).unwrap_or(("", line));
        if !label.is_empty() {
            self.begin_section(label)?;
        }
        // An editor may have wrapped the list in the middle of an entry.
        let entries = entries.trim_end().replace('\n', " ");
        let entries = entries.as_str();
        let entries = entries.strip_suffix('.').filter(|it| !it.contains('.')).unwrap_or(entries);
        let is_last = |(_, last): &(&str, &str)| !last.contains(delimiter);
        let (entries, last) =
            entries.rsplit_once(", and ").filter(is_last).unwrap_or((entries, ""));
        for cell in self.delimited.cells(entries) {
            self.grid.push([unquoted(&cell)])?;
        }
        self.grid.push([unquoted(last)])
    }

    fn skip_header(&mut self, header: &str) -> Result<(), ImportError> {
        self.grid.headings.record(header);
        Ok(())
    }
}

/// Returns whether the lines have equally many cells, but different numbers of tabs between them.
fn is_aligned(lines: &[&str]) -> bool {
    let rows = || lines.iter().map(|line| line.trim()).filter(|line| line.contains('\t'));
    let cells = |line: &str| line.split('\t').filter(|cell| !cell.trim().is_empty()).count();
    let tabs = || rows().map(|line| line.matches('\t').count());
    let most_cells = rows().map(cells).max();
    tabs().min() != tabs().max() && nearly_all(rows(), |line| Some(cells(line)) == most_cells)
}

/// Returns whether a cell is the first piece of a quoted text that was wrongly cut at a delimiter.
/// That happens because in CSV, a quote only protects a cell if no space comes before it.
fn is_cut_quotation(cell: &str) -> bool {
    cell.strip_prefix(" \"").is_some_and(|rest| !rest.contains('"'))
}

/// Splits a line such as `Birds: heron, finch` into its label and its entries. Returns `None` if it
/// has no label.
pub fn split_label(line: &str, delimiter: char) -> Option<(&str, &str)> {
    let (label, entries) = line.split_once(": ")?;
    let is_label = !label.contains(delimiter) && count_words(label) <= weights::MAX_CATEGORY_WORDS;
    is_label.then_some((label.trim(), entries))
}

/// Returns the word on a line that holds one word and one or more numbers, or `None` for any other
/// line.
pub fn word_without_counts(line: &str) -> Option<&str> {
    let mut words = line.split_whitespace().filter(|token| !is_number(token));
    let word = words.next().filter(|word| *word != line.trim() && words.next().is_none())?;
    Some(word.trim_end_matches(':'))
}

/// Returns whether a line is a word with hunspell's flags, rather than a date, a path or
/// `actor/actress`.
pub fn has_flags(line: &str) -> bool {
    let word = line.split_whitespace().next().unwrap_or_default();
    word.split_once('/').is_some_and(|(stem, flags)| {
        let first_cell = flags.split([',', ';']).next().unwrap_or_default();
        let is_a_word = first_cell.len() > 2 && first_cell.chars().skip(1).all(char::is_lowercase);
        is_mostly_letters(stem)
            && !stem.contains([',', ';'])
            && !flags.contains(['/', '.'])
            && !is_a_word
    })
}

/// Returns the word on a line of a hunspell dictionary without its flags, or the whole line if it
/// has no word.
fn stem(line: &str) -> &str {
    let stem = line.split(['/', '\t']).next().unwrap_or_default();
    // Drop the morphological fields, such as `po:noun`, that may follow the stem.
    let before_field = stem.split_once(':').and_then(|(start, _)| start.rsplit_once(' '));
    let stem = before_field.map_or(stem, |(stem, _)| stem);
    if stem.trim().is_empty() { line } else { stem }
}
