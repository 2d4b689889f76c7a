//! The layer between a front end and the store. It locks a game, applies an action, saves the
//! result and returns what to show.
//!
//! [`Host`] holds all the shared state. Everything that can be done is a function that takes it, in
//! the folder for its job: for example `play::moves::act(&host, ...)`.

pub mod admin;
mod caller;
mod error;
pub mod lists;
pub mod play;
pub mod reports;
pub mod scheduled;
mod shared_rng;
mod spreadsheet;
mod state;
mod sync;
#[cfg(test)]
mod tests;
mod view;

use std::sync::{Arc, atomic::AtomicI64};

use anyhow::Result;
use dashmap::DashSet;
use rand::rngs::StdRng;

pub use self::{
    admin::{expulsions::Kicked, settings::NewSettings},
    caller::Caller,
    error::{Error, is_busy},
    lists::uploads::UploadOptions,
    play::{
        practice::UnfinishedRun,
        racers::{RacerView, WantedBoard},
        starts::StartRequest,
    },
    reports::{matches::ReportPage, progress::ProgressReport},
    scheduled::{
        jobs::{JobOutput, JobResult},
        recaps::Recap,
    },
    spreadsheet::SpreadsheetFiles,
    sync::{
        fair_queue::{FairQueue, Permit},
        keyed_lock::{KeyedGuard, KeyedLock},
    },
    view::{FollowUp, GameRef, Post, View},
};
use self::{
    shared_rng::SharedRng,
    state::{
        connectivity::Connectivity, name_updates::NameUpdates, private_boards::BoardsInUse,
        restrictions::RestrictionCache, servers::Servers, tables::Tables, word_lists::WordLists,
    },
};
use crate::{
    calendar::Time,
    ids::{GuildId, PlayerId, RaceId},
    shards::Shards,
    store::Store,
    words::ListId,
};

/// How many files may be downloading, or waiting in memory to be parsed, at once.
const MAX_CONCURRENT_DOWNLOADS: usize = 3;

/// The context that all requests and jobs share: the store, the caches, and the locks and queues.
/// docs/architecture.md gives the order in which those are taken.
pub struct Host {
    pub store: Arc<Store>,
    pub connectivity: Arc<Connectivity>,
    pub restrictions: Arc<RestrictionCache>,
    pub names: NameUpdates,
    shards: Shards,
    rng: SharedRng,
    word_lists: Arc<WordLists>,
    tables: Tables,
    servers: Servers,
    boards_in_use: BoardsInUse,
    /// The shards whose servers have been compared with the store since their session began.
    reconciled_shards: DashSet<u32>,
    /// The counter that gives views of races their revisions. Every view after a race's first is
    /// read under the race's lock, so a higher revision is newer.
    next_race_revision: AtomicI64,

    /// A lock per deck, held while it is read, changed and saved.
    deck_locks: KeyedLock<(GuildId, ListId), ()>,
    /// A lock per server, held while its daily word is read or dealt, so that only one is dealt.
    daily_word_locks: KeyedLock<GuildId, ()>,
    /// A lock per server, held while its races are counted and a new one is added.
    race_start_locks: KeyedLock<GuildId, ()>,
    /// A lock per race, held while a racer gets a new word and while the race is viewed, ended or
    /// removed. It keeps a racer from getting a word after the end.
    race_locks: KeyedLock<RaceId, ()>,
    /// A lock per player, held while their threads are counted and a new one is recorded.
    thread_count_locks: KeyedLock<(GuildId, PlayerId), ()>,

    /// Limits how many uploads are downloaded at once.
    download_queue: FairQueue,
    /// Lets one list be changed, exported or reported on at a time, because each takes much memory.
    /// It also keeps a server's free space from shrinking while a list is written.
    list_file_queue: FairQueue,
    /// Lets one `/forget` run at a time, because each searches all stored games.
    forget_queue: FairQueue,
}

impl Host {
    /// Loads what the host keeps in memory. It also wakes the jobs of games and races whose
    /// messages the last process may have left unfinished.
    ///
    /// `list_budget` is the number of bytes that cached word lists may take.
    pub async fn open(
        store: Store,
        shards: Shards,
        list_budget: usize,
        rng: StdRng,
        now: Time,
    ) -> Result<Self> {
        store.record_uptime(now).await?;
        store.wake_interrupted_jobs(shards, now).await?;
        let store = Arc::new(store);
        let connectivity = Arc::new(Connectivity::new(shards));
        let word_lists = Arc::new(WordLists::new(store.clone(), list_budget));
        let restrictions = Arc::new(RestrictionCache::open(store.clone(), shards).await?);
        Ok(Self {
            tables: Tables::new(
                store.clone(),
                word_lists.clone(),
                restrictions.clone(),
                connectivity.clone(),
                shards,
            ),
            servers: Servers::new(store.clone()),
            boards_in_use: BoardsInUse::open(store.clone(), shards).await?,
            names: NameUpdates::new(store.clone()),
            store,
            connectivity,
            restrictions,
            word_lists,
            shards,
            rng: SharedRng::new(rng),
            reconciled_shards: DashSet::new(),
            next_race_revision: AtomicI64::new(0),
            deck_locks: KeyedLock::default(),
            daily_word_locks: KeyedLock::default(),
            race_start_locks: KeyedLock::default(),
            race_locks: KeyedLock::default(),
            thread_count_locks: KeyedLock::default(),
            download_queue: FairQueue::new(MAX_CONCURRENT_DOWNLOADS),
            list_file_queue: FairQueue::new(1),
            forget_queue: FairQueue::new(1),
        })
    }
}
