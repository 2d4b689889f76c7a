//! Stores the players that a server has banned, and the words that it has blocked.

use anyhow::Result;
use sqlx::Row;

use crate::{
    ids::{GuildId, PlayerId},
    player::Player,
    shards::Shards,
    store::{Store, db::errors::parse_rows, filter_by_shards},
};

impl Store {
    pub async fn guilds_with_restrictions(&self, shards: Shards) -> Result<Vec<GuildId>> {
        let sql = "SELECT guild FROM (SELECT guild FROM bans UNION SELECT guild FROM blocked_words) AS used WHERE";
        self.fetch_ids(filter_by_shards(sql, "guild", shards)).await
    }

    /// Returns a server's banned players, ordered by name. A player who has asked to be forgotten
    /// has an empty name.
    pub async fn bans(&self, guild: GuildId) -> Result<Vec<Player>> {
        let query = sqlx::query(
            "SELECT player, name FROM bans WHERE guild = $1 ORDER BY LOWER(name), player",
        );
        let rows = query.bind(guild).fetch_all(&self.pool).await?;
        Ok(parse_rows(&rows, |row| Ok(Player::new(row.try_get(0)?, row.try_get(1)?, ""))))
    }

    /// Stores a ban with the player's name. Does nothing if they are already banned.
    pub async fn ban(&self, guild: GuildId, player: &Player) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO bans (guild, player, name) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        self.write(query.bind(guild).bind(player.id).bind(player.name.clone())).await?;
        Ok(())
    }

    pub async fn unban(&self, guild: GuildId, player: PlayerId) -> Result<()> {
        let query = sqlx::query("DELETE FROM bans WHERE guild = $1 AND player = $2");
        self.write(query.bind(guild).bind(player)).await?;
        Ok(())
    }

    pub async fn blocked_words(&self, guild: GuildId) -> Result<Vec<String>> {
        let query =
            sqlx::query("SELECT word FROM blocked_words WHERE guild = $1 ORDER BY LOWER(word)");
        let rows = query.bind(guild).fetch_all(&self.pool).await?;
        Ok(parse_rows(&rows, |row| Ok(row.try_get(0)?)))
    }

    /// Stores a blocked word. Does nothing if it is already stored in exactly this spelling.
    pub async fn block(&self, guild: GuildId, word: String) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO blocked_words (guild, word) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        self.write(query.bind(guild).bind(word)).await?;
        Ok(())
    }

    /// Unblocks a word. `word` must match the stored spelling exactly.
    pub async fn unblock(&self, guild: GuildId, word: String) -> Result<()> {
        let query = sqlx::query("DELETE FROM blocked_words WHERE guild = $1 AND word = $2");
        self.write(query.bind(guild).bind(word)).await?;
        Ok(())
    }
}
