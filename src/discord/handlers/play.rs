//! Starting and playing, whichever game it is.

use super::{Call, Outcome};
use crate::{
    board::Viewer,
    discord::{answer::Answer, custom_id, forms, incoming::Trigger},
    games::{Effect, Mode, Start},
    table::Action,
    verbs::{Argument, Arguments, Form},
};

/// Does what a game's own row asks for.
pub async fn effect(call: Call, effect: Effect) -> Outcome {
    let Call { bot, caller, arguments, .. } = &call;
    // The rarer paths are boxed, so that they do not enlarge every move's future.
    match effect {
        Effect::Move(read) => act(&call, Action::Play(read(arguments))).await,
        Effect::MoveAfterForm(form, read) => {
            let Trigger::Press(id) = &call.trigger else {
                return act(&call, Action::Play(read(arguments))).await;
            };
            bot.host.moves.precheck(caller, call.game()?).await?;
            let form_id = custom_id::write(&id.verb, id.game, "");
            Ok(Answer::Form(forms::build(form, form_id, caller.locale)))
        }
        Effect::Start(read) => Box::pin(start(&call, read(arguments))).await,
        Effect::StartAfterForm(form, read) => Box::pin(start_after_form(call, form, read)).await,
        Effect::Daily => Box::pin(bot.host.starts.daily(caller)).await.map(Answer::NewBoard),
        Effect::Page(page) => {
            let game = call.game()?;
            let page =
                Box::pin(bot.host.records.game_page(caller, game, page, call.viewer)).await?;
            Ok(match call.viewer {
                Viewer::Everyone => Answer::Shared(page, game.id),
                Viewer::Only(_) => Answer::Page(page),
            })
        }
    }
}

pub async fn join(call: Call) -> Outcome {
    act(&call, Action::Join).await
}

pub async fn leave(call: Call) -> Outcome {
    act(&call, Action::Leave).await
}

pub async fn quit(call: Call) -> Outcome {
    act(&call, Action::Quit { as_moderator: call.caller.is_moderator }).await
}

pub async fn board(call: Call) -> Outcome {
    if let Some(race) = call.bot.host.races.show(&call.caller).await? {
        return Ok(Answer::NewRace(race));
    }
    call.bot.host.moves.show(&call.caller).await.map(Answer::NewBoard)
}

pub async fn again(call: Call) -> Outcome {
    let (starts, previous) = (&call.bot.host.starts, call.game()?);
    match previous.occasion.race() {
        Some(race) => starts.race_again(&call.caller, race).await.map(Answer::NewRace),
        None => starts.play_again(&call.caller, previous, None).await.map(Answer::Started),
    }
}

async fn start(call: &Call, start: Start) -> Outcome {
    let starts = &call.bot.host.starts;
    if start.mode == Mode::Race {
        starts.race(&call.caller, start).await.map(Answer::NewRace)
    } else {
        starts.start(&call.caller, start).await.map(Answer::Started)
    }
}

async fn act(call: &Call, action: Action) -> Outcome {
    let is_typed = matches!(call.trigger, Trigger::Command(_));
    let target = if is_typed { None } else { Some(call.game()?) };
    call.bot.host.moves.act(&call.caller, target, action).await.map(Answer::Moved)
}

/// The form's id carries the mode that was asked for, and the finished game if this is its sequel.
async fn start_after_form(mut call: Call, form: &Form, read: fn(&Arguments) -> Start) -> Outcome {
    let starts = &call.bot.host.starts;
    let (verb, previous) = match &call.trigger {
        Trigger::Command(command) | Trigger::Typing { command, .. } => (command, None),
        Trigger::Press(id) => (&id.verb, id.game),
        Trigger::Form(id) => {
            call.arguments.add(Mode::OPTION, Argument::Text(id.detail.clone()));
            let start = read(&call.arguments);
            let started = match id.game {
                Some(previous) => starts.play_again(&call.caller, previous, Some(start)).await,
                None => starts.start(&call.caller, start).await,
            };
            return started.map(Answer::Started);
        }
    };
    starts.precheck(&call.caller).await?;
    let id = custom_id::write(verb, previous, read(&call.arguments).mode.into());
    Ok(Answer::Form(forms::build(form, id, call.caller.locale)))
}
