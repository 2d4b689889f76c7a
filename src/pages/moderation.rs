//! What moderators read: the running races, who is banned, what is blocked, and what a reset would erase.

use crate::{
    board::Board,
    calendar::Time,
    ids::PlayerId,
    player::{Player, isolate},
    standings::Extent,
    voice::{Locale, markdown::escape, say},
    words::export::{begin_sheet, defuse, finish_sheet},
};

/// In characters, for each of the two lists. With a server's ten races they fit one message.
const ROOM: usize = 1100;

/// A race as moderators are told of it.
pub struct RunningRace {
    /// Leads to its message, or else to its channel.
    pub link: String,
    /// None if they have asked to be forgotten.
    pub starter: Option<PlayerId>,
    pub ends_at: Time,
}

/// The page, and whether it holds all the bans and blocked words.
pub fn overview(
    locale: Locale,
    races: &[RunningRace],
    bans: &[Player],
    blocked: &[String],
) -> (Board, bool) {
    let bans: Vec<String> = bans.iter().map(name_and_mention).collect();
    let blocked: Vec<String> = blocked.iter().map(|word| escape(word)).collect();
    let mut page = Board::from(format!("### {}", say!(locale, "mod-races", count = races.len())));
    for RunningRace { link, starter, ends_at } in races {
        let starter = starter.map_or("?".to_owned(), PlayerId::mention);
        page.add_line(format!("- {link} · {starter} · ⏳ {}", ends_at.countdown()));
    }
    let mut is_whole = true;
    for (title, items) in [("mod-bans", bans), ("mod-blocked-words", blocked)] {
        page.add_line(format!("### {}", say!(locale, title, count = items.len())));
        let mut length = 0;
        let fits = |item: &&String| {
            length += item.encode_utf16().count() + " · ".len();
            length <= ROOM
        };
        let shown = items.iter().take_while(fits).count();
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

/// All of them, as CSV.
pub fn sheet(bans: &[Player], blocked: &[String]) -> Result<Vec<u8>, csv::Error> {
    let mut writer = begin_sheet(&["player", "player_id", "word"])?;
    for player in bans {
        writer.serialize((defuse(&player.name), player.id, ""))?;
    }
    for word in blocked {
        writer.serialize(("", "", defuse(word)))?;
    }
    finish_sheet(writer)
}

pub fn reset_question(locale: Locale, player: Option<&Player>, extent: Extent) -> String {
    let Extent { players, results, points } = extent;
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

/// A mention that pings no one may show as an unknown user, so the name stands beside it. It is not
/// filtered, as only moderators read it.
pub fn name_and_mention(player: &Player) -> String {
    if player.name.is_empty() {
        return player.id.mention();
    }
    format!("**{}** {}", escape(&isolate(&player.name)), player.id.mention())
}
