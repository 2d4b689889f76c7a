//! Stores each channel's longest marathon on each list. A record is keyed by the list's name, not
//! its version, so that editing the list keeps the record.

use anyhow::Result;
use sqlx::AnyConnection;

use crate::{
    ids::{ChannelId, GuildId},
    store::{Store, StoredGame},
    words::ListId,
};

/// Saves the channel's new marathon record, if the finished round has set one.
pub async fn record(connection: &mut AnyConnection, game: &StoredGame) -> Result<()> {
    let Some(words) = game.table.new_record() else { return Ok(()) };
    let query = sqlx::query(
        "INSERT INTO marathon_records (channel, list_name, guild, words) VALUES ($1, $2, $3, $4)
         ON CONFLICT (channel, list_name, guild)
         DO UPDATE SET words = $4 WHERE marathon_records.words < $4",
    );
    let query = query.bind(game.channel).bind(game.table.setup.list.name());
    query.bind(game.guild).bind(words as i64).execute(connection).await?;
    Ok(())
}

impl Store {
    /// Returns the number of words in the channel's longest marathon on a list, or 0 if it has
    /// none.
    pub async fn marathon_record(
        &self,
        guild: GuildId,
        channel: ChannelId,
        list: &ListId,
    ) -> Result<usize> {
        let query = sqlx::query_scalar(
            "SELECT words FROM marathon_records WHERE channel = $1 AND list_name = $2 AND guild = $3",
        );
        let words: Option<i64> =
            query.bind(channel).bind(list.name()).bind(guild).fetch_optional(&self.pool).await?;
        Ok(words.and_then(|words| words.try_into().ok()).unwrap_or(0))
    }
}
