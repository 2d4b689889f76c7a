//! Taking a game out of its channel, with the messages that have shown it.

use std::sync::Arc;

use anyhow::Result;

use super::{Caller, Error, Removed, error::HostRefusal, tables::Tables};
use crate::{
    ids::{GameId, MessageId},
    store::{Place, Store},
};

pub struct Removals {
    pub(super) store: Arc<Store>,
    pub(super) tables: Arc<Tables>,
}

impl Removals {
    /// False if the game has been removed while this board was on its way.
    pub async fn note_board(&self, game: GameId, message: MessageId) -> Result<bool> {
        self.store.note_board(game, message).await
    }

    pub async fn forget_board(&self, game: GameId, message: MessageId) -> Result<()> {
        self.store.forget_board(game, message).await
    }

    pub async fn newest_board(&self, game: GameId) -> Result<Option<MessageId>> {
        Ok(self.store.boards_of(game).await?.first().copied())
    }

    /// The channel's shared game, with its newest board if that is known.
    pub async fn running(
        &self,
        caller: &Caller,
    ) -> Result<Option<(GameId, Option<MessageId>)>, Error> {
        let slot = self.tables.lock(Place::Channel(caller.channel), caller.now).await?;
        let Some(game) = slot.as_ref().map(|game| game.id) else { return Ok(None) };
        drop(slot);
        Ok(Some((game, self.newest_board(game).await?)))
    }

    /// Ends the channel's shared game with no result.
    pub async fn remove(&self, caller: &Caller) -> Result<Removed, Error> {
        caller.require_moderator()?;
        let place = Place::Channel(caller.channel);
        let mut slot = self.tables.lock(place, caller.now).await?;
        let game = slot.as_ref().ok_or(HostRefusal::NothingToRemove)?.id;
        // Only after the game has gone can no board be added, but a clean-up may then take them all.
        let before = self.store.boards_of(game).await?;
        self.tables.discard(&mut slot, place).await?;
        let after = self.store.boards_of(game).await?;
        Ok(Removed { game, boards: if after.is_empty() { before } else { after } })
    }
}
