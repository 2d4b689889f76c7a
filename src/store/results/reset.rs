//! Erases the results of one player in a server, or of all its players.

use anyhow::Result;
use sqlx::{Connection, Row};

use crate::{
    ids::{GuildId, PlayerId},
    standings::ResultCounts,
    store::Store,
};

impl Store {
    /// Counts the players, results and points that a reset would erase: one player's, or everyone's
    /// if `player` is `None`.
    pub async fn count_records(
        &self,
        guild: GuildId,
        player: Option<PlayerId>,
    ) -> Result<ResultCounts> {
        let query = sqlx::query(
            "SELECT (SELECT COUNT(*) FROM players WHERE guild = $1 AND id = COALESCE($2, id)),
                 COUNT(*), CAST(COALESCE(SUM(points), 0) AS BIGINT)
             FROM results WHERE guild = $1 AND player = COALESCE($2, player)",
        );
        let row =
            query.bind(guild).bind(player.map(|id| id.0 as i64)).fetch_one(&self.pool).await?;
        Ok(ResultCounts {
            players: row.try_get(0)?,
            results: row.try_get(1)?,
            points: row.try_get(2)?,
        })
    }

    /// Deletes a player's results, progress on lists, totals and stored names in a server, in one
    /// transaction.
    pub async fn reset_player(&self, guild: GuildId, player: PlayerId) -> Result<()> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        // Delete in the order in which a game's end writes these tables, so the two cannot
        // deadlock.
        for sql in [
            "DELETE FROM players WHERE guild = $1 AND id = $2",
            "DELETE FROM entry_results WHERE guild = $1 AND player = $2",
            "DELETE FROM results WHERE guild = $1 AND player = $2",
            "DELETE FROM totals WHERE guild = $1 AND player = $2",
            "DELETE FROM match_wins WHERE guild = $1 AND player = $2",
        ] {
            sqlx::query(sql).bind(guild).bind(player).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Resets every player in a server and deletes its marathon records. Each player is a separate
    /// transaction, so that moves can be saved in between.
    pub async fn reset_everyone(&self, guild: GuildId) -> Result<()> {
        for player in self
            .fetch_ids(sqlx::query("SELECT id FROM players WHERE guild = $1").bind(guild))
            .await?
        {
            self.reset_player(guild, player).await?;
        }
        let statements = [
            "DELETE FROM marathon_records WHERE guild = $1",
            "DELETE FROM match_wins WHERE guild = $1",
        ];
        self.write_each(guild, &statements).await
    }
}
