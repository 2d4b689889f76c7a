//! The referee between a front end and the store: lock, apply, save, return what to show.
//!
//! Each job is a type that is handed only the caches it uses. [`Host`] just wires them together.

mod agenda;
mod autoplay;
mod caller;
mod chance;
mod change;
mod clocks;
mod decks;
mod edits;
mod error;
mod evictions;
mod exclusions;
mod hearing;
mod in_use;
mod library;
mod list_cache;
mod list_changes;
mod lists;
mod moderation;
mod moves;
mod name_updates;
mod queue;
mod racers;
mod races;
mod recaps;
mod records;
mod removals;
mod restrictions;
mod routines;
mod servers;
mod settings;
mod slots;
mod standings;
mod starts;
mod tables;
#[cfg(test)]
mod tests;
mod threads;
mod typed_moves;
mod upkeep;
mod uploads;
mod view;

use std::sync::Arc;

use anyhow::Result;
pub use caller::Caller;
pub use clocks::Due;
use dashmap::DashSet;
pub use error::{Error, is_busy};
pub use evictions::Kicked;
pub use queue::FairQueue;
pub use racers::{RacerView, Wanted};
use rand::rngs::StdRng;
pub use recaps::Recap;
pub use records::ReportPage;
pub use settings::NewSettings;
pub use standings::LeaderboardPage;
pub use uploads::Upload;
pub use view::{Aftermath, GameRef, Post, RaceView, Removed, Sequel, View};

use crate::{calendar::Time, shards::Shards, store::Store};
use {
    agenda::Agenda, autoplay::Autoplay, chance::Chance, decks::Decks, edits::Edits,
    evictions::Evictions, hearing::Hearing, in_use::BoardsInUse, library::Library,
    list_changes::ListChanges, lists::ListAdmin, moderation::Moderation, moves::Moves,
    name_updates::NameUpdates, racers::Racers, races::Races, recaps::Recaps, records::Records,
    removals::Removals, restrictions::Restrictions, routines::RoutineAdmin, servers::Servers,
    settings::SettingsAdmin, slots::Slots, standings::Standings, starts::Starts, tables::Tables,
    threads::Threads, upkeep::Upkeep, uploads::Uploads,
};

pub struct Host {
    pub starts: Arc<Starts>,
    pub threads: Threads,
    pub moves: Arc<Moves>,
    pub races: Arc<Races>,
    pub racers: Racers,
    pub agenda: Agenda,
    pub autoplay: Autoplay,
    pub recaps: Recaps,
    pub routines: Arc<RoutineAdmin>,
    pub records: Records,
    pub standings: Standings,
    pub lists: ListAdmin,
    pub uploads: Uploads,
    pub edits: Edits,
    pub list_changes: Arc<ListChanges>,
    pub settings: SettingsAdmin,
    pub moderation: Moderation,
    pub removals: Removals,
    pub evictions: Arc<Evictions>,
    pub names: Arc<NameUpdates>,
    pub restrictions: Arc<Restrictions>,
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
        now: Time,
    ) -> Result<Self> {
        let store = Arc::new(store);
        let chance = Arc::new(Chance::new(rng));
        let hearing = Arc::new(Hearing::new(shards));
        let files = Arc::new(FairQueue::new(1));
        let library = Arc::new(Library::new(store.clone(), list_budget));
        let restrictions = Arc::new(Restrictions::open(store.clone(), shards).await?);
        let tables = Arc::new(
            Tables::open(
                store.clone(),
                library.clone(),
                restrictions.clone(),
                hearing.clone(),
                shards,
            )
            .await?,
        );
        let servers = Arc::new(Servers::new(store.clone()));
        let decks = Arc::new(Decks::new(
            store.clone(),
            library.clone(),
            restrictions.clone(),
            chance.clone(),
        ));
        let races = Arc::new(Races::new(store.clone(), tables.clone(), restrictions.clone()));
        let in_use = Arc::new(BoardsInUse::open(store.clone(), shards).await?);
        let routines = Arc::new(RoutineAdmin {
            store: store.clone(),
            shards,
            servers: servers.clone(),
            tables: tables.clone(),
        });
        routines.reload_all(now).await?;
        let starts = Arc::new(Starts {
            store: store.clone(),
            tables: tables.clone(),
            servers: servers.clone(),
            library: library.clone(),
            decks: decks.clone(),
            races: races.clone(),
            in_use: in_use.clone(),
            restrictions: restrictions.clone(),
            chance: chance.clone(),
        });
        let list_changes = Arc::new(ListChanges {
            store: store.clone(),
            servers: servers.clone(),
            decks: decks.clone(),
            chance: chance.clone(),
            queue: files.clone(),
        });
        let moves = Arc::new(Moves {
            decks: decks.clone(),
            servers: servers.clone(),
            tables: tables.clone(),
            library: library.clone(),
            races: races.clone(),
            in_use: in_use.clone(),
            restrictions: restrictions.clone(),
            chance: chance.clone(),
        });
        let evictions = Arc::new(Evictions {
            store: store.clone(),
            servers: servers.clone(),
            tables: tables.clone(),
            moves: moves.clone(),
            races: races.clone(),
            restrictions: restrictions.clone(),
        });
        let names = Arc::new(NameUpdates::new(store.clone()));
        Ok(Self {
            threads: Threads {
                store: store.clone(),
                starts: starts.clone(),
                counts: Slots::default(),
            },
            autoplay: Autoplay {
                tables: tables.clone(),
                servers: servers.clone(),
                library: library.clone(),
                decks: decks.clone(),
                routines: routines.clone(),
                chance: chance.clone(),
            },
            recaps: Recaps {
                store: store.clone(),
                servers: servers.clone(),
                tables: tables.clone(),
                restrictions: restrictions.clone(),
            },
            standings: Standings {
                store: store.clone(),
                servers: servers.clone(),
                restrictions: restrictions.clone(),
            },
            moves,
            racers: Racers {
                store: store.clone(),
                tables: tables.clone(),
                library: library.clone(),
                races: races.clone(),
                in_use: in_use.clone(),
                chance: chance.clone(),
            },
            agenda: Agenda {
                store: store.clone(),
                tables: tables.clone(),
                library: library.clone(),
                races: races.clone(),
            },
            records: Records {
                store: store.clone(),
                tables: tables.clone(),
                servers: servers.clone(),
                library: library.clone(),
                races: races.clone(),
                evictions: evictions.clone(),
                erasures: FairQueue::new(1),
            },
            lists: ListAdmin { servers: servers.clone(), library: library.clone(), files },
            uploads: Uploads {
                store: store.clone(),
                servers: servers.clone(),
                library: library.clone(),
                changes: list_changes.clone(),
            },
            edits: Edits {
                store: store.clone(),
                servers: servers.clone(),
                library,
                changes: list_changes.clone(),
            },
            list_changes,
            settings: SettingsAdmin {
                store: store.clone(),
                servers: servers.clone(),
                tables: tables.clone(),
            },
            moderation: Moderation {
                store: store.clone(),
                servers: servers.clone(),
                restrictions: restrictions.clone(),
                races: races.clone(),
                evictions: evictions.clone(),
            },
            removals: Removals {
                store: store.clone(),
                tables: tables.clone(),
                races: races.clone(),
            },
            upkeep: Upkeep {
                store,
                shards,
                tables,
                servers,
                decks,
                hearing: hearing.clone(),
                in_use,
                names: names.clone(),
                restrictions: restrictions.clone(),
                routines: routines.clone(),
                caught_up: DashSet::new(),
            },
            starts,
            evictions,
            names,
            routines,
            races,
            restrictions,
            hearing,
        })
    }
}
