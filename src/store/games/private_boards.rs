//! Stores when each player last used each of their boards in a channel, so that a typed move goes
//! to the right one. Rows exist only while one of the player's boards there is private.

use std::time::Duration;

use anyhow::Result;
use sqlx::{Row, any::AnyRow};

use crate::{
    calendar::Time,
    games::Occasion,
    ids::{ChannelId, GuildId, PlayerId},
    shards::Shards,
    store::{Store, db::errors::parse_rows, filter_by_shards},
    table::MAX_RACE_DAYS,
};

/// How long the last use of a board is kept, which is as long as the longest race can last.
pub const BOARD_USE_RETENTION: Duration = Duration::from_hours(24 * MAX_RACE_DAYS);

/// A board that a player has used, identified by its occasion, and the time of the last use.
#[derive(Clone, Copy)]
pub struct BoardInUse {
    pub occasion: Occasion,
    pub used_at: Time,
}

impl Store {
    /// Returns the boards in use in this process's servers, each with its player and channel, least
    /// recently used first. Those of conversations are included, as any shard may get a request
    /// from a server that lacks the app.
    pub async fn boards_in_use(
        &self,
        shards: Shards,
    ) -> Result<Vec<((PlayerId, ChannelId), BoardInUse)>> {
        let sql = "SELECT player, channel, used_at, occasion FROM boards_in_use WHERE guild < 0 OR";
        let rows = filter_by_shards(sql, "guild", shards).fetch_all(&self.pool).await?;
        let read = |row: &AnyRow| {
            let occasion = serde_json::from_str(&row.try_get::<String, _>("occasion")?)?;
            let board = BoardInUse { occasion, used_at: Time(row.try_get("used_at")?) };
            Ok(((row.try_get("player")?, row.try_get("channel")?), board))
        };
        let mut boards = parse_rows(&rows, read);
        boards.sort_by_key(|(_, board)| board.used_at);
        Ok(boards)
    }

    pub async fn save_board_in_use(
        &self,
        guild: GuildId,
        (player, channel): (PlayerId, ChannelId),
        board: BoardInUse,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO boards_in_use (player, channel, guild, used_at, occasion)
             VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (player, channel, occasion) DO UPDATE SET used_at = $4",
        );
        let query = query.bind(player).bind(channel).bind(guild).bind(board.used_at.0);
        self.write(query.bind(serde_json::to_string(&board.occasion)?)).await?;
        Ok(())
    }

    /// Deletes the record of a player's board in a channel for the occasion `only`, or of all their
    /// boards there if it is `None`.
    pub async fn delete_boards_in_use(
        &self,
        (player, channel): (PlayerId, ChannelId),
        only: Option<Occasion>,
    ) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM boards_in_use
             WHERE player = $1 AND channel = $2 AND occasion = COALESCE($3, occasion)",
        );
        let only = only.map(|occasion| serde_json::to_string(&occasion)).transpose()?;
        self.write(query.bind(player).bind(channel).bind(only)).await?;
        Ok(())
    }
}
