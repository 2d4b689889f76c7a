//! The referee between a front end and the store: lock the table, apply, save, return the board.

mod admin;
mod chores;
mod library;
mod moves;
mod records;
mod server;
mod slots;
mod start;
#[cfg(test)]
mod tests;

use std::sync::{Mutex, PoisonError};

pub use admin::{MAX_TURN_SECONDS, Upload};
use anyhow::Result;
use dashmap::DashMap;
use rand::{SeedableRng, rngs::StdRng};
pub use start::Start;
use tokio::sync::Semaphore;

use crate::{
    games::{Board, Player, PlayerId},
    refusal::Refusal,
    shards::Shards,
    store::{DailyWord, Place, Store, StoredGame},
    table::{Day, Time},
    voice::Locale,
    words::{Deck, ListId, WordList},
};
use {library::Library, server::Server, slots::Slots};

pub struct Host {
    pub store: Store,
    pub shards: Shards,
    tables: Slots<Place, StoredGame>,
    /// By channel. Kept apart from the tables, which leave memory when idle.
    deadlines: DashMap<u64, Time>,
    servers: Slots<u64, Server>,
    decks: Slots<(u64, ListId), Deck>,
    daily_words: Slots<(u64, Day), DailyWord>,
    library: Library,
    /// Imports take many times their file's size in memory, so they run one at a time.
    importing: Semaphore,
    rng: Mutex<StdRng>,
}

/// Who is asking, from where and when.
#[derive(Clone, Debug)]
pub struct Caller {
    pub player: Player,
    /// Zero in a direct message.
    pub guild: u64,
    pub channel: u64,
    /// What private replies speak.
    pub locale: Locale,
    /// What public ones speak, unless an admin has chosen.
    pub server_locale: Locale,
    pub is_admin: bool,
    pub is_moderator: bool,
    pub now: Time,
    /// Unique to the request.
    pub receipt: u64,
}

/// The game that a button belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameRef {
    pub id: i64,
    pub daily: Option<Day>,
}

/// A table at one revision.
pub struct View {
    pub game: GameRef,
    pub place: Place,
    pub channel: u64,
    pub revision: i64,
    pub board: Board,
    pub locale: Locale,
    pub is_over: bool,
    /// The player to move, with two or more seats.
    pub turn: Option<PlayerId>,
    /// Whether that player has only just got the turn.
    pub turn_is_new: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// Another process has applied this very request, and answers it.
    #[error("already applied")]
    Duplicate,
    #[error(transparent)]
    Fault(#[from] anyhow::Error),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Host {
    /// `list_budget` is the bytes that cached lists may take.
    pub async fn open(
        store: Store,
        shards: Shards,
        list_budget: usize,
        rng: StdRng,
    ) -> Result<Self> {
        Ok(Self {
            deadlines: store.deadlines(shards).await?.into_iter().collect(),
            store,
            shards,
            tables: Slots::default(),
            servers: Slots::default(),
            decks: Slots::default(),
            daily_words: Slots::default(),
            library: Library::new(list_budget),
            importing: Semaphore::new(1),
            rng: Mutex::new(rng),
        })
    }

    /// A generator of the caller's own, which needs no lock.
    fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut *self.rng.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Caller {
    fn check_in_server(&self) -> Result<(), Refusal> {
        if self.guild == 0 { Err(Refusal::NeedsServer) } else { Ok(()) }
    }

    pub fn check_admin(&self) -> Result<(), Refusal> {
        self.check_in_server()?;
        if self.is_admin { Ok(()) } else { Err(Refusal::AdminsOnly) }
    }

    /// Where a typed command goes, or a button's.
    fn place(&self, game: Option<GameRef>) -> Place {
        match game.and_then(|game| game.daily) {
            Some(day) => Place::Daily { guild: self.guild, player: self.player.id, day },
            None => Place::Channel(self.channel),
        }
    }
}

impl View {
    fn of(game: &StoredGame, list: &WordList, previous_turn: Option<PlayerId>) -> Self {
        let table = &game.table;
        Self {
            game: GameRef { id: game.id, daily: table.setup.daily },
            place: game.place(),
            channel: game.channel,
            revision: table.revision,
            board: table.board(list),
            locale: table.setup.locale,
            is_over: table.game.is_over(),
            turn: table.turn(),
            turn_is_new: table.turn().is_some() && table.turn() != previous_turn,
        }
    }

    pub fn is_private(&self) -> bool {
        self.game.daily.is_some()
    }
}

/// Runs long work away from the async threads.
async fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    Ok(tokio::task::spawn_blocking(work).await?)
}
