//! A race's public message, which outlives the token that posted it.

use anyhow::Result;
use tracing::{error, warn};

use super::{
    api_error::ApiError,
    bot::Bot,
    edits,
    message::{Message, Style},
    removal,
    reply::Reply,
    sent::{Identity, SentMessage},
    sequels,
};
use crate::{
    board::Viewer,
    host::RaceView,
    ids::{ChannelId, MessageId, RaceId},
    voice::say,
};

/// Posts it anew, and takes the one before away.
pub async fn post(bot: &Bot, reply: &mut Reply<'_>, view: RaceView) -> Result<(), ApiError> {
    let RaceView { id, as_of, .. } = view;
    let channel = view.post.channel;
    let before = view.message.map(|message| editable(bot, id, channel, message));
    let summary = view.post.board.summary.clone();
    let sent = reply.send(message_of(bot, view), Style::Classic, None).await?;
    let Identity::Known(message) = sent.identity else { return Ok(()) };
    bot.race_messages.insert(id, sent);
    if log_fault(bot.host.races.note_shown(id, Some(message), as_of).await) == Some(false) {
        delete(bot, id, channel, message).await;
    }
    if let Some(before) = before {
        edits::retire(bot, &before, &summary).await;
    }
    Ok(())
}

/// Brings it up to date with no one asking, and sends the podium if the race has just ended.
pub async fn update(bot: &Bot, mut view: RaceView) {
    let RaceView { id, as_of, .. } = view;
    let channel = view.post.channel;
    if let Some(podium) = view.sequel.take() {
        sequels::send(bot, None, podium).await;
    }
    match view.message {
        Some(message) => {
            let (body, file) =
                message_of(bot, view).body(Style::Classic, true, bot.command_links.get());
            edits::send(bot, &editable(bot, id, channel, message), body, file).await;
        }
        None if view.is_over => {}
        // A crash or a failed answer has left it unseen.
        None => {
            if !announce(bot, view).await {
                log_fault(bot.host.races.withdraw(id).await);
            }
        }
    }
    log_fault(bot.host.races.note_shown(id, None, as_of).await);
}

/// Deletes the message of a race that has been removed. Returns whether it is gone.
pub async fn delete(bot: &Bot, race: RaceId, channel: ChannelId, message: MessageId) -> bool {
    removal::delete(bot, &editable(bot, race, channel, message)).await
}

/// Posts it straight to the channel. Returns whether that worked.
async fn announce(bot: &Bot, view: RaceView) -> bool {
    let channel = view.post.channel;
    if !bot.access.to(channel).may_post() {
        return false;
    }
    let posted = post(bot, &mut Reply::unprompted(bot, channel), view).await;
    posted.inspect_err(|error| warn!("a race was not announced: {error}")).is_ok()
}

/// A race whose end cannot be announced says so.
pub fn message_of(bot: &Bot, view: RaceView) -> Message {
    let mut post = view.post;
    if !view.is_over && !bot.access.to(post.channel).may_post() {
        post.board.add_line(format!("-# ⚠️ {}", say!(post.locale, "race-cannot-post")));
    }
    Message::of_post(post, Viewer::Everyone, bot.picture_size)
}

fn editable(bot: &Bot, race: RaceId, channel: ChannelId, message: MessageId) -> SentMessage {
    match bot.race_messages.get(&race) {
        Some(sent) if sent.identity == Identity::Known(message) => sent.clone(),
        _ => SentMessage::in_channel(channel, message, Style::Classic),
    }
}

fn log_fault<T>(outcome: Result<T>) -> Option<T> {
    outcome.inspect_err(|fault| error!("cannot keep track of a race's message: {fault:#}")).ok()
}
