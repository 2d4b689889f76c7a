//! What a keeper is told, what it tells in return, and how orders that have piled up are merged.

use std::sync::Arc;

use tokio::sync::Mutex;

use crate::{
    board::Viewer,
    discord::{
        reply::Reply,
        sent::{Destination, SentMessage},
    },
    host::View,
    ids::{GameId, RequestId},
    voice::Locale,
};

pub enum Order {
    Show(Box<View>, Cause),
    Remove(GameId, Destination),
}

/// Why a view is to be shown.
pub enum Cause {
    /// It answers an interaction.
    Answer(Asker),
    /// A press on this message was refused, so the message may be out of date.
    RefusedPress(SentMessage),
    /// The scheduler has found its job due, and tries again if this fails.
    Job,
    /// `follow_up` is a way to post it where the bot may not post by itself.
    Other { follow_up: Option<Reply> },
}

/// Someone whose interaction is to be answered with a board.
pub struct Asker {
    /// It is shared with the interaction's own task, which defers if the keeper is slow to come.
    pub reply: Arc<Mutex<Reply>>,
    pub request: RequestId,
    /// The board to update. With none, the answer is a new board.
    pub pressed: Option<SentMessage>,
    /// Who sees a private word to them.
    pub viewer: Viewer,
    pub locale: Locale,
}

/// How the messages stand after a round.
#[derive(Clone, Copy)]
pub struct Outcome {
    pub has_board: bool,
    /// Whether an interaction's token reaches the board, so that an edit is exempt from the bot's limits.
    pub has_token: bool,
    /// Whether a request has failed that may work later.
    pub needs_retry: bool,
    /// How many messages should be gone, and are not.
    pub undeleted: usize,
}

/// The orders of one round, merged.
#[derive(Default)]
pub struct Batch {
    /// The newest view among them.
    pub view: Option<View>,
    /// In the order of arrival.
    pub askers: Vec<Asker>,
    pub refused_presses: Vec<SentMessage>,
    pub follow_up: Option<Reply>,
    pub removal: Option<GameId>,
    pub has_new_turn: bool,
    pub has_job: bool,
}

impl Batch {
    pub fn merge(orders: Vec<Order>) -> Self {
        let mut batch = Self::default();
        for order in orders {
            match order {
                Order::Show(view, cause) => batch.add(*view, cause),
                Order::Remove(id, _) => {
                    batch.removal = Some(id);
                    batch.has_job = true;
                }
            }
        }
        batch
    }

    fn add(&mut self, view: View, cause: Cause) {
        self.has_new_turn |= view.new_turn.is_some();
        // Of two views of one revision, the one that answers someone may have more to tell.
        let is_answer = matches!(cause, Cause::Answer(_));
        let is_better = |known: &View| {
            view.revision > known.revision || view.revision == known.revision && is_answer
        };
        if self.view.as_ref().is_none_or(is_better) {
            self.view = Some(view);
        }
        match cause {
            Cause::Answer(asker) => self.askers.push(asker),
            Cause::RefusedPress(message) => self.refused_presses.push(message),
            Cause::Job => self.has_job = true,
            Cause::Other { follow_up } => self.follow_up = follow_up.or(self.follow_up.take()),
        }
    }
}
