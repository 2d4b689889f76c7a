//! Reads plain text: decides which lines are entries, and splits them into cells.

mod anki;
mod cards;
mod delimited;
mod headings;
mod outline;
mod scoring;
mod separators;
mod spans;
mod split;
mod titles;

use std::borrow::Cow;

pub use headings::{HeadingMode, heading_in_cell};
pub use scoring::SplitScore;
pub use separators::holds_separator;
pub use spans::is_comment;
pub use split::Split;

use self::{cards::CardFormat, headings::LineRole, spans::Span, split::LineSplitter};
use super::{
    ImportError,
    grid::{Grid, MAX_PREAMBLE_ROWS, Origin, TextBudget},
    markup::without_bullet,
    quiz,
    sampling::SAMPLE_SIZE,
};

/// The number of consecutive lines that a sample starts with, so that it includes any title and
/// header.
const SAMPLE_TOP_LINES: usize = 3 * MAX_PREAMBLE_ROWS;
const MAX_SAMPLED_LINE_BYTES: usize = 2048;

/// A text divided into lines, each classified as an entry, a heading or a comment.
pub struct TextLines<'a> {
    text: Cow<'a, str>,
    lines: Vec<Span>,
    roles: Vec<LineRole>,
    origin: Origin,
    /// Whether the file has the `.dic` extension of a hunspell dictionary.
    is_dic: bool,
    budget: TextBudget,
}

impl<'a> TextLines<'a> {
    /// Finds and classifies the lines of a text, and strips their bullets. Fails if the text has
    /// too many lines or is a multiple-choice quiz.
    pub fn read(
        text: Cow<'a, str>,
        origin: Origin,
        is_dic: bool,
        budget: TextBudget,
    ) -> Result<Self, ImportError> {
        let mut lines = spans::find(&text, origin)?;
        let roles = headings::classify_lines(&text, &lines, origin);
        if origin != Origin::Export {
            let top: Vec<&str> = lines.iter().take(SAMPLE_SIZE).map(|it| it.slice(&text)).collect();
            if quiz::is_plain_text_quiz(&top) {
                return Err(ImportError::MultipleChoice);
            }
            drop_bullets(&text, &mut lines);
        }
        Ok(Self { text, lines, roles, origin, is_dic, budget })
    }

    pub fn has_guessed_headings(&self) -> bool {
        self.roles.contains(&LineRole::GuessedHeading)
    }

    /// Returns the possible ways to split the lines, each with its score.
    pub fn splits(&self, headings: HeadingMode) -> Vec<(Split, SplitScore)> {
        let mut splits = scoring::splits(&self.sample_lines(headings), self.origin, self.is_dic);
        splits.extend(self.detect_cards().map(|cards| (Split::Cards, cards.split_score())));
        let outline =
            outline::score(&self.text, self.top_lines()).filter(|_| self.origin == Origin::Text);
        splits.extend(outline.map(|score| (Split::Outline, score)));
        splits
    }

    /// Returns the two ways to read lines such as `Mission: Impossible`, whole or split at the
    /// colon, with the likelier first. Returns `None` if the lines are not ambiguous in that way.
    pub fn title_splits(&self) -> Option<[Split; 2]> {
        titles::splits(&self.sample_lines(HeadingMode::Guessed))
    }

    /// Splits a sample of the lines into a grid, which is enough to evaluate `split`.
    pub fn sample_grid(&self, split: Split, headings: HeadingMode) -> Result<Grid, ImportError> {
        if let Some(grid) = self.read_records(split, self.top_lines()) {
            return grid;
        }
        let sample = self.sample_lines(headings);
        let mut splitter = self.splitter(split, &sample);
        for line in sample {
            splitter.push_line(line)?;
        }
        Ok(splitter.grid)
    }

    /// Splits all the lines into a grid, in which headings start sections.
    pub fn to_grid(&self, split: Split, headings: HeadingMode) -> Result<Grid, ImportError> {
        if let Some(grid) = self.read_records(split, &self.lines) {
            return grid;
        }
        let mut splitter = self.splitter(split, &self.sample_lines(headings));
        for (span, &role) in self.lines.iter().zip(&self.roles) {
            let line = span.slice(&self.text);
            if role.is_entry(headings) {
                splitter.push_line(line)?;
            } else if role == LineRole::Comment {
                splitter.grid.headings.record(line);
            } else {
                splitter.begin_section(headings::heading_name(line))?;
            }
        }
        Ok(splitter.grid)
    }

    /// Makes a grid of `lines` if the split takes several lines for each row, and otherwise returns
    /// `None`.
    fn read_records(&self, split: Split, lines: &[Span]) -> Option<Result<Grid, ImportError>> {
        match split {
            Split::Cards => Some(self.detect_cards()?.into_grid(&self.text, lines, self.budget)),
            Split::Outline => Some(outline::to_grid(&self.text, lines, self.budget)),
            _ => None,
        }
    }

    /// Detects multi-line flash cards. Returns `None` if there are none, and always for a
    /// spreadsheet or an export.
    fn detect_cards(&self) -> Option<CardFormat> {
        if self.origin == Origin::Text {
            CardFormat::find(&self.text, self.top_lines())
        } else {
            None
        }
    }

    fn top_lines(&self) -> &[Span] {
        &self.lines[..self.lines.len().min(SAMPLE_SIZE)]
    }

    fn splitter(&self, split: Split, sample: &[&str]) -> LineSplitter {
        let mut splitter = LineSplitter::new(split, sample, self.origin, self.budget);
        if let Split::Table(delimiter) = split {
            anki::apply_header(&mut splitter.grid, &self.text, delimiter);
        }
        splitter
    }

    /// Returns the first entry lines and an evenly spaced selection of the rest, each cut to
    /// `MAX_SAMPLED_LINE_BYTES`.
    fn sample_lines(&self, headings: HeadingMode) -> Vec<&str> {
        let all = self.lines.iter().zip(&self.roles);
        let entries = all.filter(|(_, role)| role.is_entry(headings)).map(|(span, _)| span);
        let step = self.lines.len() / SAMPLE_SIZE + 1;
        let top = entries.clone().take(SAMPLE_TOP_LINES);
        let spans = top.chain(entries.skip(SAMPLE_TOP_LINES).step_by(step));
        let lines = spans.map(|span| span.slice(&self.text));
        lines.map(|line| &line[..line.floor_char_boundary(MAX_SAMPLED_LINE_BYTES)]).collect()
    }
}

/// Removes bullets and item numbers from the lines. An isolated line that begins with a number or a
/// letter, such as "1. FC Köln", is left whole because that may be part of the entry.
fn drop_bullets(text: &str, lines: &mut [Span]) {
    let item = |span: Span| without_bullet(span.slice(text));

    let may_be_meant =
        |span: Span| span.slice(text).trim_start().starts_with(char::is_alphanumeric);
    let mut follows_one = false;
    for place in 0..lines.len() {
        let own = item(lines[place]);
        let precedes_one = || lines.get(place + 1).copied().and_then(item).is_some();
        if let Some(rest) = own
            && (!may_be_meant(lines[place]) || follows_one || precedes_one())
        {
            lines[place].keep_last(rest.len());
        }
        follows_one = own.is_some();
    }
}
