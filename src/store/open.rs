//! Opening the store for play, with its schema brought up to date.

use anyhow::Result;
use sqlx::{Connection, any::AnyPoolOptions};
use tokio::sync::Mutex;

use super::{
    Store,
    address::{Address, DATABASE_URL, PATIENCE},
    schema,
};

/// NORMAL survives any crash of the program, and spares each move a flush to disk. Each connection
/// caches 512 KiB, as the system's own cache holds the rest.
const SQLITE_SETTINGS: &str =
    "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8388608; PRAGMA cache_size = -512";
/// Ends a stuck statement before its caller gives up, so that it cannot commit afterwards.
const POSTGRES_SETTINGS: &str = "SET statement_timeout = '30s'";
const SQLITE_READERS: u32 = 3;
const POSTGRES_CONNECTIONS: u32 = 10;

impl Store {
    pub async fn open(url: &str) -> Result<Self> {
        let address = Address::read(DATABASE_URL, url)?;
        let is_sqlite = address.is_sqlite();
        let lock = address.claim()?;
        let mut connection = address.connect().await?;
        // Asked first, so that a database that is refused stays untouched.
        schema::stored_format(&mut connection, &address).await?;
        address.use_log(&mut connection).await?;
        schema::migrate(&mut connection, schema::LATEST_FORMAT).await?;
        let settings = if is_sqlite { SQLITE_SETTINGS } else { POSTGRES_SETTINGS };
        sqlx::raw_sql(settings).execute(&mut connection).await?;
        let pool = AnyPoolOptions::new()
            .max_connections(if is_sqlite { SQLITE_READERS } else { POSTGRES_CONNECTIONS })
            .acquire_timeout(PATIENCE)
            .test_before_acquire(!is_sqlite)
            .after_connect(move |connection, _| {
                Box::pin(async move { sqlx::raw_sql(settings).execute(connection).await.map(drop) })
            })
            .connect_lazy_with(address.options);
        let writer = if is_sqlite {
            Some(Mutex::new(connection))
        } else {
            connection.close().await?;
            None
        };
        Ok(Self { pool, writer, _lock: lock })
    }
}
