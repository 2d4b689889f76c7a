//! Opening a public thread for a game.

use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use tracing::warn;

use super::{api::Request, bot::Bot, refusal::DiscordRefusal, sent::Destination};
use crate::{host::Caller, ids::ChannelId, refusal::Refusal};

/// The minutes without a message after which Discord can have a thread leave the channel list. No
/// game waits for longer than the first, and no race for longer than the last.
const ARCHIVE_MINUTES: [i64; 3] = [24 * 60, 3 * 24 * 60, 7 * 24 * 60];

/// What is known against it without asking Discord.
pub fn check_possible(bot: &Bot, caller: &Caller) -> Result<(), Refusal> {
    if !place_has_threads(bot, caller) || bot.api.pace.long_pause().is_some() {
        return Err(DiscordRefusal::NoThreads.into());
    }
    caller.check_may_create_threads()?;
    let access = bot.access.to(caller.channel);
    match access.missing_for_threads(caller.locale) {
        Some(names) => Err(DiscordRefusal::MayNotOpenThread(names).into()),
        None => Ok(()),
    }
}

/// Only a server's text and announcement channels have any.
pub fn place_has_threads(bot: &Bot, caller: &Caller) -> bool {
    caller.guild.is_some() && bot.access.to(caller.channel).thread_type().is_some()
}

/// `minutes` is how long a race in it lasts, during which nothing may be posted there.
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
    let parent = caller.channel;
    let [.., longest] = ARCHIVE_MINUTES;
    let long_enough = ARCHIVE_MINUTES.into_iter().find(|&limit| limit > minutes.unwrap_or(0));
    // Without its type it would be private.
    let body = json!({
        "name": name,
        "type": bot.access.to(parent).thread_type(),
        "auto_archive_duration": long_enough.unwrap_or(longest),
    });
    let request = Request::new(Method::POST, format!("channels/{parent}/threads"));
    let answer =
        bot.api.send(&request.with(&body, None).at_most_once().in_server(caller.guild)).await;
    let answer = answer.inspect_err(|error| warn!("a thread was not opened: {error}"));
    let created = answer.ok().and_then(|body| serde_json::from_slice::<Created>(&body).ok());
    let thread = ChannelId(created.ok_or(DiscordRefusal::NoThreads)?.id.get());
    bot.access.note_thread(thread, parent);
    Ok(thread)
}

/// Takes away a thread that has got no game. Deleting it needs Manage Threads, which the invitation
/// does not ask for. Without that it is archived, as its creator may do.
pub async fn close(bot: &Bot, thread: Destination) {
    let path = format!("channels/{}", thread.channel);
    let request = if bot.access.to(thread.channel).may_delete_threads() {
        Request::new(Method::DELETE, path)
    } else {
        Request::new(Method::PATCH, path).with(&json!({ "archived": true }), None)
    };
    if let Err(error) = bot.api.send(&request.in_server(thread.guild)).await {
        warn!("an empty thread was not closed: {error}");
    }
}
