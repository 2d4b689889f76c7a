//! Results, and the standings that are read from them.

use anyhow::{Context, Result};
use sqlx::{AnyConnection, Row, any::AnyRow};
use strum::VariantArray;

use super::{Store, StoredGame, trouble::readable};
use crate::{
    calendar::{Day, Time},
    games::GameKind,
    ids::{GuildId, PlayerId},
    player::Player,
    standings::{GameResult, Period, Standing},
    table::Credit,
};

const PLAYERS_SHOWN: i64 = 25;

/// Adds a finished game's results. Direct messages keep none, having no leaderboard.
pub(super) async fn record(connection: &mut AnyConnection, game: &StoredGame) -> Result<()> {
    let Some(guild) = game.guild else { return Ok(()) };
    let table = &game.table;
    let kind: &str = table.game.kind().into();
    let mut credits = Vec::new();
    // Rounds that are recorded together are a millisecond apart, as the time is part of a row's key.
    for (age, round) in (0..).zip(table.credits()) {
        credits.extend(round.into_iter().map(|credit| (credit, table.touched_at.0 - age)));
    }
    // Taking rows in one order keeps two games that end together from deadlocking.
    credits.sort_by_key(|(credit, _)| credit.score.player);
    for (Credit { score, points, helped, is_lone }, ended_at) in credits {
        let player = score.player;
        let name = sqlx::query(
            "INSERT INTO players (id, guild, name) VALUES ($1, $2, $3)
             ON CONFLICT (id, guild) DO UPDATE SET name = excluded.name",
        );
        name.bind(player)
            .bind(guild)
            .bind(table.names.plain(player))
            .execute(&mut *connection)
            .await?;

        sqlx::query(
            "INSERT INTO results
                 (player, guild, ended_at, game_id, game, daily, won, points, misses, hints, helped, is_lone)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
        )
        .bind(player)
        .bind(guild)
        .bind(ended_at)
        .bind(game.id)
        .bind(kind)
        .bind(table.setup.occasion.day().map(|day| day.0))
        .bind(i64::from(score.won))
        .bind(points.unwrap_or(0))
        .bind(score.misses)
        .bind(score.hints)
        .bind(i64::from(helped))
        .bind(i64::from(is_lone))
        .execute(&mut *connection)
        .await?;

        let mut totals = sqlx::query(
            "INSERT INTO totals (guild, player, game, points, wins, unranked_wins, period, first_day)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8), ($1, $2, $3, $4, $5, $6, $9, $10),
                    ($1, $2, $3, $4, $5, $6, $11, $12), ($1, $2, $3, $4, $5, $6, $13, $14)
             ON CONFLICT (guild, period, first_day, player, game)
             DO UPDATE SET points = totals.points + excluded.points, wins = totals.wins + excluded.wins,
                 unranked_wins = totals.unranked_wins + excluded.unranked_wins",
        )
        .bind(guild)
        .bind(player)
        .bind(kind)
        .bind(points.unwrap_or(0))
        .bind(i64::from(score.won))
        .bind(i64::from(score.won && points.is_none()));
        for period in Period::VARIANTS {
            totals = totals.bind(period.to_string()).bind(period.start(table.touched_at.day()).0);
        }
        totals.execute(&mut *connection).await?;
    }
    Ok(())
}

impl Store {
    /// The best of those who have won or scored.
    pub async fn standings(
        &self,
        guild: GuildId,
        game: Option<GameKind>,
        period: Period,
        today: Day,
    ) -> Result<Vec<Standing>> {
        let rows = sqlx::query(
            "SELECT player, name, points, wins, ranked_wins FROM (
                 SELECT player, CAST(SUM(points) AS BIGINT) AS points, CAST(SUM(wins) AS BIGINT) AS wins,
                     CAST(SUM(wins) - CASE WHEN SUM(points) > 0 THEN SUM(unranked_wins) ELSE 0 END AS BIGINT)
                         AS ranked_wins
                 FROM totals WHERE guild = $1 AND period = $2 AND first_day = $3 AND game = COALESCE($4, game)
                 GROUP BY player HAVING SUM(points) > 0 OR SUM(wins) > 0
                 ORDER BY 2 DESC, 4 DESC, 1 LIMIT $5
             ) AS best JOIN players ON id = player AND guild = $1
             ORDER BY points DESC, ranked_wins DESC, player",
        )
        .bind(guild)
        .bind(period.to_string())
        .bind(period.start(today).0)
        .bind(game.map(|game| game.to_string()))
        .bind(PLAYERS_SHOWN)
        .fetch_all(&self.pool)
        .await?;
        let standing = |row: &AnyRow| {
            Ok(Standing {
                player: player_in(row)?,
                points: row.try_get("points")?,
                wins: row.try_get("wins")?,
                ranked_wins: row.try_get("ranked_wins")?,
            })
        };
        Ok(readable(&rows, standing))
    }

    /// The best results on one day's word.
    pub async fn daily_results(
        &self,
        guild: GuildId,
        day: Day,
    ) -> Result<Vec<(Player, GameResult)>> {
        let query = sqlx::query(
            "SELECT player, name, game, daily, won, helped, points, misses, hints
             FROM results JOIN players ON id = player AND players.guild = results.guild
             WHERE results.guild = $1 AND daily = $2 ORDER BY won DESC, misses + hints, ended_at LIMIT $3",
        );
        let rows = query.bind(guild).bind(day.0).bind(PLAYERS_SHOWN).fetch_all(&self.pool).await?;
        Ok(readable(&rows, |row| Ok((player_in(row)?, result_in(row)?))))
    }

    /// In the order played.
    pub async fn results_of(&self, guild: GuildId, player: PlayerId) -> Result<Vec<GameResult>> {
        let query = sqlx::query(
            "SELECT game, daily, won, helped, points, misses, hints FROM results
             WHERE guild = $1 AND player = $2 ORDER BY ended_at",
        );
        let rows = query.bind(guild).bind(player).fetch_all(&self.pool).await?;
        Ok(readable(&rows, result_in))
    }

    pub async fn count_lone_games(
        &self,
        guild: GuildId,
        player: PlayerId,
        since: Time,
    ) -> Result<i64> {
        let query = sqlx::query_scalar(
            "SELECT COUNT(*) FROM results WHERE guild = $1 AND player = $2 AND ended_at >= $3 AND is_lone = 1",
        );
        Ok(query.bind(guild).bind(player).bind(since.0).fetch_one(&self.pool).await?)
    }
}

fn player_in(row: &AnyRow) -> Result<Player> {
    Ok(Player { id: row.try_get("player")?, name: row.try_get("name")? })
}

fn result_in(row: &AnyRow) -> Result<GameResult> {
    let game: String = row.try_get("game")?;
    Ok(GameResult {
        game: game.parse().with_context(|| format!("a result of an unknown game, {game:?}"))?,
        daily: row.try_get::<Option<i64>, _>("daily")?.map(Day),
        won: row.try_get::<i64, _>("won")? != 0,
        helped: row.try_get::<i64, _>("helped")? != 0,
        points: row.try_get("points")?,
        misses: row.try_get("misses")?,
        hints: row.try_get("hints")?,
    })
}
