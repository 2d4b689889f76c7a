//! Recognizes and reads flash cards that take several lines each.

use super::{
    headings::heading_name,
    scoring::SplitScore,
    separators::holds_separator,
    spans::{Span, is_comment},
};
use crate::import::{
    FileShape, ImportError,
    grid::{Grid, MAX_COLUMNS, Origin, TextBudget},
    markup::without_bullet,
    names::{ColumnRole, role_of},
    sampling::{count_words, mostly, nearly_all},
    weights,
};

/// The format of a text's multi-line records.
pub enum CardFormat {
    /// Labelled lines, such as `Word: otter` above `Hint: it swims`. Holds the labels in order of
    /// first appearance.
    Fields(Vec<String>),
    /// A term and its meaning on two lines, followed by a blank line.
    Pairs { have_meanings: bool },
}

impl CardFormat {
    /// Detects the format of the cards, or returns `None` if the lines are not cards.
    pub fn find(text: &str, lines: &[Span]) -> Option<Self> {
        Self::find_fields(text, lines).or_else(|| Self::find_pairs(text, lines))
    }

    fn find_fields(text: &str, lines: &[Span]) -> Option<Self> {
        let lines = || lines.iter().map(|line| line.slice(text)).filter(|line| !is_comment(line));
        let mut labels = Vec::new();
        for (label, _) in lines().filter_map(parse_field) {
            if !labels.contains(&label) {
                labels.push(label);
            }
        }
        // Require a clue or category label, because labels such as `Phrase:` and `Title:` alone are
        // the categories of one-line entries.
        let is_about_entry = |label: &String| {
            matches!(role_of(label), Some(ColumnRole::Clue | ColumnRole::Category))
        };
        let are_fields = (2..MAX_COLUMNS).contains(&labels.len())
            && labels.iter().any(is_about_entry)
            && lines().count() > labels.len()
            && nearly_all(lines(), |line| parse_field(line).is_some());
        are_fields.then_some(Self::Fields(labels))
    }

    fn find_pairs(text: &str, lines: &[Span]) -> Option<Self> {
        let blocks = || blocks(text, lines).filter(|block| !is_comment(block[0].slice(text)));
        let is_pair = |block: &[Span]| block.len() == 2 && !holds_separator(block[0].slice(text));
        let has_meaning = |pair: &[Span]| {
            let [term, meaning] = [pair[0], pair[1]].map(|line| count_words(line.slice(text)));
            meaning >= weights::MIN_CARD_MEANING_WORDS.max(2 * term)
                || pair[0].slice(text).trim_end().ends_with('?')
        };
        let pairs = || blocks().filter(|block| is_pair(block));
        (pairs().count() >= weights::MIN_PAIRS && nearly_all(blocks(), is_pair))
            .then(|| Self::Pairs { have_meanings: mostly(pairs(), has_meaning) })
    }

    /// Returns the score of splitting the text into these cards.
    pub fn split_score(&self) -> SplitScore {
        let is_doubtful = matches!(self, Self::Pairs { have_meanings: false });
        SplitScore {
            weight: if is_doubtful {
                weights::DOUBTFUL_CARDS_WEIGHT
            } else {
                weights::EVIDENT_PATTERN_WEIGHT
            },
            applies_to_most_lines: true,
        }
    }

    pub fn into_grid(
        self,
        text: &str,
        lines: &[Span],
        budget: TextBudget,
    ) -> Result<Grid, ImportError> {
        let mut grid = Grid::new(FileShape::Terms, Origin::Text, budget);
        match self {
            Self::Fields(labels) => {
                push_labelled_records(
                    &mut grid,
                    &labels,
                    lines.iter().map(|line| line.slice(text)),
                )?;
                grid.names = Some(labels);
            }
            Self::Pairs { .. } => {
                for block in blocks(text, lines) {
                    match block {
                        [term, meaning] => {
                            let (term, meaning) = (term.slice(text), meaning.slice(text));
                            grid.push([
                                without_bullet(term).unwrap_or(term),
                                without_label(meaning),
                            ])?;
                        }
                        _ => {
                            block.iter().try_for_each(|it| push_stray(&mut grid, it.slice(text)))?
                        }
                    }
                }
            }
        }
        Ok(grid)
    }
}

/// Adds a row for each record of labelled lines. A new record begins when a label does not come
/// after the previous line's label in `labels`.
fn push_labelled_records<'a>(
    grid: &mut Grid,
    labels: &[String],
    lines: impl Iterator<Item = &'a str>,
) -> Result<(), ImportError> {
    let mut row = Vec::new();
    for line in lines {
        let cell = parse_field(line).and_then(|(label, value)| {
            Some((labels.iter().position(|known| *known == label)?, value))
        });
        if cell.is_none_or(|(column, _)| column < row.len()) {
            grid.push(row.drain(..))?;
        }
        match cell {
            Some((column, value)) => {
                row.resize(column, "");
                row.push(value);
            }
            None => push_stray(grid, line)?,
        }
    }
    grid.push(row)
}

/// Adds a line that belongs to no card as a row of its own, or as a heading if it is a comment.
pub fn push_stray(grid: &mut Grid, line: &str) -> Result<(), ImportError> {
    if !is_comment(line) {
        return grid.push([line]);
    }
    grid.headings.record(heading_name(line));
    if line.starts_with("##") { grid.begin_section(heading_name(line)) } else { Ok(()) }
}

/// Groups the lines into blocks separated by blank lines. A question begins a block too, and each
/// comment is a block of its own.
fn blocks<'a>(text: &'a str, lines: &'a [Span]) -> impl Iterator<Item = &'a [Span]> {
    let is_question = |line: &Span| line.slice(text).trim_end().ends_with('?');
    lines.chunk_by(move |line, next| {
        !is_question(next)
            && !line.has_blank_line_before(*next, text)
            && !is_comment(line.slice(text))
            && !is_comment(next.slice(text))
    })
}

/// Splits a `Label: value` line into its label and value, if the label is a recognized column name.
/// `Q` and `A` are expanded to `Question` and `Answer`, and a question needs no label.
fn parse_field(line: &str) -> Option<(String, &str)> {
    let Some((label, value)) = line.split_once(':') else {
        let question = without_bullet(line).unwrap_or(line);
        return question.trim_end().ends_with('?').then(|| ("Question".to_owned(), question));
    };
    let label = match label.trim() {
        "Q" => "Question",
        "A" => "Answer",
        label => role_of(label).map(|_| label)?,
    };
    Some((label.to_owned(), value))
}

/// Removes a label such as `Definition:` or `Answer:` from the start of a line.
pub fn without_label(line: &str) -> &str {
    let unmarked = line.trim_start_matches([' ', '\t', '*']);
    parse_field(unmarked).map_or(line, |(_, value)| value.trim_start_matches('*'))
}
