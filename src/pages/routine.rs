//! Builds the `/setup` page, which shows admins a channel's list, autoplay and recap settings.

use crate::{
    board::Board,
    calendar::Zone,
    ids::ChannelId,
    routines::{Routines, Stoppage},
    voice::{Locale, markdown::escape, say},
};

/// The maximum number of stopped channels that are listed, so that the page fits in one message.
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

    // Other channels are listed too, as no one can run `/setup` in a channel that was deleted.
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
