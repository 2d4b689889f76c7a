//! Queries over a whole server's results: leaderboards and the outcomes of daily words.
//!
//! Rankings and streaks leave out banned players, whose results count again once the ban is lifted.

use std::ops::{Range, RangeInclusive};

use anyhow::Result;
use sqlx::{AssertSqlSafe, Row, any::AnyRow};

use super::players::player_from_row;
use crate::{
    calendar::{Calendar, Day},
    ids::{GuildId, PlayerId},
    standings::{DailyResult, DailyResults, LeaderboardScope, RankedGames, Ranking, Standing},
    store::{Statement, Store, db::errors::parse_rows},
};

/// The rows that a leaderboard of games adds up: a period's totals, of one kind of game if `$7`
/// names one.
const TOTALS: &str = "SELECT player, points, wins, unranked_wins FROM totals
    WHERE guild = $1 AND period = $5 AND first_day = $6 AND game = COALESCE($7, game)";
/// The rows that the daily word's leaderboard adds up: the results on the words from day `$5` to
/// day `$6`. A word counts for its own day, even if it was finished after midnight.
const DAILY_SCORES: &str = "
    SELECT player, COALESCE(daily_score, points) AS points, won AS wins, 0 AS unranked_wins
    FROM results WHERE guild = $1 AND daily BETWEEN $5 AND $6";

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
        let (first, last) = scope.period.days(today).into_inner();
        let rank = |scores| ranking_statement(scores, guild, &lines, reader);
        let totals = || rank(TOTALS).bind(scope.period.storage_period().to_string()).bind(first.0);
        let query = match scope.games {
            RankedGames::All => totals().bind(None::<String>),
            RankedGames::Only(kind) => totals().bind(kind.to_string()),
            RankedGames::DailyWord => rank(DAILY_SCORES).bind(first.0).bind(last.0),
        };
        let rows = query.fetch_all(&self.pool).await?;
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

/// Builds the leaderboard's query over the rows that `scores` selects, whose own parameters start
/// at `$5`. It ranks by points and breaks ties by wins. For a player with points, wins in games
/// without points do not count, as two friends could give each other any number.
fn ranking_statement(
    scores: &str,
    guild: GuildId,
    lines: &Range<usize>,
    reader: Option<PlayerId>,
) -> Statement {
    let sql = format!(
        "SELECT player, name, username, points, wins, place, line, lines FROM (
            SELECT player, points, wins, COUNT(*) OVER () AS lines,
                RANK() OVER (ORDER BY points DESC, ranked_wins DESC) - 1 AS place,
                ROW_NUMBER() OVER (ORDER BY points DESC, ranked_wins DESC, player) - 1 AS line
            FROM (
                SELECT player, CAST(SUM(points) AS BIGINT) AS points, CAST(SUM(wins) AS BIGINT) AS wins,
                    SUM(wins) - CASE WHEN SUM(points) > 0 THEN SUM(unranked_wins) ELSE 0 END AS ranked_wins
                FROM ({scores}) AS scores
                WHERE player NOT IN (SELECT player FROM bans WHERE guild = $1)
                GROUP BY player HAVING SUM(points) > 0 OR SUM(wins) > 0
            ) AS sums
        ) AS ranking JOIN players ON id = player AND guild = $1
        WHERE line >= $2 AND line < $3 OR player = $4 ORDER BY line"
    );
    sqlx::query(AssertSqlSafe(sql))
        .bind(guild)
        .bind(lines.start as i64)
        .bind(lines.end as i64)
        .bind(reader.map(|reader| reader.0 as i64))
}

fn count_from_row(row: &AnyRow, column: &str) -> Result<usize> {
    Ok(row.try_get::<i64, _>(column)?.try_into()?)
}
