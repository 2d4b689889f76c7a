//! Starts games in the caller's channel or in a new thread, and offers a thread if the channel is
//! busy.
//!
//! What was asked for travels as a custom id: the command, the finished game for a replay, and the
//! command's packed options. A form and the `Play in a thread` button both carry that id.

use super::{Call, HandlerResult};
use crate::{
    commands::{Arguments, Command, Form, Parameter},
    discord::{
        refusal::DiscordRefusal,
        render::{
            custom_id::{self, CustomId},
            forms,
        },
        requests::{answer::Answer, incoming::Trigger},
        send::{keeper::ShowReason, threads},
        state::sent_message::Destination,
    },
    games::{self, CommandEffect, Mode, THREAD_OPTION},
    host::{
        Caller, Error, StartRequest, is_busy,
        play::{
            starts::{self, StartPreview},
            threads::authorize_thread,
        },
    },
    i18n::say,
    page::{Button, Colour, Page},
    refusal::Refusal,
};

/// The `Play in a thread` button. Its custom id ends with the id of the refused request, and so
/// does the id of any form that it opens.
pub const IN_THREAD: Button = Button::new("thread", "button-thread", Colour::Blue);

/// Handles a command that starts a game or opens a lobby, the buttons `Play again` and
/// `Another game`, and any form that these open. If the channel is busy, it returns a notice that
/// may offer a thread.
pub async fn start(mut call: Call) -> HandlerResult {
    let requested = match &call.trigger {
        Trigger::Command(name) => {
            let argument = call.arguments.pack(&parameters_of(name));
            CustomId { command: name.clone(), game: None, argument }
        }
        _ => call.custom_id()?.clone(),
    };
    let encoded = custom_id::encode(&requested.command, requested.game, &requested.argument);
    let outcome = if let Some(form) = form_to_open(&call, &requested) {
        let checked = precheck_form(&call, &requested).await;
        let form = Answer::Form(forms::build(form, encoded.clone(), &call.caller));
        checked.map(|()| form).map_err(Error::from)
    } else if call.arguments.boolean(THREAD_OPTION) == Some(true) {
        let request = read_request(&mut call, &requested)?;
        return start_in_thread(&call, request).await.map(Answer::Page);
    } else {
        let request = read_request(&mut call, &requested)?;
        starts::start(&call.bot.host, &call.caller, request).await.map(Answer::Started)
    };
    match outcome {
        Err(Error::Refused(refusal)) if is_busy(&refusal) => {
            explain_busy_channel(&call, &refusal, encoded).await
        }
        outcome => outcome,
    }
}

/// Shows the caller their private board of today's word.
pub async fn daily(call: &Call) -> HandlerResult {
    starts::start(&call.bot.host, &call.caller, StartRequest::Daily).await.map(Answer::NewBoard)
}

/// Handles the `Play in a thread` button and any form that it opens, by starting the refused
/// request in a new thread. A link to the thread replaces the refusal.
pub async fn accept_thread_offer(mut call: Call) -> HandlerResult {
    let encoded = call.custom_id()?.argument.clone();
    let requested = custom_id::parse(&encoded);
    if let Some(form) = form_to_open(&call, &requested) {
        threads::check_can_open(&call.bot, &call.caller)?;
        let form_id = custom_id::encode(IN_THREAD.command, None, &encoded);
        return Ok(Answer::Form(forms::build(form, form_id, &call.caller)));
    }
    let request = read_request(&mut call, &requested)?;
    start_in_thread(&call, request).await.map(Answer::Replacement)
}

/// Returns the form that must be filled in before the game can start. `None` if the game needs no
/// form, or if this call is the submitted form.
fn form_to_open(call: &Call, requested: &CustomId) -> Option<&'static Form> {
    let CommandEffect::StartAfterForm(form, _) = effect_of(&requested.command)? else {
        return None;
    };
    (!matches!(call.trigger, Trigger::Form(_))).then_some(form)
}

/// Refuses a challenge before its form opens, if that can be known quickly. A race needs no free
/// channel.
async fn precheck_form(call: &Call, requested: &CustomId) -> Result<(), Refusal> {
    starts::precheck_written_word(&call.bot.host, &call.caller).await?;
    let is_race = call.arguments.choice(Mode::OPTION) == Some(Mode::Race)
        || requested.game.is_some_and(|previous| previous.occasion.race().is_some());
    if is_race {
        return Ok(());
    }
    starts::precheck_channel_is_free(&call.bot.host, &call.caller).await
}

/// Builds the host's request from `requested`, and from the fields of a submitted form, which it
/// takes out of `call`.
fn read_request(call: &mut Call, requested: &CustomId) -> Result<StartRequest, Refusal> {
    let mut arguments = Arguments::unpack(&requested.argument, &parameters_of(&requested.command))
        .ok_or(DiscordRefusal::Outdated)?;
    arguments.extend(std::mem::take(&mut call.arguments));
    let options = match effect_of(&requested.command) {
        Some(CommandEffect::Start(read) | CommandEffect::StartAfterForm(_, read)) => {
            Some(read(&arguments))
        }
        Some(CommandEffect::OpenLobby) => {
            return Ok(StartRequest::Lobby { previous: requested.game });
        }
        _ => None,
    };
    match (requested.game, options) {
        (Some(previous), options) => Ok(StartRequest::Replay { previous, options }),
        (None, Some(options)) => Ok(StartRequest::New(options)),
        (None, None) => Err(DiscordRefusal::Outdated.into()),
    }
}

/// Opens a thread, starts the game there, and returns a page that links to the thread. An
/// interaction is answered in its own channel, so the board is an ordinary post. If the start
/// fails, the thread is closed.
async fn start_in_thread(call: &Call, request: StartRequest) -> Result<Page, Error> {
    let Call { bot, caller, .. } = call;
    threads::check_can_open(bot, caller)?;
    let StartPreview { title, quiet_minutes, locale } =
        authorize_thread(&bot.host, caller, request.clone()).await?;
    let names = bot.host.restrictions.name_filter(caller.guild).names([&caller.player], locale);
    let name = format!("{title} · {}", names.plain(caller.player.id));
    let thread = threads::open(bot, caller, &name, quiet_minutes).await?;
    if let Err(error) = start_and_post_in_thread(call, &caller.in_thread(thread), request).await {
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

/// Starts a game in the new thread that `caller` is in, and posts its first board. If the post
/// fails, it removes the game unless someone has played, and refuses with `NoThreads`.
async fn start_and_post_in_thread(
    call: &Call,
    caller: &Caller,
    request: StartRequest,
) -> Result<(), Error> {
    let Call { bot, keepers, .. } = call;
    let view = starts::start(&bot.host, caller, request).await?;
    bot.host.store.flush().await?;
    let job = view.job;
    let outcome = keepers.show(view, ShowReason::Other { answered_reply: None }).wait().await;
    if outcome.is_some_and(|outcome| outcome.has_board) {
        return Ok(());
    }
    starts::remove_if_unplayed(&bot.host, job, caller.channel, caller.now).await?;
    Err(DiscordRefusal::NoThreads.into())
}

/// Returns the notice for a busy channel, with a link to the running game and, if possible, a `Play
/// in a thread` button. `requested` is the refused request as a custom id.
async fn explain_busy_channel(call: &Call, refusal: &Refusal, requested: String) -> HandlerResult {
    let Call { bot, caller, .. } = call;
    bot.metrics.count_refusal(refusal);
    let mut notice = Page::from(refusal.explain(caller.locale));
    if let Some(board) = starts::board_message_id(&bot.host, caller).await? {
        let link = caller.channel.link_to(call.discord_server, board);
        notice.add_line(say!(caller.locale, "running-board", link = link));
    }
    // The custom id can be too long only if it names a list that does not exist.
    if threads::channel_supports_threads(bot, caller)
        && caller.check_may_create_threads().is_ok()
        && custom_id::fits(&custom_id::encode(IN_THREAD.command, None, &requested))
    {
        notice.buttons.push(IN_THREAD);
        notice.button_argument = requested;
    }
    Ok(Answer::Notice(notice))
}

/// Returns what the game's slash command or button with this name does, or `None` if no game has
/// one.
fn effect_of(name: &str) -> Option<CommandEffect> {
    let has_name =
        |command: &Command<_>| command.is_command(name) || command.control_prefix == Some(name);
    Some(games::commands().into_iter().find(has_name)?.effect)
}

/// Returns the options of the game's slash command with this name, or none if no game has one.
fn parameters_of(name: &str) -> Vec<Parameter> {
    let command = games::commands().into_iter().find(|command| command.is_command(name));
    command
        .and_then(|command| command.slash_command)
        .map_or_else(Vec::new, |slash| slash.parameters)
}
