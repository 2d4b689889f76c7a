//! Edits and deletes a game's messages, where no interaction response does so.

use reqwest::Method;

use super::Pass;
use crate::{
    discord::{
        render::message::{Body, Message},
        rest::{
            client::{File, Request},
            error::{ApiError, ErrorCause},
        },
        state::sent_message::SentMessage,
    },
    host::View,
};

impl Pass<'_> {
    /// Edits the board to show the view. Returns true if Discord rejected the content, in which
    /// case a new message in a plainer style may succeed. False covers success, any other failure,
    /// and a game with no board.
    pub(super) async fn edit_board(&mut self, view: &View, message: &mut Message) -> bool {
        let Some(board) = self.keeper.messages.board.clone() else { return false };
        if !self.bot.access.to(self.keeper.destination).may_upload(board.webhook_path().is_none()) {
            message.drop_picture();
        }
        let style = message.richest_style(board.style);
        let (body, files) = message.body(style, true, self.bot.command_links.get());
        match self.edit(&board, &body, files).await {
            Ok(()) => {
                self.keeper.messages.set_board(SentMessage { style, ..board }, Some(view.revision))
            }
            Err(error) if error.is_not_found() => self.keeper.messages.record_deleted(board.id),
            Err(error) => return error.error_cause() == Some(ErrorCause::Content),
        }
        false
    }

    /// Deletes the obsolete messages. One that Discord refuses to delete is collapsed to `summary`,
    /// if given. Stops at the first temporary failure, so that an outage does not make each pass
    /// longer.
    pub(super) async fn delete_obsolete(&mut self, summary: Option<&str>) {
        while let Some(message) = self.keeper.messages.pop_obsolete() {
            let request =
                self.message_path(&message).map(|path| Request::new(Method::DELETE, path));
            match self.send("a deletion", request).await {
                Err(error) if !error.is_permanent() => {
                    return self.keeper.messages.postpone_deletion(message);
                }
                Err(error) if !error.is_not_found() => self.collapse(message, summary).await,
                _ => self.keeper.messages.record_deleted(message.id),
            }
        }
    }

    /// Keeps an obsolete message in the channel. If `summary` is given, the message is edited down
    /// to that one line, without its buttons.
    pub(super) async fn collapse(&mut self, message: SentMessage, summary: Option<&str>) {
        if let Some(summary) = summary {
            let _logged =
                self.edit(&message, &Body::from_text(summary, message.style), Vec::new()).await;
        }
        self.keeper.messages.record_kept(message);
    }

    /// Returns the API path for editing or deleting a message, preferring its interaction token.
    /// Fails if there is no valid token and the bot cannot edit the message with its own.
    pub(super) fn message_path(&self, message: &SentMessage) -> Result<String, ApiError> {
        let channel = self.keeper.destination.channel;
        match message.webhook_path() {
            Some(path) => Ok(path.to_owned()),
            None if self.keeper.is_private
                || !self.bot.access.to(self.keeper.destination).may_edit() =>
            {
                Err(ApiError::NotPermitted)
            }
            None => Ok(format!("channels/{channel}/messages/{}", message.id)),
        }
    }

    /// Replaces a message's content. Fails without a request if no token can reach the message.
    async fn edit(
        &mut self,
        message: &SentMessage,
        body: &Body,
        files: Vec<File>,
    ) -> Result<(), ApiError> {
        let request = self.message_path(message).map(|path| Request::new(Method::PATCH, path));
        self.send("an edit", request.map(|request| request.with_body(body, files))).await
    }

    /// Sends a request. An unexpected failure is logged as `what`, and a temporary one marks the
    /// pass for a retry. An error from building the request is returned without being logged.
    async fn send(
        &mut self,
        what: &str,
        request: Result<Request, ApiError>,
    ) -> Result<(), ApiError> {
        let outcome = self.bot.send_to(self.keeper.destination, request?).await;
        self.record_failure(what, outcome.map(drop))
    }
}
