//! Scores how well a text's lines fit each way of splitting them. The score depends only on how the
//! lines look, so it is the same for lists of words and of phrases.

use std::{borrow::Cow, collections::HashSet};

use super::{
    delimited::Delimited,
    marks::{Mark, holds_separator, is_tight},
    spans::{is_full, width},
    split::{Split, Wrapping, counted, has_flags, labelled},
};
use crate::words::import::{
    grid::{MAX_COLUMNS, MAX_PREAMBLE, Origin},
    names::names_a_group,
    survey::{
        SAMPLE_SIZE, count_words, is_capitalised, is_number, mean, mostly, nearly_all, share,
    },
};

/// The weights of the splits, where whole lines weigh 1. A run is several entries side by side.
const WRAPPED_RUN: f64 = 1.4;
const HUNSPELL: f64 = 1.1;
const RUN: f64 = 1.05;
const TIGHT_DELIMITER: f64 = 0.95;
const COUNTED: f64 = 0.8;
const WORDS: f64 = 0.7;
const PAIR_ON_ONE_LINE: f64 = 0.6;
/// The weight of a comma or semicolon followed by a space, which may be punctuation.
const LOOSE_DELIMITER: f64 = 0.5;
/// The weight of a run that is more likely a table, a sentence or a term with its synonyms.
const DOUBTFUL_RUN: f64 = 0.3;
/// The factor applied to a line's weight if its entry would still contain a separator.
const UNSPLIT: f64 = 0.3;
/// The factors applied to a line's weight if its commas seem to belong to a sentence, or to an
/// exclamation or question.
const SENTENCE: f64 = 0.6;
const EXCLAMATION: f64 = 0.1;
/// The factor applied to a table of only one line, which is too little to show a pattern.
const LONE_LINE: f64 = 0.5;

const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];
/// The minimum number of entries on a line of a run. Two are more likely the sides of a flash card,
/// or the words of "ice cream".
const FEWEST_SIDE_BY_SIDE: usize = 3;
/// The number of cells from which a line is certainly a run, as no sentence or meaning has so many
/// parts.
const SURELY_SIDE_BY_SIDE: usize = 5;
const MOST_WORDS_IN_A_SHORT_CELL: usize = 2;
const LEAST_SHORT_CELLS: f64 = 0.7;
const LEAST_DISTINCT_CELLS: f64 = 0.85;
/// The share of a run's lines that must end with the delimiter, or else have several entries.
const LEAST_LINES_OF_A_RUN: f64 = 0.5;
/// A column holds phrases if more than this share of its cells contain a space.
const SPACED_AMONG_PHRASES: f64 = 0.9;
/// The number of lines checked for repeated words. A wrapped list of words has hardly any repeats,
/// unlike a list of phrases.
const LINES_CHECKED_FOR_REPEATS: usize = 50;
const LEAST_DISTINCT_WORDS: f64 = 0.8;
/// The share of lines that must have hunspell flags if only one of the leading word count and the
/// `.dic` extension is present.
const LEAST_FLAGGED: f64 = 0.25;

/// The evidence that a text's lines give for one way of splitting them.
#[derive(Clone, Copy, Debug)]
pub struct Support {
    pub weight: f64,
    /// Whether the split applies to most lines, in which case a recognized header can confirm it.
    pub is_shared: bool,
}

impl Support {
    pub const SURE: Self = Self { weight: 1.0, is_shared: true };

    fn of(weight: f64) -> Self {
        Self { weight, is_shared: false }
    }
}

/// Returns each split that a sample of `lines` supports at all, with the strength of that support.
/// `is_dic` says whether the file has the `.dic` extension.
pub fn splits(lines: &[&str], origin: Origin, is_dic: bool) -> Vec<(Split, Support)> {
    if origin == Origin::Export {
        // A spreadsheet program may have saved the export again with another delimiter.
        let in_header = |delimiter: &char| lines.first().is_some_and(|it| it.contains(*delimiter));
        let delimiter = ['\t', ';'].into_iter().find(in_header).unwrap_or(',');
        return vec![(Split::Table(delimiter), Support::SURE)];
    }
    let wrapping = Wrapping::of(lines, origin);
    let unwrapped: Vec<Cow<str>> = lines.iter().map(|line| wrapping.remove(line)).collect();
    let unwrapped: Vec<&str> = unwrapped.iter().map(AsRef::as_ref).collect();

    let whole = if lines.is_empty() { 1.0 } else { mean(&unwrapped, |line| unless_split(line)) };
    let mut splits = vec![(Split::Whole, Support::of(whole))];
    let (records, origin) =
        if wrapping.is_one_cell { (&unwrapped[..], Origin::Text) } else { (lines, origin) };
    for delimiter in DELIMITERS {
        if records.iter().any(|line| line.contains(delimiter)) {
            let rows = Rows::cut(records, delimiter);
            splits.push((Split::Table(delimiter), rows.as_table(origin)));
            splits.push((Split::Run(delimiter), Support::of(rows.as_run(origin))));
            if rows.are_cards_with_commas() {
                splits.push((Split::Terms(Mark::Comma), as_terms(records, Mark::Comma)));
            }
        }
    }
    if let Some(mark) = Mark::prevailing(&unwrapped) {
        splits.push((Split::Terms(mark), as_terms(&unwrapped, mark)));
    }
    for (split, weight, holds) in [
        (Split::Hunspell, HUNSPELL, is_hunspell(lines, is_dic)),
        (Split::Counted, COUNTED, is_counted(lines)),
        (Split::Words, WORDS, is_run_of_words(lines)),
    ] {
        splits.extend(holds.then_some((split, Support::of(weight))));
    }
    splits.retain(|(_, support)| support.weight > 0.0);
    splits
}

/// Returns a weight factor: `UNSPLIT` if the entry contains a separator, and otherwise 1.
fn unless_split(entry: &str) -> f64 {
    if holds_separator(entry) { UNSPLIT } else { 1.0 }
}

/// Skips the title lines, which are those before the first line that `is_cut` accepts. Skips
/// nothing if they would be half of the lines or more.
fn body<T>(lines: &[T], is_cut: impl Fn(&T) -> bool) -> &[T] {
    let title = lines.iter().take(MAX_PREAMBLE).position(is_cut).unwrap_or(0);
    if title * 2 < lines.len() { &lines[title..] } else { lines }
}

/// Scores the lines as terms that `mark` separates from their meanings.
fn as_terms(lines: &[&str], mark: Mark) -> Support {
    let weight = |line: &&str| {
        let cut = mark.cut_or_first(line)?;
        // A line with a tab or a pipe is a table row, so any other mark is part of a cell's text.
        let is_cell = line.contains(['\t', '|']);
        Some(cut.mark.surety() * if is_cell { UNSPLIT } else { unless_split(cut.term) })
    };
    let lines = body(lines, |line| weight(line).is_some());
    Support {
        weight: mean(lines, |line| weight(line).unwrap_or(0.0)),
        is_shared: mostly(lines, |line| weight(line).is_some()),
    }
}

/// Sampled lines, split into cells at one delimiter.
struct Rows<'a> {
    delimiter: char,
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    line: &'a str,
    /// The non-empty cells, up to one more than `MAX_COLUMNS`.
    cells: Vec<String>,
}

impl<'a> Rows<'a> {
    fn cut(lines: &[&'a str], delimiter: char) -> Self {
        let mut parser = Delimited::new(delimiter);
        let row = |line: &&'a str| {
            let cells = parser.cells(line).map(|cell| cell.trim().to_owned());
            let cells = cells.filter(|cell| !cell.is_empty()).take(MAX_COLUMNS + 1).collect();
            Row { line: line.trim_end_matches(' '), cells }
        };
        Self { delimiter, rows: lines.iter().map(row).collect() }
    }

    /// Scores the lines as the rows of a table.
    fn as_table(&self, origin: Origin) -> Support {
        // A spreadsheet pads its short rows with delimiters.
        let is_padded = |line: &str| line.starts_with(self.delimiter) || self.ends_open(line);
        let is_cut = |row: &Row| row.cells.len() > 1 || is_padded(row.line);
        let weight = |row: &Row| {
            let first = row.cells.first().map_or("", String::as_str);
            let is_tight = is_tight(row.line, self.delimiter) || row.cells.len() < 2;
            if !is_cut(row) {
                0.0
            } else if !self.is_punctuation() {
                1.0
            } else if is_tight && origin == Origin::Spreadsheet && !row.line.contains('\t') {
                TIGHT_DELIMITER * unless_other_table(first)
            } else if is_tight {
                TIGHT_DELIMITER * unless_split(first)
            } else {
                LOOSE_DELIMITER * unless_split(first) * self.unless_prose(row)
            }
        };
        let rows = body(&self.rows, is_cut);
        let lone = if self.rows.len() == 1 && self.is_punctuation() { LONE_LINE } else { 1.0 };
        let has_columns = rows.iter().any(|row| row.cells.len() > 1);
        let padding_alone = if has_columns { 1.0 } else { TIGHT_DELIMITER };
        Support {
            weight: mean(rows, weight) * lone * padding_alone,
            // A spreadsheet is a table even if most of its rows leave out their clue.
            is_shared: origin == Origin::Spreadsheet || mostly(rows, is_cut),
        }
    }

    /// Returns whether the lines are `term,meaning` cards whose meanings contain more commas.
    /// Quizlet exports such meanings without quotes.
    fn are_cards_with_commas(&self) -> bool {
        let widths = || self.rows.iter().map(|row| row.cells.len());
        self.delimiter == ','
            && widths().any(|width| width == 2)
            && widths().any(|width| width > 2)
            && nearly_all(&self.rows, |row| Mark::Comma.cut(row.line).is_some())
    }

    /// Scores the lines as a run: several entries side by side between the delimiters.
    fn as_run(&self, origin: Origin) -> f64 {
        let Some((last, full)) = self.rows.split_last() else { return 0.0 };
        if full.is_empty() {
            return match last.cells.len() {
                0 | 1 => 0.0,
                2 if self.is_punctuation() => PAIR_ON_ONE_LINE * self.looks_like_entries(last),
                2 => 0.0,
                _ => RUN * self.looks_like_entries(last),
            };
        }
        let cells = || self.rows.iter().flat_map(|row| &row.cells);
        let distinct = cells().collect::<HashSet<_>>().len() as f64 / cells().count() as f64;
        let is_short =
            |cell: &String| count_words(cell) <= MOST_WORDS_IN_A_SHORT_CELL && !is_number(cell);
        let is_wide = |row: &Row| row.cells.len() >= FEWEST_SIDE_BY_SIDE;
        // In a wrapped list, only the last line ends without a comma.
        let runs_on = |row: &Row| {
            row.cells.len() > 1
                && self.ends_open(row.line)
                && (origin == Origin::Text && !self.ends_open(last.line)
                    || !is_tight(row.line, self.delimiter))
        };
        if !self.is_punctuation() {
            0.0
        } else if share(full, runs_on) >= LEAST_LINES_OF_A_RUN
            && mostly(cells(), |cell| !is_number(cell))
        {
            let is_sure = !self.rows.iter().any(|row| is_tight(row.line, self.delimiter))
                || share(cells(), is_short) >= LEAST_SHORT_CELLS;
            if is_sure { WRAPPED_RUN * self.mean_looks() } else { DOUBTFUL_RUN }
        } else if share(full, is_wide) < LEAST_LINES_OF_A_RUN {
            0.0
        } else if distinct < LEAST_DISTINCT_CELLS
            || share(cells(), is_short) < LEAST_SHORT_CELLS
            || self.has_columns(origin)
        {
            DOUBTFUL_RUN * share(cells(), is_short)
        } else {
            RUN * self.mean_looks()
        }
    }

    fn mean_looks(&self) -> f64 {
        mean(&self.rows, |row| self.looks_like_entries(row))
    }

    /// Returns a weight factor for how much a row looks like entries side by side. It is below 1
    /// for a sentence, and for a term with its synonyms.
    fn looks_like_entries(&self, row: &Row) -> f64 {
        let first = row.cells.first().map_or("", String::as_str);
        let is_group = |(label, _): (&str, &str)| {
            is_capitalised(label) && names_a_group(label) || row.cells.len() >= SURELY_SIDE_BY_SIDE
        };
        if labelled(row.line, self.delimiter).is_some_and(is_group) {
            1.0
        } else {
            unless_split(first) * self.unless_prose(row)
        }
    }

    /// Returns a weight factor that is below 1 if the row's delimiters seem to be a sentence's
    /// punctuation.
    fn unless_prose(&self, row: &Row) -> f64 {
        let later = || row.cells.iter().skip(1);
        let is_sentence = is_capitalised(row.line) && later().any(|cell| !is_capitalised(cell));
        let is_joined =
            later().any(|cell| ["and ", "or ", "but "].iter().any(|it| cell.starts_with(it)));
        let is_exclaimed = row.line.ends_with(['!', '?']);
        let may_be_prose = self.is_punctuation()
            && row.cells.len() < SURELY_SIDE_BY_SIDE
            && !self.ends_open(row.line)
            && !is_tight(row.line, self.delimiter);
        if may_be_prose && is_exclaimed {
            EXCLAMATION
        } else if may_be_prose && (is_sentence || is_joined) {
            SENTENCE
        } else {
            1.0
        }
    }

    /// Returns whether the rows form a table: they have empty cells as padding, or are equally wide
    /// and either come from a spreadsheet or have columns that look different.
    fn has_columns(&self, origin: Origin) -> bool {
        let width = self.rows[0].cells.len();
        let is_tight = mostly(&self.rows, |row| is_tight(row.line, self.delimiter));
        let is_spaced_in = |column: usize| {
            share(&self.rows, |row| row.cells.get(column).is_some_and(|cell| cell.contains(' ')))
        };
        let columns_differ = self.rows.len() >= FEWEST_SIDE_BY_SIDE
            && (0..width).any(|column| is_spaced_in(column) == 0.0)
            && (0..width).any(|column| is_spaced_in(column) > SPACED_AMONG_PHRASES);
        let is_even = nearly_all(&self.rows, |row| row.cells.len() == width);
        let empty_cell = String::from_iter([self.delimiter; 2]);
        let is_padded = is_tight && self.rows.iter().any(|row| row.line.contains(&empty_cell));
        width <= MAX_COLUMNS
            && (is_padded
                || is_even && (columns_differ || is_tight && origin == Origin::Spreadsheet))
    }

    fn is_punctuation(&self) -> bool {
        [',', ';'].contains(&self.delimiter)
    }

    fn ends_open(&self, line: &str) -> bool {
        line.ends_with(self.delimiter)
    }
}

/// Returns a weight factor: `UNSPLIT` if a spreadsheet's cell contains another table delimiter, and
/// otherwise 1. Dashes and colons do not count, as they are part of the cell's text.
fn unless_other_table(cell: &str) -> f64 {
    if cell.contains('|') || is_tight(cell, ';') || is_tight(cell, ',') { UNSPLIT } else { 1.0 }
}

fn is_hunspell(lines: &[&str], is_dic: bool) -> bool {
    let has_count = lines.first().is_some_and(|line| line.trim().parse::<u64>().is_ok());
    let words = &lines[usize::from(has_count)..];
    match (has_count, is_dic) {
        (true, true) => true,
        (false, false) => nearly_all(words, |line| has_flags(line)),
        _ => share(words, |line| has_flags(line)) > LEAST_FLAGGED,
    }
}

fn is_counted(lines: &[&str]) -> bool {
    let has_header = lines.len() > 2 && counted(lines[0]).is_none();
    nearly_all(&lines[usize::from(has_header)..], |line| counted(line).is_some())
}

/// Returns whether the lines are space-separated words, on one line or wrapped by an editor, rather
/// than one phrase per line.
fn is_run_of_words(lines: &[&str]) -> bool {
    let Some((last, full_lines)) = lines.split_last() else { return false };
    let words = lines.iter().take(LINES_CHECKED_FOR_REPEATS).flat_map(|it| it.split_whitespace());
    let words: Vec<&str> = words.take(SAMPLE_SIZE).collect();
    let has_letters =
        |word: &&str| word.contains(char::is_alphabetic) && !word.ends_with([',', ':']);
    if !nearly_all(&words, has_letters) || mostly(lines, |line| line.trim().contains(['\t', ','])) {
        return false;
    }
    if full_lines.is_empty() {
        return count_words(last) >= FEWEST_SIDE_BY_SIDE;
    }
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let is_sentence = |line: &&str| {
        is_capitalised(line) && line.split_whitespace().any(|word| !is_capitalised(word))
    };
    let distinct = words.iter().collect::<HashSet<_>>().len() as f64 / words.len() as f64;
    nearly_all(full_lines, |line| count_words(line) >= FEWEST_SIDE_BY_SIDE)
        && (nearly_all(lines.windows(2), |pair| is_full(pair[0], pair[1], widest))
            || full_lines.iter().all(|line| count_words(line) == count_words(lines[0])))
        && !nearly_all(lines, is_sentence)
        && distinct >= LEAST_DISTINCT_WORDS
}
