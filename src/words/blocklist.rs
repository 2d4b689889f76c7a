//! Matches text against a set of words that must not appear in games, ignoring case and accents.

use std::collections::HashSet;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::Alphabet;

/// A set of excluded words and phrases.
#[derive(Debug, Default)]
pub struct Blocklist {
    /// The words and phrases, normalized by [`Self::normalize`].
    entries: HashSet<String>,
    /// The number of words in the longest entry.
    max_words: usize,
}

impl Blocklist {
    /// Normalizes a text for comparison, to lower-case words without accents or punctuation,
    /// separated by single spaces.
    pub fn normalize(text: &str) -> String {
        let spelled = Alphabet::ENGLISH.expand_ligatures(text);
        let bare = spelled.nfkd().filter(|&character| !is_combining_mark(character));
        let bare = bare.collect::<String>().to_lowercase().replace('ı', "i");
        let words = bare.split(|character: char| !character.is_alphanumeric());
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    /// Returns whether any entry occurs in the text as a whole word or a run of whole words.
    pub fn occurs_in(&self, text: &str) -> bool {
        if self.entries.is_empty() {
            return false;
        }
        let folded = Self::normalize(text);
        let is_blocked_from = |start: usize| {
            let rest = &folded[start..];
            let ends = rest.match_indices(' ').map(|(end, _)| end).chain([rest.len()]);
            ends.take(self.max_words).any(|end| self.entries.contains(&rest[..end]))
        };
        is_blocked_from(0) || folded.match_indices(' ').any(|(space, _)| is_blocked_from(space + 1))
    }

    /// Returns whether the whole of `word` equals an entry, ignoring case, accents and punctuation.
    pub fn contains(&self, word: &str) -> bool {
        !self.entries.is_empty() && self.entries.contains(&Self::normalize(word))
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(String::as_str)
    }
}

impl<T: AsRef<str>> FromIterator<T> for Blocklist {
    fn from_iter<I: IntoIterator<Item = T>>(words: I) -> Self {
        let entries: HashSet<String> =
            words.into_iter().map(|word| Self::normalize(word.as_ref())).collect();
        let longest = entries.iter().map(|entry| entry.split(' ').count()).max().unwrap_or(0);
        Self { entries, max_words: longest }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_blocked_in_any_case_and_with_any_accents_but_not_inside_another() {
        let blocked =
            Blocklist::from_iter(["Turnip", " café ", "Straße", "ılık", "ёж", "ice-cream"]);
        for text in [
            "TURNIP",
            "Not a turnip!",
            "CAFE",
            "STRASSE",
            "ILIK",
            "ЕЖ",
            "Ice cream van",
            "turnip's",
        ] {
            assert!(blocked.occurs_in(text), "{text}");
        }
        for text in ["turnips", "cafeteria", "ice", "cream ice", "", "!"] {
            assert!(!blocked.occurs_in(text), "{text}");
        }
    }
}
