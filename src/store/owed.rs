//! Messages that a channel is owed. The move that makes one due also stores that, so a crash before
//! it is sent only delays it.

use std::time::Duration;

use anyhow::Result;
use sqlx::{AssertSqlSafe, Row};

use super::{Statement, Store, columns::guild_in, on_shards, trouble::readable};
use crate::{
    calendar::Time,
    ids::{GameId, GuildId, RaceId},
    shards::Shards,
};

/// How long a claim keeps other processes off.
const CLAIM_LASTS: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Owed {
    /// A later round's first board or, from a match's last game, the podium.
    Game(GameId),
    /// The podium.
    Race(RaceId),
}

impl Store {
    /// Each with its server, and the time from which it can be claimed.
    pub async fn all_owed(&self, shards: Shards) -> Result<Vec<(Owed, Option<GuildId>, Time)>> {
        let mut all = self.owed_in("games", |id| Owed::Game(GameId(id)), shards).await?;
        all.extend(self.owed_in("races", |id| Owed::Race(RaceId(id)), shards).await?);
        Ok(all)
    }

    /// Whether it is still owed, and no other process is sending it.
    pub async fn claim_owed(&self, owed: Owed, now: Time) -> Result<bool> {
        let query = update(owed, "owed_at = $2 WHERE id = $1 AND owed_at <= $3");
        Ok(self.write(query.bind((now + CLAIM_LASTS).0).bind(now.0)).await? > 0)
    }

    pub async fn settle_owed(&self, owed: Owed) -> Result<()> {
        self.write(update(owed, "owed_at = NULL WHERE id = $1")).await?;
        Ok(())
    }

    async fn owed_in(
        &self,
        table: &str,
        owed: fn(i64) -> Owed,
        shards: Shards,
    ) -> Result<Vec<(Owed, Option<GuildId>, Time)>> {
        let sql = format!("SELECT id, guild, owed_at FROM {table} WHERE owed_at IS NOT NULL AND");
        let rows = on_shards(&sql, "guild", shards).fetch_all(&self.pool).await?;
        Ok(readable(&rows, |row| {
            Ok((owed(row.try_get("id")?), guild_in(row)?, Time(row.try_get("owed_at")?)))
        }))
    }
}

/// A statement that names its row by `$1`.
fn update(owed: Owed, change: &str) -> Statement {
    let (table, id) = match owed {
        Owed::Game(id) => ("games", id.0),
        Owed::Race(id) => ("races", id.0),
    };
    sqlx::query(AssertSqlSafe(format!("UPDATE {table} SET {change}"))).bind(id)
}
