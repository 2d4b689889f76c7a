//! Computes how likely a guess is to be right, given what a board shows. Hints, reviews and skill
//! scores all use these probabilities.

use std::cmp::Reverse;

use super::{Key, Letters, Pattern, Tier, WordList, index::Matches};

/// The percentage of the probability that is spread over all matching entries, including those that
/// are never drawn. Players do not know which words can be drawn, so every real word gets some
/// chance. A larger share would make hints understate how often they are right.
const SHARE_FOR_ALL_MATCHES: u64 = 10;

/// The entries of a list from which a secret was picked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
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
    guessed: Letters,
    matches: Matches<'a>,
    /// The matches that belong to the secret's [`Source`], or all matches if none does.
    likely: Matches<'a>,
}

/// The letter most likely to be in the secret, with its probability from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub key: Key,
    pub odds: f64,
}

impl<'a> Odds<'a> {
    pub fn new(list: &'a WordList, pattern: &Pattern, source: Source) -> Self {
        let matches = list.matches(pattern);
        let mut likely = matches.clone();
        if source != Source::WholeList {
            likely.keep_first(list.secret_count());
        }
        if let Source::Tier(tier) = source {
            let tiers = list.tiers();
            likely.retain(|id| tiers[id as usize] == tier);
        }
        if likely.count() == 0 {
            likely = matches.clone();
        }
        Self { list, guessed: pattern.guessed, matches, likely }
    }

    /// Finds the unguessed letter with the best odds. Returns None if no entry matches, or no
    /// letter is left.
    pub fn best(&self) -> Option<Advice> {
        let open = self.list.alphabet.all_letters().without(self.guessed);
        let key = best_key(self.list, open, |key| self.weigh(|entries| entries.holding(key)))?;
        (self.matches.count() > 0).then(|| Advice { key, odds: self.of_letter(key) })
    }

    /// Returns the probability, from 0 to 1, that the secret contains this letter.
    pub fn of_letter(&self, key: Key) -> f64 {
        self.share(|entries| entries.holding(key))
    }

    /// Returns the probability, from 0 to 1, that the secret is this text, ignoring case and
    /// accents.
    pub fn of_answer(&self, text: &str) -> f64 {
        let spelled_alike: Vec<u32> = self.list.spelled_like(text).ids().collect();
        self.share(|entries| spelled_alike.iter().filter(|&&id| entries.contains(id)).count())
    }

    /// Returns the weight of the entries that `count` counts, as a fraction of the weight of all
    /// matches.
    fn share(&self, count: impl Fn(&Matches) -> usize) -> f64 {
        self.weigh(count) as f64 / self.weigh(|entries| entries.count()).max(1) as f64
    }

    /// Adds up the weights of the entries that `count` counts. The weights are integers, so that
    /// letters with equal odds tie exactly.
    fn weigh(&self, count: impl Fn(&Matches) -> usize) -> u64 {
        let weight_if_likely = (100 - SHARE_FOR_ALL_MATCHES) * self.matches.count() as u64;
        let weight_of_any = SHARE_FOR_ALL_MATCHES * self.likely.count() as u64;
        weight_if_likely * count(&self.likely) as u64 + weight_of_any * count(&self.matches) as u64
    }
}

/// Picks the key with the greatest weight. Ties go to the letter that is commoner in the whole
/// list, then to the earlier one.
pub(super) fn best_key<W: Ord>(
    list: &WordList,
    keys: Letters,
    weight: impl Fn(Key) -> W,
) -> Option<Key> {
    keys.keys().max_by_key(|&key| (weight(key), list.occurrences(key), Reverse(key)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{testing::list_of, words::Kind};

    /// Computes the odds for `secret` after the letters in `guessed` have been tried.
    fn odds_on<'a>(list: &'a WordList, secret: &str, guessed: &str, source: Source) -> Odds<'a> {
        Odds::new(list, &Pattern::of(list.alphabet, secret, list.alphabet.set_of(guessed)), source)
    }

    fn best(odds: &Odds) -> Option<(char, f64)> {
        odds.best().map(|advice| (odds.list.alphabet.letter(advice.key), advice.odds))
    }

    #[test]
    fn advice_counts_words_and_not_occurrences() {
        let list = list_of(Kind::Words, &["book", "cook", "look", "desk", "zoom"]);
        assert_eq!(best(&odds_on(&list, "BOOK", "M", Source::Secrets)), Some(('K', 1.0)));
    }

    #[test]
    fn with_no_match_there_is_no_advice() {
        let list = list_of(Kind::Words, &["book", "cook"]);
        assert_eq!(best(&odds_on(&list, "ELEPHANT", "", Source::Secrets)), None);
    }

    #[test]
    fn secrets_outweigh_the_words_that_are_never_drawn_which_keep_some_chance() {
        let words = ["cat", "ads", "ash", "asp", "sap"];
        let list = list_of(Kind::Words, &words).drawing_first(1, 1);
        let key = |letter| list.alphabet.key(letter).unwrap();
        let drawn = odds_on(&list, "CAT", "", Source::Secrets);
        assert_eq!([drawn.of_letter(key('T')), drawn.of_letter(key('S'))], [0.92, 0.08]);
        assert_eq!(["cat", "ash", "dog"].map(|word| drawn.of_answer(word)), [0.92, 0.02, 0.0]);
        assert_eq!(odds_on(&list, "CAT", "", Source::WholeList).of_letter(key('S')), 0.8);
        assert_eq!(odds_on(&list, "CAT", "S", Source::Secrets).of_answer("ash"), 0.0);
        assert_eq!(best(&odds_on(&list, "ASH", "AC", Source::Secrets)), Some(('S', 1.0)));
    }
}
