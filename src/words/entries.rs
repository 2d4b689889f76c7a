//! Stores a list's entries compactly, spelled as the list's owner wrote them.

use std::{
    hash::{BuildHasher, RandomState},
    ops::Range,
};

use super::Alphabet;

/// One entry of a list as written, borrowed from its line. The fields are normalized, so they
/// contain no tab or line break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawEntry<'a> {
    pub text: &'a str,
    pub category: &'a str,
    pub clue: &'a str,
}

impl<'a> RawEntry<'a> {
    /// Creates an entry with no category or clue.
    pub fn text_only(text: &'a str) -> Self {
        Self { text, category: "", clue: "" }
    }
}

/// All entries of a list in a single string, which is also how they are stored. Each line is an
/// entry's text, category and clue, separated by tabs. An entry's id is its line index.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entries {
    lines: String,
    starts: Vec<u32>,
}

impl Entries {
    /// Indexes text in the stored format, as [`Self::as_lines`] returns it, without validating it.
    pub fn from_lines(lines: String) -> Self {
        let mut end = 0;
        let start_of = |line: &str| {
            let start = end;
            end += line.len() as u32;
            start
        };
        let starts = lines.split_inclusive('\n').map(start_of).collect();
        Self { lines, starts }
    }

    pub fn as_lines(&self) -> &str {
        &self.lines
    }

    /// Appends an entry, without validating it or checking for a duplicate.
    pub fn push(&mut self, entry: RawEntry) {
        self.starts.push(self.lines.len() as u32);
        self.lines.extend([entry.text, "\t", entry.category, "\t", entry.clue]);
        self.lines.truncate(self.lines.trim_end_matches('\t').len());
        self.lines.push('\n');
    }

    /// Removes the entries with these ids, which must be in ascending order, and renumbers the
    /// rest. It works in place, because a second copy of a large list would take much memory.
    pub fn remove(&mut self, ids: &[u32]) {
        if ids.is_empty() {
            return;
        }
        let mut lines = std::mem::take(self).lines;
        let mut ids = ids;
        let mut id = 0;
        lines.retain(|character| {
            let is_dropped = ids.first() == Some(&id);
            if character == '\n' {
                ids = &ids[usize::from(is_dropped)..];
                id += 1;
            }
            !is_dropped
        });
        *self = Self::from_lines(lines);
    }

    /// Returns the sorted ids of the entries that duplicate an earlier one, ignoring case and
    /// ligatures. It sorts hashes, because on a large list a hash table would miss the CPU cache on
    /// every lookup.
    pub fn duplicate_ids(&self, alphabet: Alphabet) -> Vec<u32> {
        let hasher = RandomState::new();
        let text = |id| alphabet.upper_case_expanded(self.text(id));
        let mut hashed: Vec<u64> =
            self.ids().map(|id| hasher.hash_one(text(id)) << 32 | u64::from(id)).collect();
        hashed.sort_unstable();
        let mut repeats = Vec::new();
        for alike in hashed.chunk_by(|a, b| a >> 32 == b >> 32).filter(|alike| alike.len() > 1) {
            let mut distinct = Vec::new();
            for id in alike.iter().map(|&hashed| hashed as u32) {
                let text = text(id);
                if distinct.contains(&text) {
                    repeats.push(id);
                } else {
                    distinct.push(text);
                }
            }
        }
        repeats.sort_unstable();
        repeats
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    /// Returns an entry's word or phrase as written. Panics if there is no such id.
    pub fn text(&self, id: u32) -> &str {
        let rest = self.starting_at(id);
        let end = rest.bytes().position(|byte| byte == b'\t' || byte == b'\n');
        &rest[..end.unwrap_or(rest.len())]
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.ids().map(|id| self.text(id))
    }

    /// Returns an entry as written, with its category and clue. Panics if there is no such id.
    pub fn get(&self, id: u32) -> RawEntry<'_> {
        let mut parts = self.starting_at(id).lines().next().unwrap_or_default().split('\t');
        let mut next = || parts.next().unwrap_or_default();
        RawEntry { text: next(), category: next(), clue: next() }
    }

    pub fn iter(&self) -> impl Iterator<Item = RawEntry<'_>> + Clone {
        self.ids().map(|id| self.get(id))
    }

    pub fn ids(&self) -> Range<u32> {
        0..self.starts.len() as u32
    }

    /// Returns the number of bytes allocated for the entries.
    pub fn memory_bytes(&self) -> usize {
        self.lines.capacity() + self.starts.capacity() * size_of::<u32>()
    }

    pub fn shrink_to_fit(&mut self) {
        self.lines.shrink_to_fit();
        self.starts.shrink_to_fit();
    }

    /// Returns the stored text from the start of this entry's line to the end of the list.
    fn starting_at(&self, id: u32) -> &str {
        &self.lines[self.starts[id as usize] as usize..]
    }
}

impl<'a> FromIterator<RawEntry<'a>> for Entries {
    fn from_iter<I: IntoIterator<Item = RawEntry<'a>>>(all: I) -> Self {
        let mut entries = Self::default();
        for entry in all {
            entries.push(entry);
        }
        entries
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entries_restore_from_their_lines() {
        let owl = RawEntry { clue: "It hoots", ..RawEntry::text_only("owl") };
        let entries = Entries::from_iter([RawEntry::text_only("Cat"), owl]);
        assert_eq!(Entries::from_lines(entries.as_lines().to_owned()), entries);
        assert_eq!((entries.text(0), entries.get(1)), ("Cat", owl));
    }

    #[test]
    fn entries_that_are_played_alike_are_repeats() {
        let entries = ["Maße", "Bär", "MASSE", "Bar", "bär"].map(RawEntry::text_only);
        assert_eq!(Entries::from_iter(entries).duplicate_ids("de".parse().unwrap()), [2, 4]);
    }
}
