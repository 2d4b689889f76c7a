//! Parses JSON as JSON5, which allows the comments and trailing commas that people add.

use json5::{
    Deserializer,
    ErrorCode::{EofParsingArray, EofParsingObject, EofParsingValue},
    Position,
};
use serde::de::DeserializeSeed;

use super::tree::Tree;
use crate::import::ImportError;

/// Parses a text that begins with a bracket, and may hold several documents. Returns `None` if it
/// is invalid and does not seem to be meant as JSON, and fails if it is invalid but does.
/// `is_named_json` says whether the file has the `.json` extension.
pub fn parse(text: &str, is_named_json: bool) -> Result<Option<Tree>, ImportError> {
    let mut tree = Tree::new();
    let mut parser = Deserializer::from_str(text);
    let error = loop {
        if let Err(error) = (&mut tree).deserialize(&mut parser) {
            break error;
        }
    };
    if error.code() == Some(EofParsingValue) && tree.is_complete() {
        return Ok(Some(tree));
    }
    let inside = text.trim_start()[1..].trim_start();
    if is_named_json || inside.starts_with(['"', '{']) {
        // For an unclosed bracket, the parser gives the place where it was opened.
        let is_cut_short =
            matches!(error.code(), Some(EofParsingArray | EofParsingObject | EofParsingValue));
        let at = error.position().filter(|_| !is_cut_short);
        let at = at.unwrap_or_else(|| Position::from_offset(text.len(), text));
        return Err(ImportError::BrokenJson { line: at.line + 1, column: at.column + 1 });
    }
    Ok(None)
}
