//! An entry of a list of unwanted words, and finding it in a text.

use super::reading::{Glyph, Word};

/// Fewer letters turn up by chance in something that is spelled out.
const FEWEST_TO_FIND_INSIDE: usize = 4;

pub struct Term {
    /// The letters of each of its words.
    words: Vec<Vec<char>>,
    may_have_prefix: bool,
    may_have_suffix: bool,
}

impl Term {
    /// A star at either end stands for any further letters.
    pub fn new(entry: &str) -> Self {
        Self {
            words: entry.trim_matches('*').split(' ').map(|word| word.chars().collect()).collect(),
            may_have_prefix: entry.starts_with('*'),
            may_have_suffix: entry.ends_with('*'),
        }
    }

    /// The runs of words that spell it.
    pub fn places_in<'a>(&self, text: &'a [Word]) -> impl Iterator<Item = &'a [Word]> {
        text.windows(self.words.len()).filter(|place| {
            place.iter().enumerate().all(|(number, word)| self.has_word(number, word))
        })
    }

    fn has_word(&self, number: usize, word: &Word) -> bool {
        let letters = &self.words[number];
        let may_be_inside = word.is_spelled_out && letters.len() >= FEWEST_TO_FIND_INSIDE;
        let may_have_prefix = may_be_inside || self.may_have_prefix && number == 0;
        let may_have_suffix =
            may_be_inside || self.may_have_suffix && number + 1 == self.words.len();
        let starts = if may_have_prefix { word.glyphs.len() } else { 1 };
        (0..starts).any(|start| spells(&word.glyphs[start..], letters, may_have_suffix))
    }
}

fn spells(glyphs: &[Glyph], letters: &[char], may_have_suffix: bool) -> bool {
    match (glyphs, letters) {
        (_, []) => may_have_suffix || glyphs.is_empty(),
        ([glyph, later_glyphs @ ..], [letter, later_letters @ ..]) if glyph.can_be(*letter) => {
            spells(later_glyphs, later_letters, may_have_suffix)
                || glyph.is_stretched
                    && later_letters.first() == Some(letter)
                    && spells(glyphs, later_letters, may_have_suffix)
        }
        _ => false,
    }
}
