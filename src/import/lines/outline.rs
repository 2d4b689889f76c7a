//! Reads an outline, in which the lines indented under an entry describe it.

use super::{
    cards::{push_stray, without_label},
    scoring::SplitScore,
    separators::{Separator, holds_separator},
    spans::{Span, is_comment},
};
use crate::import::{
    FileShape, ImportError,
    grid::{Grid, Origin, TextBudget},
    markup::{is_grammar_note, unquoted, without_bullet},
    names::is_group_name,
    sampling::mostly,
    weights,
};

/// Returns the score of reading the lines as an outline, or `None` if they are not one. Lines that
/// are indented under a category's name are entries, and so do not make an outline.
pub fn score(text: &str, lines: &[Span]) -> Option<SplitScore> {
    let items: Vec<&[Span]> =
        items(text, lines).filter(|it| !is_comment(it[0].slice(text))).collect();
    let is_described = |item: &&[Span]| {
        let (entry, details) = (item[0].slice(text), &item[1..]);
        let Some(first) = details.first().map(|line| line.slice(text).trim()) else { return false };
        holds_separator(entry.trim_end().trim_end_matches(':'))
            || first.starts_with('>')
            || without_label(first) != first
            || is_grammar_note(first)
            || details.len() == 1 && !is_group_name(entry)
    };
    (items.len() > 1 && mostly(&items, is_described))
        .then_some(SplitScore { weight: weights::OUTLINE_WEIGHT, applies_to_most_lines: true })
}

/// Makes a row of each entry and its meaning, which is on its own line or else on the first line
/// under it. The other indented lines are reported as comments.
pub fn to_grid(text: &str, lines: &[Span], budget: TextBudget) -> Result<Grid, ImportError> {
    let mut grid = Grid::new(FileShape::Terms, Origin::Text, budget);
    for item in items(text, lines) {
        let line = item[0].slice(text).trim();
        let line = without_bullet(line).unwrap_or(line);
        let mut details = item[1..]
            .iter()
            .map(|line| line.slice(text).trim_start_matches([' ', '\t', '>']))
            .peekable();
        if is_comment(line) {
            push_stray(&mut grid, line)?;
        } else if let Some(cut) =
            Separator::Grammar.split_with_fallback(line).filter(|it| !it.meaning.is_empty())
        {
            grid.push([unquoted(cut.term), unquoted(cut.meaning)])?;
        } else {
            if let Some(note) = details.next_if(|detail| is_grammar_note(detail)) {
                grid.headings.record(note);
            }
            let meaning = details.next().unwrap_or_default();
            grid.push([line.trim_end_matches(':'), without_label(meaning)])?;
        }
        for detail in details {
            grid.headings.record(detail);
        }
    }
    Ok(grid)
}

/// Groups each line with the lines below it that are indented further. A comment has none.
fn items<'a>(text: &'a str, lines: &'a [Span]) -> impl Iterator<Item = &'a [Span]> {
    let mut rest = lines;
    std::iter::from_fn(move || {
        let (first, below) = rest.split_first()?;
        let indent = if is_comment(first.slice(text)) { usize::MAX } else { first.indent(text) };
        let details = below.iter().take_while(|line| line.indent(text) > indent).count();
        rest.split_off(..1 + details)
    })
}
