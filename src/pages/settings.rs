//! A server's settings, as its admins read them.

use crate::{
    board::Board,
    table::TurnLimit,
    voice::{Locale, say},
    words::{Catalogue, Kind},
};

pub fn settings(
    locale: Locale,
    server_locale: Locale,
    turn_limit: TurnLimit,
    allows_challenges: bool,
    lists: &Catalogue,
) -> Board {
    let mut page = Board::from(format!("### {}", say!(locale, "settings-title")));
    page.add_line(say!(locale, "settings-language", language = server_locale.translation().name));
    page.add_line(match turn_limit {
        TurnLimit::Unlimited => say!(locale, "settings-turn-unlimited"),
        TurnLimit::Seconds(seconds) => say!(locale, "settings-turn", seconds = seconds.get()),
    });
    let challenges =
        if allows_challenges { "settings-challenges-on" } else { "settings-challenges-off" };
    page.add_line(say!(locale, challenges));
    if lists.default_list(Kind::Words).is_stand_in {
        page.add_line(say!(locale, "settings-english-stands-in"));
    }
    page
}
