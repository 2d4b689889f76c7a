//! Reads plain text: decides which lines are entries, and splits them into cells.

mod anki;
mod cards;
mod delimited;
mod headings;
mod marks;
mod spans;
mod split;
mod support;

use std::borrow::Cow;

pub use headings::heading_in_cell;
pub use marks::holds_separator;
pub use spans::is_comment;
pub use split::Split;
pub use support::Support;

use super::{
    Headings, ImportError,
    grid::{Grid, MAX_PREAMBLE, Origin, Room},
    markup::without_bullet,
    quiz,
    survey::{SAMPLE_SIZE, mostly, sample},
};
use {cards::Cards, headings::LineRole, spans::Span, split::Cutter};

/// The number of consecutive lines that a sample starts with, so that it includes any title and
/// header.
const LINES_AT_THE_TOP: usize = 3 * MAX_PREAMBLE;
const LONGEST_SAMPLED_LINE: usize = 2048;

/// A text divided into lines, each classified as an entry, a heading or a comment.
pub struct Outline<'a> {
    text: Cow<'a, str>,
    lines: Vec<Span>,
    roles: Vec<LineRole>,
    origin: Origin,
    /// Whether the file has the `.dic` extension of a hunspell dictionary.
    is_dic: bool,
    room: Room,
}

impl<'a> Outline<'a> {
    /// Finds and classifies the lines of a text, and strips their bullets. Fails if the text has
    /// too many lines or is a multiple-choice quiz.
    pub fn read(
        text: Cow<'a, str>,
        origin: Origin,
        is_dic: bool,
        room: Room,
    ) -> Result<Self, ImportError> {
        let mut lines = spans::find(&text, origin)?;
        let roles = headings::roles(&text, &lines, origin);
        if origin != Origin::Export {
            let top: Vec<&str> = lines.iter().take(SAMPLE_SIZE).map(|it| it.of(&text)).collect();
            if quiz::is_typed_out(&top) {
                return Err(ImportError::MultipleChoice);
            }
            drop_bullets(&text, &mut lines);
        }
        Ok(Self { text, lines, roles, origin, is_dic, room })
    }

    pub fn has_guessed_headings(&self) -> bool {
        self.roles.contains(&LineRole::Guessed)
    }

    /// Returns each way to split the lines that they support at all, with the strength of that
    /// support.
    pub fn splits(&self, headings: Headings) -> Vec<(Split, Support)> {
        let mut splits = support::splits(&self.sample(headings), self.origin, self.is_dic);
        splits.extend(self.cards().map(|cards| (Split::Cards, cards.support())));
        splits
    }

    pub fn cut_sample(&self, split: Split, headings: Headings) -> Result<Grid, ImportError> {
        if split == Split::Cards
            && let Some(cards) = self.cards()
        {
            return cards.cut(&self.text, self.top(), self.room);
        }
        let sample = self.sample(headings);
        let mut cutter = self.cutter(split, &sample);
        for line in sample {
            cutter.cut(line)?;
        }
        Ok(cutter.grid)
    }

    /// Splits all the lines into a grid, in which headings start sections.
    pub fn cut(&self, split: Split, headings: Headings) -> Result<Grid, ImportError> {
        if split == Split::Cards
            && let Some(cards) = self.cards()
        {
            return cards.cut(&self.text, &self.lines, self.room);
        }
        let mut cutter = self.cutter(split, &self.sample(headings));
        for (span, &role) in self.lines.iter().zip(&self.roles) {
            let line = span.of(&self.text);
            if role.is_entry(headings) {
                cutter.cut(line)?;
            } else if role == LineRole::Comment
                || role == LineRole::Guessed && headings::is_a_description(line)
            {
                cutter.grid.headings.note(line);
            } else {
                cutter.begin_section(headings::name_in(line))?;
            }
        }
        Ok(cutter.grid)
    }

    fn cards(&self) -> Option<Cards> {
        if self.origin == Origin::Text { Cards::find(&self.text, self.top()) } else { None }
    }

    fn top(&self) -> &[Span] {
        &self.lines[..self.lines.len().min(SAMPLE_SIZE)]
    }

    fn cutter(&self, split: Split, sample: &[&str]) -> Cutter {
        let mut cutter = Cutter::new(split, sample, self.origin, self.room);
        if let Split::Table(delimiter) = split {
            anki::describe(&mut cutter.grid, &self.text, delimiter);
        }
        cutter
    }

    fn sample(&self, headings: Headings) -> Vec<&str> {
        let all = self.lines.iter().zip(&self.roles);
        let entries = all.filter(|(_, role)| role.is_entry(headings)).map(|(span, _)| span);
        let step = self.lines.len() / SAMPLE_SIZE + 1;
        let top = entries.clone().take(LINES_AT_THE_TOP);
        let spans = top.chain(entries.skip(LINES_AT_THE_TOP).step_by(step));
        let lines = spans.map(|span| span.of(&self.text));
        lines.map(|line| &line[..line.floor_char_boundary(LONGEST_SAMPLED_LINE)]).collect()
    }
}

/// Removes bullets and item numbers from the lines. An isolated line that begins with a number or a
/// letter, such as "1. FC Köln", is left whole because that may be part of the entry.
fn drop_bullets(text: &str, lines: &mut [Span]) {
    let item = |span: Span| without_bullet(span.of(text));
    let are_most = mostly(sample(lines.len()), |place| item(lines[place]).is_some());
    let may_be_meant = |span: Span| {
        span.of(text).trim_start().starts_with(|c: char| c.is_alphanumeric() || c == '(')
    };
    let mut follows_one = false;
    for place in 0..lines.len() {
        let own = item(lines[place]);
        let precedes_one = || lines.get(place + 1).copied().and_then(item).is_some();
        if let Some(rest) = own
            && (are_most || !may_be_meant(lines[place]) || follows_one || precedes_one())
        {
            lines[place].keep_last(rest.len());
        }
        follows_one = own.is_some();
    }
}
