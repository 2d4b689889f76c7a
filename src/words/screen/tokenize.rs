//! Splits a text into words and undoes simple disguises, such as digits for letters, look-alike
//! characters, spacing and repeated letters.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::words::Alphabet;

/// The digits and symbols that people write in place of letters, each with the Latin and Cyrillic
/// letters that it can mean. An asterisk can mean any letter.
const LETTER_SUBSTITUTES: [(char, &str); 16] = [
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
/// The consonants that can be read as a vowel when no vowel follows, each with that vowel: the l in
/// "shlt", but not in "blotch".
const VOWEL_LOOKALIKES: [(char, char); 2] = [('l', 'i'), ('v', 'u')];
/// Small capitals, Greek letters and similar characters that look like Latin letters.
const LOOKALIKES: &str = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢɑɡαεηικνορτυχ";
/// The Latin letter that each character of `LOOKALIKES` resembles, in the same order.
const LOOKALIKE_LETTERS: &str = "abcdefghijklmnoprstuvwyzagaenikvoptux";
/// The Latin letters that look like the Cyrillic letter at the same position in
/// `CYRILLIC_HOMOGLYPHS`.
const LATIN_HOMOGLYPHS: &str = "abcehijkmnopstuxy";
const CYRILLIC_HOMOGLYPHS: &str = "авсеніјкмпорѕтиху";
/// The letter A of each run of emoji or enclosed letters from A to Z.
const EMOJI_ALPHABETS: [char; 3] = ['🇦', '🅐', '🅰'];
/// The number of repeats from which a run of one letter can match any number of that letter.
const MIN_STRETCHED_RUN: usize = 3;
/// The letters that count as stretched when merely doubled, because few real words double them.
const SELDOM_DOUBLED: &str = "iuIU";
/// The maximum number of characters that one character may expand to under NFKC. A character with a
/// longer expansion is a whole word, and is dropped because it would only lengthen the text.
const MAX_LIGATURE_LENGTH: usize = 3;

/// One word of the text being checked.
#[derive(PartialEq)]
pub struct Word {
    pub glyphs: Vec<Glyph>,
    /// Whether the word was joined from separate single letters, as in "f o o l". Such a run may
    /// really be several words, whose boundaries are unknown.
    pub is_spelled_out: bool,
}

/// One written character, or a stretched run of one character, with the letters that it can mean.
#[derive(PartialEq)]
pub struct Glyph {
    /// The letters that the glyph can mean, or `None` for a wildcard that matches any letter.
    letters: Option<Vec<char>>,
    /// Whether the glyph is a run of repeats, as in "fooool", which matches any number of its
    /// letter.
    pub is_stretched: bool,
}

/// Replaces ligatures and stylized or look-alike characters with plain letters, and removes the
/// combining marks that do not form an accented letter.
pub fn normalize_lookalikes(text: &str) -> String {
    let is_short = |character: &char| character.nfkc().count() <= MAX_LIGATURE_LENGTH;
    let spelled = Alphabet::ENGLISH.expand_ligatures(text);
    let characters = spelled.chars().filter(is_short).nfkc();
    characters.filter(|&character| !is_combining_mark(character)).map(to_plain_letter).collect()
}

/// Maps an emoji letter or a look-alike to its Latin letter, and leaves any other character
/// unchanged.
fn to_plain_letter(character: char) -> char {
    let from_emoji = |&a: &char| ('a'..='z').nth((character as usize).checked_sub(a as usize)?);
    let from_foreign =
        || LOOKALIKE_LETTERS.chars().nth(LOOKALIKES.chars().position(|c| c == character)?);
    EMOJI_ALPHABETS.iter().find_map(from_emoji).or_else(from_foreign).unwrap_or(character)
}

/// Returns up to three ways to split a text into words, because a symbol may separate two words,
/// stand for a letter, or be inserted into a word to hide it. The text must have been through
/// [`normalize_lookalikes`].
pub fn tokenizations(text: &str) -> Vec<Vec<Word>> {
    let is_written = |c: char| c.is_alphanumeric() || substituted_letters(c).is_some();
    let unpunctuated: String =
        text.chars().filter(|&c| c.is_alphanumeric() || " '".contains(c)).collect();
    let mut tokenizations = vec![
        to_words(text.split(|c: char| !c.is_alphabetic())),
        to_words(text.split(|c| !is_written(c))),
        to_words(unpunctuated.split([' ', '\''])),
    ];
    tokenizations.dedup();
    tokenizations
}

/// Converts pieces of text to words, joining each run of single characters into one spelled-out
/// word.
fn to_words<'a>(pieces: impl Iterator<Item = &'a str>) -> Vec<Word> {
    // At either end of a piece, "!" and "*" are punctuation or emphasis rather than letters. A lone
    // "!" is kept, as it may be the i of a spelled-out word.
    let trim = |piece: &'a str| if piece == "!" { piece } else { piece.trim_matches(['!', '*']) };
    let pieces: Vec<&str> = pieces.map(trim).filter(|piece| !piece.is_empty()).collect();
    let is_single = |piece: &str| piece.chars().count() == 1;
    let runs = pieces.chunk_by(|a, b| is_single(a) && is_single(b));
    runs.map(|run| Word { glyphs: to_glyphs(&run.concat()), is_spelled_out: run.len() > 1 })
        .collect()
}

/// Splits a word into glyphs, each with all the letters that it can mean.
fn to_glyphs(word: &str) -> Vec<Glyph> {
    // Digits and symbols count as letters only in a word that has a real letter. Latin and Cyrillic
    // look-alikes are interchangeable only in a word that mixes both scripts.
    let has_letters = word.contains(char::is_alphabetic);
    let is_mixed = word.contains(|c: char| c.is_ascii_alphabetic()) && word.contains(is_cyrillic);
    let characters: Vec<char> = word.chars().collect();
    let mut glyphs = Vec::new();
    let mut rest = &characters[..];
    while let Some(&character) = rest.first() {
        let run = rest.iter().take_while(|&&other| lower(other) == lower(character)).count();
        let is_stretched = character != '*'
            && (run >= MIN_STRETCHED_RUN || run > 1 && SELDOM_DOUBLED.contains(character));
        rest = &rest[if is_stretched { run } else { 1 }..];

        let mut letters = possible_letters(character, rest.first().copied());
        if has_letters {
            letters.extend(substituted_letters(character).unwrap_or_default().chars());
        }
        if is_mixed {
            let pairs =
                LATIN_HOMOGLYPHS.chars().zip(CYRILLIC_HOMOGLYPHS.chars()).map(<[char; 2]>::from);
            letters.extend(pairs.filter(|pair| pair.contains(&lower(character))).flatten());
        }
        let is_blank = character == '*' && has_letters;
        glyphs.push(Glyph { letters: (!is_blank).then_some(letters), is_stretched });
    }
    glyphs
}

/// Returns the letters that a character can mean by itself: its lower case with and without its
/// accent, and the vowel that it resembles unless `next` is a vowel.
fn possible_letters(character: char, next: Option<char>) -> Vec<char> {
    let mut letters = vec![lower(character), base_letter(character)];
    // In Turkish, I is the capital of ı.
    letters.extend((character == 'I').then_some('ı'));
    if next.is_none_or(|next| !"aeiouy".contains(base_letter(next))) {
        let passes_for = VOWEL_LOOKALIKES.iter().find(|&&(consonant, _)| consonant == character);
        letters.extend(passes_for.map(|&(_, vowel)| vowel));
    }
    letters
}

fn lower(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

/// Returns the character in lower case and without its accent.
fn base_letter(character: char) -> char {
    lower(character).nfd().next().unwrap_or(character)
}

/// Returns the letters that a digit or symbol can mean, or `None` if it is not used as a letter.
fn substituted_letters(character: char) -> Option<&'static str> {
    LETTER_SUBSTITUTES.iter().find(|&&(sign, _)| sign == character).map(|&(_, letters)| letters)
}

fn is_cyrillic(character: char) -> bool {
    ('\u{400}'..='\u{4ff}').contains(&character)
}

impl Glyph {
    /// Returns whether the glyph is a wildcard that matches any letter.
    pub fn is_wildcard(&self) -> bool {
        self.letters.is_none()
    }

    pub fn can_be(&self, letter: char) -> bool {
        self.letters.as_ref().is_none_or(|letters| letters.contains(&letter))
    }
}
