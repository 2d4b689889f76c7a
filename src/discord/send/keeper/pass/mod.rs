//! Runs one pass of a keeper: sends, one after the other, the fewest requests that make a game's
//! messages show its newest state.

mod answers;
mod edits;
mod posts;

use std::sync::Arc;

use tracing::{error, warn};

use super::{
    state::Keeper,
    update::{Batch, PassOutcome},
};
use crate::{
    calendar::Time,
    discord::{rest::error::ApiError, send::reply::Reply, state::bot::Bot},
    games::Side,
    host::{FollowUp, View, scheduled::jobs},
    ids::PlayerId,
    store::Job,
};

/// The working state of one pass.
struct Pass<'a> {
    bot: &'a Arc<Bot>,
    keeper: &'a mut Keeper,
    /// An answered interaction through which follow-up messages can be posted.
    answered_reply: Option<Reply>,
    /// The player whose turn has begun and who has not been notified yet.
    to_ping: Option<PlayerId>,
    needs_retry: bool,
    /// Whether the message ids must be saved at the end of this pass, because no stored interaction
    /// token could recover them after a crash.
    must_save: bool,
}

/// Runs one pass over a batch and returns its outcome. If the game has ended a round of a match,
/// also returns the next round's view, with an interaction through which to post it as a follow-up
/// if there is one.
pub async fn run(
    bot: &Arc<Bot>,
    keeper: &mut Keeper,
    mut batch: Batch,
) -> (PassOutcome, Option<(View, Option<Reply>)>) {
    let (has_job, answered_reply) = (batch.has_job, batch.answered_reply.take());
    let mut pass =
        Pass { bot, keeper, answered_reply, to_ping: None, needs_retry: false, must_save: has_job };
    let next_round = pass.apply_batch(batch).await;
    let Pass { keeper, answered_reply, needs_retry, must_save, .. } = pass;
    if must_save && keeper.has_unsaved_ids() {
        keeper.save(bot).await;
    }
    if needs_retry && !has_job && !keeper.is_private {
        keeper.wake_job(bot).await;
    }
    let board = keeper.messages.board.as_ref();
    let outcome = PassOutcome {
        has_board: board.is_some(),
        has_token: board.is_some_and(|board| board.webhook_path().is_some()),
        needs_retry,
        undeleted: keeper.messages.count_undeleted(),
    };
    (outcome, next_round.map(|view| (view, answered_reply)))
}

impl Pass<'_> {
    /// Loads the stored message ids, and then shows the batch's view or deletes a removed game's
    /// messages. Returns the next round's view, if one follows.
    async fn apply_batch(&mut self, mut batch: Batch) -> Option<View> {
        if let Some(job) = batch.removal.map(Job::Removal).filter(|&job| job != self.keeper.job) {
            self.keeper.switch_job(job);
        }
        if let Err(fault) = self.keeper.load(self.bot).await {
            error!("cannot load the ids of a game's messages: {fault:#}");
            self.needs_retry = true;
        }
        if let Job::Removal(_) = self.keeper.job {
            self.keeper.postpone_eviction(true);
            self.send_notices(&batch.interactions, "refuse-game-over").await;
            self.retire_unconfirmed_board().await;
            self.keeper.messages.retire_all();
            self.delete_obsolete(None).await;
        } else if let Some(view) = self.newest_view(batch.view.take()?).await {
            self.keeper.postpone_eviction(view.is_over);
            return self.show(view, batch).await;
        } else {
            self.send_notices(&batch.interactions, "see-newest-board").await;
        }
        None
    }

    /// Returns the view to show: the given one, or the game's current state if the keeper has
    /// already seen a newer revision. Returns `None` if the current state cannot be read.
    async fn newest_view(&mut self, mut view: View) -> Option<View> {
        if view.revision < self.keeper.revision {
            let current = jobs::view(&self.bot.host, self.keeper.job, Time::now()).await;
            view = current.inspect_err(|fault| error!("cannot read a game: {fault:#}")).ok()??;
        }
        self.keeper.revision = view.revision;
        Some(view)
    }

    /// Sends the responses, posts, edit, deletions and ping that are needed to show a view. Returns
    /// the next round's view, if one follows.
    async fn show(&mut self, mut view: View, batch: Batch) -> Option<View> {
        self.record_presses(&view, &batch);
        let in_turn = view.turn.and_then(Side::player);
        self.to_ping = in_turn.filter(|_| batch.has_new_turn || self.needs_new_board(&view));
        let is_asked = !batch.interactions.is_empty();
        let must_draw = is_asked || self.is_board_stale(&view) || self.needs_new_board(&view);
        let mut board = must_draw.then(|| self.bot.render_view(&mut view, self.to_ping));
        if let Some(board) = &mut board {
            self.answer(&view, board, batch.interactions).await;
            if self.needs_new_board(&view) {
                self.post_board(&view, board).await;
            }
        }
        let mut next_round = None;
        match view.follow_up.take().map(|follow_up| *follow_up) {
            // The podium is posted before any edit, because a post reopens an archived thread.
            Some(FollowUp::ClosingPost(post)) => self.post_closing(post).await,
            Some(FollowUp::Round(next)) => next_round = Some(next),
            None => {}
        }
        if let Some(mut board) = board.filter(|_| self.is_board_stale(&view)) {
            let is_refused = self.edit_board(&view, &mut board).await;
            // A board that someone has deleted is posted again only when a player interacts with
            // the game.
            if self.keeper.is_loaded()
                && (is_refused || is_asked && self.keeper.messages.board.is_none())
            {
                self.post_board(&view, &mut board).await;
            }
        }
        if self.keeper.is_loaded() && !self.needs_new_board(&view) {
            self.retire_unconfirmed_board().await;
        }
        self.keeper.messages.retire_ping_unless_for(in_turn.filter(|_| self.to_ping.is_none()));
        self.delete_obsolete(Some(&view.board.summary)).await;
        // The ping is sent last, because it cannot be found after a crash until its id is saved.
        self.ping(&view).await;
        next_round
    }

    fn is_board_stale(&self, view: &View) -> bool {
        self.keeper.messages.shown_revision != Some(view.revision)
    }

    /// Returns whether a new board must be posted: the game has had none, or has an announcement
    /// that has not been posted. Always false until the stored message ids are loaded.
    fn needs_new_board(&self, view: &View) -> bool {
        let is_outdated = |posted| view.has_announcement && posted < view.revision;
        self.keeper.is_loaded() && self.keeper.messages.posted_revision.is_none_or(is_outdated)
    }

    /// Logs an unexpected failure of the request named `what`, and returns `outcome` unchanged. A
    /// temporary failure also marks the pass for a retry by the game's job; a permanent one is not
    /// retried.
    fn record_failure<T>(
        &mut self,
        what: &str,
        outcome: Result<T, ApiError>,
    ) -> Result<T, ApiError> {
        match &outcome {
            Ok(_) | Err(ApiError::NotPermitted) => {}
            Err(error) if error.is_unknown_message() => {}
            Err(error) => {
                warn!("{what} was not delivered: {error}");
                self.needs_retry |= !error.is_permanent();
            }
        }
        outcome
    }
}
