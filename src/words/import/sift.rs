//! Keeps the playable entries once each, and accounts for the rest.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    hash::{BuildHasher, RandomState},
};

use super::{
    Context, ImportError, MAX_ENTRIES, Report, columns::Layout, grid::Grid, survey::sample,
};
use crate::words::{Alphabet, Entries, Entry, Flaw, Kind};

const EXAMPLES: usize = 3;
const LONGEST_EXAMPLE: usize = 24;
/// Other options are worth suggesting if they rescue this much of the file.
const LEAST_PERCENT_RESCUED: usize = 10;
/// A change of kind as well must do clearly better than a change of language alone.
const PERCENT_MORE_TO_CHANGE_KIND: usize = 50;

#[derive(Clone, Debug, Default)]
pub struct Skipped {
    pub count: usize,
    pub examples: Vec<String>,
}

/// Other options, under which much of what was skipped would be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub kind: Option<Kind>,
    pub alphabet: Option<Alphabet>,
}

pub fn sift(
    grid: Grid,
    layout: &Layout,
    encoding: &'static str,
    context: Context,
) -> Result<(Entries, Report), ImportError> {
    let rows = layout.first_row..grid.height();
    if rows.len() > MAX_ENTRIES {
        return Err(ImportError::TooManyEntries);
    }
    let mut entries = Entries::default();
    let mut skipped = BTreeMap::<Flaw, Skipped>::new();
    for row in rows {
        let text = grid.cell(row, layout.answer);
        let note = |column: Option<usize>, limit| {
            column.map_or("".into(), |column| shorten(grid.cell(row, column), limit))
        };
        match context.kind.admit(context.alphabet, text) {
            Ok(text) => {
                let category = note(layout.category, Entry::MAX_CATEGORY);
                let clue = note(layout.clue, Entry::MAX_CLUE);
                entries.push(&text, &category, &clue);
            }
            Err(flaw) => {
                let skipped = skipped.entry(flaw).or_default();
                skipped.count += 1;
                if skipped.examples.len() < EXAMPLES && !text.is_empty() {
                    skipped.examples.push(shorten(text, LONGEST_EXAMPLE).into_owned());
                }
            }
        }
    }
    let suggestion = suggest(&grid, layout, context);
    let shape = grid.shape.clone();
    drop(grid);
    let repeats = repeats(&entries, context);
    let duplicates = repeats.len();
    let entries = entries.without(&repeats);
    let column = layout.chosen.clone();
    Ok((entries, Report { encoding, shape, column, duplicates, skipped, suggestion }))
}

fn shorten(text: &str, limit: usize) -> Cow<'_, str> {
    if text.chars().nth(limit).is_none() {
        return text.into();
    }
    (text.chars().take(limit - 3).collect::<String>().trim_end().to_owned() + "...").into()
}

/// The ids, in order, of entries that an earlier one equals but for case. Sorting hashes keeps
/// its pace on a large list, where a hash table misses the processor's cache at every step.
fn repeats(entries: &Entries, context: Context) -> Vec<u32> {
    let hasher = RandomState::new();
    let text = |id| in_capitals(entries.text(id), context);
    let mut hashed: Vec<u64> =
        entries.ids().map(|id| hasher.hash_one(text(id)) << 32 | u64::from(id)).collect();
    hashed.sort_unstable();
    let mut repeats = Vec::new();
    for alike in hashed.chunk_by(|a, b| a >> 32 == b >> 32).filter(|alike| alike.len() > 1) {
        let mut distinct = Vec::new();
        for id in alike.iter().map(|&hashed| hashed as u32) {
            match text(id) {
                text if distinct.contains(&text) => repeats.push(id),
                text => distinct.push(text),
            }
        }
    }
    repeats.sort_unstable();
    repeats
}

fn in_capitals<'a>(text: &'a str, context: Context) -> Cow<'a, str> {
    match context.kind {
        Kind::Words => text.into(),
        Kind::Phrases => Alphabet::spell(text).chars().map(|c| context.alphabet.upper(c)).collect(),
    }
}

/// The smallest change of options that would rescue much of the file.
fn suggest(grid: &Grid, layout: &Layout, context: Context) -> Option<Suggestion> {
    let rows = sample(grid.height() - layout.first_row);
    let cells: Vec<&str> =
        rows.map(|row| grid.cell(layout.first_row + row, layout.answer)).collect();
    let is_lost = |cell: &&str| context.kind.admit(context.alphabet, cell).is_err();
    let lost: Vec<&str> = cells.iter().copied().filter(is_lost).collect();
    let rescued = |kind: Kind, alphabet: Alphabet| {
        let is_native = |cell: &str| {
            cell.chars().all(|c| !c.is_alphabetic() || c.is_ascii() || alphabet.writes(c))
        };
        lost.iter().filter(|cell| kind.admit(alphabet, cell).is_ok() && is_native(cell)).count()
    };

    let mut best = None;
    let mut most_rescued = 0;
    for kind in [context.kind, Kind::Phrases] {
        for alphabet in [context.alphabet].into_iter().chain(Alphabet::all()) {
            let count = rescued(kind, alphabet);
            let margin = if kind == context.kind {
                0
            } else {
                most_rescued * PERCENT_MORE_TO_CHANGE_KIND / 100
            };
            if count > most_rescued + margin {
                let kind = Some(kind).filter(|&kind| kind != context.kind);
                let alphabet = Some(alphabet).filter(|&alphabet| alphabet != context.alphabet);
                best = Some(Suggestion { kind, alphabet });
                most_rescued = count;
            }
        }
    }
    let is_much = most_rescued * 100 >= cells.len() * LEAST_PERCENT_RESCUED;
    let is_no_stray = most_rescued > 1 || lost.len() == cells.len();
    best.filter(|_| is_much && is_no_stray)
}
