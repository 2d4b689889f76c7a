//! A text as people read it through plain disguises.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::words::Alphabet;

/// The signs that people write for letters, Latin or Cyrillic. A star is any letter.
const STAND_INS: [(char, &str); 16] = [
    ('0', "oо"),
    ('1', "ilи"),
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
/// Consonants that pass for vowels where no vowel follows: "shlt", but not "blotch".
const FOR_VOWELS: [(char, char); 2] = [('l', 'i'), ('v', 'u')];
/// Small capitals, Greek and the like, and under them the letters that they pass for.
const FOREIGN: &str = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢɑɡαεηικνορτυχ";
const FOR_FOREIGN: &str = "abcdefghijklmnoprstuvwyzagaenikvoptux";
/// Letters that look alike, place by place.
const LATIN: &str = "abcehijkmnopstuxy";
const CYRILLIC: &str = "авсеніјкмпорѕтиху";
/// The A of each alphabet of emoji.
const EMOJI_ALPHABETS: [char; 3] = ['🇦', '🅐', '🅰'];
/// A letter that is written so often in a row may stand for any number of it.
const STRETCHED: usize = 3;
/// These are stretched when doubled, as few words double them.
const SELDOM_DOUBLED: &str = "iuIU";
/// A sign for more letters than this is a word of its own, which would only make the text long.
const LONGEST_LIGATURE: usize = 3;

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
    let is_short = |character: &char| character.nfkc().count() <= LONGEST_LIGATURE;
    let spelled = Alphabet::spell(text);
    let characters = spelled.chars().filter(is_short).nfkc();
    characters.filter(|&character| !is_combining_mark(character)).map(plain).collect()
}

fn plain(character: char) -> char {
    let from_emoji = |&a: &char| ('a'..='z').nth((character as usize).checked_sub(a as usize)?);
    let from_foreign = || FOR_FOREIGN.chars().nth(FOREIGN.chars().position(|c| c == character)?);
    EMOJI_ALPHABETS.iter().find_map(from_emoji).or_else(from_foreign).unwrap_or(character)
}

/// Each way to cut an unmasked text into words. A sign may part two words, stand for a letter, or
/// be put into a word to hide it.
pub fn readings(text: &str) -> Vec<Vec<Word>> {
    let is_written = |c: char| c.is_alphanumeric() || stand_in(c).is_some();
    let unpunctuated: String =
        text.chars().filter(|&c| c.is_alphanumeric() || " '".contains(c)).collect();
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
    // A number is no word, and a word in one script is not read in another.
    let has_letters = word.contains(char::is_alphabetic);
    let is_mixed = word.contains(|c: char| c.is_ascii_alphabetic()) && word.contains(is_cyrillic);
    let characters: Vec<char> = word.chars().collect();
    let mut glyphs = Vec::new();
    let mut rest = &characters[..];
    while let Some(&character) = rest.first() {
        let run = rest.iter().take_while(|&&other| lower(other) == lower(character)).count();
        let is_stretched =
            character != '*' && (run >= STRETCHED || run > 1 && SELDOM_DOUBLED.contains(character));
        rest = &rest[if is_stretched { run } else { 1 }..];

        let mut letters = own_letters(character, rest.first().copied());
        if has_letters {
            letters.extend(stand_in(character).unwrap_or_default().chars());
        }
        if is_mixed {
            let pairs = LATIN.chars().zip(CYRILLIC.chars()).map(<[char; 2]>::from);
            letters.extend(pairs.filter(|pair| pair.contains(&lower(character))).flatten());
        }
        let is_blank = character == '*' && has_letters;
        glyphs.push(Glyph { letters: (!is_blank).then_some(letters), is_stretched });
    }
    glyphs
}

/// What a character is with or without its accent, and the vowel that it passes for.
fn own_letters(character: char, next: Option<char>) -> Vec<char> {
    let mut letters = vec![lower(character), bare(character)];
    // In Turkish, I is the capital of ı.
    letters.extend((character == 'I').then_some('ı'));
    if next.is_none_or(|next| !"aeiouy".contains(bare(next))) {
        let passes_for = FOR_VOWELS.iter().find(|&&(consonant, _)| consonant == character);
        letters.extend(passes_for.map(|&(_, vowel)| vowel));
    }
    letters
}

fn lower(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

fn bare(character: char) -> char {
    lower(character).nfd().next().unwrap_or(character)
}

fn stand_in(character: char) -> Option<&'static str> {
    STAND_INS.iter().find(|&&(sign, _)| sign == character).map(|&(_, letters)| letters)
}

fn is_cyrillic(character: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&character)
}

impl Glyph {
    pub fn is_blank(&self) -> bool {
        self.letters.is_none()
    }

    pub fn can_be(&self, letter: char) -> bool {
        self.letters.as_ref().is_none_or(|letters| letters.contains(&letter))
    }
}
