//! Classifies the lines of a text as entries, headings or comments.

use super::{
    separators::{before_separator, holds_separator},
    spans::{Span, is_comment},
};
use crate::{
    import::{
        grid::{MAX_PREAMBLE_ROWS, Origin},
        markup::{item_number, without_bullet},
        names::{self, ColumnRole},
        sampling::{SAMPLE_SIZE, count_words, is_capitalised},
        weights,
    },
    words::export::ExportLabel,
};

const MAX_HEADING_BYTES: usize = 120;
const DECORATIONS: [char; 9] = ['#', '=', '-', '*', '_', '~', '[', ']', ':'];
/// The characters with which a spreadsheet pads a short row.
const PADDING: [char; 4] = [',', ';', '\t', ' '];

/// How to treat lines that may be headings but are not explicitly marked as such.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HeadingMode {
    /// Lines that look like headings are treated as headings.
    #[default]
    Guessed,
    /// Lines that only look like headings are treated as entries.
    NoneGuessed,
    /// Headings are guessed, and the first row below any title is always the header.
    FirstRow,
}

/// What a line of text is: an entry, a comment or a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineRole {
    Entry,
    Comment,
    /// A line that is explicitly marked as a heading, and names the entries below it.
    MarkedHeading,
    /// A line that only looks like a heading. The admin can choose to read it as an entry.
    GuessedHeading,
}

impl LineRole {
    pub fn is_entry(self, headings: HeadingMode) -> bool {
        self == Self::Entry || self == Self::GuessedHeading && headings == HeadingMode::NoneGuessed
    }
}

/// A line, with the facts about its surroundings that are needed to classify it.
struct LineContext<'a> {
    line: &'a str,
    next: &'a str,
    is_first: bool,
    follows_title: bool,
    is_underlined: bool,
    /// Whether the line is the first, or follows a blank line, an indented line or a rule that is
    /// not an underline.
    begins_block: bool,
    /// The text between this line and the next: line breaks, blank lines and horizontal rules.
    gap: &'a str,
}

/// Returns the role of each line. In an export, every line but the label is an entry.
pub fn classify_lines(text: &str, lines: &[Span], origin: Origin) -> Vec<LineRole> {
    if origin == Origin::Export {
        let has_label = ExportLabel::parse(text).is_some();
        let role =
            |number| if number == 0 && has_label { LineRole::Comment } else { LineRole::Entry };
        return (0..lines.len()).map(role).collect();
    }
    let gap_below = |number: usize| match lines[number.min(lines.len())..] {
        [line, next, ..] => line.gap_to(next, text),
        _ => "",
    };
    let follows_gap = |number: usize| number == 0 || gap_below(number - 1).len() > 1;
    let has_rule = |number| ["\n--", "\n=="].iter().any(|rule| gap_below(number).starts_with(rule));
    // A rule is not an underline if the neighbouring lines have rules too.
    let is_underlined = |number: usize| {
        let is_among_rules = has_rule(number + 1) || number > 0 && has_rule(number - 1);
        follows_gap(number) && has_rule(number) && !is_among_rules
    };
    let is_indented = |number: usize| lines[number].slice(text).starts_with([' ', '\t']);
    let begins_block = |&number: &usize| {
        number == 0
            || follows_gap(number) && !is_underlined(number - 1)
            || is_indented(number - 1) && !is_indented(number)
    };
    let context_of = |number: usize| LineContext {
        line: lines[number].slice(text).trim_end_matches(PADDING),
        next: lines.get(number + 1).map_or("", |next| next.slice(text).trim_end_matches(PADDING)),
        is_first: number == 0,
        follows_title: number == 1 && lines[0].slice(text).starts_with("# "),
        begins_block: begins_block(&number),
        is_underlined: is_underlined(number),
        gap: gap_below(number),
    };
    let block_starts = || (0..lines.len()).filter(begins_block).take(SAMPLE_SIZE).map(context_of);
    let apart = block_starts().filter(LineContext::differs_from_next).count();
    let are_blocks_headed = apart > 1 && apart * 2 >= block_starts().count();
    let front_matter = lines_of_front_matter(text, lines);

    let mut roles = Vec::with_capacity(lines.len());
    let mut follows_plain_entry = false;
    let is_word = |span: &Span| span.slice(text).chars().all(char::is_alphabetic);
    let mut next_is_word = lines.first().is_some_and(is_word);
    for number in 0..lines.len() {
        let this_is_word = next_is_word;
        next_is_word = lines.get(number + 1).is_none_or(is_word);
        // Fast path: most lines of a large list are single words between other single words.
        let is_among_words = this_is_word
            && next_is_word
            && !begins_block(&number)
            && roles[0] != LineRole::GuessedHeading;
        let role = if number < front_matter {
            LineRole::Comment
        } else if is_among_words {
            LineRole::Entry
        } else {
            context_of(number).role(are_blocks_headed, follows_plain_entry)
        };
        let is_item = !is_among_words && without_bullet(lines[number].slice(text)).is_some();
        follows_plain_entry = role == LineRole::Entry && !is_item;
        roles.push(role);
    }
    roles
}

/// Returns the number of lines of Markdown front matter, the properties between two `---` rules at
/// the start of a text.
fn lines_of_front_matter(text: &str, lines: &[Span]) -> usize {
    if !text.trim_start().starts_with("---") {
        return 0;
    }
    let mut top =
        lines.windows(2).take(MAX_PREAMBLE_ROWS).take_while(|it| it[0].slice(text).contains(':'));
    top.position(|pair| pair[0].gap_to(pair[1], text).contains("---")).map_or(0, |last| last + 1)
}

impl LineContext<'_> {
    /// Returns the line's role. `are_blocks_headed` says whether at least half of the text's blocks
    /// begin with a line that looks different from the next.
    fn role(&self, are_blocks_headed: bool, follows_plain_entry: bool) -> LineRole {
        let is_guessed = || {
            self.is_title()
                || self.is_underlined && self.may_be_heading()
                || self.is_introduction()
                || self.is_named_course_part()
                || self.is_heading_of_nested_items()
                || self.is_heading_of_list(follows_plain_entry && !self.begins_block)
                || are_blocks_headed && self.begins_block && self.is_heading_of_block()
        };
        match self.marked_role() {
            Some(role) => role,
            None if is_guessed() => LineRole::GuessedHeading,
            None => LineRole::Entry,
        }
    }

    /// Returns the role of a line that is explicitly marked as a heading or a comment.
    fn marked_role(&self) -> Option<LineRole> {
        if names::is_blank_to_fill(self.line) {
            return Some(LineRole::Comment);
        }
        if is_comment(self.line) {
            // A remark or a commented-out entry does not name a category.
            let line = self.line.trim_start();
            let is_heading = line.starts_with("##") || line.starts_with("# ") && self.begins_block;
            let is_name =
                is_heading && count_words(heading_name(line)) <= weights::MAX_HEADING_WORDS;
            return Some(if is_name { LineRole::MarkedHeading } else { LineRole::Comment });
        }
        is_marked(without_bullet(self.line).unwrap_or(self.line)).then_some(LineRole::MarkedHeading)
    }

    fn may_be_heading(&self) -> bool {
        is_capitalised(self.line)
            && !self.next.is_empty()
            && is_short(self.line)
            && without_bullet(self.line).is_none()
    }

    /// Returns whether the line's wording makes it a heading, even inside a block: a numbered part,
    /// a common category in capitals, or a generic list title on the first line.
    fn is_title(&self) -> bool {
        let is_part =
            || names::is_numbered_part(self.line) && !self.next.ends_with(|c: char| c.is_numeric());
        let is_category = || self.is_all_caps_unlike_next() && names::is_common_category(self.line);
        let names_a_list = || {
            let words = names::words_of(self.line);
            let is_list = |word: &String| names::is_generic_list_name(word) && word != "word";
            self.gap.len() > 1 && words.last().is_some_and(is_list)
        };
        is_capitalised(self.line)
            && (is_part() || is_category() || self.is_first && names_a_list())
            && self.may_be_heading()
    }

    /// Returns whether the line is a description between a Markdown title and the first heading.
    fn is_introduction(&self) -> bool {
        self.follows_title
            && self.next.starts_with("##")
            && count_words(self.line) > weights::MAX_CATEGORY_WORDS
    }

    /// Returns whether the line is a heading such as `Week 3 - Animals`. It is not one if the next
    /// line has a numbered part too.
    fn is_named_course_part(&self) -> bool {
        let is_part = |line| before_separator(line).is_some_and(names::has_numbered_part);
        self.begins_block
            && is_capitalised(self.line)
            && is_part(self.line)
            && !self.line.contains(',')
            && !self.next.is_empty()
            && !is_part(self.next)
    }

    /// Returns whether the line is a list item that names a group of nested items, as `- Birds`
    /// does above an indented `- owl`. Under any other item, a nested item may be its meaning.
    fn is_heading_of_nested_items(&self) -> bool {
        let indent = |line: &str| line.len() - line.trim_start().len();
        indent(self.next) > indent(self.line)
            && without_bullet(self.next).is_some()
            && without_bullet(self.line).is_some_and(|it| is_short(it) && names::is_group_name(it))
    }

    fn is_heading_of_block(&self) -> bool {
        let is_alone = self.gap.len() > 1;
        if is_alone && self.is_first {
            is_capitalised(self.line)
        } else if is_alone {
            self.differs_from_next()
        } else {
            self.may_be_heading()
        }
    }

    /// Returns whether the line is the heading of a bulleted or numbered list that starts below it.
    /// If it directly follows an unbulleted entry (`follows_entry`), it is an entry too.
    fn is_heading_of_list(&self, follows_entry: bool) -> bool {
        !follows_entry
            && without_bullet(self.next).is_some()
            && item_number(self.next)
                .is_none_or(|number| number == 1 || self.begins_block && !self.is_first)
            && self.may_be_heading()
    }

    /// Returns whether the line could be a heading and looks different from the line below it.
    fn differs_from_next(&self) -> bool {
        let differs = |has: fn(&str) -> bool| has(self.line) && !has(self.next);
        self.may_be_heading()
            && (self.is_all_caps_unlike_next()
                || differs(|line| line.contains(char::is_lowercase))
                || differs(is_capitalised)
                || differs(|line| line.starts_with("**"))
                || differs(|line| !line.starts_with([' ', '\t']))
                || differs(|line| !holds_separator(line) && !line.contains(", "))
                || differs(|line| names::is_group_name(line) && count_words(line) == 1)
                || differs(names::is_common_category))
    }

    /// Returns whether the line has no lower-case letters while the next line does.
    fn is_all_caps_unlike_next(&self) -> bool {
        !self.line.contains(char::is_lowercase) && self.next.contains(char::is_lowercase)
    }
}

/// Returns whether the line is marked as a heading, like `Things:`, `[Things]`, `== Things ==` or
/// `Category: Things`.
fn is_marked(line: &str) -> bool {
    let line = line.trim();
    let is_between = |(start, end)| line.starts_with(start) && line.ends_with(end);
    let has_marks = line.trim_end_matches('*').ends_with(':')
        || [("[", "]"), ("==", "=="), ("--", "--"), ("***", "***")].into_iter().any(is_between)
        || after_category_label(line).is_some();
    has_marks && !line.contains('"') && is_short(heading_name(line))
}

/// Returns the name of the heading in a table row's only cell, or `None` if the cell is not a
/// heading.
pub fn heading_in_cell(cell: &str) -> Option<&str> {
    (is_marked(cell) || is_capitalised(cell) && names::is_numbered_part(cell))
        .then(|| heading_name(cell))
}

/// Returns a heading's text without its decorations, padding or `Category:` label.
pub fn heading_name(heading: &str) -> &str {
    let heading = heading.trim_end_matches(PADDING);
    let name = after_category_label(heading).unwrap_or(heading);
    name.trim_matches(|c: char| c.is_whitespace() || DECORATIONS.contains(&c))
}

fn after_category_label(line: &str) -> Option<&str> {
    let (label, name) = line.split_once(": ")?;
    let is_label =
        label.len() <= MAX_HEADING_BYTES && names::role_of(label) == Some(ColumnRole::Category);
    (is_label && count_words(label) == 1).then_some(name)
}

fn is_short(name: &str) -> bool {
    name.len() <= MAX_HEADING_BYTES
        && count_words(name) <= weights::MAX_HEADING_WORDS
        && !holds_separator(name)
}
