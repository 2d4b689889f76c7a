//! Builds the pages for moderators: the running races, the bans, the blocked words, and what a
//! reset would erase.

use crate::{
    calendar::Time,
    i18n::{Locale, count_that_fit, markdown::escape, say},
    ids::PlayerId,
    page::Page,
    player::{Player, isolate_bidi},
    standings::ResultCounts,
    words::export::{begin_csv, escape_formulas, finish_csv},
};

/// The maximum length of the list of bans, and of the list of blocked words, in UTF-16 units. Both
/// fit in one message together with the ten races that a server can have.
const MAX_LIST_LENGTH: usize = 1100;

/// A running race, as listed for moderators.
pub struct RunningRace {
    /// A link to the race's message, or to its channel if the message is not known.
    pub link: String,
    /// The player who started the race, or `None` if they have asked to be forgotten.
    pub starter: Option<PlayerId>,
    pub ends_at: Time,
}

/// Builds the page of races, bans and blocked words. The returned `bool` is whether all the bans
/// and blocked words fitted on it.
pub fn overview(
    locale: Locale,
    races: &[RunningRace],
    bans: &[Player],
    blocked: &[String],
) -> (Page, bool) {
    let bans: Vec<String> = bans.iter().map(name_and_mention).collect();
    let blocked: Vec<String> = blocked.iter().map(|word| escape(word)).collect();
    let mut page = Page::from(format!("### {}", say!(locale, "mod-races", count = races.len())));
    for RunningRace { link, starter, ends_at } in races {
        let starter = starter.map_or("?".to_owned(), PlayerId::mention);
        page.add_line(format!("- {link} · {starter} · ⏳ {}", ends_at.discord_countdown()));
    }
    let mut is_whole = true;
    for (title, items) in [("mod-bans", bans), ("mod-blocked-words", blocked)] {
        page.add_line(format!("### {}", say!(locale, title, count = items.len())));
        let shown = count_that_fit(&items, " · ", MAX_LIST_LENGTH);
        if shown > 0 {
            page.add_line(items[..shown].join(" · "));
        }
        if shown < items.len() {
            page.add_line(say!(locale, "and-more", count = items.len() - shown));
            is_whole = false;
        }
    }
    (page, is_whole)
}

/// Exports all the bans and blocked words as CSV.
pub fn to_csv(bans: &[Player], blocked: &[String]) -> Result<Vec<u8>, csv::Error> {
    let mut writer = begin_csv(&["player", "player_id", "word"])?;
    for player in bans {
        writer.serialize((escape_formulas(&player.name), player.id, ""))?;
    }
    for word in blocked {
        writer.serialize(("", "", escape_formulas(word)))?;
    }
    finish_csv(writer)
}

/// Returns the question that confirms a reset of one player's results or, with `None`, of
/// everyone's.
pub fn reset_question(locale: Locale, player: Option<&Player>, counts: ResultCounts) -> String {
    let ResultCounts { players, results, points } = counts;
    match player {
        Some(player) => {
            say!(
                locale,
                "reset-player",
                player = name_and_mention(player),
                results = results,
                points = points
            )
        }
        None => {
            say!(locale, "reset-everyone", players = players, results = results, points = points)
        }
    }
}

/// Formats a player as their name followed by a mention, because Discord may show a mention that
/// does not ping as an unknown user. The name is not filtered, as only moderators read it.
pub fn name_and_mention(player: &Player) -> String {
    if player.name.is_empty() {
        return player.id.mention();
    }
    format!("**{}** {}", escape(&isolate_bidi(&player.name)), player.id.mention())
}
