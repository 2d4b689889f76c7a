//! Opens public threads for games, and closes those whose game failed to start.

use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use tracing::warn;

use crate::{
    discord::{
        refusal::DiscordRefusal,
        rest::client::Request,
        state::{bot::Bot, sent_message::Destination},
    },
    host::Caller,
    ids::ChannelId,
    refusal::Refusal,
};

/// The auto-archive durations to choose from: Discord hides a thread after this many minutes
/// without a message. No race waits longer than the last.
const ARCHIVE_MINUTES: [i64; 3] = [24 * 60, 3 * 24 * 60, 7 * 24 * 60];

/// Refuses to open a thread if it is known, without a request to Discord, that the channel, the
/// caller's or the bot's permissions, or a rate limit would prevent it.
pub fn check_can_open(bot: &Bot, caller: &Caller) -> Result<(), Refusal> {
    caller.require_server()?;
    if !channel_supports_threads(bot, caller)
        || bot.api.rate_limiter.remaining_long_pause().is_some()
    {
        return Err(DiscordRefusal::NoThreads.into());
    }
    caller.check_may_create_threads()?;
    let access = bot.access.to(Destination::of(caller));
    match access.missing_for_threads(caller.locale) {
        Some(names) => Err(DiscordRefusal::MayNotOpenThread(names).into()),
        None => Ok(()),
    }
}

/// Returns whether the caller's channel can have threads, which only a server's text and
/// announcement channels can.
pub fn channel_supports_threads(bot: &Bot, caller: &Caller) -> bool {
    !caller.guild.is_conversation()
        && bot.access.to(Destination::of(caller)).thread_type().is_some()
}

/// Creates a public thread in the caller's channel, and returns its id. `minutes` is the longest
/// that a race or a slow game may go without a message, and the thread's auto-archive duration is
/// chosen to outlast that. Any failure is refused as `NoThreads`.
pub async fn open(
    bot: &Bot,
    caller: &Caller,
    name: &str,
    minutes: Option<i64>,
) -> Result<ChannelId, Refusal> {
    #[derive(Deserialize)]
    struct Created {
        id: serenity::all::ChannelId,
    }
    let parent = Destination::of(caller);
    let [.., longest] = ARCHIVE_MINUTES;
    let long_enough = ARCHIVE_MINUTES.into_iter().find(|&limit| limit > minutes.unwrap_or(0));
    // Discord creates a private thread unless the type is given.
    let body = json!({
        "name": name,
        "type": bot.access.to(parent).thread_type(),
        "auto_archive_duration": long_enough.unwrap_or(longest),
    });
    let request = Request::new(Method::POST, format!("channels/{}/threads", parent.channel));
    let answer = bot
        .api
        .send(&request.with_body(&body, Vec::new()).at_most_once().in_server(caller.guild))
        .await;
    let answer = answer.inspect_err(|error| warn!("a thread was not opened: {error}"));
    let created = answer.ok().and_then(|body| serde_json::from_slice::<Created>(&body).ok());
    let thread = ChannelId(created.ok_or(DiscordRefusal::NoThreads)?.id.get());
    bot.access.record_new_thread(thread, parent);
    Ok(thread)
}

/// Deletes or archives a thread whose game failed to start. Deleting needs Manage Threads, which
/// the invitation does not ask for, but a thread's creator may always archive it.
pub async fn close(bot: &Bot, thread: Destination) {
    let path = format!("channels/{}", thread.channel);
    let request = if bot.access.to(thread).may_delete_threads() {
        Request::new(Method::DELETE, path)
    } else {
        Request::new(Method::PATCH, path).with_body(&json!({ "archived": true }), Vec::new())
    };
    if let Err(error) = bot.api.send(&request.in_server(thread.guild)).await {
        warn!("an empty thread was not closed: {error}");
    }
}
