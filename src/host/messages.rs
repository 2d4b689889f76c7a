//! What a front end needs in order to keep the messages of a game or race right: its state as it
//! is now, and a place to store their ids.

use std::sync::Arc;

use anyhow::Result;

use super::{Caller, Error, View, moves::Moves, races::Races, tables::Tables};
use crate::{
    calendar::Time,
    ids::{MessageId, RequestId},
    store::{AnswerToken, Job, Place, Saved, Store, StoredMessages},
};

/// Each method names the game, race or removal by its job.
pub struct MessageRecords {
    pub(super) store: Arc<Store>,
    pub(super) tables: Arc<Tables>,
    pub(super) moves: Arc<Moves>,
    pub(super) races: Arc<Races>,
}

impl MessageRecords {
    /// Reads a game or race as it stands now, once that is on the disk. None if it is gone.
    pub async fn view(&self, job: Job, now: Time) -> Result<Option<View>, Error> {
        let view = match job {
            Job::Game(id) => match self.tables.current(id, now).await? {
                Some(game) => Some(self.moves.view(game).await?),
                None => None,
            },
            Job::Race(id) => self.races.view(id).await?,
            Job::Removal(_) | Job::Autoplay(_) | Job::Recap(_) => None,
        };
        self.store.flush().await?;
        Ok(view)
    }

    pub async fn load(&self, job: Job) -> Result<Option<StoredMessages>> {
        self.store.messages(job).await
    }

    /// See [`Store::save_messages`].
    pub async fn save(
        &self,
        job: Job,
        before: &str,
        after: &str,
        last_answer: Option<RequestId>,
    ) -> Result<Saved> {
        self.store.save_messages(job, before, after, last_answer).await
    }

    pub async fn add_answer_token(&self, job: Job, answer: &AnswerToken) -> Result<()> {
        self.store.add_answer_token(job, answer).await
    }

    /// Returns the board that is stored for the shared game in the caller's channel.
    pub async fn running_board(&self, caller: &Caller) -> Result<Option<MessageId>, Error> {
        let slot = self.tables.lock(Place::Channel(caller.channel), caller.now).await?;
        let Some(game) = slot.as_ref().map(|game| game.id) else { return Ok(None) };
        drop(slot);
        Ok(self.store.messages(Job::Game(game)).await?.and_then(|stored| stored.messages.board))
    }
}
