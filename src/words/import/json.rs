//! JSON: arrays, category maps and arrays of objects, however they are wrapped.

use std::borrow::Cow;

use serde_json::{Map, Value};

use super::{
    Context, FileShape, ImportError, MAX_ENTRIES,
    columns::{Role, role_of},
    grid::{Grid, MAX_COLUMNS},
    lines::is_comment,
    survey::is_number,
};

/// Keys that merely wrap a list, and so are no category.
const WRAPPERS: [&str; 8] =
    ["data", "list", "items", "entries", "results", "wordlist", "categories", "cards"];

/// An entry with its category and its clue.
const MOST_COMMAS_AN_ENTRY: usize = 3;
/// A longer array within an array is a list of entries, and not a row of a table.
const WIDEST_ROW: usize = 8;

/// None if the text is not meant to be JSON.
pub fn read(text: &str, context: Context) -> Result<Option<Grid>, ImportError> {
    // JSON copied from a chat or a program may come in a fence, or under a comment.
    let preamble =
        text.split_inclusive('\n').take_while(|line| line.trim().is_empty() || is_comment(line));
    let skipped_lines = preamble.clone().count();
    let start: usize = preamble.map(str::len).sum();
    let text = text[start..].trim_end().trim_end_matches("```");
    let Some(inside) = text.trim_start().strip_prefix(['[', '{']) else { return Ok(None) };
    // A parsed value costs many times its text, so a hopeless file is turned away first.
    if text.bytes().filter(|&byte| byte == b',').count() > MOST_COMMAS_AN_ENTRY * MAX_ENTRIES {
        return Err(ImportError::TooManyEntries);
    }
    let values = match serde_json::Deserializer::from_str(text).into_iter().collect() {
        Ok(values) => Value::Array(values),
        Err(error) => {
            let is_meant =
                context.extension == "json" || inside.trim_start().starts_with(['"', '{']);
            let broken = ImportError::BrokenJson {
                line: skipped_lines + error.line(),
                column: error.column(),
            };
            return if is_meant { Err(broken) } else { Ok(None) };
        }
    };
    let root = match values.as_array().map(Vec::as_slice) {
        Some([only]) => only,
        _ => &values,
    };
    let mut reader = Reader { grid: Grid::new(FileShape::Json), names: Vec::new() };
    reader.collect(root, "")?;
    let Reader { mut grid, names } = reader;
    grid.may_have_header = names.is_empty() && grid.width() > 1;
    grid.header = (!names.is_empty()).then_some(names);
    Ok(Some(grid))
}

struct Reader {
    grid: Grid,
    names: Vec<String>,
}

impl Reader {
    fn collect(&mut self, value: &Value, category: &str) -> Result<(), ImportError> {
        match value {
            Value::Array(items) => items.iter().try_for_each(|item| self.item(item, category)),
            Value::Object(map) => self.map(map, category),
            _ => Ok(()),
        }
    }

    fn item(&mut self, item: &Value, category: &str) -> Result<(), ImportError> {
        match item {
            Value::Object(map) if is_group(map) => self.map(map, category),
            Value::Object(map) => self.record(map.iter().map(|(k, v)| (&**k, cell(v))), category),
            Value::Array(row)
                if self.names.is_empty() && category.is_empty() && row.len() <= WIDEST_ROW =>
            {
                self.grid.push(row.iter().map(cell))
            }
            Value::Array(_) => self.collect(item, category),
            _ => self.record([("entry", cell(item))], category),
        }
    }

    /// An object that is no single entry: a wrapper, a category map, or entries with their clues.
    fn map(&mut self, map: &Map<String, Value>, category: &str) -> Result<(), ImportError> {
        if !map.values().any(holds_list) {
            return map.iter().try_for_each(|(key, value)| match value {
                Value::Object(fields) => {
                    let fields = fields.iter().map(|(name, value)| (&**name, cell(value)));
                    self.record([("key", key.into())].into_iter().chain(fields), category)
                }
                _ => self.record([("key", key.into()), ("value", cell(value))], category),
            });
        }
        let own_name = map.iter().find(|(key, value)| {
            value.is_string() && (role_of(key) == Some(Role::Category) || *key == "name")
        });
        let category = own_name.and_then(|(_, name)| name.as_str()).unwrap_or(category);
        let lists = || map.iter().filter(|(_, value)| holds_list(value));
        // Beside `words`, other arrays (tags, authors) are about the list and not part of it.
        let has_wrapper = lists().any(|(key, _)| is_wrapper(key));
        for (key, value) in lists().filter(|(key, _)| !has_wrapper || is_wrapper(key)) {
            self.collect(value, if has_wrapper || is_number(key) { category } else { key })?;
        }
        Ok(())
    }

    fn record<'a>(
        &mut self,
        fields: impl IntoIterator<Item = (&'a str, Cow<'a, str>)>,
        category: &'a str,
    ) -> Result<(), ImportError> {
        let category = (!category.is_empty()).then(|| ("category", category.into()));
        let mut row: Vec<Cow<str>> = Vec::new();
        for (name, value) in fields.into_iter().chain(category) {
            let column = self.names.iter().position(|known| known == name);
            let column = column.unwrap_or(self.names.len());
            if column == MAX_COLUMNS {
                continue;
            } else if column == self.names.len() {
                self.names.push(name.to_owned());
            }
            row.resize(row.len().max(column + 1), "".into());
            row[column] = value;
        }
        self.grid.push(row)
    }
}

fn is_wrapper(key: &str) -> bool {
    role_of(key) == Some(Role::Answer) || WRAPPERS.contains(&&*key.to_lowercase())
}

/// Whether an array's element holds entries of its own, as `{"name": ..., "words": [...]}` does.
fn is_group(map: &Map<String, Value>) -> bool {
    let has_answer = map.iter().any(|(k, v)| v.is_string() && role_of(k) == Some(Role::Answer));
    !has_answer
        && (map.values().all(holds_list) || map.iter().any(|(k, v)| is_wrapper(k) && v.is_array()))
}

fn holds_list(value: &Value) -> bool {
    value.is_array() || value.as_object().is_some_and(|map| map.values().any(holds_list))
}

fn cell(value: &Value) -> Cow<'_, str> {
    match value {
        Value::String(text) => text.into(),
        Value::Number(number) => number.to_string().into(),
        Value::Array(items) => items.first().map_or("".into(), cell),
        _ => "".into(),
    }
}
