//! Provides the host's only source of randomness, which a test can seed.

use std::sync::{Mutex, PoisonError};

use rand::{RngExt, SeedableRng, rngs::StdRng};

/// A random number generator that all tasks share.
pub struct SharedRng(Mutex<StdRng>);

impl SharedRng {
    pub fn new(rng: StdRng) -> Self {
        Self(Mutex::new(rng))
    }

    /// Returns a new generator seeded from the shared one, which can be used without a lock.
    pub fn fork(&self) -> StdRng {
        StdRng::from_rng(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Returns a random positive id for a new game, race, lobby or list version.
    pub fn new_id(&self) -> i64 {
        new_id(&mut self.fork())
    }
}

/// Returns a positive id for a new game, race, lobby or list version. Ids are random so that
/// processes need not coordinate.
pub fn new_id(rng: &mut StdRng) -> i64 {
    rng.random_range(1..i64::MAX)
}
