//! All SQL, written once for SQLite and PostgreSQL.

mod cleanup;
mod games;
mod guilds;
mod lists;
mod open;
mod results;
#[cfg(test)]
mod tests;

pub use games::{Place, Saved, StoredGame};
pub use guilds::Settings;
pub use lists::{DailyWord, ListInfo};
use sqlx::{Any, AnyPool, any::AnyArguments, query::Query};

use crate::shards::Shards;

pub struct Store {
    /// One connection on SQLite, so that writers queue here and never find the file busy.
    writer: AnyPool,
    readers: AnyPool,
    /// Held to keep a second process off a SQLite file.
    _lock: Option<std::fs::File>,
}

impl Store {
    pub async fn is_healthy(&self) -> bool {
        sqlx::query("SELECT 1").execute(&self.readers).await.is_ok()
    }

    pub async fn close(&self) {
        self.readers.close().await;
        self.writer.close().await;
    }
}

/// A statement that ends by keeping to this process's servers. It uses `$1` to `$3`.
fn on_shards(sql: &str, guild_column: &str, shards: Shards) -> Query<'static, Any, AnyArguments> {
    let sql = format!("{sql} ({guild_column} >> 22) % $1 BETWEEN $2 AND $3");
    let Shards { first, last, total } = shards;
    sqlx::query(sqlx::AssertSqlSafe(sql))
        .bind(i64::from(total))
        .bind(i64::from(first))
        .bind(i64::from(last))
}
