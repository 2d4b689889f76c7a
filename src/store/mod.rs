//! All SQL, written once for SQLite and PostgreSQL.

mod cleanup;
mod columns;
mod daily_words;
mod decks;
mod games;
mod guilds;
mod lists;
mod open;
mod results;
mod stored_game;
#[cfg(test)]
mod tests;

use std::ops::DerefMut;

use anyhow::Result;
pub use daily_words::DailyWord;
pub use games::Saved;
pub use guilds::ServerSettings;
use sqlx::{Any, AnyConnection, AnyPool, any::AnyArguments, query::Query};
pub use stored_game::{Place, StoredGame};
use tokio::sync::Mutex;

use crate::shards::Shards;

type Statement = Query<'static, Any, AnyArguments>;

pub struct Store {
    pool: AnyPool,
    /// SQLite's one writer: moves queue here and never find the file busy. It stays out of the
    /// pool, whose health check would wake its thread once more for every move.
    writer: Option<Mutex<AnyConnection>>,
    /// Held to keep a second process off a SQLite file.
    _lock: Option<std::fs::File>,
}

impl Store {
    pub async fn is_healthy(&self) -> bool {
        sqlx::query("SELECT 1").execute(&self.pool).await.is_ok()
    }

    /// Also folds SQLite's log into its main file.
    pub async fn close(&self) {
        self.pool.close().await;
        if self.writer.is_some()
            && let Err(error) = self.write(sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)")).await
        {
            tracing::warn!("cannot checkpoint the database: {error:#}");
        }
    }

    async fn writer(&self) -> Result<Box<dyn DerefMut<Target = AnyConnection> + Send + '_>> {
        Ok(match &self.writer {
            Some(writer) => Box::new(writer.lock().await),
            None => Box::new(self.pool.acquire().await?),
        })
    }

    /// Returns how many rows were changed.
    async fn write(&self, statement: Statement) -> Result<u64> {
        Ok(statement.execute(&mut **self.writer().await?).await?.rows_affected())
    }
}

/// A statement that ends by keeping to this process's servers. It uses `$1` to `$3`.
fn on_shards(sql: &str, guild_column: &str, shards: Shards) -> Statement {
    let sql = format!("{sql} ({guild_column} >> 22) % $1 BETWEEN $2 AND $3");
    let Shards { first, last, total } = shards;
    sqlx::query(sqlx::AssertSqlSafe(sql))
        .bind(i64::from(total))
        .bind(i64::from(first))
        .bind(i64::from(last))
}
