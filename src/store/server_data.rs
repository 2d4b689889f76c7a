//! Measures and erases everything that is stored for a server.

use std::{cmp::Reverse, collections::HashMap};

use anyhow::{Result, ensure};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row, any::AnyRow};

use super::{
    Store,
    db::{
        address::{Address, DATABASE_URL},
        copy::rows::SqlTable,
        errors::parse_rows,
        locks,
        migrations::LATEST_FORMAT,
        schema,
    },
};
use crate::{calendar::Time, ids::GuildId};

/// The tables whose rows name their server only through another table. Each comes with the column
/// that refers to that table, the other table, and its key.
const CHILD_TABLES: [[&str; 4]; 3] = [
    ["race_exclusions", "race", "races", "id"],
    ["list_chunks", "version", "list_versions", "id"],
    ["list_file_chunks", "request", "list_files", "request"],
];
/// The remaining tables whose rows have their server's id in the column `guild`. `removals` is left
/// out, so that the messages of a removed game are still deleted from Discord.
const SERVER_TABLES: [&str; 19] = [
    "games",
    "lobbies",
    "match_wins",
    "boards_in_use",
    "undo_steps",
    "marathon_records",
    "lists",
    "decks",
    "daily_words",
    "daily_marks",
    "entry_results",
    "results",
    "totals",
    "players",
    "bans",
    "blocked_words",
    "language_tips",
    "reminders",
    "thread_requests",
];

/// When a server or a conversation was last used, and how much it stores.
pub struct ServerUsage {
    pub guild: GuildId,
    pub used_at: Option<Time>,
    /// Whether it has removed the bot, so that its data is waiting to be erased.
    pub has_removed_bot: bool,
    /// An estimate of the size of its stored values, without the database's indexes and free space.
    pub bytes: usize,
}

impl Store {
    /// Lists the servers in the database at `url`, the largest first. A bot may be running. Returns
    /// `None` if there is no ghostword database.
    pub async fn server_usage(url: &str) -> Result<Option<Vec<ServerUsage>>> {
        let address = Address::parse(DATABASE_URL, url)?;
        let Some((mut connection, format)) = schema::connect_to_existing(&address).await? else {
            return Ok(None);
        };
        ensure!(
            format == LATEST_FORMAT,
            "an earlier release wrote this database; start the bot once to bring it up to date"
        );
        let sizes = sizes_by_server(&mut connection, &address).await?;
        // `used_at` is not written again while a busy server stays in the bot's memory.
        let query = sqlx::query(
            "SELECT id, removed_at, used_at, played_at FROM guilds LEFT JOIN
                 (SELECT guild, MAX(ended_at) AS played_at FROM results GROUP BY guild) AS latest
             ON guild = id",
        );
        let read = |row: &AnyRow| {
            let guild = row.try_get("id")?;
            let time = |column: &str| row.try_get::<Option<i64>, _>(column).map(|at| at.map(Time));
            Ok(ServerUsage {
                guild,
                used_at: time("used_at")?.max(time("played_at")?),
                has_removed_bot: time("removed_at")?.is_some(),
                bytes: sizes.get(&guild).copied().unwrap_or(0),
            })
        };
        let mut servers = parse_rows(&query.fetch_all(&mut connection).await?, read);
        servers.sort_by_key(|server| (Reverse(server.bytes), server.guild));
        connection.close().await?;
        Ok(Some(servers))
    }

    /// Erases servers from the database at `url`, and leaves no trace of them in a SQLite file.
    /// Fails if a bot is running, as that would go on using what it has in memory.
    pub async fn erase_servers(url: &str, guilds: &[GuildId]) -> Result<()> {
        locks::ensure_unused(&Address::parse(DATABASE_URL, url)?).await?;
        let store = Self::open(url).await?;
        // The purge is requested first, so that the bot's clean-up does it after an interruption.
        store.request_purge(Time::now()).await?;
        for &guild in guilds {
            store.erase_guild(guild).await?;
        }
        if let Some(writer) = &store.writer {
            writer.purge_if_pending().await?;
        }
        store.close().await;
        Ok(())
    }

    /// Deletes a server's data. Its games and lists go before the entries that they use, and its
    /// own row goes last, so that an interrupted erasure leaves nothing damaged and can be
    /// repeated.
    pub async fn erase_guild(&self, guild: GuildId) -> Result<()> {
        let rows_in = |table: &str| format!("{table} WHERE guild = $1");
        let mut deletions = Vec::from(SERVER_TABLES.map(rows_in));
        for [table, column, parent, key] in CHILD_TABLES {
            deletions
                .push(format!("{table} WHERE {column} IN (SELECT {key} FROM {})", rows_in(parent)));
            deletions.push(rows_in(parent));
        }
        deletions.push("guilds WHERE id = $1".to_owned());
        for rows in deletions {
            let delete = sqlx::query(AssertSqlSafe(format!("DELETE FROM {rows}")));
            self.write(delete.bind(guild)).await?;
        }
        Ok(())
    }
}

/// Adds up the size of each server's rows in all tables.
async fn sizes_by_server(
    connection: &mut AnyConnection,
    address: &Address,
) -> Result<HashMap<GuildId, usize>> {
    // Each table comes with the SQL for the server that a row belongs to.
    let mut tables = Vec::from(SERVER_TABLES.map(|table| (table, "guild".to_owned())));
    for [table, column, parent, key] in CHILD_TABLES {
        let owner = format!("(SELECT guild FROM {parent} WHERE {parent}.{key} = {table}.{column})");
        tables.extend([(table, owner), (parent, "guild".to_owned())]);
    }
    let mut sizes = HashMap::new();
    for (table, owner) in tables {
        let row_size =
            SqlTable::describe(connection, address, table.to_owned()).await?.row_size_sql();
        let sql =
            format!("SELECT {owner}, CAST(SUM({row_size}) AS BIGINT) FROM {table} GROUP BY 1");
        let rows = sqlx::query(AssertSqlSafe(sql)).fetch_all(&mut *connection).await?;
        let read =
            |row: &AnyRow| Ok((row.try_get(0)?, usize::try_from(row.try_get::<i64, _>(1)?)?));
        for (guild, bytes) in parse_rows(&rows, read) {
            *sizes.entry(guild).or_default() += bytes;
        }
    }
    Ok(sizes)
}
