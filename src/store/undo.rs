//! What it takes to put a list back as it was before its latest change.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sqlx::AnyConnection;

use super::{Store, lists::SPARED_FOR};
use crate::{
    calendar::Time,
    ids::{ChannelId, GuildId, ListVersion, RequestId},
    words::{DefaultLists, ListInfo},
};

/// One for each list, and as many again for deleted ones. The oldest go first.
const MOST_CHANGES: i64 = 2 * ListInfo::MAX_COUNT as i64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Undo {
    /// The one that made the change.
    pub request: RequestId,
    pub name: String,
    /// None where there was no such list.
    pub before: Option<ListVersion>,
    pub after: Option<ListVersion>,
    pub defaults_before: DefaultLists,
    pub defaults_after: DefaultLists,
    /// Those that lost their default with it.
    pub channels: Vec<ChannelId>,
}

/// Takes the place of the list's earlier one.
pub(super) async fn save(
    connection: &mut AnyConnection,
    guild: GuildId,
    name: &str,
    undo: Option<&Undo>,
    now: Time,
) -> Result<()> {
    let earlier = sqlx::query(
        "DELETE FROM list_changes WHERE guild = $1 AND (name = $2 OR name NOT IN (
             SELECT name FROM list_changes WHERE guild = $1 ORDER BY made_at DESC LIMIT $3))",
    );
    earlier.bind(guild).bind(name).bind(MOST_CHANGES).execute(&mut *connection).await?;
    if let Some(undo) = undo {
        let insert = sqlx::query(
            "INSERT INTO list_changes (guild, name, request, made_at, state)
             VALUES ($1, $2, $3, $4, $5)",
        );
        let insert = insert.bind(guild).bind(name).bind(undo.request).bind(now.0);
        insert.bind(serde_json::to_string(undo)?).execute(connection).await?;
    }
    Ok(())
}

impl Store {
    /// None unless that request made its list's latest change, less than a day ago.
    pub async fn undo_for(
        &self,
        guild: GuildId,
        request: RequestId,
        now: Time,
    ) -> Result<Option<Undo>> {
        let query = sqlx::query_scalar::<_, String>(
            "SELECT state FROM list_changes WHERE guild = $1 AND request = $2 AND made_at > $3",
        );
        let query = query.bind(guild).bind(request).bind((now - SPARED_FOR).0);
        let state = query.fetch_optional(&self.pool).await?;
        Ok(state.and_then(|state| serde_json::from_str(&state).ok()))
    }
}
