//! Records the recent requests that opened a thread, to deduplicate and rate-limit them.

use std::time::Duration;

use anyhow::Result;

use crate::{
    calendar::Time,
    ids::{GuildId, PlayerId, RequestId},
    store::{SaveOutcome, Store},
};

/// How long a thread counts towards its starter's limit.
pub const THREAD_LIMIT_WINDOW: Duration = Duration::from_mins(10);

impl Store {
    /// Records that a request is opening a thread. Returns `Conflict` if another process has
    /// already recorded the same request.
    pub async fn claim_thread(
        &self,
        request: RequestId,
        guild: GuildId,
        player: PlayerId,
        now: Time,
    ) -> Result<SaveOutcome> {
        let query = sqlx::query(
            "INSERT INTO thread_requests (request, guild, player, asked_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT DO NOTHING",
        );
        let query = query.bind(request).bind(guild).bind(player).bind(now.0);
        Ok(SaveOutcome::from_rows(self.write(query).await?))
    }

    /// Counts the threads that a player has opened in a server within `THREAD_LIMIT_WINDOW`.
    pub async fn count_recent_threads(
        &self,
        guild: GuildId,
        player: PlayerId,
        now: Time,
    ) -> Result<i64> {
        let query = sqlx::query_scalar(
            "SELECT COUNT(*) FROM thread_requests WHERE player = $1 AND guild = $2 AND asked_at > $3
             AND asked_at <= $4",
        );
        let query = query.bind(player).bind(guild).bind((now - THREAD_LIMIT_WINDOW).0);
        // Ignore times far in the future, which were stored while the clock was wrong.
        Ok(query.bind((now + THREAD_LIMIT_WINDOW).0).fetch_one(&self.pool).await?)
    }
}
