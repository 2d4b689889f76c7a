//! Stores each list's recent changes as an undo stack.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, Row, any::AnyRow};

use super::UNDO_WINDOW;
use crate::{
    calendar::Time,
    ids::{ChannelId, GuildId, ListVersion, RequestId},
    store::{Store, db::errors::parse_rows},
    words::{DefaultLists, ListInfo},
};

/// The maximum number of undo steps in one server. The versions that they keep are also limited, to
/// `ListInfo::quota` in total, so a server cannot fill the disk by using ever new list names.
const MAX_STEPS_PER_SERVER: usize = ListInfo::MAX_UNDO_STEPS * ListInfo::MAX_COUNT;

/// One change to a list, with the state needed to undo it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndoStep {
    /// The request that made the change.
    pub request: RequestId,
    /// The list's name.
    pub name: String,
    /// The list's version before the change, or `None` if the change created the list.
    pub before: Option<ListVersion>,
    /// The list's version after the change, or `None` if the change deleted the list.
    pub after: Option<ListVersion>,
    pub defaults_before: DefaultLists,
    pub defaults_after: DefaultLists,
    /// The channels that had this list as their default until the change deleted or hid it.
    pub channels: Vec<ChannelId>,
}

/// Pushes a change onto its list's undo stack, replacing any change made by the same request. It
/// then drops the oldest changes that exceed the list's or the server's limits.
pub async fn push(
    connection: &mut AnyConnection,
    guild: GuildId,
    undo: &UndoStep,
    now: Time,
) -> Result<()> {
    delete(connection, guild, undo).await?;
    let insert = sqlx::query(
        "INSERT INTO undo_steps (guild, name, number, request, made_at, kept_version, state)
         SELECT $1, $2, COALESCE(MAX(number), 0) + 1, $3, $4, $5, $6 FROM undo_steps WHERE guild = $1",
    );
    let insert = insert.bind(guild).bind(&undo.name).bind(undo.request).bind(now.0);
    let insert = insert.bind(undo.before.map(|version| version.0));
    insert.bind(serde_json::to_string(undo)?).execute(&mut *connection).await?;

    let trim_list = sqlx::query(
        "DELETE FROM undo_steps WHERE guild = $1 AND name = $2 AND number NOT IN (
             SELECT number FROM undo_steps WHERE guild = $1 AND name = $2 ORDER BY number DESC LIMIT $3)",
    );
    let trim_list = trim_list.bind(guild).bind(&undo.name).bind(ListInfo::MAX_UNDO_STEPS as i64);
    trim_list.execute(&mut *connection).await?;
    let trim_server = sqlx::query(
        "DELETE FROM undo_steps WHERE guild = $1 AND number IN (
             SELECT number FROM (
                 SELECT number, SUM(bytes) OVER newer AS bytes, ROW_NUMBER() OVER newer AS steps
                 FROM undo_steps LEFT JOIN list_versions ON id = kept_version
                 WHERE undo_steps.guild = $1 WINDOW newer AS (ORDER BY number DESC)
             ) AS kept WHERE bytes > $2 OR steps > $3)",
    );
    let trim_server = trim_server.bind(guild).bind(ListInfo::quota(guild) as i64);
    trim_server.bind(MAX_STEPS_PER_SERVER as i64).execute(connection).await?;
    Ok(())
}

/// Removes an undone change from its list's stack. The list's remaining steps are marked with
/// `request`, the request that undid it, for `has_undone`.
pub async fn pop(
    connection: &mut AnyConnection,
    guild: GuildId,
    undo: &UndoStep,
    request: RequestId,
) -> Result<()> {
    delete(connection, guild, undo).await?;
    let mark = sqlx::query("UPDATE undo_steps SET reached_by = $3 WHERE guild = $1 AND name = $2");
    mark.bind(guild).bind(&undo.name).bind(request).execute(connection).await?;
    Ok(())
}

async fn delete(connection: &mut AnyConnection, guild: GuildId, undo: &UndoStep) -> Result<()> {
    let delete = sqlx::query("DELETE FROM undo_steps WHERE guild = $1 AND request = $2");
    delete.bind(guild).bind(undo.request).execute(connection).await?;
    Ok(())
}

impl Store {
    /// Returns the latest change to each of a server's lists, newest first, leaving out changes
    /// older than `UNDO_WINDOW`.
    pub async fn undoable_changes(&self, guild: GuildId, now: Time) -> Result<Vec<UndoStep>> {
        let query = sqlx::query(
            "SELECT state FROM undo_steps WHERE guild = $1 AND made_at > $2
             AND number IN (SELECT MAX(number) FROM undo_steps WHERE guild = $1 GROUP BY name)
             ORDER BY number DESC",
        );
        let rows = query.bind(guild).bind((now - UNDO_WINDOW).0).fetch_all(&self.pool).await?;
        let read = |row: &AnyRow| Ok(serde_json::from_str(&row.try_get::<String, _>(0)?)?);
        Ok(parse_rows(&rows, read))
    }

    /// Returns whether this request has already undone a change, as happens when two processes
    /// receive it. Undoing the only step of a list leaves no mark to find.
    pub async fn has_undone(&self, guild: GuildId, request: RequestId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM undo_steps WHERE guild = $1 AND reached_by = $2");
        Ok(query.bind(guild).bind(request).fetch_optional(&self.pool).await?.is_some())
    }
}
