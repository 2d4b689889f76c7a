//! Caches each server's settings and the details of its lists, and saves changes to them.

use std::sync::Arc;

use anyhow::Result;
use tracing::warn;

use crate::{
    calendar::{Day, Time},
    host::{Caller, Error, error::HostRefusal, sync::keyed_lock::KeyedLock},
    i18n::Locale,
    ids::{ChannelId, GuildId},
    refusal::Refusal,
    store::{SaveOutcome, ServerSettings, Store, VersionChange},
    table::{DailyTerms, TurnLimit},
    words::{Alphabet, Catalogue, ListInfo},
};

/// The cache of servers, through which their settings are changed.
pub struct Servers {
    store: Arc<Store>,
    cache: KeyedLock<GuildId, Server>,
}

/// A snapshot of a server's settings and the details of its own lists.
#[derive(Clone)]
pub struct Server {
    pub settings: ServerSettings,
    /// The server's own lists. They are in an `Arc` because each request clones the `Server`.
    lists: Arc<[ListInfo]>,
    /// Those of `lists` that are not hidden.
    visible_lists: Arc<[ListInfo]>,
    /// The server's language according to Discord, which comes with each request.
    discord_locale: Locale,
}

/// Who is choosing among a server's lists. Only admins see the hidden ones.
#[derive(Clone, Copy)]
pub enum Audience {
    Admins,
    Everyone,
}

impl Audience {
    pub fn of(caller: &Caller) -> Self {
        if caller.is_admin { Self::Admins } else { Self::Everyone }
    }
}

impl Servers {
    pub fn new(store: Arc<Store>) -> Self {
        Self { store, cache: KeyedLock::default() }
    }

    /// Returns the caller's server. Loading a server that is not cached also marks it as active in
    /// the store, so that its data is kept.
    pub async fn load_for_caller(&self, caller: &Caller) -> Result<Server> {
        let guild = caller.guild;
        let mut slot = self.cache.lock(guild).await;
        let mut server = match slot.take() {
            Some(server) => server,
            None => {
                let settings = self.store.touch_guild(guild, caller.player.id, caller.now).await?;
                self.build_server(guild, settings).await?
            }
        };
        server.discord_locale = caller.server_locale;
        Ok(slot.insert(server).clone())
    }

    /// Reads a server from the store, bypassing the cache and without marking it as active.
    pub async fn read_uncached(&self, guild: GuildId) -> Result<Server> {
        self.build_server(guild, self.store.settings(guild).await?).await
    }

    /// Applies `edit` to the caller's server and saves the settings. Refuses unless the caller is
    /// an admin. `edit` runs again if another process saves first.
    pub async fn change<T>(
        &self,
        caller: &Caller,
        edit: impl Fn(&mut Server) -> Result<T, Refusal>,
    ) -> Result<T, Error> {
        self.change_as_admin(caller, edit, |_| None).await
    }

    /// Saves an admin's `edit` to the settings as [`Self::change`] does, and applies the list
    /// change that `edit` returns in the same transaction. Then it deletes the list versions that
    /// are no longer needed.
    pub async fn change_with_list(
        &self,
        caller: &Caller,
        edit: impl Fn(&mut Server) -> Result<VersionChange, Refusal>,
    ) -> Result<(), Error> {
        let guild = caller.require_admin()?;
        self.change_as_admin(caller, edit, |list_change| Some(list_change)).await?;
        // A failure is only logged: the change is saved, and the hourly clean-up also prunes.
        if let Err(fault) = self.store.prune_versions_of(guild, caller.now).await {
            warn!("cannot delete a list's older versions: {fault:#}");
        }
        Ok(())
    }

    /// Saves a change to the settings that the bot makes by itself, with no permission check.
    pub async fn change_in_background(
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

    /// Records that the bot was removed from a server, which starts the countdown to erasing its
    /// data. It also drops the cached server, so that a later request marks it as active again.
    pub async fn mark_removed(&self, guild: GuildId, now: Time) -> Result<()> {
        let mut slot = self.cache.lock(guild).await;
        *slot = None;
        self.store.mark_removed(guild, now).await
    }

    /// Erases all of a server's data, and drops its cached copy.
    pub async fn erase(&self, guild: GuildId) -> Result<()> {
        let mut slot = self.cache.lock(guild).await;
        *slot = None;
        self.store.erase_guild(guild).await
    }

    /// Drops the cached servers that have not been used since the last call.
    pub fn evict_idle(&self) {
        self.cache.evict_idle();
    }

    /// Saves an admin's edit, together with the server's Discord language and the recap that was
    /// pending before the edit. `list_change_of` extracts any list change from the result of
    /// `edit`.
    async fn change_as_admin<T>(
        &self,
        caller: &Caller,
        edit: impl Fn(&mut Server) -> Result<T, Refusal>,
        list_change_of: fn(&T) -> Option<&VersionChange>,
    ) -> Result<T, Error> {
        let guild = caller.require_admin()?;
        self.store.touch_guild(guild, caller.player.id, caller.now).await?;
        let edit = |server: &mut Server| {
            server.discord_locale = caller.server_locale;
            let ServerSettings { channel_setups, calendar, last_recap, .. } = &mut server.settings;
            let pending = channel_setups.next_recap(calendar, *last_recap, caller.now);
            channel_setups.pending_at_change = pending.map(|slot| (slot.day, caller.now));
            channel_setups.discord_locale = caller.server_locale;
            edit(server)
        };
        self.save(guild, caller.now, edit, list_change_of).await
    }

    /// Locks a server, drops its cached copy, applies `edit` to the stored one and saves it. If
    /// another process saves first, `edit` runs again on the new state.
    async fn save<T>(
        &self,
        guild: GuildId,
        now: Time,
        edit: impl Fn(&mut Server) -> Result<T, Refusal>,
        list_change_of: fn(&T) -> Option<&VersionChange>,
    ) -> Result<T, Error> {
        let mut slot = self.cache.lock(guild).await;
        *slot = None;
        for _ in 0..SaveOutcome::MAX_ATTEMPTS {
            let mut server = self.read_uncached(guild).await?;
            let outcome = edit(&mut server)?;
            let save =
                self.store.save_settings(guild, &server.settings, list_change_of(&outcome), now);
            if save.await? == SaveOutcome::Saved {
                return Ok(outcome);
            }
        }
        Err(Error::conflict())
    }

    /// Builds a `Server` from its settings by reading its lists from the store.
    async fn build_server(&self, guild: GuildId, settings: ServerSettings) -> Result<Server> {
        let discord_locale = settings.channel_setups.discord_locale;
        let lists = self.store.lists(guild).await?;
        let visible_lists = lists.iter().filter(|list| !list.is_hidden).cloned().collect();
        Ok(Server { settings, lists: lists.into(), visible_lists, discord_locale })
    }
}

impl Server {
    /// Returns the language that an admin has chosen, or else the one that Discord reports.
    pub fn locale(&self) -> Locale {
        self.settings.locale.unwrap_or(self.discord_locale)
    }

    pub fn turn_limit(&self) -> TurnLimit {
        self.settings.turn_limit.unwrap_or(TurnLimit::DEFAULT)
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

    /// Returns the settings that a daily game needs: when its day ends, and whether the server has
    /// a recap.
    pub fn daily_terms(&self, day: Day) -> DailyTerms {
        DailyTerms {
            day_ends_at: self.settings.calendar.end(day),
            has_recap: self.settings.channel_setups.recap_channel().is_some(),
        }
    }

    /// Returns whether the server has a hidden list of this name.
    pub fn hides_list(&self, name: &str) -> bool {
        self.catalogue().own_list(name).is_some_and(|list| list.is_hidden)
    }

    /// Returns all of the server's lists, hidden ones too, with its own defaults and no channel's.
    pub fn catalogue(&self) -> Catalogue<'_> {
        let alphabet = Alphabet::for_locale(self.locale());
        let defaults = &self.settings.default_lists;
        Catalogue { own: &self.lists, defaults, channel_default: None, alphabet }
    }

    /// Returns the lists that the caller may see and play, with their channel's default list.
    pub fn catalogue_for(&self, caller: &Caller) -> Catalogue<'_> {
        self.catalogue_in(caller.channel, caller.parent, Audience::of(caller))
    }

    /// Returns the lists that an audience may see and play in a channel, with that channel's
    /// default list. A thread uses its parent's default unless it has its own.
    pub fn catalogue_in(
        &self,
        channel: ChannelId,
        parent: Option<ChannelId>,
        audience: Audience,
    ) -> Catalogue<'_> {
        let own = match audience {
            Audience::Admins => &self.lists,
            Audience::Everyone => &self.visible_lists,
        };
        let list_of = |channel| self.settings.channel_setups.get(channel)?.list.as_deref();
        let channel_default = list_of(channel).or_else(|| list_of(parent?));
        Catalogue { own, channel_default, ..self.catalogue() }
    }
}
