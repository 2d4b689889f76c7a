//! Builds the `/setup` page, which shows admins a channel's list, autoplay and recap settings.

use crate::{
    calendar::Zone,
    channel_setup::{ChannelSetup, ChannelSetups, MAX_PAUSED_DAYS, StopReason},
    i18n::{Locale, markdown::escape, say},
    ids::ChannelId,
    page::Page,
};

/// The maximum number of paused or stopped channels that are listed, so that the page fits in one
/// message.
const MAX_WARNINGS: usize = 5;

/// Builds the page of one channel's settings. It also lists up to `MAX_WARNINGS` of the
/// server's paused or stopped channels, this one first.
pub fn channel_setup(
    locale: Locale,
    channel: ChannelId,
    setups: &ChannelSetups,
    zone: &Zone,
) -> Page {
    let setup = setups.get(channel).cloned().unwrap_or_default();
    let mut page =
        Page::from(format!("### {}", say!(locale, "setup-title", channel = channel.mention())));
    page.add_line(match &setup.list {
        Some(name) => say!(locale, "setup-list", name = escape(name)),
        None => say!(locale, "setup-list-server"),
    });
    page.add_line(say!(
        locale,
        if setup.autoplay { "setup-autoplay-on" } else { "setup-autoplay-off" }
    ));
    let time = setups.recap_time();
    let zone = escape(&zone.label());
    page.add_line(match setups.recap_channel() {
        None => say!(locale, "setup-recap-off", time = time, zone = zone),
        Some(here) if here == channel => say!(locale, "setup-recap-on", time = time, zone = zone),
        Some(other) => say!(locale, "setup-recap-elsewhere", channel = other.mention()),
    });

    // Other channels are listed too, as no one can run `/setup` in a channel that was deleted.
    let mut warnings: Vec<(ChannelId, String)> = setups
        .all()
        .filter_map(|(channel, setup)| Some((channel, warning(locale, channel, setup)?)))
        .collect();
    warnings.sort_by_key(|&(about, _)| about != channel);
    page.add_lines(warnings.into_iter().take(MAX_WARNINGS).map(|(_, line)| line));
    page
}

/// Returns the line that says why a channel's setup is paused or was turned off, if either is so.
fn warning(locale: Locale, channel: ChannelId, setup: &ChannelSetup) -> Option<String> {
    let channel = channel.mention();
    if setup.refused_at().is_some() {
        return Some(say!(locale, "setup-paused", channel = channel, days = MAX_PAUSED_DAYS));
    }
    Some(match setup.stopped? {
        StopReason::Deleted => say!(locale, "setup-stopped-deleted"),
        StopReason::Closed => say!(locale, "setup-stopped-closed", channel = channel),
        StopReason::NoWords => say!(locale, "setup-stopped-no-words", channel = channel),
    })
}
