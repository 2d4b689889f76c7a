//! Recognizes and reads flash cards that take several lines each.

use super::{
    headings::name_in,
    marks::holds_separator,
    spans::{Span, is_comment},
    support::Support,
};
use crate::words::import::{
    FileShape, ImportError,
    grid::{Grid, MAX_COLUMNS, Origin, Room},
    names::{Role, role_of},
    survey::{count_words, mostly, nearly_all},
};

const FEWEST_PAIRS: usize = 3;
const FEWEST_WORDS_IN_A_MEANING: usize = 3;
/// The weights of a certain and a doubtful split into cards, where whole lines weigh 1.
const SURE: f64 = 1.1;
const DOUBTFUL: f64 = 0.4;

/// The format of a text's multi-line records.
pub enum Cards {
    /// Labelled lines, such as `Word: otter` above `Hint: it swims`. Holds the labels in order of
    /// first appearance.
    Fields(Vec<String>),
    /// A term and its meaning on two lines, followed by a blank line.
    Pairs { have_meanings: bool },
}

impl Cards {
    pub fn find(text: &str, lines: &[Span]) -> Option<Self> {
        Self::find_fields(text, lines).or_else(|| Self::find_pairs(text, lines))
    }

    fn find_fields(text: &str, lines: &[Span]) -> Option<Self> {
        let lines = || lines.iter().map(|line| line.of(text)).filter(|line| !is_comment(line));
        let mut labels = Vec::new();
        for (label, _) in lines().filter_map(field) {
            if !labels.contains(&label) {
                labels.push(label);
            }
        }
        // Require a clue or category label, because labels such as `Phrase:` and `Title:` alone are
        // the categories of one-line entries.
        let is_about_entry =
            |label: &String| matches!(role_of(label), Some(Role::Clue | Role::Category));
        let are_fields = (2..MAX_COLUMNS).contains(&labels.len())
            && labels.iter().any(is_about_entry)
            && lines().count() > labels.len()
            && nearly_all(lines(), |line| field(line).is_some());
        are_fields.then_some(Self::Fields(labels))
    }

    fn find_pairs(text: &str, lines: &[Span]) -> Option<Self> {
        let blocks = || blocks(text, lines).filter(|block| !is_comment(block[0].of(text)));
        let is_pair = |block: &[Span]| block.len() == 2 && !holds_separator(block[0].of(text));
        let has_meaning = |pair: &[Span]| {
            let [term, meaning] = [pair[0], pair[1]].map(|line| count_words(line.of(text)));
            meaning >= FEWEST_WORDS_IN_A_MEANING.max(2 * term)
        };
        let pairs = || blocks().filter(|block| is_pair(block));
        (pairs().count() >= FEWEST_PAIRS && nearly_all(blocks(), is_pair))
            .then(|| Self::Pairs { have_meanings: mostly(pairs(), has_meaning) })
    }

    pub fn support(&self) -> Support {
        let is_doubtful = matches!(self, Self::Pairs { have_meanings: false });
        Support { weight: if is_doubtful { DOUBTFUL } else { SURE }, is_shared: true }
    }

    pub fn cut(self, text: &str, lines: &[Span], room: Room) -> Result<Grid, ImportError> {
        let mut grid = Grid::new(FileShape::Terms, Origin::Text, room);
        match self {
            Self::Fields(labels) => {
                cut_fields(&mut grid, &labels, lines.iter().map(|line| line.of(text)))?;
                grid.names = Some(labels);
            }
            Self::Pairs { .. } => {
                for block in blocks(text, lines) {
                    match block {
                        [term, meaning] => grid.push([term.of(text), meaning.of(text)])?,
                        _ => block.iter().try_for_each(|it| push_stray(&mut grid, it.of(text)))?,
                    }
                }
            }
        }
        Ok(grid)
    }
}

/// Adds a row for each record of labelled lines. A new record begins when a label does not come
/// after the previous line's label in `labels`.
fn cut_fields<'a>(
    grid: &mut Grid,
    labels: &[String],
    lines: impl Iterator<Item = &'a str>,
) -> Result<(), ImportError> {
    let mut row = Vec::new();
    for line in lines {
        let cell = field(line).and_then(|(label, value)| {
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
fn push_stray(grid: &mut Grid, line: &str) -> Result<(), ImportError> {
    if !is_comment(line) {
        return grid.push([line]);
    }
    grid.headings.note(name_in(line));
    if line.starts_with("##") { grid.begin_section(name_in(line)) } else { Ok(()) }
}

/// Groups the lines into blocks separated by blank lines. Each comment is a block of its own.
fn blocks<'a>(text: &'a str, lines: &'a [Span]) -> impl Iterator<Item = &'a [Span]> {
    lines.chunk_by(|line, next| {
        !line.has_blank_line_before(*next, text)
            && !is_comment(line.of(text))
            && !is_comment(next.of(text))
    })
}

/// Splits a `Label: value` line into its label and value, if the label is a recognized column name.
/// `Q` and `A` are expanded to `Question` and `Answer`.
fn field(line: &str) -> Option<(String, &str)> {
    let (label, value) = line.split_once(':')?;
    let label = match label.trim() {
        "Q" => "Question",
        "A" => "Answer",
        label => role_of(label).map(|_| label)?,
    };
    Some((label.to_owned(), value))
}
