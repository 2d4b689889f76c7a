//! Finds the entries of a list that fit a partly revealed secret. Entries are grouped by length and
//! stored as bit sets, so that 64 are compared at once.

use super::{Alphabet, Entries, Key, LetterSet};

/// What players know of a secret: what each position shows, and which letters have been guessed.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub slots: Vec<PatternSlot>,
    pub guessed: LetterSet,
}

/// What one position of a secret shows to the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PatternSlot {
    Blank,
    Letter(Key),
    /// A space, digit or punctuation mark, shown from the start.
    Mark(char),
}

impl Pattern {
    /// Builds the pattern that players see of `secret` once the letters in `guessed` have been
    /// tried.
    pub fn from_secret(alphabet: Alphabet, secret: &str, guessed: LetterSet) -> Self {
        let slot = |character| match alphabet.key(character) {
            Some(key) if guessed.contains(key) => PatternSlot::Letter(key),
            Some(_) => PatternSlot::Blank,
            None => PatternSlot::Mark(character),
        };
        Self { slots: alphabet.expand_ligatures(secret).chars().map(slot).collect(), guessed }
    }
}

/// A search index over one list's entries, which finds those that fit a [`Pattern`].
pub struct Index {
    by_length: Vec<LengthGroup>,
}

/// A small number that encodes one position of an entry: a space, any other mark, or a letter's
/// key.
#[derive(Clone, Copy)]
struct CharCode(u8);

impl CharCode {
    const SPACE: Self = Self(0);
    const MARK: Self = Self(1);

    fn of_key(key: Key) -> Self {
        Self(key + 2)
    }

    fn of_mark(mark: char) -> Self {
        if mark == ' ' { Self::SPACE } else { Self::MARK }
    }

    fn has_bit(self, bit: usize) -> bool {
        self.0 >> bit & 1 == 1
    }
}

/// The index of all entries of one length, in the list's order. Bit `n` of each bit set stands for
/// the entry `ids[n]`.
#[derive(Default)]
struct LengthGroup {
    ids: Vec<u32>,
    /// One bit set per key, marking the entries that contain that letter at any position.
    contains_key: Vec<u64>,
    /// The [`CharCode`] of every entry at every position, as one `u64` per position, block of 64
    /// entries and bit of the code. A bit set per key and position would be faster, but five times
    /// as large.
    codes: Vec<u64>,
    bits_per_code: usize,
    has_marks: bool,
}

/// The set of entries that fit a pattern.
#[derive(Clone)]
pub struct Matches<'a> {
    group: &'a LengthGroup,
    bits: Vec<u64>,
}

impl Index {
    pub fn new(alphabet: Alphabet, entries: &Entries) -> Self {
        let mut by_length = vec![LengthGroup::default()];
        for id in entries.ids() {
            let length = alphabet.expand_ligatures(entries.text(id)).chars().count();
            if by_length.len() <= length {
                by_length.resize_with(length + 1, LengthGroup::default);
            }
            by_length[length].ids.push(id);
        }
        for (length, group) in by_length.iter_mut().enumerate() {
            group.build(alphabet, entries, length);
        }
        Self { by_length }
    }

    /// Finds the entries whose letters and spaces fit the pattern. The index treats all digits and
    /// punctuation as one character, so the caller must compare those itself.
    pub fn find(&self, pattern: &Pattern) -> Matches<'_> {
        let group = self.by_length.get(pattern.slots.len()).unwrap_or(&self.by_length[0]);
        let mut matches = Matches::all(group);
        let revealed_key = |slot: &PatternSlot| match slot {
            PatternSlot::Letter(key) => Some(*key),
            _ => None,
        };
        let revealed: LetterSet = pattern.slots.iter().filter_map(revealed_key).collect();
        for key in pattern.guessed.without(revealed).keys() {
            matches.remove(group.entries_containing(key));
        }
        // Filter by the revealed positions before the blanks, as that empties whole blocks, which
        // later steps skip.
        for (position, slot) in pattern.slots.iter().enumerate() {
            match *slot {
                PatternSlot::Letter(key) => matches.keep_only(position, CharCode::of_key(key)),
                PatternSlot::Mark(mark) => matches.keep_only(position, CharCode::of_mark(mark)),
                PatternSlot::Blank => {}
            }
        }
        let mut never_blank: Vec<CharCode> = revealed.keys().map(CharCode::of_key).collect();
        if group.has_marks {
            never_blank.extend([CharCode::SPACE, CharCode::MARK]);
        }
        for (position, _) in
            pattern.slots.iter().enumerate().filter(|(_, s)| **s == PatternSlot::Blank)
        {
            for &code in &never_blank {
                matches.rule_out(position, code);
            }
        }
        matches
    }

    /// Returns the entry ids grouped by the length of the entry, one slice per length.
    pub fn ids_by_length(&self) -> impl Iterator<Item = &[u32]> {
        self.by_length.iter().map(|group| group.ids.as_slice())
    }

    /// Returns the approximate size of the index in bytes.
    pub fn memory_bytes(&self) -> usize {
        let bytes = |group: &LengthGroup| {
            size_of_val(&group.ids[..])
                + size_of_val(&group.contains_key[..])
                + size_of_val(&group.codes[..])
        };
        self.by_length.iter().map(bytes).sum()
    }
}

impl LengthGroup {
    /// Builds the bit sets for the entries in `self.ids`, each of which has `length` characters.
    fn build(&mut self, alphabet: Alphabet, entries: &Entries, length: usize) {
        let blocks = self.block_count();
        self.ids.shrink_to_fit();
        let highest_code = CharCode::of_key(alphabet.key_count() as Key - 1);
        self.bits_per_code = highest_code.0.ilog2() as usize + 1;
        self.contains_key = vec![0; alphabet.key_count() * blocks];
        self.codes = vec![0; length * blocks * self.bits_per_code];
        for (number, &id) in self.ids.iter().enumerate() {
            let (block, member) = (number / 64, number % 64);
            for (position, character) in
                alphabet.expand_ligatures(entries.text(id)).chars().enumerate()
            {
                let key = alphabet.key(character);
                match key {
                    Some(key) => {
                        self.contains_key[usize::from(key) * blocks + block] |= 1 << member
                    }
                    None => self.has_marks = true,
                }
                let code = key.map_or(CharCode::of_mark(character), CharCode::of_key);
                let start = (position * blocks + block) * self.bits_per_code;
                for (bit, word) in self.codes[start..][..self.bits_per_code].iter_mut().enumerate()
                {
                    *word |= u64::from(code.has_bit(bit)) << member;
                }
            }
        }
    }

    fn block_count(&self) -> usize {
        self.ids.len().div_ceil(64)
    }

    /// Returns the bit set of the entries that contain the letter at any position.
    fn entries_containing(&self, key: Key) -> &[u64] {
        &self.contains_key[usize::from(key) * self.block_count()..][..self.block_count()]
    }

    /// Returns a bit mask of the entries in one block of 64 that have `code` at `position`.
    fn mask_at(&self, position: usize, block: usize, code: CharCode) -> u64 {
        let start = (position * self.block_count() + block) * self.bits_per_code;
        let words = self.codes[start..][..self.bits_per_code].iter().enumerate();
        words.fold(u64::MAX, |alike, (bit, &word)| {
            alike & if code.has_bit(bit) { word } else { !word }
        })
    }
}

impl<'a> Matches<'a> {
    pub fn count(&self) -> usize {
        self.bits.iter().map(|block| block.count_ones() as usize).sum()
    }

    /// Counts the matches that contain the letter.
    pub fn count_containing(&self, key: Key) -> usize {
        let both = self.bits.iter().zip(self.group.entries_containing(key));
        both.map(|(ours, theirs)| (ours & theirs).count_ones() as usize).sum()
    }

    pub fn ids(&self) -> impl Iterator<Item = u32> {
        self.set_bits().map(|bit| self.group.ids[bit])
    }

    pub fn contains(&self, id: u32) -> bool {
        let bit = self.group.ids.binary_search(&id);
        bit.is_ok_and(|bit| self.bits[bit / 64] >> (bit % 64) & 1 == 1)
    }

    /// Keeps only the matches that are among the list's first `count` entries.
    pub fn keep_first(&mut self, count: usize) {
        let kept = self.group.ids.partition_point(|&id| (id as usize) < count);
        if let Some((partly_kept, dropped)) = self.bits[kept / 64..].split_first_mut() {
            *partly_kept &= (1 << (kept % 64)) - 1;
            dropped.fill(0);
        }
    }

    pub fn retain(&mut self, keep: impl Fn(u32) -> bool) {
        for (ours, ids) in self.bits.iter_mut().zip(self.group.ids.chunks(64)) {
            for (member, &id) in ids.iter().enumerate() {
                if *ours >> member & 1 == 1 && !keep(id) {
                    *ours &= !(1 << member);
                }
            }
        }
    }

    fn all(group: &'a LengthGroup) -> Self {
        let mut bits = vec![u64::MAX; group.block_count()];
        if let Some(last) = bits.last_mut() {
            *last >>= group.block_count() * 64 - group.ids.len();
        }
        Self { group, bits }
    }

    /// Iterates over the positions of the set bits, which are indexes into the group's `ids`.
    fn set_bits(&self) -> impl Iterator<Item = usize> {
        let occupied = self.bits.iter().enumerate().filter(|(_, block)| **block != 0);
        occupied.flat_map(|(number, block)| {
            (0..64).filter(move |bit| block >> bit & 1 == 1).map(move |bit| number * 64 + bit)
        })
    }

    /// Keeps only the matches that have `code` at `position`, counted from 0.
    fn keep_only(&mut self, position: usize, code: CharCode) {
        for (block, ours) in self.bits.iter_mut().enumerate().filter(|(_, ours)| **ours != 0) {
            *ours &= self.group.mask_at(position, block, code);
        }
    }

    /// Removes the matches that have `code` at `position`, counted from 0.
    fn rule_out(&mut self, position: usize, code: CharCode) {
        for (block, ours) in self.bits.iter_mut().enumerate().filter(|(_, ours)| **ours != 0) {
            *ours &= !self.group.mask_at(position, block, code);
        }
    }

    fn remove(&mut self, set: &[u64]) {
        for (ours, theirs) in self.bits.iter_mut().zip(set) {
            *ours &= !theirs;
        }
    }
}
