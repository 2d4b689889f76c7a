//! The people at a table.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{ids::PlayerId, voice::markdown::escape, words::tidy};

const LONGEST_NAME: usize = 32;
const UNKNOWN_NAME: &str = "?";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

impl Player {
    /// The name is kept to one short line.
    pub fn new(id: PlayerId, name: &str) -> Self {
        let name: String = tidy(name).chars().take(LONGEST_NAME).collect();
        Self { id, name: if name.is_empty() { UNKNOWN_NAME.into() } else { name } }
    }

    /// Safe to put in a message.
    pub fn bold(&self) -> String {
        bold(&self.name)
    }
}

/// The last known name of everyone who has acted at a table.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Names(BTreeMap<PlayerId, String>);

impl Names {
    pub fn note(&mut self, player: &Player) {
        self.0.insert(player.id, player.name.clone());
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn forget(&mut self, player: PlayerId) {
        self.0.remove(&player);
    }

    pub fn plain(&self, player: PlayerId) -> &str {
        self.0.get(&player).map_or(UNKNOWN_NAME, String::as_str)
    }

    /// Safe to put in a message.
    pub fn bold(&self, player: PlayerId) -> String {
        bold(self.plain(player))
    }

    pub fn player(&self, id: PlayerId) -> Player {
        Player { id, name: self.plain(id).to_owned() }
    }
}

fn bold(name: &str) -> String {
    format!("**{}**", escape(name))
}
