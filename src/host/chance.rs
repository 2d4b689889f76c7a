//! The one source of chance, which a test can seed.

use std::sync::{Mutex, PoisonError};

use rand::{RngExt, SeedableRng, rngs::StdRng};

pub struct Chance(Mutex<StdRng>);

impl Chance {
    pub fn new(rng: StdRng) -> Self {
        Self(Mutex::new(rng))
    }

    /// A generator of the caller's own, which needs no lock.
    pub fn rng(&self) -> StdRng {
        StdRng::from_rng(&mut *self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn new_id(&self) -> i64 {
        new_id(&mut self.rng())
    }
}

/// Random, so that processes need not agree on the next one.
pub fn new_id(rng: &mut StdRng) -> i64 {
    rng.random_range(1..i64::MAX)
}
