//! Describes what users can ask the bot to do, as plain data: slash commands with their options,
//! buttons, menus and forms. The Discord layer holds the table of all of them.

mod arguments;
mod form;
mod parameter;

pub use arguments::{Argument, Arguments, Attachment};
pub use form::{Field, Form};
pub use parameter::{MOST_SUGGESTIONS, Parameter, Takes};

/// One action that users can request through a slash command, a control (a button, menu or form),
/// or both. `E` is what carries it out: a game's `Effect`, or a handler.
pub struct Verb<E> {
    pub command: Option<Command>,
    /// The prefix of the custom ids of the buttons, menus and form that trigger this action.
    pub control: Option<&'static str>,
    /// Whether the response is ephemeral, so that only the caller sees it.
    pub is_private: bool,
    /// Whether the response may take minutes, and so is deferred immediately.
    pub is_slow: bool,
    /// Whether a user who is banned from playing may still use this action.
    pub is_open_to_banned: bool,
    pub effect: E,
}

/// The definition of a slash command.
pub struct Command {
    /// The command's name. For a subcommand, it is the parent's name and its own, separated by a
    /// space.
    pub name: &'static str,
    pub reach: Reach,
    pub parameters: Vec<Parameter>,
    /// The Fluent message id of the `/help` section that explains the command.
    pub help: &'static str,
}

/// Where a command is available and to whom, ordered from the narrowest audience to the widest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    /// In servers, only to admins. Discord offers it to members with Manage Server by default.
    Admins,
    /// In servers, only to moderators. Discord offers it to those with Manage Messages by default.
    Moderators,
    /// In servers, to everyone.
    Servers,
    /// In servers and direct messages, to everyone.
    Anywhere,
}

impl Verb<()> {
    /// Creates an action that is triggered by a slash command. Commands for admins or moderators
    /// stay available to banned users.
    pub fn command(
        name: &'static str,
        reach: Reach,
        help: &'static str,
        parameters: impl Into<Vec<Parameter>>,
    ) -> Self {
        let command = Some(Command { name, reach, parameters: parameters.into(), help });
        let is_open_to_banned = reach <= Reach::Moderators;
        Self {
            command,
            control: None,
            is_private: false,
            is_slow: false,
            is_open_to_banned,
            effect: (),
        }
    }

    /// Creates an action that has no slash command, and is triggered only by controls whose ids
    /// have this prefix.
    pub fn control(control: &'static str) -> Self {
        Self {
            command: None,
            control: Some(control),
            is_private: false,
            is_slow: false,
            is_open_to_banned: false,
            effect: (),
        }
    }

    /// Lets controls whose ids have this prefix trigger the action too.
    pub fn or_control(self, control: &'static str) -> Self {
        Self { control: Some(control), ..self }
    }

    pub fn private(self) -> Self {
        Self { is_private: true, ..self }
    }

    pub fn slow(self) -> Self {
        Self { is_slow: true, ..self }
    }

    pub fn open_to_banned(self) -> Self {
        Self { is_open_to_banned: true, ..self }
    }
}

impl<E> Verb<E> {
    /// Sets the effect or handler that carries out the action.
    pub fn does<New>(self, effect: New) -> Verb<New> {
        let Self { command, control, is_private, is_slow, is_open_to_banned, effect: _ } = self;
        Verb { command, control, is_private, is_slow, is_open_to_banned, effect }
    }

    pub fn is_command(&self, name: &str) -> bool {
        self.command.as_ref().is_some_and(|command| command.name == name)
    }
}
