//! Finds the position of each line that has text. A line here is one record, which may span several
//! physical lines of the file.

use super::separators::{Separator, before_separator};
use crate::import::{
    ImportError, MAX_ENTRIES,
    grid::Origin,
    markup::item_number,
    sampling::{SAMPLE_SIZE, mostly, nearly_all, sample_indices},
};

/// The maximum number of lines: the most entries allowed, plus a tenth for headings.
const MAX_LINES: usize = MAX_ENTRIES + MAX_ENTRIES / 10;
/// The number of further lines searched for a closing quote. A quote that is not closed by then is
/// an ordinary character, so that it cannot turn the rest of the file into one cell.
const MAX_CELL_LINES: usize = 30;
/// The most bytes before a line's text that are searched for its indent and its bullet.
const MAX_INDENT: usize = 64;
const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// The characters that horizontal rules and empty table rows consist of.
const FILLERS: &str = "-=*_~|:+,;\"";

/// The byte range of a line within the text. It is half the size of a `&str`, which matters as
/// there can be millions.
#[derive(Clone, Copy)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub fn slice(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }

    /// Returns the text between this line and `next`: line breaks, blank lines and horizontal
    /// rules.
    pub fn gap_to(self, next: Self, text: &str) -> &str {
        &text[self.end as usize..next.start as usize]
    }

    /// Returns whether a blank line or a rule lies between this line and `next`.
    pub fn has_blank_line_before(self, next: Self, text: &str) -> bool {
        self.gap_to(next, text).matches('\n').nth(1).is_some()
    }

    /// Returns the number of spaces and tabs that begin the line, before any bullet.
    pub fn indent(self, text: &str) -> usize {
        let before = &text[..self.start as usize];
        let nearby = &before[before.ceil_char_boundary(before.len().saturating_sub(MAX_INDENT))..];
        let start = before.len() - nearby.rsplit('\n').next().unwrap_or_default().len();
        text[start..].bytes().take(MAX_INDENT).take_while(|byte| b" \t".contains(byte)).count()
    }

    /// Shortens the span to its last `bytes` bytes.
    pub fn keep_last(&mut self, bytes: usize) {
        self.start = self.end - bytes as u32;
    }
}

/// Finds the records of a text, leaving out blank lines and horizontal rules. Fails if there are
/// more than `MAX_LINES`.
pub fn find(text: &str, origin: Origin) -> Result<Vec<Span>, ImportError> {
    let mut lines = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let end = start + record_length(&text[start..]);
        let later_items =
            if origin == Origin::Text { later_item_offsets(&text[start..end]) } else { Vec::new() };
        let line_start = start;
        for offset in later_items {
            push(&mut lines, text, start, line_start + offset)?;
            start = line_start + offset;
        }
        push(&mut lines, text, start, end)?;
        start = end + 1;
    }
    lines.shrink_to_fit();
    match lines[..] {
        _ if origin == Origin::Export => Ok(lines),
        [only] => Ok(cards_on_one_line(text, only)?.unwrap_or(lines)),
        _ => Ok(rejoin_wrapped_entries(text, lines)),
    }
}

/// Adds a byte range to `lines`, unless it is blank or a horizontal rule. Fails if there are then
/// more than `MAX_LINES`.
fn push(lines: &mut Vec<Span>, text: &str, start: usize, end: usize) -> Result<(), ImportError> {
    let is_filler = |c: char| c.is_whitespace() || FILLERS.contains(c);
    if !text[start..end].chars().all(is_filler) {
        lines.push(Span { start: start as u32, end: end as u32 });
    }
    if lines.len() > MAX_LINES { Err(ImportError::TooManyEntries) } else { Ok(()) }
}

/// Returns the length in bytes of the text's first record: its first line, plus any lines that
/// continue a quoted cell or a Markdown definition.
fn record_length(text: &str) -> usize {
    let mut lines = text.split('\n');
    let first = lines.next().unwrap_or_default();
    // A Markdown definition list has the meaning on the next line, after a colon.
    if let Some(meaning) = text[first.len()..].strip_prefix("\n: ") {
        return first.len() + "\n: ".len() + meaning.find('\n').unwrap_or(meaning.len());
    }
    let has_open_quote = |line: &str| line.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    let opens_cell = || first.split(DELIMITERS).any(|cell| cell.starts_with('"'));
    if !has_open_quote(first) || !opens_cell() || is_comment(first) {
        return first.len();
    }
    let mut length = first.len();
    for line in lines.take(MAX_CELL_LINES) {
        length += 1 + line.len();
        if has_open_quote(line) {
            let closes_cell = line.split(DELIMITERS).any(|cell| cell.trim_end().ends_with('"'));
            return if closes_cell { length } else { first.len() };
        }
    }
    first.len()
}

/// Returns the offsets of the second and later items in a line such as `1. friend    6. enough`.
/// Returns none if the numbers do not increase, as they then number the senses of a meaning.
fn later_item_offsets(line: &str) -> Vec<usize> {
    let Some(mut last_number) = item_number(line) else { return Vec::new() };
    let mut items = Vec::new();
    for (place, _) in line.match_indices(|c: char| c.is_ascii_digit()).skip(1) {
        let (before, item) = line.split_at(place);
        let is_set_apart = before.ends_with('\t') || before.ends_with("  ");
        if is_set_apart && let Some(number) = item_number(item) {
            if number <= last_number {
                return Vec::new();
            }
            last_number = number;
            items.push(place);
        }
    }
    items
}

/// Splits a file's only line into flash cards at its semicolons, which Quizlet can use instead of
/// line breaks. Returns `None` if the pieces do not look like cards.
fn cards_on_one_line(text: &str, line: Span) -> Result<Option<Vec<Span>>, ImportError> {
    let pieces = line.slice(text).split(';');
    let first = pieces.clone().filter(|card| !card.trim().is_empty()).take(SAMPLE_SIZE);
    let has_two_sides =
        |card: &str| card.contains(['\t', ',']) || Separator::Dash.split(card).is_some();
    if first.clone().count() < 2 || !nearly_all(first, has_two_sides) {
        return Ok(None);
    }
    let mut cards = Vec::new();
    let mut start = line.start as usize;
    for card in pieces {
        push(&mut cards, text, start, start + card.len())?;
        start += card.len() + 1;
    }
    Ok(Some(cards))
}

/// Rejoins the lines of a comma-separated list that an editor wrapped inside an entry such as "fire
/// truck". In such a list some lines end with a comma, and the others end only because they are
/// full.
fn rejoin_wrapped_entries(text: &str, mut lines: Vec<Span>) -> Vec<Span> {
    let studied = || sample_indices(lines.len()).map(|place| lines[place].slice(text).trim_end());
    let has_long_entry = |line: &str| line.split(", ").any(|entry| entry.trim().contains(' '));
    let is_wrapped_list = studied().any(|line| line.ends_with(',') && line.contains(", "))
        && !mostly(studied(), |line| before_separator(line).is_some())
        && studied().any(has_long_entry)
        && nearly_all(studied().take(lines.len() - 1), |line| line.contains(", "));
    if !is_wrapped_list {
        return lines;
    }
    let widest = studied().map(width).max().unwrap_or(0);
    lines.dedup_by(|next, record| {
        let line = record.slice(text).rsplit('\n').next().unwrap_or_default();
        let is_broken = record.gap_to(*next, text) == "\n"
            && !line.trim_end().ends_with([',', '.', '!', '?', ':'])
            && is_full(line, next.slice(text), widest);
        if is_broken {
            record.end = next.end;
        }
        is_broken
    });
    lines
}

/// Returns whether the line is a comment, a Markdown code fence or Excel's `sep=` line. The header
/// `#,word` and the phrase `#1 fan` are not comments.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\u{feff}']);
    let is_content = |rest: &str| rest.starts_with(|c: char| ",;\t".contains(c) || c.is_numeric());
    ["//", "```", "<!--", "sep=", "\"sep="].iter().any(|start| line.starts_with(start))
        || line.strip_prefix('#').is_some_and(|rest| !is_content(rest))
}

/// Returns a line's length in characters, without trailing whitespace.
pub fn width(line: &str) -> usize {
    line.trim_end().chars().count()
}

/// Returns whether the first word of `next` would not have fitted on `line` within `widest`
/// characters.
pub fn is_full(line: &str, next: &str, widest: usize) -> bool {
    width(line) + 1 + width(next.split_whitespace().next().unwrap_or_default()) > widest
}
