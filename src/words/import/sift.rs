//! Keeps the playable entries once each, and accounts for the rest.

use std::{borrow::Cow, collections::BTreeMap, hash::BuildHasher};

use hashbrown::{DefaultHashBuilder, HashTable, hash_table};

use super::{Context, ImportError, MAX_ENTRIES, Report, columns::Layout, grid::Grid, sample};
use crate::words::{Alphabet, Entries, Entry, Flaw, Kind, Language};

const EXAMPLES: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Skipped {
    pub count: usize,
    pub examples: Vec<String>,
}

/// Other options, under which much of what was skipped would be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suggestion {
    pub kind: Option<Kind>,
    pub language: Option<Language>,
}

pub fn sift(
    grid: &Grid,
    layout: &Layout,
    encoding: &'static str,
    context: Context,
) -> Result<(Entries, Report), ImportError> {
    let rows = layout.first_row..grid.height();
    if rows.len() > MAX_ENTRIES {
        return Err(ImportError::TooManyEntries);
    }
    let mut kept = Kept::new(context, rows.len());
    let (mut duplicates, mut skipped) = (0, BTreeMap::<Flaw, Skipped>::new());
    for row in rows {
        let text = grid.cell(row, layout.answer);
        let note = |column: Option<usize>, limit| {
            column.map_or("".into(), |column| shorten(grid.cell(row, column), limit))
        };
        match context.kind.admit(context.language, text) {
            Ok(text) => {
                let (category, clue) = (
                    note(layout.category, Entry::MAX_CATEGORY),
                    note(layout.clue, Entry::MAX_CLUE),
                );
                duplicates += usize::from(!kept.add(&text, &category, &clue));
            }
            Err(flaw) => {
                let skipped = skipped.entry(flaw).or_default();
                skipped.count += 1;
                if skipped.examples.len() < EXAMPLES && !text.is_empty() {
                    skipped.examples.push(shorten(text, 24).into_owned());
                }
            }
        }
    }
    let suggestion = suggest(grid, layout, context);
    let (shape, column) = (grid.shape.clone(), layout.chosen.clone());
    Ok((kept.entries, Report { encoding, shape, column, duplicates, skipped, suggestion }))
}

fn shorten(text: &str, limit: usize) -> Cow<'_, str> {
    if text.chars().nth(limit).is_none() {
        return text.into();
    }
    (text.chars().take(limit - 3).collect::<String>().trim_end().to_owned() + "...").into()
}

/// The entries so far, and a table of their ids so that no text is held twice.
struct Kept<'a> {
    context: Context<'a>,
    entries: Entries,
    ids: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<'a> Kept<'a> {
    fn new(context: Context<'a>, rows: usize) -> Self {
        let (entries, hasher) = Default::default();
        Self { context, entries, ids: HashTable::with_capacity(rows), hasher }
    }

    /// False if the text is there already, in any case.
    fn add(&mut self, text: &str, category: &str, clue: &str) -> bool {
        let known = |id: &u32| in_capitals(self.entries.text(*id), self.context);
        let capitals = in_capitals(text, self.context);
        let hash = self.hasher.hash_one(&capitals);
        let slot =
            self.ids.entry(hash, |id| known(id) == capitals, |id| self.hasher.hash_one(known(id)));
        let hash_table::Entry::Vacant(slot) = slot else { return false };
        slot.insert(self.entries.count() as u32);
        self.entries.push(text, category, clue);
        true
    }
}

fn in_capitals<'a>(text: &'a str, context: Context) -> Cow<'a, str> {
    match context.kind {
        Kind::Words => text.into(),
        Kind::Phrases => Alphabet::spell(text).chars().map(|c| context.language.upper(c)).collect(),
    }
}

/// The smallest change of options that would rescue a tenth of the file.
fn suggest(grid: &Grid, layout: &Layout, context: Context) -> Option<Suggestion> {
    let rows = sample(grid.height() - layout.first_row);
    let cells: Vec<&str> =
        rows.map(|row| grid.cell(layout.first_row + row, layout.answer)).collect();
    let is_lost = |cell: &&str| context.kind.admit(context.language, cell).is_err();
    let lost: Vec<&str> = cells.iter().copied().filter(is_lost).collect();
    let rescued = |kind: Kind, language: Language| {
        let is_native = |cell: &str| {
            cell.chars().all(|c| !c.is_alphabetic() || c.is_ascii() || language.writes(c))
        };
        lost.iter().filter(|cell| kind.admit(language, cell).is_ok() && is_native(cell)).count()
    };

    let mut best = (0, None);
    for kind in [context.kind, Kind::Phrases] {
        for language in [context.language].into_iter().chain(Language::all()) {
            let count = rescued(kind, language);
            // A change of kind as well must do clearly better than a change of language alone.
            if count > best.0 + if kind == context.kind { 0 } else { best.0 / 2 } {
                let kind = Some(kind).filter(|&kind| kind != context.kind);
                let language = Some(language).filter(|&language| language != context.language);
                best = (count, Some(Suggestion { kind, language }));
            }
        }
    }
    best.1.filter(|_| best.0 * 10 >= cells.len() && (best.0 > 1 || lost.len() == cells.len()))
}
