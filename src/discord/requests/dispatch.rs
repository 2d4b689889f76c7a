//! Runs the checks that all commands share, and then the handler for an interaction.

use std::{sync::Arc, time::Duration};

use anyhow::anyhow;
use tokio::time::timeout;

use super::{
    answer::{Answer, Suggestion},
    commands::Handler,
    handlers::{Call, HandlerResult},
    incoming::{Incoming, Trigger},
};
use crate::{
    calendar::Zone,
    commands::{Availability, Command, MAX_SUGGESTIONS, Parameter, ParameterType},
    discord::{
        refusal::DiscordRefusal,
        send::keeper::Keepers,
        state::bot::{Bot, HOST_TIMEOUT},
    },
    host::lists::{browse, versions},
    page::Viewer,
    refusal::Refusal,
};

/// The timeout for a handler whose row is marked as slow.
const SLOW_COMMAND_TIMEOUT: Duration = Duration::from_mins(10);

/// Checks the flood limit, bans and permissions, runs the handler with a timeout, and waits until
/// its writes are on disk. Autocomplete requests skip the checks. `command` is the interaction's
/// row in the command table, and without one the interaction is refused as outdated.
pub async fn dispatch(
    bot: Arc<Bot>,
    keepers: Arc<Keepers>,
    command: Option<&Command<Handler>>,
    incoming: Incoming,
    viewer: Viewer,
) -> HandlerResult {
    let command = command.ok_or(DiscordRefusal::Outdated)?;
    let Incoming { caller, discord_server, trigger, arguments, pressed, file_limit, .. } = incoming;
    let host = Arc::clone(&bot.host);
    let call = Call {
        bot,
        keepers,
        caller,
        discord_server,
        trigger,
        arguments,
        pressed,
        viewer,
        file_limit,
    };

    let work = if let Trigger::Autocomplete { option, .. } = &call.trigger {
        let mut parameters = command.slash_command.iter().flat_map(|command| &command.parameters);
        let parameter = parameters.find(|parameter| parameter.name == option);
        Box::pin(suggest(call, parameter.ok_or(DiscordRefusal::Outdated)?))
    } else {
        if !call.bot.flood_guard.try_acquire(call.caller.player.id, call.caller.channel) {
            return Err(DiscordRefusal::TooFast.into());
        }
        host.names.refresh(&call.caller).await;
        check_may_use(&call, command)?;
        (command.effect)(call)
    };
    let work = async {
        let answer = work.await?;
        // Forms and suggestions report nothing that was saved, and cannot be deferred, so they skip
        // the flush.
        if !matches!(answer, Answer::Form(_) | Answer::Suggestions(_)) {
            host.store.flush().await?;
        }
        Ok(answer)
    };
    let time_limit = if command.is_slow { SLOW_COMMAND_TIMEOUT } else { HOST_TIMEOUT };
    timeout(time_limit, work).await.map_err(|_| anyhow!("no answer after {time_limit:?}"))?
}

/// Returns the autocomplete suggestions for the option that the caller is typing.
async fn suggest(call: Call, option: &Parameter) -> HandlerResult {
    let typed = call.arguments.text_or_empty(option.name);
    let host = &call.bot.host;
    let names = match option.value_type {
        ParameterType::Zone => {
            let zones = Zone::suggest(&typed, call.caller.now, MAX_SUGGESTIONS).into_iter();
            let zones = zones.map(|it| Suggestion { label: it.label, value: it.zone.into() });
            return Ok(Answer::Suggestions(zones.collect()));
        }
        ParameterType::Entry => {
            let name = call.arguments.text_or_empty("name");
            browse::suggest_entries(host, &call.caller, &name, &typed).await?
        }
        ParameterType::UndoableList => {
            versions::suggest_undoable(host, &call.caller, &typed).await?
        }
        _ => {
            let own_only = option.value_type == ParameterType::OwnList;
            browse::suggest_names(host, &call.caller, &typed, own_only).await?
        }
    };
    let as_it_is = |name: String| Suggestion { label: name.clone(), value: name };
    Ok(Answer::Suggestions(names.into_iter().map(as_it_is).collect()))
}

/// Refuses a caller who is banned, or who is not the admin or moderator that the command requires.
fn check_may_use(call: &Call, command: &Command<Handler>) -> Result<(), Refusal> {
    if !command.is_open_to_banned {
        call.bot.host.restrictions.check_not_banned(&call.caller)?;
    }
    let Some(slash_command) = &command.slash_command else { return Ok(()) };
    if slash_command.needs_server {
        call.caller.require_server()?;
    }
    // A server can override a command's registered permissions, so they are checked here too.
    match slash_command.availability {
        Availability::Admins => call.caller.require_admin().map(drop),
        Availability::Moderators => call.caller.require_moderator().map(drop),
        Availability::Everyone => Ok(()),
    }
}
