//! Handles the buttons, menus and form of a lobby.

use super::{Call, HandlerResult, parse_part};
use crate::{
    commands::Arguments,
    discord::{
        render::{custom_id, forms},
        requests::{answer::Answer, incoming::Trigger},
    },
    games::WrittenWord,
    host::play::{lobbies, lobby_starts, starts},
    lobby::LobbyAction,
    store::Job,
};

/// Applies an action to the pressed lobby.
pub async fn act(call: Call, action: LobbyAction) -> HandlerResult {
    let id = call.game()?.id;
    let outcome = lobbies::act(&call.bot.host, &call.caller, id, action).await;
    call.redraw_if_refused(&outcome, Job::Lobby(id));
    outcome.map(Answer::UpdatedBoard)
}

/// Handles a selection in any of the lobby's menus.
pub async fn choose(call: Call) -> HandlerResult {
    let choice = parse_part(&call.arguments.text_or_empty(Arguments::LETTER))?;
    act(call, LobbyAction::Choose(choice)).await
}

/// Handles `My word`, which opens a form, and that form when it is submitted.
pub async fn set_word(call: Call) -> HandlerResult {
    let Trigger::Press(id) = &call.trigger else {
        let word = WrittenWord::from_form(&call.arguments);
        return act(call, LobbyAction::SetWord(word)).await;
    };
    starts::precheck_written_word(&call.bot.host, &call.caller).await?;
    let form_id = custom_id::encode(&id.command, id.game, "");
    Ok(Answer::Form(forms::build(&WrittenWord::FORM, form_id, &call.caller)))
}

/// Handles `Start`. The lobby's message shrinks to a line, and the game's first board follows it.
pub async fn start(call: Call) -> HandlerResult {
    let id = call.game()?.id;
    let outcome = lobby_starts::start_game(&call.bot.host, &call.caller, id).await;
    call.redraw_if_refused(&outcome, Job::Lobby(id));
    outcome.map(Answer::UpdatedBoard)
}
