//! The games in memory, each behind its lock and never ahead of the store.

use std::sync::Arc;

use anyhow::Result;
use tracing::error;

use super::{
    Caller, Error, GameRef, Removed,
    clocks::{Clocks, Due},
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
    store::{Owed, Place, Saved, Store, StoredGame, is_damage, unless_damaged},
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
    pub clocks: Clocks,
}

impl Tables {
    pub async fn open(
        store: Arc<Store>,
        library: Arc<Library>,
        restrictions: Arc<Restrictions>,
        hearing: Arc<Hearing>,
        shards: Shards,
    ) -> Result<Self> {
        let clocks = Clocks::open(&store, shards).await?;
        Ok(Self { store, library, restrictions, hearing, shards, slots: Slots::default(), clocks })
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
            Err(fault) if is_damage(&fault) => self.clocks.stop_turn(place),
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
    /// if the store took it.
    pub async fn commit(
        &self,
        slot: &mut LockedTable<'_>,
        game: &mut StoredGame,
        next: Option<StoredGame>,
    ) -> Result<Saved> {
        let written = match slot.take() {
            _ if !game.table.is_new() => self.store.update_game(game, next.as_ref()).await,
            Some(finished) => Box::pin(self.store.replace_game(finished.id, game)).await,
            None => self.store.insert_game(game).await,
        };
        let saved = match written {
            Ok(saved) => saved,
            // A connection can break after the commit has gone through.
            Err(_) if self.is_stored(game).await => Saved::Yes,
            Err(fault) => return Err(fault),
        };
        if saved == Saved::Yes {
            let owes_a_message =
                next.is_some() || game.table.has_podium() || game.table.is_waiting();
            let latest = next.unwrap_or_else(|| game.clone());
            self.clocks.follow_turn(&latest);
            if owes_a_message {
                let owed = Due::Owed(Owed::Game(latest.id));
                self.clocks.set_retry(owed, latest.guild, latest.table.touched_at);
            }
            if latest.table.game.is_over() {
                self.clocks.note_free(latest.place, latest.table.touched_at);
            } else {
                **slot = Some(latest);
            }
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

    /// A game's latest state, if it has moved on from `revision`.
    pub async fn newer(
        &self,
        place: Place,
        id: GameId,
        revision: i64,
    ) -> Result<Option<StoredGame>> {
        let is_newer = |game: &StoredGame| game.table.revision > revision;
        if let Some(game) = self.slots.lock(place).await.as_ref().filter(|game| game.id == id) {
            return Ok(is_newer(game).then(|| game.clone()));
        }
        Ok(self.stored(id).await?.filter(is_newer))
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
    pub async fn discard(&self, slot: &mut LockedTable<'_>, place: Place) -> Result<()> {
        **slot = None;
        self.clocks.stop_turn(place);
        self.store.discard_game(place).await?;
        self.clocks.note_free(place, Time::LONG_AGO);
        Ok(())
    }

    /// Ends a channel's game with no result, and returns the boards to delete.
    pub async fn remove(&self, slot: &mut LockedTable<'_>) -> Result<Option<Removed>> {
        let Some(&StoredGame { id: game, place, .. }) = slot.as_ref() else { return Ok(None) };
        // Only after the game has gone can no board be added, but a clean-up may then take them all.
        let before = self.store.boards_of(game).await?;
        self.discard(slot, place).await?;
        let after = self.store.boards_of(game).await?;
        Ok(Some(Removed { game, boards: if after.is_empty() { before } else { after } }))
    }

    /// Drops a game from memory and from the clocks, if another process serves its server.
    pub fn release_if_foreign(&self, slot: &mut LockedTable<'_>) {
        if let Some(game) = slot.take_if(|game| !self.shards.serves(game.guild)) {
            self.clocks.stop_turn(game.place);
        }
    }

    /// Takes away the game in `slot` if it is only waiting, and no other process has a move for it.
    pub async fn discard_waiting(&self, slot: &mut LockedTable<'_>) -> Result<Option<Removed>> {
        let Some(game) = slot.take_if(|game| game.table.is_waiting()) else { return Ok(None) };
        let boards = self.store.boards_of(game.id).await?;
        let saved = self.store.discard_untouched(game.id).await?;
        // In case nothing takes its place.
        self.clocks.note_free(game.place, Time::LONG_AGO);
        Ok((saved == Saved::Yes).then_some(Removed { game: game.id, boards }))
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
        let Some(game) = slot.as_mut() else {
            self.clocks.stop_turn(place);
            return Ok(());
        };
        if !self.shards.serves(game.guild) {
            Box::pin(self.restrictions.load_foreign(game.guild)).await?;
        }
        game.table.filter = self.restrictions.filter(game.guild);
        // While its shard is deaf, every look at a game puts the end of the turn off again.
        game.table.allow_turn_from(self.hearing.since(game.guild).unwrap_or(now));
        self.clocks.follow_turn(game);
        Ok(())
    }

    /// Frees the place of a game that cannot go on, and returns what to tell the caller.
    async fn end_damaged(&self, slot: &mut LockedTable<'_>, place: Place) -> Error {
        **slot = None;
        self.clocks.stop_turn(place);
        match self.store.clear_place(place).await {
            Ok(()) => {
                self.clocks.note_free(place, Time::LONG_AGO);
                HostRefusal::GameDamaged.into()
            }
            Err(fault) => fault.into(),
        }
    }

    async fn is_stored(&self, game: &StoredGame) -> bool {
        self.store.game(game.id).await.is_ok_and(|stored| stored.as_ref() == Some(game))
    }
}
