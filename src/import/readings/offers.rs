//! Lists the readings of a file that an admin can choose from, and decides whether the admin must
//! be asked to choose.

use super::{
    rules::{best_reading, is_phrase},
    sheets::Reading,
    splits::SheetReading,
};
use crate::{
    import::{
        AlternativeReading, FileShape, ImportError, ReadingLabel,
        context::{ColumnChoice, Context},
        file::Sheet,
        header::HeaderKind,
        language,
        layout::EntrySource,
        lines::{HeadingMode, Split, holds_separator},
        sampling::{is_wordlike, share},
        weights,
    },
    words::{Alphabet, EntryError, EntryRules, ListKind},
};

/// The maximum number of readings, including the first.
const MAX_READINGS: usize = 10;
/// The number of example entries shown for each reading when the admin is asked to choose.
const EXAMPLES: usize = 3;

/// The readings of a file, the best first. Each is the best one under a different decision.
pub struct Offers<'s, 'a> {
    sheets: &'s [Sheet<'s>],
    /// The decisions that the admin made.
    given: Context<'a>,
    offers: Vec<Offer<'a>>,
    /// The number of readings at the start that are about equally likely.
    rivals: usize,
}

struct Offer<'a> {
    context: Context<'a>,
    label: ReadingLabel,
    /// The result of this reading on the main sheet, or on the one sheet that the context selects.
    outcome: SheetReading,
}

impl<'s, 'a> Offers<'s, 'a> {
    /// Finds the readings of a file. Fails if the requested column does not exist, or if the file
    /// is a quiz with no clear answer key.
    pub fn find(sheets: &'s [Sheet], given: Context<'a>) -> Result<Self, ImportError> {
        let mut best = best_reading(sheets, given)?;
        let lacks_key = |part: &SheetReading| matches!(&part.layout.entry_source, EntrySource::Quiz(quiz) if quiz.key.is_none());
        if best.parts().any(lacks_key) {
            return Err(ImportError::MultipleChoice);
        }
        let title_splits = title_splits(sheets, &best);
        let context = Context { split: title_splits.map(|[likelier, _]| likelier), ..given };
        if title_splits.is_some() {
            best = best_reading(sheets, context)?;
        }
        let first = Offer { context, label: first_label(&best), outcome: best.main.clone() };
        let mut offers = Self { sheets, given, offers: vec![first], rivals: 1 };
        offers.add_rivals(&best, title_splits.map(|[_, other]| other));
        offers.add_other_rules(&best);
        offers.add_other_columns(&best.main);
        offers.add_other_splits(&best.main);
        offers.add_other_headings(&best.main);
        offers.add_other_sheets(&best);
        Ok(offers)
    }

    /// Returns the decisions that lead to the reading with this number, counted from 1.
    pub fn context(&self, number: usize) -> Option<Context<'a>> {
        Some(self.offers.get(number.checked_sub(1)?)?.context)
    }

    /// Describes each reading that keeps any entry.
    pub fn describe(&self) -> Vec<AlternativeReading> {
        let useful = (1..).zip(&self.offers).filter(|(_, it)| !it.outcome.sample.kept.is_empty());
        let describe = |(number, offer): (usize, &Offer)| AlternativeReading {
            number,
            label: offer.label.clone(),
            is_rival: self.rivals > 1 && number <= self.rivals,
            examples: offer.outcome.sample.kept.iter().take(EXAMPLES).cloned().collect(),
        };
        useful.map(describe).collect()
    }

    /// Adds the readings that are about as likely as the best, and gives the best a label that sets
    /// it apart from them. The admin is asked about only one thing: titles, else the header, else
    /// the language. The report that follows offers the other readings.
    fn add_rivals(&mut self, best: &Reading, title_split: Option<Split>) {
        let main = &best.main;
        let mut label = self.offers[0].label.clone();
        if let Some(split) = title_split {
            label = ReadingLabel::Shape(main.shape);
            self.add_split(split, main);
        } else if main.layout.header.is_doubtful && self.given.wanted_column.is_none() {
            self.add_other_columns(main);
            if self.offers.len() == 1 {
                label = ReadingLabel::FirstRowIsHeading;
                self.add_other_headings(main);
            }
        } else if !best.rival_languages.is_empty() {
            label = ReadingLabel::Language(best.context.rules.alphabet);
            for &alphabet in &best.rival_languages {
                self.add_language(alphabet, main);
            }
        }
        self.offers[0].label = label;
        self.rivals = if main.sample.kept.is_empty() { 1 } else { self.offers.len() };
    }

    /// Adds readings with another kind or language: the default one if detection replaced it, and
    /// any that would keep entries which are now skipped.
    fn add_other_rules(&mut self, best: &Reading) {
        let main = &best.main;
        let EntryRules { kind, alphabet } = best.context.rules;
        let skipped = || main.sample.unplayable.iter().map(String::as_str);
        let is_one_line = main.split == Split::Words && !self.given.is_kind_known;
        if main.other_splits.contains(&Split::Words) {
            self.add_split(Split::Words, main);
        } else if kind != self.given.rules.kind {
            self.add_kind(self.given.rules.kind, main);
        } else if is_one_line || skipped().any(|text| is_phrase(text, alphabet)) {
            self.add_kind(ListKind::Phrases, main);
        }

        let is_foreign = |kind: ListKind, text: &str| {
            kind.validate(alphabet, text) == Err(EntryError::ForeignLetters)
        };
        let mut languages = vec![self.given.rules.alphabet];
        if skipped().any(|text| is_foreign(kind, text)) {
            let lost: Vec<&str> =
                skipped().filter(|it| is_foreign(ListKind::Phrases, it)).collect();
            languages.extend(language::detect(&best.texts(), alphabet));
            languages.extend(language::detect(&lost, alphabet));
        }
        for other in languages.into_iter().filter(|&other| other != alphabet) {
            self.add_language(other, main);
        }
    }

    fn add_kind(&mut self, kind: ListKind, main: &SheetReading) {
        let rules = EntryRules { kind, ..self.given.rules };
        let context = Context { rules, is_kind_known: true, ..self.offers[0].context };
        self.add(context, main, ReadingLabel::Kind(kind));
    }

    /// Adds the reading of the same entries in another language.
    fn add_language(&mut self, alphabet: Alphabet, main: &SheetReading) {
        let context = Context {
            rules: EntryRules { alphabet, ..self.given.rules },
            is_language_known: true,
            columns: main.layout.column_choice(),
            ..self.offers[0].context
        };
        self.add(context, main, ReadingLabel::Language(alphabet));
    }

    /// Adds a reading for each other column that could hold the entries. Its kind and language are
    /// detected again, as they may differ from the best column's.
    fn add_other_columns(&mut self, main: &SheetReading) {
        for &columns in &main.other_columns {
            let context = Context {
                split: Some(main.split),
                columns: Some(columns),
                is_kind_known: false,
                is_language_known: false,
                ..self.given
            };
            self.add(context, main, column_label(main, columns));
        }
    }

    /// Adds the other plausible splits. There are none if the best one reveals a recognized header
    /// or a row of category names.
    fn add_other_splits(&mut self, main: &SheetReading) {
        let has_table = matches!(main.split, Split::Table(_)) && main.width > 1;
        for &split in &main.other_splits {
            // Lines that were split at a dash may be whole titles, but the rows of a table are not.
            let cuts_across_table =
                has_table && matches!(split, Split::Whole | Split::InlineList(_));
            if main.layout.header.kind == HeaderKind::Unrecognized && !cuts_across_table {
                self.add_split(split, main);
            }
        }
    }

    fn add_split(&mut self, split: Split, main: &SheetReading) {
        let label = match split {
            Split::Words => ReadingLabel::EveryWord,
            _ => ReadingLabel::Shape(split.shape()),
        };
        self.add(Context { split: Some(split), ..self.given }, main, label);
    }

    /// Adds the reading with the guess about headings reversed: guessed headings become entries, or
    /// else the first row becomes the header.
    fn add_other_headings(&mut self, main: &SheetReading) {
        let has_guessed = main.layout.header.is_guess
            || main.layout.header.has_sections
            || ![Split::Cards, Split::Outline].contains(&main.split)
                && self.sheets[main.sheet].has_guessed_headings();
        let (headings, label) = if has_guessed {
            (HeadingMode::NoneGuessed, ReadingLabel::NoHeadings)
        } else if main.may_miss_header {
            (HeadingMode::FirstRow, ReadingLabel::FirstRowIsHeading)
        } else {
            return;
        };
        let columns = main.layout.column_choice();
        self.add(Context { headings, split: Some(main.split), columns, ..self.given }, main, label);
    }

    /// Adds each sheet on its own, unless that is what the best reading plays.
    fn add_other_sheets(&mut self, best: &Reading) {
        let is_main_alone = best.parts().count() == 1;
        for (number, sheet) in self.sheets.iter().enumerate() {
            if number != best.main.sheet || !is_main_alone {
                let context = Context { sheet: Some(number), ..self.given };
                self.add(context, &best.main, ReadingLabel::Named(sheet.name.clone()));
            }
        }
    }

    /// Reads one sheet under `context`, and adds that reading if it is plausible, differs from the
    /// earlier ones, and fits within `MAX_READINGS`.
    fn add(&mut self, context: Context<'a>, main: &SheetReading, label: ReadingLabel) {
        if self.offers.len() == MAX_READINGS || self.offers.iter().any(|it| it.label == label) {
            return;
        }
        let sheet = context.sheet.or(Some(main.sheet));
        let Ok(reading) = best_reading(self.sheets, Context { sheet, ..context }) else { return };
        let offer = Offer { context, label, outcome: reading.main };
        if offer.is_plausible() && !self.offers.iter().any(|known| known.gives_same_as(&offer)) {
            self.offers.push(offer);
        }
    }
}

impl Offer<'_> {
    /// Returns whether someone could have meant the file to be read like this.
    fn is_plausible(&self) -> bool {
        let SheetReading { split, sample, .. } = &self.outcome;
        let looks_meant = |text: &String| is_wordlike(text) && !holds_separator(text);
        let is_sound = match (&self.label, split) {
            (ReadingLabel::Kind(_) | ReadingLabel::Language(_), _) => {
                return !sample.kept.is_empty();
            }
            (ReadingLabel::Shape(_), Split::Whole) => true,
            (ReadingLabel::Shape(_), Split::Table(_)) if sample.tried() == 1 => false,

            (ReadingLabel::Shape(_), _) => {
                share(&sample.kept, looks_meant) >= weights::MIN_PLAYABLE_SHARE
            }
            _ => sample.multi_letter_count() > 0,
        };
        is_sound && sample.playable_share() >= weights::MIN_PLAYABLE_SHARE
    }

    fn gives_same_as(&self, other: &Self) -> bool {
        let (one, another) = (&self.outcome, &other.outcome);
        self.context.sheet == other.context.sheet
            && one.sample == another.sample
            && (one.layout.rules, one.layout.clue) == (another.layout.rules, another.layout.clue)
    }
}

/// Returns the two ways to read lines such as `Mission: Impossible`, with the likelier first.
/// Returns `None` if the lines are not like that, or could not be played whole.
fn title_splits(sheets: &[Sheet], best: &Reading) -> Option<[Split; 2]> {
    let Context { rules, is_kind_known, wanted_column, .. } = best.context;
    let may_be_phrases = rules.kind == ListKind::Phrases || !is_kind_known;
    let is_open =
        best.main.layout.header.kind == HeaderKind::Unrecognized && wanted_column.is_none();
    let splits = sheets[best.main.sheet].title_splits()?;
    (may_be_phrases && is_open && splits.contains(&best.main.split)).then_some(splits)
}

/// Returns the label under which the best reading is offered once another has been chosen.
fn first_label(best: &Reading) -> ReadingLabel {
    match best.main.layout.column_choice().map(|columns| column_label(&best.main, columns)) {
        _ if best.parts().count() > 1 => ReadingLabel::AllSheets,
        Some(label @ (ReadingLabel::Named(_) | ReadingLabel::Shape(_))) => label,
        _ => ReadingLabel::First,
    }
}

/// Returns the label for taking the entries of the `main` sheet from these columns.
fn column_label(main: &SheetReading, columns: ColumnChoice) -> ReadingLabel {
    let ColumnChoice::One(column) = columns else { return ReadingLabel::Shape(FileShape::Columns) };
    let is_swap = main.layout.clue == Some(column) && main.width == 2;
    match main.layout.header.name(column) {
        _ if main.width == 1 => ReadingLabel::First,
        // The importer itself names a map's columns "key" and "value", so those are not shown.
        "" | "key" | "value" if is_swap => ReadingLabel::Swap,
        "" => ReadingLabel::Column(column + 1),
        name => ReadingLabel::Named(name.to_owned()),
    }
}
