//! Tracks the sides that are seated at a table, and whose turn it is.

use serde::{Deserialize, Serialize};

use crate::games::Side;

/// The seated sides in their order of play, with whose turn it is and who opens the next round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    order: Vec<Seat>,
    /// The index in `order` of the side to move.
    turn: usize,
    /// The index of the seat that moves first in the next round, modulo the number of seats.
    #[serde(rename = "next_opener")]
    next_first_mover: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Seat {
    #[serde(rename = "player")]
    side: Side,
    /// The number of this side's turns that have been skipped in a row.
    skips: u8,
}

impl Seats {
    pub fn empty() -> Self {
        Self { order: Vec::new(), turn: 0, next_first_mover: 1 }
    }

    pub fn count(&self) -> usize {
        self.order.len()
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> + Clone {
        self.order.iter().map(|seat| seat.side)
    }

    /// Returns all seated sides in the order of play, beginning with the side to move.
    pub fn in_turn_order(&self) -> impl Iterator<Item = Side> {
        self.sides().cycle().skip(self.turn).take(self.count())
    }

    pub fn to_move(&self) -> Option<Side> {
        self.order.get(self.turn).map(|seat| seat.side)
    }

    pub fn contains(&self, side: Side) -> bool {
        self.sides().any(|seated| seated == side)
    }

    /// Seats a side so that every side already seated has a turn before it.
    pub fn add(&mut self, side: Side) {
        let seat = Seat { side, skips: 0 };
        // With one seat, `next_first_mover` stays unwrapped so that the newcomer opens the next
        // round. With more, it is wrapped first so that the new seat does not change who opens.
        if self.count() > 1 {
            self.next_first_mover = self.wrap_index(self.next_first_mover);
        }
        if self.turn == 0 {
            return self.order.push(seat);
        }
        self.order.insert(self.turn, seat);
        self.next_first_mover += usize::from(self.turn <= self.next_first_mover);
        self.turn += 1;
    }

    /// Removes a side's seat. If it was that side's turn, the turn passes to the next side.
    pub fn remove(&mut self, side: Side) {
        let Some(place) = self.place_of(side) else { return };
        self.order.remove(place);
        self.next_first_mover -= usize::from(place < self.next_first_mover);
        self.turn = self.wrap_index(self.turn - usize::from(place < self.turn));
    }

    pub fn pass_turn(&mut self) {
        self.turn = self.wrap_index(self.turn + 1);
    }

    /// Gives the turn to the side that opens the next round, and makes the side after it the next
    /// opener.
    pub fn start_next_round(&mut self) {
        self.turn = self.wrap_index(self.next_first_mover);
        self.next_first_mover = self.turn + 1;
    }

    /// Gives the turn to `opener`, if it is seated, and makes the side after it the next opener.
    pub fn start_round_with(&mut self, opener: Side) {
        if let Some(place) = self.place_of(opener) {
            self.next_first_mover = place;
            self.start_next_round();
        }
    }

    /// Resets a side's count of skipped turns.
    pub fn clear_skips(&mut self, side: Side) {
        if let Some(seat) = self.order.iter_mut().find(|seat| seat.side == side) {
            seat.skips = 0;
        }
    }

    /// Records a skipped turn for the side to move, and returns how many it has had in a row.
    pub fn record_skip(&mut self) -> u8 {
        let Some(seat) = self.order.get_mut(self.turn) else { return 0 };
        seat.skips = seat.skips.saturating_add(1);
        seat.skips
    }

    /// Returns the fewest turns in a row that any seated side has had skipped, or 0 if none is
    /// seated.
    pub fn min_skips(&self) -> u8 {
        self.order.iter().map(|seat| seat.skips).min().unwrap_or(0)
    }

    fn place_of(&self, side: Side) -> Option<usize> {
        self.sides().position(|seated| seated == side)
    }

    fn wrap_index(&self, place: usize) -> usize {
        place % self.count().max(1)
    }
}
