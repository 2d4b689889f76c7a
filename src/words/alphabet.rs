//! The alphabets that can be played, and how written letters map to their keys.

use std::{borrow::Cow, fmt, ops::Deref, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};
use unicode_normalization::char::decompose_canonical;

use crate::voice::{Locale, language_code};

const LATIN: AlphabetFacts = AlphabetFacts {
    code: "en",
    name: "English",
    letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    by_frequency: "ETAOINSHRDLCUMWFGYPBVKJXQZ",
    vowels: "AEIOU",
    accented: "",
    ampersand: &["and"],
    dotted_i: false,
    inner_marks: "",
    articles: "",
    country: "us",
};

/// English first.
const ALPHABETS: &[AlphabetFacts] = &[
    LATIN,
    AlphabetFacts {
        code: "es",
        country: "es",
        name: "Español",
        letters: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        by_frequency: "EAOSRNIDLCTUMPBGVYQHFZJÑXKW",
        accented: "ÁÉÍÓÚÜ",
        ampersand: &["y", "e"],
        articles: "el la los las un una",
        ..LATIN
    },
    AlphabetFacts {
        code: "fr",
        country: "fr",
        name: "Français",
        by_frequency: "ESAITNRULODCMPVQFBGHJXYZKW",
        accented: "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ",
        ampersand: &["et"],
        articles: "le la les l un une des",
        ..LATIN
    },
    AlphabetFacts {
        code: "de",
        country: "de",
        name: "Deutsch",
        by_frequency: "ENISRATDHULCGMOBWFKZPVJYXQ",
        accented: "ÄÖÜß",
        ampersand: &["und"],
        articles: "der die das ein eine sich",
        ..LATIN
    },
    AlphabetFacts {
        code: "pt",
        country: "pt",
        name: "Português",
        by_frequency: "AEOSRINDMUTCLPVGHQBFZJXKWY",
        accented: "ÁÂÃÀÇÉÊÍÓÔÕÚ",
        ampersand: &["e"],
        articles: "o os um uma",
        ..LATIN
    },
    AlphabetFacts {
        code: "ru",
        name: "Русский",
        letters: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        by_frequency: "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФЪ",
        vowels: "АЕИОУЫЭЮЯ",
        accented: "Ё",
        ampersand: &["и"],
        country: "ru",
        ..LATIN
    },
    AlphabetFacts {
        code: "tr",
        name: "Türkçe",
        letters: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
        by_frequency: "AEİNRLIKDMYUTSBOÜŞZGÇHĞVCÖPFJ",
        vowels: "AEIİOÖUÜ",
        accented: "ÂÎÛ",
        ampersand: &["ve"],
        dotted_i: true,
        country: "tr",
        ..LATIN
    },
    AlphabetFacts {
        code: "it",
        country: "it",
        name: "Italiano",
        by_frequency: "EAIONLRTSCDPUMVGZFBHQWYJKX",
        accented: "ÀÈÉÌÒÙ",
        ampersand: &["e", "ed"],
        articles: "il lo la l gli le un uno una",
        ..LATIN
    },
    AlphabetFacts {
        code: "nl",
        country: "nl",
        name: "Nederlands",
        by_frequency: "ENATIRODSLGVHKMUBPWJZCFXYQ",
        accented: "ÄÉÈÊËÏÖÜĲ",
        ampersand: &["en"],
        articles: "de het een",
        ..LATIN
    },
    AlphabetFacts {
        code: "pl",
        country: "pl",
        name: "Polski",
        letters: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",
        by_frequency: "AIOEZNRWSTCYKDPMUJLŁBGĘHĄÓŻŚĆFŃŹVXQ",
        vowels: "AĄEĘIOÓUY",
        ampersand: &["i"],
        ..LATIN
    },
    AlphabetFacts {
        code: "uk",
        country: "ua",
        name: "Українська",
        letters: "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
        by_frequency: "ОАНИІВТЕРСКЛУДМПЯЗЬБГЧХЙЦЮЖШЇЄЩФҐ",
        vowels: "АЕЄИІЇОУЮЯ",
        ampersand: &["і", "й", "та"],
        inner_marks: "'",
        ..LATIN
    },
    AlphabetFacts {
        code: "sv",
        country: "se",
        name: "Svenska",
        letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ",
        by_frequency: "EANRTSILDOMKGVHFUPÄBCÅÖYJXWZQ",
        vowels: "AEIOUYÅÄÖ",
        accented: "É",
        ampersand: &["och"],
        articles: "en ett att",
        ..LATIN
    },
    AlphabetFacts {
        code: "cs",
        country: "cz",
        name: "Čeština",
        letters: "ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ",
        by_frequency: "EAOINTSVLUKRDPMYCHZJBŘŽČŠFGXWQ",
        vowels: "AEIOUY",
        accented: "ÁĎÉĚÍŇÓŤÚŮÝ",
        ampersand: &["a"],
        ..LATIN
    },
];

/// Letters that are played as two tiles.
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

/// Characters below this, the end of Cyrillic, find their key in a table.
const TABLED_CHARACTERS: char = '\u{500}';

/// The facts that set one language's words apart.
pub struct AlphabetFacts {
    /// ISO 639-1.
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// One capital for each key, in keyboard order; at most 64.
    pub letters: &'static str,
    /// The same, with the commonest in running text first.
    by_frequency: &'static str,
    pub vowels: &'static str,
    /// Letters of the language that share a key.
    accented: &'static str,
    /// The words that & stands for.
    pub ampersand: &'static [&'static str],
    /// Whether i pairs with İ, and ı with I.
    dotted_i: bool,
    /// What its words may hold between their letters, as Ukrainian has м'яч.
    pub inner_marks: &'static str,
    /// The small words, a space apart, that a vocabulary list puts before its terms.
    pub articles: &'static str,
    /// The top-level domain of a country that writes it, which hints at a file's encoding.
    pub country: &'static str,
}

/// A key's place in its alphabet.
pub type Key = u8;

/// The letters that a list is played in, whatever its players read. Stored as its code.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub struct Alphabet(u8);

impl Alphabet {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..ALPHABETS.len() as u8).map(Self)
    }

    /// Reads `pt`, or a whole tag such as `pt-BR`.
    pub fn from_code(tag: &str) -> Option<Self> {
        let code = language_code(tag);
        Self::all().find(|alphabet| alphabet.code == code)
    }

    /// The one that a locale's readers write in.
    pub fn of(locale: Locale) -> Self {
        Self::from_code(locale.code()).unwrap_or_default()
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

    /// The key that uncovers a character: É is on E, but Spanish Ñ has its own.
    pub fn key(self, character: char) -> Option<Key> {
        static TABLES: LazyLock<Vec<Vec<Option<Key>>>> = LazyLock::new(|| {
            let table = |facts: &AlphabetFacts| {
                ('\0'..TABLED_CHARACTERS).map(|character| facts.find_key(character)).collect()
            };
            ALPHABETS.iter().map(table).collect()
        });
        let tabled = TABLES[usize::from(self.0)].get(character as usize);
        tabled.copied().unwrap_or_else(|| self.find_key(character))
    }

    /// The keys of a text's letters, in order.
    pub fn keys_of(self, text: &str) -> Vec<Key> {
        Self::spell(text).chars().filter_map(|character| self.key(character)).collect()
    }

    pub fn set_of(self, letters: &str) -> Letters {
        letters.chars().filter_map(|character| self.key(character)).collect()
    }

    pub fn all_letters(self) -> Letters {
        self.keyboard().map(|(key, _)| key).collect()
    }

    /// The one that the language uses most.
    pub fn commonest(self, letters: Letters) -> Option<Key> {
        self.keys_of(self.by_frequency).into_iter().find(|&key| letters.contains(key))
    }
}

impl AlphabetFacts {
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

    /// Otherwise its words are A to Z alone.
    pub fn takes_accents(&self) -> bool {
        !self.accented.is_empty() || !self.letters.is_ascii()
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
            _ => {
                let mut capital = letter.to_uppercase();
                capital.next().filter(|_| capital.next().is_none()).unwrap_or(letter)
            }
        }
    }

    pub fn lower(&self, letter: char) -> char {
        match letter {
            'I' if self.dotted_i => 'ı',
            _ => letter.to_lowercase().next().unwrap_or(letter),
        }
    }

    pub fn lower_case(&self, text: &str) -> String {
        text.chars().map(|letter| self.lower(letter)).collect()
    }

    /// A capital for each tile. Entries with the same capitals are one.
    pub fn capitals(&self, text: &str) -> String {
        let mut capitals = String::with_capacity(text.len());
        capitals.extend(Alphabet::spell(text).chars().map(|letter| self.upper(letter)));
        capitals
    }

    fn find_key(&self, character: char) -> Option<Key> {
        let position = |letter| self.letters.chars().position(|key| key == self.upper(letter));
        let mut base = None;
        decompose_canonical(character, |part| base = base.or(Some(part)));
        position(character).or_else(|| position(base?)).map(|key| key as Key)
    }
}

impl Deref for Alphabet {
    type Target = AlphabetFacts;

    fn deref(&self) -> &'static AlphabetFacts {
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
            ("it", "perché città", "PERCHECITTA"),
            ("nl", "ĳs ruïne", "IJSRUINE"),
            ("pl", "żółw źrebię", "ŻÓŁWŹREBIĘ"),
            ("uk", "ґанок їжак м'яч", "ҐАНОКЇЖАКМЯЧ"),
            ("sv", "räksmörgås idé", "RÄKSMÖRGÅSIDE"),
            ("cs", "kůň řeka čáp", "KUNŘEKAČAP"),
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
            assert!(alphabet.size() <= 64);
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
            assert_eq!(Alphabet::of(locale).code, locale.code());
        }
        assert_eq!(Alphabet::from_code("pt-BR").unwrap().code, "pt");
    }
}
