//! `/leaderboard` with its pages, and `/profile`.

use super::{Call, Outcome};
use crate::{
    board::{Board, Button, Colour},
    discord::{answer::Answer, incoming::Trigger, refusal::DiscordRefusal},
    host::{Error, LeaderboardPage},
    refusal::Refusal,
    standings::Scope,
};

/// On the page that everyone sees. It opens a private one, so that no one else's page turns.
pub const MORE: Button = Button::new("ranks", "button-next", Colour::Grey);
pub const NEXT: Button = Button::new("ranks-next", "button-next", Colour::Grey);
pub const PREVIOUS: Button = Button::new("ranks-previous", "button-previous", Colour::Grey);

pub async fn leaderboard(call: Call) -> Outcome {
    let given = &call.arguments;
    let scope =
        Scope { game: given.choice("game"), period: given.choice("period").unwrap_or_default() };
    page(&call, scope, 0, MORE).await.map(Answer::Page)
}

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

async fn turn(call: &Call, step: isize) -> Result<Board, Error> {
    let (scope, shown) = read_subject(&call.trigger)?;
    page(call, scope, usize::from(shown).saturating_add_signed(step), NEXT).await
}

async fn page(call: &Call, scope: Scope, number: usize, onward: Button) -> Result<Board, Error> {
    let LeaderboardPage { mut board, number, is_last } =
        call.bot.host.standings.leaderboard(&call.caller, scope, number).await?;
    board.buttons.extend((number > 0).then_some(PREVIOUS));
    board.buttons.extend((!is_last).then_some(onward));
    board.subject = format!("{}:{}:{number}", scope.game.map_or("", Into::into), scope.period);
    Ok(board)
}

/// With the number of the page that was pressed.
fn read_subject(trigger: &Trigger) -> Result<(Scope, u16), Refusal> {
    let read = || {
        let Trigger::Press(id) = trigger else { return None };
        let [game, period, number] = id.detail.split(':').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some((
            Scope { game: game.parse().ok(), period: period.parse().ok()? },
            number.parse().ok()?,
        ))
    };
    Ok(read().ok_or(DiscordRefusal::Outdated)?)
}
