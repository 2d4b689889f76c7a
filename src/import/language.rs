//! Finds the language and the script of some entries, from their letters and from the built-in
//! dictionaries.

use std::collections::BTreeSet;

use unicode_script::{Script, UnicodeScript};

use super::{
    names::is_among,
    sampling::{is_capitalised, is_nearly_all, mostly, nearly_all},
    weights,
};
use crate::words::{Alphabet, ListKind, builtin, is_playable_script};

/// The most words that are sampled to detect a language.
const MAX_WORDS: usize = 200;
/// The common English words that keep their accents, and so are no sign of another language.
const ENGLISH_LOANWORDS: &str = "attaché blasé brûlée café canapé château cliché crème crêpe débris \
    début décor déjà éclair entrée façade fiancé fiancée flambé jalapeño matinée mêlée naïve piñata \
    protégé purée résumé rosé sauté séance soirée soufflé touché über";

/// Detects the language of the texts. Returns several, the likeliest first, if they fit about
/// equally well, and none if there is no real evidence. `default` is the default language, which
/// wins a tie between dictionaries.
pub fn detect(texts: &[&str], default: Alphabet) -> Vec<Alphabet> {
    let words = sample_words(texts);
    by_dictionary(&words, default).map_or_else(|| by_letters(texts, &words, default), |it| vec![it])
}

/// Returns whether the dictionary of this alphabet, or the English one, has all of the `names` and
/// few of the `others`. That is how `Country` and `Capital` differ from `France` and `Paris`.
pub fn are_only_dictionary_words(alphabet: Alphabet, names: &[&str], others: &[&str]) -> bool {
    let (names, others) = (sample_words(names), sample_words(others));
    [alphabet, Alphabet::ENGLISH].into_iter().any(|alphabet| {
        let is_known = |word: &&str| is_in_dictionary(alphabet, word);
        !names.is_empty() && names.iter().all(is_known) && mostly(&others, |word| !is_known(word))
    })
}

/// Returns whether most of the texts are written in the script of this alphabet.
pub fn is_in_script_of(alphabet: Alphabet, texts: &[&str]) -> bool {
    mostly(texts, |text| text.chars().any(|letter| alphabet.key(letter).is_some()))
}

/// Returns the script of the texts if most of them are in scripts that no alphabet has, and
/// otherwise `None`.
pub fn unplayable_script(texts: &[&str]) -> Option<Script> {
    let unplayable =
        |text: &&str| text.chars().find_map(script_of).filter(|it| !is_playable_script(*it));
    texts.iter().find_map(unplayable).filter(|_| mostly(texts, |text| unplayable(text).is_some()))
}

/// Returns the script of a letter, or `None` for a character that many scripts share.
pub fn script_of(character: char) -> Option<Script> {
    let is_shared = |script: &Script| matches!(script, Script::Common | Script::Inherited);
    character.is_alphabetic().then(|| character.script()).filter(|script| !is_shared(script))
}

/// Returns an evenly spaced selection of the texts' distinct words.
fn sample_words<'a>(texts: &[&'a str]) -> Vec<&'a str> {
    let words = texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
    let words: BTreeSet<&str> = words.filter(|word| word.len() > 1).collect();
    let step = words.len() / MAX_WORDS + 1;
    words.into_iter().step_by(step).collect()
}

/// Detects the language by counting the words that are in exactly one built-in dictionary. Returns
/// `None` if no language has enough. Words in several dictionaries are ignored, as many are names
/// such as Texas and Mozart.
fn by_dictionary(words: &[&str], default: Alphabet) -> Option<Alphabet> {
    let only_owner = |word: &&str| {
        let mut owners = Alphabet::all().filter(|&alphabet| is_in_dictionary(alphabet, word));
        owners.next().filter(|_| owners.next().is_none())
    };
    let owners: Vec<Alphabet> = words.iter().filter_map(only_owner).collect();
    let count = |alphabet: Alphabet| owners.iter().filter(|&&owner| owner == alphabet).count();
    let best = Alphabet::all().max_by_key(|&alphabet| (count(alphabet), alphabet == default))?;
    let needs_it = words.iter().any(|word| !can_spell(default, word) && can_spell(best, word));
    let (least, least_share) =
        if needs_it { weights::MIN_OWN_WORDS_WITH_LETTERS } else { weights::MIN_OWN_WORDS };
    let is_enough = count(best) >= least && count(best) as f64 >= least_share * words.len() as f64;
    (is_enough && has_letters_of(best, words)).then_some(best)
}

/// Detects the language from the letters that the `default` one lacks. Of the languages that have
/// those letters, it returns the ones whose letter frequencies fit the words best.
fn by_letters(texts: &[&str], words: &[&str], default: Alphabet) -> Vec<Alphabet> {
    // People's names have the accents of many countries, and can be played without them.
    let is_name = |text: &&str| {
        text.split(' ').all(is_capitalised)
            && text.contains(' ')
            && ListKind::Phrases.validate(default, text).is_ok()
    };
    if has_letters_of(default, words) || mostly(texts, is_name) {
        return Vec::new();
    }
    let foreign: Vec<&str> =
        words.iter().copied().filter(|word| !can_spell(default, word)).collect();
    let spelled = |alphabet| foreign.iter().filter(|word| can_spell(alphabet, word)).count();
    let most = Alphabet::all().map(spelled).max().unwrap_or(0);
    // A list of the world's cities has foreign letters too, but they are not of one language.
    let is_enough = is_nearly_all(most, foreign.len())
        || !is_in_script_of(default, words) && most * 2 > foreign.len();
    // A few words in another script do not outweigh the rest.
    let spells_most = |alphabet| mostly(words, |word| can_spell(alphabet, word));
    let leaders = Alphabet::all().filter(|&it| is_enough && spelled(it) == most && spells_most(it));
    let mut leaders: Vec<(f64, Alphabet)> = leaders.map(|it| (rarity(it, words), it)).collect();
    if leaders.len() > weights::MAX_LANGUAGES_WITH_SAME_LETTERS {
        return Vec::new();
    }
    leaders.sort_by(|a, b| a.0.total_cmp(&b.0));
    let least = leaders.first().map_or(0.0, |&(rarity, _)| rarity);
    leaders.retain(|&(rarity, _)| rarity <= least + weights::RARITY_NOISE * least.sqrt());
    leaders.into_iter().map(|(_, alphabet)| alphabet).collect()
}

/// Adds up each letter's rank in the language's order of frequency. The sum is lowest for the
/// language whose common letters the words use.
fn rarity(alphabet: Alphabet, words: &[&str]) -> f64 {
    // An accented letter without a key is not in `by_frequency`, so it gets the middle rank.
    let place = |letter| alphabet.by_frequency.chars().position(|it| it == alphabet.upper(letter));
    let letters = words.iter().flat_map(|word| word.chars());
    let middle = alphabet.key_count() / 2;
    letters.map(|letter| place(letter).unwrap_or(middle)).sum::<usize>() as f64
}

/// Returns whether the language can spell nearly all of the words.
fn has_letters_of(alphabet: Alphabet, words: &[&str]) -> bool {
    nearly_all(words, |word| can_spell(alphabet, word))
}

fn can_spell(alphabet: Alphabet, word: &str) -> bool {
    word.chars().all(|letter| alphabet.is_native_letter(letter))
        || alphabet == Alphabet::ENGLISH && is_among(ENGLISH_LOANWORDS, &word.to_lowercase())
}

/// Returns whether the language has a built-in dictionary with this word.
fn is_in_dictionary(alphabet: Alphabet, word: &str) -> bool {
    let list = builtin::main_for(alphabet);
    list.is_some_and(|list| list.has_in_dictionary(&alphabet.lower_case(word)))
}
