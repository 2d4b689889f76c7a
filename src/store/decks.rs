//! How far each server has drawn through each list.

use anyhow::Result;
use sqlx::Row;
use tracing::warn;

use super::{
    Saved, Statement, Store,
    columns::version_of,
    trouble::{Damaged, is_damage},
};
use crate::{
    ids::GuildId,
    words::{Deck, ListId},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredDeck {
    pub deck: Deck,
    /// Rises with every deal.
    pub revision: i64,
}

impl Store {
    /// A damaged deck is thrown away, so that a new one is shuffled.
    pub async fn deck(&self, guild: GuildId, list: &ListId) -> Result<Option<StoredDeck>> {
        match self.read_deck(guild, list).await {
            Err(error) if is_damage(&error) => {
                warn!("shuffling a deck of server {guild} anew: {error:#}");
                let sql =
                    "DELETE FROM decks WHERE guild = $1 AND list_name = $2 AND list_version = $3";
                self.write(about_deck(sql, guild, list)).await?;
                Ok(None)
            }
            outcome => outcome,
        }
    }

    /// Saves a deck's next revision.
    pub async fn save_deck(
        &self,
        guild: GuildId,
        list: &ListId,
        stored: &StoredDeck,
    ) -> Result<Saved> {
        let sql = "INSERT INTO decks (guild, list_name, list_version, state, revision)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (guild, list_name, list_version)
             DO UPDATE SET state = $4, revision = $5 WHERE decks.revision = $5 - 1";
        let state = serde_json::to_string(&stored.deck)?;
        let query = about_deck(sql, guild, list).bind(state).bind(stored.revision);
        Ok(Saved::from_rows(self.write(query).await?))
    }

    async fn read_deck(&self, guild: GuildId, list: &ListId) -> Result<Option<StoredDeck>> {
        let sql = "SELECT state, revision FROM decks
             WHERE guild = $1 AND list_name = $2 AND list_version = $3";
        let Some(row) = about_deck(sql, guild, list).fetch_optional(&self.pool).await? else {
            return Ok(None);
        };
        let deck = serde_json::from_str(&row.try_get::<String, _>("state")?)
            .map_err(|error| Damaged(error.to_string()))?;
        Ok(Some(StoredDeck { deck, revision: row.try_get("revision")? }))
    }
}

/// A statement that names its deck by `$1` to `$3`.
fn about_deck(sql: &'static str, guild: GuildId, list: &ListId) -> Statement {
    sqlx::query(sql).bind(guild).bind(list.name().to_owned()).bind(version_of(list))
}
