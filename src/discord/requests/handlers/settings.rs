//! Handles `/settings`, which configures the server, and `/setup`, which configures one channel.

use super::{Call, HandlerResult};
use crate::{
    calendar::Zone,
    channel_setup::ChannelSetupChange,
    discord::{
        refusal::DiscordRefusal, requests::answer::Answer, state::sent_message::Destination,
    },
    host::{NewSettings, admin::settings, scheduled::channel_setup},
    i18n::say,
    table::TurnLimit,
};

/// Handles `/settings`, which saves the options that were given and shows the server's settings.
/// Refuses an unknown time zone or a turn limit that is out of range.
pub async fn change(call: Call) -> HandlerResult {
    let given = &call.arguments;
    let read_zone =
        |typed: &str| Zone::from_typed(typed).ok_or(DiscordRefusal::NoSuchZone(typed.into()));
    let new = NewSettings {
        locale: given.choice("language"),
        turn_limit: given.integer("turn_seconds").map(TurnLimit::from_user_input).transpose()?,
        allows_challenges: given.boolean("challenges"),
        zone: given.text("timezone").map(read_zone).transpose()?,
    };
    settings::change(&call.bot.host, &call.caller, new).await.map(Answer::Page)
}

/// Handles `/setup`, and reports any permissions that the bot lacks in the channel. It refuses to
/// turn on autoplay or recaps where the bot lacks the permissions to post.
pub async fn set_up(call: Call) -> HandlerResult {
    let Call { bot, caller, arguments: given, .. } = call;
    let change = ChannelSetupChange {
        list: given.text("list").map(|typed| Some(typed.to_owned())),
        autoplay: given.boolean("autoplay"),
        recap: given.boolean("recap"),
        hour: given.integer("hour"),
    };
    let access = bot.access.to(Destination::of(&caller));
    let needs_to_post = change.autoplay == Some(true) || change.recap == Some(true);
    match access.missing_to_post(caller.locale) {
        Some(names) if needs_to_post => return Err(DiscordRefusal::CannotPost(names).into()),
        Some(_) => {}
        // Wait for this, or the page could still show the channel as paused.
        None => channel_setup::record_permission_seen(&bot.host, &caller).await?,
    }
    let mut page = channel_setup::change(&bot.host, &caller, change).await?;
    page.add_line(match access.missing_for_all_features(caller.locale) {
        Some(names) => say!(caller.locale, "setup-permissions-missing", permissions = names),
        None => format!("-# {}", say!(caller.locale, "setup-permissions-ok")),
    });
    Ok(Answer::Page(page))
}
