//! Builds the page that shows admins their server's settings.

use crate::{
    calendar::{Calendar, Time},
    i18n::{Locale, markdown::escape, say},
    page::Page,
    table::TurnLimit,
};

/// Builds the page of a server's settings. It is written in `locale`, while `server_locale` is only
/// one of the settings shown.
pub fn settings(
    locale: Locale,
    server_locale: Locale,
    turn_limit: TurnLimit,
    allows_challenges: bool,
    calendar: &Calendar,
    now: Time,
) -> Page {
    let mut page = Page::from(format!("### {}", say!(locale, "settings-title")));
    page.add_line(say!(locale, "settings-language", language = server_locale.translation().name));
    let zone = calendar.zone();
    page.add_line(say!(
        locale,
        "settings-zone",
        zone = escape(&zone.label()),
        time = zone.format_time_of_day(now)
    ));
    if calendar.differs_from_zone_date(now) {
        let countdown = calendar.end(calendar.today(now)).discord_countdown();
        page.add_line(say!(locale, "settings-day-held", countdown = countdown));
    }
    page.add_line(match turn_limit {
        TurnLimit::Unlimited => say!(locale, "settings-turn-unlimited"),
        TurnLimit::Seconds(seconds) => say!(locale, "settings-turn", seconds = seconds.get()),
    });
    let challenges =
        if allows_challenges { "settings-challenges-on" } else { "settings-challenges-off" };
    page.add_line(say!(locale, challenges));
    page
}
