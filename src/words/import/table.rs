//! Lists the possible layouts of a grid, the most likely first.

use super::{
    Context, FileShape, Rules,
    grid::{Grid, Origin},
    header::{Header, HeaderKind, is_same_name},
    layout::{Layout, Pick},
    names::{Role, alphabet_of, language_of, names_a_translation, role_of},
    profile::Profile,
    quiz::Quiz,
    tip,
};

/// The entries come from the first column that reaches this fraction of the best column's weight.
/// So in flash cards the term stays the secret even if only its translation is playable.
const CLOSE_TO_BEST: f64 = 0.6;
/// The factors that reduce a column's weight if it holds categories, questions, meanings or text in
/// another script.
const CATEGORIES: f64 = 0.3;
const QUESTIONS: f64 = 0.2;
const MEANINGS: f64 = 0.4;
const ANOTHER_SCRIPT: f64 = 0.1;
/// The factor that raises the weight of a column that is evidently in the list's language.
const NATIVE: f64 = 2.0;
/// A tiny weight for having any cells, so that an unusable column beats an empty one and the report
/// shows the real problem.
const BONUS_FOR_CELLS: f64 = 0.001;

/// The minimum share of rows filled in a full column, and the maximum share in a sparse one.
const LEAST_FULL: f64 = 0.9;
const MOST_SPARSE: f64 = 0.5;

/// A column of meanings averages at least this many times as many words as the column of terms.
const MEANINGS_TO_TERMS: f64 = 2.0;
/// The minimum average number of words in a column of meanings.
const WORDS_IN_A_MEANING: f64 = 2.5;
/// The higher minimum average of words for meanings that could also be played as entries.
const WORDS_IN_A_PLAYABLE_MEANING: f64 = 4.0;
/// The share of a column's meanings that must be playable for `WORDS_IN_A_PLAYABLE_MEANING` to
/// apply.
const LEAST_PLAYABLE_MEANINGS: f64 = 0.5;

/// A grid's header and column profiles, from which its possible layouts are derived.
pub struct Table<'a> {
    grid: &'a Grid,
    context: Context<'a>,
    pub header: Header,
    columns: Vec<Profile<'a>>,
}

/// How strongly a column's name suggests that it holds the entries, from weakest to strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    Denied,
    None,
    Entries,
    Translation,
    ListsLanguage,
}

impl<'a> Table<'a> {
    pub fn new(grid: &'a Grid, context: Context<'a>) -> Self {
        let header = Header::find(grid, context);
        Self { grid, context, columns: Profile::all(grid, header.first_row), header }
    }

    /// Returns the possible layouts, the most likely first. The list is empty if the requested
    /// column does not exist.
    pub fn layouts(&self) -> Vec<Layout> {
        let rules = self.context.rules;
        let quiz = Quiz::find(&self.header.names, &self.columns, self.grid.origin == Origin::Data);
        let first = match (self.context.wanted_column, quiz) {
            (Some(wanted), _) => {
                let Some(column) = self.column_called(wanted) else { return Vec::new() };
                self.with_column(column, rules)
            }
            (None, Some(quiz)) => return vec![self.as_quiz(quiz)],
            (None, None) if self.header.kind == HeaderKind::Groups => self.with_every_column(),
            (None, None) => self.with_column(self.likeliest_column(), rules),
        };
        let could_be_played = |&column: &usize| {
            let profile = &self.columns[column];
            // An unnamed first column may repeat without being a category: a flash card's term can
            // appear once for each meaning.
            let may_be_term = column == 0 && self.header.names.is_empty();
            let is_category =
                profile.is_category && self.header.kind != HeaderKind::Groups && !may_be_term
                    || self.role(column) == Some(Role::Category);
            profile.is_text && !is_category && !profile.is_question
        };
        let playable: Vec<usize> = self.candidates().filter(could_be_played).collect();
        let mut others: Vec<Layout> = playable
            .iter()
            .map(|&column| self.with_column(column, self.rules_for(column)))
            .collect();
        let are_alike = playable.iter().all(|&column| {
            let name = self.header.name(column);
            !self.holds_meanings(column) && role_of(name).is_none() && language_of(name).is_none()
        });
        let has_names = self.header.kind != HeaderKind::Known && !self.header.names.is_empty()
            || self.header.stands_out(self.grid);
        // Two unnamed columns are the sides of a flash card, not two lists of entries.
        let fewest = if has_names { 2 } else { 3 };
        if playable.len() >= fewest && are_alike && self.grid.shape != FileShape::Terms {
            let every = self.with_every_column();
            others.insert(
                0,
                Layout { header: self.header.with_row_that_stands_out(self.grid), ..every },
            );
        }
        others.retain(|other| other.pick != first.pick);
        [vec![first], others].concat()
    }

    /// Returns whether nearly every row has its first two cells filled.
    pub fn is_full(&self) -> bool {
        self.columns.iter().take(2).all(|column| column.filled >= LEAST_FULL)
    }

    fn candidates(&self) -> impl Iterator<Item = usize> + Clone {
        self.grid.filled_columns().filter(|column| !self.grid.ignored.contains(column))
    }

    fn role(&self, column: usize) -> Option<Role> {
        role_of(self.header.name(column))
    }

    fn column_called(&self, wanted: &str) -> Option<usize> {
        let by_name = self.header.names.iter().position(|name| is_same_name(name, wanted));
        let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1);
        by_name.or_else(by_number).filter(|&column| column < self.grid.width())
    }

    fn likeliest_column(&self) -> usize {
        let strongest = self.candidates().map(|column| self.claim(column)).max();
        let claimants = self.candidates().filter(|&column| Some(self.claim(column)) == strongest);
        let weighed: Vec<(usize, f64)> = claimants.map(|it| (it, self.weight(it))).collect();
        let best = weighed.iter().map(|&(_, weight)| weight).fold(0.0, f64::max);
        weighed.iter().find(|&&(_, weight)| weight >= CLOSE_TO_BEST * best).map_or(0, |it| it.0)
    }

    fn claim(&self, column: usize) -> Claim {
        let has_letters = |cell: &&str| cell.contains(char::is_alphabetic);
        let name = self.header.name(column);
        let is_own = |name: &str| alphabet_of(name) == Some(self.context.rules.alphabet);
        // If the header names only one language and it is not the list's, a translation column is
        // assumed to be in the list's language.
        let named = || self.header.names.iter().filter(|name| language_of(name).is_some());
        let is_into_own = is_own(name)
            || language_of(name).is_none() && named().count() == 1 && !named().any(|it| is_own(it));
        match self.role(column) {
            _ if !self.columns[column].cells.iter().any(has_letters) => Claim::Denied,
            Some(Role::Clue) if names_a_translation(name) && is_into_own => Claim::Translation,
            Some(Role::Category | Role::Clue | Role::Aside) => Claim::Denied,
            Some(Role::Answer) | None if is_own(name) => Claim::ListsLanguage,
            Some(Role::Answer) => Claim::Entries,
            Some(Role::Other) | None => Claim::None,
        }
    }

    /// Scores how much a column's cells look like entries.
    fn weight(&self, column: usize) -> f64 {
        let profile = &self.columns[column];
        let alphabet = self.context.rules.alphabet;
        let holds_meanings = self.holds_meanings(column);
        let is_native = profile.is_native_to(alphabet);
        let factors = [
            (profile.is_category, CATEGORIES),
            (profile.is_question, QUESTIONS),
            (holds_meanings && !is_native, MEANINGS),
            (profile.is_foreign_to(alphabet), ANOTHER_SCRIPT),
            (is_native && !holds_meanings, NATIVE),
        ];
        let applying = factors.into_iter().filter(|&(applies, _)| applies);
        applying.fold(profile.variety, |weight, (_, factor)| weight * factor)
            + BONUS_FOR_CELLS * profile.filled
    }

    /// Returns whether a column holds meanings: its cells are much longer than another column's
    /// terms. Playable text before a dash is a term however long it is, like a saying before its
    /// author.
    fn holds_meanings(&self, column: usize) -> bool {
        let profile = &self.columns[column];
        let holds_terms = |other: usize| {
            let terms = &self.columns[other];
            terms.is_text
                && !terms.is_category
                && terms.filled >= profile.filled * CLOSE_TO_BEST
                && terms.mean_words * MEANINGS_TO_TERMS <= profile.mean_words
        };
        if profile.mean_words < WORDS_IN_A_MEANING || !self.candidates().any(holds_terms) {
            return false;
        }
        let is_before_a_dash = self.grid.shape == FileShape::Terms && column == 0;
        profile.playable(self.context.rules) < LEAST_PLAYABLE_MEANINGS
            || !is_before_a_dash && profile.mean_words >= WORDS_IN_A_PLAYABLE_MEANING
    }

    /// Returns the rules for offering a column as an alternative. They may differ from the list's,
    /// because the column may be in another language or hold short phrases.
    fn rules_for(&self, column: usize) -> Rules {
        let rules = self.context.rules;
        let alphabet = alphabet_of(self.header.name(column)).unwrap_or(rules.alphabet);
        let rules = Rules { alphabet, ..rules };
        let better = tip::better_rules(&self.columns[column].cells, rules);
        better.filter(|it| it.kind == rules.kind || !self.holds_meanings(column)).unwrap_or(rules)
    }

    /// Builds the layout whose entries are in column `picked`, and finds its category and clue
    /// columns.
    fn with_column(&self, picked: usize, rules: Rules) -> Layout {
        let others = || self.candidates().filter(move |&column| column != picked);
        let named = |role| others().find(|&column| self.role(column) == Some(role));
        let is_translation = |&column: &usize| {
            language_of(self.header.name(column)).is_some()
                && self.role(column) != Some(Role::Other)
        };
        // If the header names the entries' column, it would name a category or clue column too, so
        // columns with unrecognized names are not used for those.
        let unnamed = || {
            others().filter(|&column| {
                (self.role(picked) != Some(Role::Answer) || self.grid.shape == FileShape::Terms)
                    && self.role(column).is_none()
                    && self.columns[column].is_text
            })
        };
        let is_sparse =
            |column: usize| column < picked && self.columns[column].filled <= MOST_SPARSE;
        let category = named(Role::Category).or_else(|| {
            unnamed().find(|&column| self.columns[column].is_category || is_sparse(column))
        });
        let clue = (named(Role::Clue).or_else(|| others().find(is_translation)))
            .or_else(|| named(Role::Answer).filter(|_| self.role(picked) != Some(Role::Answer)))
            .or_else(|| {
                unnamed().find(|&it| Some(it) != category && !self.columns[it].is_category)
            });
        let fills_down = category.is_some_and(is_sparse) && self.grid.origin != Origin::Export;
        Layout { rules, category, fills_down, clue, ..self.bare(Pick::Column(picked)) }
    }

    fn with_every_column(&self) -> Layout {
        let is_left_out = |&column: &usize| {
            let profile = &self.columns[column];
            self.grid.ignored.contains(&column)
                || self.role(column) == Some(Role::Aside)
                || profile.filled > 0.0 && profile.variety == 0.0
        };
        self.bare(Pick::EveryColumn {
            except: (0..self.grid.width()).filter(is_left_out).collect(),
        })
    }

    fn as_quiz(&self, quiz: Quiz) -> Layout {
        let is_topic = |&column: &usize| {
            let name = self.header.name(column).to_lowercase();
            self.role(column) == Some(Role::Category) && !name.ends_with("type")
        };
        let category = self.candidates().find(is_topic);
        Layout { category, clue: Some(quiz.question), ..self.bare(Pick::Quiz(quiz)) }
    }

    /// Builds a layout with no category or clue column.
    fn bare(&self, pick: Pick) -> Layout {
        Layout {
            rules: self.context.rules,
            header: self.header.clone(),
            pick,
            category: None,
            fills_down: false,
            clue: None,
        }
    }
}
