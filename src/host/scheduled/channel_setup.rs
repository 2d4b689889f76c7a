//! Handles `/setup`, and pauses or turns off autoplay and recaps in a channel where they do not
//! work.

use anyhow::Result;

use crate::{
    calendar::Time,
    channel_setup::{ChannelSetup, ChannelSetupChange, StopReason},
    host::{Caller, Error, Host, state::servers::Server},
    i18n::say,
    ids::{ChannelId, GuildId},
    page::Page,
    pages,
    store::ServerSettings,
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
            let list = server.catalogue().resolve_for_default(typed)?;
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

/// Records that Discord refused a post of autoplay or the recap. If the cause is
/// `StopReason::Closed`, the channel is paused. After a week of that, or for any other cause, its
/// setup is turned off.
pub async fn record_refused_post(
    host: &Host,
    guild: GuildId,
    channel: ChannelId,
    cause: StopReason,
    now: Time,
) -> Result<()> {
    let settings = host.store.settings(guild).await?;
    let Some(setup) = settings.channel_setups.get(channel) else { return Ok(()) };
    let today = settings.calendar.today(now);
    if cause == StopReason::Closed && !setup.has_been_paused_too_long(today) {
        edit_setup(host, guild, channel, now, |setup| setup.pause(today, now)).await
    } else {
        stop(host, guild, channel, cause, now).await
    }
}

/// Ends a channel's pause, if it has one, as Discord has accepted a post there.
pub async fn record_accepted_post(
    host: &Host,
    guild: GuildId,
    channel: ChannelId,
    now: Time,
) -> Result<()> {
    let setups = host.store.settings(guild).await?.channel_setups;
    if setups.get(channel).is_some_and(ChannelSetup::is_paused) {
        edit_setup(host, guild, channel, now, ChannelSetup::end_pause).await?;
    }
    Ok(())
}

/// Retries autoplay and the recap at once if they are paused in the caller's channel. Call it when
/// a request shows that the bot may post there.
pub async fn record_permission_seen(host: &Host, caller: &Caller) -> Result<()> {
    let setups = host.servers.load_for_caller(caller).await?.settings.channel_setups;
    if setups.get(caller.channel).is_some_and(|setup| setup.refused_at().is_some()) {
        edit_setup(host, caller.guild, caller.channel, caller.now, ChannelSetup::retry_now).await?;
    }
    Ok(())
}

/// Saves a change that the bot makes to a channel's setup, which wakes autoplay and the recap.
async fn edit_setup(
    host: &Host,
    guild: GuildId,
    channel: ChannelId,
    now: Time,
    edit: impl Fn(&mut ChannelSetup),
) -> Result<()> {
    let edit = |settings: &mut ServerSettings| {
        if let Some(setup) = settings.channel_setups.get_mut(channel) {
            edit(setup);
        }
    };
    Ok(host.servers.change_in_background(guild, now, edit).await?)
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
