//! Parses an offensive or blocked term, and finds where it occurs in a text.

use std::ops::Range;

use super::tokenize::{Glyph, Word};

/// The minimum length of a term that may match in the middle of a spelled-out word, or split into
/// pieces. Shorter terms would match by chance.
const MIN_SUBSTRING_LENGTH: usize = 4;
/// The one-letter words that may precede a spelled-out term and so get joined to it: "u r a f o o
/// l".
const ONE_LETTER_WORDS: &str = "aeioruyиявоу";
/// The maximum number of words across which a term with an asterisk at both ends may be split.
const MAX_PIECES: usize = 3;

/// A word or phrase to search for, which may allow further letters before or after it.
pub struct Term {
    letters: Vec<char>,
    /// The maximum number of words that a match may span: the term's own word count, or
    /// `MAX_PIECES` for a long enough term with an asterisk at both ends.
    max_words: usize,
    may_have_prefix: bool,
    may_have_suffix: bool,
    /// Whether the term is Turkish, where ı is a letter of its own. For other terms, ı also matches
    /// i.
    is_turkish: bool,
}

impl Term {
    /// Parses a term. An asterisk at either end matches any further letters on that side.
    pub fn new(entry: &str, is_turkish: bool) -> Self {
        let may_have_prefix = entry.starts_with('*');
        let may_have_suffix = entry.ends_with('*');
        let letters: Vec<char> = entry.chars().filter(|c| !"* ".contains(*c)).collect();
        let is_unmistakable =
            may_have_prefix && may_have_suffix && letters.len() >= MIN_SUBSTRING_LENGTH;
        let max_words = if is_unmistakable { MAX_PIECES } else { entry.split(' ').count() };
        Self { letters, max_words, may_have_prefix, may_have_suffix, is_turkish }
    }

    /// Finds the term in a text, and yields the range of word indexes that each match covers.
    pub fn find_matches(&self, text: &[Word]) -> impl Iterator<Item = Range<usize>> {
        (0..text.len()).filter_map(|first| {
            let words = &text[first..text.len().min(first + self.max_words)];
            let mut starts = 0..self.possible_start_count(&words[0]);
            let count = starts.find_map(|start| self.match_at(words, start))?;
            Some(first..first + count)
        })
    }

    /// Returns how many of the word's leading glyphs are possible starts of a match.
    fn possible_start_count(&self, word: &Word) -> usize {
        let is_word = |glyph: &&Glyph| ONE_LETTER_WORDS.chars().any(|letter| glyph.can_be(letter));
        if self.may_have_prefix || self.may_match_inside(word) {
            word.glyphs.len()
        } else if word.is_spelled_out {
            word.glyphs.len().min(1 + word.glyphs.iter().take_while(is_word).count())
        } else {
            1
        }
    }

    /// Tries to match the term from glyph `start` of the first word. Returns the number of words
    /// that the match spans, or `None` if the term does not match there.
    fn match_at(&self, words: &[Word], start: usize) -> Option<usize> {
        let mut glyphs = &words[0].glyphs[start..];
        if glyphs[0].is_wildcard() {
            return None;
        }
        let mut letters = &self.letters[..];
        let mut taken = 1;
        while let Some(&letter) = letters.first() {
            if glyphs.is_empty() {
                // A match that spans words must begin at the start of a word. Otherwise "rib
                // itches" would be rejected.
                glyphs = &words.get(taken).filter(|_| start == 0)?.glyphs;
                taken += 1;
            }
            let glyph = glyphs.split_off_first()?;
            if !self.matches_glyph(letter, glyph) {
                return None;
            }
            let repeats = letters.iter().take_while(|&&other| other == letter);
            letters = &letters[if glyph.is_stretched { repeats.count() } else { 1 }..];
        }
        let may_go_on = self.may_have_suffix || self.may_match_inside(&words[taken - 1]);
        (glyphs.is_empty() || may_go_on).then_some(taken)
    }

    fn matches_glyph(&self, letter: char, glyph: &Glyph) -> bool {
        glyph.can_be(letter) || (letter == 'i' && !self.is_turkish && glyph.can_be('ı'))
    }

    /// Returns whether the term may match anywhere within the word, because the word is spelled out
    /// and the term is long enough.
    fn may_match_inside(&self, word: &Word) -> bool {
        word.is_spelled_out && self.letters.len() >= MIN_SUBSTRING_LENGTH
    }
}
