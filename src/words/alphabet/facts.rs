//! The alphabets that can be played.

/// The facts that set one language's words apart.
pub struct AlphabetFacts {
    /// ISO 639-1.
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
    /// One capital for each key, in keyboard order; at most 64.
    pub letters: &'static str,
    /// The same, with the commonest in running text first.
    pub(super) by_frequency: &'static str,
    pub vowels: &'static str,
    /// Letters of the language that share a key.
    pub(super) accented: &'static str,
    /// The words that & stands for.
    pub ampersand: &'static [&'static str],
    /// Whether i pairs with İ, and ı with I.
    pub(super) dotted_i: bool,
    /// What its words may hold between their letters, as Ukrainian has м'яч.
    pub inner_marks: &'static str,
    /// The small words, a space apart, that a vocabulary list puts before its terms.
    pub articles: &'static str,
    /// The top-level domain of a country that writes it, which hints at a file's encoding.
    pub country: &'static str,
}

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
