//! Caches the games in play, with a lock for each place, and loads and saves them.
//!
//! A move reaches the cache only after it is saved. A cached game can still differ from its stored
//! row, because each lock refreshes its name filter and adjusts its clocks in memory only.

use std::sync::Arc;

use anyhow::Result;
use tracing::error;

use super::{
    connectivity::Connectivity,
    restrictions::RestrictionCache,
    word_lists::{Cost, WordLists},
};
use crate::{
    calendar::Time,
    games::Occasion,
    host::{
        Caller, Error, GameRef,
        error::HostRefusal,
        sync::keyed_lock::{KeyedGuard, KeyedLock},
    },
    ids::{ChannelId, GameId},
    shards::Shards,
    store::{AnswerToken, Place, SaveOutcome, Store, StoredGame, is_damage, none_if_damaged},
    words::WordList,
};

/// The guard of a locked place, which holds the game there, if any.
pub type LockedTable<'a> = KeyedGuard<'a, Place, StoredGame>;

/// The games in play, each cached behind the lock of its place.
pub struct Tables {
    store: Arc<Store>,
    word_lists: Arc<WordLists>,
    restrictions: Arc<RestrictionCache>,
    connectivity: Arc<Connectivity>,
    shards: Shards,
    slots: KeyedLock<Place, StoredGame>,
}

impl Tables {
    pub fn new(
        store: Arc<Store>,
        word_lists: Arc<WordLists>,
        restrictions: Arc<RestrictionCache>,
        connectivity: Arc<Connectivity>,
        shards: Shards,
    ) -> Self {
        Self { store, word_lists, restrictions, connectivity, shards, slots: KeyedLock::default() }
    }

    /// Locks a place and loads its game, if it has one. An expired game is ended, and a damaged one
    /// is ended with a refusal.
    pub async fn lock(&self, place: Place, now: Time) -> Result<LockedTable<'_>, Error> {
        let mut slot = self.slots.lock(place).await;
        self.refresh(&mut slot, place, now).await?;
        Ok(slot)
    }

    /// Locks the place of the caller's game of this occasion, as [`Self::lock`] does. Refuses if it
    /// holds a game that fails [`Caller::may_reach`]. If such a game has stalled it is ended
    /// instead, because the server may have removed the app, and then no one could finish it.
    pub async fn lock_for(
        &self,
        caller: &Caller,
        occasion: Occasion,
    ) -> Result<LockedTable<'_>, Error> {
        let mut slot = self.lock(caller.place(occasion), caller.now).await?;
        if slot.as_ref().is_some_and(|game| !caller.may_reach(game.guild)) {
            let stalled = slot.take_if(|game| game.table.is_stalled(caller.now));
            Box::pin(self.store.expire_game(stalled.ok_or(HostRefusal::ServersOwnGame)?)).await?;
        }
        Ok(slot)
    }

    /// Locks a channel and loads its game, for background work. A damaged game gives an empty slot
    /// and stays in the store, so that the next player's request ends it with an apology.
    pub async fn lock_in_background(
        &self,
        channel: ChannelId,
        now: Time,
    ) -> Result<LockedTable<'_>> {
        let place = Place::Channel(channel);
        let mut slot = self.slots.lock(place).await;
        match self.load(&mut slot, place, now).await {
            Err(fault) if is_damage(&fault) => {}
            outcome => outcome?,
        }
        Ok(slot)
    }

    /// Loads the game into a locked slot if needed, and ends it if it has expired. A damaged game
    /// is ended too, and a refusal is returned.
    pub async fn refresh(
        &self,
        slot: &mut LockedTable<'_>,
        place: Place,
        now: Time,
    ) -> Result<(), Error> {
        match self.load(slot, place, now).await {
            Err(fault) if is_damage(&fault) => {
                error!("ending a damaged game: {fault:#}");
                Err(self.end_damaged(slot, place).await)
            }
            outcome => Ok(outcome?),
        }
    }

    /// Calls `work` with `game`, a copy of the one in `slot`, and with its list. If the list is
    /// damaged, this ends the game and returns a refusal.
    pub async fn with_list<T: Send + 'static>(
        &self,
        game: StoredGame,
        slot: &mut LockedTable<'_>,
        cost: Cost,
        work: impl FnOnce(StoredGame, &WordList) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let place = game.place;
        match self.word_lists.with_game_list(game, cost, work).await {
            Err(error) if error.is_damaged_list() => Err(self.end_damaged(slot, place).await),
            outcome => outcome,
        }
    }

    /// Saves a new or changed game, together with the `next` round if this one has ended. After a
    /// successful save the slot holds whichever is still in play; otherwise it is left empty.
    /// Returns `Conflict` if another process saved first.
    ///
    /// `answer` is the response token of the request that made the change.
    pub async fn commit(
        &self,
        slot: &mut LockedTable<'_>,
        game: &mut StoredGame,
        next: Option<StoredGame>,
        answer: Option<&AnswerToken>,
    ) -> Result<SaveOutcome> {
        // The message id of a private board is never stored, so it needs no token.
        let answer = answer.filter(|_| matches!(game.place, Place::Channel(_)));
        let written = match slot.take() {
            _ if !game.table.is_new() => self.store.update_game(game, next.as_ref(), answer).await,
            Some(finished) => Box::pin(self.store.insert_next_round(finished.id, game)).await,
            None => self.store.insert_game(game, answer).await,
        };
        let saved = match written {
            Ok(saved) => saved,
            // The connection may have broken after the transaction was committed.
            Err(_) if self.is_stored(game).await => SaveOutcome::Saved,
            Err(fault) => return Err(fault),
        };
        if saved == SaveOutcome::Saved {
            **slot = next.or_else(|| (!game.table.game.is_over()).then(|| game.clone()));
        }
        Ok(saved)
    }

    /// Calls `look` on the cached game. Returns `None` if there is none, or if its lock is not free
    /// within `PEEK_TIMEOUT`. It never reads the store.
    pub async fn peek<T>(&self, place: Place, look: impl FnOnce(&StoredGame) -> T) -> Option<T> {
        self.slots.peek(place, look).await
    }

    /// Reads a game from the store by its id, bypassing the cache.
    pub async fn read_uncached(&self, id: GameId) -> Result<Option<StoredGame>> {
        let mut game = self.store.game(id).await?;
        if let Some(game) = &mut game {
            game.table.filter = self.restrictions.name_filter(game.guild);
        }
        Ok(game)
    }

    /// Returns the latest state of a game, whichever process changed it last, and refreshes an
    /// outdated cached copy. `None` if the game is gone or damaged.
    pub async fn read_latest(&self, id: GameId, now: Time) -> Result<Option<StoredGame>> {
        let Some(stored) = none_if_damaged(self.read_uncached(id).await)? else { return Ok(None) };
        if stored.table.game.is_over() || !matches!(stored.place, Place::Channel(_)) {
            return Ok(Some(stored));
        }
        let mut slot = self.slots.lock(stored.place).await;
        slot.take_if(|game| game.id != id || game.table.revision < stored.table.revision);
        self.load(&mut slot, stored.place, now).await?;
        match slot.as_ref().filter(|game| game.id == id) {
            Some(game) => Ok(Some(game.clone())),
            // The game has ended or expired since it was read above.
            None => self.read_uncached(id).await,
        }
    }

    /// Returns the finished game on whose board the caller pressed a button. Refuses if it is gone,
    /// expired, unfinished or from another place.
    pub async fn find_finished(
        &self,
        caller: &Caller,
        target: GameRef,
    ) -> Result<StoredGame, Error> {
        let place = caller.place(target.occasion);
        // `Play again` in a new thread refers to a game that ended in the parent channel.
        let places = [Some(place), caller.parent.map(Place::Channel)];
        let is_available = |game: &StoredGame| {
            places.contains(&Some(game.place))
                && caller.may_reach(game.guild)
                && game.table.game.is_over()
                && !game.table.has_expired(caller.now)
        };
        let game = none_if_damaged(self.read_uncached(target.id).await)?;
        Ok(game.filter(is_available).ok_or(HostRefusal::GameGone)?)
    }

    /// Ends the game in a place with no result.
    async fn discard(&self, slot: &mut LockedTable<'_>, place: Place) -> Result<()> {
        **slot = None;
        self.store.clear_place(place).await
    }

    /// Deletes a channel's game with no result, and leaves a job that deletes its messages. Returns
    /// the game's id, or `None` if there was no game to delete.
    pub async fn remove(&self, slot: &mut LockedTable<'_>) -> Result<Option<GameId>> {
        let Some(game) = slot.take() else { return Ok(None) };
        let saved = self.store.remove_game(game.id, None).await?;
        Ok((saved == SaveOutcome::Saved).then_some(game.id))
    }

    /// Removes a channel's game as [`Self::remove`] does, but only if it is a waiting game in which
    /// no other process has saved a move.
    pub async fn remove_waiting(&self, slot: &mut LockedTable<'_>) -> Result<()> {
        let Some(game) = slot.take_if(|game| game.table.is_waiting()) else { return Ok(()) };
        self.store.remove_game(game.id, Some(game.table.revision)).await.map(drop)
    }

    /// Drops a game from memory if another process serves its server.
    pub fn release_if_foreign(&self, slot: &mut LockedTable<'_>) {
        slot.take_if(|game| !self.shards.serves(game.guild));
    }

    /// Ends the game of a deleted channel, with no result.
    pub async fn channel_deleted(&self, channel: ChannelId) -> Result<()> {
        let place = Place::Channel(channel);
        self.discard(&mut self.slots.lock(place).await, place).await
    }

    /// Drops the cached games that have not been locked since the last call. They stay in the
    /// store.
    pub fn evict_idle(&self) {
        self.slots.evict_idle();
    }

    #[cfg(test)]
    pub fn slots(&self) -> &KeyedLock<Place, StoredGame> {
        &self.slots
    }

    /// Fills a locked slot from the store if needed, and ends its game if that has expired. It then
    /// updates the game's name filter and clocks in memory, without saving them.
    async fn load(&self, slot: &mut LockedTable<'_>, place: Place, now: Time) -> Result<()> {
        // When other processes serve some of the shards, the cache cannot be trusted: `/forget`
        // changes games in every server from any process.
        if slot.is_none() || !self.shards.covers_all() {
            **slot = self.store.game_at(place).await?;
        }
        if let Some(expired) = slot.take_if(|game| game.table.has_expired(now)) {
            Box::pin(self.store.expire_game(expired)).await?;
            self.discard(slot, place).await?;
        }
        let Some(game) = slot.as_mut() else { return Ok(()) };
        if !self.shards.serves(game.guild) {
            Box::pin(self.restrictions.load_foreign(game.guild)).await?;
        }
        game.table.filter = self.restrictions.name_filter(game.guild);
        game.table.adjust_for_clock_rollback(now);
        // While the game's shard is disconnected, each load gives the turn its full time again.
        game.table
            .extend_deadline_from(self.connectivity.responsive_since(game.guild).unwrap_or(now));
        Ok(())
    }

    /// Frees the place of a damaged game, and returns the error to give the caller.
    async fn end_damaged(&self, slot: &mut LockedTable<'_>, place: Place) -> Error {
        match self.discard(slot, place).await {
            Ok(()) => HostRefusal::GameDamaged.into(),
            Err(fault) => fault.into(),
        }
    }

    /// Returns whether the store holds exactly this state of the game. A failed read gives false.
    async fn is_stored(&self, game: &StoredGame) -> bool {
        self.store.game(game.id).await.is_ok_and(|stored| stored.as_ref() == Some(game))
    }
}
