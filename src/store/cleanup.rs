//! Deleting what no one needs any more.

use std::time::Duration;

use anyhow::Result;
use sqlx::{Any, Decode, Encode, Row, Type};

use super::{Store, on_shards};
use crate::{
    calendar::Time,
    ids::{GuildId, ListVersion},
    shards::Shards,
    standings::Period,
    table::{FINISHED_LIMIT, IDLE_LIMIT},
};

/// How long a server's data waits for the bot to be invited back.
const REMOVED_LIMIT: Duration = Duration::from_hours(30 * 24);
/// Spares a version that is still being written, or that a starting game has just picked.
const VERSION_GRACE: Duration = Duration::from_hours(1);

impl Store {
    pub async fn clean_up(&self, shards: Shards, now: Time) -> Result<()> {
        let removed = "SELECT id FROM guilds WHERE removed_at <= $4 AND";
        for guild in self.ids(removed, "id", shards, now - REMOVED_LIMIT).await? {
            self.erase_guild(guild).await?;
        }
        let today = now.day();
        for (sql, limit) in [
            ("DELETE FROM games WHERE is_over = 0 AND touched_at <= $4 AND", (now - IDLE_LIMIT).0),
            (
                "DELETE FROM games WHERE is_over = 1 AND touched_at <= $4 AND",
                (now - FINISHED_LIMIT).0,
            ),
            ("DELETE FROM daily_words WHERE day < $4 AND", today.0 - 1),
            ("DELETE FROM totals WHERE period = 'today' AND first_day < $4 AND", today.0),
            (
                "DELETE FROM totals WHERE period = 'week' AND first_day < $4 AND",
                Period::Week.start(today).0,
            ),
            (
                "DELETE FROM totals WHERE period = 'month' AND first_day < $4 AND",
                Period::Month.start(today).0,
            ),
        ] {
            self.write(on_shards(sql, "guild", shards).bind(limit)).await?;
        }

        let unused = "SELECT id FROM list_versions AS versions WHERE needed_at <= $4
            AND NOT EXISTS (SELECT 1 FROM lists WHERE version = versions.id)
            AND NOT EXISTS (SELECT 1 FROM games WHERE list_version = versions.id AND list_version <> 0)
            AND id NOT IN (SELECT list_version FROM daily_words) AND";
        let unused: Vec<ListVersion> =
            self.ids(unused, "guild", shards, now - VERSION_GRACE).await?;
        for version in unused {
            self.delete_each(
                version,
                &[
                    "DELETE FROM list_chunks WHERE version = $1",
                    "DELETE FROM decks WHERE list_version = $1",
                    "DELETE FROM list_versions WHERE id = $1",
                ],
            )
            .await?;
        }
        Ok(())
    }

    /// Its list versions are left unused, and go as such.
    async fn erase_guild(&self, guild: GuildId) -> Result<()> {
        self.delete_each(
            guild,
            &[
                "DELETE FROM games WHERE guild = $1",
                "DELETE FROM lists WHERE guild = $1",
                "DELETE FROM decks WHERE guild = $1",
                "DELETE FROM daily_words WHERE guild = $1",
                "DELETE FROM results WHERE guild = $1",
                "DELETE FROM totals WHERE guild = $1",
                "DELETE FROM players WHERE guild = $1",
                "DELETE FROM guilds WHERE id = $1",
            ],
        )
        .await
    }

    async fn ids<Id: for<'r> Decode<'r, Any> + Type<Any>>(
        &self,
        sql: &str,
        guild_column: &str,
        shards: Shards,
        limit: Time,
    ) -> Result<Vec<Id>> {
        let rows = on_shards(sql, guild_column, shards).bind(limit.0).fetch_all(&self.pool).await?;
        rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
    }

    /// Not one transaction, so that moves get their turn. The row that marks the work goes last,
    /// so a crash only delays the rest.
    async fn delete_each(
        &self,
        id: impl Copy + Encode<'static, Any> + Type<Any>,
        statements: &[&'static str],
    ) -> Result<()> {
        for &sql in statements {
            self.write(sqlx::query(sql).bind(id)).await?;
        }
        Ok(())
    }
}
