//! Changing a server's settings.

use std::sync::Arc;

use super::{
    Caller, Error,
    servers::{Server, Servers},
};
use crate::{
    board::Board,
    pages,
    table::TurnLimit,
    voice::{Locale, say},
};

pub struct SettingsAdmin {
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
        let page = |server: &Server| {
            pages::settings(
                caller.locale,
                server.locale(),
                server.turn_limit(),
                &server.catalogue(),
            )
        };
        if locale.is_none() && turn_limit.is_none() {
            caller.require_admin()?;
            return Ok(page(&self.servers.enter(caller).await?));
        }
        let edit = |server: &mut Server| {
            server.settings.locale = locale.or(server.settings.locale);
            server.settings.turn_limit = turn_limit.or(server.settings.turn_limit);
            Ok(page(server))
        };
        let mut page = self.servers.change(caller, None, edit).await?;
        page.add_line(say!(caller.locale, "settings-changed"));
        Ok(page)
    }
}
