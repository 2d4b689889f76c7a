//! Handles `/leaderboard` with its paging buttons, `/profile` and `Remind me`.

use super::{Call, HandlerResult, parse_part};
use crate::{
    discord::{refusal::DiscordRefusal, requests::answer::Answer},
    host::{Error, reports::standings, scheduled::reminders},
    page::Page,
    standings::{LeaderboardScope, RankedGames},
};

/// The command of the public leaderboard's `Next` button. It opens an ephemeral copy, so that
/// paging does not change what others see.
pub const OPEN_PRIVATE_PAGE: &str = "ranks";
/// The command of the buttons that turn the page of that copy.
pub const TURN_PAGE: &str = "ranks-page";

/// Handles `/leaderboard`, which shows the first page of the standings for a game and a period.
pub async fn leaderboard(call: Call) -> HandlerResult {
    let Call { bot, caller, arguments, .. } = &call;
    let scope = LeaderboardScope {
        games: RankedGames::from_code(&arguments.text_or_empty("game")),
        period: arguments.choice("period").unwrap_or_default(),
    };
    standings::leaderboard(&bot.host, caller, scope, 0, OPEN_PRIVATE_PAGE).await.map(Answer::Page)
}

/// Shows the public leaderboard's next page as a new ephemeral message.
pub async fn open_private_page(call: Call) -> HandlerResult {
    private_page(&call).await.map(Answer::Page)
}

/// Replaces the caller's ephemeral copy of the leaderboard with its previous or next page.
pub async fn turn_page(call: Call) -> HandlerResult {
    private_page(&call).await.map(Answer::Replacement)
}

/// Handles `/profile`, which shows the named player's profile, or else the caller's.
pub async fn profile(call: Call) -> HandlerResult {
    let player = call.arguments.player("player").unwrap_or(&call.caller.player);
    standings::profile(&call.bot.host, &call.caller, player).await.map(Answer::Page)
}

/// Handles `Remind me`, which turns the caller's reminder of the daily word on or off.
pub async fn toggle_reminder(call: Call) -> HandlerResult {
    reminders::toggle(&call.bot.host, &call.caller).await.map(Answer::Page)
}

/// Builds the page of the leaderboard that the pressed button leads to.
async fn private_page(call: &Call) -> Result<Page, Error> {
    let (first, listing) = call.page_to_show()?;
    let (game, period) = listing.split_once(':').ok_or(DiscordRefusal::Outdated)?;
    let scope =
        LeaderboardScope { games: RankedGames::from_code(game), period: parse_part(period)? };
    standings::leaderboard(&call.bot.host, &call.caller, scope, first, TURN_PAGE).await
}
