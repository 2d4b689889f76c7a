//! The numbers that things are known by, each a type of its own so that none passes for another.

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
    /// A Discord server.
    GuildId(u64)
}
id! {
    /// A channel, a thread or a direct message.
    ChannelId(u64)
}
id! { PlayerId(u64) }
id! { MessageId(u64) }
id! {
    /// One command, press or form. Discord's own rise with time.
    RequestId(u64)
}
id! {
    /// One secret's game. Each round of a match has its own.
    GameId(i64)
}
id! { RaceId(i64) }
id! {
    /// One upload of a server's list.
    ListVersion(i64)
}

impl ChannelId {
    pub fn mention(self) -> String {
        format!("<#{self}>")
    }

    /// The address of one of its messages. `guild` is None in a direct message.
    pub fn link_to(self, guild: Option<GuildId>, message: MessageId) -> String {
        let server = guild.map_or("@me".to_owned(), |guild| guild.to_string());
        format!("https://discord.com/channels/{server}/{self}/{message}")
    }
}

impl PlayerId {
    /// Stands for someone who asked to be forgotten, and for the starter of a waiting game.
    pub const NO_ONE: Self = Self(0);
    /// These stand for the forgotten members of each team, whose moves still count for it.
    pub const NO_ONE_IN_TEAMS: [Self; 2] = [Self(u64::MAX - 1), Self(u64::MAX)];

    pub fn is_no_one(self) -> bool {
        self == Self::NO_ONE || Self::NO_ONE_IN_TEAMS.contains(&self)
    }

    pub fn replace_if(&mut self, forgotten: Self, no_one: Self) {
        if *self == forgotten {
            *self = no_one;
        }
    }

    pub fn mention(self) -> String {
        format!("<@{self}>")
    }
}
