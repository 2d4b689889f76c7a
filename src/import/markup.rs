//! Strips what people and programs put around an entry: tags, bold marks, bullets and notes.

use std::borrow::Cow;

use super::{names::is_among, sampling::count_words};
use crate::words::{Alphabet, EntryError, EntryRules};

/// The length in bytes above which a cell's markup is left in place, as such a cell is too long to
/// give an entry or a clue.
const MAX_MARKUP_CELL_BYTES: usize = 4096;
const MAX_TAG_BYTES: usize = 300;
/// The most digits in an item's number before a colon. A longer number is a year, as in a film's
/// title.
const MAX_DIGITS_BEFORE_COLON: usize = 3;

/// The most inflection endings that may follow a word: a genitive and a plural.
const MAX_ENDINGS: usize = 2;

const QUOTES: [char; 8] = ['"', '\'', '“', '”', '‘', '’', '«', '»'];
const BRACKETS: [(char, char); 4] = [('(', ')'), ('[', ']'), ('{', '}'), ('/', '/')];
/// The grammar and usage labels that dictionaries add to a word.
const GRAMMAR_LABELS: &str = "n v vb vt vi adj adv prep pron conj interj phr pl sg m f nm nf noun verb \
    adjective adverb preposition pronoun conjunction phrasal plural idiom informal formal slang";

/// Removes HTML, Markdown's emphasis and links, and Anki's sound tags from a cell. A cell longer
/// than `MAX_MARKUP_CELL_BYTES` is returned unchanged.
pub fn without_markup(cell: &str) -> Cow<'_, str> {
    let may_have_markup = cell.bytes().any(|byte| b"<&[*_`".contains(&byte));
    if !may_have_markup || cell.len() > MAX_MARKUP_CELL_BYTES {
        return cell.into();
    }
    let mut plain = String::new();
    let mut rest = cell;
    while let Some(start) = rest.find(['<', '[', '*']) {
        let (before, marked) = rest.split_at(start);
        let (shown, after) = split_markup(marked).unwrap_or(marked.split_at(1));
        plain.extend([before, shown]);
        rest = after;
    }
    plain.push_str(rest);
    html_escape::decode_html_entities(&without_emphasis(&plain)).into_owned().into()
}

/// Removes the marks around emphasised words, as in `to *wade*`. Marks within a word stay, as in
/// `M*A*S*H`.
fn without_emphasis(text: &str) -> String {
    let is_mark = |c: char| "*_`".contains(c);
    let mut plain = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(is_mark) {
        let (before, marked) = rest.split_at(start);
        let inner = marked.trim_start_matches(is_mark);
        let mark = &marked[..marked.len() - inner.len()];
        let emphasis = inner.split_once(mark).filter(|(words, after)| {
            !before.ends_with(char::is_alphanumeric)
                && !after.starts_with(|c: char| c.is_alphanumeric() || is_mark(c))
                && words.starts_with(char::is_alphanumeric)
                && !words.ends_with(' ')
        });
        let (shown, after) = emphasis.unwrap_or((mark, inner));
        plain.extend([before, shown]);
        rest = after;
    }
    plain + rest
}

/// Parses the markup at the start of a text, and returns its visible text and the text after it.
/// Returns `None` if the text does not start with markup.
fn split_markup(text: &str) -> Option<(&str, &str)> {
    let end = |mark| text[..text.floor_char_boundary(MAX_TAG_BYTES)].find(mark);
    let opens_tag = |name: &str| name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
    if text.strip_prefix('<').is_some_and(opens_tag) {
        let breaks_line = ["<br", "<div", "<li", "<p"].iter().any(|tag| text.starts_with(tag));
        Some((if breaks_line { " " } else { "" }, &text[end(">")? + 1..]))
    } else if text.starts_with("[sound:") {
        Some(("", &text[end("]")? + 1..]))
    } else if text.starts_with('[') {
        let (shown, address) = text.split_at(end("](")?);
        Some((&shown[1..], address.split_once(')')?.1))
    } else if text.starts_with('*') {
        // Only exactly two stars are a bold mark. Other runs are kept, as in a blanked-out word.
        let after = text.trim_start_matches('*');
        let stars = &text[..text.len() - after.len()];
        Some((if stars == "**" { "" } else { stars }, after))
    } else {
        None
    }
}

/// Extracts the entry from a cell, or returns why it is not playable. Grammar notes are always
/// removed, while other brackets, quotes and bullets are removed only if the entry is not playable
/// with them.
pub fn extract_entry(cell: &str, rules: EntryRules) -> Result<&str, EntryError> {
    let check = |text| rules.kind.validate(rules.alphabet, text);
    let is_plain = !cell.ends_with([')', ']', '.']) && !cell.starts_with(['(', '[']);
    let text = if is_plain { cell } else { without_notes(cell, is_grammar_note) };
    let text = without_inflections(text, rules.alphabet);
    let Err(error) = check(text) else { return Ok(text) };
    let unmarked = without_bullet(text).unwrap_or(text).trim_end_matches([',', ';']);
    let bare = unquoted(without_notes(unmarked, |_| true));
    if bare.len() < text.len() && check(bare).is_ok() { Ok(bare) } else { Err(error) }
}

/// Removes the ending or article that learners add after a comma, as in `der Hund, -e` and
/// `Hund, der`.
fn without_inflections(cell: &str, alphabet: Alphabet) -> &str {
    // Fast path: few cells have a comma, and looking for a character is cheaper than setting up a
    // search for a string.
    if !cell.contains(',') {
        return cell;
    }
    let Some((entry, form)) = cell.split_once(", ") else { return cell };
    let is_ending = form.starts_with(['-', '¨']) && count_words(form) <= MAX_ENDINGS;
    if is_ending || count_words(entry) == 1 && is_among(alphabet.articles, form) {
        entry
    } else {
        cell
    }
}

pub fn is_grammar_note(note: &str) -> bool {
    let mut parts = note.split([' ', '.', ',', '/']).filter(|part| !part.is_empty()).peekable();
    let is_known =
        |part: &str| GRAMMAR_LABELS.split(' ').any(|known| known.eq_ignore_ascii_case(part));
    parts.peek().is_some() && parts.all(is_known)
}

/// Removes the bracketed notes at either end of a cell that `is_note` accepts, and a trailing
/// grammar abbreviation.
fn without_notes(cell: &str, is_note: impl Fn(&str) -> bool) -> &str {
    let mut text = cell;
    for (open, close) in BRACKETS {
        if let Some((entry, note)) = text.strip_suffix(close).and_then(|it| it.rsplit_once(open))
            && is_note(note)
            && (entry.ends_with(' ') || is_grammar_note(note))
        {
            text = entry.trim_end();
        }
        if let Some((note, entry)) = text.strip_prefix(open).and_then(|it| it.split_once(close))
            && is_note(note)
            && entry.starts_with(' ')
        {
            text = entry.trim_start();
        }
    }
    // Strip the abbreviation from "lagoon n.", but leave "Plan M." and "That is a noun." whole.
    let is_abbreviation = |note: &str| {
        note.len() <= "prep.".len()
            && note.ends_with('.')
            && note.starts_with(char::is_lowercase)
            && !["noun.", "verb."].contains(&note)
    };
    match text.rsplit_once(' ') {
        Some((entry, note)) if is_abbreviation(note) && is_grammar_note(note) => {
            entry.trim_end_matches(',')
        }
        _ if text.is_empty() => cell,
        _ => text,
    }
}

/// Trims a cell, and removes one pair of surrounding quotes if it has them.
pub fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix(QUOTES).and_then(|rest| rest.strip_suffix(QUOTES)).unwrap_or(cell)
}

/// Returns the number of a list item such as `12. apple`, or `None` if the line is not one.
pub fn item_number(line: &str) -> Option<u64> {
    without_bullet(line)?;
    let digits = line.trim_start().trim_start_matches('(');
    digits[..digits.find(|c: char| !c.is_ascii_digit())?].parse().ok()
}

/// Returns the text after a list marker such as `1.`, `2)`, `(3)`, `a)`, `-`, `•` or `- [x]`.
/// Returns `None` if there is no marker or no text after it.
pub fn without_bullet(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let numbered = line.trim_start_matches('(');
    let unnumbered = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = numbered.len() - unnumbered.len();
    let rest = if digits > 0 {
        let after_colon =
            unnumbered.strip_prefix(':').filter(|_| digits <= MAX_DIGITS_BEFORE_COLON);
        let rest = (unnumbered.strip_prefix(".-").or(unnumbered.strip_prefix(['.', ')'])))
            .or(unnumbered.strip_prefix(" - "))
            .or(unnumbered.strip_prefix("- "))
            .or(after_colon)?;
        Some(rest).filter(|rest| !rest.starts_with(|c: char| c.is_ascii_digit() || c == ','))?
    } else if let Some(rest) = after_item_letter(numbered) {
        rest
    } else if let Some(rest) = line.strip_prefix(['-', '*', '+', '–', '—']) {
        Some(rest).filter(|rest| rest.starts_with(char::is_whitespace))?
    } else {
        // Microsoft Word writes its hollow bullet as the letter o.
        line.strip_prefix(['•', '·', '◦', '▪', '‣', '●', '\u{f0b7}']).or(line.strip_prefix("o\t"))?
    };
    let rest = rest.trim_start();
    let rest = ["[ ]", "[x]"].iter().find_map(|tick| rest.strip_prefix(tick)).unwrap_or(rest);
    Some(rest.trim_start()).filter(|rest| rest.contains(char::is_alphanumeric))
}

/// Returns the text after an item's letter, as in `a)`, `B)` or `c.`. A capital with a dot is an
/// initial, as in `J. Verne`.
fn after_item_letter(line: &str) -> Option<&str> {
    let (letter, rest) = line.split_at_checked(1)?;
    let is_lower_case = letter.starts_with(char::is_lowercase);
    let rest = rest.strip_prefix(") ").or(rest.strip_prefix(". ").filter(|_| is_lower_case))?;
    letter.starts_with(char::is_alphabetic).then_some(rest)
}
