//! `/setup`, and keeping the clocks in step with what channels do by themselves.

use std::{collections::HashSet, sync::Arc};

use anyhow::Result;

use super::{
    Caller, Error, Removed,
    clocks::Due,
    recaps,
    servers::{Server, Servers},
    tables::Tables,
};
use crate::{
    board::Board,
    calendar::Time,
    ids::{ChannelId, GuildId},
    pages,
    routines::{RoutineChange, Stoppage},
    shards::Shards,
    store::{Place, Store},
    voice::say,
    words::ListName,
};

pub struct RoutineAdmin {
    pub(super) store: Arc<Store>,
    pub(super) shards: Shards,
    pub(super) servers: Arc<Servers>,
    pub(super) tables: Arc<Tables>,
}

impl RoutineAdmin {
    /// Changes whatever is given, and shows the result. A list is named as it was typed. Also
    /// returns the waiting game, which any word on the list or on autoplay takes away.
    pub async fn change(
        &self,
        caller: &Caller,
        change: RoutineChange,
    ) -> Result<(Board, Option<Removed>), Error> {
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
            return Ok((page(&self.servers.read(guild).await?), None));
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
        let page = self.servers.change(caller, edit).await?;

        let clocks = &self.tables.clocks;
        clocks.set(Due::Recap(guild), Some(guild), now);
        match change.autoplay {
            Some(true) => {
                clocks.start_autoplay(channel, guild);
                clocks.note_free(Place::Channel(channel), Time::LONG_AGO);
            }
            Some(false) => clocks.stop_autoplay(channel),
            None if change.list.is_none() => return Ok((page, None)),
            None => {}
        }
        Ok((page, self.discard_waiting(channel, now).await?))
    }

    /// Turns a channel's routine off, if it has one.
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
        self.tables.clocks.stop_autoplay(channel);
        self.discard_waiting(channel, now).await.map(drop)
    }

    /// Catches up with the store: at the start, after an overlapping process, and with the games
    /// that the clean-up has ended.
    pub(super) async fn reload_all(&self, now: Time) -> Result<()> {
        let mut with_autoplay = Vec::new();
        for (guild, settings) in self.store.changed_settings(self.shards).await? {
            if let Some(slot) = recaps::next_slot(&settings, now) {
                self.tables.clocks.hasten(Due::Recap(guild), Some(guild), slot.due_at);
            }
            for (channel, _) in settings.routines.all().filter(|(_, routine)| routine.autoplay) {
                self.tables.clocks.start_autoplay(channel, guild);
                with_autoplay.push(channel);
            }
        }
        if with_autoplay.is_empty() {
            return Ok(());
        }
        let busy = HashSet::<ChannelId>::from_iter(self.store.busy_channels(self.shards).await?);
        for channel in with_autoplay.into_iter().filter(|it| !busy.contains(it)) {
            self.tables.clocks.note_free(Place::Channel(channel), Time::LONG_AGO);
        }
        Ok(())
    }

    async fn discard_waiting(&self, channel: ChannelId, now: Time) -> Result<Option<Removed>> {
        self.tables.discard_waiting(&mut self.tables.lock_unasked(channel, now).await?).await
    }
}
