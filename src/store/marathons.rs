//! Each channel's longest marathon on each list. A record goes by the list's name, so that mending
//! a list does not wipe it.

use anyhow::Result;
use sqlx::AnyConnection;

use super::{Store, StoredGame, columns::NO_GUILD};
use crate::{ids::ChannelId, words::ListId};

/// Saves the record that a finished round has set, if it has.
pub(super) async fn record(connection: &mut AnyConnection, game: &StoredGame) -> Result<()> {
    let Some(words) = game.table.new_record() else { return Ok(()) };
    let query = sqlx::query(
        "INSERT INTO marathon_records (channel, list_name, guild, words) VALUES ($1, $2, $3, $4)
         ON CONFLICT (channel, list_name) DO UPDATE SET words = $4 WHERE marathon_records.words < $4",
    );
    let query = query.bind(game.channel).bind(game.table.setup.list.name());
    query.bind(game.guild.unwrap_or(NO_GUILD)).bind(words as i64).execute(connection).await?;
    Ok(())
}

impl Store {
    pub async fn marathon_record(&self, channel: ChannelId, list: &ListId) -> Result<usize> {
        let query = sqlx::query_scalar(
            "SELECT words FROM marathon_records WHERE channel = $1 AND list_name = $2",
        );
        let words: Option<i64> =
            query.bind(channel).bind(list.name()).fetch_optional(&self.pool).await?;
        Ok(words.and_then(|words| words.try_into().ok()).unwrap_or(0))
    }
}
