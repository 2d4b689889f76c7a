//! The match index: a bit set for each length, position and letter.

use super::{Alphabet, Entries, Key, Letters};

/// What players know of a secret.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub slots: Vec<Slot>,
    pub guessed: Letters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Blank,
    Letter(Key),
    /// A space, digit or punctuation mark, shown from the start.
    Mark(char),
}

impl Pattern {
    pub fn of(alphabet: Alphabet, secret: &str, guessed: Letters) -> Self {
        let slot = |character| match alphabet.key(character) {
            Some(key) if guessed.contains(key) => Slot::Letter(key),
            Some(_) => Slot::Blank,
            None => Slot::Mark(character),
        };
        Self { slots: Alphabet::spell(secret).chars().map(slot).collect(), guessed }
    }
}

pub struct Index {
    by_length: Vec<Shelf>,
}

/// The entries of one length. Bit `n` of each set stands for `ids[n]`.
#[derive(Default)]
struct Shelf {
    ids: Vec<u32>,
    keys: usize,
    /// For each key, the entries that hold it anywhere; then the same for each position.
    sets: Vec<u64>,
}

/// The entries that fit a pattern.
pub struct Matches<'a> {
    shelf: &'a Shelf,
    bits: Vec<u64>,
}

impl Index {
    pub fn new(alphabet: Alphabet, entries: &Entries) -> Self {
        let mut by_length = vec![Shelf::default()];
        for id in entries.ids() {
            let length = Alphabet::spell(entries.text(id)).chars().count();
            if by_length.len() <= length {
                by_length.resize_with(length + 1, Shelf::default);
            }
            by_length[length].ids.push(id);
        }
        for (length, shelf) in by_length.iter_mut().enumerate() {
            shelf.fill(alphabet, entries, length);
        }
        Self { by_length }
    }

    /// The entries whose letters fit. Marks are not indexed, so the caller compares those.
    pub fn find(&self, pattern: &Pattern) -> Matches<'_> {
        let shelf = self.by_length.get(pattern.slots.len()).unwrap_or(&self.by_length[0]);
        let mut matches = Matches::all(shelf);
        let revealed_key = |slot: &Slot| match slot {
            Slot::Letter(key) => Some(*key),
            _ => None,
        };
        let revealed: Letters = pattern.slots.iter().filter_map(revealed_key).collect();
        for key in pattern.guessed.without(revealed).keys() {
            matches.remove(shelf.anywhere(key));
        }
        for (position, slot) in pattern.slots.iter().enumerate() {
            match slot {
                Slot::Letter(key) => matches.keep(shelf.at(position, *key)),
                Slot::Blank | Slot::Mark(_) => {
                    for key in revealed.keys() {
                        matches.remove(shelf.at(position, key));
                    }
                }
            }
        }
        matches
    }

    /// The ids of the entries of each length.
    pub fn shelves(&self) -> impl Iterator<Item = &[u32]> {
        self.by_length.iter().map(|shelf| shelf.ids.as_slice())
    }

    pub fn memory(&self) -> usize {
        let bytes = |shelf: &Shelf| size_of_val(&shelf.ids[..]) + size_of_val(&shelf.sets[..]);
        self.by_length.iter().map(bytes).sum()
    }
}

impl Shelf {
    fn fill(&mut self, alphabet: Alphabet, entries: &Entries, length: usize) {
        let blocks = self.blocks();
        self.ids.shrink_to_fit();
        self.keys = alphabet.size();
        self.sets = vec![0; (length + 1) * self.keys * blocks];
        for (bit, &id) in self.ids.iter().enumerate() {
            for (position, character) in Alphabet::spell(entries.text(id)).chars().enumerate() {
                let Some(key) = alphabet.key(character).map(usize::from) else { continue };
                for set in [key, (position + 1) * self.keys + key] {
                    self.sets[set * blocks + bit / 64] |= 1 << (bit % 64);
                }
            }
        }
    }

    fn blocks(&self) -> usize {
        self.ids.len().div_ceil(64)
    }

    fn anywhere(&self, key: Key) -> &[u64] {
        self.set(key.into())
    }

    fn at(&self, position: usize, key: Key) -> &[u64] {
        self.set((position + 1) * self.keys + usize::from(key))
    }

    fn set(&self, number: usize) -> &[u64] {
        &self.sets[number * self.blocks()..][..self.blocks()]
    }
}

impl<'a> Matches<'a> {
    pub fn count(&self) -> usize {
        self.bits.iter().map(|block| block.count_ones() as usize).sum()
    }

    /// How many of the matches hold a letter.
    pub fn holding(&self, key: Key) -> usize {
        let both = self.bits.iter().zip(self.shelf.anywhere(key));
        both.map(|(ours, theirs)| (ours & theirs).count_ones() as usize).sum()
    }

    pub fn ids(&self) -> impl Iterator<Item = u32> {
        self.members().map(|bit| self.shelf.ids[bit])
    }

    pub fn retain(&mut self, keep: impl Fn(u32) -> bool) {
        let dropped: Vec<usize> =
            self.members().filter(|&bit| !keep(self.shelf.ids[bit])).collect();
        for bit in dropped {
            self.bits[bit / 64] &= !(1 << (bit % 64));
        }
    }

    fn all(shelf: &'a Shelf) -> Self {
        let mut bits = vec![u64::MAX; shelf.blocks()];
        if let Some(last) = bits.last_mut() {
            *last >>= shelf.blocks() * 64 - shelf.ids.len();
        }
        Self { shelf, bits }
    }

    fn members(&self) -> impl Iterator<Item = usize> {
        let occupied = self.bits.iter().enumerate().filter(|(_, block)| **block != 0);
        occupied.flat_map(|(number, block)| {
            (0..64).filter(move |bit| block >> bit & 1 == 1).map(move |bit| number * 64 + bit)
        })
    }

    fn keep(&mut self, set: &[u64]) {
        for (ours, theirs) in self.bits.iter_mut().zip(set) {
            *ours &= theirs;
        }
    }

    fn remove(&mut self, set: &[u64]) {
        for (ours, theirs) in self.bits.iter_mut().zip(set) {
            *ours &= !theirs;
        }
    }
}
