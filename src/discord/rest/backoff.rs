//! Retries failing operations with exponential backoff.

use std::time::Duration;

use anyhow::{Error, Result};
use tokio::time::sleep;
use tracing::warn;

use super::pauses::shortened_in_tests;
use crate::fault::describe;

const INITIAL_DELAY: Duration = Duration::from_secs(5);
const MAX_DELAY: Duration = Duration::from_mins(1);

/// The delay before the next retry, which doubles from five seconds up to a minute.
pub struct Backoff(Duration);

impl Backoff {
    pub fn new() -> Self {
        Self(INITIAL_DELAY)
    }

    /// Logs a failure, sleeps for the current delay, and doubles the delay for next time.
    pub async fn log_and_wait(&mut self, failure: &str) {
        let pause = shortened_in_tests(self.0);
        self.0 = MAX_DELAY.min(2 * self.0);
        warn!("{failure}; trying again in {pause:?}");
        sleep(pause).await;
    }
}

/// Retries `attempt` with backoff until it succeeds, or fails with an error for which
/// `is_transient` returns false.
pub async fn retry_while<T, F: Future<Output = Result<T>>>(
    is_transient: impl Fn(&Error) -> bool,
    attempt: impl Fn() -> F,
) -> Result<T> {
    let mut backoff = Backoff::new();
    loop {
        match attempt().await {
            Err(error) if is_transient(&error) => backoff.log_and_wait(&describe(&error)).await,
            outcome => return outcome,
        }
    }
}

/// Retries `attempt` with backoff until it succeeds, whatever the error.
pub async fn retry_forever<F: Future<Output = Result<()>>>(attempt: impl Fn() -> F) {
    let _always_ok = retry_while(|_| true, attempt).await;
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use anyhow::bail;
    use tokio::time::Instant;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn pauses_double_from_five_seconds_to_a_minute_until_a_failure_will_not_pass() {
        let start = Instant::now();
        let attempts = RefCell::new(Vec::new());
        let attempt = async || -> Result<()> {
            attempts.borrow_mut().push(start.elapsed().as_secs());
            bail!(if attempts.borrow().len() < 7 { "passing" } else { "lasting" })
        };
        assert!(retry_while(|error| error.to_string() == "passing", attempt).await.is_err());
        assert_eq!(attempts.into_inner(), [0, 5, 15, 35, 75, 135, 195]);
    }
}
