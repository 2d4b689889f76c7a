//! Opening a public thread for a game.

use reqwest::Method;
use serde::Deserialize;
use serde_json::json;
use serenity::all::ChannelType;
use tracing::warn;

use super::{api::Request, bot::Bot, refusal::DiscordRefusal};
use crate::{host::Caller, ids::ChannelId, refusal::Refusal};

/// After so long without a message it leaves the channel list. No game waits longer.
const ARCHIVE_MINUTES: u32 = 24 * 60;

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

/// A direct message has none, and nor has a thread.
pub fn place_has_threads(bot: &Bot, caller: &Caller) -> bool {
    caller.guild.is_some() && !bot.access.to(caller.channel).is_thread()
}

pub async fn open(bot: &Bot, parent: ChannelId, name: &str) -> Result<ChannelId, Refusal> {
    #[derive(Deserialize)]
    struct Created {
        id: serenity::all::ChannelId,
    }
    // Without its type it would be private.
    let body = json!({
        "name": name,
        "type": ChannelType::PublicThread,
        "auto_archive_duration": ARCHIVE_MINUTES,
    });
    let request = Request::new(Method::POST, format!("channels/{parent}/threads"));
    let answer = bot.api.send(&request.with(&body, None).at_most_once()).await;
    let answer = answer.inspect_err(|error| warn!("a thread was not opened: {error}"));
    let created = answer.ok().and_then(|body| serde_json::from_slice::<Created>(&body).ok());
    let thread = ChannelId(created.ok_or(DiscordRefusal::NoThreads)?.id.get());
    bot.access.note_thread(thread, parent);
    Ok(thread)
}
