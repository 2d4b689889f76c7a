//! Manages a table's turn deadline, and decides when its game has stalled.

use std::time::Duration;

use super::{Cooldowns, Table};
use crate::calendar::Time;

/// The minimum time without a move after which anyone may end a game.
const MIN_STALL_TIMEOUT: Duration = Duration::from_mins(10);
/// How much older than the game's last change a request can be, as it may have waited for the lock.
/// A larger gap means that the system clock was set back.
const MAX_REQUEST_AGE: Duration = Duration::from_mins(1);

impl Table {
    /// Skips the side to move if its deadline has passed, and returns whether it did. Only one turn
    /// is skipped, however long ago the deadline was.
    pub fn skip_if_overdue(&mut self, now: Time) -> bool {
        if self.deadline.is_none_or(|deadline| now < deadline) {
            return false;
        }
        let Some(side) = self.seats.to_move() else { return false };
        self.last_event = Some(self.skip(side, now));
        self.mark_changed(now);
        true
    }

    /// Extends the deadline so that the side to move has a full turn from `since`, the time from
    /// which the bot has been able to receive moves. It never shortens a deadline, or sets one
    /// where there is none.
    pub fn extend_deadline_from(&mut self, since: Time) {
        if let (Some(deadline), Some(limit)) = (self.deadline, self.turn_limit()) {
            self.deadline = Some(deadline.max(since + limit));
        }
    }

    /// Moves the table's times back and clears its cooldowns if the system clock has been set back
    /// since the last change, so that no one waits longer than the rules say.
    pub fn adjust_for_clock_rollback(&mut self, now: Time) {
        let jump = self.touched_at.since(now);
        if jump > MAX_REQUEST_AGE {
            self.touched_at = now;
            self.deadline = self.deadline.map(|deadline| deadline - jump);
            self.moved_at = self.moved_at.min(now);
            self.cooldowns = Cooldowns::default();
        }
    }

    /// Returns how long a turn may take, or `None` if there is no limit or the mode has no turns.
    pub fn turn_limit(&self) -> Option<Duration> {
        self.setup.turn_limit.duration().filter(|_| self.setup.mode.has_turns())
    }

    /// Returns whether the game has gone so long without a move that anyone may end it.
    pub fn is_stalled(&self, now: Time) -> bool {
        now >= self.stalls_at()
    }

    pub(super) fn stalls_at(&self) -> Time {
        self.moved_at + self.stall_timeout()
    }

    /// Sets the deadline for a turn that starts at `now`. A player who has always been alone gets
    /// no deadline, and one whose opponents have left gets the longer stall timeout.
    pub(super) fn restart_clock(&mut self, now: Time) {
        let has_had_company = self.roster.count() > 1 + usize::from(self.game.setter().is_some());
        self.deadline = match self.turn_limit() {
            Some(limit) if self.turn_if_multiplayer().is_some() => Some(now + limit),
            Some(_) if has_had_company && self.to_move().is_some() => {
                Some(now + self.stall_timeout())
            }
            _ => None,
        };
    }

    /// Sets the next deadline after a turn has passed without a move. The next turn gets the normal
    /// limit even if only one player is left, as they may have walked away too.
    pub(super) fn restart_clock_after_skip(&mut self, now: Time) {
        self.deadline = self.deadline.and(self.turn_limit()).map(|limit| now + limit);
    }

    /// Returns the time without a move after which the game has stalled: `MIN_STALL_TIMEOUT` or two
    /// turn limits, whichever is longer.
    fn stall_timeout(&self) -> Duration {
        MIN_STALL_TIMEOUT.max(2 * self.turn_limit().unwrap_or_default())
    }
}
