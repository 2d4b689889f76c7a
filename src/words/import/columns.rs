//! Decides which column holds the answers, and which the categories and clues.

use std::collections::HashSet;

use super::{
    Context, ImportError,
    grid::{Grid, MAX_PREAMBLE},
    survey::{SAMPLE_SIZE, is_number, nearly_all, sample},
};
use crate::words::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Answer,
    Category,
    Clue,
    /// Marks a header, but holds nothing that we keep.
    Other,
}

/// What headers call each role, in the languages that we play.
const NAMES: [(Role, &str); 4] = [
    (
        Role::Answer,
        "word answer phrase puzzle solution term secret entry lemma vocabulary vocab front \
         palabra frase respuesta solución término mot réponse terme wort wörter antwort lösung \
         begriff palavra resposta termo слово слова фраза ответ kelime sözcük cevap deyim",
    ),
    (
        Role::Category,
        "category topic theme group type genre deck categoría tema catégorie thème kategorie \
         thema categoria категория тема kategori konu",
    ),
    (
        Role::Clue,
        "clue hint definition meaning description question translation back pista definición \
         significado indice définition hinweis bedeutung dica definição подсказка определение \
         значение ipucu anlam tanım",
    ),
    (Role::Other, "# id no. nr number rank count frequency freq date round level difficulty name"),
];

/// Common categories, which tell a short table's columns apart before any of them repeats.
const CATEGORIES: &str = "thing place phrase person people event food animal title saying movie";

/// A longer cell merely begins like a category.
const LONGEST_COMMON_CATEGORY: usize = 15;
const MOST_WORDS_IN_A_HEADER: usize = 3;
const MOST_WORDS_IN_A_KNOWN_NAME: usize = 2;
/// A header has a name that we know for at least one in so many of its columns.
const COLUMNS_PER_KNOWN_NAME: usize = 4;
/// A column of categories repeats itself: at most this share of its cells are different.
const MOST_DISTINCT_CATEGORIES: f64 = 0.75;
/// In a column of phrases, more than this share of the cells hold a space.
const LEAST_SPACED_PHRASES: f64 = 0.2;
/// A column that scores this share of the best is as good.
const CLOSE_TO_BEST: f64 = 0.7;
/// Text in the wrong alphabet still beats numbers, so that the report shows the real cause.
const BONUS_FOR_TEXT: f64 = 0.01;
const WEIGHT_OF_CATEGORIES: f64 = 0.5;
/// Where phrases are wanted.
const WEIGHT_OF_SINGLE_WORDS: f64 = 0.6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// From 1.
    pub number: usize,
    pub name: String,
}

pub struct Layout {
    pub first_row: usize,
    pub answer: usize,
    pub category: Option<usize>,
    pub clue: Option<usize>,
    /// The answers' column, where there was a choice.
    pub chosen: Option<Column>,
}

pub fn role_of(name: &str) -> Option<Role> {
    let name = name.to_lowercase();
    let words = name.split([' ', '_', '-', '(', ')', ':']).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.take(MOST_WORDS_IN_A_KNOWN_NAME + 1).collect();
    // "English word" names a word and "word count" does not, so the last part decides.
    let last = words.last().filter(|_| words.len() <= MOST_WORDS_IN_A_KNOWN_NAME)?;
    let is_name = |known: &str| known == *last || last.strip_suffix('s') == Some(known);
    NAMES.iter().find(|(_, names)| names.split(' ').any(is_name)).map(|(role, _)| *role)
}

/// Whether a row's filled cells read as the names of columns.
pub fn is_header<'a>(cells: impl Iterator<Item = &'a str> + Clone, context: Context) -> bool {
    let is_wanted = |cell: &str| context.wanted_column.is_some_and(|name| same_name(name, cell));
    let is_label =
        |cell: &str| !is_number(cell) && cell.split(' ').count() <= MOST_WORDS_IN_A_HEADER;
    let known = cells.clone().filter(|cell| role_of(cell).is_some()).count();
    let names_answer = cells.clone().any(|cell| role_of(cell) == Some(Role::Answer));
    let width = cells.clone().count();
    cells.clone().all(is_label)
        && (cells.clone().any(is_wanted)
            || (names_answer || known > 1) && known * COLUMNS_PER_KNOWN_NAME >= width)
}

pub fn choose(grid: &Grid, context: Context) -> Result<Layout, ImportError> {
    let (names, first_row) = match &grid.header {
        Some(names) => (names.clone(), 0),
        None => find_header(grid, context),
    };
    let column = |place: usize| Column {
        number: place + 1,
        name: names.get(place).cloned().unwrap_or_default(),
    };
    let profiles: Vec<Profile> =
        (0..grid.width()).map(|place| Profile::of(grid, first_row, place, context)).collect();
    let places = || (0..grid.width()).filter(|&place| profiles[place].filled > 0.0);
    let role = |place: usize| names.get(place).and_then(|name| role_of(name));

    let answer = match context.wanted_column {
        Some(wanted) => (names.iter().position(|name| same_name(name, wanted)))
            .or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1))
            .filter(|&place| place < grid.width())
            .ok_or_else(|| ImportError::NoSuchColumn {
                wanted: wanted.to_owned(),
                columns: places().map(column).collect(),
            })?,
        None => (likeliest(places().filter(|&place| role(place) == Some(Role::Answer)), &profiles))
            .or_else(|| {
                let is_free =
                    |place: &usize| !matches!(role(*place), Some(Role::Category | Role::Clue));
                likeliest(places().filter(is_free), &profiles)
            })
            .unwrap_or(0),
    };

    // A header that names the answers would name a category or a clue too.
    let may_guess = role(answer) != Some(Role::Answer);
    let others = || places().filter(|&place| place != answer);
    let find = |wanted: Role, repeats: bool| {
        others().find(|&place| role(place) == Some(wanted)).or_else(|| {
            others()
                .filter(|&place| may_guess && role(place).is_none())
                .find(|&place| profiles[place].is_text && profiles[place].is_category == repeats)
        })
    };
    Ok(Layout {
        first_row,
        answer,
        category: find(Role::Category, true),
        clue: find(Role::Clue, false),
        chosen: others().next().map(|_| column(answer)),
    })
}

fn is_common_category(cell: &str) -> bool {
    let first = cell.split(' ').next().unwrap_or_default().trim_end_matches(['s', 'S']);
    cell.len() <= LONGEST_COMMON_CATEGORY
        && CATEGORIES.split(' ').any(|name| name.eq_ignore_ascii_case(first))
}

fn same_name(a: &str, b: &str) -> bool {
    !is_number(a) && a.to_lowercase() == b.to_lowercase()
}

/// The columns' names, if there are any, and the first row below them and any title.
fn find_header(grid: &Grid, context: Context) -> (Vec<String>, usize) {
    if !grid.may_have_header || grid.height() == 0 {
        return (Vec::new(), 0);
    }
    let width = |row: usize| grid.filled(row).count();
    let top = 0..grid.height().min(MAX_PREAMBLE);
    let is_wide = sample(grid.height()).filter(|&row| width(row) > 1).count() * 2
        > grid.height().min(SAMPLE_SIZE);
    let is_title = |row: usize| {
        if is_wide {
            width(row) == 1
        } else {
            grid.filled(row).all(|cell| cell.contains([' ', ':']))
        }
    };
    let title = top.clone().take_while(|&row| is_title(row)).count().min(grid.height() - 1);
    // "Phrase" above "Thing" and "Place" is one more category, and not the name of their column.
    let is_category_row = |row: usize| {
        grid.row(row).enumerate().any(|(column, name)| {
            is_wide
                && name.eq_ignore_ascii_case("phrase")
                && grid.filled(row).filter_map(role_of).count() == 1
                && below(grid, row, column).any(is_common_category)
        })
    };
    let named = top.clone().filter(|&row| !is_category_row(row)).find(|&row| {
        let below_titles = row <= title || (0..row).all(|above| width(above) < width(row));
        below_titles && (!is_wide || width(row) > 1) && is_header(grid.filled(row), context)
    });
    match named.or_else(|| (is_wide && stands_out(grid, title)).then_some(title)) {
        Some(row) => (grid.row(row).map(str::to_owned).collect(), row + 1),
        None => (Vec::new(), if is_wide { title } else { 0 }),
    }
}

/// Whether a row of unknown names is a header all the same, as words above numbers are.
fn stands_out(grid: &Grid, row: usize) -> bool {
    let holds_numbers = |column| nearly_all(below(grid, row, column), is_number);
    !grid.filled(row).any(is_number)
        && grid.row(row).enumerate().any(|(column, name)| !name.is_empty() && holds_numbers(column))
}

/// A sample of the filled cells beneath one.
fn below(grid: &Grid, row: usize, column: usize) -> impl Iterator<Item = &str> {
    let cells =
        sample(grid.height() - row - 1).map(move |offset| grid.cell(row + 1 + offset, column));
    cells.filter(|cell| !cell.is_empty())
}

/// The first column that comes close to the best: in flash cards both sides may be playable.
fn likeliest(places: impl Iterator<Item = usize> + Clone, profiles: &[Profile]) -> Option<usize> {
    let best = places.clone().map(|place| profiles[place].score).reduce(f64::max)?;
    places.into_iter().find(|&place| profiles[place].score >= CLOSE_TO_BEST * best)
}

/// What a sample of one column looks like.
struct Profile {
    filled: f64,
    /// High where the cells are playable and all different.
    score: f64,
    is_text: bool,
    is_category: bool,
}

impl Profile {
    fn of(grid: &Grid, first_row: usize, column: usize, context: Context) -> Self {
        let rows = sample(grid.height() - first_row);
        let all = rows.clone().count().max(1) as f64;
        let cells: Vec<&str> = rows
            .map(|row| grid.cell(first_row + row, column))
            .filter(|cell| !cell.is_empty())
            .collect();
        let distinct: HashSet<&str> = cells.iter().copied().collect();
        let share = |test: &dyn Fn(&str) -> bool| {
            distinct.iter().filter(|cell| test(cell)).count() as f64 / distinct.len().max(1) as f64
        };
        let mostly = |test: &dyn Fn(&str) -> bool| share(test) > 0.5;
        let is_category = distinct.len() as f64 <= cells.len() as f64 * MOST_DISTINCT_CATEGORIES
            || grid.width() > 1 && mostly(&is_common_category);
        let playable = share(&|cell| context.kind.admit(context.alphabet, cell).is_ok());
        let is_text = mostly(&|cell| {
            let letters = cell.chars().filter(|character| character.is_alphabetic()).count();
            letters * 2 > cell.chars().count() && !cell.starts_with("http")
        });
        let is_phrasal =
            context.kind == Kind::Words || share(&|cell| cell.contains(' ')) > LEAST_SPACED_PHRASES;
        let bonus = if is_text { BONUS_FOR_TEXT } else { 0.0 };
        let mut score = (playable + bonus) * distinct.len() as f64 / all;
        if is_category {
            score *= WEIGHT_OF_CATEGORIES;
        }
        if !is_phrasal {
            score *= WEIGHT_OF_SINGLE_WORDS;
        }
        Self { filled: cells.len() as f64 / all, score, is_text, is_category }
    }
}
