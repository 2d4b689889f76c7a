//! An entry of a list of unwanted words, and finding it in a text.

use std::ops::Range;

use super::reading::{Glyph, Word};

/// Fewer letters turn up by chance in something that is spelled out.
const FEWEST_TO_FIND_INSIDE: usize = 4;
/// The words that run into what is spelled out after them: "u r a f o o l".
const ONE_LETTER_WORDS: &str = "aeioruyиявоу";
const MOST_PIECES: usize = 3;

pub struct Term {
    letters: Vec<char>,
    /// How many words it may be written as: its own, or the pieces of an unmistakable one.
    most_words: usize,
    may_have_prefix: bool,
    may_have_suffix: bool,
    /// Elsewhere ı is a disguise of i.
    is_turkish: bool,
}

impl Term {
    /// A star at either end stands for any further letters.
    pub fn new(entry: &str, is_turkish: bool) -> Self {
        let may_have_prefix = entry.starts_with('*');
        let may_have_suffix = entry.ends_with('*');
        let letters: Vec<char> = entry.chars().filter(|c| !"* ".contains(*c)).collect();
        let is_unmistakable =
            may_have_prefix && may_have_suffix && letters.len() >= FEWEST_TO_FIND_INSIDE;
        let most_words = if is_unmistakable { MOST_PIECES } else { entry.split(' ').count() };
        Self { letters, most_words, may_have_prefix, may_have_suffix, is_turkish }
    }

    /// The runs of words that spell it.
    pub fn places_in(&self, text: &[Word]) -> impl Iterator<Item = Range<usize>> {
        (0..text.len()).filter_map(|first| {
            let words = &text[first..text.len().min(first + self.most_words)];
            let mut starts = 0..self.starts_in(&words[0]);
            let count = starts.find_map(|start| self.words_taken(words, start))?;
            Some(first..first + count)
        })
    }

    /// At how many of a word's first glyphs it may begin.
    fn starts_in(&self, word: &Word) -> usize {
        let is_word = |glyph: &&Glyph| ONE_LETTER_WORDS.chars().any(|letter| glyph.can_be(letter));
        if self.may_have_prefix || self.may_be_inside(word) {
            word.glyphs.len()
        } else if word.is_spelled_out {
            word.glyphs.len().min(1 + word.glyphs.iter().take_while(is_word).count())
        } else {
            1
        }
    }

    /// How many of the words spell it, if they do from the glyph `start` of the first.
    fn words_taken(&self, words: &[Word], start: usize) -> Option<usize> {
        let mut glyphs = &words[0].glyphs[start..];
        if glyphs[0].is_blank() {
            return None;
        }
        let mut letters = &self.letters[..];
        let mut taken = 1;
        while let Some(&letter) = letters.first() {
            if glyphs.is_empty() {
                // Pieces are whole words, or "rib itches" would be abuse.
                glyphs = &words.get(taken).filter(|_| start == 0)?.glyphs;
                taken += 1;
            }
            let glyph = glyphs.split_off_first()?;
            if !self.is_written_as(letter, glyph) {
                return None;
            }
            let repeats = letters.iter().take_while(|&&other| other == letter);
            letters = &letters[if glyph.is_stretched { repeats.count() } else { 1 }..];
        }
        let may_go_on = self.may_have_suffix || self.may_be_inside(&words[taken - 1]);
        (glyphs.is_empty() || may_go_on).then_some(taken)
    }

    fn is_written_as(&self, letter: char, glyph: &Glyph) -> bool {
        glyph.can_be(letter) || (letter == 'i' && !self.is_turkish && glyph.can_be('ı'))
    }

    fn may_be_inside(&self, word: &Word) -> bool {
        word.is_spelled_out && self.letters.len() >= FEWEST_TO_FIND_INSIDE
    }
}
