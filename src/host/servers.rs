//! Each server's settings and lists, in memory.

use std::sync::Arc;

use anyhow::Result;
use tracing::warn;

use super::{Caller, Error, error::HostRefusal, slots::Slots};
use crate::{
    calendar::{Day, Time},
    ids::{ChannelId, GuildId},
    refusal::Refusal,
    store::{Naming, Saved, ServerSettings, Store},
    table::TurnLimit,
    voice::Locale,
    words::{Alphabet, Catalogue, ListInfo},
};

pub struct Servers {
    store: Arc<Store>,
    slots: Slots<GuildId, Server>,
}

#[derive(Clone)]
pub struct Server {
    pub settings: ServerSettings,
    /// Shared, as each request gets a copy of the server.
    lists: Arc<[ListInfo]>,
    /// What Discord says that it speaks, which comes with each request.
    discord_locale: Locale,
}

impl Servers {
    pub fn new(store: Arc<Store>) -> Self {
        Self { store, slots: Slots::default() }
    }

    /// The caller's server; a direct message has the defaults. A request shows that the server
    /// still wants its data, so loading it also records that.
    pub async fn enter(&self, caller: &Caller) -> Result<Server> {
        let Some(guild) = caller.guild else {
            let settings = ServerSettings::default();
            return Ok(Server {
                settings,
                lists: Arc::default(),
                discord_locale: caller.server_locale,
            });
        };
        let mut slot = self.slots.lock(guild).await;
        let mut server = match slot.take() {
            Some(server) => server,
            None => {
                self.with_lists(guild, self.store.enter_guild(guild, caller.now).await?).await?
            }
        };
        server.discord_locale = caller.server_locale;
        Ok(slot.insert(server).clone())
    }

    /// A server as the store has it, with no one asking.
    pub async fn read(&self, guild: GuildId) -> Result<Server> {
        self.with_lists(guild, self.store.settings(guild).await?).await
    }

    /// Saves an admin's change to the settings.
    pub async fn change<T>(
        &self,
        caller: &Caller,
        edit: impl Fn(&mut Server) -> Result<T, Refusal>,
    ) -> Result<T, Error> {
        self.change_as(caller, edit, |_| None).await
    }

    /// The same together with the naming of a list that it returns.
    pub async fn change_with_list(
        &self,
        caller: &Caller,
        edit: impl Fn(&mut Server) -> Result<Naming, Refusal>,
    ) -> Result<(), Error> {
        let guild = caller.require_admin()?;
        self.change_as(caller, edit, |naming| Some(naming)).await?;
        // The change stands either way, and the hourly clean-up does this too.
        if let Err(fault) = self.store.prune_versions_of(guild, caller.now).await {
            warn!("cannot delete a list's older versions: {fault:#}");
        }
        Ok(())
    }

    /// Saves a change that no one has asked for.
    pub async fn amend(
        &self,
        guild: GuildId,
        now: Time,
        edit: impl Fn(&mut ServerSettings),
    ) -> Result<(), Error> {
        let edit = |server: &mut Server| {
            edit(&mut server.settings);
            Ok(())
        };
        self.save(guild, now, edit, |_| None).await
    }

    /// Also forgets it, so that its next request records that the bot is back.
    pub async fn mark_removed(&self, guild: GuildId, now: Time) -> Result<()> {
        let mut slot = self.slots.lock(guild).await;
        *slot = None;
        self.store.mark_removed(guild, now).await
    }

    pub fn evict_idle(&self) {
        self.slots.evict_idle();
    }

    async fn change_as<T>(
        &self,
        caller: &Caller,
        edit: impl Fn(&mut Server) -> Result<T, Refusal>,
        naming_in: fn(&T) -> Option<&Naming>,
    ) -> Result<T, Error> {
        let guild = caller.require_admin()?;
        self.store.enter_guild(guild, caller.now).await?;
        let edit = |server: &mut Server| {
            server.discord_locale = caller.server_locale;
            let ServerSettings { routines, calendar, last_recap, .. } = &mut server.settings;
            let pending = routines.next_recap(calendar, *last_recap, caller.now);
            routines.pending_at_change = pending.map(|slot| (slot.day, caller.now));
            routines.discord_locale = caller.server_locale;
            edit(server)
        };
        self.save(guild, caller.now, edit, naming_in).await
    }

    /// If another process changes the server meanwhile, `edit` runs again on the result.
    async fn save<T>(
        &self,
        guild: GuildId,
        now: Time,
        edit: impl Fn(&mut Server) -> Result<T, Refusal>,
        naming_in: fn(&T) -> Option<&Naming>,
    ) -> Result<T, Error> {
        let mut slot = self.slots.lock(guild).await;
        *slot = None;
        for _ in 0..Saved::ATTEMPTS {
            let mut server = self.read(guild).await?;
            let outcome = edit(&mut server)?;
            let save = self.store.save_settings(guild, &server.settings, naming_in(&outcome), now);
            if save.await? == Saved::Yes {
                return Ok(outcome);
            }
        }
        Err(Error::overtaken())
    }

    async fn with_lists(&self, guild: GuildId, settings: ServerSettings) -> Result<Server> {
        let discord_locale = settings.routines.discord_locale;
        Ok(Server { settings, lists: self.store.lists(guild).await?.into(), discord_locale })
    }
}

impl Server {
    pub fn locale(&self) -> Locale {
        self.settings.locale.unwrap_or(self.discord_locale)
    }

    pub fn turn_limit(&self) -> TurnLimit {
        self.settings.turn_limit.unwrap_or(TurnLimit::USUAL)
    }

    pub fn check_allows_challenges(&self) -> Result<(), Refusal> {
        if self.settings.forbids_challenges {
            Err(HostRefusal::ChallengesOff.into())
        } else {
            Ok(())
        }
    }

    pub fn today(&self, now: Time) -> Day {
        self.settings.calendar.today(now)
    }

    /// With the server's own defaults, whatever the channel.
    pub fn catalogue(&self) -> Catalogue<'_> {
        let alphabet = Alphabet::of(self.locale());
        let defaults = &self.settings.default_lists;
        Catalogue { own: &self.lists, defaults, channel_default: None, alphabet }
    }

    /// A thread has its parent's default, unless it has its own.
    pub fn catalogue_in(&self, channel: ChannelId, parent: Option<ChannelId>) -> Catalogue<'_> {
        let list_of = |channel| self.settings.routines.of(channel)?.list.as_deref();
        let channel_default = list_of(channel).or_else(|| list_of(parent?));
        Catalogue { channel_default, ..self.catalogue() }
    }
}
