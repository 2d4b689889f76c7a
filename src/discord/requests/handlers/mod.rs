//! The handlers of the command table's rows. Each parses its arguments, calls the host, and returns
//! the response to send.

mod downloads;
pub mod edits;
pub mod finished_games;
pub mod help;
pub mod lists;
pub mod lobby;
pub mod moderation;
pub mod play;
pub mod practice;
pub mod races;
pub mod reports;
pub mod settings;
pub mod standings;
pub mod starts;
pub mod uploads;

use std::{str::FromStr, sync::Arc};

use super::{answer::Answer, incoming::Trigger};
use crate::{
    commands::Arguments,
    discord::{
        refusal::DiscordRefusal,
        render::custom_id::CustomId,
        send::keeper::Keepers,
        state::{bot::Bot, sent_message::SentMessage},
    },
    host::{Caller, Error, GameRef},
    ids::GuildId,
    page::Viewer,
    refusal::Refusal,
    store::Job,
};

pub type HandlerResult = Result<Answer, Error>;

/// Everything that a handler receives: the interaction and the bot's shared state.
pub struct Call {
    pub bot: Arc<Bot>,
    pub keepers: Arc<Keepers>,
    pub caller: Caller,
    /// Discord's id for the channel's server. It differs from `caller.guild` if the server lacks
    /// the app.
    pub discord_server: Option<GuildId>,
    pub trigger: Trigger,
    pub arguments: Arguments,
    /// The message whose button or menu was used, directly or to open the submitted form.
    pub pressed: Option<SentMessage>,
    /// Who will see a page that is sent in response.
    pub viewer: Viewer,
    /// The maximum size of a file in the response, in bytes.
    pub file_limit: usize,
}

impl Call {
    /// Returns the custom id of the button, menu or form that was used. A slash command has none,
    /// and is refused as outdated.
    fn custom_id(&self) -> Result<&CustomId, Refusal> {
        match &self.trigger {
            Trigger::Press(id) | Trigger::Form(id) => Ok(id),
            Trigger::Command(_) | Trigger::Autocomplete { .. } => {
                Err(DiscordRefusal::Outdated.into())
            }
        }
    }

    /// Splits the custom id's argument into exactly `PARTS` parts at its colons, for a button or
    /// form that refers to something other than a game. The last part may contain colons. With too
    /// few parts, the call is refused as outdated.
    fn argument_parts<const PARTS: usize>(&self) -> Result<[&str; PARTS], Refusal> {
        let parts: Vec<&str> = self.custom_id()?.argument.splitn(PARTS, ':').collect();
        Ok(parts.try_into().map_err(|_| DiscordRefusal::Outdated)?)
    }

    /// Parses the argument of a `Previous` or `Next` button. Returns the index of the first item to
    /// show, counted from 0, and what is being listed.
    fn page_to_show(&self) -> Result<(usize, &str), Refusal> {
        let [first, listing] = self.argument_parts()?;
        Ok((parse_part::<u32>(first)? as usize, listing))
    }

    /// Has the pressed message drawn again if the press was refused, as it may be out of date.
    fn redraw_if_refused<T>(&self, outcome: &Result<T, Error>, job: Job) {
        if let (Err(Error::Refused(_)), Some(pressed)) = (outcome, &self.pressed) {
            self.keepers.redraw(self.caller.clone(), job, pressed.clone());
        }
    }

    /// Returns the game that the custom id refers to, or refuses the call as outdated.
    pub fn game(&self) -> Result<GameRef, Refusal> {
        Ok(self.custom_id()?.game.ok_or(DiscordRefusal::Outdated)?)
    }
}

/// Parses one part of a custom id's argument, and refuses a malformed one as outdated.
fn parse_part<T: FromStr>(text: &str) -> Result<T, Refusal> {
    Ok(text.parse().map_err(|_| DiscordRefusal::Outdated)?)
}
