//! Taking games and races out of their channel, with the messages that have shown them.

use std::sync::Arc;

use anyhow::Result;

use super::{Aftermath, Caller, Error, error::HostRefusal, races::Races, tables::Tables};
use crate::{
    ids::{GameId, GuildId, MessageId},
    store::{Place, Store},
};

pub struct Removals {
    pub(super) store: Arc<Store>,
    pub(super) tables: Arc<Tables>,
    pub(super) races: Arc<Races>,
}

impl Removals {
    /// False if the game has been removed while this board was on its way.
    pub async fn note_board(
        &self,
        game: GameId,
        guild: Option<GuildId>,
        message: MessageId,
    ) -> Result<bool> {
        self.store.note_board(game, guild, message).await
    }

    pub fn forget_board(&self, game: GameId, message: MessageId) {
        self.store.forget_board(game, message);
    }

    pub async fn save_board_notes(&self) {
        self.store.save_board_notes().await;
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

    /// Ends the channel's shared game and its races, with no result and no podium.
    pub async fn remove(&self, caller: &Caller) -> Result<Vec<Aftermath>, Error> {
        let guild = caller.require_moderator()?;
        let channel = caller.channel;
        let mut slot = self.tables.lock(Place::Channel(channel), caller.now).await?;
        let game = self.tables.remove(&mut slot).await?;
        drop(slot);
        let mut removed = Vec::from_iter(game.map(|game| Aftermath::GameRemoved(channel, game)));
        for race in self.races.running_in(guild, channel).await? {
            let message = self.races.remove(race.id).await?;
            removed.push(Aftermath::RaceRemoved(channel, race.id, message));
        }
        if removed.is_empty() {
            return Err(HostRefusal::NothingToRemove.into());
        }
        Ok(removed)
    }
}
