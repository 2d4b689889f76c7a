//! How long a turn may take, and when a game has stalled.

use std::time::Duration;

use super::{Rests, Table};
use crate::calendar::Time;

/// The least time without a move after which anyone may end a game.
const STALLED_AFTER: Duration = Duration::from_mins(10);
/// A request can be this much older than the game's last change, as it may have waited for the lock.
const MAX_REQUEST_AGE: Duration = Duration::from_mins(1);

impl Table {
    /// Skips the side to move if its time is up. However late it is, that is one skip.
    pub fn skip_if_overdue(&mut self, now: Time) -> bool {
        if self.deadline.is_none_or(|deadline| now < deadline) {
            return false;
        }
        let Some(side) = self.seats.to_move() else { return false };
        self.news = Some(self.skip(side, now));
        self.note_change(now);
        true
    }

    /// Gives the side to move a whole turn from `since`, before which no move could be heard.
    pub fn allow_turn_from(&mut self, since: Time) {
        if let (Some(deadline), Some(limit)) = (self.deadline, self.turn_limit()) {
            self.deadline = Some(deadline.max(since + limit));
        }
    }

    /// Moves the table's times back if the clock has been set back since its last change, so that
    /// no one waits for longer than a rule says.
    pub fn follow_clock_back(&mut self, now: Time) {
        let jump = self.touched_at.since(now);
        if jump > MAX_REQUEST_AGE {
            self.touched_at = now;
            self.deadline = self.deadline.map(|deadline| deadline - jump);
            self.moved_at = self.moved_at.min(now);
            self.rests = Rests::default();
        }
    }

    /// None unless a side can be skipped here.
    pub fn turn_limit(&self) -> Option<Duration> {
        self.setup.turn_limit.duration().filter(|_| self.setup.mode.has_turns())
    }

    pub fn is_stalled(&self, now: Time) -> bool {
        now >= self.stalls_at()
    }

    pub(super) fn stalls_at(&self) -> Time {
        self.moved_at + self.patience()
    }

    /// Someone whose company has left may take their time, but not for ever.
    pub(super) fn restart_clock(&mut self, now: Time) {
        let has_had_company = self.roster.count() > 1 + usize::from(self.game.setter().is_some());
        self.deadline = match self.turn_limit() {
            Some(limit) if self.turn().is_some() => Some(now + limit),
            Some(_) if has_had_company && self.to_move().is_some() => Some(now + self.patience()),
            _ => None,
        };
    }

    /// For a turn that passes with no move. The next is as long as any, even for someone who is
    /// now alone, as they may have walked away too.
    pub(super) fn wind_clock(&mut self, now: Time) {
        self.deadline = self.deadline.and(self.turn_limit()).map(|limit| now + limit);
    }

    fn patience(&self) -> Duration {
        STALLED_AFTER.max(2 * self.turn_limit().unwrap_or_default())
    }
}
