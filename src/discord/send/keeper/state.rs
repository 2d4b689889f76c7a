//! Holds a keeper's state between passes, and loads and saves its message ids.

use std::time::{Duration, Instant};

use anyhow::Result;
use tokio::time::timeout;
use tracing::error;

use super::{game_messages::GameMessages, update::Update};
use crate::{
    discord::{
        render::message::Style,
        send::reply::fetch_original_response,
        state::{
            bot::{Bot, HOST_TIMEOUT},
            sent_message::{Destination, TOKEN_LIFETIME},
        },
    },
    ids::RequestId,
    page::Viewer,
    store::{Job, SaveOutcome},
};

/// How long a keeper stays in memory after its game ends, to reject an older view that arrives
/// late.
const RETENTION_AFTER_END: Duration = Duration::from_mins(1);
/// The JSON in the `messages` column of a new game's row.
const NO_MESSAGES: &str = "{}";

/// The state of the one task that posts, edits and deletes a game's or race's messages: where they
/// are, and which revision they show.
pub struct Keeper {
    /// The scheduler's job for this game. It identifies the row that stores the message ids, and
    /// retries a failed pass.
    pub job: Job,
    pub destination: Destination,
    /// Whether the board is ephemeral. Such a board can only be reached through interaction tokens,
    /// and its ids are not stored.
    pub is_private: bool,
    pub messages: GameMessages,
    /// The newest game revision that the keeper has received.
    pub revision: i64,
    /// The revision that was last redrawn after a refused press.
    pub redrawn_revision: Option<i64>,
    /// The latest request whose stored interaction token is no longer needed, for the next save to
    /// discard.
    pub last_answered_request: Option<RequestId>,
    /// The time after which the keeper may be evicted from memory if it is idle.
    pub needed_until: Instant,
    /// The stored JSON of the message ids, as last loaded or saved. `None` if it needs to be
    /// loaded.
    stored_json: Option<String>,
}

impl Keeper {
    /// Creates the keeper for the game or race that `first` concerns. It only inspects that update,
    /// which the caller must still queue.
    pub fn new(first: &Update) -> Self {
        let (job, to, is_private, is_new) = match first {
            Update::Show(view, _) => {
                let to = Destination { guild: view.guild, channel: view.channel };
                (view.job, to, view.viewer != Viewer::Everyone, view.is_first)
            }
            Update::Remove(id, to) => (Job::Removal(*id), *to, false, false),
        };
        Self {
            job,
            destination: to,
            is_private,
            messages: GameMessages::default(),
            revision: i64::MIN,
            redrawn_revision: None,
            last_answered_request: None,
            needed_until: Instant::now(),
            stored_json: (is_new && !is_private).then(|| NO_MESSAGES.to_owned()),
        }
    }

    /// Returns the richest message style that this keeper's board may use.
    pub fn style(&self, bot: &Bot) -> Style {
        if matches!(self.job, Job::Race(_)) { Style::Classic } else { bot.style }
    }

    /// Returns whether the stored message ids have been loaded. Until they are, the keeper posts no
    /// board or podium except in response to an interaction.
    pub fn is_loaded(&self) -> bool {
        self.stored_json.is_some()
    }

    /// Postpones the keeper's eviction until its interaction tokens expire, or for a short time if
    /// the game is over.
    pub fn postpone_eviction(&mut self, is_over: bool) {
        self.needed_until =
            Instant::now() + if is_over { RETENTION_AFTER_END } else { TOKEN_LIFETIME };
    }

    /// Switches to another job, whose row has taken over the message ids, and marks them as not
    /// loaded.
    pub fn switch_job(&mut self, job: Job) {
        self.job = job;
        self.stored_json = None;
    }

    /// Merges the stored message ids into the keeper's record, unless that has been done or the
    /// board is private. It uses stored interaction tokens to ask Discord for any board whose id an
    /// earlier process did not save before it ended.
    pub async fn load(&mut self, bot: &Bot) -> Result<()> {
        if self.is_private || self.is_loaded() {
            return Ok(());
        }
        let row = timeout(HOST_TIMEOUT, bot.host.store.messages(self.job)).await??;
        let Some(row) = row else { return Ok(()) };
        self.messages.merge_stored(row.messages, self.style(bot));
        for answer in
            row.answer_tokens.iter().filter(|answer| !bot.flood_guard.has_seen(answer.request))
        {
            // For a deferred press, Discord returns the pressed message. That is older than the
            // request, so the id comparison skips it.
            if let Some((board, false)) =
                fetch_original_response(bot, &answer.token, self.style(bot)).await
                && board.id.0 > answer.request.0
            {
                self.messages.record_board(board);
            }
            self.last_answered_request = Some(answer.request);
        }
        self.stored_json = Some(row.json);
        Ok(())
    }

    /// Returns whether a save is needed, because the message ids have changed or a stored
    /// interaction token can be discarded. Always false until the ids are loaded.
    pub fn has_unsaved_ids(&self) -> bool {
        self.stored_json.as_ref().is_some_and(|stored| {
            self.last_answered_request.is_some() || *stored != self.messages_json()
        })
    }

    /// Saves the message ids, if they have been loaded. After a failure or a conflict with another
    /// process's save, it wakes the game's job, which reloads the ids and corrects the messages.
    pub async fn save(&mut self, bot: &Bot) {
        let Some(before) = self.stored_json.take() else { return };
        let (after, host) = (self.messages_json(), &bot.host);
        let save =
            host.store.save_messages(self.job, &before, &after, self.last_answered_request.take());
        match timeout(HOST_TIMEOUT, save).await.unwrap_or_else(|elapsed| Err(elapsed.into())) {
            Ok(SaveOutcome::Saved) => return self.stored_json = Some(after),
            Ok(SaveOutcome::Conflict) => {}
            Err(fault) => error!("cannot save the ids of a game's messages: {fault:#}"),
        }
        self.wake_job(bot).await;
    }

    /// Makes the game's job due at once, so that the scheduler runs another pass.
    pub async fn wake_job(&self, bot: &Bot) {
        if let Ok(Err(fault)) = timeout(HOST_TIMEOUT, bot.host.store.wake_job(self.job)).await {
            error!("cannot have a game's messages tried again: {fault:#}");
        }
    }

    fn messages_json(&self) -> String {
        serde_json::to_string(&self.messages.to_stored()).expect("it holds only numbers and flags")
    }
}
