//! The gateway shards that one process runs, which decide the servers that it handles.

use std::{fmt, str::FromStr};

use crate::ids::GuildId;

/// The shards from `first` to `last` inclusive, counted from 0, out of the bot's `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl Shards {
    /// Returns the range of all `total` shards. A total of 0 counts as 1.
    pub fn all(total: u32) -> Self {
        let total = total.max(1);
        Self { first: 0, last: total - 1, total }
    }

    pub fn count(self) -> usize {
        (self.last - self.first + 1) as usize
    }

    /// Returns whether the range covers every shard, which leaves none to another process.
    pub fn covers_all(self) -> bool {
        self == Self::all(self.total)
    }

    /// Returns whether one of these shards runs a server's jobs.
    pub fn serves(self, guild: GuildId) -> bool {
        (self.first..=self.last).contains(&self.shard_of(guild))
    }

    /// Returns the number of the shard that receives a server's events. Conversations belong to
    /// shard 0, where Discord sends direct and group messages.
    pub fn shard_of(self, guild: GuildId) -> u32 {
        if guild.is_conversation() { 0 } else { ((guild.0 >> 22) % u64::from(self.total)) as u32 }
    }
}

impl FromStr for Shards {
    type Err = &'static str;

    /// Parses `0-3/16`, or `2/16` for a single shard.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (range, total) = text.split_once('/')?;
            let (first, last) = range.split_once('-').unwrap_or((range, range));
            let number = |text: &str| text.trim().parse().ok();
            Some(Self { first: number(first)?, last: number(last)?, total: number(total)? })
        };
        read()
            .filter(|shards| shards.first <= shards.last && shards.last < shards.total)
            .ok_or("expected FIRST-LAST/TOTAL, counted from 0, such as 0-3/16")
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}-{}/{}", self.first, self.last, self.total)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_lies_within_the_total() {
        assert_eq!("0-3/16".parse(), Ok(Shards { first: 0, last: 3, total: 16 }));
        assert_eq!("2/4".parse(), Ok(Shards { first: 2, last: 2, total: 4 }));
        for text in ["", "4", "3-1/4", "0-4/4", "0/0", "a-b/c"] {
            assert!(text.parse::<Shards>().is_err(), "{text}");
        }
    }
}
