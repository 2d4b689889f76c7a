//! Records which forgotten players have already played a daily word.
//!
//! Normally the stored daily game keeps its player from starting again. When `/forget` deletes the
//! game, a mark replaces it until that day's word closes. A mark holds a hash, and no name or id.

use anyhow::Result;
use sha2::{Digest, Sha256};
use sqlx::Row;

use crate::{
    calendar::{Day, Time},
    ids::{GuildId, PlayerId},
    shards::Shards,
    store::{Place, Store, db::errors::parse_rows, filter_by_shards},
};

impl Store {
    /// Returns whether the player played this day's word and then had that game erased.
    pub async fn has_daily_mark(&self, guild: GuildId, day: Day, player: PlayerId) -> Result<bool> {
        let query =
            sqlx::query("SELECT 1 FROM daily_marks WHERE guild = $1 AND day = $2 AND digest = $3");
        let query = query.bind(guild).bind(day.0).bind(digest(guild, day, player));
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }

    /// Records that the player has played a day's word, unless that word has closed.
    pub(in crate::store) async fn add_daily_mark(
        &self,
        guild: GuildId,
        day: Day,
        player: PlayerId,
        now: Time,
    ) -> Result<()> {
        if !self.has_daily_closed(guild, day, now).await? {
            let query = sqlx::query(
                "INSERT INTO daily_marks (guild, day, digest) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            );
            self.write(query.bind(guild).bind(day.0).bind(digest(guild, day, player))).await?;
        }
        Ok(())
    }

    /// Deletes the marks for daily words that have closed.
    pub(in crate::store) async fn prune_daily_marks(
        &self,
        shards: Shards,
        now: Time,
    ) -> Result<()> {
        let days =
            filter_by_shards("SELECT DISTINCT guild, day FROM daily_marks WHERE", "guild", shards);
        let rows = days.fetch_all(&self.pool).await?;
        for (guild, day) in parse_rows(&rows, |row| Ok((row.try_get(0)?, Day(row.try_get(1)?)))) {
            if self.has_daily_closed(guild, day, now).await? {
                let delete = sqlx::query("DELETE FROM daily_marks WHERE guild = $1 AND day = $2");
                self.write(delete.bind(guild).bind(day.0)).await?;
            }
        }
        Ok(())
    }
}

/// Hashes the place of a player's daily game, which is what a mark stores.
fn digest(guild: GuildId, day: Day, player: PlayerId) -> Vec<u8> {
    Sha256::digest(Place::Daily { guild, player, day }.key()).to_vec()
}
