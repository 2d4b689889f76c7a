//! How long a version of a list outlives its name.
//!
//! The version that a list had before it was last replaced or deleted is spared for a day. Any
//! other stays only while a game uses it.

use anyhow::Result;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::{
    Store, files,
    lists::SPARED_FOR,
    on_shards,
    undo::{self, Undo},
};
use crate::{
    calendar::Time,
    ids::{GuildId, ListVersion},
    shards::Shards,
    words::ListInfo,
};

/// With their bytes held to one more quota, this keeps a server from filling the disk under ever
/// new names. The oldest go first.
const MOST_SPARED: i64 = ListInfo::MAX_COUNT as i64;

const UNNAMED: &str = "FROM list_versions AS versions
    WHERE NOT EXISTS (SELECT 1 FROM lists WHERE version = versions.id)";
const IS_PLAYED: &str = "(id IN (SELECT list_version FROM daily_words WHERE guild = versions.guild)
    OR id IN (SELECT list_version FROM races WHERE guild = versions.guild)
    OR EXISTS (SELECT 1 FROM games WHERE list_version = versions.id AND list_version <> 0))";

/// Gives a list's name to a version, or with none deletes the list.
pub struct Naming {
    pub name: String,
    pub version: Option<ListVersion>,
    pub undo: Option<Undo>,
    /// Whether the version that loses the name is spared, in place of the one before it.
    pub spares_present: bool,
}

impl Naming {
    pub fn undoable(undo: Undo) -> Self {
        Self {
            name: undo.name.clone(),
            version: undo.after,
            undo: Some(undo),
            spares_present: true,
        }
    }

    pub(super) async fn apply(
        &self,
        connection: &mut AnyConnection,
        guild: GuildId,
        now: Time,
    ) -> Result<()> {
        undo::save(connection, guild, &self.name, self.undo.as_ref(), now).await?;
        let request = self.undo.as_ref().map(|undo| undo.request);
        files::expire(connection, guild, &self.name, request).await?;
        let about_list = |sql| sqlx::query(sql).bind(guild).bind(&self.name);
        if self.spares_present {
            let release_older = about_list(
                "UPDATE list_versions SET former_name = NULL, needed_at = 0
                 WHERE guild = $1 AND former_name = $2",
            );
            release_older.execute(&mut *connection).await?;
            let spare_present = about_list(
                "UPDATE list_versions SET former_name = $2, needed_at = $3
                 WHERE id IN (SELECT version FROM lists WHERE guild = $1 AND name = $2)",
            );
            spare_present.bind(now.0).execute(&mut *connection).await?;
        } else {
            let release_present = about_list(
                "UPDATE list_versions SET former_name = NULL, needed_at = 0
                 WHERE id IN (SELECT version FROM lists WHERE guild = $1 AND name = $2)",
            );
            release_present.execute(&mut *connection).await?;
            let spare_older_anew = about_list(
                "UPDATE list_versions SET needed_at = $3 WHERE guild = $1 AND former_name = $2",
            );
            spare_older_anew.bind(now.0).execute(&mut *connection).await?;
        }
        let unname = about_list("DELETE FROM lists WHERE guild = $1 AND name = $2");
        unname.execute(&mut *connection).await?;
        if let Some(version) = self.version {
            let name = about_list("INSERT INTO lists (guild, name, version) VALUES ($1, $2, $3)");
            name.bind(version).execute(&mut *connection).await?;
            let in_use_again =
                sqlx::query("UPDATE list_versions SET former_name = NULL WHERE id = $1");
            in_use_again.bind(version).execute(&mut *connection).await?;
        }
        let release_surplus = sqlx::query(
            "UPDATE list_versions SET former_name = NULL, needed_at = 0 WHERE id IN (
                 SELECT id FROM (
                     SELECT id, SUM(bytes) OVER newer AS bytes, ROW_NUMBER() OVER newer AS number
                     FROM list_versions WHERE guild = $1 AND former_name IS NOT NULL
                     WINDOW newer AS (ORDER BY needed_at DESC, id)
                 ) AS spared WHERE bytes > $2 OR number > $3)",
        );
        let release_surplus = release_surplus.bind(guild).bind(ListInfo::MAX_BYTES as i64);
        release_surplus.bind(MOST_SPARED).execute(connection).await?;
        Ok(())
    }
}

impl Store {
    /// The size of the versions that only games would keep, were the list `name` replaced now.
    pub async fn bytes_kept_by_games(
        &self,
        guild: GuildId,
        name: &str,
        now: Time,
    ) -> Result<usize> {
        let sql = format!(
            "SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) {UNNAMED} AND {IS_PLAYED}
             AND guild = $1 AND (former_name IS NULL OR former_name = $2 OR needed_at <= $3)"
        );
        let query = sqlx::query_scalar(AssertSqlSafe(sql)).bind(guild).bind(name);
        let bytes: i64 = query.bind((now - SPARED_FOR).0).fetch_one(&self.pool).await?;
        Ok(bytes as usize)
    }

    /// Deletes the versions that one server no longer needs.
    pub async fn prune_versions_of(&self, guild: GuildId, now: Time) -> Result<()> {
        let sql =
            format!("SELECT id {UNNAMED} AND NOT {IS_PLAYED} AND needed_at <= $2 AND guild = $1");
        let query = sqlx::query(AssertSqlSafe(sql)).bind(guild).bind((now - SPARED_FOR).0);
        self.delete_versions(self.ids(query).await?).await
    }

    pub(super) async fn prune_versions(&self, shards: Shards, now: Time) -> Result<()> {
        let sql = format!("SELECT id {UNNAMED} AND NOT {IS_PLAYED} AND needed_at <= $4 AND");
        let query = on_shards(&sql, "guild", shards).bind((now - SPARED_FOR).0);
        self.delete_versions(self.ids(query).await?).await
    }

    async fn delete_versions(&self, versions: Vec<ListVersion>) -> Result<()> {
        for version in versions {
            let statements = [
                "DELETE FROM list_chunks WHERE version = $1",
                "DELETE FROM decks WHERE list_version = $1",
                "DELETE FROM list_versions WHERE id = $1",
            ];
            self.write_each(version, &statements).await?;
        }
        Ok(())
    }
}
