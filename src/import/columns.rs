//! Picks the columns of a grid that hold its entries, categories and clues.

use super::{
    FileShape,
    context::{ColumnChoice, Context},
    grid::{Grid, Origin},
    header::{Header, HeaderKind, is_same_name},
    language,
    layout::{EntrySource, Layout},
    markup::extract_entry,
    names::{ColumnRole, alphabet_of, is_translation_name, language_of, role_of},
    profile::ColumnProfile,
    quiz::Quiz,
    sampling::mostly,
    weights,
};
use crate::words::{Alphabet, ListKind};

/// The most columns whose languages are compared, as that takes many searches in dictionaries.
const MAX_COMPARED: usize = 4;

/// A grid's header and column profiles, from which its possible layouts are derived.
pub struct Columns<'a> {
    grid: &'a Grid,
    context: Context<'a>,
    pub header: Header,
    profiles: Vec<ColumnProfile<'a>>,
}

/// How strongly a column's name suggests that it holds the entries, from weakest to strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum HeaderEvidence {
    NotEntries,
    None,
    Entries,
    Translation,
    ListLanguage,
}

impl<'a> Columns<'a> {
    pub fn new(grid: &'a Grid, context: Context<'a>) -> Self {
        let header = Header::find(grid, context);
        Self { grid, context, profiles: ColumnProfile::all(grid, header.first_row), header }
    }

    /// Returns the layout that the context asks for, or else the most likely one. Returns `None` if
    /// the requested column does not exist.
    pub fn layout(&self) -> Option<Layout> {
        let quiz = Quiz::find(&self.header.names, &self.profiles, self.grid.origin == Origin::Data);
        Some(match (self.context.columns, self.context.wanted_column, quiz) {
            (Some(ColumnChoice::One(column)), ..) if column >= self.grid.width() => return None,
            (Some(ColumnChoice::One(column)), ..) => self.column_layout(column),
            (Some(ColumnChoice::Every), ..) => self.every_column_layout(),
            (None, Some(wanted), _) => self.column_layout(self.column_called(wanted)?),
            (None, None, Some(quiz)) => self.quiz_layout(quiz),
            _ if self.header.kind == HeaderKind::Groups => self.every_column_layout(),
            _ => self.column_layout(self.likeliest_column()),
        })
    }

    /// Returns the other columns that could hold the entries instead of those of `layout`. A quiz
    /// has none.
    pub fn alternatives_to(&self, layout: &Layout) -> Vec<ColumnChoice> {
        let Some(chosen) = layout.column_choice() else { return Vec::new() };
        let could_be_played = |&column: &usize| {
            let profile = &self.profiles[column];
            // A first column may repeat without being a category, as a term can have several
            // meanings.
            let is_category = self.role(column) == Some(ColumnRole::Category)
                || profile.is_category && column > 0;
            // Meanings could be played as phrases, but they are not offered for a list of words.
            let is_meanings = self.context.rules.kind == ListKind::Words && self.is_wordy(column);
            profile.is_text && !is_category && !profile.is_question && !is_meanings
        };
        let playable: Vec<usize> = self.candidate_columns().filter(could_be_played).collect();
        let mut others: Vec<ColumnChoice> =
            playable.iter().copied().map(ColumnChoice::One).collect();
        let is_plain_table =
            self.header.kind != HeaderKind::Known && self.grid.shape != FileShape::Terms;
        // Two unnamed columns are the sides of a flash card, not two lists of entries.
        let fewest = if self.header.names.is_empty() { 3 } else { 2 };
        if is_plain_table && playable.len() >= fewest {
            others.insert(0, ColumnChoice::Every);
        }
        others.retain(|&other| other != chosen);
        others
    }

    /// Returns whether nearly every row has its first two cells filled.
    pub fn is_full(&self) -> bool {
        self.profiles.iter().take(2).all(|column| column.filled_share >= weights::MIN_FULL_SHARE)
    }

    /// Iterates over the indices of the columns that have text and are not another program's
    /// metadata.
    fn candidate_columns(&self) -> impl Iterator<Item = usize> + Clone {
        self.grid.filled_columns().filter(|column| !self.grid.ignored_columns.contains(column))
    }

    /// Returns what a column holds according to its name, or `None` if that is not recognized.
    fn role(&self, column: usize) -> Option<ColumnRole> {
        role_of(self.header.name(column))
    }

    /// Returns the index, counted from 0, of the column that `wanted` gives by its name or by its
    /// number counted from 1. Returns `None` if there is no such column.
    fn column_called(&self, wanted: &str) -> Option<usize> {
        let by_name = self.header.names.iter().position(|name| is_same_name(name, wanted));
        let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1);
        by_name.or_else(by_number).filter(|&column| column < self.grid.width())
    }

    /// Returns the index of the column that most likely holds the entries, going first by the
    /// columns' names and then by their cells.
    fn likeliest_column(&self) -> usize {
        let strongest = self.candidate_columns().map(|column| self.header_evidence(column)).max();
        let claimants = self
            .candidate_columns()
            .filter(|&column| Some(self.header_evidence(column)) == strongest);
        let weighed: Vec<(usize, f64)> = claimants.map(|it| (it, self.weight(it))).collect();
        let best = weighed.iter().map(|&(_, weight)| weight).fold(0.0, f64::max);
        let likely =
            weighed.iter().filter(|&&(_, weight)| weight >= weights::MIN_RELATIVE_WEIGHT * best);
        let likely: Vec<usize> = likely.map(|&(column, _)| column).take(MAX_COMPARED).collect();
        let own = likely.iter().find(|&&it| likely.len() == 1 || !self.is_in_other_language(it));
        own.or(likely.first()).copied().unwrap_or(0)
    }

    /// Returns the list's language, or `None` if it is still to be found from the column of
    /// entries.
    fn known_language(&self) -> Option<Alphabet> {
        self.context.is_language_known.then_some(self.context.rules.alphabet)
    }

    /// Returns whether the list's language is known, and the column is evidently in another.
    fn is_in_other_language(&self, column: usize) -> bool {
        self.known_language().is_some_and(|known| {
            let languages = language::detect(&self.profiles[column].cells, known);
            !languages.is_empty() && !languages.contains(&known)
        })
    }

    fn header_evidence(&self, column: usize) -> HeaderEvidence {
        let name = self.header.name(column);
        let is_own =
            |name: &str| self.known_language().is_some_and(|it| alphabet_of(name) == Some(it));
        // If the header names just one language, as in `English, Translation`, assume that the
        // translation is in the list's language.
        let languages = self.header.names.iter().filter_map(|name| language_of(name)).count();
        let is_into_own = is_own(name)
            || self.context.is_language_known && language_of(name).is_none() && languages == 1;
        match self.role(column) {
            Some(ColumnRole::Clue) if is_translation_name(name) && is_into_own => {
                HeaderEvidence::Translation
            }
            Some(ColumnRole::Category | ColumnRole::Clue | ColumnRole::Annotation) => {
                HeaderEvidence::NotEntries
            }
            Some(ColumnRole::Answer) | None if is_own(name) => HeaderEvidence::ListLanguage,
            Some(ColumnRole::Answer) => HeaderEvidence::Entries,
            Some(ColumnRole::Other) | None => HeaderEvidence::None,
        }
    }

    /// Returns how likely a column is to hold the entries, as a weight to compare with other
    /// columns'. It is the cells' variety, lowered for categories, questions, meanings or another
    /// script, and raised for the list's language.
    fn weight(&self, column: usize) -> f64 {
        let profile = &self.profiles[column];
        let holds_meanings = self.holds_meanings(column);
        let is_native = self.known_language().is_some_and(|it| profile.is_in_language(it));
        let is_in_other_script = match self.known_language() {
            Some(alphabet) => !language::is_in_script_of(alphabet, &profile.cells),
            None => language::unplayable_script(&profile.cells).is_some(),
        };
        let factors = [
            (profile.is_category, weights::CATEGORIES_FACTOR),
            (profile.is_question, weights::QUESTIONS_FACTOR),
            (holds_meanings, weights::MEANINGS_FACTOR),
            (is_in_other_script, weights::OTHER_SCRIPT_FACTOR),
            (is_native && !holds_meanings, weights::NATIVE_FACTOR),
        ];
        let applying = factors.into_iter().filter(|&(applies, _)| applies);
        applying.fold(profile.variety, |weight, (_, factor)| weight * factor)
            + weights::BONUS_FOR_CELLS * profile.filled_share
    }

    /// Returns whether a column holds meanings rather than entries, going by the length of its
    /// cells. Playable text before a separator is a term however long it is, like a saying before
    /// its author.
    fn holds_meanings(&self, column: usize) -> bool {
        let profile = &self.profiles[column];
        let is_unplayable = |cell: &&str| extract_entry(cell, self.context.rules).is_err();
        let is_before_a_dash = self.grid.shape == FileShape::Terms && column == 0;
        self.is_wordy(column)
            && (self.context.is_kind_known && mostly(&profile.cells, is_unplayable)
                || !is_before_a_dash && profile.mean_words >= weights::MIN_PLAYABLE_MEANING_WORDS)
    }

    /// Returns whether a column's cells are much longer than another column's terms.
    fn is_wordy(&self, column: usize) -> bool {
        let profile = &self.profiles[column];
        let holds_terms = |other: usize| {
            let terms = &self.profiles[other];
            terms.is_text
                && !terms.is_category
                && terms.mean_words * weights::MIN_MEANING_TO_TERM_RATIO <= profile.mean_words
        };
        profile.mean_words >= weights::MIN_MEANING_WORDS
            && self.candidate_columns().any(holds_terms)
    }

    /// Builds the layout whose entries are in column `picked`, and finds its category and clue
    /// columns.
    fn column_layout(&self, picked: usize) -> Layout {
        let others = || self.candidate_columns().filter(move |&column| column != picked);
        let named = |role| others().find(|&column| self.role(column) == Some(role));
        let is_translation = |&column: &usize| language_of(self.header.name(column)).is_some();
        // If the header names the entries' column, it would name a category or clue column too, so
        // columns with unrecognized names are not used for those.
        let unnamed = || {
            others().filter(|&column| {
                (self.role(picked) != Some(ColumnRole::Answer)
                    || self.grid.shape == FileShape::Terms)
                    && self.role(column).is_none()
                    && (self.profiles[column].is_text || self.profiles[column].is_pictures)
            })
        };
        let is_sparse = |column: usize| {
            column < picked && self.profiles[column].filled_share <= weights::MAX_SPARSE_SHARE
        };
        let category = named(ColumnRole::Category).or_else(|| {
            unnamed().find(|&column| self.profiles[column].is_category || is_sparse(column))
        });
        let clue = (named(ColumnRole::Clue).or_else(|| others().find(is_translation)))
            .or_else(|| named(ColumnRole::Answer))
            .or_else(|| {
                unnamed().find(|&it| Some(it) != category && !self.profiles[it].is_category)
            });
        let fills_down = category.is_some_and(is_sparse) && self.grid.origin != Origin::Export;
        Layout { category, fills_down, clue, ..self.base_layout(EntrySource::Column(picked)) }
    }

    fn every_column_layout(&self) -> Layout {
        let is_left_out = |&column: &usize| self.role(column) == Some(ColumnRole::Annotation);
        self.base_layout(EntrySource::EveryColumn {
            except: (0..self.grid.width()).filter(is_left_out).collect(),
        })
    }

    fn quiz_layout(&self, quiz: Quiz) -> Layout {
        let is_topic = |&column: &usize| {
            let name = self.header.name(column).to_lowercase();
            self.role(column) == Some(ColumnRole::Category) && !name.ends_with("type")
        };
        let category = self.candidate_columns().find(is_topic);
        Layout { category, clue: Some(quiz.question), ..self.base_layout(EntrySource::Quiz(quiz)) }
    }

    /// Builds a layout with no category or clue column.
    fn base_layout(&self, entry_source: EntrySource) -> Layout {
        Layout {
            rules: self.context.rules,
            header: self.header.clone(),
            entry_source,
            category: None,
            fills_down: false,
            clue: None,
        }
    }
}
