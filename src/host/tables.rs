//! The games in memory, each behind its lock and never ahead of the store.

use std::sync::Arc;

use anyhow::Result;
use tracing::error;

use super::{
    Caller, Error, GameRef,
    error::HostRefusal,
    hearing::Hearing,
    library::{Effort, Library},
    restrictions::Restrictions,
    slots::{Locked, Slots},
};
use crate::{
    calendar::Time,
    ids::{ChannelId, GameId},
    shards::Shards,
    store::{AnswerToken, Place, Saved, Store, StoredGame, is_damage, unless_damaged},
    words::WordList,
};

pub type LockedTable<'a> = Locked<'a, Place, StoredGame>;

pub struct Tables {
    store: Arc<Store>,
    library: Arc<Library>,
    restrictions: Arc<Restrictions>,
    pub hearing: Arc<Hearing>,
    pub shards: Shards,
    slots: Slots<Place, StoredGame>,
}

impl Tables {
    pub fn new(
        store: Arc<Store>,
        library: Arc<Library>,
        restrictions: Arc<Restrictions>,
        hearing: Arc<Hearing>,
        shards: Shards,
    ) -> Self {
        Self { store, library, restrictions, hearing, shards, slots: Slots::default() }
    }

    /// Locks a place, with its game loaded if it has one.
    pub async fn lock(&self, place: Place, now: Time) -> Result<LockedTable<'_>, Error> {
        let mut slot = self.slots.lock(place).await;
        self.refresh(&mut slot, place, now).await?;
        Ok(slot)
    }

    /// Locks a channel with no one asking. A damaged game is left for the next person, who can
    /// be given an apology.
    pub async fn lock_unasked(&self, channel: ChannelId, now: Time) -> Result<LockedTable<'_>> {
        let place = Place::Channel(channel);
        let mut slot = self.slots.lock(place).await;
        match self.load(&mut slot, place, now).await {
            Err(fault) if is_damage(&fault) => {}
            outcome => outcome?,
        }
        Ok(slot)
    }

    /// Loads the game unless it is in memory, and discards it if it has expired or is damaged.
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

    /// Works on a copy of the game in `slot`. A game whose list is damaged cannot go on.
    pub async fn with_list<T: Send + 'static>(
        &self,
        game: StoredGame,
        slot: &mut LockedTable<'_>,
        effort: Effort,
        work: impl FnOnce(StoredGame, &WordList) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let place = game.place;
        match self.library.consult_for(game, effort, work).await {
            Err(Error::Refused(_)) => Err(self.end_damaged(slot, place).await),
            outcome => outcome,
        }
    }

    /// Saves a game's new state, and the `next` round if that has ended it. Memory follows only
    /// if the store took it. `answer` is the token of the request that made the change.
    pub async fn commit(
        &self,
        slot: &mut LockedTable<'_>,
        game: &mut StoredGame,
        next: Option<StoredGame>,
        answer: Option<&AnswerToken>,
    ) -> Result<Saved> {
        // A private board's id is not stored.
        let answer = answer.filter(|_| matches!(game.place, Place::Channel(_)));
        let written = match slot.take() {
            _ if !game.table.is_new() => self.store.update_game(game, next.as_ref(), answer).await,
            Some(finished) => Box::pin(self.store.replace_game(finished.id, game)).await,
            None => self.store.insert_game(game, answer).await,
        };
        let saved = match written {
            Ok(saved) => saved,
            // A connection can break after the commit has gone through.
            Err(_) if self.is_stored(game).await => Saved::Yes,
            Err(fault) => return Err(fault),
        };
        if saved == Saved::Yes {
            **slot = next.or_else(|| (!game.table.game.is_over()).then(|| game.clone()));
        }
        Ok(saved)
    }

    /// Looks at a game if it is in memory, without waiting for a slow store.
    pub async fn peek<T>(&self, place: Place, look: impl FnOnce(&StoredGame) -> T) -> Option<T> {
        self.slots.peek(place, look).await
    }

    /// A game as the store has it, whatever memory holds.
    pub async fn stored(&self, id: GameId) -> Result<Option<StoredGame>> {
        let mut game = self.store.game(id).await?;
        if let Some(game) = &mut game {
            game.table.filter = self.restrictions.filter(game.guild);
        }
        Ok(game)
    }

    /// Reads a game as it stands now, whichever process has changed it last. None if it is gone
    /// or damaged.
    pub async fn current(&self, id: GameId, now: Time) -> Result<Option<StoredGame>> {
        let Some(stored) = unless_damaged(self.stored(id).await)? else { return Ok(None) };
        if stored.table.game.is_over() || !matches!(stored.place, Place::Channel(_)) {
            return Ok(Some(stored));
        }
        let mut slot = self.slots.lock(stored.place).await;
        slot.take_if(|game| game.id != id || game.table.revision < stored.table.revision);
        self.load(&mut slot, stored.place, now).await?;
        match slot.as_ref().filter(|game| game.id == id) {
            Some(game) => Ok(Some(game.clone())),
            // It has just ended or expired.
            None => self.stored(id).await,
        }
    }

    /// The finished game on whose board the caller pressed a button.
    pub async fn finished(&self, caller: &Caller, target: GameRef) -> Result<StoredGame, Error> {
        let place = caller.place(target.occasion)?;
        // A new thread can play again what has ended in its channel.
        let places = [Some(place), caller.parent.map(Place::Channel)];
        let is_available = |game: &StoredGame| {
            places.contains(&Some(game.place))
                && game.table.game.is_over()
                && !game.table.has_expired(caller.now)
        };
        let game = unless_damaged(self.stored(target.id).await)?;
        Ok(game.filter(is_available).ok_or(HostRefusal::GameGone)?)
    }

    /// Ends the game in a place with no result.
    async fn discard(&self, slot: &mut LockedTable<'_>, place: Place) -> Result<()> {
        **slot = None;
        self.store.discard_game(place).await
    }

    /// Ends a channel's game with no result, and leaves a job that deletes its boards.
    pub async fn remove(&self, slot: &mut LockedTable<'_>) -> Result<Option<GameId>> {
        let Some(game) = slot.take() else { return Ok(None) };
        let saved = self.store.remove_game(game.id, None).await?;
        Ok((saved == Saved::Yes).then_some(game.id))
    }

    /// Does the same if the game is only waiting, and no other process has a move for it.
    pub async fn remove_waiting(&self, slot: &mut LockedTable<'_>) -> Result<()> {
        let Some(game) = slot.take_if(|game| game.table.is_waiting()) else { return Ok(()) };
        self.store.remove_game(game.id, Some(game.table.revision)).await.map(drop)
    }

    /// Drops a game from memory if another process serves its server.
    pub fn release_if_foreign(&self, slot: &mut LockedTable<'_>) {
        slot.take_if(|game| !self.shards.serves(game.guild));
    }

    pub async fn channel_deleted(&self, channel: ChannelId) -> Result<()> {
        let place = Place::Channel(channel);
        self.discard(&mut self.slots.lock(place).await, place).await
    }

    pub fn evict_idle(&self) {
        self.slots.evict_idle();
    }

    #[cfg(test)]
    pub fn slots(&self) -> &Slots<Place, StoredGame> {
        &self.slots
    }

    async fn load(&self, slot: &mut LockedTable<'_>, place: Place, now: Time) -> Result<()> {
        // Another process may have changed it, as `/forget` reaches every server from any of them.
        if slot.is_none() || !self.shards.are_all() {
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
        game.table.filter = self.restrictions.filter(game.guild);
        game.table.follow_clock_back(now);
        // While its shard is deaf, every look at a game puts the end of the turn off again.
        game.table.allow_turn_from(self.hearing.since(game.guild).unwrap_or(now));
        Ok(())
    }

    /// Frees the place of a game that cannot go on, and returns what to tell the caller.
    async fn end_damaged(&self, slot: &mut LockedTable<'_>, place: Place) -> Error {
        **slot = None;
        match self.store.clear_place(place).await {
            Ok(()) => HostRefusal::GameDamaged.into(),
            Err(fault) => fault.into(),
        }
    }

    async fn is_stored(&self, game: &StoredGame) -> bool {
        self.store.game(game.id).await.is_ok_and(|stored| stored.as_ref() == Some(game))
    }
}
