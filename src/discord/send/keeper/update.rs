//! Defines the updates that a keeper receives, how queued updates are merged, and the outcome that
//! the keeper reports.

use std::sync::Arc;

use tokio::sync::Mutex;

use crate::{
    discord::{
        send::reply::Reply,
        state::sent_message::{Destination, SentMessage},
    },
    host::View,
    i18n::Locale,
    ids::{GameId, RequestId},
    page::Viewer,
};

/// An update for a keeper: show a view, or delete the messages of a removed game or race.
pub enum Update {
    Show(Box<View>, ShowReason),
    Remove(GameId, Destination),
}

/// The reason why a view is to be shown.
pub enum ShowReason {
    /// The view is the response to an interaction.
    Answer(WaitingInteraction),
    /// A button press on this message was refused, so the message may be out of date.
    RefusedPress(SentMessage),
    /// The game's scheduled job is running. The scheduler retries if the pass fails.
    Job,
    /// Any other reason. `answered_reply` is an answered interaction through which the view can be
    /// posted if the bot may not post in the channel.
    Other { answered_reply: Option<Reply> },
}

/// An interaction that is waiting to be answered with a board.
pub struct WaitingInteraction {
    /// The means of responding. It is shared with the interaction's own task, which defers the
    /// response if the keeper is slow.
    pub reply: Arc<Mutex<Reply>>,
    pub request: RequestId,
    /// The board whose button was pressed. `None` for a command, which is answered with a new
    /// board.
    pub pressed: Option<SentMessage>,
    /// The viewer for an ephemeral notice, if the interaction gets one instead of the board.
    pub viewer: Viewer,
    pub locale: Locale,
}

/// The state of a game's messages after a pass.
#[derive(Clone, Copy)]
pub struct PassOutcome {
    pub has_board: bool,
    /// Whether the board can be edited through an interaction token, which is exempt from the bot's
    /// rate limits.
    pub has_token: bool,
    /// Whether a request failed with a temporary error.
    pub needs_retry: bool,
    /// The number of obsolete messages that are still in the channel.
    pub undeleted: usize,
}

/// The updates of one pass, merged.
#[derive(Default)]
pub struct Batch {
    /// The newest view among the updates.
    pub view: Option<View>,
    /// The interactions to answer, in order of arrival.
    pub interactions: Vec<WaitingInteraction>,
    pub refused_presses: Vec<SentMessage>,
    pub answered_reply: Option<Reply>,
    pub removal: Option<GameId>,
    pub has_new_turn: bool,
    /// Whether the batch includes a scheduled job or a removal. The scheduler retries those itself.
    pub has_job: bool,
}

impl Batch {
    /// Merges updates, given in order of arrival. It keeps only the newest view, but every
    /// interaction and refused press.
    pub fn merge(updates: Vec<Update>) -> Self {
        let mut batch = Self::default();
        for update in updates {
            match update {
                Update::Show(view, reason) => batch.add(*view, reason),
                Update::Remove(id, _) => {
                    batch.removal = Some(id);
                    batch.has_job = true;
                }
            }
        }
        batch
    }

    fn add(&mut self, view: View, reason: ShowReason) {
        self.has_new_turn |= view.new_turn.is_some();
        // Of two views of the same revision, prefer the one that answers an interaction, as it may
        // contain more information.
        let is_answer = matches!(reason, ShowReason::Answer(_));
        let is_better = |known: &View| {
            view.revision > known.revision || view.revision == known.revision && is_answer
        };
        if self.view.as_ref().is_none_or(is_better) {
            self.view = Some(view);
        }
        match reason {
            ShowReason::Answer(interaction) => self.interactions.push(interaction),
            ShowReason::RefusedPress(message) => self.refused_presses.push(message),
            ShowReason::Job => self.has_job = true,
            ShowReason::Other { answered_reply } => {
                self.answered_reply = answered_reply.or(self.answered_reply.take())
            }
        }
    }
}
