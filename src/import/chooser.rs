//! Scores every way to read a file, and lists the plausible readings with the best first.

use std::cmp::Reverse;

use super::{
    Context, FileShape, HeadingMode, ImportError, ReadingLabel,
    columns::Columns,
    file::Sheet,
    grid::{Grid, Origin},
    header::HeaderKind,
    layout::{EntrySource, Layout, RowItem},
    lines::{Split, SplitScore},
    names::{is_among, is_generic_list_name, words_of},
    tip,
};
use crate::words::EntryRules;

/// The weights of a split that reveals a recognized header, which settles how the lines are split,
/// and of one that reveals categories, which nearly does.
const KNOWN_HEADER_WEIGHT: f64 = 1.2;
const CATEGORIES_WEIGHT: f64 = 1.15;
/// With a recognized header, a split's support is divided by this so that it only breaks ties.
const TIE_BREAK_DIVISOR: f64 = 100.0;
/// The support that a split needs before its header or categories count. `Thing, A piece of cake`
/// reaches it, and a split in the wrong place does not.
const MIN_SUPPORT: f64 = 0.25;
/// The fraction of its weight that a split keeps if none of its entries is playable. It is high
/// enough that `der Hund - dog` stays a term with its meaning, and is not split into playable
/// words.
const UNPLAYABLE_FACTOR: f64 = 0.25;
/// The fraction of the best split's weight that another split needs to be offered.
const MIN_RELATIVE_WEIGHT: f64 = 0.2;
/// The share of its entries that must be playable for another reading to be offered, or for another
/// sheet to be included.
const MIN_PLAYABLE_SHARE: f64 = 0.5;
/// The maximum number of readings, including the first. With Undo, they fill two rows of buttons.
const MAX_READINGS: usize = 10;
/// Words in a sheet's name that suggest it holds instructions rather than entries.
const NOTES_SHEET_NAMES: &str = "readme read instructions instruction notes info about help";

/// One interpretation of a whole file: the sheets to read, and how to read each.
pub struct Reading {
    pub parts: Vec<SheetReading>,
    pub rules: EntryRules,
    pub headings: HeadingMode,
    pub label: ReadingLabel,
}

/// The split and the layout with which one sheet is read.
#[derive(Clone)]
pub struct SheetReading {
    pub sheet: usize,
    pub split: Split,
    pub layout: Layout,
    stats: SampleStats,
}

/// Counts of the entries that a layout produces from a sample of rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct SampleStats {
    tried: usize,
    kept: usize,
    /// The number of kept entries that look intended, according to `tip::is_plausible_entry`.
    plausible: usize,
    /// The number of kept entries longer than one letter, which rules out an alphabet in source
    /// code.
    multi_letter: usize,
    /// The total length of the kept entries, which distinguishes two splits that keep equally many.
    bytes: usize,
}

/// One way to split a sheet, with its weight and its possible layouts.
struct ScoredSplit {
    weight: f64,
    shape: FileShape,
    width: usize,
    /// One reading of the sheet for each possible layout, the most likely first.
    parts: Vec<SheetReading>,
    may_miss_header: bool,
}

/// The scored splits of every sheet, from which the readings are built.
struct Chooser<'a> {
    sheets: &'a [Sheet<'a>],
    context: Context<'a>,
    /// The scored splits of each sheet, sorted with the highest weight first.
    scored_splits: Vec<Vec<ScoredSplit>>,
    /// The index of the sheet with the most entries, preferring sheets that are not named as notes.
    main: usize,
    /// The indices of the sheets that are read together: the main one and those laid out like it.
    similar_sheets: Vec<usize>,
}

/// Returns the plausible readings of a file, the best first. Fails if the requested column does not
/// exist, or if the file is a quiz with no clear answer key.
pub fn readings(sheets: &[Sheet], context: Context) -> Result<Vec<Reading>, ImportError> {
    let chooser = Chooser::new(sheets, context)?;
    let first = chooser.best_reading();
    let lacks_key = |part: &SheetReading| matches!(&part.layout.entry_source, EntrySource::Quiz(quiz) if quiz.key.is_none());
    if first.parts.iter().any(lacks_key) {
        return Err(ImportError::MultipleChoice);
    }
    let mut others = Vec::from_iter(chooser.under_better_rules(&first)?);
    others.extend(chooser.other_layouts());
    others.extend(chooser.other_splits());
    others.extend(chooser.with_other_headings()?);
    others.extend(chooser.other_sheets());

    let mut readings = vec![first];
    for other in others {
        let is_new = readings.iter().all(|known| known.label != other.label);
        if is_new && other.stats().playable_share() >= MIN_PLAYABLE_SHARE || other.tip().is_some() {
            readings.push(other);
        }
    }
    readings.truncate(MAX_READINGS);
    Ok(readings)
}

impl Reading {
    pub fn keeps_any(&self) -> bool {
        self.stats().kept > 0
    }

    /// Returns the rules that this reading switches to, if it is a suggestion of other rules.
    pub fn tip(&self) -> Option<EntryRules> {
        let ReadingLabel::Rules { to, .. } = self.label else { return None };
        Some(to)
    }

    /// Adds up the sample counts of all the sheets that are read.
    fn stats(&self) -> SampleStats {
        let sum =
            |count: fn(SampleStats) -> usize| self.parts.iter().map(|it| count(it.stats)).sum();
        SampleStats {
            tried: sum(|stats| stats.tried),
            kept: sum(|stats| stats.kept),
            plausible: sum(|stats| stats.plausible),
            multi_letter: sum(|stats| stats.multi_letter),
            bytes: sum(|stats| stats.bytes),
        }
    }
}

impl SampleStats {
    fn of(layout: &Layout, grid: &Grid) -> Self {
        let mut stats = Self::default();
        layout.for_each_sampled_item(grid, |item| match item {
            RowItem::Entry(entry) => {
                stats.tried += 1;
                stats.kept += 1;
                stats.bytes += entry.text.len();
                stats.plausible += usize::from(tip::is_plausible_entry(entry.text, layout.rules));
                stats.multi_letter += usize::from(entry.text.chars().nth(1).is_some());
            }
            RowItem::Skipped(..) => stats.tried += 1,
            RowItem::Heading(_) => {}
        });
        stats
    }

    fn playable_share(self) -> f64 {
        self.share(self.kept)
    }

    fn share(self, count: usize) -> f64 {
        count as f64 / self.tried.max(1) as f64
    }
}

impl ScoredSplit {
    /// Scores one split of a sheet from its sampled `grid`. Returns `None` if the grid lacks the
    /// requested column.
    fn of(
        grid: &Grid,
        sheet: usize,
        split: Split,
        support: SplitScore,
        context: Context,
    ) -> Option<Self> {
        let columns = Columns::new(grid, context);
        let part =
            |layout| SheetReading { sheet, split, stats: SampleStats::of(&layout, grid), layout };
        let parts: Vec<SheetReading> = columns.layouts().into_iter().map(part).collect();
        let SheetReading { layout, stats: outcome, .. } = parts.first()?;
        let playability = match layout.entry_source {
            EntrySource::Quiz(_) => 1.0,
            _ => UNPLAYABLE_FACTOR + (1.0 - UNPLAYABLE_FACTOR) * outcome.playable_share(),
        };
        let is_pair = grid.shape == FileShape::Terms;
        let has_categories = layout.category.is_some_and(|column| column == 0 || is_pair)
            && !layout.fills_down
            && columns.is_full()
            && support.weight >= MIN_SUPPORT;
        let is_borne_out = support.applies_to_most_lines
            && (support.weight >= MIN_SUPPORT || grid.origin != Origin::Text);
        let weight = match columns.header.kind {
            HeaderKind::Known if is_borne_out => {
                KNOWN_HEADER_WEIGHT + support.weight / TIE_BREAK_DIVISOR
            }
            HeaderKind::Groups if support.applies_to_most_lines => CATEGORIES_WEIGHT * playability,
            _ if has_categories => support.weight.max(CATEGORIES_WEIGHT) * playability,
            _ => support.weight * playability,
        };
        let may_miss_header = columns.header.first_row_may_be_header(grid);
        Some(Self { weight, shape: grid.shape, width: grid.width(), parts, may_miss_header })
    }

    /// Returns the sheet's reading with the most likely layout.
    fn likeliest(&self) -> &SheetReading {
        &self.parts[0]
    }

    fn has_similar_layout(&self, other: &Self) -> bool {
        let names = |scored: &Self| scored.likeliest().layout.header.names.concat().to_lowercase();
        let is_column = |scored: &Self| scored.width == 1 || scored.shape == FileShape::Terms;
        let has_groups =
            |scored: &Self| scored.likeliest().layout.header.kind == HeaderKind::Groups;
        let is_known = |scored: &Self| scored.likeliest().layout.header.kind == HeaderKind::Known;
        let both = |has: &dyn Fn(&Self) -> bool| has(self) && has(other);
        both(&is_column)
            || both(&has_groups)
            || both(&is_known)
            || self.width == other.width && names(self) == names(other)
    }
}

impl<'a> Chooser<'a> {
    fn new(sheets: &'a [Sheet], context: Context<'a>) -> Result<Self, ImportError> {
        let mut scored_splits = Vec::new();
        for (number, sheet) in sheets.iter().enumerate() {
            scored_splits.push(score_splits(sheet, number, context)?);
        }
        let is_notes =
            |sheet: &Sheet| words_of(&sheet.name).iter().any(|it| is_among(NOTES_SHEET_NAMES, it));
        let tried =
            || (0..sheets.len()).filter_map(|sheet| Some((sheet, scored_splits[sheet].first()?)));
        let standing = |&(sheet, scored): &(usize, &ScoredSplit)| {
            (!is_notes(&sheets[sheet]), scored.likeliest().stats.multi_letter, Reverse(sheet))
        };
        let Some((main, best)) = tried().max_by_key(standing) else {
            return Err(missing_column_error(sheets, context));
        };
        let belongs = |&(sheet, scored): &(usize, &ScoredSplit)| {
            let stats = scored.likeliest().stats;
            let is_list =
                stats.share(stats.multi_letter) >= MIN_PLAYABLE_SHARE && !is_notes(&sheets[sheet]);
            // If the main list in source code has a generic name such as `WORDS_WEIGHT`, lists
            // without such a word in their names serve other purposes.
            let is_for_other_things = best.shape == FileShape::Source
                && is_generic_list_name(&sheets[main].name)
                && !words_of(&sheets[sheet].name).iter().any(|word| is_generic_list_name(word));
            sheet == main || is_list && scored.has_similar_layout(best) && !is_for_other_things
        };
        let alike = tried().filter(belongs).map(|(sheet, _)| sheet).collect();
        Ok(Self { sheets, context, scored_splits, main, similar_sheets: alike })
    }

    fn best_split(&self) -> &ScoredSplit {
        &self.scored_splits[self.main][0]
    }

    fn best_reading(&self) -> Reading {
        let best = self.best_split().likeliest();
        let label = match self.column_label(best) {
            _ if self.similar_sheets.len() > 1 => ReadingLabel::AllSheets,
            named @ ReadingLabel::Named(_) => named,
            _ => ReadingLabel::First,
        };
        self.build_reading(
            self.similar_sheets.iter().map(|&sheet| self.scored_splits[sheet][0].likeliest()),
            label,
        )
    }

    /// Returns the best reading under another kind or alphabet, if it is clearly better than
    /// `first`.
    fn under_better_rules(&self, first: &Reading) -> Result<Option<Reading>, ImportError> {
        let part = self.best_split().likeliest();
        let grid = self.sheets[self.main].sample(part.split, self.context.headings)?;
        let mut cells = Vec::new();
        part.layout.for_each_sampled_item(&grid, |item| match item {
            RowItem::Entry(entry) => cells.push(entry.text),
            RowItem::Skipped(_, text) => cells.push(text),
            RowItem::Heading(_) => {}
        });
        let Some(rules) = tip::better_rules(&cells, first.rules) else { return Ok(None) };
        let Ok(chooser) = Chooser::new(self.sheets, Context { rules, ..self.context }) else {
            return Ok(None);
        };
        let tried = chooser.best_reading();
        let (before, after) = (first.stats(), tried.stats());
        let is_better = after.kept > before.kept
            && after.share(after.plausible)
                >= before.share(before.plausible) + tip::MIN_RECOVERED_SHARE;
        let label = ReadingLabel::Rules { from: first.rules, to: rules };
        Ok(is_better.then_some(Reading { label, ..tried }))
    }

    /// Returns a reading for each of the best split's less likely layouts.
    fn other_layouts(&self) -> impl Iterator<Item = Reading> {
        self.best_split()
            .parts
            .iter()
            .skip(1)
            .map(|part| self.reading_for_similar_sheets(part, self.column_label(part)))
    }

    /// Returns a reading for each other plausible split of the main sheet. There are none if the
    /// best split reveals a recognized header or a row of category names.
    fn other_splits(&self) -> impl Iterator<Item = Reading> {
        let best = self.best_split();
        let has_table = matches!(best.likeliest().split, Split::Table(_)) && best.width > 1;
        let is_plausible = move |scored: &&ScoredSplit| {
            let SheetReading { split, layout, stats: outcome, .. } = scored.likeliest();
            let is_sound = match split {
                // Lines that were split at a dash may be whole titles, but the rows of a table are
                // not.
                Split::Whole if !has_table => true,
                Split::InlineList(_) if has_table => false,
                Split::Table(_) if outcome.tried == 1 => false,
                _ => outcome.share(outcome.plausible) >= MIN_PLAYABLE_SHARE,
            };
            let is_same =
                *outcome == best.likeliest().stats && layout.clue == best.likeliest().layout.clue;
            scored.weight >= MIN_RELATIVE_WEIGHT * best.weight
                && best.likeliest().layout.header.kind == HeaderKind::Unrecognized
                && is_sound
                && !is_same
        };
        self.scored_splits[self.main].iter().skip(1).filter(is_plausible).map(|scored| {
            let is_words = scored.likeliest().split == Split::Words;
            let label =
                if is_words { ReadingLabel::EveryWord } else { ReadingLabel::Shape(scored.shape) };
            self.reading_for_similar_sheets(scored.likeliest(), label)
        })
    }

    /// Returns the best reading with its guess about headings reversed: guessed headings become
    /// entries, or else the first row becomes the header. Returns `None` if neither applies.
    fn with_other_headings(&self) -> Result<Option<Reading>, ImportError> {
        let SheetReading { split, layout, .. } = self.best_split().likeliest();
        let has_guessed = layout.header.is_guess
            || layout.header.has_sections
            || *split != Split::Cards && self.sheets[self.main].has_guessed_headings();
        let (headings, label) = if has_guessed {
            (HeadingMode::NoneGuessed, ReadingLabel::NoHeadings)
        } else if self.best_split().may_miss_header {
            (HeadingMode::FirstRow, ReadingLabel::FirstRowIsHeading)
        } else {
            return Ok(None);
        };
        let context = Context { headings, ..self.context };
        let mut parts = Vec::new();
        for &sheet in &self.similar_sheets {
            let SheetReading { split, layout, .. } = self.scored_splits[sheet][0].likeliest();
            let grid = self.sheets[sheet].sample(*split, headings)?;
            let Some(scored) = ScoredSplit::of(&grid, sheet, *split, SplitScore::CERTAIN, context)
            else {
                return Ok(None);
            };
            let same =
                scored.parts.iter().find(|part| part.layout.entry_source == layout.entry_source);
            parts.push(same.unwrap_or(scored.likeliest()).clone());
        }
        Ok(Some(Reading { headings, ..self.build_reading(parts.iter(), label) }))
    }

    /// Returns a reading of each sheet on its own, except one that would equal the first reading.
    fn other_sheets(&self) -> impl Iterator<Item = Reading> {
        let others = (0..self.sheets.len()).filter(|&sheet| self.similar_sheets != [sheet]);
        let alone = others.filter_map(|sheet| Some(self.scored_splits[sheet].first()?.likeliest()));
        let lists = alone.filter(|part| part.stats.multi_letter > 0);
        lists.map(|part| {
            self.build_reading(
                [part].into_iter(),
                ReadingLabel::Named(self.sheets[part.sheet].name.clone()),
            )
        })
    }

    /// Builds a reading that applies the split, columns and rules of the main sheet's `part` to
    /// every similar sheet. Sheets that have no matching part are left out.
    fn reading_for_similar_sheets(&self, part: &SheetReading, label: ReadingLabel) -> Reading {
        let is_same = |other: &&SheetReading| {
            other.split == part.split
                && other.layout.entry_source == part.layout.entry_source
                && other.layout.rules == part.layout.rules
        };
        let of_sheet = |&sheet: &usize| {
            self.scored_splits[sheet].iter().flat_map(|scored| &scored.parts).find(is_same)
        };
        self.build_reading(self.similar_sheets.iter().filter_map(of_sheet), label)
    }

    /// Builds a reading from the given sheets' readings, with the rules of the first.
    fn build_reading<'p>(
        &self,
        parts: impl Iterator<Item = &'p SheetReading>,
        label: ReadingLabel,
    ) -> Reading {
        let parts: Vec<SheetReading> = parts.cloned().collect();
        let rules = parts.first().map_or(self.context.rules, |part| part.layout.rules);
        Reading { parts, rules, headings: self.context.headings, label }
    }

    /// Returns the label that describes which column `part` takes its entries from.
    fn column_label(&self, part: &SheetReading) -> ReadingLabel {
        let EntrySource::Column(column) = part.layout.entry_source else {
            return ReadingLabel::Shape(FileShape::Columns);
        };
        let is_swap = self.best_split().likeliest().layout.clue == Some(column)
            && self.best_split().width == 2;
        match part.layout.header.name(column) {
            _ if self.best_split().width == 1 => ReadingLabel::First,
            // The importer itself names a map's columns "key" and "value", so those are not shown.
            "" | "key" | "value" if is_swap => ReadingLabel::Swap,
            "" => ReadingLabel::Column(column + 1),
            name => ReadingLabel::Named(name.to_owned()),
        }
    }
}

/// Scores the ways to split a sheet, the best first. `number` is the sheet's index in the file.
fn score_splits(
    sheet: &Sheet,
    number: usize,
    context: Context,
) -> Result<Vec<ScoredSplit>, ImportError> {
    let mut scored_splits = Vec::new();
    for (split, support) in sheet.splits(context.headings) {
        // If a column was requested, skip splits that apply to only a few lines: a stray comma does
        // not make a table.
        let is_table = support.applies_to_most_lines || split == Split::Whole;
        if context.wanted_column.is_none() || is_table {
            let grid = sheet.sample(split, context.headings)?;
            scored_splits.extend(ScoredSplit::of(&grid, number, split, support, context));
        }
    }
    scored_splits.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    Ok(scored_splits)
}

/// Returns the error for a requested column that does not exist, listing the columns that do.
fn missing_column_error(sheets: &[Sheet], context: Context) -> ImportError {
    let wanted = context.wanted_column.unwrap_or_default().to_owned();
    let columns = match context.wanted_column {
        Some(_) => match Chooser::new(sheets, Context { wanted_column: None, ..context }) {
            Ok(chooser) => {
                let best = chooser.best_split();
                (0..best.width)
                    .map(|column| best.likeliest().layout.describe_column(column))
                    .collect()
            }
            Err(error) => return error,
        },
        None => Vec::new(),
    };
    ImportError::NoSuchColumn { wanted, columns }
}
