//! The badges that a profile shows.

use strum::{Display, VariantArray};

/// An achievement that a player can earn. Results store badges by their position, so a new variant
/// must go last. The message `badge-NAME` holds each badge's display name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Badge {
    Flawless,
    CloseCall,
    Poltergeist,
    Fortune,
    Week,
    Month,
}

/// A set of badges, with one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Badges(pub i64);

impl Badges {
    /// Adds `badge` if `is_earned`. It never removes one.
    pub fn with(self, badge: Badge, is_earned: bool) -> Self {
        Self(self.0 | i64::from(is_earned) << badge as u8)
    }

    /// Returns the union of the two sets.
    pub fn and(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub fn has(self, badge: Badge) -> bool {
        self.0 >> badge as u8 & 1 == 1
    }
}
