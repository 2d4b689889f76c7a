//! Posts the messages that are not interaction responses: a new board, a podium and a turn ping.

use tracing::{error, warn};

use super::Pass;
use crate::{
    calendar::Time,
    discord::{
        render::message::{Message, Style},
        rest::error::ApiError,
        send::reply::{Delivered, Reply},
    },
    host::{Post, View, play::starts, scheduled::channel_setup},
    i18n::{Locale, say},
    page::Viewer,
};

impl Pass<'_> {
    /// Posts the view as a new board, which makes the previous one obsolete. A temporary failure
    /// leaves the post to a later pass.
    pub(super) async fn post_board(&mut self, view: &View, board: &mut Message) {
        if self.must_wait_for_a_press() {
            return;
        }
        // Every attempt to post the same board uses the same nonce, even after a restart.
        let number = self.keeper.messages.posted_revision.map_or(0, |_| view.revision);
        let nonce = view.game.id.0.wrapping_add(number).cast_unsigned();
        if self.keeper.messages.unconfirmed_nonce != Some(nonce) {
            self.retire_unconfirmed_board().await;
            // The nonce is saved first, so that the board can be found even after a crash.
            self.keeper.messages.unconfirmed_nonce = Some(nonce);
            self.keeper.save(self.bot).await;
        }
        // For a waiting autoplay game the post is attempted despite the cached permissions, because
        // it is Discord's answer that pauses autoplay or ends its pause.
        let outcome = self.post(board, self.keeper.style(self.bot), nonce, view.is_waiting).await;
        let refusal = match self.record_failure("a board", outcome) {
            Ok(delivered) => {
                self.record_shown(view, delivered);
                // If Discord recognized the nonce, it returned an earlier attempt that may lack the
                // latest moves. Marking the revision as unknown forces an edit.
                if number != view.revision && view.race().is_none() {
                    self.keeper.messages.shown_revision = None;
                }
                None
            }
            Err(error) if !error.is_permanent() => return,
            Err(error) => Some(error),
        };
        self.keeper.messages.unconfirmed_nonce = None;
        self.keeper.messages.posted_revision = Some(view.revision);
        if view.is_waiting
            && let Err(fault) = self.record_autoplay_outcome(view, refusal).await
        {
            error!("cannot record whether autoplay may post: {fault:#}");
        }
    }

    /// Tells the host whether a waiting game's board was accepted. If its channel is closed to the
    /// bot, a game that no one has seen is removed, and autoplay deals another when it tries again.
    async fn record_autoplay_outcome(
        &mut self,
        view: &View,
        refusal: Option<ApiError>,
    ) -> anyhow::Result<()> {
        let (host, now) = (&self.bot.host, Time::now());
        let View { guild, channel, job, .. } = *view;
        let Some(refusal) = refusal else {
            return channel_setup::record_accepted_post(host, guild, channel, now).await;
        };
        let Some(cause) = refusal.stop_reason() else { return Ok(()) };
        // Save the cleared nonce first, or the removal would look for a board that was never
        // posted.
        self.keeper.save(self.bot).await;
        channel_setup::record_refused_post(host, guild, channel, cause, now).await?;
        Ok(starts::remove_if_unplayed(host, job, channel, now).await?)
    }

    /// Finds a board whose post was never confirmed and is no longer needed, and marks it as
    /// obsolete. It posts a placeholder with the same nonce, for which Discord returns that board.
    /// If the board never arrived, it is the placeholder that becomes obsolete.
    pub(super) async fn retire_unconfirmed_board(&mut self) {
        let Some(nonce) = self.keeper.messages.unconfirmed_nonce else { return };
        let (bot, destination) = (self.bot, self.keeper.destination);
        if bot.access.to(destination).may_post() {
            let text = "…".to_owned().into();
            let mut placeholder =
                Message::from_page(text, Locale::default(), Viewer::Everyone, bot.picture_size);
            let mut post = Reply::channel_post(bot, destination).with_nonce(nonce);
            let outcome = post.send(&mut placeholder, Style::Classic, None).await;
            match self.record_failure("a placeholder", outcome) {
                Ok(Delivered { message: Some(found), .. }) => {
                    self.keeper.messages.retire_if_unknown(found);
                }
                Err(error) if !error.is_permanent() => return,
                Ok(_) | Err(_) => {}
            }
        }
        self.keeper.messages.unconfirmed_nonce = None;
        self.must_save = true;
    }

    /// Posts the podium or the ping that ends a challenge, unless the stored message ids are not
    /// loaded yet, or it has already been posted or refused for good.
    pub(super) async fn post_closing(&mut self, post: Post) {
        if !self.keeper.is_loaded()
            || self.keeper.messages.has_podium
            || self.must_wait_for_a_press()
        {
            return;
        }
        // The id's bits are inverted because the game's boards use the nonces from its id upwards.
        let nonce = !post.about.id.0.cast_unsigned();
        let mut podium = Message::from_post(post, Viewer::Everyone, self.bot.picture_size);
        let outcome = self.post(&mut podium, Style::Classic, nonce, false).await;
        self.keeper.messages.has_podium =
            self.record_failure("a podium", outcome).err().is_none_or(|error| error.is_permanent());
    }

    /// Posts a message that mentions the player whose turn has begun, because editing the board
    /// notifies no one. Does nothing if a new board is still to be posted, as that will carry the
    /// mention.
    pub(super) async fn ping(&mut self, view: &View) {
        let Some(player) = self.to_ping.filter(|_| !self.needs_new_board(view)) else { return };
        let may_post = self.bot.access.to(self.keeper.destination).may_post();
        let post = || may_post.then(|| Reply::channel_post(self.bot, self.keeper.destination));
        let Some(mut reply) = self.answered_reply.clone().or_else(post) else { return };
        let text = say!(view.locale, "turn-ping", player = player.mention()).into();
        let mut message =
            Message::from_page(text, view.locale, Viewer::Everyone, self.bot.picture_size);
        message.pings.push(player);
        reply.skip_privacy_notice();
        match reply.send(&mut message, Style::Classic, None).await {
            Ok(Delivered { message: Some(ping), .. }) => {
                self.keeper.messages.set_ping(ping, player);
                self.must_save = true;
            }
            Ok(_) => {}
            Err(error) => warn!("a ping was not delivered: {error}"),
        }
    }

    /// Records that the delivered message shows the view and is the current board. If the message
    /// is new, it has notified the player, so the separate ping is cancelled.
    pub(super) fn record_shown(&mut self, view: &View, delivered: Delivered) {
        let messages = &mut self.keeper.messages;
        let Some(board) = delivered.message else { return };
        if !messages.is_board(board.id) || view.has_announcement {
            messages.posted_revision = Some(view.revision);
        }
        messages.set_board(board, Some(view.revision));
        if delivered.is_new {
            self.to_ping = None;
        }
    }

    /// Returns whether a new message must wait for a later pass that answers an interaction, as in
    /// a conversation that lacks the bot.
    fn must_wait_for_a_press(&self) -> bool {
        self.keeper.destination.guild.lacks_bot() && self.answered_reply.is_none()
    }

    /// Posts a message directly in the channel if possible, because only there does a nonce prevent
    /// duplicates. Uses a follow-up instead if a direct post is refused, would lose the picture or
    /// would wait on a long rate limit. `ignores_permissions` attempts the direct post even if the
    /// cached permissions forbid it.
    async fn post(
        &mut self,
        message: &mut Message,
        style: Style,
        nonce: u64,
        ignores_permissions: bool,
    ) -> Result<Delivered, ApiError> {
        self.must_save = true;
        let access = self.bot.access.to(self.keeper.destination);
        let is_hampered =
            !access.may_upload(true) || self.bot.api.rate_limiter.remaining_long_pause().is_some();
        let mut outcome = Err(ApiError::NotPermitted);
        if (access.may_post() || ignores_permissions)
            && !(is_hampered && self.answered_reply.is_some())
        {
            let mut post = Reply::channel_post(self.bot, self.keeper.destination).with_nonce(nonce);
            outcome = post.send(message, style, None).await;
        }
        match self.answered_reply.clone() {
            Some(reply) if outcome.as_ref().is_err_and(ApiError::is_permanent) => {
                reply.with_nonce(nonce).send(message, style, None).await
            }
            _ => outcome,
        }
    }
}
