//! Defines players, and the single filter that decides how their names are shown.
//!
//! A [`Player`] has the names that Discord supplied, and a [`Roster`] stores them for one game.
//! Neither is shown to others directly: a [`NameFilter`] first turns them into [`Names`].

mod filter;
mod names;
mod roster;
#[cfg(test)]
mod tests;

pub use filter::{NameFilter, Restrictions};
pub use names::{Names, isolate_bidi};
pub use roster::Roster;

use crate::{ids::PlayerId, words::normalize_text};

const MAX_NAME_LENGTH: usize = 32;

/// A person's id with their unfiltered names, which must pass a [`NameFilter`] to be shown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub id: PlayerId,
    /// The nickname or display name, which anyone can set to anything.
    pub name: String,
    /// The account's unique name, or an empty string if it is not known.
    pub username: String,
}

impl Player {
    /// Creates a player, normalizing each name to one line of at most `MAX_NAME_LENGTH` characters.
    pub fn new(id: PlayerId, name: &str, username: &str) -> Self {
        let short = |name: &str| normalize_text(name).chars().take(MAX_NAME_LENGTH).collect();
        Self { id, name: short(name), username: short(username) }
    }
}
