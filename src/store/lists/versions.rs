//! Points list names to versions, and deletes the versions that are no longer needed.
//!
//! A version without a name is kept for as long as Undo can restore it or a game uses it.

use anyhow::Result;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::{
    UNDO_WINDOW, files,
    undo::{self, UndoStep},
};
use crate::{
    calendar::Time,
    ids::{GuildId, ListVersion, RequestId},
    shards::Shards,
    store::{Store, filter_by_shards},
};

/// The SQL `FROM` and `WHERE` clauses for the versions that have no name and that Undo cannot
/// restore.
const FROM_UNNAMED_VERSIONS: &str = "FROM list_versions AS versions
    WHERE NOT EXISTS (SELECT 1 FROM lists WHERE version = versions.id)
    AND NOT EXISTS (SELECT 1 FROM undo_steps WHERE guild = versions.guild AND kept_version = versions.id)";
/// The SQL condition that a version is used by a daily word, a race or a game.
const IS_USED_BY_GAME: &str =
    "(id IN (SELECT list_version FROM daily_words WHERE guild = versions.guild)
    OR id IN (SELECT list_version FROM races WHERE guild = versions.guild)
    OR EXISTS (SELECT 1 FROM games WHERE list_version = versions.id AND list_version <> 0))";

/// A change to the version that a list's name points to.
pub enum VersionChange {
    /// Applies the change and adds it to the undo stack, replacing any earlier change by its
    /// request.
    Apply(UndoStep),
    /// Undoes the change. The id is that of the request that asked to undo it.
    Revert(UndoStep, RequestId),
}

impl VersionChange {
    /// Repoints or deletes the list's name, updates its undo stack, and expires its earlier
    /// uploads.
    pub(in crate::store) async fn apply(
        &self,
        connection: &mut AnyConnection,
        guild: GuildId,
        now: Time,
    ) -> Result<()> {
        let (name, version, request) = match self {
            Self::Apply(undo) => {
                undo::push(connection, guild, undo, now).await?;
                (&undo.name, undo.after, undo.request)
            }
            Self::Revert(undo, request) => {
                undo::pop(connection, guild, undo, *request).await?;
                (&undo.name, undo.before, *request)
            }
        };
        files::expire(connection, guild, name, request).await?;
        let about_list = |sql| sqlx::query(sql).bind(guild).bind(name);
        // Clear the outgoing version's `needed_at`, which only had to protect it while it was
        // written.
        let release = about_list(
            "UPDATE list_versions SET needed_at = 0
             WHERE id IN (SELECT version FROM lists WHERE guild = $1 AND name = $2)",
        );
        release.execute(&mut *connection).await?;
        let unname = about_list("DELETE FROM lists WHERE guild = $1 AND name = $2");
        unname.execute(&mut *connection).await?;
        if let Some(version) = version {
            let name = about_list("INSERT INTO lists (guild, name, version) VALUES ($1, $2, $3)");
            name.bind(version).execute(connection).await?;
        }
        Ok(())
    }
}

impl Store {
    /// Returns the total bytes of a server's list versions that are kept only because games use
    /// them.
    pub async fn bytes_kept_by_games(&self, guild: GuildId) -> Result<usize> {
        let sql = format!(
            "SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) {FROM_UNNAMED_VERSIONS} AND {IS_USED_BY_GAME} AND guild = $1"
        );
        let bytes: i64 =
            sqlx::query_scalar(AssertSqlSafe(sql)).bind(guild).fetch_one(&self.pool).await?;
        Ok(bytes as usize)
    }

    /// Deletes the list versions that one server no longer needs, with their decks.
    pub async fn prune_versions_of(&self, guild: GuildId, now: Time) -> Result<()> {
        let sql = format!(
            "SELECT id {FROM_UNNAMED_VERSIONS} AND NOT {IS_USED_BY_GAME} AND needed_at <= $2 AND guild = $1"
        );
        let query = sqlx::query(AssertSqlSafe(sql)).bind(guild).bind((now - UNDO_WINDOW).0);
        self.delete_versions(self.fetch_ids(query).await?).await
    }

    /// Deletes the list versions that the servers on these shards no longer need, with their decks.
    pub(in crate::store) async fn prune_versions(&self, shards: Shards, now: Time) -> Result<()> {
        let sql = format!(
            "SELECT id {FROM_UNNAMED_VERSIONS} AND NOT {IS_USED_BY_GAME} AND needed_at <= $4 AND"
        );
        let query = filter_by_shards(&sql, "guild", shards).bind((now - UNDO_WINDOW).0);
        self.delete_versions(self.fetch_ids(query).await?).await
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
