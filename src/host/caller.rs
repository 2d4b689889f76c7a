//! Who is asking, from where and when.

use super::error::HostRefusal;
use crate::{
    calendar::Time,
    games::Occasion,
    ids::{ChannelId, GuildId, RequestId},
    player::Player,
    refusal::Refusal,
    store::{AnswerToken, Place},
    voice::Locale,
};

#[derive(Clone, Debug)]
pub struct Caller {
    pub player: Player,
    /// None in a direct message.
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// The channel around it, if that is a thread.
    pub parent: Option<ChannelId>,
    /// What private replies speak.
    pub locale: Locale,
    /// What public ones speak, unless an admin has chosen.
    pub server_locale: Locale,
    pub is_admin: bool,
    /// Which an admin is too.
    pub is_moderator: bool,
    /// Whether they may send messages in the channel.
    pub may_write: bool,
    pub may_create_threads: bool,
    pub now: Time,
    pub request: RequestId,
    /// The token through which its answer can be found. None if it is answered in another channel.
    pub answer: Option<AnswerToken>,
}

impl Caller {
    pub fn require_server(&self) -> Result<GuildId, Refusal> {
        Ok(self.guild.ok_or(HostRefusal::NeedsServer)?)
    }

    /// The server that the caller manages.
    pub fn require_admin(&self) -> Result<GuildId, Refusal> {
        let guild = self.require_server()?;
        if self.is_admin { Ok(guild) } else { Err(HostRefusal::AdminsOnly.into()) }
    }

    /// The server that the caller moderates.
    pub fn require_moderator(&self) -> Result<GuildId, Refusal> {
        let guild = self.require_server()?;
        if self.is_moderator { Ok(guild) } else { Err(HostRefusal::ModeratorsOnly.into()) }
    }

    /// The same request, made in a new thread of its channel.
    pub fn in_thread(&self, thread: ChannelId) -> Self {
        Self { channel: thread, parent: Some(self.channel), answer: None, ..self.clone() }
    }

    /// For a thread that the bot would open in the caller's name.
    pub fn check_may_create_threads(&self) -> Result<(), Refusal> {
        self.check_may_write()?;
        if self.may_create_threads { Ok(()) } else { Err(HostRefusal::MayNotCreateThreads.into()) }
    }

    /// For what the bot would post in the caller's name.
    pub(super) fn check_may_write(&self) -> Result<(), Refusal> {
        if self.may_write { Ok(()) } else { Err(HostRefusal::MayNotWrite.into()) }
    }

    /// Where the caller's game of that occasion is.
    pub(super) fn place(&self, occasion: Occasion) -> Result<Place, Refusal> {
        let place = Place::of(occasion, self.guild, self.channel, self.player.id);
        Ok(place.ok_or(HostRefusal::NeedsServer)?)
    }
}
