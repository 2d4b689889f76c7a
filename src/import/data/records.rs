//! Flattens a tree's arrays, category maps and records into rows, however they are nested.

use std::borrow::Cow;

use super::tree::{Tree, Value};
use crate::{
    import::{
        FileShape, ImportError,
        grid::{Grid, MAX_COLUMNS, Origin, TextBudget},
        names::{
            ColumnRole, alphabet_of, is_among, is_generic_column_name, is_generic_list_name,
            role_of, words_of,
        },
        report::record_name,
        sampling::{SAMPLE_SIZE, count_words, mostly},
        weights,
    },
    words::Alphabet,
};

/// The names of lists that hold metadata rather than entries when they are next to a list such as
/// `words`.
const METADATA_KEYS: &str = "tags author authors sources credits keywords meta metadata categories \
    languages letters alphabet allowed valid guesses banned synonyms examples";
/// The names of a quiz record's array of wrong answers, or of all its answers.
const OPTION_KEYS: &str = "options choices answers";
/// The maximum length of a nested array that is read as a table row. A longer one is a list of
/// entries.
const MAX_ROW_WIDTH: usize = 8;

/// Converts a tree to a grid, and adds the names of the lists it leaves out to `unused`. `alphabet`
/// selects among lists that are named after languages.
pub fn read(
    tree: &Tree,
    shape: FileShape,
    budget: TextBudget,
    alphabet: Alphabet,
    unused: &mut Vec<String>,
) -> Result<Grid, ImportError> {
    let grid = Grid::new(shape, Origin::Data, budget);
    let mut reader = Reader { grid, names: Vec::new(), category: "", alphabet, unused };
    reader.read_value(tree.root(), "")?;
    let Reader { mut grid, names, .. } = reader;

    if names == ["key", "value"] {
        grid.shape = FileShape::Terms;
    }
    grid.names = (!names.is_empty()).then_some(names);
    Ok(grid)
}

/// The state of a walk through a tree that adds its entries to a grid.
struct Reader<'a> {
    grid: Grid,
    names: Vec<String>,
    /// The category of the most recent row.
    category: &'a str,
    alphabet: Alphabet,
    unused: &'a mut Vec<String>,
}

impl<'a> Reader<'a> {
    fn read_value(&mut self, value: Value<'a>, category: &'a str) -> Result<(), ImportError> {
        if value.is_object() {
            return self.read_object(value, category);
        }
        value.items().try_for_each(|item| self.read_element(item, category))
    }

    /// Reads one element of an array as an entry, a record, a table row or a nested list.
    fn read_element(&mut self, item: Value<'a>, category: &'a str) -> Result<(), ImportError> {
        let is_row = || {
            item.items().nth(MAX_ROW_WIDTH).is_none()
                && item.items().all(|cell| !cell.is_array() && !cell.is_object())
        };
        if item.is_object() && (is_group(item) || is_pair(item)) {
            self.read_object(item, category)
        } else if item.is_object() {
            self.push_record(fields(item), category)
        } else if !item.is_array() {
            self.push_record([("entry".into(), item.text())], category)
        } else if self.names.is_empty() && is_row() {
            self.enter_category(category)?;
            self.grid.push(item.items().map(Value::text))
        } else {
            self.read_value(item, category)
        }
    }

    /// Reads an object that is not a single entry: a wrapper around a list, a map of categories, or
    /// a map from entries to their clues.
    fn read_object(&mut self, map: Value<'a>, category: &'a str) -> Result<(), ImportError> {
        let is_list = |value: Value| value.holds_list() && !describes_an_entry(value);
        if !map.members().any(|(_, value)| is_list(value)) {
            return map
                .members()
                .try_for_each(|(key, value)| self.read_member(key, value, category));
        }
        let is_question =
            |key: &str| key.contains('?') || count_words(key) > weights::MAX_CATEGORY_WORDS;
        if mostly(map.members().take(SAMPLE_SIZE), |(key, _)| is_question(key)) {
            return self.read_questions(map, category);
        }
        let own_name = map.members().find(|&(key, value)| {
            value.is_string() && (role_of(key) == Some(ColumnRole::Category) || key == "name")
        });
        let category = own_name.map_or(category, |(_, name)| name.text());
        let lists = || map.members().filter(|&(_, value)| is_list(value));
        let has_wrapper =
            lists().any(|(key, _)| is_generic_list_name(key) && !is_metadata_key(key));
        let has_own_language = lists().any(|(key, _)| alphabet_of(key) == Some(self.alphabet))
            && lists().filter_map(|(key, _)| alphabet_of(key)).count() > 1;
        let is_alone = lists().filter(|(key, _)| !is_metadata_key(key)).count() == 1;
        for (key, value) in map.members() {
            let language = alphabet_of(key).filter(|_| has_own_language);
            if !is_list(value) && !value.is_object() {
                self.grid.headings.record(key);
            } else if !is_list(value)
                || has_wrapper && is_metadata_key(key)
                || language.is_some_and(|language| language != self.alphabet)
            {
                record_name(self.unused, key);
            } else {
                // Next to other lists, a generic name such as "Phrases" is a category too.
                let is_wrapper = is_alone
                    && (is_generic_list_name(key) || role_of(key) == Some(ColumnRole::Answer));
                self.read_value(
                    value,
                    if is_wrapper || language.is_some() { category } else { key },
                )?;
            }
        }
        Ok(())
    }

    /// Reads a map from questions to their accepted answers, of which the first is played.
    fn read_questions(&mut self, map: Value<'a>, category: &'a str) -> Result<(), ImportError> {
        for (key, answers) in map.members() {
            if answers.is_array() {
                let fields = [("question".into(), key), ("answer".into(), answers.text())];
                self.push_record(fields, category)?;
            } else {
                self.grid.headings.record(key);
            }
        }
        Ok(())
    }

    /// Reads one member of an object that has no lists. The key is an entry whose value is its clue
    /// or its fields, or else a category whose value holds such entries.
    fn read_member(
        &mut self,
        key: &'a str,
        value: Value<'a>,
        category: &'a str,
    ) -> Result<(), ImportError> {
        let is_record = || value.members().any(|(name, _)| role_of(name).is_some());
        if !value.is_object() {
            self.push_record([("key".into(), key), ("value".into(), value.text())], category)
        } else if is_record() || value.items().next().is_none() {
            self.push_record([("key".into(), key)].into_iter().chain(fields(value)), category)
        } else {
            self.read_object(value, if is_generic_list_name(key) { category } else { key })
        }
    }

    /// Adds a row of named fields, creating a column for each new name.
    fn push_record(
        &mut self,
        fields: impl IntoIterator<Item = (Cow<'a, str>, &'a str)>,
        category: &'a str,
    ) -> Result<(), ImportError> {
        let mut row: Vec<&str> = Vec::new();
        for (name, value) in fields {
            let column = self.names.iter().position(|known| *known == name);
            let column = column.unwrap_or(self.names.len());
            if column == self.names.len() && column < MAX_COLUMNS {
                self.names.push(name.into_owned());
            }
            row.resize(row.len().max(column + 1), "");
            row[column] = value;
        }
        self.enter_category(category)?;
        self.grid.push(row)
    }

    /// Starts a new section of the grid if `category` differs from the previous row's.
    fn enter_category(&mut self, category: &'a str) -> Result<(), ImportError> {
        // Rows of one category share the same slice, so comparing pointers is enough, and is fast
        // however long the name is.
        if std::ptr::eq(category, self.category) {
            return Ok(());
        }
        self.category = category;
        self.grid.begin_section(category)
    }
}

/// Returns an object's fields as pairs of name and text. Each option of a quiz question becomes a
/// field of its own.
fn fields(object: Value<'_>) -> impl Iterator<Item = (Cow<'_, str>, &str)> {
    let is_quiz = has_question(object);
    object.members().flat_map(move |(name, value)| {
        let is_options = is_quiz && value.is_array() && last_word_among(OPTION_KEYS, name);
        let options = value.items().take(if is_options { MAX_ROW_WIDTH } else { 0 }).zip(1..);
        let options =
            options.map(move |(option, number)| (format!("{name} {number}").into(), option.text()));
        options.chain((!is_options).then(|| (name.into(), value.text())))
    })
}

fn last_word_among(names: &str, key: &str) -> bool {
    words_of(key).last().is_some_and(|word| is_among(names, word))
}

fn is_metadata_key(key: &str) -> bool {
    last_word_among(METADATA_KEYS, key)
        || role_of(key) == Some(ColumnRole::Clue) && !is_generic_list_name(key)
}

fn has_question(object: Value) -> bool {
    object.holds_list()
        && object
            .members()
            .any(|(key, value)| value.is_string() && key.eq_ignore_ascii_case("question"))
}

/// Returns whether a value holds the details of an entry that is its key, as
/// `{"hint": "It hoots", "tags": [...]}` does.
fn describes_an_entry(value: Value) -> bool {
    let is_clue =
        |(key, value): (&str, Value)| !value.is_object() && role_of(key) == Some(ColumnRole::Clue);
    value.is_object() && value.members().any(is_clue) && !value.members().any(is_wrapped_list)
}

fn is_wrapped_list((key, value): (&str, Value)) -> bool {
    value.is_array()
        && !is_metadata_key(key)
        && (is_generic_list_name(key) || role_of(key) == Some(ColumnRole::Answer))
}

/// Returns whether an object in an array holds entries of its own, as
/// `{"name": ..., "words": [...]}` does.
fn is_group(map: Value) -> bool {
    let is_answer =
        |(key, value): (&str, Value)| value.is_string() && role_of(key) == Some(ColumnRole::Answer);
    map.holds_list()
        && (map.members().all(|(_, value)| value.holds_list())
            || map.members().any(is_wrapped_list))
        && !map.members().any(is_answer)
        && !has_question(map)
}

/// Returns whether an object is a single entry with its clue, like YAML's
/// `- abbey: monks live here`.
fn is_pair(map: Value) -> bool {
    let mut keys = map.members().map(|(key, _)| key);
    let is_known = |key| role_of(key).is_some() || is_generic_column_name(key);
    keys.next().is_some_and(|key| !is_known(key)) && keys.next().is_none()
}
