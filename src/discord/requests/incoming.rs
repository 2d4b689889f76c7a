//! Converts serenity's interactions into the bot's own types.

use serenity::all::{
    ActionRowComponent, AuthorizingIntegrationOwner, AuthorizingIntegrationOwners, ChannelType,
    CommandData, CommandDataOption, CommandDataOptionValue as Value, ComponentInteractionData,
    ComponentInteractionDataKind, Interaction, InteractionContext, Message, ModalInteractionData,
    Permissions, User,
};

use crate::{
    calendar::Time,
    commands::{Argument, Arguments, Attachment},
    discord::{
        render::{
            custom_id::{self, CustomId},
            forms,
            message::Style,
        },
        state::{
            permissions::{self, BotPermissions, needed_to_write},
            sent_message::SentMessage,
        },
    },
    host::Caller,
    i18n::Locale,
    ids::{ChannelId, GuildId, MessageId, PlayerId, RequestId},
    player::Player,
    store::AnswerToken,
};

/// An interaction, reduced to what the bot uses.
pub struct Incoming {
    pub caller: Caller,
    /// Discord's id for the channel's server. It differs from `caller.guild` if the server lacks
    /// the app.
    pub discord_server: Option<GuildId>,
    pub trigger: Trigger,
    pub arguments: Arguments,
    /// The message whose button or menu was used, directly or to open the submitted form.
    pub pressed: Option<SentMessage>,
    /// The maximum size of a file in the response, in bytes.
    pub file_limit: usize,
    /// The bot's permissions in the channel, if Discord reported them.
    pub bot_permissions: Option<BotPermissions>,
}

/// What the user did to cause an interaction. A command's name includes its subcommand, after a
/// space.
pub enum Trigger {
    Command(String),
    /// An autocomplete request for an option that the user is still typing.
    Autocomplete {
        command: String,
        option: String,
    },
    /// A button press or a menu selection.
    Press(CustomId),
    /// A submitted form.
    Form(CustomId),
}

impl Incoming {
    /// Converts an interaction, or returns `None` for a kind that no user sends, such as a ping.
    /// Any field that is read here must also be kept by `parse_leniently`.
    pub fn from_interaction(interaction: &Interaction) -> Option<Self> {
        // serenity's interaction types share these fields, but no trait.
        macro_rules! incoming {
            ($it:ident, $request:expr, $message:expr, $lacks_bot:expr) => {{
                let member = $it.member.as_ref();
                let nickname = member.and_then(|member| member.nick.as_deref());
                // In a direct or group message, everyone may do everything.
                let permissions = member.map_or(Permissions::ADMINISTRATOR, |member| {
                    member.permissions.unwrap_or_default()
                });
                let channel = ChannelId($it.channel_id.get());
                let discord_server = $it.guild_id.map(|id| GuildId(id.get()));
                let guild = if $lacks_bot {
                    GuildId::without_bot(channel)
                } else {
                    discord_server.unwrap_or(GuildId::of_direct_message(channel))
                };
                let server_tag = $it.guild_locale.as_ref().unwrap_or(&$it.locale);
                let server_locale = Locale::from_tag(server_tag).unwrap_or_default();
                let channel_type = $it.channel.as_ref().map_or(ChannelType::Text, |it| it.kind);
                let is_thread = permissions::is_thread(channel_type);
                let thread = $it.channel.as_ref().filter(|_| is_thread && !guild.is_conversation());
                let request = RequestId($it.id.get());
                let pressed = $message.map(read_pressed_message);
                let caller = Caller {
                    player: player_from_user(&$it.user, nickname),
                    guild,
                    channel,
                    parent: thread.and_then(|it| it.parent_id).map(|id| ChannelId(id.get())),
                    locale: Locale::from_tag(&$it.locale).unwrap_or(server_locale),
                    server_locale,
                    is_admin: has_any_permission(permissions, Permissions::MANAGE_GUILD),
                    is_moderator: has_any_permission(
                        permissions,
                        Permissions::MANAGE_MESSAGES | Permissions::MANAGE_GUILD,
                    ),
                    may_write: has_any_permission(permissions, needed_to_write(is_thread)),
                    may_create_threads: has_any_permission(
                        permissions,
                        Permissions::CREATE_PUBLIC_THREADS,
                    ),
                    // `interaction::handle` sets the real value, from the bot's cached permissions.
                    bot_may_post: true,
                    now: Time::now(),
                    request,
                    answer_token: Some(AnswerToken { request, token: $it.token.clone() }),
                };
                let (trigger, arguments) = $request;
                let file_limit = $it.attachment_size_limit as usize;
                let bot_permissions = $it.app_permissions.map(|permissions| {
                    BotPermissions::new(permissions, channel_type, guild.is_direct_message())
                });
                Self {
                    caller,
                    discord_server,
                    trigger,
                    arguments,
                    pressed,
                    file_limit,
                    bot_permissions,
                }
            }};
        }
        Some(match interaction {
            Interaction::Command(it) => incoming!(
                it,
                read_command(&it.data),
                None,
                lacks_bot(it.context, &it.authorizing_integration_owners)
            ),
            Interaction::Autocomplete(it) => incoming!(
                it,
                read_autocomplete(&it.data),
                None,
                lacks_bot(it.context, &it.authorizing_integration_owners)
            ),
            Interaction::Component(it) => incoming!(
                it,
                read_press(&it.data),
                Some(&*it.message),
                lacks_bot(it.context, &it.authorizing_integration_owners)
            ),
            Interaction::Modal(it) => incoming!(
                it,
                read_form(&it.data),
                it.message.as_deref(),
                forms::read_id(&it.data.custom_id).lacks_bot
            ),
            _ => return None,
        })
    }
}

/// Returns whether an interaction comes from a conversation that lacks the bot: a chat between
/// other people, or a server in which the app is installed only to a member.
fn lacks_bot(context: Option<InteractionContext>, owners: &AuthorizingIntegrationOwners) -> bool {
    match context {
        Some(InteractionContext::PrivateChannel) => true,
        Some(InteractionContext::BotDm) => false,
        _ => matches!(owners.0[..], [AuthorizingIntegrationOwner::UserInstall(_)]),
    }
}

fn read_command(data: &CommandData) -> (Trigger, Arguments) {
    let (name, options) = name_and_options(data);
    (Trigger::Command(name), read_options(options, data))
}

fn read_options(options: &[CommandDataOption], data: &CommandData) -> Arguments {
    let mut arguments = Arguments::default();
    for option in options {
        if let Some(argument) = read_option(&option.value, data) {
            arguments.add(&option.name, argument);
        }
    }
    arguments
}

fn read_autocomplete(data: &CommandData) -> (Trigger, Arguments) {
    let (command, options) = name_and_options(data);
    let (option, typed) = data.autocomplete().map(|it| (it.name, it.value)).unwrap_or_default();
    let mut arguments = read_options(options, data);
    arguments.add(option, Argument::Text(typed.to_owned()));
    (Trigger::Autocomplete { command, option: option.to_owned() }, arguments)
}

/// Returns a command's full name, with any subcommand, and the options that were given to it.
fn name_and_options(data: &CommandData) -> (String, &[CommandDataOption]) {
    match data.options.first() {
        Some(CommandDataOption { name, value: Value::SubCommand(options), .. }) => {
            (format!("{} {name}", data.name), options)
        }
        _ => (data.name.clone(), &data.options),
    }
}

/// Converts an option's value. Returns `None` for a type that no command uses, or an attachment
/// that `data` does not describe.
fn read_option(value: &Value, data: &CommandData) -> Option<Argument> {
    let resolved = &data.resolved;
    Some(match value {
        Value::String(text) => Argument::Text(text.clone()),
        Value::Integer(integer) => Argument::Integer(*integer),
        Value::Boolean(boolean) => Argument::Boolean(*boolean),
        Value::User(id) => {
            let nickname = resolved.members.get(id).and_then(|member| member.nick.as_deref());
            let known = resolved.users.get(id).map(|user| player_from_user(user, nickname));
            Argument::Player(known.unwrap_or_else(|| Player::new(PlayerId(id.get()), "", "")))
        }
        Value::Attachment(id) => {
            let file = resolved.attachments.get(id)?;
            Argument::File(Attachment {
                name: file.filename.clone(),
                url: file.url.clone(),
                size_in_bytes: file.size as usize,
            })
        }
        _ => return None,
    })
}

/// Parses a button press or menu selection. The selected value, or else the custom id's argument,
/// becomes `Arguments::LETTER`, even if it is not a letter, as in a lobby's menus.
fn read_press(data: &ComponentInteractionData) -> (Trigger, Arguments) {
    let id = custom_id::parse(&data.custom_id);
    let letter = match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.concat(),
        _ => id.argument.clone(),
    };
    let mut arguments = Arguments::default();
    arguments.add(Arguments::LETTER, Argument::Text(letter));
    (Trigger::Press(id), arguments)
}

fn read_form(data: &ModalInteractionData) -> (Trigger, Arguments) {
    let mut arguments = Arguments::default();
    for component in data.components.iter().flat_map(|row| &row.components) {
        if let ActionRowComponent::InputText(field) = component {
            arguments
                .add(&field.custom_id, Argument::Text(field.value.clone().unwrap_or_default()));
        }
    }
    (Trigger::Form(forms::read_id(&data.custom_id).id), arguments)
}

/// Converts a user to a player, who is named by their server nickname or else their display name.
fn player_from_user(user: &User, nickname: Option<&str>) -> Player {
    Player::new(PlayerId(user.id.get()), nickname.unwrap_or(user.display_name()), &user.name)
}

/// Returns whether `granted` includes Administrator or any one of the `wanted` permissions.
fn has_any_permission(granted: Permissions, wanted: Permissions) -> bool {
    granted.intersects(wanted | Permissions::ADMINISTRATOR)
}

/// Returns the id of a pressed message, with the style that its content implies.
fn read_pressed_message(message: &Message) -> SentMessage {
    // serenity drops the Components V2 flag, but only a V2 message has neither content nor embeds.
    let is_keyboard = message.content.is_empty() && message.embeds.is_empty();
    let style = if is_keyboard { Style::Keyboard } else { Style::Classic };
    SentMessage::by_id(MessageId(message.id.get()), style)
}
