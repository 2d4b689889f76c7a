//! Stores decks, which record how far each server has drawn through each list.

use anyhow::Result;
use sqlx::Row;
use tracing::warn;

use crate::{
    ids::GuildId,
    store::{
        SaveOutcome, Statement, Store,
        db::{
            columns::version_of,
            errors::{Damaged, is_damage},
        },
    },
    words::{Deck, ListId},
};

/// A server's deck for one list version, with its revision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredDeck {
    pub deck: Deck,
    /// A counter that increases with every deal, to detect concurrent saves.
    pub revision: i64,
}

impl Store {
    /// Reads a server's deck for a list, if it has one. A damaged deck is deleted and reported as
    /// `None`, so that the caller shuffles a new one.
    pub async fn deck(&self, guild: GuildId, list: &ListId) -> Result<Option<StoredDeck>> {
        match self.read_deck(guild, list).await {
            Err(error) if is_damage(&error) => {
                warn!("shuffling a deck of server {guild} anew: {error:#}");
                let sql =
                    "DELETE FROM decks WHERE guild = $1 AND list_name = $2 AND list_version = $3";
                self.write(deck_statement(sql, guild, list)).await?;
                Ok(None)
            }
            outcome => outcome,
        }
    }

    /// Inserts or updates a deck. Returns `Conflict` if a deck is stored and its revision is not
    /// the one before `stored.revision`.
    pub async fn save_deck(
        &self,
        guild: GuildId,
        list: &ListId,
        stored: &StoredDeck,
    ) -> Result<SaveOutcome> {
        let sql = "INSERT INTO decks (guild, list_name, list_version, state, revision)
             VALUES ($1, $2, $3, $4, $5) ON CONFLICT (guild, list_name, list_version)
             DO UPDATE SET state = $4, revision = $5 WHERE decks.revision = $5 - 1";
        let state = serde_json::to_string(&stored.deck)?;
        let query = deck_statement(sql, guild, list).bind(state).bind(stored.revision);
        Ok(SaveOutcome::from_rows(self.write(query).await?))
    }

    async fn read_deck(&self, guild: GuildId, list: &ListId) -> Result<Option<StoredDeck>> {
        let sql = "SELECT state, revision FROM decks
             WHERE guild = $1 AND list_name = $2 AND list_version = $3";
        let Some(row) = deck_statement(sql, guild, list).fetch_optional(&self.pool).await? else {
            return Ok(None);
        };
        let deck = serde_json::from_str(&row.try_get::<String, _>("state")?)
            .map_err(|error| Damaged(error.to_string()))?;
        Ok(Some(StoredDeck { deck, revision: row.try_get("revision")? }))
    }
}

/// Builds a statement with a deck's key bound: the server to `$1`, the list's name to `$2` and its
/// version to `$3`.
fn deck_statement(sql: &'static str, guild: GuildId, list: &ListId) -> Statement {
    sqlx::query(sql).bind(guild).bind(list.name().to_owned()).bind(version_of(list))
}
