//! Numeric ids. Each kind has its own type, so that the compiler rejects a mix-up.

use std::fmt;

use serde::{Deserialize, Serialize};

macro_rules! id {
    ($(#[$doc:meta])* $name:ident($number:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub $number);

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(formatter)
            }
        }
    };
}

id! {
    /// The id of a Discord server, or of a conversation. A conversation is a small server with one
    /// channel: a direct message, a group message, or a channel of a server that lacks the app.
    GuildId(u64)
}
id! {
    /// The id of a channel, a thread, or a direct or group message.
    ChannelId(u64)
}
id! { PlayerId(u64) }
id! { MessageId(u64) }
id! {
    /// The id of one interaction: a command, a button press or a submitted form. The ids that
    /// Discord assigns increase with time.
    RequestId(u64)
}
id! {
    /// The id of a game on one secret. Each round of a match has its own.
    GameId(i64)
}
id! { RaceId(i64) }
id! {
    /// The id of one version of a server's own word list. A version's entries never change.
    ListVersion(i64)
}

impl GuildId {
    /// The bit that marks a conversation, whose other bits are its channel's id. It makes the id
    /// negative in the database. No id of Discord's has it before the year 2084.
    const CONVERSATION: u64 = 1 << 63;
    /// The bit that marks a conversation which the bot is no part of. It is in the id so that a job
    /// knows this without a request. No id of Discord's has it before the year 2049.
    const WITHOUT_BOT: u64 = 1 << 62;

    /// Returns the id of someone's direct message with the bot.
    pub const fn of_direct_message(channel: ChannelId) -> Self {
        Self(channel.0 | Self::CONVERSATION)
    }

    /// Returns the id of a conversation in which people use an app that one of them has installed.
    pub const fn without_bot(channel: ChannelId) -> Self {
        Self(channel.0 | Self::CONVERSATION | Self::WITHOUT_BOT)
    }

    /// Returns the id that Discord shows: the server's own, or a conversation's channel id.
    pub fn discord_id(self) -> u64 {
        if self.is_conversation() {
            self.0 & !(Self::CONVERSATION | Self::WITHOUT_BOT)
        } else {
            self.0
        }
    }

    pub fn is_conversation(self) -> bool {
        self.0 & Self::CONVERSATION != 0
    }

    /// Returns whether the bot is no part of this conversation, and so can only answer
    /// interactions.
    pub fn lacks_bot(self) -> bool {
        self.is_conversation() && self.0 & Self::WITHOUT_BOT != 0
    }

    pub fn is_direct_message(self) -> bool {
        self.is_conversation() && !self.lacks_bot()
    }
}

impl ChannelId {
    /// Returns the markup that Discord shows as a link to this channel.
    pub fn mention(self) -> String {
        format!("<#{self}>")
    }

    /// Returns the URL of a message in this channel. `guild` is the id that Discord knows its
    /// server by, or `None` in a direct or group message.
    pub fn link_to(self, guild: Option<GuildId>, message: MessageId) -> String {
        let server = guild.map_or("@me".to_owned(), |guild| guild.to_string());
        format!("https://discord.com/channels/{server}/{self}/{message}")
    }
}

impl PlayerId {
    /// The starter of a waiting game, until someone moves in it and takes that place.
    pub const AUTOPLAY: Self = Self(u64::MAX - 2);
    /// Takes the place of a player who asked to be forgotten, so that their moves can stay.
    pub const FORGOTTEN: Self = Self(0);
    /// The placeholders for forgotten team members, one per team, so that their moves still count
    /// for their team.
    pub const FORGOTTEN_BY_TEAM: [Self; 2] = [Self(u64::MAX - 1), Self(u64::MAX)];

    pub fn is_forgotten(self) -> bool {
        self == Self::FORGOTTEN || Self::FORGOTTEN_BY_TEAM.contains(&self)
    }

    /// Replaces this id with the placeholder `stand_in` if it equals `forgotten`.
    pub fn replace_if(&mut self, forgotten: Self, stand_in: Self) {
        if *self == forgotten {
            *self = stand_in;
        }
    }

    /// Returns the markup that Discord shows as this player's name.
    pub fn mention(self) -> String {
        format!("<@{self}>")
    }
}
