//! Creates a fresh database for each test: a SQLite file, or a PostgreSQL database on the server in
//! `TEST_POSTGRES_URL`.

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tempfile::TempDir;

pub struct Database {
    pub url: String,
    pub folder: TempDir,
}

impl Database {
    pub async fn new() -> Self {
        let Ok(server) = std::env::var("TEST_POSTGRES_URL") else { return Self::sqlite() };
        let mut database = Self { url: server, ..Self::sqlite() };
        let name = format!("ghostword_test_{:x}", rand::random::<u64>());
        database.run(&format!("CREATE DATABASE {name}")).await;
        database.url = format!("{}/{name}", database.url.rsplit_once('/').unwrap().0);
        database
    }

    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite://{}", folder.path().join("ghostword.db").display()), folder }
    }

    /// Creates a SQLite database as a copy of the named fixture file.
    pub fn of_fixture(name: &str) -> Self {
        let database = Self::sqlite();
        let file = database.folder.path().join("ghostword.db");
        std::fs::copy(format!("tests/fixtures/{name}"), file).unwrap();
        database
    }

    pub fn is_sqlite(&self) -> bool {
        self.url.starts_with("sqlite")
    }

    pub async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    pub async fn run(&self, sql: &str) {
        let mut connection = self.connect().await;
        sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection).await.unwrap();
        connection.close().await.unwrap();
    }

    /// Takes a lock that blocks writes until the returned connection is closed: all writes on
    /// SQLite, and those to `games` on PostgreSQL.
    #[allow(dead_code, reason = "the unit tests share this file")]
    pub async fn block_writes(&self) -> AnyConnection {
        let mut connection = self.connect().await;
        let lock = if self.is_sqlite() {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN; LOCK TABLE games IN EXCLUSIVE MODE"
        };
        sqlx::raw_sql(lock).execute(&mut connection).await.unwrap();
        connection
    }

    /// Counts rows. `rows` is the SQL after `FROM`: a table, perhaps with a `WHERE` clause.
    pub async fn count(&self, rows: &str) -> i64 {
        let mut connection = self.connect().await;
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}")));
        let count = query.fetch_one(&mut connection).await.unwrap();
        connection.close().await.unwrap();
        count
    }
}
