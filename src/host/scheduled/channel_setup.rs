//! Handles `/setup`, and turns off autoplay and recaps in a channel where they can no longer work.

use anyhow::Result;

use crate::{
    calendar::Time,
    channel_setup::{ChannelSetupChange, StopReason},
    host::{Caller, Error, Host, state::servers::Server},
    i18n::say,
    ids::{ChannelId, GuildId},
    page::Page,
    pages,
    words::ListName,
};

/// Applies the given changes to the channel's setup, and returns a page that shows the result. The
/// list in `change` is the name as typed. Giving a list or `autoplay` removes the channel's waiting
/// game, so that any new one follows the new setup. Only admins may do this, and an empty `change`
/// only shows the page.
pub async fn change(
    host: &Host,
    caller: &Caller,
    change: ChannelSetupChange,
) -> Result<Page, Error> {
    caller.require_server()?;
    let guild = caller.require_admin()?;
    let Caller { channel, locale, now, .. } = *caller;
    let page = |server: &Server| {
        pages::channel_setup(
            locale,
            channel,
            &server.settings.channel_setups,
            server.settings.calendar.zone(),
        )
    };
    if change == ChannelSetupChange::default() {
        return Ok(page(&host.servers.read_uncached(guild).await?));
    }
    let edit = |server: &mut Server| {
        let mut change = change.clone();
        if let Some(Some(typed)) = &change.list {
            let list = server.catalogue().resolve_name(typed)?;
            let is_servers = ListName::normalize(typed) == ListName::BUILT_IN;
            change.list = Some((!is_servers).then(|| list.id.name().to_owned()));
        }
        let recap_before = server.settings.channel_setups.recap_channel();
        server.settings.channel_setups.apply_change(channel, &change, now)?;
        let mut page = page(server);
        if change.recap == Some(true)
            && let Some(other) = recap_before
            && other != channel
        {
            page.add_line(say!(locale, "setup-recap-moved", channel = other.mention()));
        }
        page.add_line(say!(locale, "setup-saved"));
        Ok(page)
    };
    // Hold the channel's lock, so that autoplay cannot deal under the new setup before the old
    // waiting game is removed.
    let mut slot = host.tables.lock_in_background(channel, now).await?;
    let page = host.servers.change(caller, edit).await?;
    if change.autoplay.is_some() || change.list.is_some() {
        host.tables.remove_waiting(&mut slot).await?;
    }
    Ok(page)
}

/// Turns off a channel's autoplay and removes its waiting game. Depending on `cause`, it also
/// turns off the recap or clears the whole setup. Does nothing if the channel has no setup.
pub async fn stop(
    host: &Host,
    guild: GuildId,
    channel: ChannelId,
    cause: StopReason,
    now: Time,
) -> Result<()> {
    if host.store.settings(guild).await?.channel_setups.get(channel).is_none() {
        return Ok(());
    }
    host.servers
        .change_in_background(guild, now, |settings| settings.channel_setups.stop(channel, cause))
        .await?;
    host.tables.remove_waiting(&mut host.tables.lock_in_background(channel, now).await?).await
}
