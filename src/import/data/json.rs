//! Parses JSON, either strict or with the comments and trailing commas that people add.

use serde::de::{DeserializeSeed, IgnoredAny};

use super::{source, tree::Tree};
use crate::import::ImportError;

/// Parses a text that begins with a bracket as JSON. Returns `None` if it is invalid and does not
/// seem to be meant as JSON, and fails if it is invalid but does. `is_named_json` says whether the
/// file has the `.json` extension.
pub fn parse(text: &str, is_named_json: bool) -> Result<Option<Tree>, ImportError> {
    let error = match parse_strictly(text) {
        Ok(tree) => return Ok(Some(tree)),
        Err(error) => error,
    };
    if let Some(tree) = source::parse_bare_literal(text) {
        return Ok(Some(tree));
    }
    let inside = text.trim_start()[1..].trim_start();
    if is_named_json || inside.starts_with(['"', '{']) {
        return Err(ImportError::BrokenJson { line: error.line(), column: error.column() });
    }
    Ok(None)
}

fn parse_strictly(text: &str) -> serde_json::Result<Tree> {
    let mut tree = Tree::new();
    // The text may hold several documents. A second parser skips over each first, as only its
    // iterator can tell whether another follows.
    let mut parser = serde_json::Deserializer::from_str(text);
    for document in serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>() {
        document?;
        (&mut tree).deserialize(&mut parser)?;
    }
    Ok(tree)
}
