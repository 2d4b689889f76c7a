//! How people and stored games refer to a list.

use serde::{Deserialize, Serialize};

use super::{Alphabet, text::tidy_but_for_width};
use crate::ids::ListVersion;

/// A list whose entries never change.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ListId {
    Builtin(String),
    /// One version of a server's list.
    Stored {
        name: String,
        version: ListVersion,
    },
    /// For a game that needs no list by name: a terminal's, or an older stored challenge.
    Empty(Alphabet),
}

impl ListId {
    pub fn name(&self) -> &str {
        match self {
            Self::Builtin(name) | Self::Stored { name, .. } => name,
            Self::Empty(_) => "",
        }
    }

    pub fn version(&self) -> Option<ListVersion> {
        match self {
            Self::Stored { version, .. } => Some(*version),
            Self::Builtin(_) | Self::Empty(_) => None,
        }
    }
}

/// A name that is safe in a file name, a form's id and a spreadsheet's cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListName(String);

impl ListName {
    pub const MAX_LENGTH: usize = 32;
    /// Stands for the built-in lists of the server's language.
    pub const BUILT_IN: &str = "built-in";

    /// Names that differ only in case or spacing are the same.
    pub fn fold(typed: &str) -> String {
        tidy_but_for_width(typed).replace('İ', "i").to_lowercase()
    }

    pub fn new(typed: &str) -> Option<Self> {
        let name = Self::fold(typed);
        let fits = (1..=Self::MAX_LENGTH).contains(&name.chars().count());
        (fits && name.chars().all(is_allowed) && name != Self::BUILT_IN).then_some(Self(name))
    }

    pub fn from_file_name(file_name: &str) -> Self {
        let stem = Self::fold(file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem));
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
        assert_eq!(ListName::fold("Ｎ５"), "ｎ５", "as earlier releases stored it");
        for typed in ["", "a,=1", "a:b", "Built-In", &"x".repeat(33)] {
            assert_eq!(ListName::new(typed), None, "{typed}");
        }
        assert_eq!(ListName::from_file_name("@Everyone.v2.txt").as_str(), "everyone.v2");
        assert_eq!(ListName::from_file_name("!!.csv").as_str(), "list");
    }
}
