//! Finds the language and the script of some entries, from their letters and from the built-in
//! dictionaries.

use std::collections::BTreeSet;

use unicode_script::{Script, UnicodeScript};

use super::{
    names::is_among,
    sampling::{is_nearly_all, mostly},
};
use crate::words::{Alphabet, builtin};

/// The most words that are looked at.
const MAX_WORDS: usize = 200;
/// The common English words that keep their accents, and so are missing from its dictionary.
const ENGLISH_LOANWORDS: &str = "attaché blasé brûlée café canapé château cliché crème crêpe débris \
    début décor déjà éclair entrée façade fiancé fiancée flambé jalapeño matinée mêlée naïve piñata \
    protégé purée résumé rosé sauté séance soirée soufflé touché über";
const MIN_KNOWN_SHARE: f64 = 0.4;
const MIN_KNOWN_LEAD: f64 = 1.25;
const MIN_KNOWN_LEAD_WORDS: usize = 3;
const MIN_RIVAL_KNOWN_SHARE: f64 = 0.9;
const MAX_LANGUAGES_WITH_SAME_LETTERS: usize = 4;
const MAX_RIVAL_RARITY: f64 = 1.05;
const MIN_RARITY_LEAD: f64 = 30.0;

/// How well one language fits a set of words.
#[derive(Clone, Copy)]
struct Fit {
    alphabet: Alphabet,
    /// The number of words that have only letters of this language.
    spelled: usize,
    /// The number of words that its dictionary has, which is 0 if it has no dictionary.
    known: usize,
}

/// Returns the language that the texts are evidently in, or several if they fit about equally well,
/// the likeliest first. The result is empty if there is no real evidence. The `usual` language is
/// given the benefit of the doubt.
pub fn detect(texts: &[&str], usual: Alphabet) -> Vec<Alphabet> {
    let words = sample_words(texts);
    let fits: Vec<Fit> = Alphabet::all().map(|alphabet| Fit::of(alphabet, &words)).collect();
    let by_dictionary = by_dictionary(&fits, words.len(), usual);
    if by_dictionary.is_empty() { by_letters(&fits, &words, usual) } else { by_dictionary }
}

/// Returns whether the dictionary of this alphabet, or the English one, has all of the `names`, and hardly any of the `others`. That is
/// how `Country` and `Capital` differ from `France` and `Paris`.
pub fn are_only_dictionary_words(alphabet: Alphabet, names: &[&str], others: &[&str]) -> bool {
    let (names, others) = (sample_words(names), sample_words(others));
    [alphabet, Alphabet::ENGLISH].into_iter().any(|alphabet| {
        let unknown = others.len() - Fit::of(alphabet, &others).known;
        !names.is_empty()
            && Fit::of(alphabet, &names).known == names.len()
            && is_nearly_all(unknown, others.len())
    })
}

/// Returns whether most of the texts are written in the script of this alphabet.
pub fn is_in_script_of(alphabet: Alphabet, texts: &[&str]) -> bool {
    mostly(texts, |text| text.chars().any(|letter| alphabet.key(letter).is_some()))
}

/// Returns the script of the texts if most of them are in scripts that no alphabet has, and
/// otherwise `None`.
pub fn unplayable_script(texts: &[&str]) -> Option<Script> {
    let unplayable = |text: &&str| text.chars().find_map(script_of).filter(|it| !is_playable(*it));
    texts.iter().find_map(unplayable).filter(|_| mostly(texts, |text| unplayable(text).is_some()))
}

/// Returns the script of a letter, or `None` for a character that many scripts share.
pub fn script_of(character: char) -> Option<Script> {
    let is_shared = |script: &Script| matches!(script, Script::Common | Script::Inherited);
    character.is_alphabetic().then(|| character.script()).filter(|script| !is_shared(script))
}

/// Returns whether any alphabet is written in this script.
pub fn is_playable(script: Script) -> bool {
    matches!(script, Script::Latin | Script::Cyrillic | Script::Greek)
}

/// Returns an evenly spaced selection of the texts' distinct words.
fn sample_words<'a>(texts: &[&'a str]) -> Vec<&'a str> {
    let words = texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
    let words: BTreeSet<&str> = words.filter(|word| word.len() > 1).collect();
    let step = words.len() / MAX_WORDS + 1;
    words.into_iter().step_by(step).collect()
}

/// Returns the languages whose dictionaries have the most words, if they have enough of them.
fn by_dictionary(fits: &[Fit], words: usize, usual: Alphabet) -> Vec<Alphabet> {
    let mut fits: Vec<&Fit> = fits.iter().filter(|fit| is_nearly_all(fit.spelled, words)).collect();
    fits.sort_by_key(|fit| std::cmp::Reverse(fit.known));
    let most = fits.first().map_or(0, |fit| fit.known);
    let is_close = |fit: &&Fit| {
        fit.known + MIN_KNOWN_LEAD_WORDS > most || fit.known as f64 * MIN_KNOWN_LEAD > most as f64
    };
    if (most as f64) < MIN_KNOWN_SHARE * words.max(1) as f64 {
        Vec::new()
    } else if fits.iter().any(|fit| fit.alphabet == usual && is_close(fit)) {
        vec![usual]
    } else {
        fits.retain(|fit| fit.known as f64 >= MIN_RIVAL_KNOWN_SHARE * most as f64);
        fits.iter().map(|fit| fit.alphabet).collect()
    }
}

/// Returns the languages that have the letters of the most words, if the `usual` one lacks them.
/// Of those, it keeps the ones in which these letters are most common.
fn by_letters(fits: &[Fit], words: &[&str], usual: Alphabet) -> Vec<Alphabet> {
    let most = fits.iter().map(|fit| fit.spelled).max().unwrap_or(0);
    let in_usual = fits.iter().find(|fit| fit.alphabet == usual).map_or(0, |fit| fit.spelled);
    // A list of the world's cities has foreign letters too, but they are not of one language.
    let explains_letters = is_nearly_all(most - in_usual, words.len() - in_usual);
    let is_other_script = !is_in_script_of(usual, words) && most * 2 > words.len();
    let leaders = fits.iter().filter(|fit| fit.spelled == most);
    if is_nearly_all(in_usual, words.len())
        || !explains_letters && !is_other_script
        || leaders.clone().count() > MAX_LANGUAGES_WITH_SAME_LETTERS
    {
        return Vec::new();
    }
    let mut leaders: Vec<(f64, Alphabet)> =
        leaders.map(|fit| (rarity(fit.alphabet, words), fit.alphabet)).collect();
    leaders.sort_by(|a, b| a.0.total_cmp(&b.0));
    let least = leaders.first().map_or(0.0, |&(rarity, _)| rarity);
    let limit = f64::max(least * MAX_RIVAL_RARITY, least + MIN_RARITY_LEAD);
    leaders.into_iter().filter(|&(rarity, _)| rarity <= limit).map(|(_, it)| it).collect()
}

/// Adds up each letter's place in the language's order of frequency. The sum is lowest for the
/// language whose common letters the words use.
fn rarity(alphabet: Alphabet, words: &[&str]) -> f64 {
    let order = alphabet.keys_by_frequency();
    let keys = words.iter().flat_map(|word| alphabet.keys_of(word));
    keys.filter_map(|key| order.iter().position(|&other| other == key)).sum::<usize>() as f64
}

impl Fit {
    fn of(alphabet: Alphabet, words: &[&str]) -> Self {
        let dictionary = builtin::all().find(|list| list.is_main() && list.alphabet() == alphabet);
        let mut fit = Self { alphabet, spelled: 0, known: 0 };
        for word in words {
            let word = alphabet.lower_case(word);
            let is_loanword = alphabet == Alphabet::ENGLISH
                && !word.is_ascii()
                && is_among(ENGLISH_LOANWORDS, &word);
            let is_known = is_loanword || dictionary.is_some_and(|it| it.has_in_dictionary(&word));
            fit.known += usize::from(is_known);
            fit.spelled +=
                usize::from(is_known || word.chars().all(|c| alphabet.is_native_letter(c)));
        }
        fit
    }
}
