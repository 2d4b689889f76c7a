//! Handles `/leaderboard` with its paging buttons, and `/profile`.

use super::{Call, HandlerResult, parse_part};
use crate::{
    discord::requests::answer::Answer,
    host::{Error, LeaderboardPage, reports::standings},
    page::{Button, Colour, Page},
    standings::LeaderboardScope,
};

/// The Next button of the public leaderboard. It opens an ephemeral copy, so that paging does not
/// change what others see.
pub const PUBLIC_NEXT: Button = Button::new("ranks", "button-next", Colour::Grey);
pub const NEXT: Button = Button::new("ranks-next", "button-next", Colour::Grey);
pub const PREVIOUS: Button = Button::new("ranks-previous", "button-previous", Colour::Grey);

pub async fn leaderboard(call: Call) -> HandlerResult {
    let given = &call.arguments;
    let scope = LeaderboardScope {
        game: given.choice("game"),
        period: given.choice("period").unwrap_or_default(),
    };
    page(&call, scope, 0, PUBLIC_NEXT).await.map(Answer::Page)
}

/// Shows the public leaderboard's next page as a new ephemeral message.
pub async fn open_private_page(call: Call) -> HandlerResult {
    adjacent_page(&call, 1).await.map(Answer::Page)
}

pub async fn next(call: Call) -> HandlerResult {
    adjacent_page(&call, 1).await.map(Answer::Replacement)
}

pub async fn previous(call: Call) -> HandlerResult {
    adjacent_page(&call, -1).await.map(Answer::Replacement)
}

pub async fn profile(call: Call) -> HandlerResult {
    let player = call.arguments.player("player").unwrap_or(&call.caller.player);
    standings::profile(&call.bot.host, &call.caller, player).await.map(Answer::Page)
}

/// Builds the leaderboard page that is `step` pages from the one whose button was pressed.
async fn adjacent_page(call: &Call, step: isize) -> Result<Page, Error> {
    let [game, period, shown] = call.detail_parts()?;
    let scope = LeaderboardScope { game: game.parse().ok(), period: parse_part(period)? };
    let shown: u16 = parse_part(shown)?;
    page(call, scope, usize::from(shown).saturating_add_signed(step), NEXT).await
}

/// Builds a leaderboard page, counted from 0, with its paging buttons. `next_button` is the button for
/// the next page.
async fn page(
    call: &Call,
    scope: LeaderboardScope,
    number: usize,
    next_button: Button,
) -> Result<Page, Error> {
    let LeaderboardPage { mut board, number, is_last } =
        standings::leaderboard(&call.bot.host, &call.caller, scope, number).await?;
    if number > 0 {
        board.buttons.push(PREVIOUS);
    }
    if !is_last {
        board.buttons.push(next_button);
    }
    board.button_argument =
        format!("{}:{}:{number}", scope.game.map_or("", Into::into), scope.period);
    Ok(board)
}
