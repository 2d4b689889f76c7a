//! Handles `/setup`, and turns off autoplay and recaps in a channel where they can no longer work.

use std::sync::Arc;

use anyhow::Result;

use super::{
    Caller, Error,
    servers::{Server, Servers},
    tables::Tables,
};
use crate::{
    board::Board,
    calendar::Time,
    ids::{ChannelId, GuildId},
    pages,
    routines::{RoutineChange, Stoppage},
    store::Store,
    voice::say,
    words::ListName,
};

pub struct RoutineAdmin {
    pub(super) store: Arc<Store>,
    pub(super) servers: Arc<Servers>,
    pub(super) tables: Arc<Tables>,
}

impl RoutineAdmin {
    /// Applies the given changes to the channel's setup, and returns a page that shows the result.
    /// The list in `change` is the name as typed. Giving a list or `autoplay` removes the channel's
    /// waiting game, so that any new one follows the new setup.
    pub async fn change(&self, caller: &Caller, change: RoutineChange) -> Result<Board, Error> {
        let guild = caller.require_admin()?;
        let Caller { channel, locale, now, .. } = *caller;
        let page = |server: &Server| {
            pages::routine(
                locale,
                channel,
                &server.settings.routines,
                server.settings.calendar.zone(),
            )
        };
        if change == RoutineChange::default() {
            return Ok(page(&self.servers.read(guild).await?));
        }
        let edit = |server: &mut Server| {
            let mut change = change.clone();
            if let Some(Some(typed)) = &change.list {
                let list = server.catalogue().named(typed)?;
                let is_servers = ListName::fold(typed) == ListName::BUILT_IN;
                change.list = Some((!is_servers).then(|| list.id.name().to_owned()));
            }
            let recap_before = server.settings.routines.recap_channel();
            server.settings.routines.change(channel, &change, now)?;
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
        let mut slot = self.tables.lock_unasked(channel, now).await?;
        let page = self.servers.change(caller, edit).await?;
        if change.autoplay.is_some() || change.list.is_some() {
            self.tables.remove_waiting(&mut slot).await?;
        }
        Ok(page)
    }

    /// Turns off a channel's autoplay and removes its waiting game. Depending on `cause`, it also
    /// turns off the recap or clears the whole setup. Does nothing if the channel has no setup.
    pub async fn stop(
        &self,
        guild: GuildId,
        channel: ChannelId,
        cause: Stoppage,
        now: Time,
    ) -> Result<()> {
        if self.store.settings(guild).await?.routines.of(channel).is_none() {
            return Ok(());
        }
        self.servers.amend(guild, now, |settings| settings.routines.stop(channel, cause)).await?;
        self.tables.remove_waiting(&mut self.tables.lock_unasked(channel, now).await?).await
    }
}
