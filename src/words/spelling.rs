//! Compares a typed answer with a phrase, accepting equivalent spellings.

use std::{collections::HashMap, sync::LazyLock};

use super::{Alphabet, Key, normalize_text};

/// A map from British spellings to American ones.
static BRITISH_TO_AMERICAN: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let pairs = include_str!("../../wordlists/en/spellings.tsv").lines();
    pairs.filter_map(|pair| pair.split_once('\t')).collect()
});

/// Returns whether the typed answer has the same letters as the phrase, ignoring case, spaces,
/// digits, punctuation and accents that have no key of their own. An "&" also matches the word that
/// it stands for, and in English, British spellings match American ones.
pub fn matches_phrase(alphabet: Alphabet, typed: &str, phrase: &str) -> bool {
    let (typed, phrase) = (normalize_text(typed), normalize_text(phrase));
    // The English "and" is accepted in every language, for phrases such as "Rock & roll".
    let words = alphabet.ampersand_words.iter().chain(Alphabet::ENGLISH.ampersand_words);
    // Also try leaving "&" as it is, in which case it is ignored like other punctuation.
    let mut ampersands = words.chain(&["&"]);
    alphabet.keys_of(&typed) == alphabet.keys_of(&phrase)
        || ampersands.any(|and| {
            normalized_keys(alphabet, &typed, and) == normalized_keys(alphabet, &phrase, and)
        })
}

/// Returns the keys of a text's letters, after replacing each "&" with `ampersand` and, in English,
/// British spellings with American ones.
fn normalized_keys(alphabet: Alphabet, text: &str, ampersand: &str) -> Vec<Key> {
    let text = text.replace('&', &format!(" {ampersand} "));
    let mut keys = Vec::new();
    for word in text.split(|character: char| !character.is_alphabetic()) {
        let american = BRITISH_TO_AMERICAN
            .get(&*word.to_lowercase())
            .filter(|_| alphabet == Alphabet::ENGLISH);
        keys.extend(alphabet.keys_of(american.unwrap_or(&word)));
    }
    keys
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
