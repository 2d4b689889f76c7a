//! The service layer between a front end and the store. It locks a game, applies an action, saves
//! the result and returns what to show.
//!
//! Each service is a type that is given only the caches it uses. [`Host`] wires them together.

mod admin;
mod caller;
mod error;
mod lists;
mod play;
mod reports;
mod scheduled;
mod shared_rng;
mod state;
mod sync;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

pub use admin::evictions::Kicked;
pub use admin::settings::NewSettings;
use anyhow::Result;
pub use caller::Caller;
use dashmap::DashSet;
pub use error::{Error, is_busy};
pub use lists::uploads::UploadOptions;
pub use play::racers::{RacerView, WantedBoard};
use rand::rngs::StdRng;
pub use reports::finished_games::ReportPage;
pub use reports::standings::LeaderboardPage;
pub use scheduled::jobs::{JobOutput, JobResult};
pub use scheduled::recaps::Recap;
pub use sync::fair_queue::{FairQueue, Permit};
pub use sync::keyed_lock::{KeyedGuard, KeyedLock};
pub use view::{FollowUp, GameRef, Post, View};

use self::{
    admin::{evictions::Evictions, moderation::Moderation, settings::SettingsAdmin},
    lists::{browse::ListAdmin, edits::Edits, uploads::Uploads, versions::ListChanges},
    play::{moves::Moves, racers::Racers, races::Races, starts::Starts, threads::Threads},
    reports::{finished_games::GameHistory, standings::Standings},
    scheduled::{
        autoplay::Autoplay, channel_setup::ChannelSetupAdmin, cleanup::Cleanup, jobs::Jobs,
        recaps::Recaps,
    },
    shared_rng::SharedRng,
    state::{
        connectivity::Connectivity, decks::Decks, name_updates::NameUpdates,
        private_boards::BoardsInUse, restrictions::RestrictionCache, servers::Servers,
        tables::Tables, word_lists::WordLists,
    },
};
use crate::{calendar::Time, shards::Shards, store::Store};

/// All the services that a front end can call, built over one store and shared caches.
pub struct Host {
    pub starts: Arc<Starts>,
    pub threads: Threads,
    pub moves: Arc<Moves>,
    pub races: Arc<Races>,
    pub racers: Racers,
    pub jobs: Jobs,
    pub recaps: Arc<Recaps>,
    pub channel_setup: Arc<ChannelSetupAdmin>,
    pub history: GameHistory,
    pub standings: Standings,
    pub lists: ListAdmin,
    pub uploads: Uploads,
    pub edits: Edits,
    pub list_changes: Arc<ListChanges>,
    pub settings: SettingsAdmin,
    pub moderation: Moderation,
    pub evictions: Arc<Evictions>,
    pub names: Arc<NameUpdates>,
    pub restrictions: Arc<RestrictionCache>,
    pub cleanup: Cleanup,
    pub connectivity: Arc<Connectivity>,
}

impl Host {
    /// Builds the services and loads what they keep in memory. It also wakes the jobs of games and
    /// races whose messages the last process may have left unfinished.
    ///
    /// `list_budget` is the number of bytes that cached word lists may take.
    pub async fn open(
        store: Store,
        shards: Shards,
        list_budget: usize,
        rng: StdRng,
        now: Time,
    ) -> Result<Self> {
        store.wake_interrupted_jobs(shards, now).await?;
        let store = Arc::new(store);
        let rng = Arc::new(SharedRng::new(rng));
        let connectivity = Arc::new(Connectivity::new(shards));
        let files = Arc::new(FairQueue::new(1));
        let word_lists = Arc::new(WordLists::new(store.clone(), list_budget));
        let restrictions = Arc::new(RestrictionCache::open(store.clone(), shards).await?);
        let tables = Arc::new(Tables::new(
            store.clone(),
            word_lists.clone(),
            restrictions.clone(),
            connectivity.clone(),
            shards,
        ));
        let servers = Arc::new(Servers::new(store.clone()));
        let decks = Arc::new(Decks::new(
            store.clone(),
            word_lists.clone(),
            restrictions.clone(),
            rng.clone(),
        ));
        let races = Arc::new(Races::new(store.clone(), tables.clone(), restrictions.clone()));
        let in_use = Arc::new(BoardsInUse::open(store.clone(), shards).await?);
        let channel_setups = Arc::new(ChannelSetupAdmin {
            store: store.clone(),
            servers: servers.clone(),
            tables: tables.clone(),
        });
        let starts = Arc::new(Starts {
            store: store.clone(),
            tables: tables.clone(),
            servers: servers.clone(),
            word_lists: word_lists.clone(),
            decks: decks.clone(),
            races: races.clone(),
            in_use: in_use.clone(),
            restrictions: restrictions.clone(),
            rng: rng.clone(),
        });
        let list_changes = Arc::new(ListChanges {
            store: store.clone(),
            servers: servers.clone(),
            decks: decks.clone(),
            rng: rng.clone(),
            queue: files.clone(),
        });
        let moves = Arc::new(Moves {
            decks: decks.clone(),
            servers: servers.clone(),
            tables: tables.clone(),
            word_lists: word_lists.clone(),
            races: races.clone(),
            in_use: in_use.clone(),
            restrictions: restrictions.clone(),
            rng: rng.clone(),
        });
        let evictions = Arc::new(Evictions {
            store: store.clone(),
            servers: servers.clone(),
            tables: tables.clone(),
            moves: moves.clone(),
            races: races.clone(),
            restrictions: restrictions.clone(),
        });
        let recaps = Arc::new(Recaps { store: store.clone(), restrictions: restrictions.clone() });
        let names = Arc::new(NameUpdates::new(store.clone()));
        Ok(Self {
            threads: Threads {
                store: store.clone(),
                starts: starts.clone(),
                count_locks: KeyedLock::default(),
            },
            jobs: Jobs {
                store: store.clone(),
                tables: tables.clone(),
                moves: moves.clone(),
                races: races.clone(),
                autoplay: Autoplay {
                    store: store.clone(),
                    tables: tables.clone(),
                    servers: servers.clone(),
                    word_lists: word_lists.clone(),
                    decks: decks.clone(),
                    channel_setup: channel_setups.clone(),
                    rng: rng.clone(),
                },
                recaps: recaps.clone(),
            },
            recaps,
            standings: Standings {
                store: store.clone(),
                servers: servers.clone(),
                restrictions: restrictions.clone(),
            },
            racers: Racers {
                store: store.clone(),
                tables: tables.clone(),
                word_lists: word_lists.clone(),
                races: races.clone(),
                in_use: in_use.clone(),
                rng: rng.clone(),
            },
            history: GameHistory {
                store: store.clone(),
                tables: tables.clone(),
                servers: servers.clone(),
                word_lists: word_lists.clone(),
                races: races.clone(),
                evictions: evictions.clone(),
                erasures: FairQueue::new(1),
            },
            lists: ListAdmin {
                servers: servers.clone(),
                word_lists: word_lists.clone(),
                queue: files,
            },
            uploads: Uploads {
                store: store.clone(),
                servers: servers.clone(),
                word_lists: word_lists.clone(),
                changes: list_changes.clone(),
                downloads: FairQueue::new(lists::uploads::MAX_CONCURRENT_DOWNLOADS),
            },
            edits: Edits {
                store: store.clone(),
                servers: servers.clone(),
                word_lists,
                changes: list_changes.clone(),
            },
            list_changes,
            settings: SettingsAdmin { store: store.clone(), servers: servers.clone() },
            moderation: Moderation {
                store: store.clone(),
                servers: servers.clone(),
                restrictions: restrictions.clone(),
                races: races.clone(),
                evictions: evictions.clone(),
            },
            cleanup: Cleanup {
                store,
                shards,
                tables,
                servers,
                decks,
                connectivity: connectivity.clone(),
                in_use,
                names: names.clone(),
                restrictions: restrictions.clone(),
                channel_setup: channel_setups.clone(),
                reconciled_shards: DashSet::new(),
            },
            starts,
            moves,
            evictions,
            names,
            channel_setup: channel_setups,
            races,
            restrictions,
            connectivity,
        })
    }
}
