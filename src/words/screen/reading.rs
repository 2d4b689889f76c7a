//! A text as people read it through plain disguises.

use unicode_normalization::{
    UnicodeNormalization,
    char::{decompose_canonical, is_combining_mark},
};

use crate::words::Alphabet;

/// The signs that people write for letters, Latin or Cyrillic. A star is any one letter.
const STAND_INS: [(char, &str); 16] = [
    ('0', "oо"),
    ('1', "il"),
    ('3', "eзе"),
    ('4', "aча"),
    ('5', "s"),
    ('6', "gб"),
    ('7', "t"),
    ('8', "b"),
    ('9', "g"),
    ('@', "aа"),
    ('$', "s"),
    ('€', "e"),
    ('!', "i"),
    ('|', "il"),
    ('+', "t"),
    ('*', ""),
];
/// The letters that people write for others. In Turkish, I is the capital of ı.
const SWAPS: [(char, &str); 3] = [('l', "i"), ('v', "u"), ('I', "ı")];
/// Letters that look alike, place by place.
const LATIN: &str = "abcehijkmnopstuxy";
const CYRILLIC: &str = "авсеніјкмпорѕтиху";
/// The A of each alphabet of emoji.
const EMOJI_ALPHABETS: [char; 3] = ['🇦', '🅐', '🅰'];
/// A letter that is written so often in a row may stand for any number of it.
const STRETCHED: usize = 3;

#[derive(PartialEq)]
pub struct Word {
    pub glyphs: Vec<Glyph>,
    /// Put together from single letters, which does not show where its words begin and end.
    pub is_spelled_out: bool,
}

#[derive(PartialEq)]
pub struct Glyph {
    /// The letters that it may stand for, or None for any.
    letters: Option<Vec<char>>,
    pub is_stretched: bool,
}

/// Plain letters in place of fancy ones, and no marks piled on them.
pub fn unmask(text: &str) -> String {
    let plain = |character: char| {
        let place =
            |&a: &char| (character as u32).checked_sub(a as u32).filter(|&place| place < 26);
        EMOJI_ALPHABETS
            .iter()
            .find_map(place)
            .map_or(character, |place| (b'a' + place as u8).into())
    };
    let text = Alphabet::spell(text);
    text.nfkc().filter(|&character| !is_combining_mark(character)).map(plain).collect()
}

/// Each way to cut an unmasked text into words. A sign may part two words, stand for a letter, or
/// be put into a word to hide it.
pub fn readings(text: &str) -> Vec<Vec<Word>> {
    let is_written = |c: char| c.is_alphanumeric() || stand_in(c).is_some();
    let unpunctuated: String =
        text.chars().filter(|&c| is_written(c) || " '".contains(c)).collect();
    let mut readings = vec![
        words(text.split(|c: char| !c.is_alphabetic())),
        words(text.split(|c| !is_written(c))),
        words(unpunctuated.split([' ', '\''])),
    ];
    readings.dedup();
    readings
}

fn words<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<Word> {
    // At its ends these are an exclamation or emphasis, unless they are all there is.
    let trim = |piece: &'a str| if piece == "!" { piece } else { piece.trim_matches(['!', '*']) };
    let pieces: Vec<&str> = pieces.map(trim).filter(|piece| !piece.is_empty()).collect();
    let is_single = |piece: &str| piece.chars().count() == 1;
    let runs = pieces.chunk_by(|a, b| is_single(a) && is_single(b));
    runs.map(|run| Word { glyphs: glyphs(&run.concat()), is_spelled_out: run.len() > 1 }).collect()
}

fn glyphs(word: &str) -> Vec<Glyph> {
    let characters: Vec<char> = word.chars().collect();
    let mut glyphs = Vec::new();
    for run in characters.chunk_by(|a, b| a.to_lowercase().eq(b.to_lowercase())) {
        let is_stretched = run.len() >= STRETCHED;
        for &character in if is_stretched { &run[..1] } else { run } {
            glyphs.push(Glyph { letters: letters(character, word), is_stretched });
        }
    }
    glyphs
}

fn letters(character: char, word: &str) -> Option<Vec<char>> {
    // With more stars a word is a riddle, not a disguise.
    if character == '*' && word.matches('*').count() == 1 {
        return None;
    }
    let lower = character.to_lowercase().next().unwrap_or(character);
    let mut bare = None;
    decompose_canonical(lower, |part| bare = bare.or(Some(part)));
    let mut letters = vec![lower];
    letters.extend(bare);
    for (_, swapped) in SWAPS.iter().filter(|&&(letter, _)| letter == character) {
        letters.extend(swapped.chars());
    }
    // A number is no word, and a word in one script is not read in another.
    if word.contains(char::is_alphabetic) {
        letters.extend(stand_in(character).unwrap_or_default().chars());
    }
    if word.contains(|c: char| c.is_ascii_alphabetic()) && word.contains(is_cyrillic) {
        let pairs = LATIN.chars().zip(CYRILLIC.chars()).map(<[char; 2]>::from);
        letters.extend(pairs.filter(|pair| pair.contains(&lower)).flatten());
    }
    Some(letters)
}

fn stand_in(character: char) -> Option<&'static str> {
    STAND_INS.iter().find(|&&(sign, _)| sign == character).map(|&(_, letters)| letters)
}

fn is_cyrillic(character: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&character)
}

impl Glyph {
    pub fn can_be(&self, letter: char) -> bool {
        self.letters.as_ref().is_none_or(|letters| letters.contains(&letter))
    }
}
