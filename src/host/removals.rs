//! Taking a game out of its channel, with the messages that have shown it.

use std::sync::Arc;

use anyhow::Result;

use super::{Caller, Error, error::HostRefusal, races::Races, tables::Tables};
use crate::{
    ids::{GameId, MessageId, RaceId},
    store::{Place, Store},
};

pub struct Removals {
    pub(super) store: Arc<Store>,
    pub(super) tables: Arc<Tables>,
    pub(super) races: Arc<Races>,
}

/// What is gone from the store, and still to be deleted in the channel.
pub enum Removed {
    /// With its boards, newest first.
    Game(GameId, Vec<MessageId>),
    Race(RaceId, Option<MessageId>),
}

impl Removals {
    /// False if the game has been removed while this board was on its way.
    pub async fn note_board(&self, game: GameId, message: MessageId) -> Result<bool> {
        self.store.note_board(game, message).await
    }

    /// Ends the channel's shared game with no result, or else its newest race.
    pub async fn remove(&self, caller: &Caller) -> Result<Removed, Error> {
        caller.require_moderator()?;
        let place = Place::Channel(caller.channel);
        let mut slot = self.tables.lock(place, caller.now).await?;
        if let Some(id) = slot.as_ref().map(|game| game.id) {
            self.tables.discard(&mut slot, place).await?;
            return Ok(Removed::Game(id, self.store.boards_of(id).await?));
        }
        let race = self.races.newest_here(caller).await?.ok_or(HostRefusal::NothingToRemove)?;
        let _gate = self.races.gate(race.id).await;
        self.store.delete_race(race.id).await?;
        Ok(Removed::Race(race.id, race.message))
    }
}
