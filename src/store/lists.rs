//! Servers' own lists: versions whose entries never change, and the names that point to them.

use anyhow::{Context, Result, ensure};
use futures_util::TryStreamExt;
use sqlx::{Connection, Row, any::AnyRow};

use super::{ServerSettings, Store, guilds::write_settings};
use crate::{
    calendar::Time,
    ids::{GuildId, ListVersion},
    words::{Entries, ListId, ListInfo},
};

/// A list is written in pieces this large, so that moves get their turn in between.
const CHUNK_BYTES: usize = 128 << 10;

impl Store {
    /// In order of name.
    pub async fn lists(&self, guild: GuildId) -> Result<Vec<ListInfo>> {
        let query = sqlx::query(
            "SELECT name, id, kind, language, entries, bytes
             FROM lists JOIN list_versions ON id = version WHERE lists.guild = $1 ORDER BY name",
        );
        let rows = query.bind(guild).fetch_all(&self.pool).await?;
        rows.iter().map(|row| info_in(row, row.try_get("name")?)).collect()
    }

    /// A version's description and its lines.
    pub async fn read_version(
        &self,
        name: &str,
        version: ListVersion,
    ) -> Result<(ListInfo, String)> {
        let query = sqlx::query(
            "SELECT id, kind, language, entries, bytes FROM list_versions WHERE id = $1",
        );
        let row = query.bind(version).fetch_one(&self.pool).await?;
        let info = info_in(&row, name.to_owned())?;

        let mut lines = String::with_capacity(info.bytes);
        let query = sqlx::query_scalar::<_, String>(
            "SELECT lines FROM list_chunks WHERE version = $1 ORDER BY number",
        );
        let mut chunks = query.bind(version).fetch(&self.pool);
        while let Some(chunk) = chunks.try_next().await? {
            lines += &chunk;
        }
        ensure!(lines.len() == info.bytes, "list version {version} is incomplete");
        Ok((info, lines))
    }

    /// Writes a version that no one sees until it is given its name.
    pub async fn write_version(
        &self,
        guild: GuildId,
        info: &ListInfo,
        entries: &Entries,
        now: Time,
    ) -> Result<()> {
        self.write(
            sqlx::query(
                "INSERT INTO list_versions (id, guild, kind, language, entries, bytes, needed_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
            )
            .bind(info.id.version())
            .bind(guild)
            .bind(info.kind.to_string())
            .bind(info.alphabet.code)
            .bind(info.entries as i64)
            .bind(info.bytes as i64)
            .bind(now.0),
        )
        .await?;

        let mut rest = entries.as_lines();
        let mut number = 0_i64;
        while !rest.is_empty() {
            let (chunk, later) = rest.split_at(rest.floor_char_boundary(CHUNK_BYTES));
            let query =
                sqlx::query("INSERT INTO list_chunks (version, number, lines) VALUES ($1, $2, $3)");
            self.write(query.bind(info.id.version()).bind(number).bind(chunk)).await?;
            rest = later;
            number += 1;
        }
        Ok(())
    }

    /// Gives a name to a version, or with none deletes the name, along with the settings that follow.
    pub async fn name_version(
        &self,
        guild: GuildId,
        name: &str,
        version: Option<ListVersion>,
        settings: &ServerSettings,
        now: Time,
    ) -> Result<()> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        // A game that is starting this instant may still be about to use the old version.
        let keep_a_while = sqlx::query(
            "UPDATE list_versions SET needed_at = $3
             WHERE id IN (SELECT version FROM lists WHERE guild = $1 AND name = $2)",
        );
        keep_a_while.bind(guild).bind(name).bind(now.0).execute(&mut *transaction).await?;
        let unname = sqlx::query("DELETE FROM lists WHERE guild = $1 AND name = $2");
        unname.bind(guild).bind(name).execute(&mut *transaction).await?;
        if let Some(version) = version {
            let rename =
                sqlx::query("INSERT INTO lists (guild, name, version) VALUES ($1, $2, $3)");
            rename.bind(guild).bind(name).bind(version).execute(&mut *transaction).await?;
        }
        write_settings(&mut transaction, guild, settings).await?;
        Ok(transaction.commit().await?)
    }
}

fn info_in(row: &AnyRow, name: String) -> Result<ListInfo> {
    Ok(ListInfo {
        id: ListId::Stored { name, version: row.try_get("id")? },
        kind: row.try_get::<String, _>("kind")?.parse().context("a list of an unknown kind")?,
        alphabet: row.try_get::<String, _>("language")?.parse().map_err(anyhow::Error::msg)?,
        entries: row.try_get::<i64, _>("entries")? as usize,
        bytes: row.try_get::<i64, _>("bytes")? as usize,
    })
}
