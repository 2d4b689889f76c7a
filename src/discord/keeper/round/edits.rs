//! Editing and deleting a game's messages where no answer does that.

use reqwest::Method;

use super::Round;
use crate::{
    discord::{
        api::{File, Request},
        api_error::{ApiError, Blame},
        message::{Body, Message},
        sent::SentMessage,
    },
    host::View,
};

impl Round<'_> {
    /// Brings the board up to date. Returns whether Discord has refused the content, which a new
    /// message may get past in a plainer style.
    pub(super) async fn edit_board(&mut self, view: &View, message: &mut Message) -> bool {
        let Some(board) = self.keeper.ledger.board.clone() else { return false };
        if !self.bot.access.to(self.keeper.to.channel).may_upload(board.webhook_path().is_none()) {
            message.drop_picture();
        }
        let style = message.style(board.style);
        let (body, file) = message.body(style, true, self.bot.command_links.get());
        match self.edit(&board, &body, file).await {
            Ok(()) => {
                self.keeper.ledger.set_board(SentMessage { style, ..board }, Some(view.revision))
            }
            Err(error) if error.is_not_found() => self.keeper.ledger.note_deleted(board.id),
            Err(error) => return error.blame() == Some(Blame::Content),
        }
        false
    }

    /// A message that Discord refuses to delete is folded to the `summary`, if there is one. After a
    /// failure that may pass, the rest wait too, so that an outage does not make each round longer.
    pub(super) async fn delete_obsolete(&mut self, summary: Option<&str>) {
        while let Some(message) = self.keeper.ledger.next_obsolete() {
            let request = self.path_to(&message).map(|path| Request::new(Method::DELETE, path));
            match self.send("a deletion", request).await {
                Err(error) if !error.is_final() => {
                    return self.keeper.ledger.note_postponed(message);
                }
                Err(error) if !error.is_not_found() => self.fold(message, summary).await,
                _ => self.keeper.ledger.note_deleted(message.id),
            }
        }
    }

    /// Leaves an obsolete message as one line, without its keys.
    pub(super) async fn fold(&mut self, message: SentMessage, summary: Option<&str>) {
        if let Some(summary) = summary {
            let _logged = self.edit(&message, &Body::of_text(summary, message.style), None).await;
        }
        self.keeper.ledger.note_kept(message);
    }

    /// Returns where to send an edit or a deletion, if the message can be reached.
    pub(super) fn path_to(&self, message: &SentMessage) -> Result<String, ApiError> {
        let channel = self.keeper.to.channel;
        match message.webhook_path() {
            Some(path) => Ok(path.to_owned()),
            None if self.keeper.is_private || !self.bot.access.to(channel).may_edit() => {
                Err(ApiError::NotPermitted)
            }
            None => Ok(format!("channels/{channel}/messages/{}", message.id)),
        }
    }

    async fn edit(
        &mut self,
        message: &SentMessage,
        body: &Body,
        file: Option<File>,
    ) -> Result<(), ApiError> {
        let request = self.path_to(message).map(|path| Request::new(Method::PATCH, path));
        self.send("an edit", request.map(|request| request.with(body, file))).await
    }

    async fn send(
        &mut self,
        what: &str,
        request: Result<Request, ApiError>,
    ) -> Result<(), ApiError> {
        let outcome = self.bot.send_to(self.keeper.to, request?).await;
        self.check(what, outcome.map(drop))
    }
}
