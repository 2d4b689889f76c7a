//! The one strategy behind hints, difficulty and reviews: guess the letter that the most
//! matching entries hold.

use std::{
    cmp::Reverse,
    hash::{BuildHasher, RandomState},
};

use super::{Alphabet, Key, Letters, Pattern, Tier, WordList, index::Matches};

/// What it takes the solver to be sure of an entry. The order is that of difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub misses: u8,
    pub guesses: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub key: Key,
    /// The share of matches that hold the letter.
    pub odds: f64,
}

/// None if no entry matches, or no letter is left to guess.
pub fn advise(list: &WordList, pattern: &Pattern) -> Option<Advice> {
    advise_among(list, &list.matches(pattern), pattern.guessed)
}

/// The same, for someone who has the pattern's matches already.
pub fn advise_among(list: &WordList, matches: &Matches, guessed: Letters) -> Option<Advice> {
    let open = list.alphabet.all_letters().without(guessed);
    let key = best_key(list, open, |key| matches.holding(key))?;
    let count = matches.count();
    (count > 0).then(|| Advice { key, odds: matches.holding(key) as f64 / count as f64 })
}

/// Every secret's id and rating, hardest first.
pub fn ranking(list: &WordList) -> Vec<(u32, Rating)> {
    let mut ranking: Vec<_> = (0..).zip(rate(list)).take(list.secret_count()).collect();
    ranking.sort_by_key(|&(_, rating)| Reverse(rating));
    ranking
}

impl WordList {
    /// The third that each secret falls in. The first call rates the whole list, which is slow.
    pub fn tiers(&self) -> &[Tier] {
        self.tiers.get_or_init(|| tiers(self))
    }
}

fn tiers(list: &WordList) -> Vec<Tier> {
    let count = list.secret_count();
    let mut tiers = vec![Tier::Normal; count];
    let ranking = ranking(list);
    let hardest_first = ranking.iter().map(|&(id, _)| id as usize);
    for id in hardest_first.clone().take(count.div_ceil(Tier::COUNT)) {
        tiers[id] = Tier::Hard;
    }
    for id in hardest_first.rev().filter(|&id| id < list.familiar_count).take(count / Tier::COUNT) {
        tiers[id] = Tier::Easy;
    }
    tiers
}

/// Ties go to the letter that is commoner in the whole list, then to the earlier one.
fn best_key(list: &WordList, keys: Letters, holders: impl Fn(Key) -> usize) -> Option<Key> {
    keys.keys().max_by_key(|&key| (holders(key), list.occurrences(key), Reverse(key)))
}

/// An entry on its way down the decision tree.
struct Candidate<'a> {
    id: u32,
    keys: &'a [Key],
    letters: Letters,
    /// Where the latest guess occurs in it.
    positions: u128,
}

/// Rates every entry in one walk of the decision tree, whose roots are the empty boards.
fn rate(list: &WordList) -> Vec<Rating> {
    let alphabet = list.alphabet;
    let hasher = RandomState::new();
    let board = |id| {
        let spelled = Alphabet::spell(list.entries.text(id));
        let board: String = spelled.chars().map(|c| alphabet.key(c).map_or(c, |_| '_')).collect();
        hasher.hash_one(board)
    };
    let mut ratings = vec![Rating::default(); list.size()];
    for shelf in list.index.shelves() {
        // Every phrase may have a board of its own, and a map of those would outweigh the list.
        let mut by_board: Vec<(u64, u32)> = shelf.iter().map(|&id| (board(id), id)).collect();
        by_board.sort_unstable();
        for alike in by_board.chunk_by(|a, b| a.0 == b.0) {
            let ids = alike.iter().map(|&(_, id)| id);
            let keys: Vec<Key> =
                ids.clone().flat_map(|id| alphabet.keys_of(list.entries.text(id))).collect();
            let spellings = keys.chunks((keys.len() / alike.len()).max(1));
            let mut candidates: Vec<Candidate> = ids
                .zip(spellings)
                .map(|(id, keys)| Candidate {
                    id,
                    keys,
                    letters: keys.iter().copied().collect(),
                    positions: 0,
                })
                .collect();
            walk(list, &mut candidates, Letters::default(), Rating::default(), &mut ratings);
        }
    }
    ratings
}

fn walk(
    list: &WordList,
    family: &mut [Candidate],
    guessed: Letters,
    so_far: Rating,
    ratings: &mut [Rating],
) {
    let Some(key) = next_guess(list, family, guessed) else {
        for candidate in family {
            ratings[candidate.id as usize] = so_far;
        }
        return;
    };
    for candidate in family.iter_mut() {
        candidate.positions =
            candidate.keys.iter().fold(0, |at, &k| at << 1 | u128::from(k == key));
    }
    family.sort_unstable_by_key(|candidate| candidate.positions);
    for branch in family.chunk_by_mut(|a, b| a.positions == b.positions) {
        let missed = u8::from(branch[0].positions == 0);
        let rating = Rating { misses: so_far.misses + missed, guesses: so_far.guesses + 1 };
        walk(list, branch, guessed.with(key), rating, ratings);
    }
}

/// None once a single entry is left, or only entries that differ in their accents.
fn next_guess(list: &WordList, family: &[Candidate], guessed: Letters) -> Option<Key> {
    if family.len() < 2 {
        return None;
    }
    let mut holders = [0; Letters::CAPACITY];
    let mut open = Letters::default();
    for key in family.iter().flat_map(|candidate| candidate.letters.without(guessed).keys()) {
        holders[usize::from(key)] += 1;
        open = open.with(key);
    }
    best_key(list, open, |key| holders[usize::from(key)])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        testing::{list_of, seeded},
        words::Kind,
    };

    fn hint(list: &WordList, secret: &str, guessed: Letters) -> Advice {
        advise(list, &Pattern::of(list.alphabet, secret, guessed)).unwrap()
    }

    #[test]
    fn advice_counts_words_and_not_occurrences() {
        let list = list_of(Kind::Words, &["book", "cook", "look", "desk", "zoom"]);
        let advice = hint(&list, "BOOK", list.alphabet.set_of("M"));
        assert_eq!((list.alphabet.letter(advice.key), advice.odds), ('K', 1.0));
    }

    #[test]
    fn with_no_match_there_is_no_advice() {
        let list = list_of(Kind::Words, &["book", "cook"]);
        let pattern = Pattern::of(list.alphabet, "ELEPHANT", Letters::default());
        assert_eq!(advise(&list, &pattern), None);
    }

    #[test]
    fn tiers_are_thirds_by_misses() {
        let list = list_of(Kind::Words, &["bat", "cat", "hat", "mat", "rat", "elephant"]);
        use Tier::*;
        // The solver tries H first, which ELEPHANT makes the commonest, and then goes by the alphabet.
        assert_eq!(list.tiers(), [Normal, Normal, Easy, Hard, Hard, Easy]);
    }

    #[test]
    fn an_easy_word_is_a_familiar_one() {
        let list = list_of(Kind::Words, &["bat", "cat", "hat", "mat", "rat", "elephant"]);
        use Tier::*;
        assert_eq!(list.drawing_first(6, 5).tiers(), [Easy, Normal, Easy, Hard, Hard, Normal]);
    }

    proptest! {
        #![proptest_config(seeded(30))]

        #[test]
        fn a_rating_is_the_misses_of_following_every_hint(
            texts in prop::collection::btree_set("[a-g][a-g-]{1,3}", 1..80),
        ) {
            let list = list_of(Kind::Phrases, &texts.iter().map(String::as_str).collect::<Vec<_>>());
            for (id, rating) in ranking(&list) {
                let secret = list.entries.text(id);
                let mut guessed = Letters::default();
                let letters = list.alphabet.set_of(secret);
                while !letters.without(guessed).is_empty() {
                    guessed = guessed.with(hint(&list, secret, guessed).key);
                }
                prop_assert_eq!(usize::from(rating.misses), guessed.without(letters).keys().count());
            }
        }
    }
}
