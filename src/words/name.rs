//! Defines the names by which people refer to lists, and the ids by which stored games do.

use serde::{Deserialize, Serialize};

use super::{
    Alphabet,
    builtin::{self, BuiltinList},
    text::normalize_name,
};
use crate::ids::ListVersion;

/// Identifies one fixed set of entries. Editing a list creates a new version with a new id.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ListId {
    Builtin(String),
    /// One version of a server's list.
    Stored {
        name: String,
        version: ListVersion,
    },
    /// A placeholder for a game that refers to no named list: a terminal game, or an older stored
    /// challenge.
    Empty(Alphabet),
}

impl ListId {
    /// Returns the list's name, or an empty string for [`Self::Empty`].
    pub fn name(&self) -> &str {
        match self {
            Self::Builtin(name) | Self::Stored { name, .. } => name,
            Self::Empty(_) => "",
        }
    }

    /// Returns the built-in list that this id names, or `None` for any other list.
    pub fn builtin(&self) -> Option<&'static BuiltinList> {
        match self {
            Self::Builtin(name) => builtin::named(name),
            Self::Stored { .. } | Self::Empty(_) => None,
        }
    }

    /// Returns the version of a server's own list, or `None` for any other list.
    pub fn version(&self) -> Option<ListVersion> {
        match self {
            Self::Stored { version, .. } => Some(*version),
            Self::Builtin(_) | Self::Empty(_) => None,
        }
    }
}

/// A validated, normalized list name. It is safe to use in a file name, a form's id and a
/// spreadsheet cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListName(String);

impl ListName {
    pub const MAX_LENGTH: usize = 32;
    /// The reserved name that selects the built-in default lists of the server's language.
    pub const BUILT_IN: &str = "built-in";

    /// Normalizes a typed name, so that names that differ only in case or spacing are equal.
    pub fn normalize(typed: &str) -> String {
        normalize_name(typed).replace('İ', "i").to_lowercase()
    }

    /// Normalizes and validates a typed name. Returns `None` if it is empty, too long or reserved,
    /// or contains a character that is not allowed.
    pub fn new(typed: &str) -> Option<Self> {
        let name = Self::normalize(typed);
        let fits = (1..=Self::MAX_LENGTH).contains(&name.chars().count());
        (fits && name.chars().all(is_allowed) && name != Self::BUILT_IN).then_some(Self(name))
    }

    /// Derives a valid name from a file name without its extension, falling back to "list".
    pub fn from_file_name(file_name: &str) -> Self {
        let stem = Self::normalize(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem));
        let name: String = stem.chars().filter(|&c| is_allowed(c)).take(Self::MAX_LENGTH).collect();
        Self::new(&name).unwrap_or_else(|| Self("list".into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

fn is_allowed(character: char) -> bool {
    character.is_alphanumeric() || " -_.".contains(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_folded_and_kept_harmless() {
        assert_eq!(ListName::new(" Week  1 ").unwrap().as_str(), "week 1");
        assert_eq!(ListName::normalize("Ｎ５"), "ｎ５", "as earlier releases stored it");
        for typed in ["", "a,=1", "a:b", "Built-In", &"x".repeat(33)] {
            assert_eq!(ListName::new(typed), None, "{typed}");
        }
        assert_eq!(ListName::from_file_name("@Everyone.v2.txt").as_str(), "everyone.v2");
        assert_eq!(ListName::from_file_name("!!.csv").as_str(), "list");
    }
}
