//! Rates how hard each secret of a list is, by how often a solver misses on it. The solver always
//! guesses the letter that the most matching entries hold, and, like a player, does not know which
//! of them can be drawn.

use std::{
    cmp::Reverse,
    hash::{BuildHasher, RandomState},
};

use super::{Alphabet, Key, Letters, Tier, WordList, odds::best_key};

/// What it takes the solver to be sure of an entry. The order is that of difficulty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub misses: u8,
    pub guesses: u8,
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

    /// Whether the tiers have been worked out, so that reading them is quick.
    pub fn has_tiers(&self) -> bool {
        self.tiers.get().is_some()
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
        words::{Kind, Odds, Pattern, Source},
    };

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
                    let pattern = Pattern::of(list.alphabet, secret, guessed);
                    let advice = Odds::new(&list, &pattern, Source::Secrets).best().unwrap();
                    guessed = guessed.with(advice.key);
                }
                prop_assert_eq!(usize::from(rating.misses), guessed.without(letters).keys().count());
            }
        }
    }
}
