//! Maps written characters to the keys of an alphabet. A key is one letter that players can guess,
//! and covers both cases and any accented forms that have no key of their own.

mod facts;

use std::{borrow::Cow, fmt, ops::Deref, str::FromStr, sync::LazyLock};

use facts::{ALPHABETS, AlphabetSpec};
use serde::{Deserialize, Serialize};
use unicode_normalization::char::decompose_canonical;

use crate::i18n::{Locale, language_code};

/// The characters that are played as two letters, each with its expansion, unless an alphabet has a
/// key for them.
const LIGATURES: [(char, &str); 8] = [
    ('ß', "ss"),
    ('ẞ', "SS"),
    ('œ', "oe"),
    ('Œ', "OE"),
    ('æ', "ae"),
    ('Æ', "AE"),
    ('ĳ', "ij"),
    ('Ĳ', "IJ"),
];

/// The exclusive upper bound of the characters whose keys are precomputed in a lookup table. It is
/// the end of the Cyrillic block.
const LOOKUP_TABLE_END: char = '\u{500}';

/// A letter that players can guess, as its index in the alphabet.
pub type Key = u8;

/// The alphabet in which a list is played, which is independent of the players' [`Locale`]. It is
/// serialized as its language code.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Alphabet(u8);

impl Alphabet {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..ALPHABETS.len() as u8).map(Self)
    }

    /// Finds the alphabet for a language code such as `pt`, or a full tag such as `pt-BR`. Returns
    /// `None` if the language has no alphabet.
    pub fn from_code(tag: &str) -> Option<Self> {
        let code = language_code(tag);
        Self::all().find(|alphabet| alphabet.code == code)
    }

    /// Returns the alphabet of a locale's language.
    pub fn for_locale(locale: Locale) -> Self {
        Self::from_code(locale.code()).unwrap_or_default()
    }

    /// Returns the key that reveals a character, or `None` if it is not a letter of this alphabet.
    /// É is revealed by E, but Spanish Ñ has its own key.
    pub fn key(self, character: char) -> Option<Key> {
        static TABLES: LazyLock<Vec<Vec<Option<Key>>>> = LazyLock::new(|| {
            let table = |spec: &AlphabetSpec| {
                ('\0'..LOOKUP_TABLE_END).map(|character| spec.find_key(character)).collect()
            };
            ALPHABETS.iter().map(table).collect()
        });
        let tabled = TABLES[usize::from(self.0)].get(character as usize);
        tabled.copied().unwrap_or_else(|| self.find_key(character))
    }

    /// Returns the keys of a text's letters in order, expanding ligatures and skipping all other
    /// characters.
    pub fn keys_of(self, text: &str) -> Vec<Key> {
        self.expand_ligatures(text).chars().filter_map(|character| self.key(character)).collect()
    }

    /// Returns the set of keys that occur in a text. Ligatures are not expanded.
    pub fn letter_set(self, letters: &str) -> LetterSet {
        letters.chars().filter_map(|character| self.key(character)).collect()
    }

    pub fn all_letters(self) -> LetterSet {
        self.keyboard().map(|(key, _)| key).collect()
    }

    /// Returns the key in `letters` that is most frequent in the language, or `None` if the set is
    /// empty.
    pub fn most_frequent(self, letters: LetterSet) -> Option<Key> {
        self.keys_of(self.by_frequency).into_iter().find(|&key| letters.contains(key))
    }
}

impl AlphabetSpec {
    /// Returns the number of keys.
    pub fn key_count(&self) -> usize {
        self.letters.chars().count()
    }

    /// Iterates over every key with its capital letter, in keyboard order.
    pub fn keyboard(&self) -> impl Iterator<Item = (Key, char)> + use<> {
        (0..).zip(self.letters.chars())
    }

    /// Returns a key's capital letter, or U+FFFD if the alphabet has no such key.
    pub fn letter(&self, key: Key) -> char {
        self.letters.chars().nth(key.into()).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// Expands ligatures, so that each character of the result is one tile: ß becomes ss. Danish Æ
    /// is a letter, and stays.
    pub fn expand_ligatures<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let mut spelled = Cow::Borrowed(text);
        if !text.is_ascii() {
            for (ligature, tiles) in LIGATURES {
                if spelled.contains(ligature) && !self.letters.contains(self.upper(ligature)) {
                    spelled = spelled.replace(ligature, tiles).into();
                }
            }
        }
        spelled
    }

    /// Returns whether the language's words may contain letters other than A to Z.
    pub fn has_non_ascii_letters(&self) -> bool {
        !self.accented.is_empty() || !self.letters.is_ascii()
    }

    /// Returns whether the letter belongs to the language's own spelling. English É does not, even
    /// though it maps to the key E.
    pub fn is_native_letter(&self, letter: char) -> bool {
        let capital = self.upper(letter);
        self.letters.contains(capital) || self.accented.contains(capital)
    }

    /// Converts a letter to upper case by the language's rules. A letter whose capital would be
    /// several characters, such as ß, is left unchanged.
    pub fn upper(&self, letter: char) -> char {
        match letter {
            'i' if self.dotted_i => 'İ',
            _ if letter.is_ascii() => letter.to_ascii_uppercase(),
            _ => {
                let mut capital = letter.to_uppercase();
                let capital = capital.next().filter(|_| capital.next().is_none()).unwrap_or(letter);
                let substitute = self.substitutes.iter().find(|&&(typed, _)| typed == capital);
                substitute.map_or(capital, |&(_, meant)| meant)
            }
        }
    }

    /// Converts a letter to lower case by the language's rules, so that Turkish I becomes ı.
    pub fn lower(&self, letter: char) -> char {
        match letter {
            'I' if self.dotted_i => 'ı',
            _ => letter.to_lowercase().next().unwrap_or(letter),
        }
    }

    pub fn lower_case(&self, text: &str) -> String {
        // Greek Σ becomes ς at the end of a word, which one letter at a time cannot tell.
        if text.contains('Σ') {
            return text.to_lowercase();
        }
        text.chars().map(|letter| self.lower(letter)).collect()
    }

    /// Converts a text to upper case with its ligatures expanded. Two entries count as duplicates
    /// if this gives the same result for both.
    pub fn upper_case_expanded(&self, text: &str) -> String {
        let mut capitals = String::with_capacity(text.len());
        capitals.extend(self.expand_ligatures(text).chars().map(|letter| self.upper(letter)));
        capitals
    }

    /// Computes a character's key without the lookup table, trying the character itself and then
    /// its unaccented base letter.
    fn find_key(&self, character: char) -> Option<Key> {
        let position = |letter| self.letters.chars().position(|key| key == self.upper(letter));
        let mut base = None;
        decompose_canonical(character, |part| base = base.or(Some(part)));
        position(character).or_else(|| position(base?)).map(|key| key as Key)
    }
}

impl Deref for Alphabet {
    type Target = AlphabetSpec;

    fn deref(&self) -> &'static AlphabetSpec {
        &ALPHABETS[usize::from(self.0)]
    }
}

impl FromStr for Alphabet {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        Self::from_code(code).ok_or_else(|| {
            let codes: Vec<&str> = Self::all().map(Into::into).collect();
            format!("the languages are {}", codes.join(", "))
        })
    }
}

impl TryFrom<String> for Alphabet {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        code.parse()
    }
}

impl From<Alphabet> for &str {
    fn from(alphabet: Alphabet) -> Self {
        alphabet.code
    }
}

impl fmt::Debug for Alphabet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code)
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LetterSet(u64);

impl LetterSet {
    /// The maximum number of keys in an alphabet.
    pub(super) const CAPACITY: usize = u64::BITS as usize;

    pub fn contains(self, key: Key) -> bool {
        self.0 >> key & 1 == 1
    }

    pub fn with(self, key: Key) -> Self {
        Self(self.0 | 1 << key)
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn keys(mut self) -> impl Iterator<Item = Key> {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| self.0.trailing_zeros() as Key)?;
            self.0 &= self.0 - 1;
            Some(lowest)
        })
    }
}

impl FromIterator<Key> for LetterSet {
    fn from_iter<I: IntoIterator<Item = Key>>(keys: I) -> Self {
        keys.into_iter().fold(Self::default(), Self::with)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_share_a_key_and_letters_of_their_own_do_not() {
        for (code, text, keys) in [
            ("fr", "Cœur été ça", "COEURETECA"),
            ("es", "añadió", "AÑADIO"),
            ("de", "Größe", "GROSSE"),
            ("pt", "coração", "CORACAO"),
            ("ru", "ёжик мой", "ЕЖИКМОЙ"),
            ("tr", "ışık için kâğıt", "IŞIKİÇİNKAĞIT"),
            ("it", "perché città", "PERCHECITTA"),
            ("nl", "ĳs ruïne", "IJSRUINE"),
            ("pl", "żółw źrebię", "ŻÓŁWŹREBIĘ"),
            ("uk", "ґанок їжак м'яч", "ҐАНОКЇЖАКМЯЧ"),
            ("sv", "räksmörgås idé", "RÄKSMÖRGÅSIDE"),
            ("cs", "kůň řeka čáp", "KUNŘEKAČAP"),
            ("da", "brød æble på idé", "BRØDÆBLEPÅIDE"),
            ("no", "Blåbær øy", "BLÅBÆRØY"),
            ("fi", "yö pää šakki", "YÖPÄÄSAKKI"),
            ("hu", "kávé tűz erdő", "KÁVÉTŰZERDŐ"),
            ("ro", "țară şi ţânţar în", "ȚARĂȘIȚÂNȚARÎN"),
            ("el", "σκύλος μαΐστρος Ώρα", "ΣΚΥΛΟΣΜΑΙΣΤΡΟΣΩΡΑ"),
        ] {
            let alphabet: Alphabet = code.parse().unwrap();
            let found: String =
                alphabet.keys_of(text).iter().map(|&k| alphabet.letter(k)).collect();
            assert_eq!(found, keys);
        }
    }

    #[test]
    fn every_key_is_found_in_either_case() {
        for alphabet in Alphabet::all() {
            assert!(alphabet.key_count() <= 64);
            for (key, letter) in alphabet.keyboard() {
                assert_eq!(alphabet.key(letter), Some(key));
                assert_eq!(alphabet.key(alphabet.lower(letter)), Some(key));
            }
        }
    }

    #[test]
    fn every_key_has_one_place_in_the_order_of_frequency() {
        for alphabet in Alphabet::all() {
            let mut keys = alphabet.keys_of(alphabet.by_frequency);
            keys.sort_unstable();
            assert!(keys.into_iter().eq(alphabet.all_letters().keys()), "{alphabet:?}");
        }
    }

    #[test]
    fn every_locale_has_its_alphabet() {
        use strum::VariantArray;
        for &locale in Locale::VARIANTS {
            assert_eq!(Alphabet::for_locale(locale).code, locale.code());
        }
        assert_eq!(Alphabet::from_code("pt-BR").unwrap().code, "pt");
    }
}
