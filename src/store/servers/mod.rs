//! Stores each server's settings, and whether the bot is still a member of it.

pub mod reminders;
pub mod restrictions;
pub mod settings_row;
pub mod threads;

use anyhow::Result;
use sqlx::{Any, AssertSqlSafe, Connection, Executor, any::AnyRow};

use self::settings_row::SettingsRow;
use super::{SaveOutcome, Store, VersionChange, filter_by_shards};
use crate::{
    calendar::{Calendar, Day, Time},
    channel_setup::ChannelSetups,
    i18n::Locale,
    ids::{GuildId, PlayerId},
    shards::Shards,
    table::TurnLimit,
    words::DefaultLists,
};

/// The columns of `guilds` that are selected for `settings_from_row`.
const SETTINGS_COLUMNS: &str =
    "id, language, turn_seconds, words_list, phrases_list, forbids_challenges,
    calendar, routines, recap_day, revision";

/// A server's settings. A field is `None` if no admin has set it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServerSettings {
    pub locale: Option<Locale>,
    pub turn_limit: Option<TurnLimit>,
    pub default_lists: DefaultLists,
    pub forbids_challenges: bool,
    pub calendar: Calendar,
    /// What `/setup` has set, which is stored in the `routines` column.
    pub channel_setups: ChannelSetups,
    /// The day that the server's last recap covered. `save_settings` does not write it.
    pub last_recap: Day,
    /// The revision that was read. A save succeeds only if this is still the stored revision.
    revision: i64,
}

/// Whether the bot has joined a server for the first time, or has been invited back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    First,
    Return,
}

impl Store {
    /// Marks a server as active and returns its settings, with defaults for any damaged part.
    ///
    /// It creates the server's row if needed and cancels a pending erasure, because a server can
    /// use the commands without having the bot as a member. If `guild` is a direct message, `user`
    /// is stored as its owner, so that `/forget` can find it.
    pub async fn touch_guild(
        &self,
        guild: GuildId,
        user: PlayerId,
        now: Time,
    ) -> Result<ServerSettings> {
        let sql = format!(
            "INSERT INTO guilds (id, used_at, owner) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET removed_at = NULL, used_at = $2, owner = $3
             RETURNING {SETTINGS_COLUMNS}"
        );
        let owner = guild.is_direct_message().then_some(user.0 as i64);
        let query = sqlx::query(AssertSqlSafe(sql)).bind(guild).bind(now.0).bind(owner);
        let row = query.fetch_all(&mut **self.writer().await?).await?;
        Ok(row.first().map(|row| settings_from_row(guild, row)).unwrap_or_default())
    }

    /// Reads a server's settings without marking the server as active. An unknown server, or a
    /// damaged part, gets the defaults.
    pub async fn settings(&self, guild: GuildId) -> Result<ServerSettings> {
        let sql = format!("SELECT {SETTINGS_COLUMNS} FROM guilds WHERE id = $1");
        let query = sqlx::query(AssertSqlSafe(sql)).bind(guild);
        let row = query.fetch_optional(&self.pool).await?;
        Ok(row.map(|row| settings_from_row(guild, &row)).unwrap_or_default())
    }

    /// Saves a server's settings, and applies `list_change` to its lists in the same transaction.
    /// Returns `Conflict` if the settings have been saved since they were read.
    ///
    /// The autoplay and recap jobs become due, as a change can affect the time of either.
    pub async fn save_settings(
        &self,
        guild: GuildId,
        settings: &ServerSettings,
        list_change: Option<&VersionChange>,
        now: Time,
    ) -> Result<SaveOutcome> {
        let update = sqlx::query(
            "UPDATE guilds SET language = $2, turn_seconds = $3, words_list = $4, phrases_list = $5,
                 revision = $6 + 1, forbids_challenges = $7, calendar = $8, routines = $9,
                 autoplay_due_at = $10, recap_due_at = $11
             WHERE id = $1 AND CAST(revision AS BIGINT) = $6",
        )
        .bind(guild)
        .bind(settings.locale.map(|locale| locale.code().to_owned()))
        .bind(settings.turn_limit.map(|limit| i64::from(u32::from(limit))))
        .bind(settings.default_lists.words.clone())
        .bind(settings.default_lists.phrases.clone())
        .bind(settings.revision)
        .bind(i64::from(settings.forbids_challenges))
        .bind(serde_json::to_string(&settings.calendar)?)
        .bind(serde_json::to_string(&settings.channel_setups)?)
        .bind(settings.channel_setups.autoplay_channels().next().map(|_| Time::LONG_AGO.0))
        .bind(settings.channel_setups.recap_channel().map(|_| Time::LONG_AGO.0));
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(SaveOutcome::Conflict);
        }
        if let Some(list_change) = list_change {
            list_change.apply(&mut transaction, guild, now).await?;
        }
        transaction.commit().await?;
        Ok(SaveOutcome::Saved)
    }

    /// Records `day` as the last one whose recap has been posted or skipped.
    pub async fn save_last_recap(&self, guild: GuildId, day: Day) -> Result<()> {
        let query = sqlx::query("UPDATE guilds SET recap_day = $2 WHERE id = $1");
        self.write(query.bind(guild).bind(day.0)).await.map(drop)
    }

    /// Records that a player is being told that an admin can choose the server's language. Returns
    /// false if they have already had that tip in this server.
    pub async fn claim_language_tip(&self, guild: GuildId, player: PlayerId) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO language_tips (player, guild) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        Ok(self.write(query.bind(player).bind(guild)).await? > 0)
    }

    /// Records that the bot has left a server. This starts the countdown to erasing the server's
    /// data, unless it is already running.
    pub async fn mark_removed(&self, guild: GuildId, now: Time) -> Result<()> {
        let query = sqlx::query(
            "UPDATE guilds SET has_bot = 0, removed_at = $2 WHERE id = $1 AND removed_at IS NULL",
        );
        self.write(query.bind(guild).bind(now.0)).await?;
        Ok(())
    }

    /// Records that the bot is a member of a server, which cancels a pending erasure. Returns
    /// `None` if that was already recorded.
    pub async fn mark_member(&self, guild: GuildId) -> Result<Option<Arrival>> {
        let query = sqlx::query(
            "INSERT INTO guilds (id, has_bot) VALUES ($1, 1) ON CONFLICT (id)
             DO UPDATE SET has_bot = 1, removed_at = NULL
             WHERE guilds.has_bot = 0 OR guilds.removed_at IS NOT NULL",
        );
        if self.write(query.bind(guild)).await? == 0 {
            return Ok(None);
        }
        let first =
            sqlx::query("UPDATE guilds SET has_joined = 1 WHERE id = $1 AND has_joined = 0");
        let is_first = self.write(first.bind(guild)).await? > 0;
        Ok(Some(if is_first { Arrival::First } else { Arrival::Return }))
    }

    /// Returns this process's servers in which the bot was last known to be a member.
    pub async fn guilds_with_bot(&self, shards: Shards) -> Result<Vec<GuildId>> {
        let sql = "SELECT id FROM guilds WHERE has_bot = 1 AND removed_at IS NULL AND";
        self.fetch_ids(filter_by_shards(sql, "id", shards)).await
    }
}

/// Reads only a server's calendar. It is read where a game ends, so that the host does not need the
/// server in memory.
pub(super) async fn calendar_of(
    database: impl Executor<'_, Database = Any>,
    guild: GuildId,
) -> Result<Calendar> {
    let query = sqlx::query("SELECT calendar FROM guilds WHERE id = $1").bind(guild);
    let row = query.fetch_optional(database).await?;
    Ok(row.map(|row| SettingsRow { guild, row: &row }.read_json("calendar")).unwrap_or_default())
}

fn settings_from_row(guild: GuildId, row: &AnyRow) -> ServerSettings {
    let row = SettingsRow { guild, row };
    ServerSettings {
        locale: row.read_parsed("language", |code: &String| code.parse().ok()),
        turn_limit: row
            .read_parsed("turn_seconds", |&seconds| TurnLimit::from_user_input(seconds).ok()),
        default_lists: DefaultLists {
            words: row.read_value("words_list"),
            phrases: row.read_value("phrases_list"),
        },
        // If it is damaged, challenges are off, which is the safe side.
        forbids_challenges: row.read_value("forbids_challenges") != Some(0_i64),
        calendar: row.read_json("calendar"),
        channel_setups: row.read_json("routines"),
        last_recap: Day(row.read_value("recap_day").unwrap_or_default()),
        revision: row.read_value("revision").unwrap_or_default(),
    }
}
