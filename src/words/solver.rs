//! Rates how hard each secret of a list is, by how many wrong guesses a solver makes on it. The
//! solver always guesses the letter that occurs in the most matching entries. Like a player, it
//! does not know which entries can be drawn as secrets.

use std::{
    cmp::Reverse,
    hash::{BuildHasher, RandomState},
};

use super::{Key, LetterSet, Tier, WordList, odds::best_key};

/// The numbers of misses and guesses that the solver needs to identify an entry. A greater rating
/// means a harder entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating {
    pub misses: u8,
    pub guesses: u8,
}

/// Returns every secret's id and rating, hardest first. It rates the whole list, which is slow.
pub fn ranking(list: &WordList) -> Vec<(u32, Rating)> {
    let mut ranking: Vec<_> = (0..).zip(rate_all(list)).take(list.secret_count()).collect();
    ranking.sort_by_key(|&(_, rating)| Reverse(rating));
    ranking
}

impl WordList {
    /// Returns the difficulty tier of each secret, indexed by id. The first call rates the whole
    /// list, which is slow, and caches the result.
    pub fn tiers(&self) -> &[Tier] {
        self.tiers.get_or_init(|| assign_tiers(self))
    }

    /// Returns whether the tiers are already cached, so that [`Self::tiers`] is fast.
    pub fn has_tiers(&self) -> bool {
        self.tiers.get().is_some()
    }
}

/// Marks the hardest third of the secrets as hard. The easiest familiar secrets, up to another
/// third, are easy, and the rest are normal.
fn assign_tiers(list: &WordList) -> Vec<Tier> {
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

/// An entry that is still possible at a node of the solver's decision tree.
struct Candidate<'a> {
    id: u32,
    keys: &'a [Key],
    letters: LetterSet,
    /// A bit mask of the positions at which the latest guessed letter occurs in the entry.
    positions: u128,
}

/// Returns every entry's rating, indexed by id. Entries that look the same before any guess share a
/// decision tree, and each tree is traversed once.
fn rate_all(list: &WordList) -> Vec<Rating> {
    let alphabet = list.alphabet;
    let hasher = RandomState::new();
    let board = |id| {
        let spelled = list.alphabet.expand_ligatures(list.entries.text(id));
        let board: String = spelled.chars().map(|c| alphabet.key(c).map_or(c, |_| '_')).collect();
        hasher.hash_one(board)
    };
    let mut ratings = vec![Rating::default(); list.entry_count()];
    for same_length in list.index.ids_by_length() {
        // Group by sorting hashes. Every phrase may have a different blank pattern, so a map keyed
        // by pattern would take more memory than the list.
        let mut by_board: Vec<(u64, u32)> = same_length.iter().map(|&id| (board(id), id)).collect();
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
            rate_candidates(
                list,
                &mut candidates,
                LetterSet::default(),
                Rating::default(),
                &mut ratings,
            );
        }
    }
    ratings
}

/// Rates `candidates`, which all look the same after the guesses so far, and writes the results to
/// `ratings`. It makes the next guess, splits them by where that letter occurs, and recurses into
/// each group.
fn rate_candidates(
    list: &WordList,
    candidates: &mut [Candidate],
    guessed: LetterSet,
    so_far: Rating,
    ratings: &mut [Rating],
) {
    let Some(key) = next_guess(list, candidates, guessed) else {
        for candidate in candidates {
            ratings[candidate.id as usize] = so_far;
        }
        return;
    };
    for candidate in candidates.iter_mut() {
        candidate.positions =
            candidate.keys.iter().fold(0, |at, &k| at << 1 | u128::from(k == key));
    }
    candidates.sort_unstable_by_key(|candidate| candidate.positions);
    for branch in candidates.chunk_by_mut(|a, b| a.positions == b.positions) {
        let missed = u8::from(branch[0].positions == 0);
        let rating = Rating { misses: so_far.misses + missed, guesses: so_far.guesses + 1 };
        rate_candidates(list, branch, guessed.with(key), rating, ratings);
    }
}

/// Picks the unguessed letter that occurs in the most candidates. Returns `None` once a single
/// candidate is left, or the candidates differ only in their accents.
fn next_guess(list: &WordList, candidates: &[Candidate], guessed: LetterSet) -> Option<Key> {
    if candidates.len() < 2 {
        return None;
    }
    let mut holders = [0; LetterSet::CAPACITY];
    let mut open = LetterSet::default();
    for key in candidates.iter().flat_map(|candidate| candidate.letters.without(guessed).keys()) {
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
        testing::{list_of, proptest_config},
        words::{ListKind, Odds, Pattern, SecretSource},
    };

    #[test]
    fn tiers_are_thirds_by_misses() {
        let list = list_of(ListKind::Words, &["bat", "cat", "hat", "mat", "rat", "elephant"]);
        use Tier::*;
        // The solver tries H first, because ELEPHANT makes it the most frequent of the tied
        // letters, and then goes in alphabetical order.
        assert_eq!(list.tiers(), [Normal, Normal, Easy, Hard, Hard, Easy]);
    }

    #[test]
    fn an_easy_word_is_a_familiar_one() {
        let list = list_of(ListKind::Words, &["bat", "cat", "hat", "mat", "rat", "elephant"]);
        use Tier::*;
        assert_eq!(list.with_secret_counts(6, 5).tiers(), [Easy, Normal, Easy, Hard, Hard, Normal]);
    }

    proptest! {
        #![proptest_config(proptest_config(30))]

        #[test]
        fn a_rating_is_the_misses_of_following_every_hint(
            texts in prop::collection::btree_set("[a-g][a-g-]{1,3}", 1..80),
        ) {
            let list = list_of(ListKind::Phrases, &texts.iter().map(String::as_str).collect::<Vec<_>>());
            for (id, rating) in ranking(&list) {
                let secret = list.entries.text(id);
                let mut guessed = LetterSet::default();
                let letters = list.alphabet.letter_set(secret);
                while !letters.without(guessed).is_empty() {
                    let pattern = Pattern::from_secret(list.alphabet, secret, guessed);
                    let advice = Odds::new(&list, &pattern, SecretSource::Secrets).best().unwrap();
                    guessed = guessed.with(advice.key);
                }
                prop_assert_eq!(usize::from(rating.misses), guessed.without(letters).keys().count());
            }
        }
    }
}
