//! Sending what follows a game or a race: the next round's board, a waiting game's, or the podium.

use tracing::{error, warn};

use super::{
    api_error::ApiError,
    bot::Bot,
    edits,
    message::{Message, Style},
    reply::Reply,
};
use crate::{board::Viewer, host::Sequel};

/// `reply` follows up on the message that ended the round. With none, the sequel goes straight to
/// the channel. What is not sent stays owed, unless the channel will never take it.
pub async fn send(bot: &Bot, reply: Option<Reply<'_>>, sequel: Sequel) {
    let (owed, channel) = (sequel.owed(), sequel.channel());
    let settle = async || {
        if let Err(fault) = bot.host.agenda.settle(owed).await {
            error!("cannot note that a message was sent: {fault:#}");
        }
    };
    let is_last_resort = reply.is_none();
    // A waiting game is tried whatever is remembered, as a refusal turns its autoplay off.
    let autoplay_guild = match &sequel {
        Sequel::Round(view) if view.is_waiting => view.guild,
        Sequel::Round(_) | Sequel::Podium(_) => None,
    };
    if is_last_resort && autoplay_guild.is_none() && !bot.access.to(channel).may_post() {
        return settle().await;
    }
    let reply = reply.unwrap_or_else(|| Reply::unprompted(bot, channel));
    let (outcome, view) = match sequel {
        Sequel::Round(mut view) => {
            let mut reply = reply.with_nonce(view.game.id.0.unsigned_abs());
            (reply.send(bot.message_of(&mut view), bot.style, None).await, Some(view))
        }
        Sequel::Podium(post) => {
            // Inverted, as the last round's board has had its game's id for a nonce.
            let mut reply = reply.with_nonce(!post.about.id.0.unsigned_abs());
            let message = Message::of_post(post, Viewer::Everyone, bot.picture_size);
            (reply.send(message, Style::Classic, None).await, None)
        }
    };
    if let Err(error) = &outcome {
        warn!("a next board or a podium was not delivered: {error}");
        if let Some(guild) = autoplay_guild {
            bot.stop_routine_if_closed(guild, channel, error).await;
        }
    }
    if outcome.is_ok() || is_last_resort && outcome.as_ref().is_err_and(ApiError::is_final) {
        settle().await;
    }
    if let Some(view) = view {
        edits::tidy_boards(bot, view, None, outcome.ok()).await;
    }
}
