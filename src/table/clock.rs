//! Manages a table's turn deadline, and decides when its game has stalled.

use std::time::Duration;

use rand::Rng;

use super::{Cooldowns, Table, TurnLimit};
use crate::{calendar::Time, ids::PlayerId};

/// The minimum time without a move after which anyone may end a game.
const MIN_STALL_TIMEOUT: Duration = Duration::from_mins(10);
/// How much older than the game's last change a request can be, as it may have waited for the lock.
/// A larger gap means that the system clock was set back.
const MAX_REQUEST_AGE: Duration = Duration::from_mins(1);
/// The maximum time that is left on a turn that is extended after the bot reconnects. Discord asks
/// for a reconnection several times a day, so without this limit a 24-hour turn would never run
/// out.
const MAX_EXTENSION: Duration = Duration::from_hours(1);

impl Table {
    /// Skips the side to move, or acts on the game's own timer, if the deadline has passed. Returns
    /// whether it did. That happens only once, however long ago the deadline was.
    pub fn time_out_if_overdue(&mut self, now: Time, rng: &mut impl Rng) -> bool {
        if self.deadline.is_none_or(|deadline| now < deadline) {
            return false;
        }
        let Some(side) = self.seats.to_move() else { return false };
        if self.game.timer().is_some() {
            self.run_timer(now, rng);
        } else {
            self.last_event = Some(self.skip(side, now));
        }
        self.mark_changed(now);
        true
    }

    /// Returns whether a passed deadline must be handled before an action by `player`. A player who
    /// is late for their own turn may still take it, unless the deadline is the game's own timer.
    pub fn times_out_before(&self, player: PlayerId, now: Time) -> bool {
        let is_own_turn =
            self.is_seated(player) && self.to_move() == Some(self.sides().side_of(player));
        self.deadline.is_some_and(|deadline| deadline <= now)
            && (!is_own_turn || self.game.timer().is_some())
    }

    /// Extends the deadline so that the side to move has a full turn, or at most `MAX_EXTENSION`,
    /// from `since`, the time from which the bot has been able to receive moves. It never shortens
    /// a deadline, or sets one where there is none.
    pub fn extend_deadline_from(&mut self, since: Time) {
        let Some(deadline) = self.deadline else { return };
        if let Some(limit) = self.game.timer().or(self.turn_limit()) {
            self.deadline = Some(deadline.max(since + limit.min(MAX_EXTENSION)));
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

    /// Returns whether each turn lasts a day.
    pub(super) fn is_slow(&self) -> bool {
        self.setup.turn_limit == TurnLimit::A_DAY && self.setup.mode.has_turns()
    }

    /// Returns whether the game has gone so long without a move that anyone may end it.
    pub fn is_stalled(&self, now: Time) -> bool {
        now >= self.stalls_at()
    }

    pub(super) fn stalls_at(&self) -> Time {
        self.moved_at + self.stall_timeout()
    }

    /// Sets the deadline for a turn that starts at `now`. A player who has always been alone gets
    /// no deadline, and one whose opponents have left gets the longer stall timeout. A game's own
    /// timer takes the place of all that.
    pub(super) fn restart_clock(&mut self, now: Time) {
        let onlooker = self.challenger().or(self.opener().filter(|&it| !self.is_playing(it)));
        let has_had_company = self.roster.count() > 1 + usize::from(onlooker.is_some());
        self.deadline = match self.turn_limit() {
            _ if let Some(timer) = self.game.timer() => Some(now + timer),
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

    /// Advances the game after its timer has run out, and restarts the timer. If no seated player
    /// may still move, it ends the round instead.
    fn run_timer(&mut self, now: Time, rng: &mut impl Rng) {
        if self.seated().any(|player| self.game.check_may_move(player).is_ok()) {
            self.game.handle_timeout(rng);
        } else {
            self.game.forfeit_turn();
        }
        // Clear the event, or it would be announced again with each tile.
        self.last_event = None;
        self.restart_clock(now);
    }

    /// Returns the time without a move after which the game has stalled: `MIN_STALL_TIMEOUT` or two
    /// turn limits, whichever is longer.
    fn stall_timeout(&self) -> Duration {
        MIN_STALL_TIMEOUT.max(2 * self.turn_limit().unwrap_or_default())
    }
}
