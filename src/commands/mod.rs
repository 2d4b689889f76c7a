//! Describes what users can ask the bot to do, as plain data: slash commands with their options,
//! buttons, menus and forms. The Discord layer holds the table of all of them.

mod arguments;
mod form;
mod parameter;

pub use arguments::{Argument, Arguments, Attachment};
pub use form::{Field, Form};
pub use parameter::{MAX_SUGGESTIONS, Parameter, ParameterType};

/// One action that users can request through a slash command, a control (a button, menu or form),
/// or both. `E` is what carries it out: a game's `CommandEffect`, or a handler.
pub struct Command<E> {
    pub slash_command: Option<SlashCommand>,
    /// The prefix of the custom ids of the buttons, menus and form that trigger this action.
    pub control_prefix: Option<&'static str>,
    /// Whether the response is ephemeral, so that only the caller sees it.
    pub is_ephemeral: bool,
    /// Whether the response is ephemeral where the caller may not send messages, so that they
    /// cannot post through the bot.
    pub is_ephemeral_if_muted: bool,
    /// Whether the response may take minutes, and so is deferred immediately.
    pub is_slow: bool,
    /// Whether a user who is banned from playing may still use this action.
    pub is_open_to_banned: bool,
    pub effect: E,
}

/// The definition of a slash command.
pub struct SlashCommand {
    /// The command's name. For a subcommand, it is the parent's name and its own, separated by a
    /// space.
    pub name: &'static str,
    pub availability: Availability,
    /// Whether the command is offered only in servers that have added the app.
    pub needs_server: bool,
    pub parameters: Vec<Parameter>,
    /// The Fluent message id of the `/help` section that explains the command.
    pub help: &'static str,
}

/// To whom a command is available, ordered from the narrowest audience to the widest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Availability {
    /// Only to admins. Discord offers it to members with Manage Server by default.
    Admins,
    /// Only to moderators. Discord offers it to those with Manage Messages by default.
    Moderators,
    Everyone,
}

impl Command<()> {
    /// Creates an action that is triggered by a slash command. Commands for admins or moderators
    /// stay available to banned users.
    pub fn slash(
        name: &'static str,
        availability: Availability,
        help: &'static str,
        parameters: impl Into<Vec<Parameter>>,
    ) -> Self {
        let slash_command = Some(SlashCommand {
            name,
            availability,
            needs_server: false,
            parameters: parameters.into(),
            help,
        });
        let is_open_to_banned = availability <= Availability::Moderators;
        Self {
            slash_command,
            control_prefix: None,
            is_ephemeral: false,
            is_ephemeral_if_muted: false,
            is_slow: false,
            is_open_to_banned,
            effect: (),
        }
    }

    /// Creates an action that has no slash command, and is triggered only by controls whose ids
    /// have this prefix.
    pub fn control(control: &'static str) -> Self {
        Self {
            slash_command: None,
            control_prefix: Some(control),
            is_ephemeral: false,
            is_ephemeral_if_muted: false,
            is_slow: false,
            is_open_to_banned: false,
            effect: (),
        }
    }

    /// Lets controls whose ids have this prefix trigger the action too.
    pub fn or_control(self, control: &'static str) -> Self {
        Self { control_prefix: Some(control), ..self }
    }

    pub fn ephemeral(self) -> Self {
        Self { is_ephemeral: true, ..self }
    }

    pub fn ephemeral_if_muted(self) -> Self {
        Self { is_ephemeral_if_muted: true, ..self }
    }

    /// Keeps the slash command out of conversations.
    pub fn in_servers_only(mut self) -> Self {
        if let Some(command) = &mut self.slash_command {
            command.needs_server = true;
        }
        self
    }

    pub fn slow(self) -> Self {
        Self { is_slow: true, ..self }
    }

    pub fn open_to_banned(self) -> Self {
        Self { is_open_to_banned: true, ..self }
    }
}

impl<E> Command<E> {
    /// Sets the effect or handler that carries out the action.
    pub fn with_effect<New>(self, effect: New) -> Command<New> {
        Command {
            slash_command: self.slash_command,
            control_prefix: self.control_prefix,
            is_ephemeral: self.is_ephemeral,
            is_ephemeral_if_muted: self.is_ephemeral_if_muted,
            is_slow: self.is_slow,
            is_open_to_banned: self.is_open_to_banned,
            effect,
        }
    }

    /// Returns whether this action's slash command has this full name, such as `mod ban`.
    pub fn is_command(&self, name: &str) -> bool {
        self.slash_command.as_ref().is_some_and(|command| command.name == name)
    }
}
