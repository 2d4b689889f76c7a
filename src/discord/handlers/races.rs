//! Handles the buttons of a race.

use super::{Call, Outcome};
use crate::{
    discord::{answer::Answer, refusal::DiscordRefusal},
    host::{RacerView, View, Wanted},
    ids::RaceId,
    refusal::Refusal,
};

/// Shows the caller their latest board in the race, or their first if they have just joined.
pub async fn play(call: Call) -> Outcome {
    enter(&call, Wanted::Latest, Answer::NewBoard).await
}

/// Moves the caller on to their next word, if they have finished the current one.
pub async fn next(call: Call) -> Outcome {
    enter(&call, Wanted::Next, Answer::Moved).await
}

pub async fn finish(call: Call) -> Outcome {
    call.bot.host.races.finish(&call.caller, race(&call)?).await.map(Answer::Moved)
}

/// Shows the caller their private board, wrapped by `answer`, or the podium if the race is over.
async fn enter(call: &Call, wanted: Wanted, answer: fn(View) -> Answer) -> Outcome {
    Ok(match call.bot.host.racers.enter(&call.caller, race(call)?, wanted).await? {
        RacerView::Board(view) => answer(view),
        RacerView::Podium(post) => Answer::Podium(post),
    })
}

fn race(call: &Call) -> Result<RaceId, Refusal> {
    Ok(call.game()?.occasion.race().ok_or(DiscordRefusal::Outdated)?)
}
