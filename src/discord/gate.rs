//! Turns away an interaction that comes twice, and a person who floods.

use std::{
    collections::{HashMap, HashSet},
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

const BURST: u32 = 20;
const WINDOW: Duration = Duration::from_secs(1);
/// At least this many of the latest interactions are remembered.
const REMEMBERED: usize = 7000;

#[derive(Default)]
pub struct Gate {
    /// The newer half, then the older.
    seen: Mutex<[HashSet<u64>; 2]>,
    /// By person and channel: when their window began, and how many commands it has held.
    windows: Mutex<HashMap<(u64, u64), (Instant, u32)>>,
}

impl Gate {
    pub fn is_first_sight(&self, interaction: u64) -> bool {
        let [newer, older] = &mut *self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if newer.len() >= REMEMBERED {
            std::mem::swap(newer, older);
            newer.clear();
        }
        !older.contains(&interaction) && newer.insert(interaction)
    }

    pub fn admits(&self, user: u64, channel: u64, now: Instant) -> bool {
        let mut windows = self.windows.lock().unwrap_or_else(PoisonError::into_inner);
        if windows.len() == windows.capacity() {
            windows.retain(|_, (began, _)| now < *began + WINDOW);
        }
        let (began, count) = windows.entry((user, channel)).or_insert((now, 0));
        if now >= *began + WINDOW {
            (*began, *count) = (now, 0);
        }
        *count += 1;
        *count <= BURST
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_twenty_passes_and_a_flood_costs_others_nothing() {
        let (gate, now) = (Gate::default(), Instant::now());
        assert_eq!((0..30).filter(|_| gate.admits(1, 1, now)).count(), 20);
        assert!(gate.admits(2, 1, now) && gate.admits(1, 2, now));
        assert!(gate.admits(1, 1, now + WINDOW));
    }

    #[test]
    fn memory_stays_bounded() {
        let (gate, now) = (Gate::default(), Instant::now());
        for number in 0..30_000 {
            assert!(
                gate.is_first_sight(number) && !gate.is_first_sight(number.saturating_sub(6999))
            );
            gate.admits(number, 1, now + Duration::from_millis(10 * number));
        }
        assert!(gate.seen.lock().unwrap().iter().all(|half| half.len() <= REMEMBERED));
        assert!(gate.windows.lock().unwrap().len() < 500);
    }
}
