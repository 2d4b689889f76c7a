//! Compares a typed answer with a secret, either exactly or accepting equivalent spellings.

use std::{collections::HashMap, ops::RangeInclusive, sync::LazyLock};

use super::{Alphabet, Key, normalize_text};

/// A map from British spellings to American ones.
static BRITISH_TO_AMERICAN: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let pairs = include_str!("../../wordlists/en/spellings.tsv").lines();
    pairs.filter_map(|pair| pair.split_once('\t')).collect()
});

/// Returns a typed answer in capitals, with its accents and the spaces between its words, and
/// without any other character that is not a letter of the alphabet.
pub fn tidy(alphabet: Alphabet, typed: &str) -> String {
    let mut capitals = alphabet.upper_case_expanded(&normalize_text(typed));
    capitals.retain(|character| character == ' ' || alphabet.key(character).is_some());
    capitals.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Returns whether the typed answer has the secret's letters with the same accents. Case, spaces,
/// digits and punctuation are ignored.
pub fn matches_exactly(alphabet: Alphabet, typed: &str, secret: &str) -> bool {
    let letters = |text| tidy(alphabet, text).replace(' ', "");
    letters(typed) == letters(secret)
}

/// Returns whether the typed answer has the secret's letters, ignoring case, spaces, digits,
/// punctuation and accents that have no key of their own. A digraph matches its letter, so that
/// German "schoen" answers "schön".
pub fn matches_but_for_accents(alphabet: Alphabet, typed: &str, secret: &str) -> bool {
    matcher(alphabet, [typed])(secret)
}

/// Returns a function that says whether any of the typed answers
/// [matches a secret but for accents](matches_but_for_accents). It reads each answer only once,
/// however many secrets it is asked about.
pub fn matcher<'a>(
    alphabet: Alphabet,
    answers: impl IntoIterator<Item = &'a str>,
) -> impl Fn(&str) -> bool {
    let keys_of = move |text: &str| alphabet.keys_of(&normalize_text(text));
    let read = |answer| (keys_of(answer), with_digraphs(alphabet, answer));
    let answers: Vec<(Vec<Key>, Vec<Key>)> = answers.into_iter().map(read).collect();
    move |secret| {
        let secret_keys = keys_of(secret);
        answers.iter().any(|(keys, keys_with_digraphs)| {
            *keys == secret_keys
                || keys.len() > secret_keys.len()
                    && *keys_with_digraphs == with_digraphs(alphabet, secret)
        })
    }
}

/// Returns the numbers of letters that a secret can have if the typed answer matches it. There are
/// several if the answer has digraphs, each of which may stand for one letter or two.
pub fn possible_lengths(alphabet: Alphabet, typed: &str) -> RangeInclusive<usize> {
    let answer = tidy(alphabet, typed);
    let letters = alphabet.keys_of(&answer).len();
    let digraphs: usize =
        alphabet.digraphs.iter().map(|(_, digraph)| answer.matches(digraph).count()).sum();
    letters - digraphs..=letters
}

/// Returns whether the typed answer [matches the phrase but for accents](matches_but_for_accents).
/// An "&" also matches the word that it stands for, and in English, British spellings match
/// American ones.
pub fn matches_phrase(alphabet: Alphabet, typed: &str, phrase: &str) -> bool {
    let (typed, phrase) = (normalize_text(typed), normalize_text(phrase));
    // The English "and" is accepted in every language, for phrases such as "Rock & roll".
    let words = alphabet.ampersand_words.iter().chain(Alphabet::ENGLISH.ampersand_words);
    // Also try leaving "&" as it is, in which case it is ignored like other punctuation.
    let mut ampersands = words.chain(&["&"]);
    matches_but_for_accents(alphabet, &typed, &phrase)
        || ampersands.any(|and| {
            let spell_out = |text| spelled_out(alphabet, text, and);
            matches_but_for_accents(alphabet, &spell_out(&typed), &spell_out(&phrase))
        })
}

/// Returns the keys of a text's letters, after replacing letters with their digraphs, such as
/// German Ö with OE.
fn with_digraphs(alphabet: Alphabet, text: &str) -> Vec<Key> {
    let mut text = tidy(alphabet, text);
    for &(letter, digraph) in alphabet.digraphs {
        text = text.replace(letter, digraph);
    }
    alphabet.keys_of(&text)
}

/// Returns a text's letters, after replacing each "&" with `ampersand` and, in English, British
/// spellings with American ones.
fn spelled_out(alphabet: Alphabet, text: &str, ampersand: &str) -> String {
    let text = text.replace('&', &format!(" {ampersand} "));
    let mut letters = String::new();
    for word in text.split(|character: char| !character.is_alphabetic()) {
        let american = BRITISH_TO_AMERICAN
            .get(&*word.to_lowercase())
            .filter(|_| alphabet == Alphabet::ENGLISH);
        letters.push_str(american.unwrap_or(&word));
    }
    letters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_right(code: &str, typed: &str, phrase: &str) -> bool {
        matches_phrase(code.parse().unwrap(), typed, phrase)
    }

    #[test]
    fn an_ampersand_and_its_word_are_the_same_in_every_language() {
        for (code, spelled, signed) in [
            ("en", "salt and pepper", "Salt & pepper"),
            ("en", "b and b", "B&B"),
            ("de", "Salz und Pfeffer", "Salz & Pfeffer"),
            ("de", "rock and roll", "Rock & Roll"),
            ("es", "sal y pimienta", "Sal & pimienta"),
            ("es", "padres e hijos", "Padres & hijos"),
            ("fr", "sel et poivre", "Sel & poivre"),
            ("pt", "sal e pimenta", "Sal & pimenta"),
            ("ru", "соль и перец", "Соль & перец"),
            ("tr", "tuz ve biber", "Tuz & biber"),
        ] {
            assert!(is_right(code, spelled, signed) && is_right(code, signed, spelled), "{signed}");
        }
    }

    #[test]
    fn british_and_american_spellings_are_the_same() {
        for (british, american) in [
            ("a colourful reef", "A colorful reef"),
            ("GREY THEATRE", "Gray theater"),
            ("my neighbour's favourite", "My neighbor's favorite"),
            ("travelling and organising", "Traveling & organizing"),
            ("colour flavour", "Color & flavor"),
        ] {
            assert!(is_right("en", british, american) && is_right("en", american, british));
        }
    }

    #[test]
    fn an_exact_answer_needs_the_accents_and_nothing_else() {
        for (code, typed, secret, is_exact) in [
            ("es", "Papá", "PAPÁ", true),
            ("es", "papa\u{301}", "PAPÁ", true),
            ("es", "papa", "PAPÁ", false),
            ("es", "pápa", "PAPÁ", false),
            ("es", "papá", "PAPA", false),
            ("es", "como estás", "¿Cómo estás?", false),
            ("es", "cómoestás", "¿Cómo estás?", true),
            ("de", "straße", "STRASSE", true),
            ("de", "schoen", "SCHÖN", false),
            ("fr", "coeur", "cœur", true),
            ("tr", "iğne", "İĞNE", true),
            ("el", "δρόμος", "ΔΡΌΜΟΣ", true),
            ("ro", "şi", "ȘI", true),
        ] {
            let alphabet = code.parse().unwrap();
            assert_eq!(matches_exactly(alphabet, typed, secret), is_exact, "{typed}");
            assert!(matches_but_for_accents(alphabet, typed, secret), "{typed}");
        }
    }

    #[test]
    fn only_german_has_digraphs_for_its_umlauts() {
        for (code, typed, phrase, is_answer) in [
            ("de", "Fruehstueck", "Frühstück", true),
            ("de", "Frühstueck", "Frühstück", true),
            ("de", "saeen", "säen", true),
            ("de", "Aepfel und Oel", "Äpfel & Öl", true),
            ("de", "schoen", "schon", false),
            ("de", "Pöt", "Poet", false),
            ("es", "pingueino", "pingüino", false),
        ] {
            assert_eq!(is_right(code, typed, phrase), is_answer, "{typed}");
        }
    }

    #[test]
    fn any_other_difference_is_a_wrong_answer() {
        for (code, typed, phrase) in [
            ("en", "salt or pepper", "Salt & pepper"),
            ("en", "salt und pepper", "Salt & pepper"),
            ("en", "salt pepper", "Salt and pepper"),
            ("en", "salt and pepper", "Salt, pepper"),
            ("en", "four you", "For you"),
            ("en", "a colourfull reef", "A colorful reef"),
            ("fr", "le center", "Le centre"),
        ] {
            assert!(!is_right(code, typed, phrase), "{typed}");
        }
    }
}
