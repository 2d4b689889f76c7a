//! Computes how likely a guess is to be right, given what a board shows. Hints, reviews and skill
//! scores all use these probabilities.

use std::cmp::Reverse;

use super::{Key, LetterSet, Pattern, Tier, WordList, index::Matches};

/// The percentage of the probability that is spread over all matching entries, including those that
/// are never drawn. Players do not know which words can be drawn, so every real word gets some
/// chance. A larger share would make hints understate how often they are right.
const PERCENT_FOR_ALL_MATCHES: u64 = 10;

/// The entries of a list from which a secret was picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecretSource {
    /// Any entry, as when a person has thought of the secret.
    WholeList,
    /// The entries that can be drawn.
    Secrets,
    /// The secrets of one difficulty.
    Tier(Tier),
}

/// The probability of each possible guess being right, for one state of a board.
pub struct Odds<'a> {
    list: &'a WordList,
    guessed: LetterSet,
    matches: Matches<'a>,
    /// The matches that belong to the secret's [`SecretSource`], or all matches if none does.
    likely: Matches<'a>,
}

/// The letter most likely to be in the secret, with its probability from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BestGuess {
    pub key: Key,
    pub odds: f64,
}

impl<'a> Odds<'a> {
    pub fn new(list: &'a WordList, pattern: &Pattern, source: SecretSource) -> Self {
        let matches = list.matches(pattern);
        let mut likely = matches.clone();
        if source != SecretSource::WholeList {
            likely.keep_first(list.secret_count());
        }
        if let SecretSource::Tier(tier) = source {
            let tiers = list.tiers();
            likely.retain(|id| tiers[id as usize] == tier);
        }
        if likely.count() == 0 {
            likely = matches.clone();
        }
        Self { list, guessed: pattern.guessed, matches, likely }
    }

    /// Finds the unguessed letter with the best odds. Returns `None` if no entry matches, or no
    /// letter is left.
    pub fn best(&self) -> Option<BestGuess> {
        let open = self.list.alphabet.all_letters().without(self.guessed);
        let key = best_key(self.list, open, |key| {
            self.total_weight(|entries| entries.count_containing(key))
        })?;
        (self.matches.count() > 0).then(|| BestGuess { key, odds: self.of_letter(key) })
    }

    /// Returns the probability, from 0 to 1, that the secret contains this letter.
    pub fn of_letter(&self, key: Key) -> f64 {
        self.probability(|entries| entries.count_containing(key))
    }

    /// Returns the probability, from 0 to 1, that the secret is this text, ignoring case and
    /// accents. It is 0 for a text that is not in the list.
    pub fn of_answer(&self, text: &str) -> f64 {
        let spelled_alike: Vec<u32> = self.list.spelled_like(text).ids().collect();
        self.probability(|entries| spelled_alike.iter().filter(|&&id| entries.contains(id)).count())
    }

    /// Returns the weight of the entries that `count` counts, as a fraction of the weight of all
    /// matches.
    fn probability(&self, count: impl Fn(&Matches) -> usize) -> f64 {
        self.total_weight(count) as f64 / self.total_weight(|entries| entries.count()).max(1) as f64
    }

    /// Adds up the weights of the entries that `count` counts. The weights are integers, so that
    /// letters with equal odds tie exactly.
    fn total_weight(&self, count: impl Fn(&Matches) -> usize) -> u64 {
        let weight_if_likely = (100 - PERCENT_FOR_ALL_MATCHES) * self.matches.count() as u64;
        let weight_of_any = PERCENT_FOR_ALL_MATCHES * self.likely.count() as u64;
        weight_if_likely * count(&self.likely) as u64 + weight_of_any * count(&self.matches) as u64
    }
}

/// Picks the key with the greatest weight. Ties go to the letter that is commoner in the whole
/// list, then to the earlier one. Returns `None` if `keys` is empty.
pub(super) fn best_key<W: Ord>(
    list: &WordList,
    keys: LetterSet,
    weight: impl Fn(Key) -> W,
) -> Option<Key> {
    keys.keys().max_by_key(|&key| (weight(key), list.occurrences(key), Reverse(key)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{testing::list_of, words::ListKind};

    /// Computes the odds for `secret` after the letters in `guessed` have been tried.
    fn odds_on<'a>(
        list: &'a WordList,
        secret: &str,
        guessed: &str,
        source: SecretSource,
    ) -> Odds<'a> {
        Odds::new(
            list,
            &Pattern::from_secret(list.alphabet, secret, list.alphabet.letter_set(guessed)),
            source,
        )
    }

    fn best(odds: &Odds) -> Option<(char, f64)> {
        odds.best().map(|advice| (odds.list.alphabet.letter(advice.key), advice.odds))
    }

    #[test]
    fn advice_counts_words_and_not_occurrences() {
        let list = list_of(ListKind::Words, &["book", "cook", "look", "desk", "zoom"]);
        assert_eq!(best(&odds_on(&list, "BOOK", "M", SecretSource::Secrets)), Some(('K', 1.0)));
    }

    #[test]
    fn with_no_match_there_is_no_advice() {
        let list = list_of(ListKind::Words, &["book", "cook"]);
        assert_eq!(best(&odds_on(&list, "ELEPHANT", "", SecretSource::Secrets)), None);
    }

    #[test]
    fn secrets_outweigh_the_words_that_are_never_drawn_which_keep_some_chance() {
        let words = ["cat", "ads", "ash", "asp", "sap"];
        let list = list_of(ListKind::Words, &words).with_secret_counts(1, 1);
        let key = |letter| list.alphabet.key(letter).unwrap();
        let drawn = odds_on(&list, "CAT", "", SecretSource::Secrets);
        assert_eq!([drawn.of_letter(key('T')), drawn.of_letter(key('S'))], [0.92, 0.08]);
        assert_eq!(["cat", "ash", "dog"].map(|word| drawn.of_answer(word)), [0.92, 0.02, 0.0]);
        assert_eq!(odds_on(&list, "CAT", "", SecretSource::WholeList).of_letter(key('S')), 0.8);
        assert_eq!(odds_on(&list, "CAT", "S", SecretSource::Secrets).of_answer("ash"), 0.0);
        assert_eq!(best(&odds_on(&list, "ASH", "AC", SecretSource::Secrets)), Some(('S', 1.0)));
    }
}
