//! Stores how each player did on each entry of a list.

use std::time::Duration;

use anyhow::Result;
use futures_util::TryStreamExt;
use sqlx::{AnyConnection, Row, any::AnyRow};

use crate::{
    calendar::{Day, Time},
    ids::{GuildId, PlayerId, RaceId},
    progress::{EntryResult, PlayTotals, RaceInfo},
    store::{Statement, Store, db::errors::parse_rows},
    words::ListId,
};

/// How long a result on an entry is kept after its last play.
pub const ENTRY_RESULT_RETENTION: Duration = Duration::from_hours(180 * 24);
/// The values of the columns that describe a race, for a result outside one.
const NO_RACE: RaceInfo =
    RaceInfo { id: RaceId(0), is_test: false, is_started_by_admin: false, word_count: 0 };
const NO_DAY: Day = Day(0);

/// Adds a result to the player's totals for that entry. Each race and each daily word has a row of
/// its own, and all other games share one. The player's row in `players` must be locked.
pub(super) async fn add(
    connection: &mut AnyConnection,
    guild: GuildId,
    list: &ListId,
    result: EntryResult,
) -> Result<()> {
    // An expired game is recorded late, so `played_at` and `is_known` change only if this result is
    // not older than the stored one.
    let query = sqlx::query(
        "INSERT INTO entry_results AS stored
             (guild, player, list, entry, race, is_test, played_at, is_known, wrong_guesses,
              played, solved, points, misses, hints, is_started_by_admin, race_words, daily)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
         ON CONFLICT (guild, player, list, entry, daily, race) DO UPDATE SET
             played_at = CASE WHEN $7 < stored.played_at THEN stored.played_at ELSE $7 END,
             is_known = CASE WHEN $7 < stored.played_at THEN stored.is_known ELSE $8 END,
             wrong_guesses = COALESCE(NULLIF($9, ''), stored.wrong_guesses),
             played = stored.played + $10, solved = stored.solved + $11, points = stored.points + $12,
             misses = stored.misses + $13, hints = stored.hints + $14",
    );
    let PlayTotals { played, solved, points, misses, hints } = result.tally;
    let race = result.race.unwrap_or(NO_RACE);
    query
        .bind(guild)
        .bind(result.player)
        .bind(list_key(list))
        .bind(result.entry)
        .bind(race.id)
        .bind(i64::from(race.is_test))
        .bind(result.played_at.0)
        .bind(i64::from(result.is_known))
        .bind(result.wrong_guesses)
        .bind(played)
        .bind(solved)
        .bind(points)
        .bind(misses)
        .bind(hints)
        .bind(i64::from(race.is_started_by_admin))
        .bind(race.word_count as i64)
        .bind(result.daily.unwrap_or(NO_DAY).0)
        .execute(connection)
        .await?;
    Ok(())
}

impl Store {
    /// Returns a player's results on any version of a list, oldest first.
    pub async fn entry_results_of(
        &self,
        guild: GuildId,
        list: &ListId,
        player: PlayerId,
    ) -> Result<Vec<EntryResult>> {
        let sql = "SELECT * FROM entry_results WHERE guild = $1 AND list = $2 AND player = $3";
        self.fetch_entry_results(sqlx::query(sql).bind(guild).bind(list_key(list)).bind(player))
            .await
    }

    /// Returns everyone's results on any version of a list, oldest first. Returns `None` if there
    /// are more than `limit`.
    pub async fn entry_results_on(
        &self,
        guild: GuildId,
        list: &ListId,
        limit: usize,
    ) -> Result<Option<Vec<EntryResult>>> {
        // The primary key has the player before the list, so naming the players lets the index skip
        // the rows of other lists.
        let query = sqlx::query(
            "SELECT * FROM entry_results WHERE guild = $1 AND list = $2
                 AND player IN (SELECT id FROM players WHERE guild = $1) LIMIT $3",
        );
        let query = query.bind(guild).bind(list_key(list)).bind(limit as i64 + 1);
        Ok(Some(self.fetch_entry_results(query).await?).filter(|results| results.len() <= limit))
    }

    /// Deletes everyone's results on the words of a race on `list`.
    pub async fn erase_entry_results_in(
        &self,
        guild: GuildId,
        list: &ListId,
        race: RaceId,
    ) -> Result<()> {
        let query = sqlx::query(
            "DELETE FROM entry_results WHERE guild = $1 AND list = $2 AND race = $3
                 AND player IN (SELECT id FROM players WHERE guild = $1)",
        );
        self.write(query.bind(guild).bind(list_key(list)).bind(race)).await.map(drop)
    }

    /// Reads results one row at a time, skipping damaged ones, and sorts them oldest first.
    async fn fetch_entry_results(&self, query: Statement) -> Result<Vec<EntryResult>> {
        let mut rows = query.fetch(&self.pool);
        let mut results = Vec::new();
        while let Some(row) = rows.try_next().await? {
            results.extend(parse_rows(&[row], entry_result_from_row));
        }
        results.sort_by_key(|result| result.played_at);
        Ok(results)
    }
}

/// Returns the value of the `list` column: the list's name, after a slash if it is built in. A
/// server's own list can have the same name as a built-in one, but cannot contain a slash.
fn list_key(list: &ListId) -> String {
    match list.version() {
        Some(_) => list.name().to_owned(),
        None => format!("/{}", list.name()),
    }
}

fn entry_result_from_row(row: &AnyRow) -> Result<EntryResult> {
    let is_set = |column: &str| row.try_get::<i64, _>(column).map(|flag| flag != 0);
    let race = RaceInfo {
        id: row.try_get("race")?,
        is_test: is_set("is_test")?,
        is_started_by_admin: is_set("is_started_by_admin")?,
        word_count: row.try_get::<i64, _>("race_words")?.try_into()?,
    };
    Ok(EntryResult {
        player: row.try_get("player")?,
        entry: row.try_get("entry")?,
        race: (race != NO_RACE).then_some(race),
        daily: Some(Day(row.try_get("daily")?)).filter(|&day| day != NO_DAY),
        played_at: Time(row.try_get("played_at")?),
        is_known: is_set("is_known")?,
        wrong_guesses: row.try_get("wrong_guesses")?,
        tally: PlayTotals {
            played: row.try_get("played")?,
            solved: row.try_get("solved")?,
            points: row.try_get("points")?,
            misses: row.try_get("misses")?,
            hints: row.try_get("hints")?,
        },
    })
}
