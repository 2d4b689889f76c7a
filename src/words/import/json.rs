//! JSON: arrays, category maps and arrays of objects, however they are wrapped.

use super::{
    Context, FileShape, ImportError, MAX_ENTRIES,
    columns::{Role, role_of},
    grid::{Grid, MAX_COLUMNS},
    json_tree::{Tree, Value},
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
pub fn parse(text: &str, context: Context) -> Result<Option<Tree>, ImportError> {
    // JSON copied from a chat or a program may come in a fence, or under a comment.
    let preamble =
        text.split_inclusive('\n').take_while(|line| line.trim().is_empty() || is_comment(line));
    let skipped_lines = preamble.clone().count();
    let start: usize = preamble.map(str::len).sum();
    let text = text[start..].trim_end().trim_end_matches("```");
    let Some(inside) = text.trim_start().strip_prefix(['[', '{']) else { return Ok(None) };
    // A hopeless file is turned away before it is parsed.
    if text.bytes().filter(|&byte| byte == b',').count() > MOST_COMMAS_AN_ENTRY * MAX_ENTRIES {
        return Err(ImportError::TooManyEntries);
    }
    match Tree::parse(text) {
        Ok(tree) => Ok(Some(tree)),
        Err(error) => {
            let is_meant =
                context.extension == "json" || inside.trim_start().starts_with(['"', '{']);
            let broken = ImportError::BrokenJson {
                line: skipped_lines + error.line(),
                column: error.column(),
            };
            if is_meant { Err(broken) } else { Ok(None) }
        }
    }
}

pub fn read(tree: &Tree, context: Context) -> Result<Grid, ImportError> {
    let mut reader = Reader { grid: Grid::new(FileShape::Json, context.room), names: Vec::new() };
    reader.collect(tree.root(), "")?;
    let Reader { mut grid, names } = reader;
    grid.may_have_header = names.is_empty() && grid.width() > 1;
    grid.header = (!names.is_empty()).then_some(names);
    Ok(grid)
}

struct Reader {
    grid: Grid,
    names: Vec<String>,
}

impl Reader {
    fn collect(&mut self, value: Value, category: &str) -> Result<(), ImportError> {
        if value.is_object() {
            return self.map(value, category);
        }
        value.items().try_for_each(|item| self.item(item, category))
    }

    fn item(&mut self, item: Value, category: &str) -> Result<(), ImportError> {
        if item.is_object() && is_group(item) {
            self.map(item, category)
        } else if item.is_object() {
            self.record(fields(item), category)
        } else if !item.is_array() {
            self.record([("entry", item.text())], category)
        } else if self.names.is_empty()
            && category.is_empty()
            && item.items().nth(WIDEST_ROW).is_none()
        {
            self.grid.push(item.items().map(Value::text))
        } else {
            self.collect(item, category)
        }
    }

    /// An object that is no single entry: a wrapper, a category map, or entries with their clues.
    fn map(&mut self, map: Value, category: &str) -> Result<(), ImportError> {
        if !map.holds_list() {
            return map.members().try_for_each(|(key, value)| {
                if value.is_object() {
                    self.record([("key", key)].into_iter().chain(fields(value)), category)
                } else {
                    self.record([("key", key), ("value", value.text())], category)
                }
            });
        }
        let own_name = map.members().find(|&(key, value)| {
            value.is_string() && (role_of(key) == Some(Role::Category) || key == "name")
        });
        let category = own_name.map_or(category, |(_, name)| name.text());
        let lists = || map.members().filter(|(_, value)| value.holds_list());
        // Beside `words`, other arrays (tags, authors) are about the list and not part of it.
        let has_wrapper = lists().any(|(key, _)| is_wrapper(key));
        for (key, value) in lists().filter(|(key, _)| !has_wrapper || is_wrapper(key)) {
            self.collect(value, if has_wrapper || is_number(key) { category } else { key })?;
        }
        Ok(())
    }

    fn record<'a>(
        &mut self,
        fields: impl IntoIterator<Item = (&'a str, &'a str)>,
        category: &'a str,
    ) -> Result<(), ImportError> {
        let category = (!category.is_empty()).then_some(("category", category));
        let mut row: Vec<&str> = Vec::new();
        for (name, value) in fields.into_iter().chain(category) {
            let column = self.names.iter().position(|known| known == name);
            let column = column.unwrap_or(self.names.len());
            if column == MAX_COLUMNS {
                continue;
            } else if column == self.names.len() {
                self.names.push(name.to_owned());
            }
            row.resize(row.len().max(column + 1), "");
            row[column] = value;
        }
        self.grid.push(row)
    }
}

fn fields(object: Value<'_>) -> impl Iterator<Item = (&str, &str)> {
    object.members().map(|(name, value)| (name, value.text()))
}

fn is_wrapper(key: &str) -> bool {
    role_of(key) == Some(Role::Answer) || WRAPPERS.contains(&&*key.to_lowercase())
}

/// Whether an array's element holds entries of its own, as `{"name": ..., "words": [...]}` does.
fn is_group(map: Value) -> bool {
    let is_answer =
        |(key, value): (&str, Value)| value.is_string() && role_of(key) == Some(Role::Answer);
    let is_wrapped_list = |(key, value): (&str, Value)| value.is_array() && is_wrapper(key);
    (map.members().all(|(_, value)| value.holds_list()) || map.members().any(is_wrapped_list))
        && !map.members().any(is_answer)
}
