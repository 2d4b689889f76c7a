//! People, and the one filter that decides how they are shown.
//!
//! A [`Player`] has the names that Discord gave, and a [`Roster`] stores those of a game. Neither
//! is shown to others as it is: a [`NameFilter`] first turns them into [`Names`].

mod filter;
mod names;
mod roster;
#[cfg(test)]
mod tests;

pub use filter::{Barred, NameFilter};
pub use names::{Names, isolate};
pub use roster::Roster;

use crate::{ids::PlayerId, words::tidy};

const LONGEST_NAME: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub id: PlayerId,
    /// The nickname or display name, which anyone can set to anything.
    pub name: String,
    /// The account's unique name. Empty where it is not known.
    pub username: String,
}

impl Player {
    /// Each name is kept to one short line.
    pub fn new(id: PlayerId, name: &str, username: &str) -> Self {
        let short = |name: &str| tidy(name).chars().take(LONGEST_NAME).collect();
        Self { id, name: short(name), username: short(username) }
    }
}
