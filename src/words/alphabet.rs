//! The alphabets that can be played, and how written letters map to their keys.

use std::{borrow::Cow, fmt, ops::Deref, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};
use unicode_normalization::char::decompose_canonical;

const LATIN: Alphabet = Alphabet {
    code: "en",
    name: "English",
    locales: "",
    letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    vowels: "AEIOU",
    accented: "",
    dotted_i: false,
    country: "us",
};

/// Every language, English first.
const ALPHABETS: &[Alphabet] = &[
    LATIN,
    Alphabet {
        code: "es",
        country: "es",
        name: "Español",
        locales: "es-ES es-419",
        letters: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        accented: "ÁÉÍÓÚÜ",
        ..LATIN
    },
    Alphabet {
        code: "fr",
        country: "fr",
        name: "Français",
        locales: "fr",
        accented: "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ",
        ..LATIN
    },
    Alphabet {
        code: "de",
        country: "de",
        name: "Deutsch",
        locales: "de",
        accented: "ÄÖÜß",
        ..LATIN
    },
    Alphabet {
        code: "pt",
        country: "pt",
        name: "Português",
        locales: "pt-BR",
        accented: "ÁÂÃÀÇÉÊÍÓÔÕÚ",
        ..LATIN
    },
    Alphabet {
        code: "ru",
        name: "Русский",
        locales: "ru",
        letters: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        vowels: "АЕИОУЫЭЮЯ",
        accented: "Ё",
        dotted_i: false,
        country: "ru",
    },
    Alphabet {
        code: "tr",
        name: "Türkçe",
        locales: "tr",
        letters: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
        vowels: "AEIİOÖUÜ",
        accented: "ÂÎÛ",
        dotted_i: true,
        country: "tr",
    },
];

/// Letters that are played as two tiles.
const LIGATURES: [(char, &str); 6] =
    [('ß', "ss"), ('ẞ', "SS"), ('œ', "oe"), ('Œ', "OE"), ('æ', "ae"), ('Æ', "AE")];

/// Characters below this, the end of Cyrillic, find their key in a table.
const TABLED_CHARACTERS: char = '\u{500}';

/// The facts that set one language's words apart.
pub struct Alphabet {
    /// ISO 639-1.
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// The Discord locales that get this language instead of English.
    pub locales: &'static str,
    /// One capital for each key, in keyboard order; at most 64.
    pub letters: &'static str,
    pub vowels: &'static str,
    /// Letters of the language that share a key. With none, its words take no accents at all.
    accented: &'static str,
    /// Whether i pairs with İ, and ı with I.
    dotted_i: bool,
    /// The top-level domain of a country that writes it, which hints at a file's encoding.
    pub country: &'static str,
}

/// A key's place in its alphabet.
pub type Key = u8;

/// A handle on one alphabet, stored as its code.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Language(u8);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..ALPHABETS.len() as u8).map(Self)
    }

    /// Reads `pt`, `pt-BR` or `pt_BR.UTF-8`.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    /// The key that uncovers a character: É is on E, but Spanish Ñ has its own.
    pub fn key(self, character: char) -> Option<Key> {
        static TABLES: LazyLock<Vec<Vec<Option<Key>>>> = LazyLock::new(|| {
            let table = |alphabet: &Alphabet| {
                ('\0'..TABLED_CHARACTERS).map(|character| alphabet.find_key(character)).collect()
            };
            ALPHABETS.iter().map(table).collect()
        });
        let tabled = TABLES[usize::from(self.0)].get(character as usize);
        tabled.copied().unwrap_or_else(|| self.find_key(character))
    }

    /// The keys of a text's letters, in order.
    pub fn keys_of(self, text: &str) -> Vec<Key> {
        Alphabet::spell(text).chars().filter_map(|character| self.key(character)).collect()
    }

    pub fn set_of(self, letters: &str) -> Letters {
        letters.chars().filter_map(|character| self.key(character)).collect()
    }
}

impl Alphabet {
    pub fn size(&self) -> usize {
        self.letters.chars().count()
    }

    /// Every key with its capital.
    pub fn keyboard(&self) -> impl Iterator<Item = (Key, char)> + use<> {
        (0..).zip(self.letters.chars())
    }

    pub fn letter(&self, key: Key) -> char {
        self.letters.chars().nth(key.into()).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    pub fn takes_accents(&self) -> bool {
        !self.accented.is_empty()
    }

    /// Whether the language itself writes this letter, rather than merely having a key for it.
    pub fn writes(&self, letter: char) -> bool {
        let capital = self.upper(letter);
        self.letters.contains(capital) || self.accented.contains(capital)
    }

    pub fn upper(&self, letter: char) -> char {
        match letter {
            'i' if self.dotted_i => 'İ',
            _ if letter.is_ascii() => letter.to_ascii_uppercase(),
            _ if letter.to_uppercase().len() > 1 => letter,
            _ => letter.to_uppercase().next().unwrap_or(letter),
        }
    }

    pub fn lower(&self, letter: char) -> char {
        match letter {
            'I' if self.dotted_i => 'ı',
            _ => letter.to_lowercase().next().unwrap_or(letter),
        }
    }

    /// A text with one character for each tile: ß becomes ss.
    pub fn spell(text: &str) -> Cow<'_, str> {
        let mut spelled = Cow::Borrowed(text);
        if !text.is_ascii() {
            for (ligature, tiles) in LIGATURES {
                if spelled.contains(ligature) {
                    spelled = spelled.replace(ligature, tiles).into();
                }
            }
        }
        spelled
    }

    fn find_key(&self, character: char) -> Option<Key> {
        let position = |letter| self.letters.chars().position(|key| key == self.upper(letter));
        let mut base = None;
        decompose_canonical(character, |part| base = base.or(Some(part)));
        position(character).or_else(|| position(base?)).map(|key| key as Key)
    }
}

impl Deref for Language {
    type Target = Alphabet;

    fn deref(&self) -> &'static Alphabet {
        &ALPHABETS[usize::from(self.0)]
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        Self::from_locale(code).ok_or_else(|| {
            let codes: Vec<&str> = Self::all().map(Into::into).collect();
            format!("the languages are {}", codes.join(", "))
        })
    }
}

impl TryFrom<String> for Language {
    type Error = String;

    fn try_from(code: String) -> Result<Self, String> {
        code.parse()
    }
}

impl From<Language> for &str {
    fn from(language: Language) -> Self {
        language.code
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code)
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters(u64);

impl Letters {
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

impl FromIterator<Key> for Letters {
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
        ] {
            let language: Language = code.parse().unwrap();
            let found: String =
                language.keys_of(text).iter().map(|&k| language.letter(k)).collect();
            assert_eq!(found, keys);
        }
    }

    #[test]
    fn every_key_is_found_in_either_case() {
        for language in Language::all() {
            assert!(language.size() <= 64);
            for (key, letter) in language.keyboard() {
                assert_eq!(language.key(letter), Some(key));
                assert_eq!(language.key(language.lower(letter)), Some(key));
            }
        }
    }

    #[test]
    fn locales_name_their_language() {
        assert_eq!(Language::from_locale("pt-BR").unwrap().code, "pt");
        assert_eq!(Language::from_locale("de_DE.UTF-8").unwrap().code, "de");
        assert_eq!(Language::from_locale("ja"), None);
    }
}
