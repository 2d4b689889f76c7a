//! Finds the structure that nearly all lines of a text share.

use std::collections::HashSet;

use super::{
    Context, FileShape, ImportError, MAX_ENTRIES,
    grid::{Grid, MAX_PREAMBLE},
    survey::{SAMPLE_SIZE, is_number, nearly_all, sample, studied},
    table,
};
use crate::words::Kind;

/// Where only a count or only the extension says hunspell, over one line in so many must have flags.
const LINES_PER_FLAGGED: usize = 4;
/// A wrapped list has hardly a word twice, unlike phrases. So many of its lines tell which it is.
const LINES_CHECKED_FOR_REPEATS: usize = 50;
const LEAST_PERCENT_DISTINCT: usize = 80;
/// Two words on a line are more likely one entry, such as "ice cream".
const FEWEST_WORDS_SIDE_BY_SIDE: usize = 3;
const FEWEST_LINES_WITH_A_TITLE: usize = 3;

pub fn read(text: &str, context: Context) -> Result<Grid, ImportError> {
    let content = text.lines().filter(|line| !is_blank(line) && !is_comment(line));
    let mut lines: Vec<&str> = content.take(MAX_ENTRIES + MAX_PREAMBLE + 1).collect();
    if lines.len() > MAX_ENTRIES + MAX_PREAMBLE {
        return Err(ImportError::TooManyEntries);
    }
    if context.is_export {
        return table::read_export(&lines, context);
    }
    if let Some(cards) = cards_on_one_line(&lines, context) {
        lines = cards;
    }
    if let Some(stems) = hunspell_stems(&lines, context) {
        return Grid::single_column(FileShape::Hunspell, context.room, stems);
    }
    let bulleted = is_bulleted(&lines);
    if bulleted {
        // What stands above the first bullet is a title.
        let title = lines.iter().take_while(|line| without_bullet(line).is_none()).count();
        lines.drain(..title);
        lines.retain(|line| !is_heading(line));
        for line in &mut lines {
            *line = without_bullet(line).unwrap_or(line);
        }
    }
    if let Some(grid) = table::read(text, &lines, context)? {
        return Ok(grid);
    }
    let all = lines.iter().copied();
    if bulleted {
        Grid::single_column(FileShape::Bulleted, context.room, all)
    } else if context.kind == Kind::Words && nearly_all(studied(&lines), |l| counted(l).is_some()) {
        let has_header = |line: &&str| counted(line).is_none() && line.contains(' ');
        let rows = all.skip(usize::from(lines.first().is_some_and(has_header)));
        Grid::single_column(
            FileShape::Counted,
            context.room,
            rows.map(|line| counted(line).unwrap_or(line)),
        )
    } else if context.kind == Kind::Words && is_run_of_words(&lines) {
        Grid::single_column(FileShape::Run, context.room, all.flat_map(str::split_whitespace))
    } else {
        table::read_one_column(&lines, context)
    }
}

fn is_blank(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || ['\u{200b}', '\u{feff}', '\u{1a}'].contains(&c))
}

/// Also a Markdown fence and Excel's `sep=` line. But `#,word` is a header, of a column of numbers.
pub fn is_comment(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\u{feff}']);
    let is_header = |rest: &str| rest.starts_with([',', ';', '\t']);
    ["//", "```", "sep=", "\"sep="].iter().any(|start| line.starts_with(start))
        || line.strip_prefix('#').is_some_and(|rest| !is_header(rest))
}

fn is_heading(line: &str) -> bool {
    line.trim_end().ends_with(':') && without_bullet(line).is_none()
}

fn is_bulleted(lines: &[&str]) -> bool {
    let has_title = lines.len() >= FEWEST_LINES_WITH_A_TITLE && without_bullet(lines[0]).is_none();
    let items = studied(&lines[usize::from(has_title)..]).filter(|line| !is_heading(line));
    nearly_all(items, |line| without_bullet(line).is_some())
}

/// What follows `1.`, `2)`, `(3)`, `-`, `•` or `- [x]`.
fn without_bullet(line: &str) -> Option<&str> {
    let line = line.trim();
    let unnumbered = line.trim_start_matches('(').trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if unnumbered.len() < line.trim_start_matches('(').len() {
        let rest = unnumbered.strip_prefix(['.', ')', ':']).or(unnumbered.strip_prefix(" - "))?;
        Some(rest).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || c == ','))?
    } else if let Some(rest) = line.strip_prefix(['-', '*', '+', '–', '—']) {
        Some(rest).filter(|rest| rest.starts_with(char::is_whitespace))?
    } else {
        line.strip_prefix(['•', '·', '◦', '▪', '‣', '●', '\u{f0b7}'])?
    };
    let rest = rest.trim_start();
    Some(["[ ]", "[x]"].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest))
}

/// The word on a line that otherwise holds only numbers.
fn counted(line: &str) -> Option<&str> {
    let mut words = line.split_whitespace().filter(|token| !is_number(token));
    let word = words.next().filter(|word| *word != line.trim() && words.next().is_none())?;
    Some(word.trim_end_matches(':'))
}

/// Quizlet can put a semicolon between cards instead of a line break.
fn cards_on_one_line<'a>(lines: &[&'a str], context: Context) -> Option<Vec<&'a str>> {
    let [line] = lines else { return None };
    let cards: Vec<&str> =
        line.split(';').filter(|card| !is_blank(card)).take(MAX_ENTRIES + 1).collect();
    let has_two_sides =
        |card: &str| card.contains('\t') || context.kind == Kind::Words && card.contains(',');
    nearly_all(studied(&cards), has_two_sides).then_some(cards)
}

fn hunspell_stems<'a>(
    lines: &[&'a str],
    context: Context,
) -> Option<impl Iterator<Item = &'a str>> {
    let has_count = lines.first()?.trim().parse::<u64>().is_ok();
    let lines = &lines[usize::from(has_count)..];
    let has_flags = |line: &str| line.contains('/') && !line.trim().contains(" /");
    let flagged = studied(lines).filter(|line| has_flags(line)).count();
    let is_hunspell = match (has_count, context.extension == "dic") {
        (true, true) => true,
        (false, false) => context.kind == Kind::Words && nearly_all(studied(lines), has_flags),
        _ => flagged * LINES_PER_FLAGGED > studied(lines).count(),
    };
    let stem = |line: &&'a str| {
        let stem = line.split(['/', '\t']).next().unwrap_or_default();
        // Fields such as `po:noun` may follow.
        stem.split_once(':').and_then(|(start, _)| start.rsplit_once(' ')).map_or(stem, |(s, _)| s)
    };
    is_hunspell.then(|| lines.iter().map(stem))
}

/// Whether the lines are one long line of words that an editor wrapped, and not phrases.
fn is_run_of_words(lines: &[&str]) -> bool {
    let tokens = |line: &str| line.split_whitespace().count();
    let Some((_, full_lines)) = lines.split_last() else { return false };
    if full_lines.is_empty() {
        return tokens(lines[0]) >= FEWEST_WORDS_SIDE_BY_SIDE;
    }
    let width = |line: &str| line.trim_end().chars().count();
    let widest = studied(lines).map(width).max().unwrap_or(0);
    let is_full = |place: usize| {
        let next_word = lines[place + 1].split_whitespace().next().unwrap_or_default();
        width(lines[place]) + 1 + width(next_word) > widest
    };
    let is_sentence = |line: &str| {
        line.starts_with(char::is_uppercase)
            && line.split_whitespace().any(|word| word.starts_with(char::is_lowercase))
    };
    let words = studied(lines).take(LINES_CHECKED_FOR_REPEATS).flat_map(str::split_whitespace);
    let words: Vec<&str> = words.take(SAMPLE_SIZE).collect();
    nearly_all(studied(full_lines), |line| tokens(line) >= FEWEST_WORDS_SIDE_BY_SIDE)
        && (nearly_all(sample(full_lines.len()), is_full)
            || studied(full_lines).all(|line| tokens(line) == tokens(lines[0])))
        && !nearly_all(studied(lines), is_sentence)
        && words.iter().collect::<HashSet<_>>().len() * 100 >= words.len() * LEAST_PERCENT_DISTINCT
}
