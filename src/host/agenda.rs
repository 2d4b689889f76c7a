//! What falls due with no one asking, and the messages that a crash or a failed request left owed.

use std::sync::Arc;

use anyhow::Result;

use super::{
    Error, Post, Sequel, View,
    clocks::Due,
    library::{Effort, Library},
    races::Races,
    tables::Tables,
};
use crate::{
    calendar::Time,
    ids::{GameId, GuildId, RaceId},
    store::{Owed, Store, StoredGame, unless_damaged},
    words::WordList,
};

pub struct Agenda {
    pub(super) store: Arc<Store>,
    pub(super) tables: Arc<Tables>,
    pub(super) library: Arc<Library>,
    pub(super) races: Arc<Races>,
}

impl Agenda {
    /// All that is to be seen to now, each with its server.
    pub fn claim_overdue(&self, now: Time) -> Vec<(Due, Option<GuildId>)> {
        self.tables.clocks.claim_overdue(now)
    }

    /// The message to post, if it is still owed. It comes due again unless it is settled.
    pub async fn claim(&self, owed: Owed, now: Time) -> Result<Option<Sequel>> {
        if !self.store.claim_owed(owed, now).await? {
            self.tables.clocks.stop(Due::Owed(owed));
            return Ok(None);
        }
        let sequel = match owed {
            Owed::Game(id) => self.sequel_of_game(id, now).await?,
            Owed::Race(id) => self.sequel_of_race(id, now).await?,
        };
        if sequel.is_none() {
            self.settle(owed).await?;
        }
        Ok(sequel)
    }

    /// The message has been sent, or never can be.
    pub async fn settle(&self, owed: Owed) -> Result<()> {
        self.tables.clocks.stop(Due::Owed(owed));
        self.store.settle_owed(owed).await
    }

    async fn sequel_of_game(&self, id: GameId, now: Time) -> Result<Option<Sequel>> {
        let Some(game) = unless_damaged(self.tables.stored(id).await)? else { return Ok(None) };
        if game.table.game.is_over() {
            let Some(mut podium) = Post::podium(&game) else { return Ok(None) };
            podium.board.add_lines(game.table.reminder());
            return Ok(Some(Sequel::Podium(podium)));
        }
        // As it is in memory, with the turn that it is given after an outage.
        let in_play = self.tables.lock_unasked(game.channel, now).await?.clone();
        let Some(game) = in_play.filter(|game| game.id == id) else { return Ok(None) };
        let show = |game: StoredGame, list: &WordList| {
            let mut view = View::of(&game, list, None);
            view.board.add_lines(game.table.reminder());
            Sequel::Round(view)
        };
        match self.library.consult_for(game, Effort::Glance, show).await {
            Err(Error::Fault(fault)) => Err(fault),
            outcome => Ok(outcome.ok()),
        }
    }

    async fn sequel_of_race(&self, id: RaceId, now: Time) -> Result<Option<Sequel>> {
        let Some(race) = self.races.load(id).await? else { return Ok(None) };
        // Its message may not say yet that it is over.
        self.tables.clocks.hasten(Due::Race(id), Some(race.guild), now);
        Ok(Some(Sequel::Podium(self.races.podium(&race).await?)))
    }
}
