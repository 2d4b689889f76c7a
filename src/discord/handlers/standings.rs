//! Handles `/leaderboard` with its paging buttons, and `/profile`.

use super::{Call, Outcome, read_part};
use crate::{
    board::{Board, Button, Colour},
    discord::answer::Answer,
    host::{Error, LeaderboardPage},
    standings::Scope,
};

/// The Next button of the public leaderboard. It opens an ephemeral copy, so that paging does not
/// change what others see.
pub const MORE: Button = Button::new("ranks", "button-next", Colour::Grey);
pub const NEXT: Button = Button::new("ranks-next", "button-next", Colour::Grey);
pub const PREVIOUS: Button = Button::new("ranks-previous", "button-previous", Colour::Grey);

pub async fn leaderboard(call: Call) -> Outcome {
    let given = &call.arguments;
    let scope =
        Scope { game: given.choice("game"), period: given.choice("period").unwrap_or_default() };
    page(&call, scope, 0, MORE).await.map(Answer::Page)
}

/// Shows the public leaderboard's next page as a new ephemeral message.
pub async fn more(call: Call) -> Outcome {
    turn(&call, 1).await.map(Answer::Page)
}

pub async fn next(call: Call) -> Outcome {
    turn(&call, 1).await.map(Answer::Replacement)
}

pub async fn previous(call: Call) -> Outcome {
    turn(&call, -1).await.map(Answer::Replacement)
}

pub async fn profile(call: Call) -> Outcome {
    let player = call.arguments.player("player").unwrap_or(&call.caller.player);
    call.bot.host.standings.profile(&call.caller, player).await.map(Answer::Page)
}

/// Builds the leaderboard page that is `step` pages from the one whose button was pressed.
async fn turn(call: &Call, step: isize) -> Result<Board, Error> {
    let [game, period, shown] = call.subject()?;
    let scope = Scope { game: game.parse().ok(), period: read_part(period)? };
    let shown: u16 = read_part(shown)?;
    page(call, scope, usize::from(shown).saturating_add_signed(step), NEXT).await
}

/// Builds a leaderboard page, counted from 0, with its paging buttons. `onward` is the button for
/// the next page.
async fn page(call: &Call, scope: Scope, number: usize, onward: Button) -> Result<Board, Error> {
    let LeaderboardPage { mut board, number, is_last } =
        call.bot.host.standings.leaderboard(&call.caller, scope, number).await?;
    if number > 0 {
        board.buttons.push(PREVIOUS);
    }
    if !is_last {
        board.buttons.push(onward);
    }
    board.subject = format!("{}:{}:{number}", scope.game.map_or("", Into::into), scope.period);
    Ok(board)
}
