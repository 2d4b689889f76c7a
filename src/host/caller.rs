//! Describes who made a request, where and when, and checks their permissions.

use super::error::HostRefusal;
use crate::{
    calendar::Time,
    games::Occasion,
    i18n::Locale,
    ids::{ChannelId, GuildId, RequestId},
    player::Player,
    refusal::Refusal,
    store::{AnswerToken, Place},
};

/// The user behind a request, with the request's channel, time and permissions.
#[derive(Clone, Debug)]
pub struct Caller {
    pub player: Player,
    /// The server, or the conversation, which is treated as a server.
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The parent channel, if `channel` is a thread.
    pub parent: Option<ChannelId>,
    /// The user's language, which private replies use.
    pub locale: Locale,
    /// The server's language according to Discord. Public replies use it unless an admin has chosen
    /// another.
    pub server_locale: Locale,
    pub is_admin: bool,
    /// Whether the user is a moderator. Every admin is one.
    pub is_moderator: bool,
    /// Whether the user may send messages in the channel.
    pub may_write: bool,
    pub may_create_threads: bool,
    /// Whether the bot may post and edit in the channel without a request to answer.
    pub bot_may_post: bool,
    pub now: Time,
    pub request: RequestId,
    /// The token with which the response to this request can be found later. `None` if the response
    /// goes to another channel.
    pub answer_token: Option<AnswerToken>,
}

impl Caller {
    /// Returns the caller's server, or a refusal in a conversation.
    pub fn require_server(&self) -> Result<GuildId, Refusal> {
        if self.guild.is_conversation() {
            Err(HostRefusal::NeedsServer.into())
        } else {
            Ok(self.guild)
        }
    }

    /// Returns the caller's server, or a refusal unless the caller is an admin there.
    pub fn require_admin(&self) -> Result<GuildId, Refusal> {
        if self.is_admin { Ok(self.guild) } else { Err(HostRefusal::AdminsOnly.into()) }
    }

    /// Returns the caller's server, or a refusal unless the caller is a moderator there. A
    /// conversation has no moderation.
    pub fn require_moderator(&self) -> Result<GuildId, Refusal> {
        let guild = self.require_server()?;
        if self.is_moderator { Ok(guild) } else { Err(HostRefusal::ModeratorsOnly.into()) }
    }

    /// Returns a copy of this caller as if the request had been made in `thread`, a new thread of
    /// its channel.
    pub fn in_thread(&self, thread: ChannelId) -> Self {
        Self { channel: thread, parent: Some(self.channel), answer_token: None, ..self.clone() }
    }

    /// Refuses unless the caller may both write and create threads in the channel. Call it before
    /// the bot opens a thread on their behalf.
    pub fn check_may_create_threads(&self) -> Result<(), Refusal> {
        self.check_may_write()?;
        if self.may_create_threads { Ok(()) } else { Err(HostRefusal::MayNotCreateThreads.into()) }
    }

    /// Refuses unless the caller may write in the channel. Call it before the bot posts on their
    /// behalf.
    pub(super) fn check_may_write(&self) -> Result<(), Refusal> {
        if self.may_write { Ok(()) } else { Err(HostRefusal::MayNotWrite.into()) }
    }

    /// Returns the place of the caller's game of this occasion.
    pub(super) fn place(&self, occasion: Occasion) -> Place {
        Place::of(occasion, self.guild, self.channel, self.player.id)
    }

    /// Returns whether the caller may use a game in their channel that is stored under the server
    /// or conversation `owner`. That differs from `self.guild` after the app is added to a server
    /// or removed from it. A game begun without the app goes on once the app is added, but one
    /// begun with it cannot be played through a member's own installation.
    pub(super) fn may_reach(&self, owner: GuildId) -> bool {
        owner.is_conversation() || !self.guild.is_conversation()
    }
}
