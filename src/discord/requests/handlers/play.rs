//! Handles the commands and buttons for playing any game.

use super::{Call, HandlerResult, starts};
use crate::{
    discord::{
        render::{custom_id, forms},
        requests::{answer::Answer, incoming::Trigger},
    },
    games::CommandEffect,
    host::{
        Error,
        play::{lobbies, moves, races},
        reports::finished_games,
    },
    page::{Page, Viewer},
    store::Job,
    table::{Action, SHOW_BOARD, TableRefusal},
};

/// Carries out the effect of a row that a game added to the command table, such as a move, a start
/// or a page.
pub async fn run_effect(call: Call, effect: CommandEffect) -> HandlerResult {
    let Call { bot, caller, arguments, .. } = &call;
    // The rarer branches are boxed, so that they do not enlarge the future of every move.
    match effect {
        CommandEffect::Move(read) => apply_action(&call, Action::Play(read(arguments))).await,
        CommandEffect::MoveAfterForm(form, read) => {
            let Trigger::Press(id) = &call.trigger else {
                return apply_action(&call, Action::Play(read(arguments))).await;
            };
            moves::precheck(&bot.host, caller, call.game()?).await?;
            let form_id = custom_id::encode(&id.command, id.game, "");
            Ok(Answer::Form(forms::build(form, form_id, caller)))
        }
        CommandEffect::Start(_) | CommandEffect::StartAfterForm(..) | CommandEffect::OpenLobby => {
            Box::pin(starts::start(call)).await
        }
        CommandEffect::Daily => Box::pin(starts::daily(&call)).await,
        CommandEffect::Page(page) => {
            let game = call.game()?;
            let page =
                Box::pin(finished_games::game_page(&bot.host, caller, game, page, call.viewer))
                    .await?;
            Ok(match call.viewer {
                Viewer::Everyone => Answer::SharedPage(page, game.id),
                Viewer::Only(_) => Answer::Page(page),
            })
        }
    }
}

pub async fn join(call: Call) -> HandlerResult {
    apply_action(&call, Action::Join).await
}

pub async fn leave(call: Call) -> HandlerResult {
    apply_action(&call, Action::Leave).await
}

/// Handles `/quit` and its button by applying `Action::Quit`, with a moderator's rights if the
/// caller has them.
pub async fn quit(call: Call) -> HandlerResult {
    apply_action(&call, Action::Quit { as_moderator: call.caller.is_moderator }).await
}

/// Handles `/board`, which posts the channel's lobby or game again, or else its newest race's
/// message.
pub async fn show_board(call: Call) -> HandlerResult {
    let (host, caller) = (&call.bot.host, &call.caller);
    let view = if let Some(lobby) = lobbies::show(host, caller).await? {
        lobby
    } else if let Some(race) = races::show(host, caller).await? {
        race
    } else {
        moves::show(host, caller).await?
    };
    // A move would store the interaction token, but no move is saved here, so store it separately.
    if let Some(answer_token) = &call.caller.answer_token {
        call.bot.host.store.add_answer_token(view.job, answer_token).await?;
    }
    Ok(Answer::NewBoard(view))
}

/// Applies an action to the pressed board's game, or for a slash command to the caller's current
/// game. If a press is refused, the board is redrawn as it may be out of date.
async fn apply_action(call: &Call, action: Action) -> HandlerResult {
    let is_typed = matches!(call.trigger, Trigger::Command(_));
    let target = if is_typed { None } else { Some(call.game()?) };
    let outcome = moves::act(&call.bot.host, &call.caller, target, action).await;
    if let Some(game) = target {
        call.redraw_if_refused(&outcome, Job::Game(game.id));
    }
    match outcome {
        // Add a button for the newest board, because the refusal suggests `/board`, which only
        // those who have installed the app can use.
        Err(Error::Refused(refusal))
            if call.caller.guild.lacks_bot() && refusal == TableRefusal::RoundOver.into() =>
        {
            call.bot.metrics.count_refusal(&refusal);
            let text = refusal.explain(call.caller.locale);
            Ok(Answer::Notice(Page { buttons: vec![SHOW_BOARD], ..text.into() }))
        }
        outcome => outcome.map(Answer::UpdatedBoard),
    }
}
