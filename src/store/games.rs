//! Games in play, and finished ones for as long as their buttons work.

use std::borrow::Cow;

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};
use sqlx::{Connection, Row, any::AnyRow};

use super::{Store, on_shards, results};
use crate::{
    games::PlayerId,
    shards::Shards,
    table::{Day, Table, Time},
};

/// The format of the JSON in `games.state`.
const FORMAT: u32 = 1;
const RECEIPTS_KEPT: usize = 4;

/// Somewhere that holds at most one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Channel(u64),
    Daily { guild: u64, player: PlayerId, day: Day },
}

impl Place {
    fn key(self) -> String {
        match self {
            Self::Channel(channel) => channel.to_string(),
            Self::Daily { guild, player, day } => format!("{guild}/{}/{}", player.0, day.0),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: i64,
    /// Zero in a direct message.
    pub guild: u64,
    pub channel: u64,
    pub table: Table,
    /// The latest requests applied, so that two processes given the same one apply it once.
    pub receipts: Vec<u64>,
}

impl StoredGame {
    pub fn place(&self) -> Place {
        match self.table.setup.daily {
            Some(day) => Place::Daily { guild: self.guild, player: self.table.starter, day },
            None => Place::Channel(self.channel),
        }
    }

    pub fn note_receipt(&mut self, receipt: u64) {
        self.receipts.insert(0, receipt);
        self.receipts.truncate(RECEIPTS_KEPT);
    }

    fn state(&self) -> Result<String> {
        let state = State {
            format: FORMAT,
            table: Cow::Borrowed(&self.table),
            receipts: (&self.receipts).into(),
        };
        Ok(serde_json::to_string(&state)?)
    }

    fn from_row(row: &AnyRow) -> Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            format: u32,
        }
        let (id, json): (i64, String) = (row.try_get("id")?, row.try_get("state")?);
        // serde's own message may quote the secret.
        let unreadable = |error: serde_json::Error| {
            anyhow::anyhow!("game {id} is unreadable at byte {}", error.column())
        };
        let Versioned { format } = serde_json::from_str(&json).map_err(unreadable)?;
        ensure!(format <= FORMAT, "game {id} has format {format}, from a newer ghostword");
        let state: State = serde_json::from_str(&json).map_err(unreadable)?;
        Ok(Self {
            id,
            guild: row.try_get::<i64, _>("guild")? as u64,
            channel: row.try_get::<i64, _>("channel")? as u64,
            table: state.table.into_owned(),
            receipts: state.receipts.into_owned(),
        })
    }
}

#[derive(Serialize, Deserialize)]
struct State<'a> {
    format: u32,
    table: Cow<'a, Table>,
    receipts: Cow<'a, [u64]>,
}

#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    Yes,
    /// Another process got there first, and nothing was written.
    Overtaken,
}

impl Saved {
    fn from_rows(rows: u64) -> Self {
        if rows > 0 { Self::Yes } else { Self::Overtaken }
    }
}

impl Store {
    pub async fn game_at(&self, place: Place) -> Result<Option<StoredGame>> {
        let query = sqlx::query("SELECT id, guild, channel, state FROM games WHERE place = $1")
            .bind(place.key());
        query.fetch_optional(&self.pool).await?.as_ref().map(StoredGame::from_row).transpose()
    }

    pub async fn game(&self, id: i64) -> Result<Option<StoredGame>> {
        let query =
            sqlx::query("SELECT id, guild, channel, state FROM games WHERE id = $1").bind(id);
        query.fetch_optional(&self.pool).await?.as_ref().map(StoredGame::from_row).transpose()
    }

    pub async fn insert_game(&self, game: &StoredGame) -> Result<Saved> {
        let query = sqlx::query(
            "INSERT INTO games
                 (id, place, guild, channel, list_version, revision, touched_at, deadline, is_over, state)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, $9) ON CONFLICT DO NOTHING",
        )
        .bind(game.id)
        .bind(game.place().key())
        .bind(game.guild as i64)
        .bind(game.channel as i64)
        .bind(game.table.setup.list.version())
        .bind(game.table.revision)
        .bind(game.table.touched_at.0)
        .bind(game.table.deadline.map(|deadline| deadline.0))
        .bind(game.state()?);
        Ok(Saved::from_rows(self.write(query).await?))
    }

    /// Saves a game's next revision, and with its last one the results.
    pub async fn update_game(&self, game: &StoredGame) -> Result<Saved> {
        let update = sqlx::query(
            "UPDATE games SET revision = $2, touched_at = $3, deadline = $4, state = $5
             WHERE id = $1 AND revision = $2 - 1",
        )
        .bind(game.id)
        .bind(game.table.revision)
        .bind(game.table.touched_at.0)
        .bind(game.table.deadline.map(|deadline| deadline.0))
        .bind(game.state()?);
        if !game.table.game.is_over() {
            return Ok(Saved::from_rows(self.write(update).await?));
        }

        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(Saved::Overtaken);
        }
        // A daily game keeps its place, so that it is played once.
        let place = game.table.setup.daily.map(|_| game.place().key());
        let close = sqlx::query("UPDATE games SET is_over = 1, place = $2 WHERE id = $1");
        close.bind(game.id).bind(place).execute(&mut *transaction).await?;
        results::record(&mut transaction, game).await?;
        transaction.commit().await?;
        Ok(Saved::Yes)
    }

    /// Ends the game in a place with no result.
    pub async fn discard_game(&self, place: Place) -> Result<()> {
        let query =
            sqlx::query("DELETE FROM games WHERE place = $1 AND is_over = 0").bind(place.key());
        self.write(query).await?;
        Ok(())
    }

    /// Each channel in which a turn's clock is running.
    pub async fn deadlines(&self, shards: Shards) -> Result<Vec<(u64, Time)>> {
        let sql =
            "SELECT channel, deadline FROM games WHERE is_over = 0 AND deadline IS NOT NULL AND";
        let rows = on_shards(sql, "guild", shards).fetch_all(&self.pool).await?;
        rows.iter()
            .map(|row| Ok((row.try_get::<i64, _>(0)? as u64, Time(row.try_get(1)?))))
            .collect()
    }

    pub async fn count_live_games(&self, shards: Shards) -> Result<i64> {
        let query = on_shards("SELECT COUNT(*) FROM games WHERE is_over = 0 AND", "guild", shards);
        Ok(query.fetch_one(&self.pool).await?.try_get(0)?)
    }
}
