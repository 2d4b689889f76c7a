//! Each server's settings and lists, in memory.

use std::sync::Arc;

use anyhow::Result;

use super::{
    Caller,
    slots::{Locked, Slots},
};
use crate::{
    calendar::Time,
    ids::GuildId,
    store::{ServerSettings, Store},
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
    lists: Vec<ListInfo>,
    /// What Discord says that it speaks, which comes with each request.
    discord_locale: Locale,
}

impl Servers {
    pub fn new(store: Arc<Store>) -> Self {
        Self { store, slots: Slots::default() }
    }

    /// The caller's server; a direct message has the defaults. A request shows that the bot is in
    /// that server, so loading it also records that.
    pub async fn enter(&self, caller: &Caller) -> Result<Server> {
        let Some(guild) = caller.guild else {
            let settings = ServerSettings::default();
            return Ok(Server {
                settings,
                lists: Vec::new(),
                discord_locale: caller.server_locale,
            });
        };
        let (mut slot, server) = self.enter_to_change(guild, caller).await?;
        Ok(slot.insert(server).clone())
    }

    /// Takes a server out of memory and holds its lock, so that the next reader loads it afresh.
    pub async fn enter_to_change(
        &self,
        guild: GuildId,
        caller: &Caller,
    ) -> Result<(Locked<'_, GuildId, Server>, Server)> {
        let mut slot = self.slots.lock(guild).await;
        let discord_locale = caller.server_locale;
        let server = match slot.take() {
            Some(server) => Server { discord_locale, ..server },
            None => Server {
                settings: self.store.enter_guild(guild).await?,
                lists: self.store.lists(guild).await?,
                discord_locale,
            },
        };
        Ok((slot, server))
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
}

impl Server {
    pub fn locale(&self) -> Locale {
        self.settings.locale.unwrap_or(self.discord_locale)
    }

    pub fn turn_limit(&self) -> TurnLimit {
        self.settings.turn_limit.unwrap_or(TurnLimit::USUAL)
    }

    pub fn catalogue(&self) -> Catalogue<'_> {
        let alphabet = Alphabet::of(self.locale());
        Catalogue { own: &self.lists, defaults: &self.settings.default_lists, alphabet }
    }
}
