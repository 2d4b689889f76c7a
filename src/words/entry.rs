//! Validates the entries of a list, and converts them to the form in which they are played.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Alphabet, RawEntry};
use crate::i18n::Wording;

/// The non-ASCII punctuation that a phrase may contain. The font can draw all of it.
const NON_ASCII_PUNCTUATION: &str = "¿¡«»–—°€£§№·";

// Whether a list holds single words, or phrases, which may also have spaces, digits and
// punctuation.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum ListKind {
    #[default]
    Words,
    Phrases,
}

/// The reason why a text cannot be an entry. If several apply, the earliest variant is reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryError {
    ForeignLetters,
    Spaces,
    Digits,
    Symbols,
    NoLetters,
    TooLong,
}

impl EntryError {
    /// Returns the message that explains this problem to the user.
    pub fn wording(self) -> Wording {
        match self {
            Self::ForeignLetters => Wording::new("flaw-foreign-letters"),
            Self::Spaces => Wording::new("flaw-spaces"),
            Self::Digits => Wording::new("flaw-digits"),
            Self::Symbols => Wording::new("flaw-symbols"),
            Self::NoLetters => Wording::new("flaw-no-letters"),
            Self::TooLong => Wording::new("flaw-too-long")
                .number("word", ListKind::Words.max_entry_chars())
                .number("phrase", ListKind::Phrases.max_entry_chars()),
        }
    }
}

impl ListKind {
    /// Returns the most characters that an entry of this kind may have, including spaces and
    /// punctuation. A ligature such as ß counts as two.
    pub const fn max_entry_chars(self) -> usize {
        match self {
            Self::Words => 45,
            Self::Phrases => 100,
        }
    }

    /// Validates a text as an entry of this kind. The text must already be normalized with
    /// `normalize_text`.
    pub fn validate(self, alphabet: Alphabet, text: &str) -> Result<(), EntryError> {
        let plain_only = self == Self::Words && !alphabet.has_non_ascii_letters();
        let spelled =
            if plain_only { Cow::Borrowed(text) } else { alphabet.expand_ligatures(text) };
        let is_letter = |c: char| alphabet.key(c).is_some() && (c.is_ascii() || !plain_only);
        let is_inner_mark = |c: char| {
            alphabet.inner_punctuation.contains(c) && !text.starts_with(c) && !text.ends_with(c)
        };
        let others = spelled.chars().filter(|&c| !is_letter(c) && !is_inner_mark(c));
        if let Some(error) = others.filter_map(|c| self.character_error(c)).min() {
            Err(error)
        } else if !spelled.chars().any(is_letter) {
            Err(EntryError::NoLetters)
        } else if spelled.chars().count() > self.max_entry_chars() {
            Err(EntryError::TooLong)
        } else {
            Ok(())
        }
    }

    /// Returns an entry's text as it is played: a word in capitals, a phrase as written.
    pub fn played_text(self, alphabet: Alphabet, text: &str) -> Cow<'_, str> {
        match self {
            Self::Words => alphabet.upper_case_expanded(text).into(),
            Self::Phrases => text.into(),
        }
    }

    /// Returns why a character that is not a letter of the alphabet is invalid, or `None` if this
    /// kind of entry allows it.
    fn character_error(self, character: char) -> Option<EntryError> {
        // Underscores are rejected, because on the board they would look like hidden letters.
        let is_mark = (character.is_ascii_punctuation() && character != '_')
            || NON_ASCII_PUNCTUATION.contains(character);
        match character {
            _ if character.is_alphabetic() => Some(EntryError::ForeignLetters),
            ' ' | '0'..='9' if self == Self::Phrases => None,
            _ if self == Self::Phrases && is_mark => None,
            ' ' => Some(EntryError::Spaces),
            '0'..='9' => Some(EntryError::Digits),
            _ => Some(EntryError::Symbols),
        }
    }
}

/// One word or phrase as it is played. A missing category or clue is an empty string.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub text: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub category: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub clue: String,
    /// The word as it is written in its list. It is empty if that is simply `text` in upper or
    /// lower case.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub spelling: String,
}

impl Entry {
    /// The maximum length of a category, in characters.
    pub const MAX_CATEGORY: usize = 60;
    /// The maximum length of a clue, in characters.
    pub const MAX_CLUE: usize = 200;

    pub fn new(kind: ListKind, alphabet: Alphabet, listed: RawEntry) -> Self {
        let text = kind.played_text(alphabet, listed.text).into_owned();
        let is_plain = listed.text == text || listed.text == alphabet.lower_case(&text);
        Self {
            text,
            category: listed.category.to_owned(),
            clue: listed.clue.to_owned(),
            spelling: if is_plain { String::new() } else { listed.text.to_owned() },
        }
    }

    /// Returns the word as a dictionary would print it. The list's own capitalization is kept,
    /// except that a word written all in capitals is converted to lower case.
    pub fn dictionary_form(&self, alphabet: Alphabet) -> String {
        if self.spelling.contains(|letter: char| letter.is_lowercase() && letter != 'ß') {
            self.spelling.clone()
        } else if self.spelling.is_empty() {
            alphabet.lower_case(&self.text)
        } else {
            alphabet.lower_case(&self.spelling)
        }
    }

    /// Returns the played text, followed by the original spelling if that contains a ligature:
    /// "STRASSE (Straße)".
    pub fn text_with_spelling(&self) -> String {
        if self.spelling.is_empty() || self.spelling.chars().count() == self.text.chars().count() {
            self.text.clone()
        } else {
            format!("{} ({})", self.text, self.spelling)
        }
    }
}

/// The kind (words or phrases) and the alphabet that every entry of a list must fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryRules {
    pub kind: ListKind,
    pub alphabet: Alphabet,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_words_are_a_to_z_only() {
        assert_eq!(ListKind::Words.played_text(Alphabet::ENGLISH, "Jazz"), "JAZZ");
        assert_eq!(ListKind::Words.validate(Alphabet::ENGLISH, &"a".repeat(45)), Ok(()));
        let long = "a".repeat(46);
        for (text, error) in [
            ("café", EntryError::ForeignLetters),
            ("straße", EntryError::ForeignLetters),
            ("ılık", EntryError::ForeignLetters),
            ("ice cream", EntryError::Spaces),
            ("r2d2", EntryError::Digits),
            ("don't", EntryError::Symbols),
            (&long, EntryError::TooLong),
        ] {
            assert_eq!(ListKind::Words.validate(Alphabet::ENGLISH, text), Err(error), "{text}");
        }
    }

    #[test]
    fn phrases_keep_their_case_and_marks() {
        let check = |text| ListKind::Phrases.validate(Alphabet::ENGLISH, text);
        let phrase = "R2-D2, it's café time!";
        assert_eq!(check(phrase), Ok(()));
        assert_eq!(ListKind::Phrases.played_text(Alphabet::ENGLISH, phrase), phrase);
        assert_eq!(check("12:30"), Err(EntryError::NoLetters));
        assert_eq!(check("a_b"), Err(EntryError::Symbols));
    }

    #[test]
    fn only_ukrainian_words_hold_an_apostrophe_and_only_inside() {
        let check = |code: &str, text| ListKind::Words.validate(code.parse().unwrap(), text);
        assert_eq!(check("uk", "м'яч"), Ok(()));
        assert_eq!([check("uk", "'мати'"), check("ru", "м'яч")], [Err(EntryError::Symbols); 2]);
    }

    #[test]
    fn a_word_is_played_in_capitals_and_keeps_its_spelling() {
        for (code, text, in_full, headword) in [
            ("de", "Straße", "STRASSE (Straße)", "Straße"),
            ("de", "STRAßE", "STRASSE (STRAßE)", "straße"),
            ("fr", "cœur", "COEUR (cœur)", "cœur"),
            ("fr", "été", "ÉTÉ", "été"),
            ("en", "Peru", "PERU", "Peru"),
            ("en", "JAZZ", "JAZZ", "jazz"),
            ("tr", "ışık", "IŞIK", "ışık"),
            ("tr", "İzmir", "İZMİR", "İzmir"),
            ("da", "Æble", "ÆBLE", "Æble"),
            ("ro", "ţară", "ȚARĂ", "ţară"),
            ("el", "ΣΚΎΛΟΣ", "ΣΚΎΛΟΣ", "σκύλος"),
        ] {
            let alphabet = code.parse().unwrap();
            let entry = Entry::new(ListKind::Words, alphabet, RawEntry::text_only(text));
            assert_eq!(
                (&*entry.text_with_spelling(), &*entry.dictionary_form(alphabet)),
                (in_full, headword)
            );
        }
    }
}
