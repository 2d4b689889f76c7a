//! Shows and changes a server's settings.

use crate::{
    calendar::Zone,
    host::{Caller, Error, Host, state::servers::Server},
    i18n::{Locale, say},
    page::Page,
    pages,
    table::TurnLimit,
};

/// The settings to change. A field that is `None` leaves its setting as it is.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct NewSettings {
    pub locale: Option<Locale>,
    pub turn_limit: Option<TurnLimit>,
    pub allows_challenges: Option<bool>,
    pub zone: Option<Zone>,
}

/// Returns whether to tell the caller that the server's language can be set, and records that
/// they were told. It is true once for each user whose language is not English, in an English
/// server where no admin has chosen one.
///
/// Discord reports English for every server except a Community, so any other language was
/// chosen deliberately.
pub async fn claim_language_tip(host: &Host, caller: &Caller) -> anyhow::Result<bool> {
    let differs = caller.server_locale == Locale::En && caller.locale != Locale::En;
    Ok(differs
        && host.servers.load_for_caller(caller).await?.settings.locale.is_none()
        && host.store.claim_language_tip(caller.guild, caller.player.id).await?)
}

/// Applies the given settings, if any, and returns a page that shows the result. Refuses unless the
/// caller is an admin.
pub async fn change(host: &Host, caller: &Caller, new: NewSettings) -> Result<Page, Error> {
    let page = |server: &Server| {
        pages::settings(
            caller.locale,
            server.locale(),
            server.turn_limit(),
            !server.settings.forbids_challenges,
            &server.settings.calendar,
            caller.now,
        )
    };
    let guild = caller.require_admin()?;
    if new == NewSettings::default() {
        return Ok(page(&host.servers.load_for_caller(caller).await?));
    }
    let last_word = host.store.last_daily_word_day(guild).await?;
    let edit = |server: &mut Server| {
        server.settings.locale = new.locale.or(server.settings.locale);
        server.settings.turn_limit = new.turn_limit.or(server.settings.turn_limit);
        if let Some(allows) = new.allows_challenges {
            server.settings.forbids_challenges = !allows;
        }
        if let Some(zone) = &new.zone {
            server.settings.calendar.change_zone(zone.clone(), caller.now, last_word);
        }
        Ok(page(server))
    };
    let mut page = host.servers.change(caller, edit).await?;
    page.add_line(say!(caller.locale, "settings-changed"));
    Ok(page)
}
