//! Recognizes multiple-choice quizzes, whose right answers become the entries.

use super::{
    names::{is_among, words_of},
    profile::ColumnProfile,
    sampling::{SAMPLE_SIZE, is_number, mostly, nearly_all},
    weights,
};

const QUESTIONS: &str = "question prompt pregunta frage pergunta вопрос soru domanda vraag pytanie \
    питання запитання fråga otázka";
const OPTIONS: &str = "answer answers option options choice choices respuesta opción réponse \
    choix antwort resposta opção alternativa ответ вариант cevap seçenek şık şıkkı risposta \
    opzione antwoord optie odpowiedź opcja відповідь варіант svar alternativ odpověď možnost";
const RIGHT: &str = "correct right key solution correcta correcte bonne richtig richtige lösung \
    correta gabarito правильный верный doğru corretta esatta juist juiste goede poprawna \
    prawidłowa правильна rätt správná";
const WRONG: &str = "incorrect wrong distractor false";
/// The letters of a typed quiz's first two choices, in Latin and in Cyrillic.
const CHOICE_LETTERS: [&str; 2] = ["aAаА", "bBбБ"];
const LETTERS: &str = "abcdef";

/// The columns of a multiple-choice quiz.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    pub question: usize,
    pub options: Vec<usize>,
    /// The column with the right answer, or with its number or letter. `None` if the right answers
    /// cannot be determined.
    pub key: Option<usize>,
    /// The number by which the key refers to the first option: 0 or 1. `None` if the key holds the
    /// answer itself.
    first_number: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum QuizRole {
    Question,
    Option,
    Key,
}

/// Returns whether the column names are a quiz's: a question and at least two options.
pub fn is_header<'a>(names: impl Iterator<Item = &'a str>) -> bool {
    let roles: Vec<QuizRole> = names.filter_map(role_named).collect();
    roles.contains(&QuizRole::Question)
        && roles.iter().filter(|&&it| it == QuizRole::Option).count() > 1
}

/// Returns whether the lines hold several questions with lettered choices, which may be on lines of
/// their own or side by side.
pub fn is_plain_text_quiz(lines: &[&str]) -> bool {
    // A choice's letter needs a bracket, a dot or a colon after it, unless it begins the line.
    let choice_letter = |(place, word): (usize, &str)| {
        let marked = word.trim_start_matches(['(', '*']);
        let letter = marked.strip_suffix([')', '.', ':']).or(Some(marked).filter(|_| place == 0))?;
        let letter = letter.parse::<char>().ok()?;
        CHOICE_LETTERS.iter().position(|letters| letters.contains(letter))
    };
    let letters_in = |line: &&'_ str| -> Vec<usize> {
        let line = line.trim_start_matches([' ', '\t', '-']);
        line.split_whitespace().take(SAMPLE_SIZE).enumerate().filter_map(choice_letter).collect()
    };
    let letters: Vec<usize> = lines.iter().flat_map(letters_in).collect();
    let is_question =
        |line: &&&str| line.contains('?') || line.contains("___") || line.starts_with("#Q");
    letters.windows(2).filter(|&pair| pair == [0, 1]).count() > 1
        && lines.iter().filter(is_question).count() > 1
}

fn role_named(name: &str) -> Option<QuizRole> {
    // Ignore text in brackets, which is a template's advice.
    let words = words_of(name.split(" (").next().unwrap_or_default());
    let has = |names: &str| words.iter().any(|word| is_among(names, word));
    let is_place = |word: &String| is_number(word) || word.len() == 1 && LETTERS.contains(word);
    let has_place = [words.first(), words.last()].into_iter().flatten().any(is_place);
    if has(WRONG) || has_place && (has(OPTIONS) || words.len() == 1) {
        Some(QuizRole::Option)
    } else if has(RIGHT) || has(OPTIONS) {
        Some(QuizRole::Key)
    } else {
        has(QUESTIONS).then_some(QuizRole::Question)
    }
}

impl Quiz {
    /// Recognizes a quiz from its column names, or from its cells if it has no header. A
    /// spreadsheet numbers options from 1, but a data file (`is_data`) may start at 0 or 1, so its
    /// key is dropped unless the numbers show which. Returns `None` if the columns are not a quiz.
    pub fn find(names: &[String], columns: &[ColumnProfile], is_data: bool) -> Option<Self> {
        let mut quiz = if is_header(names.iter().map(String::as_str)) {
            Self::from_header(names, columns)?
        } else if names.is_empty() {
            Self::from_cells(columns)?
        } else {
            return None;
        };
        let keys = quiz.key.map_or(&[][..], |key| &columns[key].cells);
        let has = |number: usize| keys.iter().any(|key| key.parse() == Ok(number as f64));
        if !mostly(keys, |key| key.split([',', ';']).all(|part| option_index(part, 0).is_some())) {
            quiz.first_number = None;
        } else if has(0) {
            quiz.first_number = Some(0);
        } else if is_data && mostly(keys, |key| is_number(key)) && !has(quiz.options.len()) {
            quiz.key = None;
        }
        Some(quiz)
    }

    fn from_header(names: &[String], columns: &[ColumnProfile]) -> Option<Self> {
        let name = |column: usize| names.get(column).map_or("", String::as_str);
        let with =
            |role| (0..columns.len()).filter(move |&column| role_named(name(column)) == Some(role));
        let says_right =
            |&column: &usize| words_of(name(column)).iter().any(|it| is_among(RIGHT, it));
        let keys = || with(QuizRole::Key).filter(|&column| columns[column].filled_share > 0.0);
        // Pick the column with the most words, to avoid "Question #" and "Question type".
        let question = with(QuizRole::Question)
            .max_by(|&a, &b| columns[a].mean_words.total_cmp(&columns[b].mean_words))?;
        let key = keys().find(says_right).or(keys().next());
        // The key refers to the options by their names, whatever order the columns are in.
        let mut options: Vec<usize> = with(QuizRole::Option).collect();
        let place = |column: &usize| option_index(name(*column), 0);
        if options.iter().all(|column| place(column).is_some()) {
            options.sort_by_key(place);
        }
        Some(Self { question, options, key, first_number: Some(1) })
    }

    fn from_cells(columns: &[ColumnProfile]) -> Option<Self> {
        let question = columns.iter().position(|column| column.is_question)?;
        let is_key = |column: &ColumnProfile| {
            nearly_all(&column.cells, |cell| option_index(cell, 0).is_some())
        };
        let later = question + 1..columns.len();
        let is_option = |&column: &usize| {
            let column = &columns[column];
            !is_key(column) && column.variety > weights::MIN_OPTION_VARIETY
        };
        let options: Vec<usize> =
            later.clone().skip_while(|it| !is_option(it)).take_while(is_option).collect();
        let key = later.rev().find(|&column| is_key(&columns[column]));
        let quiz = Self { question, options, key, first_number: Some(1) };
        (quiz.options.len() >= weights::MIN_UNNAMED_OPTIONS).then_some(quiz)
    }

    /// Returns a row's right answer, or `None` if the key is unknown or leads to no text.
    pub fn right_answer<'a>(&self, cells: &[&'a str]) -> Option<&'a str> {
        let key = *cells.get(self.key?)?;
        let answer = match self.first_number {
            Some(first) => *cells.get(*self.options.get(option_index(key, first)?)?)?,
            None => key,
        };
        Some(answer).filter(|answer| !answer.is_empty())
    }
}

/// Parses a reference to an option, such as `2`, `2.0`, `B`, `b)` or `Option 2`, into a zero-based
/// index. `first_number` is the number of the first option.
fn option_index(key: &str, first_number: usize) -> Option<usize> {
    let words = words_of(key.strip_suffix(".0").unwrap_or(key).trim_end_matches('.'));
    let place = match &words[..] {
        [place] => place,
        [option, place] if is_among(OPTIONS, option) => place,
        _ => return None,
    };
    let place = match place.parse::<usize>() {
        Ok(number) => number.checked_sub(first_number)?,
        Err(_) => LETTERS.find(place.as_str()).filter(|_| place.len() == 1)?,
    };
    Some(place).filter(|&place| place <= LETTERS.len())
}
