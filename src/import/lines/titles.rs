//! Recognizes lines that may be whole titles, as `Mission: Impossible` is, or terms with their
//! meanings, as `France: Paris` is.

use super::{separators::Separator, split::Split};
use crate::import::{
    names::is_common_category,
    profile::is_repetitive,
    sampling::{is_capitalised, mostly, nearly_all},
    weights,
};

/// Returns the two ways to read the lines, whole or split at the colon, with the likelier first.
/// Returns `None` unless many lines have a colon with a title on either side, and both ways are
/// plausible.
pub fn splits(lines: &[&str]) -> Option<[Split; 2]> {
    let cuts: Vec<(&str, &str)> =
        lines.iter().filter_map(|it| Separator::Colon.split(it)).collect();
    let subtitled = cuts.iter().filter(|(start, end)| is_title(start) && is_title(end)).count();
    if subtitled * 2 <= cuts.len()
        || (subtitled as f64) < weights::MIN_SUBTITLED_SHARE * lines.len() as f64
    {
        return None;
    }
    let terms = Split::Terms(Separator::Colon);
    if cuts.len() < lines.len() {
        return Some([Split::Whole, terms]);
    }
    let starts: Vec<&str> = cuts.iter().map(|&(start, _)| start).collect();
    let are_categories = is_repetitive(&starts) || mostly(&starts, |it| is_common_category(it));
    let are_words = nearly_all(&starts, |start| !start.contains(' '));
    if are_categories || are_words && lines.len() >= weights::MIN_PLAIN_PAIRS {
        None
    } else if !are_words && mostly(&cuts, |(_, end)| end.contains(' ')) {
        Some([Split::Whole, terms])
    } else {
        Some([terms, Split::Whole])
    }
}

/// Returns whether a text is capitalised as a title is, unlike a sentence.
fn is_title(text: &str) -> bool {
    let is_lower_case = |word: &str| word.starts_with(char::is_lowercase);
    let is_small = |word: &str| word.chars().count() <= weights::MAX_SMALL_WORD_LETTERS;
    let mut words = text.split_whitespace();
    is_capitalised(text)
        && !words.next_back().is_some_and(is_lower_case)
        && words.all(|word| is_small(word) || !is_lower_case(word))
}
