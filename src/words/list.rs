//! A list ready to play: its entries, its index and its statistics.

use std::{borrow::Cow, ops::Range, sync::OnceLock};

use super::{
    Alphabet, Entries, Entry, Key, Kind, Listed, Pattern, Slot,
    index::{Index, Matches},
};

/// A third of a list's secrets, by how the solver fares on them. Easy ones are familiar too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    Easy,
    Normal,
    Hard,
}

impl Tier {
    pub const COUNT: usize = 3;
}

pub struct WordList {
    pub alphabet: Alphabet,
    pub kind: Kind,
    pub entries: Entries,
    /// The entries that may be drawn come first, and among them those that anyone knows.
    secret_count: usize,
    pub(super) familiar_count: usize,
    pub(super) index: Index,
    letter_counts: Vec<usize>,
    pub(super) tiers: OnceLock<Vec<Tier>>,
}

impl WordList {
    pub fn new(alphabet: Alphabet, kind: Kind, mut entries: Entries) -> Self {
        entries.shrink_to_fit();
        let mut letter_counts = vec![0; alphabet.size()];
        for text in entries.texts() {
            for key in Alphabet::spell(text).chars().filter_map(|letter| alphabet.key(letter)) {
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
            tiers: OnceLock::new(),
        }
    }

    /// Lets only its first entries be drawn, and fewer still as easy ones.
    pub fn drawing_first(self, secret_count: usize, familiar_count: usize) -> Self {
        Self { secret_count, familiar_count, ..self }
    }

    pub fn size(&self) -> usize {
        self.entries.count()
    }

    pub fn entry(&self, id: u32) -> Entry {
        Entry::new(self.kind, self.alphabet, self.entries.get(id))
    }

    /// The `text` of an [`Entry`] alone.
    pub fn played(&self, id: u32) -> Cow<'_, str> {
        self.kind.played(self.alphabet, self.entries.text(id))
    }

    /// The entry that was typed, in whatever case.
    pub fn find(&self, typed: &str) -> Option<u32> {
        let wanted = self.alphabet.capitals(typed);
        let is_wanted = |&id: &u32| self.alphabet.capitals(self.entries.text(id)) == wanted;
        self.spelled_like(typed).ids().find(is_wanted)
    }

    /// The entries that differ from a text at most in case and accents.
    pub fn spelled_like(&self, text: &str) -> Matches<'_> {
        self.matches(&Pattern::of(self.alphabet, text, self.alphabet.all_letters()))
    }

    /// The entries that hold what was typed, with that very one first.
    pub fn suggest(&self, typed: &str, most: usize) -> Vec<String> {
        let exact = self.find(typed);
        let part = self.alphabet.capitals(typed);
        let holds_it = |&id: &u32| self.alphabet.capitals(self.entries.text(id)).contains(&part);
        let others = self.entries.ids().filter(|&id| Some(id) != exact).filter(holds_it);
        exact.into_iter().chain(others).take(most).map(|id| self.entries.text(id).into()).collect()
    }

    /// What an admin sees of it: not the entries that only serve the match count.
    pub fn secrets(&self) -> impl Iterator<Item = Listed<'_>> + Clone {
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

    /// How often a letter occurs across the list.
    pub fn occurrences(&self, key: Key) -> usize {
        self.letter_counts[usize::from(key)]
    }

    pub fn matches(&self, pattern: &Pattern) -> Matches<'_> {
        let mut matches = self.index.find(pattern);
        if pattern.slots.iter().any(|slot| matches!(slot, Slot::Mark(mark) if *mark != ' ')) {
            matches.retain(|id| {
                let spelled = Alphabet::spell(self.entries.text(id));
                spelled.chars().zip(&pattern.slots).all(|(character, slot)| match slot {
                    Slot::Mark(mark) => character == *mark,
                    Slot::Blank | Slot::Letter(_) => true,
                })
            });
        }
        matches
    }

    /// Whether matching takes about a millisecond at worst. Marks are compared entry by entry,
    /// which makes phrases slower than words.
    pub fn is_quick_to_match(&self) -> bool {
        let most_bytes = match self.kind {
            Kind::Words => 4 << 20,
            Kind::Phrases => 128 << 10,
        };
        self.entries.as_lines().len() <= most_bytes
    }

    /// Roughly the bytes held, counting the tiers whether or not they are worked out yet.
    pub fn memory(&self) -> usize {
        self.entries.memory() + self.index.memory() + self.secret_count()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{list_of, seeded};

    #[test]
    fn a_revealed_letter_cannot_hide_in_a_blank() {
        let list = list_of(Kind::Words, &["bell", "deed", "herd", "test", "belly"]);
        let pattern = Pattern::of(list.alphabet, "BELL", list.alphabet.set_of("ETS"));
        let found: Vec<_> = list.matches(&pattern).ids().map(|id| list.played(id)).collect();
        assert_eq!(found, ["BELL", "HERD"]);
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn the_index_agrees_with_a_plain_scan(
            texts in prop::collection::btree_set("[a-d]([a-d]|[a-d]|[a-d]|[-, z]){0,4}", 1..300),
            secret in "[a-e][a-ez -]{0,5}",
            guessed in "[a-ez]{0,4}",
        ) {
            let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
            let list = list_of(Kind::Phrases, &texts);
            let mask = |text: &str| -> String {
                let hidden = |c: char| c.is_alphabetic() && !guessed.contains(c);
                text.chars().map(|c| if hidden(c) { '_' } else { c }).collect()
            };
            let scanned: Vec<_> = texts.iter().copied().filter(|t| mask(t) == mask(&secret)).collect();

            let pattern = Pattern::of(list.alphabet, &secret, list.alphabet.set_of(&guessed));
            let matches = list.matches(&pattern);
            let found: Vec<_> = matches.ids().map(|id| list.entries.text(id)).collect();
            prop_assert_eq!(matches.count(), scanned.len());
            prop_assert_eq!(matches.holding(0), scanned.iter().filter(|t| t.contains('a')).count());
            prop_assert_eq!(found, scanned);
        }
    }
}
