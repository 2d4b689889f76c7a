//! Who sits at a table, and whose turn it is.

use serde::{Deserialize, Serialize};

use crate::ids::PlayerId;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats {
    order: Vec<Seat>,
    turn: usize,
    /// The seat that opens the next round, counted round the table.
    next_opener: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Seat {
    player: PlayerId,
    /// Turns skipped in a row.
    skips: u8,
}

impl Seats {
    pub fn of(players: impl IntoIterator<Item = PlayerId>) -> Self {
        let order = players.into_iter().map(|player| Seat { player, skips: 0 }).collect();
        Self { order, turn: 0, next_opener: 1 }
    }

    pub fn count(&self) -> usize {
        self.order.len()
    }

    pub fn players(&self) -> impl Iterator<Item = PlayerId> + Clone {
        self.order.iter().map(|seat| seat.player)
    }

    /// Everyone, beginning with the player to move.
    pub fn upcoming(&self) -> impl Iterator<Item = PlayerId> {
        self.players().cycle().skip(self.turn).take(self.count())
    }

    pub fn to_move(&self) -> Option<PlayerId> {
        self.order.get(self.turn).map(|seat| seat.player)
    }

    pub fn holds(&self, player: PlayerId) -> bool {
        self.players().any(|seated| seated == player)
    }

    pub fn add(&mut self, player: PlayerId) {
        self.order.push(Seat { player, skips: 0 });
    }

    /// If it was their turn, it becomes the next player's.
    pub fn remove(&mut self, player: PlayerId) {
        let Some(place) = self.players().position(|seated| seated == player) else { return };
        self.order.remove(place);
        self.next_opener -= usize::from(place < self.next_opener);
        self.turn = self.wrapped(self.turn - usize::from(place < self.turn));
    }

    pub fn pass(&mut self) {
        self.turn = self.wrapped(self.turn + 1);
    }

    pub fn open_round(&mut self) {
        self.turn = self.wrapped(self.next_opener);
        self.next_opener = self.turn + 1;
    }

    /// Notes that the player to move was there.
    pub fn clear_skips(&mut self) {
        if let Some(seat) = self.order.get_mut(self.turn) {
            seat.skips = 0;
        }
    }

    /// Notes that the player to move was not, and returns how often in a row.
    pub fn count_skip(&mut self) -> u8 {
        let Some(seat) = self.order.get_mut(self.turn) else { return 0 };
        seat.skips += 1;
        seat.skips
    }

    fn wrapped(&self, place: usize) -> usize {
        place % self.count().max(1)
    }
}
