//! Taking a game out of its channel, with the messages that have shown it.

use std::sync::Arc;

use anyhow::Result;

use super::{Caller, Error, error::HostRefusal, tables::Tables};
use crate::{
    ids::{GameId, MessageId},
    store::{Place, Store},
};

pub struct Removals {
    pub(super) store: Arc<Store>,
    pub(super) tables: Arc<Tables>,
}

/// A game that is gone from the store, and still to be seen in its channel.
pub struct Removed {
    pub game: GameId,
    /// Newest first.
    pub boards: Vec<MessageId>,
}

impl Removals {
    /// False if the game has been removed while this board was on its way.
    pub async fn note_board(&self, game: GameId, message: MessageId) -> Result<bool> {
        self.store.note_board(game, message).await
    }

    /// Ends the channel's shared game with no result.
    pub async fn remove(&self, caller: &Caller) -> Result<Removed, Error> {
        caller.require_moderator()?;
        let place = Place::Channel(caller.channel);
        let mut slot = self.tables.lock(place, caller.now).await?;
        let game = slot.as_ref().ok_or(HostRefusal::NothingToRemove)?.id;
        self.tables.discard(&mut slot, place).await?;
        Ok(Removed { game, boards: self.store.boards_of(game).await? })
    }
}
