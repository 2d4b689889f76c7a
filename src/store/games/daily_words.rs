//! Stores each server's daily word.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use tracing::warn;

use crate::{
    calendar::{Day, Time},
    ids::GuildId,
    store::{
        Store,
        db::{
            columns::version_of,
            errors::{Damaged, is_damage},
        },
        servers::calendar_of,
    },
    table::daily_closing_time,
    words::{Entry, ListId, Tier},
};

/// A server's secret for one day, and the list that it was dealt from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyWord {
    pub list: ListId,
    pub secret: Entry,
    /// The difficulty that the word was drawn at, if it had one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Tier>,
}

impl Store {
    /// Reads a server's word for a day. A damaged word is deleted and reported as `None`, so that
    /// the caller deals another.
    pub async fn daily_word(&self, guild: GuildId, day: Day) -> Result<Option<DailyWord>> {
        match self.read_daily_word(guild, day).await {
            Err(error) if is_damage(&error) => {
                warn!("dealing server {guild} another daily word: {error:#}");
                self.discard_daily_word(guild, day).await?;
                Ok(None)
            }
            outcome => outcome,
        }
    }

    /// Stores `word` as the day's word unless the day already has one, and returns the stored word.
    pub async fn get_or_insert_daily_word(
        &self,
        guild: GuildId,
        day: Day,
        word: &DailyWord,
    ) -> Result<DailyWord> {
        let query = sqlx::query(
            "INSERT INTO daily_words (guild, day, list_version, word) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        );
        let query = query.bind(guild).bind(day.0).bind(version_of(&word.list));
        self.write(query.bind(serde_json::to_string(word)?)).await?;
        self.daily_word(guild, day).await?.context("the daily word was not stored")
    }

    /// Returns the latest day for which a word was dealt, or `None` if none is stored. The clean-up
    /// deletes words after a few days.
    pub async fn last_daily_word_day(&self, guild: GuildId) -> Result<Option<Day>> {
        let query = sqlx::query_scalar("SELECT MAX(day) FROM daily_words WHERE guild = $1");
        let day: Option<i64> = query.bind(guild).fetch_one(&self.pool).await?;
        Ok(day.map(Day))
    }

    pub async fn discard_daily_word(&self, guild: GuildId, day: Day) -> Result<()> {
        let query = sqlx::query("DELETE FROM daily_words WHERE guild = $1 AND day = $2");
        self.write(query.bind(guild).bind(day.0)).await?;
        Ok(())
    }

    /// Returns whether a day's word can no longer be played, going by the server's current time
    /// zone.
    pub(in crate::store) async fn has_daily_closed(
        &self,
        guild: GuildId,
        day: Day,
        now: Time,
    ) -> Result<bool> {
        Ok(now >= daily_closing_time(&calendar_of(&self.pool, guild).await?, day))
    }

    async fn read_daily_word(&self, guild: GuildId, day: Day) -> Result<Option<DailyWord>> {
        let query =
            sqlx::query_scalar("SELECT word FROM daily_words WHERE guild = $1 AND day = $2");
        let word: Option<String> = query.bind(guild).bind(day.0).fetch_optional(&self.pool).await?;
        // Leave out serde's error message, which may quote the secret.
        let unreadable = |_| Damaged("a daily word is unreadable".into());
        Ok(word.map(|word| serde_json::from_str(&word)).transpose().map_err(unreadable)?)
    }
}
