//! Reads, inserts and checksums the rows of any SQL table, one batch at a time.

use std::hash::{DefaultHasher, Hash, Hasher};

use anyhow::{Context, Result, bail};
use futures_util::{Stream, TryStreamExt, stream::TryChunksError};
use sqlx::{AnyConnection, AssertSqlSafe, Row, any::AnyRow};

use crate::store::db::address::Address;

/// The number of rows in a batch. The largest rows are chunks of lists and files, so a batch is at
/// most about 12 MiB.
const BATCH_ROWS: usize = 100;

/// An SQL table's name and columns. The names come from our own migrations, so they are safe to
/// interpolate into SQL.
pub struct SqlTable {
    pub name: String,
    columns: Vec<(String, ColumnType)>,
}

#[derive(Clone, Copy)]
enum ColumnType {
    Integer,
    Text,
    Bytes,
}

/// One cell's value. A NULL keeps its column's type, because PostgreSQL needs a type even for NULL.
#[derive(Hash)]
enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

/// A checksum of a table's rows. It ignores their order, as the two databases sort text
/// differently.
#[derive(Default, PartialEq, Eq)]
pub struct Digest {
    rows: usize,
    hashes: u64,
}

impl SqlTable {
    /// Reads the columns of the table `name` from the database. Fails on an unsupported column
    /// type.
    pub async fn describe(
        connection: &mut AnyConnection,
        address: &Address,
        name: String,
    ) -> Result<Self> {
        let query = sqlx::query_as(if address.is_sqlite() {
            "SELECT name, lower(type) FROM pragma_table_info($1)"
        } else {
            "SELECT column_name::text, data_type::text FROM information_schema.columns
             WHERE table_schema = current_schema() AND table_name = $1"
        });
        let described: Vec<(String, String)> = query.bind(&name).fetch_all(connection).await?;
        let mut columns = Vec::new();
        for (column, kind) in described {
            let kind = match &*kind {
                "bigint" => ColumnType::Integer,
                "text" => ColumnType::Text,
                "bytea" => ColumnType::Bytes,
                _ => bail!("cannot copy {name}.{column}, whose type is {kind}"),
            };
            columns.push((column, kind));
        }
        Ok(Self { name, columns })
    }

    /// Returns an SQL expression for the number of bytes that a row's values take. An integer
    /// counts as eight.
    pub fn row_size_sql(&self) -> String {
        let size_of = |(column, kind): &(String, ColumnType)| match kind {
            ColumnType::Integer => "8".to_owned(),
            ColumnType::Text | ColumnType::Bytes => format!("COALESCE(octet_length({column}), 0)"),
        };
        Vec::from_iter(self.columns.iter().map(size_of)).join(" + ")
    }

    pub async fn count(&self, connection: &mut AnyConnection) -> Result<u64> {
        let query =
            sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {}", self.name)));
        let count: i64 = query.fetch_one(connection).await?;
        Ok(count.try_into()?)
    }

    /// Copies all of the table's rows, calling `advance` with the number of rows in each batch.
    pub async fn copy(
        &self,
        source: &mut AnyConnection,
        target: &mut AnyConnection,
        mut advance: impl FnMut(usize),
    ) -> Result<()> {
        let mut batches = self.batches(source);
        while let Some(batch) = batches.try_next().await? {
            let rows = batch.len();
            self.insert(target, batch).await?;
            advance(rows);
        }
        Ok(())
    }

    /// Computes the table's checksum, calling `advance` with the number of rows in each batch.
    pub async fn digest(
        &self,
        connection: &mut AnyConnection,
        mut advance: impl FnMut(usize),
    ) -> Result<Digest> {
        let mut digest = Digest::default();
        let mut batches = self.batches(connection);
        while let Some(batch) = batches.try_next().await? {
            for row in &batch {
                let mut hasher = DefaultHasher::new();
                row.hash(&mut hasher);
                digest.hashes = digest.hashes.wrapping_add(hasher.finish());
            }
            digest.rows += batch.len();
            advance(batch.len());
        }
        Ok(digest)
    }

    /// Streams the table's rows in batches of at most `BATCH_ROWS`, in no particular order.
    fn batches(
        &self,
        connection: &mut AnyConnection,
    ) -> impl Stream<Item = Result<Vec<Vec<Value>>>> {
        let sql = format!("SELECT {} FROM {}", self.column_names(), self.name);
        let rows = sqlx::query(AssertSqlSafe(sql)).fetch(connection).err_into();
        let values = rows.and_then(|row| std::future::ready(self.values_from_row(&row)));
        values.try_chunks(BATCH_ROWS).map_err(|TryChunksError(_, error)| error)
    }

    fn values_from_row(&self, row: &AnyRow) -> Result<Vec<Value>> {
        let value = |(place, (column, kind)): (usize, &(String, ColumnType))| {
            let value = match kind {
                ColumnType::Integer => row.try_get(place).map(Value::Integer),
                ColumnType::Text => row.try_get(place).map(Value::Text),
                ColumnType::Bytes => row.try_get(place).map(Value::Bytes),
            };
            value.with_context(|| format!("a value in the column {column} is damaged"))
        };
        self.columns.iter().enumerate().map(value).collect()
    }

    async fn insert(&self, connection: &mut AnyConnection, rows: Vec<Vec<Value>>) -> Result<()> {
        let parameters: Vec<String> =
            (1..=rows.len() * self.columns.len()).map(|number| format!("${number}")).collect();
        let tuples: Vec<String> =
            parameters.chunks(self.columns.len()).map(|row| row.join(", ")).collect();
        let columns = self.column_names();
        let sql = format!("INSERT INTO {} ({columns}) VALUES ({})", self.name, tuples.join("), ("));
        let mut query = sqlx::query(AssertSqlSafe(sql));
        for value in rows.into_iter().flatten() {
            query = match value {
                Value::Integer(integer) => query.bind(integer),
                Value::Text(text) => query.bind(text),
                Value::Bytes(bytes) => query.bind(bytes),
            };
        }
        query.execute(connection).await?;
        Ok(())
    }

    fn column_names(&self) -> String {
        let names: Vec<&str> = self.columns.iter().map(|(name, _)| &**name).collect();
        names.join(", ")
    }
}
