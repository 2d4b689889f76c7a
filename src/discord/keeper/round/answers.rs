//! Responds to the interactions that are waiting for a board.

use futures_util::future::join_all;
use tracing::warn;

use super::Round;
use crate::{
    discord::{
        keeper::order::{Asker, Batch},
        message::{Message, Style},
    },
    host::View,
    voice::say,
};

impl Round<'_> {
    /// Records the messages that were pressed in this batch as boards. A refused press on the
    /// current board marks it for redrawing, at most once per revision.
    pub(super) fn note_presses(&mut self, view: &View, batch: &Batch) {
        let keeper = &mut *self.keeper;
        for pressed in batch.askers.iter().filter_map(|asker| asker.pressed.as_ref()) {
            if keeper.is_private && !keeper.ledger.is_board(pressed.id) {
                // Discord's app drops ephemeral messages when it reloads, so the one that was just
                // pressed becomes the board, even if it is older.
                keeper.ledger.set_board(pressed.clone(), None);
            }
            keeper.ledger.note_board(pressed.clone());
        }
        for pressed in &batch.refused_presses {
            keeper.ledger.note_board(pressed.clone());
        }
        if batch.refused_presses.iter().any(|pressed| keeper.ledger.is_board(pressed.id))
            && keeper.redrawn_revision.replace(view.revision) != Some(view.revision)
        {
            keeper.ledger.shown_revision = None;
        }
    }

    /// Responds to one of the interactions with the board. Discord requires a response to each, so
    /// other presses on the board are acknowledged silently and the rest get an ephemeral notice.
    pub(super) async fn answer(
        &mut self,
        view: &View,
        board: &mut Message,
        mut askers: Vec<Asker>,
    ) {
        let typed = askers.iter().filter(|asker| asker.pressed.is_none());
        self.keeper.last_answer =
            typed.map(|asker| asker.request).max().max(self.keeper.last_answer);
        let chosen = self.choose_who_shows(&askers).map(|place| askers.remove(place));
        let (watching, elsewhere): (Vec<_>, Vec<_>) =
            askers.into_iter().partition(|asker| self.has_pressed_the_board(asker));
        let acknowledge = async |asker: &Asker| asker.reply.lock().await.defer(None).await;
        tokio::join!(
            join_all(watching.iter().map(acknowledge)),
            self.tell_each(&elsewhere, "see-newest-board")
        );

        if let Some(Asker { reply, pressed, .. }) = &chosen {
            let style = self.keeper.style(self.bot);
            let outcome = reply.lock().await.send(board, style, pressed.as_ref()).await;
            if let Ok(delivered) = self.check("an answer", outcome) {
                self.note_shown(view, delivered);
                // A new board sent in response to a press is a reply to the pressed message, so
                // that message is collapsed instead of deleted.
                if let Some(parent) =
                    pressed.as_ref().and_then(|it| self.keeper.ledger.spare(it.id))
                {
                    self.must_save = true;
                    self.fold(parent, Some(&view.board.summary)).await;
                }
            }
        }
        if let Some(asker) = chosen.as_ref().or(elsewhere.last()) {
            self.follow_up = Some(asker.reply.lock().await.clone()).filter(|it| it.can_follow_up());
        }
    }

    /// Responds to each interaction with an ephemeral notice, the localized message `text_id`.
    pub(super) async fn tell_each(&self, askers: &[Asker], text_id: &str) {
        let tell = async |Asker { reply, viewer, locale, .. }: &Asker| {
            let text = say!(*locale, text_id).into();
            let mut message = Message::of_page(text, *locale, *viewer, self.bot.picture_size);
            if let Err(error) = reply.lock().await.send(&mut message, Style::Classic, None).await {
                warn!("an answer was not delivered: {error}");
            }
        };
        join_all(askers.iter().map(tell)).await;
    }

    /// Returns the index of the interaction whose response will show the board: the last command,
    /// which posts a new board, or else the last press on the current board. A press on an earlier
    /// board is chosen only if no current board can be edited, because the response would be a
    /// reply to a deleted message.
    fn choose_who_shows(&self, askers: &[Asker]) -> Option<usize> {
        let is_reachable =
            || self.keeper.ledger.board.as_ref().is_some_and(|it| self.path_to(it).is_ok());
        let last_command = askers.iter().rposition(|asker| asker.pressed.is_none());
        let last_press = || askers.iter().rposition(|asker| self.has_pressed_the_board(asker));
        let last_resort = || askers.len().checked_sub(1).filter(|_| !is_reachable());
        last_command.or_else(last_press).or_else(last_resort)
    }

    fn has_pressed_the_board(&self, asker: &Asker) -> bool {
        asker.pressed.as_ref().is_some_and(|pressed| self.keeper.ledger.is_board(pressed.id))
    }
}
