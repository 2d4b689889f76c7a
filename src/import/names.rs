//! Recognizes what the names of columns, lists and sheets say about their contents.

use std::{collections::HashMap, sync::LazyLock};

use crate::words::Alphabet;

/// What a column holds, according to its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnRole {
    Answer,
    Category,
    Clue,
    /// Extra information about an entry, such as its plural, which is not used in play.
    Annotation,
    /// A name that helps to recognize a header row, but whose column holds nothing that is needed.
    Other,
}

/// The column names for each role, separated by spaces, in the languages that can be played.
const ROLES: [(ColumnRole, &str); 6] = [
    (
        ColumnRole::Answer,
        "word answer phrase puzzle solution term secret entry lemma vocabulary vocab front idiom \
         expression proverb headword palabra frase respuesta solución término mot réponse terme \
         wort wörter antwort lösung begriff vokabel palavra resposta termo слово слова фраза ответ \
         kelime sözcük cevap deyim parola risposta woord antwoord słowo hasło відповідь ord svar \
         slovo odpověď sana szó cuvânt λέξη singular infinitive infinitiv infinitivo",
    ),
    (
        ColumnRole::Category,
        "category categories topic theme group type genre deck categoría tema catégorie thème \
         kategorie thema categoria категория тема kategori konu categorie kategoria категорія téma \
         aihe kategória κατηγορία",
    ),
    (
        ColumnRole::Clue,
        "clue hint tip definition def meaning description explanation question back pista \
         definición significado pregunta indice définition hinweis bedeutung frage dica definição \
         pergunta подсказка определение значение вопрос ipucu anlam anlamı tanım soru indizio \
         significato betekenis podpowiedź znaczenie підказка ledtråd nápověda význam ledetråd \
         betydning vihje merkitys jelentés indiciu definiție ορισμός σημασία",
    ),
    (ColumnRole::Clue, TRANSLATIONS),
    (
        ColumnRole::Annotation,
        "plural pluriel artikel artículo artigo gender genus participle note remark comment status",
    ),
    (
        ColumnRole::Other,
        "# id no. nr lp. number rank count frequency freq date round level difficulty name title \
         example sentence context chapter author length pos",
    ),
];

const TRANSLATIONS: &str = "translation traducción traduction übersetzung tradução перевод çeviri \
    traduzione vertaling tłumaczenie переклад översättning překlad oversættelse oversettelse \
    käännös fordítás traducere μετάφραση";

/// The prepositions that can precede a language's name, as in `En español` and `Po polsku`.
const PREPOSITIONS: &str = "in en em auf po på v на по";
/// Pairs of endings of a language's name: the one after a preposition, and the uninflected one.
const INFLECTED_ENDINGS: [(&str, &str); 4] =
    [("ku", "ki"), ("ском", "ский"), ("ски", "ский"), ("ькою", "ька")];

/// Each language's codes, and its names in itself and in other supported languages. The last few
/// languages have no alphabet here, and only help to recognize a header.
const LANGUAGES: [(&str, &str); 25] = [
    (
        "en eng",
        "english inglés ingles anglais englisch inglês английский ingilizce inglese engels \
        angielski англійська engelska angličtina anglicky engelsk englanti angol engleză \
        αγγλικά",
    ),
    (
        "es spa esp",
        "spanish español espanol castellano espagnol spanisch espanhol испанский \
        ispanyolca spagnolo spaans hiszpański іспанська spanska španělština",
    ),
    (
        "fr fra fre",
        "french francés frances français francais französisch francês французский \
        fransızca francese frans francuski французька franska francouzština",
    ),
    (
        "de deu ger",
        "german alemán aleman allemand deutsch alemão немецкий almanca tedesco duits \
        niemiecki німецька tyska němčina",
    ),
    (
        "pt por",
        "portuguese portugués portugues portugais portugiesisch português португальский \
        portekizce portoghese portugees portugalski португальська portugisiska portugalština",
    ),
    ("ru rus", "russian ruso russe russisch russo русский rusça rosyjski російська ryska ruština"),
    (
        "tr tur",
        "turkish turco turc türkisch турецкий türkçe turkce turks turecki турецька \
        turkiska turečtina",
    ),
    (
        "it ita",
        "italian italiano italien italienisch итальянский italyanca italiaans włoski \
        італійська italienska italština",
    ),
    (
        "nl nld dut",
        "dutch neerlandés holandés néerlandais niederländisch holandês neerlandês \
        нидерландский голландский felemenkçe hollandaca olandese nederlands niderlandzki \
        нідерландська nederländska nizozemština",
    ),
    (
        "pl pol",
        "polish polaco polonais polnisch polonês польский lehçe polacco pools polski \
        польська polska polština",
    ),
    (
        "uk ukr ua",
        "ukrainian ucraniano ukrainien ukrainisch украинский ukraynaca ucraino oekraïens \
        ukraiński українська ukrainska ukrajinština",
    ),
    (
        "sv swe",
        "swedish sueco suédois schwedisch шведский isveççe svedese zweeds szwedzki шведська \
        svenska švédština",
    ),
    (
        "cs ces cze cz",
        "czech checo tchèque tschechisch tcheco чешский çekçe ceco tsjechisch czeski \
        чеська tjeckiska čeština česky",
    ),
    ("da dk", "danish danés danois dänisch dinamarquês датский danca dansk"),
    ("no nb", "norwegian noruego norvégien norwegisch norueguês норвежский norveççe norsk bokmål"),
    ("fi", "finnish finés finnois finnisch finlandês финский fince suomi suomeksi"),
    ("hu hun", "hungarian húngaro hongrois ungarisch венгерский macarca magyar magyarul"),
    ("ro ron", "romanian rumano roumain rumänisch romeno румынский rumence română romana"),
    ("el gr", "greek griego grec griechisch grego греческий yunanca ελληνικά"),
    ("he", "hebrew hebreo hébreu hebräisch"),
    ("la", "latin latín latein"),
    ("ja jp", "japanese japonés japonais japanisch"),
    ("zh", "chinese mandarin chino chinois chinesisch"),
    ("ko", "korean coreano coréen koreanisch"),
    ("ar", "arabic árabe arabe arabisch"),
];

/// Common category names, which identify the category column of a table too short for any to
/// repeat.
const COMMON_CATEGORIES: &str = "thing place phrase person people event food animal title saying movie \
    object action occupation landmark country countries fruit sport color colour nature easy \
    medium normal hard";

/// Words for a numbered part of a course, as in `Week 3`.
const COURSE_PARTS: &str = "week unit lesson list level chapter round day part set grade group module \
    semana unidad lección semaine unité leçon liste woche lektion kapitel unidade lição lista \
    неделя урок hafta ünite ders settimana lezione les tydzień lekcja тиждень vecka týden lekce";

/// Generic names that say nothing about a list's contents, such as a new sheet's default name.
const GENERIC_LIST_NAMES: &str = "words data list lists items entries results rows records wordlist \
    wordbank categories cards flashcards puzzles phrases questions vocabulary vocab dictionary \
    default exports sheet tabelle feuil feuille hoja planilha folha лист sayfa foglio blad arkusz \
    аркуш";

/// The labels of the blanks that a pupil fills in at the top of a worksheet.
const WORKSHEET_BLANKS: &str =
    "name date class nombre fecha nom prénom datum klasse nome data имя дата ad";

/// Generic names for a column that could hold anything.
const GENERIC_COLUMN_NAMES: &str = "key value text label item";

/// The maximum length in bytes of a common category. A longer cell only begins like one.
const MAX_COMMON_CATEGORY_BYTES: usize = 15;
const MAX_KNOWN_NAME_WORDS: usize = 2;
const MAX_NAME_BYTES: usize = 80;

/// Splits a name into lower-case words. Drops the advice that a template adds after a dash, as in
/// `Answer 1 - max 75 characters`.
pub fn words_of(name: &str) -> Vec<String> {
    let name = &name[..name.floor_char_boundary(MAX_NAME_BYTES)];
    let name = name.split(" - ").next().unwrap_or_default().replace("(s)", "");
    let mut spaced = String::new();
    let mut previous = ' ';
    for character in name.chars() {
        let begins_word = previous.is_lowercase() && character.is_uppercase()
            || previous.is_alphabetic() && character.is_ascii_digit();
        if begins_word {
            spaced.push(' ');
        }
        spaced.push(if character == 'İ' { 'i' } else { character });
        previous = character;
    }
    let spaced = spaced.to_lowercase();
    let words = spaced.split([' ', '_', '-', '(', ')', ':', '/']).filter(|word| !word.is_empty());
    words.map(str::to_owned).collect()
}

/// Returns what a column with this name holds, or `None` if the name is not recognized.
pub fn role_of(name: &str) -> Option<ColumnRole> {
    static BY_NAME: LazyLock<HashMap<&str, ColumnRole>> = LazyLock::new(|| {
        let names =
            |(role, names): (ColumnRole, &'static str)| names.split(' ').map(move |it| (it, role));
        ROLES.into_iter().flat_map(names).collect()
    });
    let mut words = significant_words(name);
    // Ignore languages and numbers, so that "Word (Spanish)" is a word and "hint 2" is a hint.
    words.retain(|word| language_named(word).is_none() && word.parse::<u8>().is_err());
    // The last word decides: "English word" names a column of words, and "word count" does not.
    let last = words.last().filter(|_| words.len() <= MAX_KNOWN_NAME_WORDS)?;
    let singular = || BY_NAME.get(last.strip_suffix('s')?);
    BY_NAME.get(last.as_str()).or_else(singular).copied()
}

/// Returns the code of the language named by a header such as `Spanish`, `es-MX` or `word_es`.
pub fn language_of(name: &str) -> Option<&'static str> {
    let words = significant_words(name);
    let is_tag = words.len() == 2 && name.len() == "es-MX".len() && !name.contains(' ');
    let is_name = words.len() == 1 || is_tag || role_of(name).is_some();
    words.iter().find_map(|word| language_named(word)).filter(|_| is_name)
}

pub fn is_translation_name(name: &str) -> bool {
    words_of(name).iter().any(|word| is_among(TRANSLATIONS, word))
}

/// Splits a name into words as `words_of` does, and drops a preposition before a language's name.
fn significant_words(name: &str) -> Vec<String> {
    let mut words = words_of(name);
    if let [.., before, last] = &words[..]
        && is_among(PREPOSITIONS, before)
        && last.len() > "eng".len()
        && language_named(last).is_some()
    {
        words.remove(words.len() - 2);
    }
    words
}

/// Returns the alphabet of the language that a header names, or `None` if it names none that can be
/// played.
pub fn alphabet_of(name: &str) -> Option<Alphabet> {
    Alphabet::from_code(language_of(name)?)
}

/// Returns the two-letter code of the language that a lower-case word names or abbreviates.
fn language_named(word: &str) -> Option<&'static str> {
    static BY_NAME: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
        let names = |(codes, names): (&'static str, &'static str)| {
            // In a header, "No" stands for a number far more often than for Norwegian.
            let all = codes.split(' ').chain(names.split(' ')).filter(|&name| name != "no");
            all.map(move |name| (name, &codes[..2]))
        };
        LANGUAGES.into_iter().flat_map(names).collect()
    });
    let uninflected = |(ending, plain): (&str, &str)| {
        BY_NAME.get([word.strip_suffix(ending)?, plain].concat().as_str())
    };
    BY_NAME.get(word).or_else(|| INFLECTED_ENDINGS.into_iter().find_map(uninflected)).copied()
}

pub fn is_common_category(cell: &str) -> bool {
    let first = cell.split(' ').next().unwrap_or_default();
    let is_it = |name: &str| {
        name.eq_ignore_ascii_case(first)
            || name.eq_ignore_ascii_case(first.trim_end_matches(['s', 'S']))
    };
    cell.len() <= MAX_COMMON_CATEGORY_BYTES && COMMON_CATEGORIES.split(' ').any(is_it)
}

/// Returns whether the text names a part of a course and ends with a number, as `Week 3` does.
pub fn is_numbered_part(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_digit()) && has_numbered_part(text)
}

/// Returns whether the text contains a numbered part of a course, as `Unit 3 Vocabulary` does.
pub fn has_numbered_part(text: &str) -> bool {
    let is_part =
        |pair: &[String]| is_among(COURSE_PARTS, &pair[0]) && pair[1].parse::<u8>().is_ok();
    text.len() <= MAX_NAME_BYTES && words_of(text).windows(2).any(is_part)
}

/// Returns whether the text could be the heading of a group of entries, like `Food`, `Birds` or
/// `Week 3`.
pub fn is_group_name(text: &str) -> bool {
    is_common_category(text) || is_numbered_part(text) || is_plural(text)
}

/// Returns whether the text ends like an English plural.
fn is_plural(text: &str) -> bool {
    text.ends_with(['s', 'S']) && !["ss", "SS", "us", "US"].iter().any(|end| text.ends_with(end))
}

/// Returns whether a name says nothing about the entries, like `data`, `word_list` or `Sheet2`.
pub fn is_generic_list_name(name: &str) -> bool {
    let says_nothing = |word: &String| {
        is_among(GENERIC_LIST_NAMES, word) || word == "word" || word.parse::<u64>().is_ok()
    };
    words_of(name).iter().all(says_nothing)
}

/// Returns whether the line is a worksheet's blank to fill in, such as `Name: ______`.
pub fn is_blank_to_fill(line: &str) -> bool {
    line.ends_with("__")
        && words_of(line).first().is_some_and(|word| is_among(WORKSHEET_BLANKS, word))
}

pub fn is_generic_column_name(name: &str) -> bool {
    GENERIC_COLUMN_NAMES.split(' ').any(|field| field.eq_ignore_ascii_case(name))
}

/// Returns whether `word` is one of the space-separated `names`.
pub fn is_among(names: &str, word: &str) -> bool {
    names.split(' ').any(|name| name == word)
}
