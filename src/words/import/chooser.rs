//! Scores every way to read a file, and lists the plausible readings with the best first.

use std::cmp::Reverse;

use super::{
    Context, FileShape, Headings, ImportError, Label, Rules,
    file::Sheet,
    grid::{Grid, Origin},
    header::HeaderKind,
    layout::{Item, Layout, Pick},
    lines::{Split, Support},
    names::{is_among, is_container, words_of},
    table::Table,
    tip,
};

/// The weights of a split that reveals a recognized header, which settles how the lines are split,
/// and of one that reveals categories, which nearly does.
const KNOWN_HEADER: f64 = 1.2;
const CATEGORIES: f64 = 1.15;
/// With a recognized header, a split's support is divided by this so that it only breaks ties.
const TIE_BREAK_DIVISOR: f64 = 100.0;
/// The support that a split needs before its header or categories count. `Thing, A piece of cake`
/// reaches it, and a split in the wrong place does not.
const LEAST_SUPPORT: f64 = 0.25;
/// The fraction of its weight that a split keeps if none of its entries is playable. It is high
/// enough that `der Hund - dog` stays a term with its meaning, and is not split into playable
/// words.
const UNPLAYABLE: f64 = 0.25;
/// The fraction of the best split's weight that another split needs to be offered.
const PLAUSIBLE: f64 = 0.2;
/// The share of its entries that must be playable for another reading to be offered, or for another
/// sheet to be included.
const LEAST_PLAYABLE: f64 = 0.5;
/// The maximum number of readings, including the first. With Undo, they fill two rows of buttons.
const MOST_READINGS: usize = 10;
/// Words in a sheet's name that suggest it holds instructions rather than entries.
const NOTES: &str = "readme read instructions instruction notes info about help";

/// One interpretation of a whole file: the sheets to read, and how to read each.
pub struct Reading {
    pub parts: Vec<Part>,
    pub rules: Rules,
    pub headings: Headings,
    pub label: Label,
}

/// The split and the layout with which one sheet is read.
#[derive(Clone)]
pub struct Part {
    pub sheet: usize,
    pub split: Split,
    pub layout: Layout,
    outcome: Outcome,
}

/// Counts of the entries that a layout produces from a sample of rows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Outcome {
    tried: usize,
    kept: usize,
    /// The number of kept entries that look intended, according to `is_sound`.
    sound: usize,
    /// The number of kept entries longer than one letter, which rules out an alphabet in source
    /// code.
    long: usize,
    /// The total length of the kept entries, which distinguishes two splits that keep equally many.
    bytes: usize,
}

/// One way to split a sheet, with its weight and its possible layouts.
struct Trial {
    weight: f64,
    shape: FileShape,
    width: usize,
    /// One part for each possible layout, the most likely first.
    parts: Vec<Part>,
    may_miss_header: bool,
}

/// The scored splits of every sheet, from which the readings are built.
struct Chooser<'a> {
    sheets: &'a [Sheet<'a>],
    context: Context<'a>,
    /// The trials of each sheet, sorted with the highest weight first.
    trials: Vec<Vec<Trial>>,
    /// The index of the sheet with the most entries, preferring sheets that are not named as notes.
    main: usize,
    /// The indices of the sheets that are read together: the main one and those laid out like it.
    alike: Vec<usize>,
}

/// Returns the plausible readings of a file, the best first. Fails if the requested column does not
/// exist, or if the file is a quiz with no clear answer key.
pub fn readings(sheets: &[Sheet], context: Context) -> Result<Vec<Reading>, ImportError> {
    let chooser = Chooser::new(sheets, context)?;
    let first = chooser.first();
    let lacks_key =
        |part: &Part| matches!(&part.layout.pick, Pick::Quiz(quiz) if quiz.key.is_none());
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
        if is_new && other.outcome().playable() >= LEAST_PLAYABLE || other.tip().is_some() {
            readings.push(other);
        }
    }
    readings.truncate(MOST_READINGS);
    Ok(readings)
}

impl Reading {
    pub fn keeps_any(&self) -> bool {
        self.outcome().kept > 0
    }

    /// Returns the rules that this reading switches to, if it is a suggestion of other rules.
    pub fn tip(&self) -> Option<Rules> {
        let Label::Rules { to, .. } = self.label else { return None };
        Some(to)
    }

    fn outcome(&self) -> Outcome {
        let sum = |count: fn(Outcome) -> usize| self.parts.iter().map(|it| count(it.outcome)).sum();
        Outcome {
            tried: sum(|outcome| outcome.tried),
            kept: sum(|outcome| outcome.kept),
            sound: sum(|outcome| outcome.sound),
            long: sum(|outcome| outcome.long),
            bytes: sum(|outcome| outcome.bytes),
        }
    }
}

impl Outcome {
    fn of(layout: &Layout, grid: &Grid) -> Self {
        let mut outcome = Self::default();
        layout.sample_items(grid, |item| match item {
            Item::Entry(entry) => {
                outcome.tried += 1;
                outcome.kept += 1;
                outcome.bytes += entry.text.len();
                outcome.sound += usize::from(tip::is_sound(entry.text, layout.rules));
                outcome.long += usize::from(entry.text.chars().nth(1).is_some());
            }
            Item::Skipped(..) => outcome.tried += 1,
            Item::Heading(_) => {}
        });
        outcome
    }

    fn playable(self) -> f64 {
        self.share(self.kept)
    }

    fn share(self, count: usize) -> f64 {
        count as f64 / self.tried.max(1) as f64
    }
}

impl Trial {
    /// Scores one split of a sheet from its sampled `grid`. Returns `None` if the grid lacks the
    /// requested column.
    fn of(
        grid: &Grid,
        sheet: usize,
        split: Split,
        support: Support,
        context: Context,
    ) -> Option<Self> {
        let table = Table::new(grid, context);
        let part = |layout| Part { sheet, split, outcome: Outcome::of(&layout, grid), layout };
        let parts: Vec<Part> = table.layouts().into_iter().map(part).collect();
        let Part { layout, outcome, .. } = parts.first()?;
        let playability = match layout.pick {
            Pick::Quiz(_) => 1.0,
            _ => UNPLAYABLE + (1.0 - UNPLAYABLE) * outcome.playable(),
        };
        let is_pair = grid.shape == FileShape::Terms;
        let has_categories = layout.category.is_some_and(|column| column == 0 || is_pair)
            && !layout.fills_down
            && table.is_full()
            && support.weight >= LEAST_SUPPORT;
        let is_borne_out =
            support.is_shared && (support.weight >= LEAST_SUPPORT || grid.origin != Origin::Text);
        let weight = match table.header.kind {
            HeaderKind::Known if is_borne_out => KNOWN_HEADER + support.weight / TIE_BREAK_DIVISOR,
            HeaderKind::Groups if support.is_shared => CATEGORIES * playability,
            _ if has_categories => support.weight.max(CATEGORIES) * playability,
            _ => support.weight * playability,
        };
        let may_miss_header = table.header.may_be_missed(grid);
        Some(Self { weight, shape: grid.shape, width: grid.width(), parts, may_miss_header })
    }

    fn likeliest(&self) -> &Part {
        &self.parts[0]
    }

    fn is_like(&self, other: &Self) -> bool {
        let names = |trial: &Self| trial.likeliest().layout.header.names.concat().to_lowercase();
        let is_column = |trial: &Self| trial.width == 1 || trial.shape == FileShape::Terms;
        let has_groups = |trial: &Self| trial.likeliest().layout.header.kind == HeaderKind::Groups;
        let is_known = |trial: &Self| trial.likeliest().layout.header.kind == HeaderKind::Known;
        let both = |has: &dyn Fn(&Self) -> bool| has(self) && has(other);
        both(&is_column)
            || both(&has_groups)
            || both(&is_known)
            || self.width == other.width && names(self) == names(other)
    }
}

impl<'a> Chooser<'a> {
    fn new(sheets: &'a [Sheet], context: Context<'a>) -> Result<Self, ImportError> {
        let mut trials = Vec::new();
        for (number, sheet) in sheets.iter().enumerate() {
            trials.push(trials_of(sheet, number, context)?);
        }
        let is_notes = |sheet: &Sheet| words_of(&sheet.name).iter().any(|it| is_among(NOTES, it));
        let tried = || (0..sheets.len()).filter_map(|sheet| Some((sheet, trials[sheet].first()?)));
        let standing = |&(sheet, trial): &(usize, &Trial)| {
            (!is_notes(&sheets[sheet]), trial.likeliest().outcome.long, Reverse(sheet))
        };
        let Some((main, best)) = tried().max_by_key(standing) else {
            return Err(missing_column(sheets, context));
        };
        let belongs = |&(sheet, trial): &(usize, &Trial)| {
            let outcome = trial.likeliest().outcome;
            let is_list =
                outcome.share(outcome.long) >= LEAST_PLAYABLE && !is_notes(&sheets[sheet]);
            // If the main list in source code has a generic name such as `WORDS`, lists without
            // such a word in their names serve other purposes.
            let is_for_other_things = best.shape == FileShape::Source
                && is_container(&sheets[main].name)
                && !words_of(&sheets[sheet].name).iter().any(|word| is_container(word));
            sheet == main || is_list && trial.is_like(best) && !is_for_other_things
        };
        let alike = tried().filter(belongs).map(|(sheet, _)| sheet).collect();
        Ok(Self { sheets, context, trials, main, alike })
    }

    fn best(&self) -> &Trial {
        &self.trials[self.main][0]
    }

    fn first(&self) -> Reading {
        let best = self.best().likeliest();
        let label = match self.column_label(best) {
            _ if self.alike.len() > 1 => Label::AllSheets,
            named @ Label::Named(_) => named,
            _ => Label::First,
        };
        self.reading(self.alike.iter().map(|&sheet| self.trials[sheet][0].likeliest()), label)
    }

    /// Returns the best reading under another kind or alphabet, if it is clearly better than
    /// `first`.
    fn under_better_rules(&self, first: &Reading) -> Result<Option<Reading>, ImportError> {
        let part = self.best().likeliest();
        let grid = self.sheets[self.main].sample(part.split, self.context.headings)?;
        let mut cells = Vec::new();
        part.layout.sample_items(&grid, |item| match item {
            Item::Entry(entry) => cells.push(entry.text),
            Item::Skipped(_, text) => cells.push(text),
            Item::Heading(_) => {}
        });
        let Some(rules) = tip::better_rules(&cells, first.rules) else { return Ok(None) };
        let Ok(chooser) = Chooser::new(self.sheets, Context { rules, ..self.context }) else {
            return Ok(None);
        };
        let tried = chooser.first();
        let (before, after) = (first.outcome(), tried.outcome());
        let is_better = after.kept > before.kept
            && after.share(after.sound) >= before.share(before.sound) + tip::LEAST_RESCUED;
        let label = Label::Rules { from: first.rules, to: rules };
        Ok(is_better.then_some(Reading { label, ..tried }))
    }

    fn other_layouts(&self) -> impl Iterator<Item = Reading> {
        self.best().parts.iter().skip(1).map(|part| self.like(part, self.column_label(part)))
    }

    fn other_splits(&self) -> impl Iterator<Item = Reading> {
        let best = self.best();
        let has_table = matches!(best.likeliest().split, Split::Table(_)) && best.width > 1;
        let is_plausible = move |trial: &&Trial| {
            let Part { split, layout, outcome, .. } = trial.likeliest();
            let is_sound = match split {
                // Lines that were split at a dash may be whole titles, but the rows of a table are
                // not.
                Split::Whole if !has_table => true,
                Split::Run(_) if has_table => false,
                Split::Table(_) if outcome.tried == 1 => false,
                _ => outcome.share(outcome.sound) >= LEAST_PLAYABLE,
            };
            let is_same =
                *outcome == best.likeliest().outcome && layout.clue == best.likeliest().layout.clue;
            trial.weight >= PLAUSIBLE * best.weight
                && best.likeliest().layout.header.kind == HeaderKind::Vague
                && is_sound
                && !is_same
        };
        self.trials[self.main].iter().skip(1).filter(is_plausible).map(|trial| {
            let is_words = trial.likeliest().split == Split::Words;
            let label = if is_words { Label::EveryWord } else { Label::Shape(trial.shape) };
            self.like(trial.likeliest(), label)
        })
    }

    /// Returns the best reading with its guess about headings reversed: guessed headings become
    /// entries, or else the first row becomes the header. Returns `None` if neither applies.
    fn with_other_headings(&self) -> Result<Option<Reading>, ImportError> {
        let Part { split, layout, .. } = self.best().likeliest();
        let has_guessed = layout.header.is_guess
            || layout.header.has_sections
            || *split != Split::Cards && self.sheets[self.main].has_guessed_headings();
        let (headings, label) = if has_guessed {
            (Headings::NoneGuessed, Label::NoHeadings)
        } else if self.best().may_miss_header {
            (Headings::FirstRow, Label::FirstRowIsHeading)
        } else {
            return Ok(None);
        };
        let context = Context { headings, ..self.context };
        let mut parts = Vec::new();
        for &sheet in &self.alike {
            let Part { split, layout, .. } = self.trials[sheet][0].likeliest();
            let grid = self.sheets[sheet].sample(*split, headings)?;
            let Some(trial) = Trial::of(&grid, sheet, *split, Support::SURE, context) else {
                return Ok(None);
            };
            let same = trial.parts.iter().find(|part| part.layout.pick == layout.pick);
            parts.push(same.unwrap_or(trial.likeliest()).clone());
        }
        Ok(Some(Reading { headings, ..self.reading(parts.iter(), label) }))
    }

    /// Returns a reading of each sheet on its own, except one that would equal the first reading.
    fn other_sheets(&self) -> impl Iterator<Item = Reading> {
        let others = (0..self.sheets.len()).filter(|&sheet| self.alike != [sheet]);
        let alone = others.filter_map(|sheet| Some(self.trials[sheet].first()?.likeliest()));
        let lists = alone.filter(|part| part.outcome.long > 0);
        lists.map(|part| {
            self.reading([part].into_iter(), Label::Named(self.sheets[part.sheet].name.clone()))
        })
    }

    /// Builds a reading that applies the split, columns and rules of the main sheet's `part` to
    /// every similar sheet. Sheets that have no matching part are left out.
    fn like(&self, part: &Part, label: Label) -> Reading {
        let is_same = |other: &&Part| {
            other.split == part.split
                && other.layout.pick == part.layout.pick
                && other.layout.rules == part.layout.rules
        };
        let of_sheet =
            |&sheet: &usize| self.trials[sheet].iter().flat_map(|trial| &trial.parts).find(is_same);
        self.reading(self.alike.iter().filter_map(of_sheet), label)
    }

    fn reading<'p>(&self, parts: impl Iterator<Item = &'p Part>, label: Label) -> Reading {
        let parts: Vec<Part> = parts.cloned().collect();
        let rules = parts.first().map_or(self.context.rules, |part| part.layout.rules);
        Reading { parts, rules, headings: self.context.headings, label }
    }

    fn column_label(&self, part: &Part) -> Label {
        let Pick::Column(column) = part.layout.pick else {
            return Label::Shape(FileShape::Columns);
        };
        let is_swap = self.best().likeliest().layout.clue == Some(column) && self.best().width == 2;
        match part.layout.header.name(column) {
            _ if self.best().width == 1 => Label::First,
            // The importer itself names a map's columns "key" and "value", so those are not shown.
            "" | "key" | "value" if is_swap => Label::Swap,
            "" => Label::Column(column + 1),
            name => Label::Named(name.to_owned()),
        }
    }
}

fn trials_of(sheet: &Sheet, number: usize, context: Context) -> Result<Vec<Trial>, ImportError> {
    let mut trials = Vec::new();
    for (split, support) in sheet.splits(context.headings) {
        // If a column was requested, skip splits that apply to only a few lines: a stray comma does
        // not make a table.
        let is_table = support.is_shared || split == Split::Whole;
        if context.wanted_column.is_none() || is_table {
            let grid = sheet.sample(split, context.headings)?;
            trials.extend(Trial::of(&grid, number, split, support, context));
        }
    }
    trials.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    Ok(trials)
}

/// Returns the error for a requested column that does not exist, listing the columns that do.
fn missing_column(sheets: &[Sheet], context: Context) -> ImportError {
    let wanted = context.wanted_column.unwrap_or_default().to_owned();
    let columns = match context.wanted_column {
        Some(_) => match Chooser::new(sheets, Context { wanted_column: None, ..context }) {
            Ok(chooser) => {
                let best = chooser.best();
                (0..best.width).map(|column| best.likeliest().layout.column(column)).collect()
            }
            Err(error) => return error,
        },
        None => Vec::new(),
    };
    ImportError::NoSuchColumn { wanted, columns }
}
