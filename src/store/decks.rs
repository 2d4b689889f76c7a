//! How far each server has drawn through each list.

use anyhow::Result;

use super::{Store, columns::NO_VERSION};
use crate::{
    ids::GuildId,
    words::{Deck, ListId},
};

impl Store {
    pub async fn deck(&self, guild: GuildId, list: &ListId) -> Result<Option<Deck>> {
        let query = sqlx::query_scalar(
            "SELECT state FROM decks WHERE guild = $1 AND list_name = $2 AND list_version = $3",
        );
        let query = query.bind(guild).bind(list.name()).bind(list.version().unwrap_or(NO_VERSION));
        let state: Option<String> = query.fetch_optional(&self.pool).await?;
        Ok(state.map(|state| serde_json::from_str(&state)).transpose()?)
    }

    pub async fn save_deck(&self, guild: GuildId, list: &ListId, deck: &Deck) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO decks (guild, list_name, list_version, state) VALUES ($1, $2, $3, $4)
             ON CONFLICT (guild, list_name, list_version) DO UPDATE SET state = excluded.state",
        );
        let query = query.bind(guild).bind(list.name()).bind(list.version().unwrap_or(NO_VERSION));
        self.write(query.bind(serde_json::to_string(deck)?)).await?;
        Ok(())
    }
}
