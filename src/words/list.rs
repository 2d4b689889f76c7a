//! Defines a loaded word list, with its entries, search index and letter statistics.

use std::{borrow::Cow, ops::Range, sync::OnceLock};

use serde::{Deserialize, Serialize};

use super::{
    Alphabet, Entries, Entry, Key, ListKind, Pattern, PatternSlot, RawEntry,
    index::{Index, Matches},
};

/// A difficulty level, which covers about a third of a list's secrets as rated by the solver. Only
/// familiar secrets can be easy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    Easy,
    Normal,
    Hard,
}

impl Tier {
    pub const COUNT: usize = 3;
}

/// A list of words or phrases that is loaded, indexed and ready to play.
pub struct WordList {
    pub alphabet: Alphabet,
    pub kind: ListKind,
    pub entries: Entries,
    /// The number of entries that may be drawn as secrets. They come first in `entries`.
    secret_count: usize,
    /// The number of secrets that are well known. They come first among the secrets.
    pub(super) familiar_count: usize,
    pub(super) index: Index,
    letter_counts: Vec<usize>,
    /// Whether any entry has a digit or punctuation.
    has_marks: bool,
    pub(super) tiers: OnceLock<Vec<Tier>>,
}

impl WordList {
    /// Builds and indexes a list in which every entry is a familiar secret.
    pub fn new(alphabet: Alphabet, kind: ListKind, mut entries: Entries) -> Self {
        entries.shrink_to_fit();
        let mut letter_counts = vec![0; alphabet.key_count()];
        let mut has_marks = false;
        for text in entries.texts() {
            has_marks = has_marks || text.contains(|c: char| !c.is_alphabetic() && c != ' ');
            for key in
                alphabet.expand_ligatures(text).chars().filter_map(|letter| alphabet.key(letter))
            {
                letter_counts[usize::from(key)] += 1;
            }
        }
        let index = Index::new(alphabet, &entries);
        Self {
            alphabet,
            kind,
            secret_count: entries.count(),
            familiar_count: entries.count(),
            entries,
            index,
            letter_counts,
            has_marks,
            tiers: OnceLock::new(),
        }
    }

    /// Restricts the secrets to the first `secret_count` entries, and the easy tier to the first
    /// `familiar_count`.
    pub fn with_secret_counts(self, secret_count: usize, familiar_count: usize) -> Self {
        Self { secret_count, familiar_count, ..self }
    }

    /// Returns the number of entries, including dictionary words that are never drawn.
    pub fn entry_count(&self) -> usize {
        self.entries.count()
    }

    /// Builds an entry in the form in which it is played. Panics if there is no such id.
    pub fn entry(&self, id: u32) -> Entry {
        Entry::new(self.kind, self.alphabet, self.entries.get(id))
    }

    /// Returns an entry's text as it is played, without building the whole [`Entry`].
    pub fn played_text(&self, id: u32) -> Cow<'_, str> {
        self.kind.played_text(self.alphabet, self.entries.text(id))
    }

    /// Returns the id of the entry that equals the typed text, ignoring case and ligatures but not
    /// accents.
    pub fn find(&self, typed: &str) -> Option<u32> {
        let wanted = self.alphabet.upper_case_expanded(typed);
        let is_wanted =
            |&id: &u32| self.alphabet.upper_case_expanded(self.entries.text(id)) == wanted;
        self.spelled_like(typed).ids().find(is_wanted)
    }

    /// Finds the entries that equal the text, ignoring case and accents.
    pub fn spelled_like(&self, text: &str) -> Matches<'_> {
        self.matches(&Pattern::from_secret(self.alphabet, text, self.alphabet.all_letters()))
    }

    /// Returns up to `limit` entries that contain the typed text, for autocomplete. An exact match
    /// comes first.
    pub fn suggest(&self, typed: &str, limit: usize) -> Vec<String> {
        let exact = self.find(typed);
        let part = self.alphabet.upper_case_expanded(typed);
        let holds_it =
            |&id: &u32| self.alphabet.upper_case_expanded(self.entries.text(id)).contains(&part);
        let others = self.entries.ids().filter(|&id| Some(id) != exact).filter(holds_it);
        exact.into_iter().chain(others).take(limit).map(|id| self.entries.text(id).into()).collect()
    }

    /// Iterates over the entries that can be drawn, which are all that an admin sees of the list.
    /// Dictionary words that only count as matches are left out.
    pub fn secrets(&self) -> impl Iterator<Item = RawEntry<'_>> + Clone {
        self.entries.iter().take(self.secret_count)
    }

    pub fn secret_count(&self) -> usize {
        self.secret_count
    }

    pub fn secret_ids(&self) -> Range<u32> {
        0..self.secret_count as u32
    }

    pub fn is_secret(&self, id: u32) -> bool {
        (id as usize) < self.secret_count
    }

    /// Returns how many times a letter occurs in all entries together.
    pub fn occurrences(&self, key: Key) -> usize {
        self.letter_counts[usize::from(key)]
    }

    /// Finds the entries that fit the pattern, including dictionary words that are never drawn.
    pub fn matches(&self, pattern: &Pattern) -> Matches<'_> {
        let mut matches = self.index.find(pattern);
        if pattern.slots.iter().any(|slot| matches!(slot, PatternSlot::Mark(mark) if *mark != ' '))
        {
            matches.retain(|id| {
                let spelled = self.alphabet.expand_ligatures(self.entries.text(id));
                spelled.chars().zip(&pattern.slots).all(|(character, slot)| match slot {
                    PatternSlot::Mark(mark) => character == *mark,
                    PatternSlot::Blank | PatternSlot::Letter(_) => true,
                })
            });
        }
        matches
    }

    /// Returns whether the list is small enough for matching to take about a millisecond at worst.
    /// The limit is lower if it has digits or punctuation, as those are compared entry by entry.
    pub fn is_quick_to_match(&self) -> bool {
        let is_plain = self.kind == ListKind::Words && !self.has_marks;
        let max_bytes = if is_plain { 4 << 20 } else { 128 << 10 };
        self.entries.as_lines().len() <= max_bytes
    }

    /// Returns the list's approximate size in bytes, including the tiers even if they are not
    /// computed yet.
    pub fn memory_bytes(&self) -> usize {
        self.entries.memory_bytes() + self.index.memory_bytes() + self.secret_count()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{list_of, proptest_config};

    #[test]
    fn a_revealed_letter_cannot_hide_in_a_blank() {
        let list = list_of(ListKind::Words, &["bell", "deed", "herd", "test", "belly"]);
        let pattern = Pattern::from_secret(list.alphabet, "BELL", list.alphabet.letter_set("ETS"));
        let found: Vec<_> = list.matches(&pattern).ids().map(|id| list.played_text(id)).collect();
        assert_eq!(found, ["BELL", "HERD"]);
    }

    proptest! {
        #![proptest_config(proptest_config(100))]

        #[test]
        fn the_index_agrees_with_a_plain_scan(
            texts in prop::collection::btree_set("[a-d]([a-d]|[a-d]|[a-d]|[-, z]){0,4}", 1..300),
            secret in "[a-e][a-ez -]{0,5}",
            guessed in "[a-ez]{0,4}",
        ) {
            let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
            let list = list_of(ListKind::Phrases, &texts);
            let mask = |text: &str| -> String {
                let hidden = |c: char| c.is_alphabetic() && !guessed.contains(c);
                text.chars().map(|c| if hidden(c) { '_' } else { c }).collect()
            };
            let scanned: Vec<_> = texts.iter().copied().filter(|t| mask(t) == mask(&secret)).collect();

            let pattern = Pattern::from_secret(list.alphabet, &secret, list.alphabet.letter_set(&guessed));
            let matches = list.matches(&pattern);
            let found: Vec<_> = matches.ids().map(|id| list.entries.text(id)).collect();
            prop_assert_eq!(matches.count(), scanned.len());
            prop_assert_eq!(matches.count_containing(0), scanned.iter().filter(|t| t.contains('a')).count());
            prop_assert_eq!(found, scanned);
        }
    }
}
