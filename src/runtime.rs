//! Runs the asynchronous work of a command that ends by itself.

use anyhow::Result;
use tokio::runtime::Builder;

/// Runs `work` to its end on this thread.
pub fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    Builder::new_current_thread().enable_all().build()?.block_on(work)
}
