//! What each row of the table of commands does: it reads its arguments and asks the host.

pub mod edits;
pub mod help;
pub mod lists;
pub mod moderation;
pub mod play;
pub mod races;
pub mod records;
pub mod settings;
pub mod standings;
pub mod starts;
pub mod uploads;

use std::{str::FromStr, sync::Arc};

use super::{
    answer::Answer, bot::Bot, custom_id::CustomId, incoming::Trigger, keeper::Keepers,
    refusal::DiscordRefusal, sent::SentMessage,
};
use crate::{
    board::Viewer,
    host::{Caller, Error, GameRef},
    refusal::Refusal,
    verbs::Arguments,
};

pub type Outcome = Result<Answer, Error>;

pub struct Call {
    pub bot: Arc<Bot>,
    pub keepers: Arc<Keepers>,
    pub caller: Caller,
    pub trigger: Trigger,
    pub arguments: Arguments,
    /// The message whose button led here.
    pub pressed: Option<SentMessage>,
    /// Who will see a page that answers it.
    pub viewer: Viewer,
    /// How many bytes a file in the answer may have.
    pub file_limit: usize,
}

impl Call {
    /// Of the button or form that led here.
    fn custom_id(&self) -> Result<&CustomId, Refusal> {
        match &self.trigger {
            Trigger::Press(id) | Trigger::Form(id) => Ok(id),
            Trigger::Command(_) | Trigger::Typing { .. } => Err(DiscordRefusal::Outdated.into()),
        }
    }

    /// The parts of what a button or form is about, where that is no game. The last may hold colons.
    fn subject<const PARTS: usize>(&self) -> Result<[&str; PARTS], Refusal> {
        let parts: Vec<&str> = self.custom_id()?.detail.splitn(PARTS, ':').collect();
        Ok(parts.try_into().map_err(|_| DiscordRefusal::Outdated)?)
    }

    /// The game that a button or form names.
    fn game(&self) -> Result<GameRef, Refusal> {
        Ok(self.custom_id()?.game.ok_or(DiscordRefusal::Outdated)?)
    }
}

/// One of a subject's parts.
fn read_part<T: FromStr>(text: &str) -> Result<T, Refusal> {
    Ok(text.parse().map_err(|_| DiscordRefusal::Outdated)?)
}
