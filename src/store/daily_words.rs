//! Each server's word of the day.

use anyhow::{Context, Result, anyhow};
use serde::{Deserialize, Serialize};

use super::{Store, columns::NO_VERSION};
use crate::{
    calendar::Day,
    ids::GuildId,
    words::{Entry, ListId},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyWord {
    pub list: ListId,
    pub secret: Entry,
}

impl Store {
    pub async fn daily_word(&self, guild: GuildId, day: Day) -> Result<Option<DailyWord>> {
        let query =
            sqlx::query_scalar("SELECT word FROM daily_words WHERE guild = $1 AND day = $2");
        let word: Option<String> = query.bind(guild).bind(day.0).fetch_optional(&self.pool).await?;
        let read = |word: String| {
            serde_json::from_str(&word).map_err(|_| anyhow!("a daily word is unreadable"))
        };
        word.map(read).transpose()
    }

    /// The first word offered for a day stands.
    pub async fn offer_daily_word(
        &self,
        guild: GuildId,
        day: Day,
        word: &DailyWord,
    ) -> Result<DailyWord> {
        let query = sqlx::query(
            "INSERT INTO daily_words (guild, day, list_version, word) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        );
        let query = query.bind(guild).bind(day.0).bind(word.list.version().unwrap_or(NO_VERSION));
        self.write(query.bind(serde_json::to_string(word)?)).await?;
        self.daily_word(guild, day).await?.context("the daily word was not stored")
    }
}
