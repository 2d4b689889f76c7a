//! Stores the unfiltered names of a game's players.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Player;
use crate::ids::PlayerId;

/// The last known names of everyone who has acted at a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster(BTreeMap<PlayerId, StoredNames>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
enum StoredNames {
    NameAndUsername(Box<str>, Box<str>),
    /// A display name alone, from storage formats 1 and 2, which kept no username.
    Name(Box<str>),
}

impl Roster {
    /// Adds a player, or updates their names if they are already in the roster.
    pub fn insert(&mut self, Player { id, name, username }: &Player) {
        self.0.insert(
            *id,
            StoredNames::NameAndUsername(name.as_str().into(), username.as_str().into()),
        );
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn contains(&self, player: PlayerId) -> bool {
        self.0.contains_key(&player)
    }

    pub fn remove(&mut self, player: PlayerId) {
        self.0.remove(&player);
    }

    /// Returns the player with this id. Their names are empty if they are not in the roster.
    pub fn player(&self, id: PlayerId) -> Player {
        let (name, username) = match self.0.get(&id) {
            Some(StoredNames::NameAndUsername(name, username)) => (&**name, &**username),
            Some(StoredNames::Name(name)) => (&**name, ""),
            None => ("", ""),
        };
        Player { id, name: name.to_owned(), username: username.to_owned() }
    }

    pub fn players(&self) -> Vec<Player> {
        self.0.keys().map(|&id| self.player(id)).collect()
    }
}
