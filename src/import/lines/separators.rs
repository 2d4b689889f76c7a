//! Finds the marks that separate a term from its meaning.

use std::cmp::Reverse;

use crate::{
    import::{language::script_of, markup::is_grammar_note, sampling::is_number, weights},
    words::is_playable_script,
};

const DASHES: [&str; 7] = [" - ", " --", "-- ", "–", "—", "―", " ~ "];
const ARROWS: [&str; 13] =
    ["<->", "<=>", "-->", "==>", "->", "=>", " > ", "→", "⇒", "↔", "⟶", "➜", "➔"];
/// Common custom separators in exports from Quizlet, which lets people choose their own.
const CUSTOM_SEPARATORS: [&str; 5] = ["///", " // ", "##", "@@", "%%"];
/// The shortest run of spaces that is a separator. Two spaces may be a typo or follow a full stop.
const GAP: &str = "   ";

/// A kind of separator between a term and its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Arrow,
    Dash,
    Equals,
    Custom,
    Colon,
    /// A run of spaces that aligns the meanings.
    Gap,
    /// The end of a bold term, as in `**term** meaning`.
    Bold,
    /// A grammar note, as in `term (n.) meaning`.
    Grammar,
    /// A question mark, as in `Question? Answer`.
    Question,
    /// The end of a term in capitals, as in `TERM meaning`.
    Capitals,
    /// A change of script, as in `river 강`.
    Script,
    /// Brackets, as in `term (meaning)` or `term (any note) meaning`.
    Bracket,
    /// The first comma, if it is the only one with no space after it.
    Comma,
    /// A hyphen or slash with no spaces around it, which is more often part of an entry.
    HyphenOrSlash,
}

impl Separator {
    /// The marks that seldom occur inside an entry.
    const UNAMBIGUOUS: [Self; 6] =
        [Self::Arrow, Self::Dash, Self::Equals, Self::Custom, Self::Colon, Self::Gap];
    const AMBIGUOUS: [Self; 7] = [
        Self::Bold,
        Self::Grammar,
        Self::Question,
        Self::Script,
        Self::Capitals,
        Self::Bracket,
        Self::HyphenOrSlash,
    ];

    /// Returns the mark that best fits the lines, or `None` if none does. Among the `UNAMBIGUOUS`
    /// marks the most frequent wins, and a tie goes to the one that comes earlier in the lines.
    pub fn most_common(lines: &[&str]) -> Option<Self> {
        let terms = |mark: Self| lines.iter().filter_map(move |line| mark.split(line));
        let standing = |mark: &Self| {
            let lengths: usize = terms(*mark).map(|(term, _)| term.len()).sum();
            (Reverse(terms(*mark).count()), lengths)
        };
        let is_usual = |count: usize| count * 2 >= lines.len();
        let plain = Self::UNAMBIGUOUS.into_iter().min_by_key(standing);
        let marked =
            lines.iter().filter(|line| SplitLine::at_first_unambiguous(line).is_some()).count();
        let doubtful = Self::AMBIGUOUS.into_iter().find(|&mark| is_usual(terms(mark).count()));
        if is_usual(marked) { plain } else { doubtful.or(plain.filter(|_| marked > 0)) }
    }

    /// Returns a weight for how strongly this mark suggests that a line is a term with its meaning.
    pub fn confidence(self) -> f64 {
        match self {
            Self::Arrow | Self::Dash | Self::Equals | Self::Custom => weights::SEPARATOR_WEIGHT,
            Self::Gap => weights::GAP_WEIGHT,
            Self::Colon => weights::COLON_WEIGHT,
            Self::Bold
            | Self::Grammar
            | Self::Question
            | Self::Capitals
            | Self::Script
            | Self::Comma => weights::EVIDENT_PATTERN_WEIGHT,
            Self::Bracket => weights::DOUBTFUL_CARDS_WEIGHT,
            Self::HyphenOrSlash => weights::HYPHEN_WEIGHT,
        }
    }

    /// Splits the line at this mark, or failing that at its first `UNAMBIGUOUS` mark, because
    /// people mix separators within a file.
    pub fn split_with_fallback(self, line: &str) -> Option<SplitLine<'_>> {
        SplitLine::at(self, line).or_else(|| SplitLine::at_first_unambiguous(line))
    }

    /// Splits the line at this mark into a term and a meaning, which may be empty. Returns `None`
    /// if the line lacks the mark or has no term before it.
    pub fn split(self, line: &str) -> Option<(&str, &str)> {
        let line = line.trim();
        let (term, meaning) = match self {
            Self::Arrow => split_at_first(line, &ARROWS)?,
            Self::Dash => split_at_dash(line)?,
            Self::Equals => line.split_once('=').filter(|(_, rest)| !rest.starts_with('>'))?,
            Self::Custom => split_at_first(line, &CUSTOM_SEPARATORS)?,
            Self::Colon => line.split_once(':').filter(|&(term, rest)| {
                // Ignore the colon in a time, or in "2001: A Space Odyssey".
                !is_number(term) && !rest.starts_with(char::is_numeric)
            })?,
            Self::Gap => line.split_once(GAP).filter(|(_, rest)| !rest.trim().contains(GAP))?,
            Self::Bold => {
                line.strip_prefix("**")?.split_once("**").filter(|(_, rest)| !rest.is_empty())?
            }
            Self::Grammar => split_at_grammar(line)?,
            Self::Question => {
                let (question, answer) = line.split_at(line.rfind("? ")? + 1);
                let in_brackets = answer
                    .trim()
                    .strip_prefix(['(', '['])
                    .and_then(|it| it.strip_suffix([')', ']']));
                (question, in_brackets.unwrap_or(answer))
            }
            Self::Capitals => line.split_once(' ').filter(|(term, meaning)| {
                term.chars().nth(2).is_some()
                    && term.chars().all(char::is_uppercase)
                    && meaning.chars().take_while(|&c| c != '(').any(char::is_lowercase)
            })?,
            Self::Script => split_at_script(line)?,
            Self::Bracket => split_at_bracket(line)?,
            Self::Comma => line.split_once(',').filter(|(_, rest)| {
                !rest.starts_with(' ') && rest.split(',').skip(1).all(|it| it.starts_with(' '))
            })?,
            Self::HyphenOrSlash => line.split_once(['-', '/'])?,
        };
        let meaning = meaning.trim_start_matches([':', '=', '/', '#', '@', '%']).trim_start();
        let meaning = meaning.strip_prefix("- ").unwrap_or(meaning);
        term.contains(char::is_alphanumeric).then_some((term, meaning))
    }
}

/// A line split at a mark into a term and its meaning.
pub struct SplitLine<'a> {
    pub separator: Separator,
    pub term: &'a str,
    pub meaning: &'a str,
}

impl<'a> SplitLine<'a> {
    fn at(mark: Separator, line: &'a str) -> Option<Self> {
        let (term, meaning) = mark.split(line)?;
        Some(Self { separator: mark, term, meaning })
    }

    fn at_first_unambiguous(line: &'a str) -> Option<Self> {
        if line.chars().all(|c| c.is_alphanumeric() || c == ' ') && !line.contains(GAP) {
            return None;
        }
        let cuts = Separator::UNAMBIGUOUS.into_iter().filter_map(|mark| Self::at(mark, line));
        cuts.min_by_key(|cut| cut.term.trim_end().len())
    }
}

/// Returns the text before the line's first unambiguous separator, or `None` if it has none.
pub fn before_separator(line: &str) -> Option<&str> {
    Some(SplitLine::at_first_unambiguous(line)?.term.trim_end())
}

/// Returns whether a text contains a delimiter or a mark, and so seems to be more than one cell.
pub fn holds_separator(text: &str) -> bool {
    holds_cells(text.trim()) || SplitLine::at_first_unambiguous(text.trim()).is_some()
}

/// Returns whether a text contains a table's delimiter.
pub fn holds_cells(text: &str) -> bool {
    text.contains(['\t', '|']) || has_cell_delimiter(text, ',') || has_cell_delimiter(text, ';')
}

/// Returns whether the line uses the delimiter to separate cells, typically with no space after it,
/// and not as punctuation.
pub fn has_cell_delimiter(line: &str, delimiter: char) -> bool {
    let mut pieces = line.split(delimiter);
    let mut before = pieces.next().unwrap_or_default();
    for piece in pieces {
        let is_in_number =
            before.ends_with(|c: char| c.is_numeric()) && piece.starts_with(char::is_numeric);
        let is_unspaced = piece.starts_with(|c: char| !c.is_whitespace());
        let parts_quotes = before.ends_with('"') && piece.starts_with(" \"");
        if parts_quotes
            || before.ends_with([' ', '?'])
            || !is_in_number && (is_unspaced || is_number(piece))
        {
            return true;
        }
        before = piece;
    }
    false
}

fn split_at_first<'a>(line: &'a str, marks: &[&str]) -> Option<(&'a str, &'a str)> {
    let cuts = marks.iter().filter_map(|mark| line.split_once(mark));
    cuts.filter(|(_, rest)| !rest.starts_with('>')).min_by_key(|(term, _)| term.len())
}

/// Splits a line at its first dash. Also accepts `term- meaning`, `term -meaning`, and `term -`
/// with no meaning.
fn split_at_dash(line: &str) -> Option<(&str, &str)> {
    let is_word = |rest: &str| rest.is_empty() || rest.starts_with(char::is_alphabetic);
    let cut_from = |start: usize| {
        let rest = &line[start..];
        let lopsided = [rest.split_once("- "), rest.split_once(" -").filter(|it| is_word(it.1))];
        let cuts = [split_at_first(rest, &DASHES)].into_iter().chain(lopsided).flatten();
        let (term, meaning) = cuts.min_by_key(|(term, _)| term.len())?;
        Some((&line[..start + term.len()], meaning))
    };
    match cut_from(0)? {
        // A dash after a comma begins an inflection ending, as in `der Hund, -e`, so look further
        // on.
        (term, _) if term.ends_with(',') => cut_from(line.rfind(", -")? + ", -".len()),
        cut => Some(cut),
    }
}

/// Splits a line where its letters change to another script. All the scripts that cannot be played
/// count as one, because Japanese mixes three.
fn split_at_script(line: &str) -> Option<(&str, &str)> {
    if line.is_ascii() {
        return None;
    }
    let side =
        |letter| script_of(letter).map(|script| is_playable_script(script).then_some(script));
    let first = line.chars().find_map(side)?;
    // A phonetic spelling has Greek letters within Latin words.
    let begins_other_side = |&(place, letter): &(usize, char)| {
        side(letter).is_some_and(|other| {
            other != first && (first.and(other).is_none() || line[..place].ends_with([' ', '(']))
        })
    };
    let (term, meaning) = line.split_at(line.char_indices().find(begins_other_side)?.0);
    match term.trim_end().strip_suffix(['(', '（']) {
        Some(term) => Some((term, meaning.strip_suffix([')', '）'])?)),
        None if term.trim_end().ends_with([',', ';', '"']) => None,
        None => Some((term.trim_end_matches([' ', '-', '/', '：']), meaning)),
    }
}

fn split_at_grammar(line: &str) -> Option<(&str, &str)> {
    let (term, rest) = line.split_once(" (")?;
    let (note, meaning) = rest.split_once(") ")?;
    is_grammar_note(note).then_some((term, meaning))
}

fn split_at_bracket(line: &str) -> Option<(&str, &str)> {
    let (term, rest) = line.split_once(" (")?;
    match rest.strip_suffix(')') {
        Some(meaning) if !meaning.contains(')') => Some((term, meaning)),
        _ => Some((term, rest.split_once(") ")?.1)),
    }
}
