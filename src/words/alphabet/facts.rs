//! Lists the supported alphabets, with each language's letters and spelling conventions.

/// The letters and spelling conventions of one language.
pub struct AlphabetFacts {
    /// The language's ISO 639-1 code.
    pub code: &'static str,
    /// The language's name, written in that language.
    pub name: &'static str,
    /// The capital letter of each key, in keyboard order. There may be at most 64.
    pub letters: &'static str,
    /// The capital letter of each key, ordered from most to least frequent in running text.
    pub(super) by_frequency: &'static str,
    pub vowels: &'static str,
    /// The language's accented letters and ligatures, which have no key of their own.
    pub(super) accented: &'static str,
    /// The words that "&" stands for in this language.
    pub ampersand: &'static [&'static str],
    /// Whether the capital of i is İ and the capital of ı is I, as in Turkish.
    pub(super) dotted_i: bool,
    /// The punctuation that a word may contain between its letters, like the apostrophe in
    /// Ukrainian м'яч.
    pub inner_marks: &'static str,
    /// The articles and similar words that a vocabulary list puts before its terms, separated by
    /// spaces.
    pub articles: &'static str,
    /// The top-level domain of a country that uses the language. It is a hint for detecting an
    /// uploaded file's encoding.
    pub country: &'static str,
}

/// The English alphabet, which also supplies the fields that the other alphabets leave out.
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

/// All supported alphabets. English must come first, as index 0 is the default alphabet.
pub const ALPHABETS: &[AlphabetFacts] = &[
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
