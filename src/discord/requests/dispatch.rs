//! Runs the checks that all commands share, and then the handler for an interaction.

use std::{sync::Arc, time::Duration};

use anyhow::anyhow;
use tokio::time::timeout;

use super::{
    answer::Answer,
    commands::Handler,
    handlers::{Call, HandlerResult},
    incoming::{Incoming, Trigger},
};
use crate::{
    calendar::Zone,
    commands::{Availability, Command, Parameter, ParameterType},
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
/// its writes are on disk. Autocomplete requests skip the checks. `command` is the interaction's row
/// in the command table, and without one the interaction is refused as outdated.
pub async fn dispatch(
    bot: Arc<Bot>,
    keepers: Arc<Keepers>,
    command: Option<&Command<Handler>>,
    incoming: Incoming,
    viewer: Viewer,
) -> HandlerResult {
    let command = command.ok_or(DiscordRefusal::Outdated)?;
    let Incoming { caller, trigger, arguments, pressed, file_limit, .. } = incoming;
    let host = Arc::clone(&bot.host);
    let call = Call { bot, keepers, caller, trigger, arguments, pressed, viewer, file_limit };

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
    Ok(Answer::Suggestions(match option.value_type {
        ParameterType::Zone => Zone::suggest(&typed),
        ParameterType::Entry => {
            let name = call.arguments.text_or_empty("name");
            browse::suggest_entries(host, &call.caller, &name, &typed).await?
        }
        ParameterType::UndoableList => {
            versions::suggest_undoable(host, &call.caller, &typed).await?
        }
        _ => {
            browse::suggest_names(
                host,
                &call.caller,
                &typed,
                option.value_type == ParameterType::OwnList,
            )
            .await?
        }
    }))
}

/// Refuses a caller who is banned, or who is not the admin or moderator that the command requires.
fn check_may_use(call: &Call, command: &Command<Handler>) -> Result<(), Refusal> {
    if !command.is_open_to_banned {
        call.bot.host.restrictions.check_not_banned(&call.caller)?;
    }
    // A server can override a command's registered permissions, so they are checked here too.
    match command.slash_command.as_ref().map(|command| command.availability) {
        Some(Availability::Admins) => call.caller.require_admin().map(drop),
        Some(Availability::Moderators) => call.caller.require_moderator().map(drop),
        Some(Availability::Servers | Availability::Anywhere) | None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use serenity::all::ApplicationId;

    use super::*;
    use crate::{
        calendar::Time,
        commands::Arguments,
        discord::{render::custom_id, requests::commands, rest::client::Api},
        host::{Caller, Error, Host},
        i18n::Locale,
        ids::{ChannelId, GuildId, RequestId},
        metrics::Metrics,
        shards::Shards,
        store::Store,
        testing::{Database, player, rng, settings},
    };

    async fn bot(database: &Database) -> Arc<Bot> {
        let metrics = Arc::new(Metrics::new());
        let settings = settings();
        let api = Api::new("token", &settings, metrics.clone()).unwrap();
        let store = Store::open(&database.url).await.unwrap();
        let host = Host::open(store, Shards::all(1), 1 << 20, rng(1), Time(0)).await.unwrap();
        Arc::new(Bot::new(host, api, ApplicationId::new(1), metrics, &settings))
    }

    /// Dispatches an interaction from the ordinary member with this number, and panics on any error
    /// but a refusal.
    async fn dispatch_as(bot: &Arc<Bot>, number: u64, trigger: Trigger) -> Result<Answer, Refusal> {
        let caller = Caller {
            player: player(number),
            guild: Some(GuildId(1)),
            channel: ChannelId(1),
            parent: None,
            locale: Locale::En,
            server_locale: Locale::En,
            is_admin: false,
            is_moderator: false,
            may_write: true,
            may_create_threads: true,
            now: Time(0),
            request: RequestId(1),
            answer_token: None,
        };
        let command = commands::find(&trigger);
        let incoming = Incoming {
            caller,
            trigger,
            arguments: Arguments::default(),
            pressed: None,
            file_limit: 0,
            bot_permissions: None,
        };
        dispatch(bot.clone(), Keepers::new(bot.clone()), command, incoming, Viewer::Everyone)
            .await
            .map_err(|error| match error {
                Error::Refused(refusal) => refusal,
                other => panic!("{other}"),
            })
    }

    #[tokio::test]
    async fn a_flood_is_slowed_and_costs_others_nothing() {
        let database = Database::new().await;
        let bot = bot(&database).await;
        let typing = || Trigger::Autocomplete { command: "stats".into(), option: "list".into() };
        tokio::time::pause();
        // A paused clock would jump ahead during each wait for the store, but Tokio holds it still
        // while a blocking task runs. This blocking task lasts until the test ends.
        let (_end_of_test, ended) = std::sync::mpsc::channel::<()>();
        tokio::task::spawn_blocking(move || ended.recv());

        let help =
            async |number| dispatch_as(&bot, number, Trigger::Command("help".into())).await.err();
        for number in 1..=100 {
            assert_eq!(help(1).await, (number > 20).then(|| DiscordRefusal::TooFast.into()));
        }
        assert_eq!(help(2).await, None);
        assert!(matches!(dispatch_as(&bot, 1, typing()).await, Ok(Answer::Suggestions(_))));
        tokio::time::advance(Duration::from_secs(1)).await;
        assert_eq!(help(1).await, None);
    }

    #[tokio::test]
    async fn what_the_table_does_not_know_is_outdated() {
        let database = Database::new().await;
        let bot = bot(&database).await;
        for trigger in [
            Trigger::Command("dance".into()),
            Trigger::Command("wordlist dance".into()),
            Trigger::Press(custom_id::parse("dance:ff:")),
            Trigger::Press(custom_id::parse("hint:no game:")),
            Trigger::Form(custom_id::parse("")),
        ] {
            assert_eq!(
                dispatch_as(&bot, 1, trigger).await.err(),
                Some(DiscordRefusal::Outdated.into())
            );
        }
    }

    #[tokio::test]
    async fn every_command_for_admins_or_moderators_is_refused_to_others() {
        let database = Database::new().await;
        let bot = bot(&database).await;
        for (reach, label) in
            [(Availability::Admins, "admins-only"), (Availability::Moderators, "moderators-only")]
        {
            let mut labels = Vec::new();
            for (number, command) in
                (1..).zip(commands::slash_commands().filter(|it| it.availability == reach))
            {
                let refusal =
                    dispatch_as(&bot, number, Trigger::Command(command.name.into())).await.err();
                labels.push(refusal.map(|refusal| refusal.label()));
            }
            labels.dedup();
            assert_eq!(labels, [Some(label)]);
        }
    }
}
