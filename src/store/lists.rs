//! Servers' lists, how far each has been drawn through, and the daily words.

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize};
use sqlx::{Connection, Row, any::AnyRow};

use super::{Settings, Store, guilds::write_settings};
use crate::{
    table::{Day, Time},
    words::{Alphabet, Deck, Entries, Entry, Kind, ListId},
};

/// A list is written in pieces this large, so that moves get their turn in between.
const CHUNK_BYTES: usize = 128 << 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListInfo {
    pub id: ListId,
    pub kind: Kind,
    pub alphabet: Alphabet,
    pub entries: usize,
    pub bytes: usize,
}

impl ListInfo {
    fn from_row(row: &AnyRow, name: String) -> Result<Self> {
        Ok(Self {
            id: ListId::Stored { name, version: row.try_get("id")? },
            kind: Kind::from_code(&row.try_get::<String, _>("kind")?)
                .context("a list of an unknown kind")?,
            alphabet: row.try_get::<String, _>("language")?.parse().map_err(anyhow::Error::msg)?,
            entries: row.try_get::<i64, _>("entries")? as usize,
            bytes: row.try_get::<i64, _>("bytes")? as usize,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DailyWord {
    pub list: ListId,
    pub secret: Entry,
}

impl Store {
    /// In order of name.
    pub async fn lists(&self, guild: u64) -> Result<Vec<ListInfo>> {
        let query = sqlx::query(
            "SELECT name, id, kind, language, entries, bytes
             FROM lists JOIN list_versions ON id = version WHERE lists.guild = $1 ORDER BY name",
        );
        let rows = query.bind(guild as i64).fetch_all(&self.pool).await?;
        rows.iter().map(|row| ListInfo::from_row(row, row.try_get("name")?)).collect()
    }

    /// A version's description and its lines.
    pub async fn read_version(&self, list: &ListId) -> Result<(ListInfo, String)> {
        let query = sqlx::query(
            "SELECT id, kind, language, entries, bytes FROM list_versions WHERE id = $1",
        );
        let row = query.bind(list.version()).fetch_one(&self.pool).await?;
        let info = ListInfo::from_row(&row, list.name().to_owned())?;

        let mut lines = String::with_capacity(info.bytes);
        let query = sqlx::query_scalar::<_, String>(
            "SELECT lines FROM list_chunks WHERE version = $1 ORDER BY number",
        );
        let mut chunks = query.bind(list.version()).fetch(&self.pool);
        while let Some(chunk) = chunks.try_next().await? {
            lines += &chunk;
        }
        ensure!(lines.len() == info.bytes, "list version {} is incomplete", list.version());
        Ok((info, lines))
    }

    /// Writes a version that no one sees until it is given its name.
    pub async fn write_version(
        &self,
        guild: u64,
        info: &ListInfo,
        entries: &Entries,
        now: Time,
    ) -> Result<()> {
        self.write(
            sqlx::query(
                "INSERT INTO list_versions (id, guild, kind, language, entries, bytes, needed_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
            )
            .bind(info.id.version())
            .bind(guild as i64)
            .bind(info.kind.code())
            .bind(info.alphabet.code)
            .bind(info.entries as i64)
            .bind(info.bytes as i64)
            .bind(now.0),
        )
        .await?;

        let (mut rest, mut number) = (entries.as_lines(), 0_i64);
        while !rest.is_empty() {
            let (chunk, later) = rest.split_at(rest.floor_char_boundary(CHUNK_BYTES));
            let query =
                sqlx::query("INSERT INTO list_chunks (version, number, lines) VALUES ($1, $2, $3)");
            self.write(query.bind(info.id.version()).bind(number).bind(chunk)).await?;
            (rest, number) = (later, number + 1);
        }
        Ok(())
    }

    /// Gives a name to a version, or with none deletes the name, along with the settings that follow.
    pub async fn name_version(
        &self,
        guild: u64,
        name: &str,
        version: Option<i64>,
        settings: &Settings,
        now: Time,
    ) -> Result<()> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        // A game that is starting this instant may still be about to use the old version.
        let keep_a_while = sqlx::query(
            "UPDATE list_versions SET needed_at = $3
             WHERE id IN (SELECT version FROM lists WHERE guild = $1 AND name = $2)",
        );
        keep_a_while.bind(guild as i64).bind(name).bind(now.0).execute(&mut *transaction).await?;
        let unname = sqlx::query("DELETE FROM lists WHERE guild = $1 AND name = $2");
        unname.bind(guild as i64).bind(name).execute(&mut *transaction).await?;
        if let Some(version) = version {
            let rename =
                sqlx::query("INSERT INTO lists (guild, name, version) VALUES ($1, $2, $3)");
            rename.bind(guild as i64).bind(name).bind(version).execute(&mut *transaction).await?;
        }
        write_settings(&mut transaction, guild, settings).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn deck(&self, guild: u64, list: &ListId) -> Result<Option<Deck>> {
        let query = sqlx::query_scalar(
            "SELECT state FROM decks WHERE guild = $1 AND list_name = $2 AND list_version = $3",
        );
        let query = query.bind(guild as i64).bind(list.name()).bind(list.version());
        let state: Option<String> = query.fetch_optional(&self.pool).await?;
        Ok(state.map(|state| serde_json::from_str(&state)).transpose()?)
    }

    pub async fn save_deck(&self, guild: u64, list: &ListId, deck: &Deck) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO decks (guild, list_name, list_version, state) VALUES ($1, $2, $3, $4)
             ON CONFLICT (guild, list_name, list_version) DO UPDATE SET state = excluded.state",
        );
        let query = query.bind(guild as i64).bind(list.name()).bind(list.version());
        self.write(query.bind(serde_json::to_string(deck)?)).await?;
        Ok(())
    }

    pub async fn daily_word(&self, guild: u64, day: Day) -> Result<Option<DailyWord>> {
        let query =
            sqlx::query_scalar("SELECT word FROM daily_words WHERE guild = $1 AND day = $2");
        let word: Option<String> =
            query.bind(guild as i64).bind(day.0).fetch_optional(&self.pool).await?;
        let read = |word: String| {
            serde_json::from_str(&word).map_err(|_| anyhow!("a daily word is unreadable"))
        };
        word.map(read).transpose()
    }

    /// The first word offered for a day stands.
    pub async fn offer_daily_word(
        &self,
        guild: u64,
        day: Day,
        word: &DailyWord,
    ) -> Result<DailyWord> {
        let query = sqlx::query(
            "INSERT INTO daily_words (guild, day, list_version, word) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        );
        let query = query.bind(guild as i64).bind(day.0).bind(word.list.version());
        self.write(query.bind(serde_json::to_string(word)?)).await?;
        self.daily_word(guild, day).await?.context("the daily word was not stored")
    }
}
