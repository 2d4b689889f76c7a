//! Parses YAML lists and records into a tree.

use std::cell::Cell;

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::tree::Tree;
use crate::import::{ImportError, grid::MAX_PREAMBLE_ROWS, sampling::is_number};

/// The limit on anchors in a file, and on punctuation characters read between two parser events.
/// The parser buffers every anchor, and any bracketed text that might turn out to be a key, using
/// up to 200 times the size of that text.
const MAX_BUFFERED: usize = 50_000;

/// Parses YAML into a tree. Returns `None` if it has no list or mapping, as with plain lines, which
/// YAML reads as one long string. Fails if the YAML is invalid, is nested too deeply, or exceeds
/// `MAX_BUFFERED`.
pub fn parse(text: &str) -> Result<Option<Tree>, ImportError> {
    let mut tree = Tree::new();
    // For each open collection: its index in the tree, and whether it is a mapping.
    let mut open = Vec::new();
    let signs_held = Cell::new(0);
    let characters = text.chars().take_while(|character| {
        signs_held.update(|held| held + usize::from(character.is_ascii_punctuation()));
        signs_held.get() <= MAX_BUFFERED
    });
    for event in Parser::new_from_iter(characters) {
        let anchors = event.as_ref().map_or(0, |(event, _)| anchor_number(event));
        if signs_held.take() > MAX_BUFFERED || anchors > MAX_BUFFERED {
            return Err(ImportError::YamlTooComplex);
        }
        let broken = |at: saphyr_parser::Marker| ImportError::BrokenYaml {
            line: at.line(),
            column: at.col() + 1,
        };
        let (event, span) = event.map_err(|error| broken(*error.marker()))?;
        let is_in_mapping = open.last().is_some_and(|&(_, is_mapping)| is_mapping);
        match event {
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                let place = tree.open().ok_or(broken(span.start))?;
                open.push((place, matches!(event, Event::MappingStart(..))));
            }
            Event::SequenceEnd | Event::MappingEnd => {
                if let Some((place, is_mapping)) = open.pop() {
                    tree.close(place, is_mapping);
                }
            }
            // In a list, "null" is an ordinary word. It only means null in a mapping.
            Event::Scalar(text, ScalarStyle::Plain, ..)
                if text == "~" || text == "null" && is_in_mapping =>
            {
                tree.push_ignored();
            }
            Event::Scalar(text, style, ..) => {
                tree.push_text(&text, style == ScalarStyle::Plain && is_number(&text));
            }
            // An alias only repeats a value found elsewhere, so it is not expanded.
            Event::Alias(_) => tree.push_ignored(),
            _ => {}
        }
    }
    Ok(tree.has_collection().then_some(tree))
}

/// Returns the number of the anchor that the event defines, counted from 1, or 0 if it defines
/// none.
fn anchor_number(event: &Event) -> usize {
    match *event {
        Event::Scalar(_, _, number, _)
        | Event::SequenceStart(number, _)
        | Event::MappingStart(number, _) => number,
        _ => 0,
    }
}

/// Returns whether a text starts with YAML records, such as `- word: abbey` above an indented
/// `hint: ...`. This recognizes YAML that lacks a YAML extension.
pub fn has_records(text: &str) -> bool {
    let is_field = |line: &str| {
        let key = line.split_once(':').map_or("", |(key, _)| key);
        !key.is_empty() && key.chars().all(|c| c.is_alphabetic() || c == '_')
    };
    let top: Vec<&str> = text.lines().take(MAX_PREAMBLE_ROWS).collect();
    top.windows(2).any(|pair| {
        pair[0].trim_start().strip_prefix("- ").is_some_and(is_field)
            && pair[1].starts_with("  ")
            && is_field(pair[1].trim_start())
    })
}
