//! Builds the recap, the daily post about yesterday's word.

use super::leaderboard;
use crate::{
    calendar::Day,
    games::{DAILY_WORD, pictures::crown::CrownScene},
    i18n::{Locale, join_truncated, markdown::escape, say},
    page::{Page, Picture},
    player::{NameFilter, Names},
    standings::{DailyResults, LeaderboardScope, Period, Ranking, Standing},
};

const PODIUM_PLACES: usize = 3;
/// The number of standings to load for a period's podium. It exceeds `PODIUM_PLACES` to allow for
/// ties.
pub const PODIUM_LINES: usize = 6;
/// The maximum length of the winners' names in the alt text, in UTF-16 units. Discord allows 1,024
/// for the whole alt text.
const MAX_ALT_TEXT_NAMES_LENGTH: usize = 400;

/// The data that one day's recap shows.
pub struct RecapData {
    pub day: Day,
    /// The day's word, or `None` if no one asked for it or it has since been blocked.
    pub word: Option<String>,
    pub results: DailyResults,
    /// The number of days in a row on which someone in the server solved the word.
    pub streak: i64,
    /// The first `PODIUM_LINES` standings of each week or month that ended with `day`.
    pub podiums: Vec<(Period, Vec<Standing>)>,
}

/// Builds a day's recap: its word and results, the server's streak, the top places of any period
/// that ended with it, and a button to play today's word.
pub fn recap(locale: Locale, data: &RecapData, filter: &NameFilter) -> Page {
    let on_podiums = data.podiums.iter().flat_map(|(_, best)| best).map(|it| &it.player);
    let names =
        &filter.names(leaderboard::players_in_daily_lines(&data.results).chain(on_podiums), locale);
    let date = data.day.date().to_string();
    let mut page = Page::from(format!("### ☀️ {}", say!(locale, "recap-title", date = date)));
    page.add_lines(
        data.word.as_ref().map(|word| say!(locale, "recap-word", answer = escape(word))),
    );
    if data.results.players.is_empty() {
        page.add_line(say!(locale, "recap-no-one"));
    } else {
        page.add_lines(leaderboard::daily_lines(locale, &data.results, names));
    }
    if data.streak > 0 {
        page.add_line(say!(locale, "recap-streak", count = data.streak));
    }
    page.add_lines(
        data.podiums.iter().filter_map(|(period, best)| podium_text(locale, *period, best, names)),
    );
    page.add_line(format!("\n{}", say!(locale, "recap-invitation")));
    page.buttons.push(DAILY_WORD);
    page.picture = Some(picture(locale, data, names));
    page
}

/// Returns the text of a period's top places, or `None` if no one scored.
fn podium_text(locale: Locale, period: Period, best: &[Standing], names: &Names) -> Option<String> {
    let mut standings = best.to_vec();
    standings.retain(|standing| standing.rank < PODIUM_PLACES && standing.points > 0);
    if standings.is_empty() {
        return None;
    }
    // The last standing is never shown. It is loaded only to detect a tie that does not fit.
    let goes_on = standings.len() == PODIUM_LINES;
    standings.truncate(PODIUM_LINES - 1);
    let ranking = Ranking { standings, ..Ranking::default() };
    let text = leaderboard::standings_text(
        locale,
        LeaderboardScope { game: None, period },
        &ranking,
        names,
    );
    Some(if goes_on { text + "\n⋯" } else { text })
}

/// Builds the picture of the day's word and its winners. If they do not all fit, the last line
/// counts the rest.
fn picture(locale: Locale, data: &RecapData, names: &Names) -> Picture {
    let word = data.word.clone();
    let Some(best) = data.results.winners() else {
        let scene =
            CrownScene { word, lines: vec![say!(locale, "recap-unclaimed")], is_won: false };
        return Picture { alt_text: say!(locale, "recap-alt-no-one"), scene: Box::new(scene) };
    };
    let shown =
        if best.len() > CrownScene::MAX_LINES { CrownScene::MAX_LINES - 1 } else { best.len() };
    let mut lines: Vec<String> =
        best[..shown].iter().map(|it| names.drawable(it.player.id)).collect();
    if shown < best.len() {
        lines.push(say!(locale, "and-more", count = best.len() - shown));
    }
    let names: Vec<String> = best.iter().map(|solver| names.plain(solver.player.id)).collect();
    let alt_text = say!(
        locale,
        "recap-alt",
        names = join_truncated(locale, &names, ", ", MAX_ALT_TEXT_NAMES_LENGTH)
    );
    Picture { alt_text, scene: Box::new(CrownScene { word, lines, is_won: true }) }
}
