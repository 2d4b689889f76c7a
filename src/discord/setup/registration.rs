//! Registers the slash commands with Discord, and builds the bot's invitation link.

use std::{cmp, collections::BTreeMap};

use anyhow::{Context, Error, Result, ensure};
use reqwest::Method;
use serde_json::Value;
use serenity::all::{
    ApplicationId, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext, Permissions,
};
use strum::VariantArray;
use tokio::task::spawn_blocking;
use tracing::warn;

use crate::{
    commands::{Availability, Parameter, ParameterType, SlashCommand},
    discord::{
        render::command_links::{CommandLinks, RegisteredCommand},
        requests::commands,
        rest::{
            client::{Api, Request},
            error::{ApiError, ErrorCause},
        },
    },
    i18n::{AllLanguages, Locale, say},
    words::{Alphabet, ListName},
};

/// Discord's number for the type of command that launches an Activity.
const ENTRY_POINT: u8 = 4;
/// The permissions that the invitation link asks for.
pub const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::EMBED_LINKS);

/// Registers the command table's commands, and returns their ids. With `for_users` they are also
/// offered to people who install the app to their account. If Discord finds that invalid, they are
/// registered without it, so that servers still get them.
pub async fn register(
    api: &Api,
    application: ApplicationId,
    for_users: bool,
) -> Result<CommandLinks> {
    let is_rejection = |error: &Error| {
        error.downcast_ref().and_then(ApiError::error_cause) == Some(ErrorCause::Content)
    };
    let outcome = match replace_commands(api, application, for_users).await {
        Err(error) if for_users && is_rejection(&error) => {
            warn!("registering the commands without User Install: {error:#}");
            replace_commands(api, application, false).await
        }
        outcome => outcome,
    };
    outcome.context("cannot register the commands")
}

/// Replaces the application's registered commands. An application with Activities has an Entry
/// Point command, which is carried over because Discord rejects a list without it.
async fn replace_commands(
    api: &Api,
    application: ApplicationId,
    for_users: bool,
) -> Result<CommandLinks> {
    let mut commands: Vec<Value> =
        serde_json::from_slice(&api.send(&list_commands_request(application)).await?)?;
    commands.retain(|command| command["type"] == ENTRY_POINT);
    // This parses every language's messages, which is too slow for an async thread.
    let ours = spawn_blocking(move || {
        definitions(for_users).iter().map(serde_json::to_value).collect::<Result<Vec<_>, _>>()
    });
    commands.extend(ours.await??);
    let path = format!("applications/{application}/commands");
    fetch_links(api, Request::new(Method::PUT, path).with_body(&commands, Vec::new())).await
}

/// Fetches the ids of the registered commands without changing them. Fails if there are none yet.
pub async fn look_up(api: &Api, application: ApplicationId) -> Result<CommandLinks> {
    fetch_links(api, list_commands_request(application))
        .await
        .context("cannot look up the commands")
}

fn list_commands_request(application: ApplicationId) -> Request {
    Request::new(
        Method::GET,
        format!("applications/{application}/commands?with_localizations=true"),
    )
}

/// Sends a request that returns the registered commands, and collects their ids. Fails if there are
/// none.
async fn fetch_links(api: &Api, request: Request) -> Result<CommandLinks> {
    let commands: Vec<RegisteredCommand> = serde_json::from_slice(&api.send(&request).await?)?;
    ensure!(!commands.is_empty(), "none are registered yet");
    Ok(CommandLinks::new(commands))
}

/// Returns the URL that adds the bot to a server.
pub fn invitation_url(application: ApplicationId) -> String {
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        PERMISSIONS.bits()
    )
}

/// Builds the command definitions to register. Subcommands are grouped under their parent, which is
/// offered as widely as the least restricted of them.
fn definitions(for_users: bool) -> Vec<CreateCommand> {
    let languages = &AllLanguages::load();
    let mut tops: BTreeMap<&str, (&SlashCommand, Vec<CreateCommandOption>)> = BTreeMap::new();
    for command in commands::slash_commands() {
        let options =
            command.parameters.iter().map(|it| option_definition(it, languages)).collect();
        if let Some((top, name)) = command.name.split_once(' ') {
            let (widest, subcommands) = tops.entry(top).or_insert((command, Vec::new()));
            *widest = cmp::max_by_key(*widest, command, |command| command.availability);
            subcommands
                .push(subcommand_definition(name, command, languages).set_sub_options(options));
        } else {
            tops.insert(command.name, (command, options));
        }
    }
    tops.into_iter()
        .map(|(name, (widest, options))| {
            top_command(name, widest, for_users, languages).set_options(options)
        })
        .collect()
}

/// Builds the definition of a top-level command without its options. Discord offers it wherever and
/// to whomever `widest` is available.
fn top_command(
    name: &str,
    widest: &SlashCommand,
    for_users: bool,
    languages: &AllLanguages,
) -> CreateCommand {
    let id = format!("about-{name}");
    let mut command = CreateCommand::new(name)
        .description(say!(Locale::En, &id))
        .add_integration_type(InstallationContext::Guild)
        .add_context(InteractionContext::Guild);
    for (tag, description) in translations(&id, languages) {
        command = command.description_localized(tag, description);
    }
    if !widest.needs_server {
        command = command.add_context(InteractionContext::BotDm);
    }
    if !widest.needs_server && for_users {
        command = command
            .add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel);
    }
    match widest.availability {
        Availability::Everyone => command,
        Availability::Moderators => {
            command.default_member_permissions(Permissions::MANAGE_MESSAGES)
        }
        Availability::Admins => command.default_member_permissions(Permissions::MANAGE_GUILD),
    }
}

/// Builds the definition of a subcommand without its options. `name` excludes the parent's name.
fn subcommand_definition(
    name: &str,
    command: &SlashCommand,
    languages: &AllLanguages,
) -> CreateCommandOption {
    let id = format!("about-{}", command.name.replace(' ', "-"));
    localized_option(CommandOptionType::SubCommand, name, &id, languages)
}

/// Builds the definition of an option, with the choices, range or autocomplete of its type.
fn option_definition(parameter: &Parameter, languages: &AllLanguages) -> CreateCommandOption {
    let name = parameter.name;
    let of_type = |kind| {
        localized_option(kind, name, &parameter.description, languages)
            .required(parameter.is_required)
    };
    let text = || of_type(CommandOptionType::String);
    match &parameter.value_type {
        ParameterType::Text => text(),
        ParameterType::List
        | ParameterType::OwnList
        | ParameterType::UndoableList
        | ParameterType::Entry
        | ParameterType::Zone => text().set_autocomplete(true),
        ParameterType::NewListName => text().max_length(ListName::MAX_LENGTH as u16),
        ParameterType::Choice(codes) => codes.iter().fold(text(), |option, &code| {
            let id = format!("{name}-{code}");
            option.add_string_choice_localized(
                say!(Locale::En, &id),
                code,
                translations(&id, languages),
            )
        }),
        ParameterType::Locale => Locale::VARIANTS.iter().fold(text(), |option, locale| {
            option.add_string_choice(locale.translation().name, locale.code())
        }),
        ParameterType::Alphabet => Alphabet::all().fold(text(), |option, alphabet| {
            option.add_string_choice(alphabet.name, alphabet.code)
        }),
        ParameterType::Integer(range) => of_type(CommandOptionType::Integer)
            .min_int_value(*range.start())
            .max_int_value(*range.end()),
        ParameterType::Boolean => of_type(CommandOptionType::Boolean),
        ParameterType::Player => of_type(CommandOptionType::User),
        ParameterType::File => of_type(CommandOptionType::Attachment),
    }
}

/// Builds an option whose description is the message `id`, with its translations.
fn localized_option(
    kind: CommandOptionType,
    name: &str,
    id: &str,
    languages: &AllLanguages,
) -> CreateCommandOption {
    let mut option = CreateCommandOption::new(kind, name, say!(Locale::En, id));
    for (tag, description) in translations(id, languages) {
        option = option.description_localized(tag, description);
    }
    option
}

/// Translates the message `id` for each Discord locale that does not use English. Returns pairs of
/// locale tag and text.
fn translations(id: &str, languages: &AllLanguages) -> Vec<(&'static str, String)> {
    let mut translations = Vec::new();
    for (locale, text) in languages.translate(id) {
        for &tag in locale.translation().discord_tags {
            translations.push((tag, text.clone()));
        }
    }
    translations
}
