//! How long a table is kept, and how one ends that no one has finished.

use std::time::Duration;

use super::{News, Table};
use crate::{
    calendar::{Calendar, Day, Time},
    ids::PlayerId,
};

/// A game that no one touches for this long is cut short, and so is the match around it.
pub const IDLE_LIMIT: Duration = Duration::from_hours(24);
/// How long a finished game can still be reviewed, shared or played again.
pub const FINISHED_LIMIT: Duration = Duration::from_hours(7 * 24);
/// How long after its day a daily game can still be finished.
pub const DAILY_GRACE: Duration = Duration::from_hours(1);

/// The time from which a day's word can no longer be played.
pub fn daily_closing_time(calendar: &Calendar, day: Day) -> Time {
    calendar.end(day) + DAILY_GRACE
}

impl Table {
    /// A racer's games last as long as their race, and an idle match waits for its podium.
    pub fn has_expired(&self, now: Time) -> bool {
        let is_kept = self.game.is_over() || self.idle_end().is_some();
        let limit = if is_kept { FINISHED_LIMIT } else { IDLE_LIMIT };
        self.setup.occasion.race().is_none() && now >= self.idle_from() + limit
    }

    /// Ends the word in play, because `ender` has finished its race or, with no one, because its
    /// time has run out.
    pub fn cut_short(&mut self, ender: Option<PlayerId>) {
        self.game.abandon();
        self.news = Some(ender.map_or(News::Idle, News::Ended));
    }

    /// When the wait for its expiry begins. A daily game that expired within its day could be
    /// played afresh.
    pub fn idle_from(&self) -> Time {
        match self.day_end() {
            _ if self.is_waiting => Time::NEVER,
            Some(end) if !self.game.is_over() => end.max(self.touched_at),
            _ => self.touched_at,
        }
    }

    /// None unless it is a daily game.
    pub(super) fn day_end(&self) -> Option<Time> {
        let day = self.setup.occasion.day()?;
        Some(self.day_ends_at.unwrap_or((day + 1).utc_start()))
    }
}
