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

/// None leaves a setting as it is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct NewSettings {
    pub locale: Option<Locale>,
    pub turn_limit: Option<TurnLimit>,
    pub allows_challenges: Option<bool>,
}

impl SettingsAdmin {
    /// Changes whatever is given, and shows the result.
    pub async fn change(&self, caller: &Caller, new: NewSettings) -> Result<Board, Error> {
        let page = |server: &Server| {
            pages::settings(
                caller.locale,
                server.locale(),
                server.turn_limit(),
                !server.settings.forbids_challenges,
                &server.catalogue(),
            )
        };
        if new == NewSettings::default() {
            caller.require_admin()?;
            return Ok(page(&self.servers.enter(caller).await?));
        }
        let edit = |server: &mut Server| {
            server.settings.locale = new.locale.or(server.settings.locale);
            server.settings.turn_limit = new.turn_limit.or(server.settings.turn_limit);
            if let Some(allows) = new.allows_challenges {
                server.settings.forbids_challenges = !allows;
            }
            Ok(page(server))
        };
        let mut page = self.servers.change(caller, None, edit).await?;
        page.add_line(say!(caller.locale, "settings-changed"));
        Ok(page)
    }
}
