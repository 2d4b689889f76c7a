//! What people can ask for, as plain data: commands with their options, buttons, and forms.
//! `discord/commands.rs` has the table of them all.

mod arguments;
mod form;
mod parameter;

pub use arguments::{Argument, Arguments, Attachment};
pub use form::{Field, Form};
pub use parameter::{MOST_SUGGESTIONS, Parameter, Takes};

/// One thing that people can ask for, and its effect: a game's `Effect`, or a handler.
pub struct Verb<E> {
    pub command: Option<Command>,
    /// What the ids of its buttons, menus and form begin with.
    pub control: Option<&'static str>,
    /// Whether the answer is for the caller alone.
    pub is_private: bool,
    /// Whether the answer may take minutes, and so is deferred at once.
    pub is_slow: bool,
    /// Whether someone who is banned from playing may use it.
    pub is_open_to_banned: bool,
    pub effect: E,
}

pub struct Command {
    /// With its subcommand after a space, if it is one.
    pub name: &'static str,
    pub reach: Reach,
    pub parameters: Vec<Parameter>,
    /// The message in `/help` that explains it.
    pub help: &'static str,
}

/// Where a command is offered and to whom, from the fewest people to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Admins,
    Moderators,
    Servers,
    Anywhere,
}

impl Verb<()> {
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

    /// A verb that cannot be typed.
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
    pub fn does<New>(self, effect: New) -> Verb<New> {
        let Self { command, control, is_private, is_slow, is_open_to_banned, effect: _ } = self;
        Verb { command, control, is_private, is_slow, is_open_to_banned, effect }
    }

    pub fn is_command(&self, name: &str) -> bool {
        self.command.as_ref().is_some_and(|command| command.name == name)
    }
}
