//! Starts games in the caller's channel or in a new thread, and offers a thread if the channel is
//! busy.

use super::{Call, HandlerResult};
use crate::{
    commands::{Argument, Arguments, Form, Parameter},
    discord::{
        refusal::DiscordRefusal,
        render::{
            custom_id::{self, CustomId},
            forms,
        },
        requests::{answer::Answer, incoming::Trigger},
        send::{keeper::ShowReason, threads},
        state::{bot::Bot, sent_message::Destination},
    },
    games::{self, AGAIN, CommandEffect, Mode, StartOptions, THREAD_OPTION},
    host::{Caller, Error, GameRef, View, is_busy},
    i18n::say,
    page::{Button, Colour, Page},
};

/// The `Play in a thread` button. Its custom id ends with the refused request, encoded as another
/// custom id, and so does the id of any form that it opens.
pub const IN_THREAD: Button = Button::new("thread", "button-thread", Colour::Blue);

/// A request to start a game.
struct StartRequest {
    start: StartOptions,
    /// The finished game whose `Play again` button was pressed, if this is a replay.
    previous: Option<GameRef>,
}

/// Starts the game that a slash command asks for, in a new thread if its thread option is set.
pub async fn start_from_command(call: &Call, start: StartOptions) -> HandlerResult {
    let wish = StartRequest { start, previous: None };
    if call.arguments.boolean(THREAD_OPTION) == Some(true) {
        return start_in_thread(call, wish).await.map(Answer::Page);
    }
    let outcome = begin(&call.bot, &call.caller, wish).await.map(Answer::Started);
    let asked = || {
        let (command, _) = command_and_game(&call.trigger);
        let parameters = find_game_command(command).map(|(_, parameters)| parameters);
        custom_id::encode(command, None, &call.arguments.pack(&parameters.unwrap_or_default()))
    };
    offer_thread_if_busy(call, outcome, asked).await
}

/// Handles the `Play again` button of a finished game or race.
pub async fn play_again(call: Call) -> HandlerResult {
    let starts = &call.bot.host.starts;
    let previous = call.game()?;
    if let Some(race) = previous.occasion.race() {
        return starts.race_again(&call.caller, race).await.map(Answer::Started);
    }
    let outcome = starts.play_again(&call.caller, previous, None).await.map(Answer::Started);
    offer_thread_if_busy(&call, outcome, || custom_id::encode(AGAIN.command, Some(previous), ""))
        .await
}

/// Starts a game that needs a form: a command or press opens the form, and submitting it starts the
/// game. The form's custom id carries the requested mode and, for a replay, the finished game.
pub async fn start_with_form(
    mut call: Call,
    form: &Form,
    read: fn(&Arguments) -> StartOptions,
) -> HandlerResult {
    if let Trigger::Form(id) = &call.trigger {
        call.arguments.add(Mode::OPTION, Argument::Text(id.detail.clone()));
    }
    let Call { bot, caller, trigger, .. } = &call;
    let start = read(&call.arguments);
    let (command, previous) = command_and_game(trigger);
    let form_id = custom_id::encode(command, previous, start.mode.into());
    let outcome = if matches!(trigger, Trigger::Form(_)) {
        begin(bot, caller, StartRequest { start, previous }).await.map(Answer::Started)
    } else if let Err(refusal) = bot.host.starts.precheck_challenge(caller).await {
        Err(refusal.into())
    } else {
        return Ok(Answer::Form(forms::build(form, form_id, caller.locale)));
    };
    offer_thread_if_busy(&call, outcome, || form_id).await
}

/// Handles the `Play in a thread` button and any form that it opens, by starting the refused
/// request in a new thread. A link to the thread replaces the refusal.
pub async fn accept_thread_offer(mut call: Call) -> HandlerResult {
    let id = call.custom_id()?;
    let CustomId { command, game: previous, detail } = custom_id::parse(&id.detail);
    let start = match (find_game_command(&command), previous) {
        (Some((CommandEffect::Start(read), parameters)), _) => {
            read(&Arguments::unpack(&detail, &parameters).ok_or(DiscordRefusal::Outdated)?)
        }
        (Some((CommandEffect::StartAfterForm(form, read), _)), _) => {
            if matches!(call.trigger, Trigger::Press(_)) {
                threads::check_can_open(&call.bot, &call.caller)?;
                let form_id = custom_id::encode(IN_THREAD.command, None, &id.detail);
                return Ok(Answer::Form(forms::build(form, form_id, call.caller.locale)));
            }
            call.arguments.add(Mode::OPTION, Argument::Text(detail));
            read(&call.arguments)
        }
        (_, Some(previous)) if command == AGAIN.command => {
            call.bot.host.starts.replay_of(&call.caller, previous).await?
        }
        _ => return Err(DiscordRefusal::Outdated.into()),
    };
    start_in_thread(&call, StartRequest { start, previous }).await.map(Answer::Replacement)
}

/// Has the host start the game, race or replay, and returns its first view.
async fn begin(
    bot: &Bot,
    caller: &Caller,
    StartRequest { start, previous }: StartRequest,
) -> Result<View, Error> {
    let starts = &bot.host.starts;
    match previous {
        Some(previous) => starts.play_again(caller, previous, Some(start)).await,
        None if start.mode == Mode::Race => starts.start_race(caller, start).await,
        None => starts.start(caller, start).await,
    }
}

/// Opens a thread, starts the game there, and returns a page that links to the thread. An
/// interaction is answered in its own channel, so the board is an ordinary post. If the start
/// fails, the thread is closed.
async fn start_in_thread(call: &Call, request: StartRequest) -> Result<Page, Error> {
    let Call { bot, caller, .. } = call;
    threads::check_can_open(bot, caller)?;
    let locale = bot.host.threads.authorize_thread(caller, request.start.clone()).await?;
    let names = bot.host.restrictions.name_filter(caller.guild).names([&caller.player], locale);
    let name = format!("{} · {}", request.start.title(locale), names.plain(caller.player.id));
    let thread = threads::open(bot, caller, &name, request.start.minutes).await?;
    if let Err(error) = begin_and_post_board(call, &caller.in_thread(thread), request).await {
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
async fn begin_and_post_board(
    call: &Call,
    caller: &Caller,
    request: StartRequest,
) -> Result<(), Error> {
    let Call { bot, keepers, .. } = call;
    let view = begin(bot, caller, request).await?;
    bot.host.cleanup.flush().await?;
    let game = view.game;
    let outcome = keepers.show(view, ShowReason::Other { follow_up: None }).wait().await;
    if outcome.is_some_and(|outcome| outcome.has_board) {
        return Ok(());
    }
    bot.host.starts.remove_if_unplayed(game, caller.channel, caller.now).await?;
    Err(DiscordRefusal::NoThreads.into())
}

/// Turns a refusal for a busy channel into a notice with a link to the running game and, if
/// possible, a `Play in a thread` button. Any other outcome passes through. `asked` encodes the
/// refused request as a custom id.
async fn offer_thread_if_busy(
    call: &Call,
    outcome: HandlerResult,
    encode_request: impl FnOnce() -> String,
) -> HandlerResult {
    let refusal = match outcome {
        Err(Error::Refused(refusal)) if is_busy(&refusal) => refusal,
        outcome => return outcome,
    };
    let Call { bot, caller, .. } = call;
    bot.metrics.count_refusal(&refusal);
    let mut notice = Page::from(refusal.explain(caller.locale));
    if let Some(board) = bot.host.starts.running_board(caller).await? {
        let link = caller.channel.link_to(caller.guild, board);
        notice.add_line(say!(caller.locale, "running-board", link = link));
    }
    notice.button_argument = encode_request();
    // The custom id can be too long only if it names a list that does not exist.
    if threads::channel_supports_threads(bot, caller)
        && caller.check_may_create_threads().is_ok()
        && custom_id::fits(&custom_id::encode(IN_THREAD.command, None, &notice.button_argument))
    {
        notice.buttons.push(IN_THREAD);
    }
    Ok(Answer::Notice(notice))
}

/// Returns the name of the command, button or form that was used, and the game that it refers to.
fn command_and_game(trigger: &Trigger) -> (&str, Option<GameRef>) {
    match trigger {
        Trigger::Command(command) | Trigger::Autocomplete { command, .. } => (command, None),
        Trigger::Press(id) | Trigger::Form(id) => (&id.command, id.game),
    }
}

/// Returns the effect and the parameters of the game command with this name.
fn find_game_command(name: &str) -> Option<(CommandEffect, Vec<Parameter>)> {
    let command = games::commands().into_iter().find(|command| command.is_command(name))?;
    Some((command.effect, command.slash_command?.parameters))
}
