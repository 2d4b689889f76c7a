//! Each server's settings and lists, in memory.

use std::sync::Arc;

use anyhow::Result;
use tracing::warn;

use super::{Caller, Error, error::HostRefusal, slots::Slots};
use crate::{
    calendar::Time,
    ids::GuildId,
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
    lists: Vec<ListInfo>,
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
                lists: Vec::new(),
                discord_locale: caller.server_locale,
            });
        };
        let mut slot = self.slots.lock(guild).await;
        let server = match slot.take() {
            Some(server) => Server { discord_locale: caller.server_locale, ..server },
            None => self.load(guild, caller).await?,
        };
        Ok(slot.insert(server).clone())
    }

    /// Saves an admin's change to the settings, and any naming of a list with it. If another
    /// process changes the server meanwhile, `edit` runs again on the result.
    pub async fn change<T>(
        &self,
        caller: &Caller,
        naming: Option<Naming<'_>>,
        edit: impl Fn(&mut Server) -> Result<T, Refusal>,
    ) -> Result<T, Error> {
        let guild = caller.require_admin()?;
        let mut slot = self.slots.lock(guild).await;
        *slot = None;
        for _ in 0..Saved::ATTEMPTS {
            let mut server = self.load(guild, caller).await?;
            let outcome = edit(&mut server)?;
            let save =
                self.store.save_settings(guild, &server.settings, naming.as_ref(), caller.now);
            if save.await? == Saved::Overtaken {
                continue;
            }
            drop(slot);
            // The change stands either way, and the hourly clean-up does this too.
            if naming.is_some()
                && let Err(fault) = self.store.prune_versions_of(guild, caller.now).await
            {
                warn!("cannot delete a list's older versions: {fault:#}");
            }
            return Ok(outcome);
        }
        Err(Error::overtaken())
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

    async fn load(&self, guild: GuildId, caller: &Caller) -> Result<Server> {
        Ok(Server {
            settings: self.store.enter_guild(guild).await?,
            lists: self.store.lists(guild).await?,
            discord_locale: caller.server_locale,
        })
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

    pub fn catalogue(&self) -> Catalogue<'_> {
        let alphabet = Alphabet::of(self.locale());
        Catalogue { own: &self.lists, defaults: &self.settings.default_lists, alphabet }
    }
}
