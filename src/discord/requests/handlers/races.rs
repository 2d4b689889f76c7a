//! Handles the buttons of a race.

use super::{Call, HandlerResult};
use crate::{
    discord::{refusal::DiscordRefusal, requests::answer::Answer},
    host::{
        Error, RacerView, View, WantedBoard,
        play::{racers, races},
    },
    ids::RaceId,
    refusal::Refusal,
};

/// Shows the caller their latest board in the race, or their first if they have just joined.
pub async fn play(call: Call) -> HandlerResult {
    match races::unshown_ending(&call.bot.host, &call.caller, race_id(&call)?).await? {
        Some(ending) => Ok(Answer::UpdatedBoard(ending)),
        None => show_racer_board(&call, WantedBoard::Latest, Answer::NewBoard).await,
    }
}

/// Moves the caller on to their next word, if they have finished the current one.
pub async fn next_word(call: Call) -> HandlerResult {
    show_racer_board(&call, WantedBoard::Next, Answer::UpdatedBoard).await
}

/// Ends the race early, which only its starter or a moderator may do.
pub async fn finish(call: Call) -> HandlerResult {
    change_race(&call, races::finish(&call.bot.host, &call.caller, race_id(&call)?)).await
}

/// Gives the race more time, which only its starter or an admin may do.
pub async fn extend(call: Call) -> HandlerResult {
    change_race(&call, races::extend(&call.bot.host, &call.caller, race_id(&call)?)).await
}

/// Makes a change to the race and updates its message. If the race has ended and no one has been
/// shown that yet, it shows the ending instead.
async fn change_race(
    call: &Call,
    change: impl Future<Output = Result<View, Error>>,
) -> HandlerResult {
    let ending = races::unshown_ending(&call.bot.host, &call.caller, race_id(call)?).await?;
    Ok(Answer::UpdatedBoard(match ending {
        Some(ending) => ending,
        None => change.await?,
    }))
}

/// Shows the caller their private board, wrapped by `answer`, or the podium if the race is over.
async fn show_racer_board(
    call: &Call,
    wanted: WantedBoard,
    answer: fn(View) -> Answer,
) -> HandlerResult {
    Ok(match racers::open_board(&call.bot.host, &call.caller, race_id(call)?, wanted).await? {
        RacerView::Board(view) => answer(view),
        RacerView::Podium(post) => Answer::Podium(post),
    })
}

/// Returns the race that the pressed button refers to, or refuses the call as outdated.
fn race_id(call: &Call) -> Result<RaceId, Refusal> {
    Ok(call.game()?.occasion.race().ok_or(DiscordRefusal::Outdated)?)
}
