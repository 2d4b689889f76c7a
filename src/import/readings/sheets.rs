//! Picks a file's main sheet, and the sheets that are played together with it.

use std::cmp::Reverse;

use super::splits::SheetReading;
use crate::{
    import::{
        FileShape, ImportError,
        context::Context,
        file::Sheet,
        header::{HeaderKind, is_same_name},
        names::{is_among, is_generic_list_name, words_of},
        weights,
    },
    words::Alphabet,
};

/// Words in a sheet's name that suggest it holds instructions rather than entries.
const NOTES_SHEET_NAMES: &str = "readme read instructions instruction notes info about help";

/// One interpretation of a whole file: the sheets to read, and how to read each.
pub struct Reading<'a> {
    pub context: Context<'a>,
    /// The sheet with the most entries, preferring sheets that are not named as notes.
    pub main: SheetReading,
    /// The other sheets that are laid out like the main one, even if little in them is playable.
    pub(super) alike: Vec<SheetReading>,
    /// Other languages that fit the entries about as well as that of the context.
    pub(super) rival_languages: Vec<Alphabet>,
}

impl<'a> Reading<'a> {
    /// Reads the file with the context's kind and alphabet, without trying to detect others. Fails
    /// if the requested column does not exist.
    pub(super) fn new(sheets: &[Sheet], context: Context<'a>) -> Result<Self, ImportError> {
        let mut parts = Vec::new();
        for (number, sheet) in sheets.iter().enumerate() {
            if context.sheet.is_none_or(|only| only == number) {
                parts.extend(SheetReading::best(sheet, number, context)?);
            }
        }
        let name = |part: &SheetReading| sheets[part.sheet].name.as_str();
        let is_notes = |part: &SheetReading| {
            words_of(name(part)).iter().any(|word| is_among(NOTES_SHEET_NAMES, word))
        };
        let standing = |part: &&SheetReading| {
            (!is_notes(part), part.sample.multi_letter_count(), Reverse(part.sheet))
        };
        let Some(main) = parts.iter().max_by_key(standing).cloned() else {
            return Err(missing_column_error(sheets, context));
        };
        // If the main list in source code has a generic name such as `WORDS`, lists without such a
        // word in their names serve other purposes.
        let is_for_other_things = |part: &SheetReading| {
            main.shape == FileShape::Source
                && is_generic_list_name(name(&main))
                && !words_of(name(part)).iter().any(|word| is_generic_list_name(word))
        };
        parts.retain(|part| {
            part.sheet != main.sheet
                && are_laid_out_alike(part, &main)
                && !is_notes(part)
                && !is_for_other_things(part)
        });
        Ok(Self { context, main, alike: parts, rival_languages: Vec::new() })
    }

    /// Iterates over the sheets that are played: the main one, and the lists that are like it.
    pub fn parts(&self) -> impl Iterator<Item = &SheetReading> {
        let is_list = |part: &&SheetReading| {
            part.sample.multi_letter_count() as f64
                >= weights::MIN_PLAYABLE_SHARE * part.sample.tried().max(1) as f64
        };
        [&self.main].into_iter().chain(self.alike.iter().filter(is_list))
    }

    /// Returns whether the share of playable entries is below `MIN_PLAYABLE_SHARE`, which suggests
    /// a wrong kind or language.
    pub fn keeps_few(&self) -> bool {
        self.main.sample.playable_share() < weights::MIN_PLAYABLE_SHARE
    }

    /// Returns the sampled entries of the main sheet and those like it, playable or not.
    pub(super) fn texts(&self) -> Vec<&str> {
        [&self.main].into_iter().chain(&self.alike).flat_map(|part| part.sample.texts()).collect()
    }
}

fn are_laid_out_alike(one: &SheetReading, other: &SheetReading) -> bool {
    let both = |has: fn(&SheetReading) -> bool| has(one) && has(other);
    let (names, other_names) = (&one.layout.header.names, &other.layout.header.names);
    let begin_alike = match (names.first(), other_names.first()) {
        (Some(name), Some(other_name)) => is_same_name(name, other_name),
        (None, None) => both(|part| part.width > 1) && one.layout.clue == other.layout.clue,
        _ => false,
    };
    begin_alike
        || both(|part| part.width == 1)
        || both(|part| part.layout.header.kind == HeaderKind::Groups)
        || both(|part| part.layout.header.kind == HeaderKind::Known)
}

/// Returns the error for a requested column that does not exist, listing the columns that do.
fn missing_column_error(sheets: &[Sheet], context: Context) -> ImportError {
    let Some(wanted) = context.wanted_column else { return ImportError::NoSuchReading };
    match Reading::new(sheets, Context { wanted_column: None, ..context }) {
        Ok(Reading { main, .. }) => ImportError::NoSuchColumn {
            wanted: wanted.to_owned(),
            columns: (0..main.width).map(|column| main.layout.describe_column(column)).collect(),
        },
        Err(error) => error,
    }
}
