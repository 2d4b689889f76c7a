//! Scores how well a text's lines fit each way of splitting them. The score depends only on how the
//! lines look, so it is the same for lists of words and of phrases.

use std::{borrow::Cow, collections::HashSet};

use super::{
    delimited::DelimitedParser,
    separators::{Separator, has_cell_delimiter, holds_cells, holds_separator},
    spans::{is_full, width},
    split::{LineQuoting, Split, has_flags, split_label, word_without_counts},
};
use crate::import::{
    grid::{MAX_COLUMNS, MAX_PREAMBLE_ROWS, Origin},
    names::is_group_name,
    sampling::{
        SAMPLE_SIZE, count_words, is_capitalised, is_number, mean, mostly, nearly_all, share,
    },
    weights,
};

const DELIMITERS: [char; 4] = ['\t', '|', ';', ','];
/// The share of an inline list's lines that must end with the delimiter, or else have several
/// entries.
const MIN_INLINE_LIST_LINE_SHARE: f64 = 0.5;
/// The number of lines checked for repeated words. A wrapped list of words has hardly any repeats,
/// unlike a list of phrases.
const LINES_CHECKED_FOR_REPEATS: usize = 50;

/// The evidence that a text's lines give for one way of splitting them.
#[derive(Clone, Copy, Debug)]
pub struct SplitScore {
    pub weight: f64,
    /// Whether the split applies to most lines, in which case a recognized header can confirm it.
    pub applies_to_most_lines: bool,
}

impl SplitScore {
    pub const CERTAIN: Self = Self { weight: 1.0, applies_to_most_lines: true };

    fn of(weight: f64) -> Self {
        Self { weight, applies_to_most_lines: false }
    }
}

/// Scores each way to split a sample of `lines`, and returns those that score above 0. `is_dic`
/// says whether the file has the `.dic` extension.
pub fn splits(lines: &[&str], origin: Origin, is_dic: bool) -> Vec<(Split, SplitScore)> {
    if origin == Origin::Export {
        // A spreadsheet program may have saved the export again with another delimiter.
        let in_header = |delimiter: &char| lines.first().is_some_and(|it| it.contains(*delimiter));
        let delimiter = ['\t', ';'].into_iter().find(in_header).unwrap_or(',');
        return vec![(Split::Table(delimiter), SplitScore::CERTAIN)];
    }
    let quoting = LineQuoting::of(lines, origin);
    let unwrapped: Vec<Cow<str>> = lines.iter().map(|line| quoting.remove(line)).collect();
    let unwrapped: Vec<&str> = unwrapped.iter().map(AsRef::as_ref).collect();

    let whole =
        if lines.is_empty() { 1.0 } else { mean(&unwrapped, |line| separator_factor(line)) };
    let mut splits = vec![(Split::Whole, SplitScore::of(whole))];
    let (records, origin) =
        if quoting.is_one_cell { (&unwrapped[..], Origin::Text) } else { (lines, origin) };
    for delimiter in DELIMITERS {
        if records.iter().any(|line| line.contains(delimiter)) {
            let rows = Rows::split(records, delimiter);
            splits.push((Split::Table(delimiter), rows.score_as_table(origin)));
            splits.push((
                Split::InlineList(delimiter),
                SplitScore::of(rows.score_as_inline_list(origin)),
            ));
            if rows.are_cards_with_commas() {
                splits.push((
                    Split::Terms(Separator::Comma),
                    score_as_terms(records, Separator::Comma),
                ));
            }
        }
    }
    if let Some(mark) = Separator::most_common(&unwrapped) {
        splits.push((Split::Terms(mark), score_as_terms(&unwrapped, mark)));
    }
    for (split, weight, holds) in [
        (Split::Hunspell, weights::EVIDENT_PATTERN_WEIGHT, is_hunspell(lines, is_dic)),
        (Split::WordCounts, weights::GAP_WEIGHT, is_word_counts(lines)),
        (Split::Words, weights::WORDS_WEIGHT, is_space_separated_words(lines)),
    ] {
        splits.extend(holds.then_some((split, SplitScore::of(weight))));
    }
    splits.retain(|(_, support)| support.weight > 0.0);
    splits
}

/// Returns a weight factor: `UNSPLIT_FACTOR` if the entry contains a separator, and otherwise 1.
fn separator_factor(entry: &str) -> f64 {
    if holds_separator(entry) { weights::UNSPLIT_FACTOR } else { 1.0 }
}

/// Skips the title lines, which are those before the first line that `is_cut` accepts. Skips
/// nothing if they would be half of the lines or more.
fn skip_titles<T>(lines: &[T], is_cut: impl Fn(&T) -> bool) -> &[T] {
    let title = lines.iter().take(MAX_PREAMBLE_ROWS).position(is_cut).unwrap_or(0);
    if title * 2 < lines.len() { &lines[title..] } else { lines }
}

/// Scores the lines as terms that `mark` separates from their meanings.
fn score_as_terms(lines: &[&str], mark: Separator) -> SplitScore {
    let weight = |line: &&str| {
        let cut = mark.split_with_fallback(line)?;
        // In a table's row, a colon is part of a cell's text.
        let is_in_cell = cut.separator == Separator::Colon && holds_cells(line);
        let factor = if is_in_cell { weights::UNSPLIT_FACTOR } else { separator_factor(cut.term) };
        Some(cut.separator.confidence() * factor)
    };
    let lines = skip_titles(lines, |line| weight(line).is_some());
    SplitScore {
        weight: mean(lines, |line| weight(line).unwrap_or(0.0)),
        applies_to_most_lines: mostly(lines, |line| weight(line).is_some()),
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
    fn split(lines: &[&'a str], delimiter: char) -> Self {
        let mut parser = DelimitedParser::new(delimiter);
        let row = |line: &&'a str| {
            let cells = parser.cells(line).map(|cell| cell.trim().to_owned());
            let cells = cells.filter(|cell| !cell.is_empty()).take(MAX_COLUMNS + 1).collect();
            Row { line: line.trim_end_matches(' '), cells }
        };
        Self { delimiter, rows: lines.iter().map(row).collect() }
    }

    /// Scores the lines as the rows of a table.
    fn score_as_table(&self, origin: Origin) -> SplitScore {
        // A spreadsheet pads its short rows with delimiters.
        let is_padded =
            |line: &str| line.starts_with(self.delimiter) || self.ends_with_delimiter(line);
        let is_cut = |row: &Row| row.cells.len() > 1 || is_padded(row.line);
        let weight = |row: &Row| {
            let first = row.cells.first().map_or("", String::as_str);
            let is_tight = has_cell_delimiter(row.line, self.delimiter) || row.cells.len() < 2;
            if !is_cut(row) {
                0.0
            } else if !self.is_punctuation() {
                1.0
            } else if is_tight && origin == Origin::Spreadsheet && !holds_cells(first) {
                // Dashes and colons are part of a spreadsheet's cell.
                weights::SEPARATOR_WEIGHT
            } else if is_tight {
                weights::SEPARATOR_WEIGHT * separator_factor(first)
            } else {
                weights::SPACED_DELIMITER_WEIGHT * separator_factor(first) * self.prose_factor(row)
            }
        };
        let rows = skip_titles(&self.rows, is_cut);
        let lone = if self.rows.len() == 1 && self.is_punctuation() {
            weights::SINGLE_LINE_FACTOR
        } else {
            1.0
        };
        SplitScore {
            weight: mean(rows, weight) * lone,
            // A spreadsheet is a table even if most of its rows leave out their clue.
            applies_to_most_lines: origin == Origin::Spreadsheet || mostly(rows, is_cut),
        }
    }

    /// Returns whether the lines are `term,meaning` cards whose meanings contain more commas.
    /// Quizlet exports such meanings without quotes.
    fn are_cards_with_commas(&self) -> bool {
        let widths = || self.rows.iter().map(|row| row.cells.len());
        self.delimiter == ','
            && widths().any(|width| width == 2)
            && widths().any(|width| width > 2)
            && nearly_all(&self.rows, |row| Separator::Comma.split(row.line).is_some())
    }

    /// Scores the lines as an inline list: several entries side by side between the delimiters.
    fn score_as_inline_list(&self, origin: Origin) -> f64 {
        let Some((last, full)) = self.rows.split_last() else { return 0.0 };
        if full.is_empty() {
            return match last.cells.len() {
                0 | 1 => 0.0,
                2 if !self.is_punctuation() => 0.0,
                2 => weights::PAIR_ON_ONE_LINE_WEIGHT * self.entries_factor(last),
                _ => weights::INLINE_LIST_WEIGHT * self.entries_factor(last),
            };
        }
        let cells = || self.rows.iter().flat_map(|row| &row.cells);

        let is_short =
            |cell: &String| count_words(cell) <= weights::MAX_SHORT_CELL_WORDS && !is_number(cell);
        let is_wide = |row: &Row| row.cells.len() >= weights::MIN_SIDE_BY_SIDE;
        // In a wrapped list, only the last line ends without a comma.
        let runs_on = |row: &Row| {
            row.cells.len() > 1
                && self.ends_with_delimiter(row.line)
                && (origin == Origin::Text && !self.ends_with_delimiter(last.line)
                    || !has_cell_delimiter(row.line, self.delimiter))
        };
        if !self.is_punctuation() {
            0.0
        } else if share(full, runs_on) >= MIN_INLINE_LIST_LINE_SHARE
            && mostly(cells(), |cell| !is_number(cell))
        {
            let is_sure = !self.rows.iter().any(|row| has_cell_delimiter(row.line, self.delimiter))
                || share(cells(), is_short) >= weights::MIN_SHORT_CELL_SHARE;
            if is_sure {
                weights::WRAPPED_LIST_WEIGHT * self.mean_entries_factor()
            } else {
                weights::DOUBTFUL_LIST_WEIGHT
            }
        } else if share(full, is_wide) < MIN_INLINE_LIST_LINE_SHARE {
            0.0
        } else if share(cells(), is_short) < weights::MIN_SHORT_CELL_SHARE
            || self.has_columns(origin)
        {
            weights::DOUBTFUL_LIST_WEIGHT * share(cells(), is_short)
        } else {
            weights::INLINE_LIST_WEIGHT * self.mean_entries_factor()
        }
    }

    fn mean_entries_factor(&self) -> f64 {
        mean(&self.rows, |row| self.entries_factor(row))
    }

    /// Returns a weight factor for how much a row looks like entries side by side. It is below 1
    /// for a sentence, and for a term with its synonyms.
    fn entries_factor(&self, row: &Row) -> f64 {
        let first = row.cells.first().map_or("", String::as_str);
        let is_group = |(label, _): (&str, &str)| {
            is_capitalised(label) && is_group_name(label)
                || row.cells.len() >= weights::MIN_CERTAIN_SIDE_BY_SIDE
        };
        if split_label(row.line, self.delimiter).is_some_and(is_group) {
            1.0
        } else {
            separator_factor(first) * self.prose_factor(row)
        }
    }

    /// Returns a weight factor that is below 1 if the row's delimiters seem to be a sentence's
    /// punctuation.
    fn prose_factor(&self, row: &Row) -> f64 {
        let later = || row.cells.iter().skip(1);
        let is_sentence = is_capitalised(row.line) && later().any(|cell| !is_capitalised(cell));
        let is_joined =
            later().any(|cell| ["and ", "or ", "but "].iter().any(|it| cell.starts_with(it)));
        let is_exclaimed = row.line.ends_with(['!', '?']);
        let may_be_prose = row.cells.len() < weights::MIN_CERTAIN_SIDE_BY_SIDE
            && !self.ends_with_delimiter(row.line)
            && !has_cell_delimiter(row.line, self.delimiter);
        if may_be_prose && is_exclaimed {
            weights::EXCLAMATION_FACTOR
        } else if may_be_prose && (is_sentence || is_joined) {
            weights::SENTENCE_FACTOR
        } else {
            1.0
        }
    }

    /// Returns whether the rows form a table: they are equally wide, and either come
    /// from a spreadsheet or have columns that look different.
    fn has_columns(&self, origin: Origin) -> bool {
        let width = self.rows[0].cells.len();
        let is_tight = mostly(&self.rows, |row| has_cell_delimiter(row.line, self.delimiter));
        let is_spaced_in = |column: usize| {
            share(&self.rows, |row| row.cells.get(column).is_some_and(|cell| cell.contains(' ')))
        };
        let columns_differ = self.rows.len() >= weights::MIN_SIDE_BY_SIDE
            && (0..width).any(|column| is_spaced_in(column) == 0.0)
            && (0..width).any(|column| is_spaced_in(column) > weights::MIN_PHRASE_SHARE);
        let is_even = nearly_all(&self.rows, |row| row.cells.len() == width);
        is_even
            && (columns_differ || is_tight && origin == Origin::Spreadsheet)
            && width <= MAX_COLUMNS
    }

    /// Returns whether the delimiter is a comma or a semicolon, which also occur in sentences.
    fn is_punctuation(&self) -> bool {
        [',', ';'].contains(&self.delimiter)
    }

    fn ends_with_delimiter(&self, line: &str) -> bool {
        line.ends_with(self.delimiter)
    }
}

fn is_hunspell(lines: &[&str], is_dic: bool) -> bool {
    let has_count = lines.first().is_some_and(|line| line.trim().parse::<u64>().is_ok());
    let words = &lines[usize::from(has_count)..];
    match (has_count, is_dic) {
        (true, true) => true,
        (false, false) => nearly_all(words, |line| has_flags(line)),
        _ => share(words, |line| has_flags(line)) > weights::MIN_FLAGGED_SHARE,
    }
}

fn is_word_counts(lines: &[&str]) -> bool {
    let has_header = lines.len() > 2 && word_without_counts(lines[0]).is_none();
    nearly_all(&lines[usize::from(has_header)..], |line| word_without_counts(line).is_some())
}

/// Returns whether the lines are space-separated words, on one line or wrapped by an editor, rather
/// than one phrase per line.
fn is_space_separated_words(lines: &[&str]) -> bool {
    let Some((last, full_lines)) = lines.split_last() else { return false };
    let words = lines.iter().take(LINES_CHECKED_FOR_REPEATS).flat_map(|it| it.split_whitespace());
    let words: Vec<&str> = words.take(SAMPLE_SIZE).collect();
    let has_letters =
        |word: &&str| word.contains(char::is_alphabetic) && !word.ends_with([',', ':']);
    if !nearly_all(&words, has_letters) || mostly(lines, |line| line.trim().contains(DELIMITERS)) {
        return false;
    }
    if full_lines.is_empty() {
        return count_words(last) >= weights::MIN_SIDE_BY_SIDE;
    }
    let widest = lines.iter().map(|line| width(line)).max().unwrap_or(0);
    let is_sentence = |line: &&str| {
        is_capitalised(line) && line.split_whitespace().any(|word| !is_capitalised(word))
    };
    let distinct = words.iter().collect::<HashSet<_>>().len() as f64 / words.len() as f64;
    nearly_all(full_lines, |line| count_words(line) >= weights::MIN_SIDE_BY_SIDE)
        && (nearly_all(lines.windows(2), |pair| is_full(pair[0], pair[1], widest))
            || full_lines.iter().all(|line| count_words(line) == count_words(lines[0])))
        && !nearly_all(lines, is_sentence)
        && distinct >= weights::MIN_DISTINCT_SHARE
}
