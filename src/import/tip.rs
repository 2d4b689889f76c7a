//! Suggests another kind or alphabet under which more of a file's entries would be valid.

use super::{
    lines::holds_separator,
    markup::extract_entry,
    sampling::{count_words, is_wordlike},
};
use crate::words::{Alphabet, EntryRules, ListKind};

/// The share of all cells that other rules must make valid to be worth suggesting.
pub const MIN_RECOVERED_SHARE: f64 = 0.1;
/// How many times as many cells a change of kind must make valid, compared with the best change of
/// alphabet alone.
const MARGIN_TO_CHANGE_KIND: f64 = 1.5;
/// The most words that a phrase may have to count as an entry in a list of mostly single words.
const MAX_PHRASE_WORDS_IN_WORD_LIST: usize = 3;

/// Returns the rules that would make the most rejected cells valid, preferring a smaller change
/// from `rules`. Returns `None` if no change helps enough cells.
pub fn better_rules(cells: &[&str], rules: EntryRules) -> Option<EntryRules> {
    let lost: Vec<&str> =
        cells.iter().copied().filter(|cell| extract_entry(cell, rules).is_err()).collect();
    // If most cells are valid words, long phrases among them are meanings or instructions, and are
    // no reason to switch to phrases.
    let is_mostly_kept = lost.len() * 2 <= cells.len();
    let fits_in =
        |entry: &str| !is_mostly_kept || count_words(entry) <= MAX_PHRASE_WORDS_IN_WORD_LIST;
    let rescued = |other: EntryRules| {
        let is_rescued = |cell: &&&str| {
            let is_same_kind = other.kind == rules.kind;
            extract_entry(cell, other)
                .is_ok_and(|it| is_plausible_entry(it, other) && (is_same_kind || fits_in(it)))
        };
        lost.iter().filter(is_rescued).count()
    };

    let mut best = None;
    let mut most_rescued = 0;
    for kind in [rules.kind, ListKind::Phrases] {
        let margin = if kind == rules.kind { 1.0 } else { MARGIN_TO_CHANGE_KIND };
        let to_beat = (most_rescued as f64 * margin) as usize;
        for alphabet in [rules.alphabet].into_iter().chain(Alphabet::all()) {
            let count = rescued(EntryRules { kind, alphabet });
            if count > most_rescued.max(to_beat) {
                best = Some(EntryRules { kind, alphabet });
                most_rescued = count;
            }
        }
    }
    let is_much = most_rescued as f64 >= cells.len() as f64 * MIN_RECOVERED_SHARE;
    let is_no_stray = most_rescued > 1 || lost.len() == cells.len();
    best.filter(|_| is_much && is_no_stray)
}

/// Returns whether an entry looks intended: it reads as words, has no separator, and has only ASCII
/// letters or the alphabet's own. Being valid is not enough, because phrases accept almost any text
/// and most alphabets accept any accent.
pub fn is_plausible_entry(entry: &str, rules: EntryRules) -> bool {
    let is_native =
        |c: char| !c.is_alphabetic() || c.is_ascii() || rules.alphabet.is_native_letter(c);
    is_wordlike(entry) && !holds_separator(entry) && entry.chars().all(is_native)
}
