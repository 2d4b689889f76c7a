//! Lists the supported alphabets, with each language's letters and spelling conventions.

/// The letters and spelling conventions of one language.
pub struct AlphabetSpec {
    /// The language's ISO 639-1 code.
    pub code: &'static str,
    /// The language's name, written in that language.
    pub name: &'static str,
    /// The capital letter of each key, in keyboard order. There may be at most 64.
    pub letters: &'static str,
    /// The capital letter of each key, ordered from most to least frequent in running text.
    pub by_frequency: &'static str,
    pub vowels: &'static str,
    /// The language's accented letters and ligatures, which have no key of their own.
    pub(super) accented: &'static str,
    /// Pairs of a capital that people type in place of one of the language's letters, and that
    /// letter.
    pub(super) substitutes: &'static [(char, char)],
    /// The capitals that may be typed as two letters where a keyboard lacks them, each with those
    /// letters.
    pub digraphs: &'static [(char, &'static str)],
    /// The words that "&" stands for in this language.
    pub ampersand_words: &'static [&'static str],
    /// Whether the capital of i is İ and the capital of ı is I, as in Turkish.
    pub(super) dotted_i: bool,
    /// The punctuation that a word may contain between its letters, like the apostrophe in
    /// Ukrainian м'яч.
    pub inner_punctuation: &'static str,
    /// The articles and similar words that a vocabulary list puts before its terms, separated by
    /// spaces.
    pub articles: &'static str,
    /// The top-level domain of a country that uses the language. It is a hint for detecting an
    /// uploaded file's encoding.
    pub country_tld: &'static str,
}

/// The English alphabet, which also supplies the fields that the other alphabets leave out.
const ENGLISH_SPEC: AlphabetSpec = AlphabetSpec {
    code: "en",
    name: "English",
    letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    by_frequency: "ETAOINSHRDLCUMWFGYPBVKJXQZ",
    vowels: "AEIOU",
    accented: "",
    substitutes: &[],
    digraphs: &[],
    ampersand_words: &["and"],
    dotted_i: false,
    inner_punctuation: "",
    articles: "",
    country_tld: "us",
};

/// All supported alphabets. English must come first, as index 0 is the default alphabet.
pub const ALPHABETS: &[AlphabetSpec] = &[
    ENGLISH_SPEC,
    AlphabetSpec {
        code: "es",
        country_tld: "es",
        name: "Español",
        letters: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
        by_frequency: "EAOSRNIDLCTUMPBGVYQHFZJÑXKW",
        accented: "ÁÉÍÓÚÜ",
        ampersand_words: &["y", "e"],
        articles: "el la los las un una",
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "fr",
        country_tld: "fr",
        name: "Français",
        by_frequency: "ESAITNRULODCMPVQFBGHJXYZKW",
        accented: "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ",
        ampersand_words: &["et"],
        articles: "le la les l un une des",
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "de",
        country_tld: "de",
        name: "Deutsch",
        by_frequency: "ENISRATDHULCGMOBWFKZPVJYXQ",
        accented: "ÄÖÜß",
        digraphs: &[('Ä', "AE"), ('Ö', "OE"), ('Ü', "UE")],
        ampersand_words: &["und"],
        articles: "der die das ein eine sich",
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "pt",
        country_tld: "pt",
        name: "Português",
        by_frequency: "AEOSRINDMUTCLPVGHQBFZJXKWY",
        accented: "ÁÂÃÀÇÉÊÍÓÔÕÚ",
        ampersand_words: &["e"],
        articles: "o os um uma",
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "ru",
        name: "Русский",
        letters: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
        by_frequency: "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФЪ",
        vowels: "АЕИОУЫЭЮЯ",
        accented: "Ё",
        ampersand_words: &["и"],
        country_tld: "ru",
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "tr",
        name: "Türkçe",
        letters: "ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ",
        by_frequency: "AEİNRLIKDMYUTSBOÜŞZGÇHĞVCÖPFJ",
        vowels: "AEIİOÖUÜ",
        accented: "ÂÎÛ",
        ampersand_words: &["ve"],
        dotted_i: true,
        country_tld: "tr",
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "it",
        country_tld: "it",
        name: "Italiano",
        by_frequency: "EAIONLRTSCDPUMVGZFBHQWYJKX",
        accented: "ÀÈÉÌÒÙ",
        ampersand_words: &["e", "ed"],
        articles: "il lo la l gli le un uno una",
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "nl",
        country_tld: "nl",
        name: "Nederlands",
        by_frequency: "ENATIRODSLGVHKMUBPWJZCFXYQ",
        accented: "ÄÉÈÊËÏÖÜĲ",
        ampersand_words: &["en"],
        articles: "de het een",
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "pl",
        country_tld: "pl",
        name: "Polski",
        letters: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",
        by_frequency: "AIOEZNRWSTCYKDPMUJLŁBGĘHĄÓŻŚĆFŃŹVXQ",
        vowels: "AĄEĘIOÓUY",
        ampersand_words: &["i"],
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "uk",
        country_tld: "ua",
        name: "Українська",
        letters: "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
        by_frequency: "ОАНИІВТЕРСКЛУДМПЯЗЬБГЧХЙЦЮЖШЇЄЩФҐ",
        vowels: "АЕЄИІЇОУЮЯ",
        ampersand_words: &["і", "й", "та"],
        inner_punctuation: "'",
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "sv",
        country_tld: "se",
        name: "Svenska",
        letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ",
        by_frequency: "EANRTSILDOMKGVHFUPÄBCÅÖYJXWZQ",
        vowels: "AEIOUYÅÄÖ",
        accented: "É",
        ampersand_words: &["och"],
        articles: "en ett att",
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "cs",
        country_tld: "cz",
        name: "Čeština",
        letters: "ABCČDEFGHIJKLMNOPQRŘSŠTUVWXYZŽ",
        by_frequency: "EAOINTSVLUKRDPMYCHZJBŘŽČŠFGXWQ",
        vowels: "AEIOUY",
        accented: "ÁĎÉĚÍŇÓŤÚŮÝ",
        ampersand_words: &["a"],
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "da",
        country_tld: "dk",
        name: "Dansk",
        letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ",
        by_frequency: "ERNTAIDSLOGKMFVBUPHÅØÆJYCWZXQ",
        vowels: "AEIOUYÆØÅ",
        accented: "É",
        ampersand_words: &["og"],
        articles: "en et at",
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "no",
        country_tld: "no",
        name: "Norsk",
        letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ",
        by_frequency: "ERNTSIALODKGMVFPUBHÅJØYCÆWZXQ",
        vowels: "AEIOUYÆØÅ",
        accented: "É",
        ampersand_words: &["og"],
        articles: "en ei et å",
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "fi",
        country_tld: "fi",
        name: "Suomi",
        letters: "ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ",
        by_frequency: "AITNESLOKUÄMVRJHYPDÖGBFCWZXÅQ",
        vowels: "AEIOUYÅÄÖ",
        accented: "ŠŽ",
        ampersand_words: &["ja"],
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "hu",
        country_tld: "hu",
        name: "Magyar",
        letters: "AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ",
        by_frequency: "EATLNSKOIRZMÁÉGYBDVHUJÖPÓFŐCÍÜÚŰWXQ",
        vowels: "AÁEÉIÍOÓÖŐUÚÜŰ",
        ampersand_words: &["és"],
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "ro",
        country_tld: "ro",
        name: "Română",
        letters: "AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ",
        by_frequency: "EIARNUTCLOSDĂPMȘÎVFȚBGÂZHJXKYWQ",
        vowels: "AĂÂEIÎOU",
        // Older keyboards and code pages have these two letters only with a cedilla.
        substitutes: &[('Ş', 'Ș'), ('Ţ', 'Ț')],
        ampersand_words: &["și"],
        ..ENGLISH_SPEC
    },
    AlphabetSpec {
        code: "el",
        country_tld: "gr",
        name: "Ελληνικά",
        letters: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
        by_frequency: "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΔΓΧΘΦΒΞΖΨ",
        vowels: "ΑΕΗΙΟΥΩ",
        accented: "ΆΈΉΊΌΎΏΪΫΐΰ",
        ampersand_words: &["και"],
        articles: "ο η το οι τα",
        ..ENGLISH_SPEC
    },
];
