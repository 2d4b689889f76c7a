//! Erasing one player's record in a server, or everyone's.

use anyhow::Result;
use sqlx::{Connection, Row};

use super::{Statement, Store};
use crate::{
    ids::{GuildId, PlayerId},
    standings::Extent,
};

impl Store {
    /// With no player, of everyone's.
    pub async fn extent_of_records(
        &self,
        guild: GuildId,
        player: Option<PlayerId>,
    ) -> Result<Extent> {
        let sql = "SELECT COUNT(DISTINCT player), COUNT(*), CAST(COALESCE(SUM(points), 0) AS BIGINT) FROM results";
        let row = about(sql, "player", guild, player).fetch_one(&self.pool).await?;
        Ok(Extent { players: row.try_get(0)?, results: row.try_get(1)?, points: row.try_get(2)? })
    }

    /// With no player, everyone's and the marathon records too.
    pub async fn erase_records(&self, guild: GuildId, player: Option<PlayerId>) -> Result<()> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        // In the order in which a game's end writes them, so that the two cannot deadlock.
        for (sql, column) in [
            ("DELETE FROM players", "id"),
            ("DELETE FROM results", "player"),
            ("DELETE FROM totals", "player"),
        ] {
            about(sql, column, guild, player).execute(&mut *transaction).await?;
        }
        if player.is_none() {
            let marathons = sqlx::query("DELETE FROM marathon_records WHERE guild = $1");
            marathons.bind(guild).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}

/// A statement that keeps to a server's rows, and to the player's if there is one.
fn about(sql: &str, player_column: &str, guild: GuildId, player: Option<PlayerId>) -> Statement {
    let query = |sql: String| sqlx::query(sqlx::AssertSqlSafe(sql)).bind(guild);
    match player {
        Some(player) => {
            query(format!("{sql} WHERE guild = $1 AND {player_column} = $2")).bind(player)
        }
        None => query(format!("{sql} WHERE guild = $1")),
    }
}
