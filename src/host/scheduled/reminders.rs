//! Handles `Remind me`, with which a player asks to be pinged by the server's recap.

use crate::{
    host::{Caller, Error, Host, error::HostRefusal},
    i18n::{markdown::escape, say},
    page::Page,
    store::REMINDER_LIFETIME,
};

/// The most players that a recap pings. Their mentions take almost half of a message's length.
pub const MAX_REMINDERS: usize = 80;

/// Turns the caller's reminder off if it is on, and otherwise on. Returns a page that says which.
/// Refuses to turn it on if the server has no recap, or no room for another reminder.
pub async fn toggle(host: &Host, caller: &Caller) -> Result<Page, Error> {
    let Caller { guild, locale, request, now, .. } = *caller;
    let settings = host.servers.load_for_caller(caller).await?.settings;
    let reminded = host.store.reminded_players(guild, now).await?;
    let was_on = reminded.contains(&caller.player.id);
    let text = match settings.channel_setups.recap_channel() {
        _ if was_on => say!(locale, "reminder-off"),
        None => return Err(HostRefusal::NoRecap.into()),
        Some(_) if reminded.len() >= MAX_REMINDERS => {
            return Err(HostRefusal::TooManyReminders { limit: MAX_REMINDERS }.into());
        }
        Some(channel) => say!(
            locale,
            "reminder-on",
            channel = channel.mention(),
            time = settings.channel_setups.recap_time(),
            zone = escape(&settings.calendar.zone().label()),
            days = REMINDER_LIFETIME.as_secs() / 86_400
        ),
    };
    if host.store.set_reminder(guild, caller.player.id, !was_on, request, now).await? {
        Ok(text.into())
    } else {
        Err(Error::Duplicate)
    }
}
