//! What a channel does by itself, as its admins read it.

use crate::{
    board::Board,
    calendar::Zone,
    ids::ChannelId,
    routines::{Routines, Stoppage},
    voice::{Locale, markdown::escape, say},
};

/// It leaves a message room for the rest.
const MOST_STOPPAGES: usize = 5;

pub fn routine(locale: Locale, channel: ChannelId, routines: &Routines, zone: &Zone) -> Board {
    let routine = routines.of(channel).cloned().unwrap_or_default();
    let mut page =
        Board::from(format!("### {}", say!(locale, "setup-title", channel = channel.mention())));
    page.add_line(match &routine.list {
        Some(name) => say!(locale, "setup-list", name = escape(name)),
        None => say!(locale, "setup-list-server"),
    });
    page.add_line(say!(
        locale,
        if routine.autoplay { "setup-autoplay-on" } else { "setup-autoplay-off" }
    ));
    let time = format!("{}:00", routines.recap_hour());
    let zone = escape(zone.name());
    page.add_line(match routines.recap_channel() {
        None => say!(locale, "setup-recap-off", time = time, zone = zone),
        Some(here) if here == channel => say!(locale, "setup-recap-on", time = time, zone = zone),
        Some(other) => say!(locale, "setup-recap-elsewhere", channel = other.mention()),
    });

    // A deleted channel can only be asked about from another.
    let mut stoppages: Vec<(ChannelId, Stoppage)> =
        routines.all().filter_map(|(channel, routine)| Some((channel, routine.stopped?))).collect();
    stoppages.sort_by_key(|&(stopped, _)| stopped != channel);
    for (stopped, cause) in stoppages.into_iter().take(MOST_STOPPAGES) {
        let channel = stopped.mention();
        page.add_line(match cause {
            Stoppage::Deleted => say!(locale, "setup-stopped-deleted"),
            Stoppage::Closed => say!(locale, "setup-stopped-closed", channel = channel),
            Stoppage::NoWords => {
                say!(locale, "setup-stopped-no-words", channel = channel)
            }
        });
    }
    page
}
