//! Stores servers' own word lists, as immutable versions and the names that point to them.

pub mod files;
pub mod undo;
pub mod versions;

use std::time::Duration;

use anyhow::Result;
use futures_util::TryStreamExt;
use sqlx::{Row, any::AnyRow};

use super::{
    Store,
    db::errors::{Damaged, parse_rows},
};
use crate::{
    calendar::Time,
    ids::GuildId,
    words::{Alphabet, Entries, ListId, ListInfo, ListKind},
};

/// How long a change to a list can be undone, and its uploaded file can be imported again. A
/// version is also kept this long after its `needed_at`, which protects one that is still being
/// written.
pub(super) const UNDO_WINDOW: Duration = Duration::from_hours(24);
/// The size of the chunks in which a list or an uploaded file is written, so that moves can be
/// saved in between.
pub(super) const CHUNK_BYTES: usize = 128 << 10;

impl Store {
    /// Returns a server's lists in natural order of name, with week 2 before week 10. A damaged
    /// list is returned as an empty one, so that it can still be deleted.
    pub async fn lists(&self, guild: GuildId) -> Result<Vec<ListInfo>> {
        let query = sqlx::query(
            "SELECT name, version, kind, language, entries, bytes, is_hidden
             FROM lists LEFT JOIN list_versions ON id = version WHERE lists.guild = $1",
        );
        let rows = query.bind(guild).fetch_all(&self.pool).await?;
        let mut lists = parse_rows(&rows, |row| {
            let id =
                ListId::Stored { name: row.try_get("name")?, version: row.try_get("version")? };
            Ok(list_info_from_row(row, &id).unwrap_or(ListInfo {
                id,
                kind: ListKind::Words,
                alphabet: Alphabet::ENGLISH,
                entries: 0,
                bytes: 0,
                is_hidden: is_hidden(row),
            }))
        });
        lists.sort_by(|a, b| alphanumeric_sort::compare_str(a.id.name(), b.id.name()));
        Ok(lists)
    }

    /// Reads the kind, alphabet and size of a stored list version. If the version is missing or
    /// damaged, the error is one that `is_damage` accepts.
    pub async fn version_info(&self, id: &ListId) -> Result<ListInfo> {
        let query = sqlx::query(
            "SELECT kind, language, entries, bytes, is_hidden FROM list_versions WHERE id = $1",
        );
        list_info_from_row(&query.bind(id.version()).fetch_one(&self.pool).await?, id)
    }

    /// Reads a list version's entries, one per line. Fails with `Damaged` if their size or number
    /// differs from `info`.
    pub async fn version_lines(&self, info: &ListInfo) -> Result<String> {
        let query = sqlx::query_scalar::<_, String>(
            "SELECT lines FROM list_chunks WHERE version = $1 ORDER BY number",
        );
        let mut chunks = query.bind(info.id.version()).fetch(&self.pool);
        let mut lines = String::with_capacity(info.bytes);
        let mut entries = 0;
        while let Some(chunk) = chunks.try_next().await? {
            entries += chunk.bytes().filter(|&byte| byte == b'\n').count();
            lines += &chunk;
        }
        if (lines.len(), entries) != (info.bytes, info.entries) {
            return Err(Damaged("its entries are incomplete".into()).into());
        }
        Ok(lines)
    }

    /// Writes a new list version. It stays invisible until a `VersionChange` points a list's name
    /// to it.
    pub async fn write_version(
        &self,
        guild: GuildId,
        info: &ListInfo,
        entries: &Entries,
        now: Time,
    ) -> Result<()> {
        let insert = sqlx::query(
            "INSERT INTO list_versions
                 (id, guild, kind, language, entries, bytes, needed_at, is_hidden)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        )
        .bind(info.id.version())
        .bind(guild)
        .bind(info.kind.to_string())
        .bind(info.alphabet.code)
        .bind(info.entries as i64)
        .bind(info.bytes as i64)
        .bind(now.0)
        .bind(i64::from(info.is_hidden));
        self.write(insert).await?;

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
}

fn list_info_from_row(row: &AnyRow, id: &ListId) -> Result<ListInfo> {
    let kind = row.try_get::<String, _>("kind")?.parse();
    let alphabet = row.try_get::<String, _>("language")?.parse();
    let entries = row.try_get::<i64, _>("entries")? as usize;
    let bytes = row.try_get::<i64, _>("bytes")? as usize;
    match (kind, alphabet) {
        (Ok(kind), Ok(alphabet)) if entries > 0 && bytes <= ListInfo::MAX_BYTES => Ok(ListInfo {
            id: id.clone(),
            kind,
            alphabet,
            entries,
            bytes,
            is_hidden: is_hidden(row),
        }),
        _ => Err(Damaged("its description makes no sense".into()).into()),
    }
}

fn is_hidden(row: &AnyRow) -> bool {
    row.try_get::<i64, _>("is_hidden").is_ok_and(|flag| flag != 0)
}
