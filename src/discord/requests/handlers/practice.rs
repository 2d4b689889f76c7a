//! Handles `/practice`, its button, and `Next` on a practice board.

use super::{Call, HandlerResult};
use crate::{
    discord::requests::{answer::Answer, incoming::Trigger},
    host::{UnfinishedRun, play::practice},
    words::ListRequest,
};

/// Handles `/practice`, which resumes an unfinished run, and the button `Practice`, which begins a
/// new one with the latest misses. On the last board of a run, the new run takes that board's
/// place.
pub async fn start(call: Call) -> HandlerResult {
    let (host, caller) = (&call.bot.host, &call.caller);
    let Trigger::Press(id) = &call.trigger else {
        let list = call.arguments.text("list").into();
        return practice::start(host, caller, list, UnfinishedRun::Resume)
            .await
            .map(Answer::NewBoard);
    };
    let list = ListRequest::Named(id.argument.clone());
    let view = practice::start(host, caller, list, UnfinishedRun::Replace).await?;
    Ok(if id.game.is_some() { Answer::UpdatedBoard(view) } else { Answer::NewBoard(view) })
}

pub async fn next_word(call: Call) -> HandlerResult {
    practice::next_word(&call.bot.host, &call.caller).await.map(Answer::UpdatedBoard)
}
