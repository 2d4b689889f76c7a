//! Responds to the interactions that are waiting for a board.

use futures_util::future::join_all;
use tracing::warn;

use super::Pass;
use crate::{
    discord::{
        render::message::{Message, Style},
        send::keeper::update::{Batch, WaitingInteraction},
    },
    host::View,
    i18n::say,
};

impl Pass<'_> {
    /// Records the messages that were pressed in this batch as boards. A refused press on the
    /// current board marks it for redrawing, at most once per revision.
    pub(super) fn record_presses(&mut self, view: &View, batch: &Batch) {
        let keeper = &mut *self.keeper;
        for pressed in
            batch.interactions.iter().filter_map(|interaction| interaction.pressed.as_ref())
        {
            if keeper.is_private && !keeper.messages.is_board(pressed.id) {
                // Discord's app drops ephemeral messages when it reloads, so the one that was just
                // pressed becomes the board, even if it is older.
                keeper.messages.set_board(pressed.clone(), None);
            }
            keeper.messages.record_board(pressed.clone());
        }
        for pressed in &batch.refused_presses {
            keeper.messages.record_board(pressed.clone());
        }
        if batch.refused_presses.iter().any(|pressed| keeper.messages.is_board(pressed.id))
            && keeper.redrawn_revision.replace(view.revision) != Some(view.revision)
        {
            keeper.messages.shown_revision = None;
        }
    }

    /// Responds to one of the interactions with the board. Discord requires a response to each, so
    /// other presses on the board are acknowledged silently and the rest get an ephemeral notice.
    pub(super) async fn answer(
        &mut self,
        view: &View,
        board: &mut Message,
        mut interactions: Vec<WaitingInteraction>,
    ) {
        let typed = interactions.iter().filter(|interaction| interaction.pressed.is_none());
        self.keeper.last_answered_request = typed
            .map(|interaction| interaction.request)
            .max()
            .max(self.keeper.last_answered_request);
        let chosen =
            self.choose_board_responder(&interactions).map(|index| interactions.remove(index));
        let (watching, elsewhere): (Vec<_>, Vec<_>) = interactions
            .into_iter()
            .partition(|interaction| self.has_pressed_the_board(interaction));
        let acknowledge = async |interaction: &WaitingInteraction| {
            interaction.reply.lock().await.defer(None).await
        };
        tokio::join!(
            join_all(watching.iter().map(acknowledge)),
            self.send_notices(&elsewhere, "see-newest-board")
        );

        if let Some(WaitingInteraction { reply, pressed, .. }) = &chosen {
            let style = self.keeper.style(self.bot);
            let outcome = reply.lock().await.send(board, style, pressed.as_ref()).await;
            if let Ok(delivered) = self.record_failure("an answer", outcome) {
                self.record_shown(view, delivered);
                // A new board sent in response to a press is a reply to the pressed message, so
                // that message is collapsed instead of deleted.
                if let Some(parent) =
                    pressed.as_ref().and_then(|it| self.keeper.messages.cancel_deletion(it.id))
                {
                    self.must_save = true;
                    self.collapse(parent, Some(&view.board.summary)).await;
                }
            }
        }
        if let Some(interaction) = chosen.as_ref().or(elsewhere.last()) {
            self.answered_reply =
                Some(interaction.reply.lock().await.clone()).filter(|it| it.can_follow_up());
        }
    }

    /// Responds to each interaction with an ephemeral notice, the localized message `text_id`.
    pub(super) async fn send_notices(&self, interactions: &[WaitingInteraction], text_id: &str) {
        let tell = async |WaitingInteraction { reply, viewer, locale, .. }: &WaitingInteraction| {
            let text = say!(*locale, text_id).into();
            let mut message = Message::from_page(text, *locale, *viewer, self.bot.picture_size);
            if let Err(error) = reply.lock().await.send(&mut message, Style::Classic, None).await {
                warn!("an answer was not delivered: {error}");
            }
        };
        join_all(interactions.iter().map(tell)).await;
    }

    /// Returns the index of the interaction whose response will show the board: the last command,
    /// which posts a new board, or else the last press on the current board. A press on an earlier
    /// board is chosen only if no current board can be edited, because the response would be a
    /// reply to a deleted message.
    fn choose_board_responder(&self, interactions: &[WaitingInteraction]) -> Option<usize> {
        let is_reachable =
            || self.keeper.messages.board.as_ref().is_some_and(|it| self.message_path(it).is_ok());
        let last_command =
            interactions.iter().rposition(|interaction| interaction.pressed.is_none());
        let last_press =
            || interactions.iter().rposition(|interaction| self.has_pressed_the_board(interaction));
        let last_resort = || interactions.len().checked_sub(1).filter(|_| !is_reachable());
        last_command.or_else(last_press).or_else(last_resort)
    }

    fn has_pressed_the_board(&self, interaction: &WaitingInteraction) -> bool {
        interaction
            .pressed
            .as_ref()
            .is_some_and(|pressed| self.keeper.messages.is_board(pressed.id))
    }
}
