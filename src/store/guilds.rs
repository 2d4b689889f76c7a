//! A server's settings, and whether the bot is still in it.

use anyhow::Result;
use sqlx::Row;

use super::{Store, on_shards};
use crate::{
    calendar::Time, ids::GuildId, shards::Shards, table::TurnLimit, voice::Locale,
    words::DefaultLists,
};

/// None stands for what no admin has set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    pub locale: Option<Locale>,
    pub turn_limit: Option<TurnLimit>,
    pub default_lists: DefaultLists,
}

impl Store {
    /// A server's settings. Being asked for them shows that the bot is in that server.
    pub async fn enter_guild(&self, guild: GuildId) -> Result<ServerSettings> {
        let row = sqlx::query(
            "INSERT INTO guilds (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET removed_at = NULL
             RETURNING language, turn_seconds, words_list, phrases_list",
        )
        .bind(guild)
        .fetch_all(&mut **self.writer().await?)
        .await?;
        let Some(row) = row.first() else { return Ok(ServerSettings::default()) };
        Ok(ServerSettings {
            locale: row.try_get::<Option<String>, _>(0)?.and_then(|code| code.parse().ok()),
            turn_limit: row.try_get::<Option<i64>, _>(1)?.map(|seconds| (seconds as u32).into()),
            default_lists: DefaultLists { words: row.try_get(2)?, phrases: row.try_get(3)? },
        })
    }

    pub async fn save_settings(&self, guild: GuildId, settings: &ServerSettings) -> Result<()> {
        write_settings(&mut *self.writer().await?, guild, settings).await
    }

    /// Starts the countdown to erasing a server's data, unless it is running already.
    pub async fn mark_removed(&self, guild: GuildId, now: Time) -> Result<()> {
        let query =
            sqlx::query("UPDATE guilds SET removed_at = $2 WHERE id = $1 AND removed_at IS NULL");
        self.write(query.bind(guild).bind(now.0)).await?;
        Ok(())
    }

    pub async fn mark_present(&self, guild: GuildId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE guilds SET removed_at = NULL WHERE id = $1 AND removed_at IS NOT NULL",
        );
        self.write(query.bind(guild)).await?;
        Ok(())
    }

    /// The servers that the bot is thought to be in.
    pub async fn present_guilds(&self, shards: Shards) -> Result<Vec<GuildId>> {
        let query = on_shards("SELECT id FROM guilds WHERE removed_at IS NULL AND", "id", shards);
        let rows = query.fetch_all(&self.pool).await?;
        rows.iter().map(|row| Ok(row.try_get(0)?)).collect()
    }
}

pub(super) async fn write_settings(
    connection: &mut sqlx::AnyConnection,
    guild: GuildId,
    settings: &ServerSettings,
) -> Result<()> {
    sqlx::query(
        "UPDATE guilds SET language = $2, turn_seconds = $3, words_list = $4, phrases_list = $5 WHERE id = $1",
    )
    .bind(guild)
    .bind(settings.locale.map(|locale| locale.code().to_owned()))
    .bind(settings.turn_limit.map(|limit| i64::from(u32::from(limit))))
    .bind(settings.default_lists.words.clone())
    .bind(settings.default_lists.phrases.clone())
    .execute(connection)
    .await?;
    Ok(())
}
