//! Records when the bot has run, so that a day on which it was down breaks no one's streak.

use std::{ops::Range, time::Duration};

use anyhow::Result;

use super::Store;
use crate::calendar::Time;

/// The shortest gap that is recorded as an outage. A shorter one cannot hold a whole day.
const MIN_OUTAGE: Duration = Duration::from_hours(12);
/// The longest gap that counts as an outage. A longer one comes from a wrong clock.
const MAX_OUTAGE: Duration = Duration::from_hours(365 * 24);

impl Store {
    /// Records that the bot is running. It must be called much more often than `MIN_OUTAGE`.
    pub async fn record_uptime(&self, now: Time) -> Result<()> {
        let extend = sqlx::query(
            "UPDATE uptime SET ended_at = CASE WHEN ended_at > $1 THEN ended_at ELSE $1 END
             WHERE began_at <= $1 AND ended_at > $2",
        );
        if self.write(extend.bind(now.0).bind((now - MIN_OUTAGE).0)).await? == 0 {
            let begin = sqlx::query("INSERT INTO uptime VALUES ($1, $1) ON CONFLICT DO NOTHING");
            self.write(begin.bind(now.0)).await?;
        }
        Ok(())
    }

    /// Returns the spans of time in which no process of the bot ran, oldest first.
    pub async fn outages(&self) -> Result<Vec<Range<Time>>> {
        let query = sqlx::query_as("SELECT began_at, ended_at FROM uptime ORDER BY began_at");
        let runs: Vec<(i64, i64)> = query.fetch_all(&self.pool).await?;
        let gaps = runs.windows(2).map(|pair| Time(pair[0].1)..Time(pair[1].0));
        Ok(gaps.filter(|gap| gap.end.since(gap.start) <= MAX_OUTAGE).collect())
    }
}
