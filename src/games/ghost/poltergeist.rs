//! The ghost that never settles on a word, and never lies.

use std::{cmp::Reverse, collections::BTreeMap};

use rand::{Rng, seq::IndexedRandom};

use super::{Ghost, Step};
use crate::words::{Alphabet, Key, Kind, Pool, WordList};

/// Where a letter stands in an entry, and how it is spelled there: two characters for each place.
/// A list can have a million families, so this is kept small.
type Places = String;

impl Ghost {
    /// Swaps the secret, before a move is judged, for one that gives away as little as it can.
    pub(super) fn dodge(&mut self, step: &Step, pool: Pool, rng: &mut impl Rng) {
        let list = pool.list;
        let candidates = self.candidates(list);
        // Were it to hide in the same words again, its answers could be learned by heart.
        let pool = pool.preferring_undrawn(candidates.iter().copied());
        // Its word may have been blocked, or dealt to another game, since the last move.
        if !list.find(&self.secret.text).is_some_and(|id| pool.holds(id))
            && let Some(&id) = candidates.iter().find(|&&id| pool.holds(id))
        {
            self.secret = list.entry(id);
        }
        let refuge = match step {
            Step::Letter(letter) => largest_family(pool, candidates, list.alphabet.key(*letter)),
            Step::Answer(answer) => {
                let is_other =
                    |&id: &u32| self.blank_puzzle().reduce(list.entries.text(id)) != *answer;
                candidates.into_iter().filter(|&id| list.is_secret(id)).filter(is_other).collect()
            }
            Step::Hint(_) => return,
        };
        let secrets: Vec<u32> = refuge.into_iter().filter(|&id| pool.holds(id)).collect();
        if let Some(&id) = secrets.choose(rng) {
            let could_stay = list.find(&self.secret.text).is_some_and(|id| secrets.contains(&id));
            self.dodges = self.dodges.map(|count| count + u8::from(!could_stay));
            self.secret = list.entry(id);
        }
    }

    /// The entries that fit all it has said: the letters shown, down to their accents and case,
    /// and the answers it called wrong. Those of earlier rounds are left out.
    fn candidates(&self, list: &WordList) -> Vec<u32> {
        let puzzle = self.puzzle();
        let shown = Alphabet::spell(&self.secret.text);
        let is_shown =
            |c: char| self.alphabet.key(c).is_none_or(|key| puzzle.guessed.contains(key));
        let fits = |&id: &u32| {
            let spelled = Alphabet::spell(list.entries.text(id));
            let mut pairs = spelled.chars().zip(shown.chars());
            pairs.all(|(tile, wanted)| !is_shown(wanted) || as_played(list, tile) == wanted)
        };
        let mut candidates: Vec<u32> = list.matches(&puzzle.pattern()).ids().filter(fits).collect();
        if self.steps().any(|step| matches!(step, Step::Answer(_))) {
            candidates.retain(|&id| !self.was_answered(&puzzle.reduce(&list.played(id))));
        }
        if !self.spent.is_empty() {
            candidates.retain(|&id| {
                let text = list.played(id);
                self.spent.iter().all(|spent| *spent != text)
            });
        }
        candidates
    }
}

/// Among the families that hold a possible secret; on a tie, the one that reveals least.
fn largest_family(pool: Pool, candidates: Vec<u32>, key: Option<Key>) -> Vec<u32> {
    let list = pool.list;
    let mut families: BTreeMap<Places, Vec<u32>> = BTreeMap::new();
    for id in candidates {
        let spelled = Alphabet::spell(list.entries.text(id));
        let places = ('\0'..).zip(spelled.chars()).filter(|&(_, c)| list.alphabet.key(c) == key);
        let places = places.flat_map(|(place, letter)| [place, as_played(list, letter)]);
        families.entry(places.collect()).or_default().push(id);
    }
    (families.into_iter())
        .filter(|(_, family)| family.iter().any(|&id| pool.holds(id)))
        .max_by_key(|(places, family)| (family.len(), Reverse(places.chars().count())))
        .map_or_else(Vec::new, |(_, family)| family)
}

/// One tile of [`WordList::played`], which would allocate for each candidate at each move.
fn as_played(list: &WordList, tile: char) -> char {
    match list.kind {
        Kind::Words => list.alphabet.upper(tile),
        Kind::Phrases => tile,
    }
}
