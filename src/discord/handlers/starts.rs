//! Starts games in the caller's channel or in a new thread, and offers a thread if the channel is
//! busy.

use super::{Call, Outcome};
use crate::{
    board::{Board, Button, Colour},
    discord::{
        answer::Answer,
        bot::Bot,
        custom_id::{self, CustomId},
        forms,
        incoming::Trigger,
        keeper::Cause,
        refusal::DiscordRefusal,
        sent::Destination,
        threads,
    },
    games::{self, AGAIN, Effect, Mode, Start, THREAD_OPTION},
    host::{Caller, Error, GameRef, View, is_busy},
    verbs::{Argument, Arguments, Form, Parameter},
    voice::say,
};

/// The `Play in a thread` button. Its custom id ends with the refused request, encoded as another
/// custom id, and so does the id of any form that it opens.
pub const IN_THREAD: Button = Button::new("thread", "button-thread", Colour::Blue);

/// A request to start a game.
struct Wish {
    start: Start,
    /// The finished game whose `Play again` button was pressed, if this is a replay.
    previous: Option<GameRef>,
}

/// Starts the game that a slash command asks for, in a new thread if its thread option is set.
pub async fn typed(call: &Call, start: Start) -> Outcome {
    let wish = Wish { start, previous: None };
    if call.arguments.boolean(THREAD_OPTION) == Some(true) {
        return start_in_thread(call, wish).await.map(Answer::Page);
    }
    let outcome = begin(&call.bot, &call.caller, wish).await.map(Answer::Started);
    let asked = || {
        let (verb, _) = verb_and_game(&call.trigger);
        let parameters = command_named(verb).map(|(_, parameters)| parameters);
        custom_id::write(verb, None, &call.arguments.pack(&parameters.unwrap_or_default()))
    };
    offer_thread_if_busy(call, outcome, asked).await
}

/// Handles the `Play again` button of a finished game or race.
pub async fn again(call: Call) -> Outcome {
    let starts = &call.bot.host.starts;
    let previous = call.game()?;
    if let Some(race) = previous.occasion.race() {
        return starts.race_again(&call.caller, race).await.map(Answer::Started);
    }
    let outcome = starts.play_again(&call.caller, previous, None).await.map(Answer::Started);
    offer_thread_if_busy(&call, outcome, || custom_id::write(AGAIN.verb, Some(previous), "")).await
}

/// Starts a game that needs a form: a command or press opens the form, and submitting it starts the
/// game. The form's custom id carries the requested mode and, for a replay, the finished game.
pub async fn after_form(mut call: Call, form: &Form, read: fn(&Arguments) -> Start) -> Outcome {
    if let Trigger::Form(id) = &call.trigger {
        call.arguments.add(Mode::OPTION, Argument::Text(id.detail.clone()));
    }
    let Call { bot, caller, trigger, .. } = &call;
    let start = read(&call.arguments);
    let (verb, previous) = verb_and_game(trigger);
    let form_id = custom_id::write(verb, previous, start.mode.into());
    let outcome = if matches!(trigger, Trigger::Form(_)) {
        begin(bot, caller, Wish { start, previous }).await.map(Answer::Started)
    } else if let Err(refusal) = bot.host.starts.precheck(caller).await {
        Err(refusal.into())
    } else {
        return Ok(Answer::Form(forms::build(form, form_id, caller.locale)));
    };
    offer_thread_if_busy(&call, outcome, || form_id).await
}

/// Handles the `Play in a thread` button and any form that it opens, by starting the refused
/// request in a new thread. A link to the thread replaces the refusal.
pub async fn offered_thread(mut call: Call) -> Outcome {
    let id = call.custom_id()?;
    let CustomId { verb, game: previous, detail } = custom_id::read(&id.detail);
    let start = match (command_named(&verb), previous) {
        (Some((Effect::Start(read), parameters)), _) => {
            read(&Arguments::unpack(&detail, &parameters).ok_or(DiscordRefusal::Outdated)?)
        }
        (Some((Effect::StartAfterForm(form, read), _)), _) => {
            if matches!(call.trigger, Trigger::Press(_)) {
                threads::check_possible(&call.bot, &call.caller)?;
                let form_id = custom_id::write(IN_THREAD.verb, None, &id.detail);
                return Ok(Answer::Form(forms::build(form, form_id, call.caller.locale)));
            }
            call.arguments.add(Mode::OPTION, Argument::Text(detail));
            read(&call.arguments)
        }
        (_, Some(previous)) if verb == AGAIN.verb => {
            call.bot.host.starts.sequel_to(&call.caller, previous).await?
        }
        _ => return Err(DiscordRefusal::Outdated.into()),
    };
    start_in_thread(&call, Wish { start, previous }).await.map(Answer::Replacement)
}

/// Has the host start the game, race or replay, and returns its first view.
async fn begin(bot: &Bot, caller: &Caller, Wish { start, previous }: Wish) -> Result<View, Error> {
    let starts = &bot.host.starts;
    match previous {
        Some(previous) => starts.play_again(caller, previous, Some(start)).await,
        None if start.mode == Mode::Race => starts.race(caller, start).await,
        None => starts.start(caller, start).await,
    }
}

/// Opens a thread, starts the game there, and returns a page that links to the thread. An
/// interaction is answered in its own channel, so the board is an ordinary post. If the start
/// fails, the thread is closed.
async fn start_in_thread(call: &Call, wish: Wish) -> Result<Board, Error> {
    let Call { bot, caller, .. } = call;
    threads::check_possible(bot, caller)?;
    let locale = bot.host.threads.permit(caller, wish.start.clone()).await?;
    let names = bot.host.restrictions.filter(caller.guild).names([&caller.player], locale);
    let name = format!("{} · {}", wish.start.title(locale), names.plain(caller.player.id));
    let thread = threads::open(bot, caller, &name, wish.start.minutes).await?;
    if let Err(error) = begin_unprompted(call, &caller.in_thread(thread), wish).await {
        threads::close(bot, Destination { guild: caller.guild, channel: thread }).await;
        return Err(error);
    }
    Ok(say!(
        locale,
        "thread-opened",
        name = names.bold(caller.player.id),
        thread = thread.mention()
    )
    .into())
}

/// Starts a game and posts its first board without an interaction. If the post fails, the game is
/// withdrawn.
async fn begin_unprompted(call: &Call, caller: &Caller, wish: Wish) -> Result<(), Error> {
    let Call { bot, keepers, .. } = call;
    let view = begin(bot, caller, wish).await?;
    bot.host.upkeep.flush().await?;
    let game = view.game;
    let outcome = keepers.show(view, Cause::Other { follow_up: None }).wait().await;
    if outcome.is_some_and(|outcome| outcome.has_board) {
        return Ok(());
    }
    bot.host.starts.withdraw(game, caller.channel, caller.now).await?;
    Err(DiscordRefusal::NoThreads.into())
}

/// Turns a refusal for a busy channel into a notice with a link to the running game and, if
/// possible, a `Play in a thread` button. Any other outcome passes through. `asked` encodes the
/// refused request as a custom id.
async fn offer_thread_if_busy(
    call: &Call,
    outcome: Outcome,
    asked: impl FnOnce() -> String,
) -> Outcome {
    let refusal = match outcome {
        Err(Error::Refused(refusal)) if is_busy(&refusal) => refusal,
        outcome => return outcome,
    };
    let Call { bot, caller, .. } = call;
    bot.metrics.count_refusal(&refusal);
    let mut notice = Board::from(refusal.explain(caller.locale));
    if let Some(board) = bot.host.starts.running_board(caller).await? {
        let link = caller.channel.link_to(caller.guild, board);
        notice.add_line(say!(caller.locale, "running-board", link = link));
    }
    notice.subject = asked();
    // The custom id can be too long only if it names a list that does not exist.
    if threads::place_has_threads(bot, caller)
        && caller.check_may_create_threads().is_ok()
        && custom_id::fits(&custom_id::write(IN_THREAD.verb, None, &notice.subject))
    {
        notice.buttons.push(IN_THREAD);
    }
    Ok(Answer::Notice(notice))
}

/// Returns the name of the command, button or form that was used, and the game that it refers to.
fn verb_and_game(trigger: &Trigger) -> (&str, Option<GameRef>) {
    match trigger {
        Trigger::Command(command) | Trigger::Typing { command, .. } => (command, None),
        Trigger::Press(id) | Trigger::Form(id) => (&id.verb, id.game),
    }
}

/// Returns the effect and the parameters of the game command with this name.
fn command_named(name: &str) -> Option<(Effect, Vec<Parameter>)> {
    let verb = games::verbs().into_iter().find(|verb| verb.is_command(name))?;
    Some((verb.effect, verb.command?.parameters))
}
