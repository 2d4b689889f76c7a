//! YAML lists and records.

use std::cell::Cell;

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::tree::Tree;
use crate::words::import::{ImportError, grid::MAX_PREAMBLE, survey::is_number};

/// As in JSON.
const DEEPEST: usize = 128;
/// The parser holds every anchor, and all that stands in brackets which might yet prove to be a key,
/// in up to 200 times the room of their text. So it gets this many anchors, and signs at a time.
const MOST_HELD: usize = 50_000;

/// None for plain lines, which YAML takes for one long text.
pub fn parse(text: &str) -> Result<Option<Tree>, ImportError> {
    let mut tree = Tree::new();
    // The place of each collection that is open, and whether it is a mapping.
    let mut open = Vec::new();
    let signs_held = Cell::new(0);
    let characters = text.chars().take_while(|character| {
        signs_held.update(|held| held + usize::from(character.is_ascii_punctuation()));
        signs_held.get() <= MOST_HELD
    });
    for event in Parser::new_from_iter(characters) {
        let anchors = event.as_ref().map_or(0, |(event, _)| anchor_number(event));
        if signs_held.take() > MOST_HELD || anchors > MOST_HELD {
            return Err(ImportError::IntricateYaml);
        }
        let broken = |at: saphyr_parser::Marker| ImportError::BrokenYaml {
            line: at.line(),
            column: at.col() + 1,
        };
        let (event, span) = event.map_err(|error| broken(*error.marker()))?;
        let is_in_mapping = open.last().is_some_and(|&(_, is_mapping)| is_mapping);
        match event {
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == DEEPEST => {
                return Err(broken(span.start));
            }
            Event::SequenceStart(..) => open.push((tree.open(), false)),
            Event::MappingStart(..) => open.push((tree.open(), true)),
            Event::SequenceEnd | Event::MappingEnd => {
                if let Some((place, is_mapping)) = open.pop() {
                    tree.close(place, is_mapping);
                }
            }
            // In a list, null is a word like any other.
            Event::Scalar(text, ScalarStyle::Plain, ..)
                if text == "~" || text == "null" && is_in_mapping =>
            {
                tree.push_nothing();
            }
            Event::Scalar(text, style, ..) => {
                tree.push_text(&text, style == ScalarStyle::Plain && is_number(&text));
            }
            // It repeats what stands elsewhere.
            Event::Alias(_) => tree.push_nothing(),
            _ => {}
        }
    }
    Ok(tree.has_collection().then_some(tree))
}

/// From 1, and 0 where it has none.
fn anchor_number(event: &Event) -> usize {
    match *event {
        Event::Scalar(_, _, number, _)
        | Event::SequenceStart(number, _)
        | Event::MappingStart(number, _) => number,
        _ => 0,
    }
}

/// Whether a text that is not named as YAML has `- word: abbey` with `  hint: ...` under it.
pub fn has_records(text: &str) -> bool {
    let is_field = |line: &str| {
        let key = line.split_once(':').map_or("", |(key, _)| key);
        !key.is_empty() && key.chars().all(|c| c.is_alphabetic() || c == '_')
    };
    let top: Vec<&str> = text.lines().take(MAX_PREAMBLE).collect();
    top.windows(2).any(|pair| {
        pair[0].trim_start().strip_prefix("- ").is_some_and(is_field)
            && pair[1].starts_with("  ")
            && is_field(pair[1].trim_start())
    })
}
