//! A server's settings, and whether the bot is still in it.

use anyhow::Result;
use sqlx::Row;

use super::{Store, on_shards};
use crate::{shards::Shards, table::Time, voice::Locale, words::Kind};

/// None stands for what no admin has set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub locale: Option<Locale>,
    pub turn_seconds: Option<u32>,
    pub words_list: Option<String>,
    pub phrases_list: Option<String>,
}

impl Settings {
    pub fn default_list(&self, kind: Kind) -> Option<&str> {
        match kind {
            Kind::Words => self.words_list.as_deref(),
            Kind::Phrases => self.phrases_list.as_deref(),
        }
    }

    pub fn set_default_list(&mut self, kind: Kind, name: &str) {
        match kind {
            Kind::Words => self.words_list = Some(name.to_owned()),
            Kind::Phrases => self.phrases_list = Some(name.to_owned()),
        }
    }

    pub fn forget_list(&mut self, name: &str) {
        self.words_list.take_if(|default| default == name);
        self.phrases_list.take_if(|default| default == name);
    }
}

impl Store {
    /// A server's settings. Being asked for them shows that the bot is in that server.
    pub async fn enter_guild(&self, guild: u64) -> Result<Settings> {
        let row = sqlx::query(
            "INSERT INTO guilds (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET removed_at = NULL
             RETURNING language, turn_seconds, words_list, phrases_list",
        )
        .bind(guild as i64)
        .fetch_all(&mut **self.writer().await?)
        .await?;
        let Some(row) = row.first() else { return Ok(Settings::default()) };
        Ok(Settings {
            locale: row.try_get::<Option<String>, _>(0)?.and_then(|code| code.parse().ok()),
            turn_seconds: row.try_get::<Option<i64>, _>(1)?.map(|seconds| seconds as u32),
            words_list: row.try_get(2)?,
            phrases_list: row.try_get(3)?,
        })
    }

    pub async fn save_settings(&self, guild: u64, settings: &Settings) -> Result<()> {
        write_settings(&mut *self.writer().await?, guild, settings).await
    }

    /// Starts the countdown to erasing a server's data, unless it is running already.
    pub async fn mark_removed(&self, guild: u64, now: Time) -> Result<()> {
        let query =
            sqlx::query("UPDATE guilds SET removed_at = $2 WHERE id = $1 AND removed_at IS NULL");
        self.write(query.bind(guild as i64).bind(now.0)).await?;
        Ok(())
    }

    pub async fn mark_present(&self, guild: u64) -> Result<()> {
        let query = sqlx::query(
            "UPDATE guilds SET removed_at = NULL WHERE id = $1 AND removed_at IS NOT NULL",
        );
        self.write(query.bind(guild as i64)).await?;
        Ok(())
    }

    /// The servers that the bot is thought to be in.
    pub async fn present_guilds(&self, shards: Shards) -> Result<Vec<u64>> {
        let query = on_shards("SELECT id FROM guilds WHERE removed_at IS NULL AND", "id", shards);
        let rows = query.fetch_all(&self.pool).await?;
        rows.iter().map(|row| Ok(row.try_get::<i64, _>(0)? as u64)).collect()
    }
}

pub(super) async fn write_settings(
    connection: &mut sqlx::AnyConnection,
    guild: u64,
    settings: &Settings,
) -> Result<()> {
    sqlx::query(
        "UPDATE guilds SET language = $2, turn_seconds = $3, words_list = $4, phrases_list = $5 WHERE id = $1",
    )
    .bind(guild as i64)
    .bind(settings.locale.map(|locale| locale.code().to_owned()))
    .bind(settings.turn_seconds.map(i64::from))
    .bind(settings.words_list.clone())
    .bind(settings.phrases_list.clone())
    .execute(connection)
    .await?;
    Ok(())
}
