//! The referee between a front end and the store: lock, apply, save, return what to show.
//!
//! Each job is a type that is handed only the caches it uses. [`Host`] just wires them together.

mod caller;
mod chance;
mod clocks;
mod decks;
mod error;
mod hearing;
mod library;
mod list_cache;
mod lists;
mod moves;
mod queue;
mod records;
mod servers;
mod settings;
mod slots;
mod starts;
mod tables;
#[cfg(test)]
mod tests;
mod upkeep;
mod uploads;
mod view;

use std::sync::Arc;

use anyhow::Result;
pub use caller::Caller;
use dashmap::DashSet;
pub use error::Error;
pub use queue::FairQueue;
use rand::rngs::StdRng;
pub use uploads::Upload;
pub use view::{GameRef, View};

use crate::{shards::Shards, store::Store};
use {
    chance::Chance, decks::Decks, hearing::Hearing, library::Library, lists::ListAdmin,
    moves::Moves, records::Records, servers::Servers, settings::SettingsAdmin, starts::Starts,
    tables::Tables, upkeep::Upkeep, uploads::Uploads,
};

pub struct Host {
    pub starts: Starts,
    pub moves: Moves,
    pub records: Records,
    pub lists: ListAdmin,
    pub uploads: Uploads,
    pub settings: SettingsAdmin,
    pub upkeep: Upkeep,
    pub hearing: Arc<Hearing>,
}

impl Host {
    /// `list_budget` is the bytes that cached lists may take.
    pub async fn open(
        store: Store,
        shards: Shards,
        list_budget: usize,
        rng: StdRng,
    ) -> Result<Self> {
        let store = Arc::new(store);
        let chance = Arc::new(Chance::new(rng));
        let hearing = Arc::new(Hearing::new(shards));
        let files = Arc::new(FairQueue::new(1));
        let library = Arc::new(Library::new(store.clone(), list_budget));
        let tables =
            Arc::new(Tables::open(store.clone(), library.clone(), hearing.clone(), shards).await?);
        let servers = Arc::new(Servers::new(store.clone()));
        let decks = Arc::new(Decks::new(store.clone(), library.clone(), chance.clone()));
        Ok(Self {
            starts: Starts {
                tables: tables.clone(),
                servers: servers.clone(),
                library: library.clone(),
                decks: decks.clone(),
                chance: chance.clone(),
            },
            moves: Moves {
                tables: tables.clone(),
                library: library.clone(),
                chance: chance.clone(),
            },
            records: Records {
                store: store.clone(),
                tables: tables.clone(),
                servers: servers.clone(),
                library: library.clone(),
                erasures: FairQueue::new(1),
            },
            lists: ListAdmin {
                servers: servers.clone(),
                library: library.clone(),
                files: files.clone(),
            },
            uploads: Uploads {
                store: store.clone(),
                servers: servers.clone(),
                chance,
                library,
                files,
            },
            settings: SettingsAdmin { servers: servers.clone() },
            upkeep: Upkeep {
                store,
                shards,
                tables,
                servers,
                decks,
                hearing: hearing.clone(),
                caught_up: DashSet::new(),
            },
            hearing,
        })
    }
}
