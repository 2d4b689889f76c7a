//! Changing a server's settings.

use std::sync::Arc;

use super::{Caller, Error, servers::Servers};
use crate::{
    board::Board,
    pages,
    store::Store,
    table::TurnLimit,
    voice::{Locale, say},
};

pub struct SettingsAdmin {
    pub(super) store: Arc<Store>,
    pub(super) servers: Arc<Servers>,
}

impl SettingsAdmin {
    /// Changes whatever is given, and shows the result.
    pub async fn change(
        &self,
        caller: &Caller,
        locale: Option<Locale>,
        turn_limit: Option<TurnLimit>,
    ) -> Result<Board, Error> {
        let guild = caller.require_admin()?;
        let (_lock, mut server) = self.servers.enter_to_change(guild, caller).await?;
        server.settings.locale = locale.or(server.settings.locale);
        server.settings.turn_limit = turn_limit.or(server.settings.turn_limit);
        let mut page = pages::settings(
            caller.locale,
            server.locale(),
            server.turn_limit(),
            &server.catalogue(),
        );
        if locale.is_some() || turn_limit.is_some() {
            self.store.save_settings(guild, &server.settings).await?;
            page.add_line(say!(caller.locale, "settings-changed"));
        }
        Ok(page)
    }
}
