//! What Anki adds to its exports: settings at the top, columns of its own, and markup.

use std::borrow::Cow;

use super::grid::{MAX_COLUMNS, MAX_PREAMBLE};

/// No entry or clue survives in a longer cell, so its markup is not worth removing.
const LONGEST_MARKED_CELL: usize = 4096;

/// The `#key:value` lines at the top of an Anki export.
pub struct Anki<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Anki<'a> {
    pub fn read(text: &'a str) -> Self {
        let setting = |line: &'a str| line.strip_prefix('#')?.split_once(':');
        Self(text.lines().take(MAX_PREAMBLE).map_while(setting).collect())
    }

    pub fn column_names(&self, separator: &str) -> Option<Vec<String>> {
        let (_, names) = self.0.iter().find(|(key, _)| *key == "columns")?;
        Some(self.fields(names.split(separator).take(MAX_COLUMNS)).map(Into::into).collect())
    }

    /// A row without markup, and with Anki's own columns (guid, deck, tags) left empty.
    pub fn fields<'r>(
        &self,
        row: impl Iterator<Item = &'r str>,
    ) -> impl Iterator<Item = Cow<'r, str>> {
        row.zip(1..).map(|(cell, number): (_, usize)| {
            let is_anki = |(key, value): &(&str, &str)| {
                key.ends_with(" column") && value.trim().parse() == Ok(number)
            };
            if self.0.iter().any(is_anki) { "".into() } else { without_markup(cell) }
        })
    }
}

fn without_markup(cell: &str) -> Cow<'_, str> {
    if !cell.contains(['<', '&', '[']) || cell.len() > LONGEST_MARKED_CELL {
        return cell.into();
    }
    let mut plain = String::new();
    let mut rest = cell;
    while let Some(start) = rest.find(['<', '[']) {
        let (before, tag) = rest.split_at(start);
        plain.push_str(before);
        let Some(end) = end_of_tag(tag) else {
            plain.push_str(&tag[..1]);
            rest = &tag[1..];
            continue;
        };
        if ["<br", "<div", "<li", "<p"].iter().any(|line_break| tag.starts_with(line_break)) {
            plain.push(' ');
        }
        rest = &tag[end + 1..];
    }
    html_escape::decode_html_entities(&(plain + rest)).into_owned().into()
}

/// Where the HTML tag or the sound that a text begins with ends, if it begins with one.
fn end_of_tag(text: &str) -> Option<usize> {
    let opens_tag = |name: &str| name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
    if text.strip_prefix('<').is_some_and(opens_tag) {
        text.find('>')
    } else if text.starts_with("[sound:") {
        text.find(']')
    } else {
        None
    }
}
