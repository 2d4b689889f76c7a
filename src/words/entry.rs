//! What a list may hold, and the compact form in which it holds it.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
use unicode_normalization::UnicodeNormalization;

use super::Alphabet;
use crate::voice::Wording;

/// Punctuation beyond ASCII that a phrase may hold and the font can draw.
const FURTHER_MARKS: &str = "¿¡«»–—°€£§№·";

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
pub enum Kind {
    #[default]
    Words,
    Phrases,
}

/// Why a text cannot be an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    ForeignLetters,
    Spaces,
    Digits,
    Symbols,
    NoLetters,
    TooLong,
}

impl Flaw {
    pub fn wording(self) -> Wording {
        match self {
            Self::ForeignLetters => Wording::new("flaw-foreign-letters"),
            Self::Spaces => Wording::new("flaw-spaces"),
            Self::Digits => Wording::new("flaw-digits"),
            Self::Symbols => Wording::new("flaw-symbols"),
            Self::NoLetters => Wording::new("flaw-no-letters"),
            Self::TooLong => Wording::new("flaw-too-long")
                .number("word", Kind::Words.max_length())
                .number("phrase", Kind::Phrases.max_length()),
        }
    }
}

impl Kind {
    pub const fn max_length(self) -> usize {
        match self {
            Self::Words => 45,
            Self::Phrases => 100,
        }
    }

    /// The form in which a list keeps a tidied text: a word in capitals, a phrase as written.
    pub fn admit(self, alphabet: Alphabet, text: &str) -> Result<String, Flaw> {
        let plain_only = self == Self::Words && !alphabet.takes_accents();
        let spelled = if plain_only { Cow::Borrowed(text) } else { Alphabet::spell(text) };
        let is_letter = |c: char| alphabet.key(c).is_some() && (c.is_ascii() || !plain_only);
        let flaws = spelled.chars().filter(|&c| !is_letter(c)).filter_map(|c| self.flaw_in(c));
        if let Some(flaw) = flaws.min() {
            Err(flaw)
        } else if !spelled.chars().any(is_letter) {
            Err(Flaw::NoLetters)
        } else if spelled.chars().count() > self.max_length() {
            Err(Flaw::TooLong)
        } else if self == Self::Words {
            Ok(spelled.chars().map(|letter| alphabet.upper(letter)).collect())
        } else {
            Ok(text.to_owned())
        }
    }

    fn flaw_in(self, character: char) -> Option<Flaw> {
        // An underscore would pass for a blank.
        let is_mark = (character.is_ascii_punctuation() && character != '_')
            || FURTHER_MARKS.contains(character);
        match character {
            _ if character.is_alphabetic() => Some(Flaw::ForeignLetters),
            ' ' | '0'..='9' if self == Self::Phrases => None,
            _ if self == Self::Phrases && is_mark => None,
            ' ' => Some(Flaw::Spaces),
            '0'..='9' => Some(Flaw::Digits),
            _ => Some(Flaw::Symbols),
        }
    }
}

/// Undoes what phones and word processors do to typed text, and leaves it on one line.
pub fn tidy(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'`') {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}'..='\u{2069}' | '\u{feff}' => {}
            '‘' | '’' | '‚' | 'ʼ' | '´' | '`' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            '‐' | '‑' => plain.push('-'),
            '…' => plain.push_str("..."),
            _ if character.is_whitespace() || character.is_control() => {
                if !plain.ends_with(' ') {
                    plain.push(' ');
                }
            }
            _ => plain.push(character),
        }
    }
    Cow::Owned(plain.trim().nfc().collect())
}

/// One word or phrase. An absent category or clue is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub text: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub category: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub clue: String,
}

impl Entry {
    pub const MAX_CATEGORY: usize = 60;
    pub const MAX_CLUE: usize = 200;
}

/// A list's entries in one string, which is also their stored form: a line each, with the
/// category and the clue after tabs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entries {
    lines: String,
    starts: Vec<u32>,
}

impl Entries {
    pub fn from_lines(lines: String) -> Self {
        let mut end = 0;
        let start_of = |line: &str| {
            let start = end;
            end += line.len() as u32;
            start
        };
        let starts = lines.split_inclusive('\n').map(start_of).collect();
        Self { lines, starts }
    }

    pub fn as_lines(&self) -> &str {
        &self.lines
    }

    /// Adds an entry whose parts are tidied, and so hold no tab or line break.
    pub fn push(&mut self, text: &str, category: &str, clue: &str) {
        self.starts.push(self.lines.len() as u32);
        self.lines.extend([text, "\t", category, "\t", clue]);
        self.lines.truncate(self.lines.trim_end_matches('\t').len());
        self.lines.push('\n');
    }

    /// `ids` is in order.
    pub fn without(self, ids: &[u32]) -> Self {
        if ids.is_empty() {
            return self;
        }
        let mut dropped = ids.iter().copied().peekable();
        let kept = (0..)
            .zip(self.lines.split_inclusive('\n'))
            .filter(|(id, _)| dropped.next_if_eq(id).is_none());
        Self::from_lines(kept.map(|(_, line)| line).collect())
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    pub fn text(&self, id: u32) -> &str {
        let rest = self.starting_at(id);
        let end = rest.bytes().position(|byte| byte == b'\t' || byte == b'\n');
        &rest[..end.unwrap_or(rest.len())]
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.ids().map(|id| self.text(id))
    }

    pub fn entry(&self, id: u32) -> Entry {
        let mut parts = self.starting_at(id).lines().next().unwrap_or_default().split('\t');
        let mut next = || parts.next().unwrap_or_default().to_owned();
        Entry { text: next(), category: next(), clue: next() }
    }

    pub fn ids(&self) -> std::ops::Range<u32> {
        0..self.starts.len() as u32
    }

    pub fn memory(&self) -> usize {
        self.lines.capacity() + self.starts.capacity() * size_of::<u32>()
    }

    pub fn shrink_to_fit(&mut self) {
        self.lines.shrink_to_fit();
        self.starts.shrink_to_fit();
    }

    fn starting_at(&self, id: u32) -> &str {
        &self.lines[self.starts[id as usize] as usize..]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_words_are_a_to_z_only() {
        let admit = |text| Kind::Words.admit(Alphabet::ENGLISH, text);
        assert_eq!(admit("Jazz").unwrap(), "JAZZ");
        assert!(admit(&"a".repeat(45)).is_ok());
        let long = "a".repeat(46);
        for (text, flaw) in [
            ("café", Flaw::ForeignLetters),
            ("straße", Flaw::ForeignLetters),
            ("ılık", Flaw::ForeignLetters),
            ("ice cream", Flaw::Spaces),
            ("r2d2", Flaw::Digits),
            ("don't", Flaw::Symbols),
            (&long, Flaw::TooLong),
        ] {
            assert_eq!(Kind::Words.admit(Alphabet::ENGLISH, text), Err(flaw), "{text}");
        }
    }

    #[test]
    fn phrases_keep_their_case_and_marks() {
        let admit = |text| Kind::Phrases.admit(Alphabet::ENGLISH, text);
        assert_eq!(admit("R2-D2, it's café time!").unwrap(), "R2-D2, it's café time!");
        assert_eq!(admit("12:30"), Err(Flaw::NoLetters));
        assert_eq!(admit("a_b"), Err(Flaw::Symbols));
    }

    #[test]
    fn tidying_undoes_typography() {
        assert_eq!(tidy("\u{feff} It’s\u{a0}\t “cafe\u{301}”\u{200b}… "), "It's \"café\"...");
    }

    #[test]
    fn entries_restore_from_their_lines() {
        let mut entries = Entries::default();
        entries.push("CAT", "", "");
        entries.push("OWL", "", "It hoots");
        assert_eq!(Entries::from_lines(entries.as_lines().to_owned()), entries);
        assert_eq!((entries.text(1), &*entries.entry(1).clue), ("OWL", "It hoots"));
    }
}
