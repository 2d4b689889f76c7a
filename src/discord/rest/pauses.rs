//! Lets the integration tests shorten the pauses between attempts to reach Discord or the database,
//! because they cannot pause the clock of the real program.

use std::{num::NonZeroU32, sync::LazyLock, time::Duration};

/// What pauses are divided by. It is not a setting for operators, as Discord requires the full
/// pauses.
static DIVISOR: LazyLock<Option<NonZeroU32>> =
    LazyLock::new(|| std::env::var("GHOSTWORD_TEST_PAUSE_DIVISOR").ok()?.parse().ok());

/// Returns `pause`, or a fraction of it if a test has asked for that.
pub fn shortened_in_tests(pause: Duration) -> Duration {
    DIVISOR.map_or(pause, |divisor| pause / divisor.get())
}
