//! Decides how long a table is kept, and ends games that no one has finished.

use std::time::Duration;

use super::{Table, TableEvent};
use crate::{
    calendar::{Calendar, Day, Time},
    games::Occasion,
    ids::PlayerId,
};

/// The time without any change after which a game is ended, together with its match.
pub const IDLE_TIMEOUT: Duration = Duration::from_hours(24);
/// The time without any change after which a slow game is ended. It outlasts the two days that a
/// player has whose opponents have left.
const SLOW_IDLE_TIMEOUT: Duration = Duration::from_hours(3 * 24);
/// How long a finished game can still be reviewed, shared or played again.
pub const FINISHED_RETENTION: Duration = Duration::from_hours(7 * 24);
/// How long after its day a daily game can still be finished.
pub const DAILY_GRACE: Duration = Duration::from_hours(1);

/// Returns the time from which the daily word of `day` can no longer be played.
pub fn daily_closing_time(calendar: &Calendar, day: Day) -> Time {
    calendar.end(day) + DAILY_GRACE
}

/// Why a game ends before it is won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnd {
    /// It was left idle, or its day or its race has ended.
    TimeUp,
    /// This player has finished its race.
    EndedBy(PlayerId),
    /// Its race ended while the bot was offline, so its racer could not play on.
    Outage,
}

impl Table {
    /// Returns whether the table has been idle for longer than it is kept. A racer's table never
    /// expires by itself, as it lasts as long as its race. An idle match that still needs its
    /// podium is kept as long as a finished game.
    pub fn has_expired(&self, now: Time) -> bool {
        let is_kept = self.game.is_over() || self.idle_deadline().is_some();
        let limit = if is_kept { FINISHED_RETENTION } else { IDLE_TIMEOUT };
        self.setup.occasion.race().is_none() && now >= self.idle_since() + limit
    }

    /// Returns when an idle game is ended so that its closing post can be sent. Returns `None`
    /// unless this is a shared game in play that is slow, is a challenge, or has finished at least
    /// one round.
    pub fn idle_deadline(&self) -> Option<Time> {
        if self.setup.occasion != Occasion::Shared || self.game.is_over() {
            None
        } else if self.is_slow() {
            Some(self.touched_at + SLOW_IDLE_TIMEOUT)
        } else {
            (self.is_later_round() || self.challenger().is_some())
                .then(|| self.touched_at + IDLE_TIMEOUT)
        }
    }

    /// Ends the game if its `idle_deadline` has passed, and returns whether it did.
    pub fn end_if_idle(&mut self, now: Time) -> bool {
        if self.idle_deadline().is_none_or(|end| now < end) {
            return false;
        }
        self.end_early(EarlyEnd::TimeUp);
        self.mark_changed(now);
        true
    }

    /// Ends the game unfinished. The cause decides whether that counts against its players. This
    /// does not raise the revision.
    pub fn end_early(&mut self, cause: EarlyEnd) {
        self.game.abandon();
        self.last_event = match cause {
            EarlyEnd::TimeUp => Some(TableEvent::Idle),
            EarlyEnd::EndedBy(player) => Some(TableEvent::Ended(player)),
            EarlyEnd::Outage => None,
        };
    }

    /// Returns whether this is a racer's word that was ended for [`EarlyEnd::Outage`].
    pub(super) fn was_ended_by_an_outage(&self) -> bool {
        self.setup.occasion.race().is_some()
            && self.game.is_abandoned()
            && self.last_event.is_none()
    }

    /// Returns the time from which the table counts as idle, which is never for a waiting game. An
    /// unfinished daily game is not idle before its day ends, or it could expire and be played
    /// afresh on the same day.
    pub fn idle_since(&self) -> Time {
        match self.day_end() {
            _ if self.is_waiting => Time::NEVER,
            Some(end) if !self.game.is_over() => end.max(self.touched_at),
            _ => self.touched_at,
        }
    }

    /// Returns when a daily game's day ends, or `None` for any other game.
    pub(super) fn day_end(&self) -> Option<Time> {
        let day = self.setup.occasion.day()?;
        Some(self.day_ends_at.unwrap_or((day + 1).utc_start()))
    }
}
