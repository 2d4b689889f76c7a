//! Queries over a whole server's results: leaderboards and the outcomes of daily words.
//!
//! Rankings and streaks leave out banned players, whose results count again once the ban is lifted.

use std::ops::{Range, RangeInclusive};

use anyhow::Result;
use sqlx::{Row, any::AnyRow};

use super::players::player_from_row;
use crate::{
    calendar::{Calendar, Day},
    ids::{GuildId, PlayerId},
    standings::{DailyResult, DailyResults, LeaderboardScope, Ranking, Standing},
    store::{Store, db::errors::parse_rows},
};

/// The leaderboard query, which ranks by points and breaks ties by wins. For a player with points,
/// wins in games without points do not count, as two friends could give each other any number.
const RANKING: &str = "
    SELECT player, name, username, points, wins, place, line, lines FROM (
        SELECT player, points, wins, COUNT(*) OVER () AS lines,
            RANK() OVER (ORDER BY points DESC, ranked_wins DESC) - 1 AS place,
            ROW_NUMBER() OVER (ORDER BY points DESC, ranked_wins DESC, player) - 1 AS line
        FROM (
            SELECT player, CAST(SUM(points) AS BIGINT) AS points, CAST(SUM(wins) AS BIGINT) AS wins,
                SUM(wins) - CASE WHEN SUM(points) > 0 THEN SUM(unranked_wins) ELSE 0 END AS ranked_wins
            FROM totals WHERE guild = $1 AND period = $2 AND first_day = $3 AND game = COALESCE($4, game)
                AND player NOT IN (SELECT player FROM bans WHERE guild = $1)
            GROUP BY player HAVING SUM(points) > 0 OR SUM(wins) > 0
        ) AS sums
    ) AS ranking JOIN players ON id = player AND guild = $1
    WHERE line >= $5 AND line < $6 OR player = $7 ORDER BY line";

/// The query for the latest day, up to `$2`, on which no one solved the server's daily word.
const LAST_UNSOLVED_DAY: &str = "
    WITH RECURSIVE walk (day) AS (
        SELECT CAST($2 AS BIGINT) UNION ALL SELECT day - 1 FROM walk
        WHERE EXISTS (SELECT 1 FROM results WHERE guild = $1 AND daily = walk.day AND won = 1
            AND player NOT IN (SELECT player FROM bans WHERE guild = $1))
    ) SELECT MIN(day) FROM walk";

impl Store {
    /// Returns the leaderboard's rows in the range `lines`, counted from 0, and the row of `reader`
    /// wherever it is. Only players with a win or points are ranked.
    pub async fn ranking(
        &self,
        guild: GuildId,
        scope: LeaderboardScope,
        today: Day,
        lines: Range<usize>,
        reader: Option<PlayerId>,
    ) -> Result<Ranking> {
        let rows = sqlx::query(RANKING)
            .bind(guild)
            .bind(scope.period.storage_period().to_string())
            .bind(scope.period.start(today).0)
            .bind(scope.game.map(|game| game.to_string()))
            .bind(lines.start as i64)
            .bind(lines.end as i64)
            .bind(reader.map(|reader| reader.0 as i64))
            .fetch_all(&self.pool)
            .await?;
        let read = |row: &AnyRow| {
            let standing = Standing {
                rank: count_from_row(row, "place")?,
                player: player_from_row(row)?,
                points: row.try_get("points")?,
                wins: row.try_get("wins")?,
            };
            Ok((standing, count_from_row(row, "line")?, count_from_row(row, "lines")?))
        };
        let mut ranking = Ranking::default();
        for (standing, line, players) in parse_rows(&rows, read) {
            ranking.players = players;
            if Some(standing.player.id) == reader {
                ranking.own = Some(standing.clone());
            }
            if lines.contains(&line) {
                ranking.standings.push(standing);
            }
        }
        Ok(ranking)
    }

    /// Returns each player's result on a day's word: solvers first, then by score and by finish
    /// time.
    pub async fn daily_results(&self, guild: GuildId, day: Day) -> Result<DailyResults> {
        let query = sqlx::query(
            "SELECT player, name, username, won, COALESCE(daily_score, points) AS score
             FROM results JOIN players ON id = player AND players.guild = results.guild
             WHERE results.guild = $1 AND daily = $2 AND player NOT IN (SELECT player FROM bans WHERE guild = $1)
             ORDER BY won DESC, score DESC, ended_at",
        );
        let rows = query.bind(guild).bind(day.0).fetch_all(&self.pool).await?;
        let read = |row: &AnyRow| {
            Ok(DailyResult {
                player: player_from_row(row)?,
                solved: count_from_row(row, "won")? > 0,
                points: row.try_get("score")?,
            })
        };
        Ok(DailyResults { players: parse_rows(&rows, read) })
    }

    /// Counts the consecutive days, ending with `last`, on which someone solved the daily word. A
    /// day that the calendar excuses does not break the streak.
    pub async fn server_streak(
        &self,
        guild: GuildId,
        calendar: &Calendar,
        mut last: Day,
    ) -> Result<i64> {
        let mut streak = 0;
        loop {
            let query = sqlx::query_scalar(LAST_UNSOLVED_DAY).bind(guild).bind(last.0);
            let unsolved = Day(query.fetch_one(&self.pool).await?);
            streak += last.0 - unsolved.0;
            if !calendar.is_exempt_from_streaks(unsolved) {
                return Ok(streak);
            }
            last = unsolved - 1;
        }
    }

    /// Returns whether anyone, banned or not, finished a game on one of `days`. The days must be
    /// recent, as the clean-up deletes older daily totals.
    pub async fn has_played_on(&self, guild: GuildId, days: RangeInclusive<Day>) -> Result<bool> {
        let query = sqlx::query(
            "SELECT 1 FROM totals WHERE guild = $1 AND period = 'today' AND first_day BETWEEN $2 AND $3 LIMIT 1",
        );
        let query = query.bind(guild).bind(days.start().0).bind(days.end().0);
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }
}

fn count_from_row(row: &AnyRow, column: &str) -> Result<usize> {
    Ok(row.try_get::<i64, _>(column)?.try_into()?)
}
