//! The poltergeist difficulty, in which the game keeps swapping its secret to make guesses miss,
//! but never contradicts what it has already revealed.

use std::{cmp::Reverse, collections::BTreeMap};

use rand::{Rng, seq::IndexedRandom};

use super::{Ghost, Step};
use crate::words::{Key, ListKind, Pool, WordList, spelling};

/// The key of a family, which is a group of entries in which a guess would reveal the same tiles.
/// It has two characters for each occurrence of the letter: its position and its spelling there. A
/// list can have a million families, so the key is kept small.
type FamilyKey = String;

impl Ghost {
    /// Swaps the secret for one from `pool` on which `step` reveals as little as possible, and
    /// counts a dodge if the old one could not stay. For a hint it only replaces a secret that has
    /// left the pool. Call this before deciding whether the move is a hit.
    pub(super) fn swap_secret(&mut self, step: &Step, pool: Pool, rng: &mut impl Rng) {
        let list = pool.list;
        let candidates = self.candidates(list);
        // Prefer words that have not been drawn yet, or players could memorise the answers.
        let pool = pool.preferring_undrawn(candidates.iter().copied());
        // The current secret may have been blocked, or dealt to another game, since the last move.
        if !list.find(&self.secret.text).is_some_and(|id| pool.contains(id))
            && let Some(&id) = candidates.iter().find(|&&id| pool.contains(id))
        {
            self.secret = list.entry(id);
        }
        let preferred_ids = match step {
            Step::Letter(letter) => largest_family(pool, candidates, list.alphabet.key(*letter)),
            Step::Answer(answer) => {
                let is_answered = spelling::matcher(self.alphabet, [answer.as_str()]);
                let is_other = |&id: &u32| !is_answered(list.entries.text(id));
                candidates.into_iter().filter(|&id| list.is_secret(id)).filter(is_other).collect()
            }
            Step::Hint(_) => return,
        };
        let secrets: Vec<u32> = preferred_ids.into_iter().filter(|&id| pool.contains(id)).collect();
        if let Some(&id) = secrets.choose(rng) {
            let could_stay = list.find(&self.secret.text).is_some_and(|id| secrets.contains(&id));
            self.dodges = self.dodges.map(|count| count + u8::from(!could_stay));
            self.secret = list.entry(id);
        }
    }

    /// Returns the ids of the entries that fit the game so far: they match the revealed letters,
    /// including accents and case, and were not rejected as answers. The answers of earlier rounds
    /// are left out.
    fn candidates(&self, list: &WordList) -> Vec<u32> {
        let puzzle = self.puzzle();
        let shown = list.alphabet.expand_ligatures(&self.secret.text);
        let is_shown =
            |c: char| self.alphabet.key(c).is_none_or(|key| puzzle.guessed.contains(key));
        let fits = |&id: &u32| {
            let spelled = list.alphabet.expand_ligatures(list.entries.text(id));
            let mut pairs = spelled.chars().zip(shown.chars());
            pairs.all(|(tile, wanted)| !is_shown(wanted) || as_played(list, tile) == wanted)
        };
        let mut candidates: Vec<u32> = list.matches(&puzzle.pattern()).ids().filter(fits).collect();
        if self.answers().next().is_some() {
            let was_tried = spelling::matcher(self.alphabet, self.answers());
            candidates.retain(|&id| !was_tried(list.entries.text(id)));
        }
        if !self.spent.is_empty() {
            candidates.retain(|&id| {
                let text = list.played_text(id);
                self.spent.iter().all(|spent| *spent != text)
            });
        }
        candidates
    }
}

/// Groups the candidates into families by the tiles that guessing `key` would reveal, and returns
/// the largest family that contains a secret from the pool. On a tie, the family that reveals
/// fewest tiles wins. The result is empty if no family qualifies.
fn largest_family(pool: Pool, candidates: Vec<u32>, key: Option<Key>) -> Vec<u32> {
    let list = pool.list;
    let mut families: BTreeMap<FamilyKey, Vec<u32>> = BTreeMap::new();
    for id in candidates {
        let spelled = list.alphabet.expand_ligatures(list.entries.text(id));
        let places = ('\0'..).zip(spelled.chars()).filter(|&(_, c)| list.alphabet.key(c) == key);
        let places = places.flat_map(|(place, letter)| [place, as_played(list, letter)]);
        families.entry(places.collect()).or_default().push(id);
    }
    (families.into_iter())
        .filter(|(_, family)| family.iter().any(|&id| pool.contains(id)))
        .max_by_key(|(places, family)| (family.len(), Reverse(places.chars().count())))
        .map_or_else(Vec::new, |(_, family)| family)
}

/// Converts one character as [`WordList::played_text`] converts a whole entry. Calling that method
/// would allocate for each candidate on each move.
fn as_played(list: &WordList, tile: char) -> char {
    match list.kind {
        ListKind::Words => list.alphabet.upper(tile),
        ListKind::Phrases => tile,
    }
}
