//! Each player's results, and the running totals that they add to.

use anyhow::{Context, Result};
use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{Store, StoredGame, guilds::calendar_of, trouble::readable};
use crate::{
    calendar::{Day, Time},
    games::Badges,
    ids::{GuildId, PlayerId},
    standings::{GameResult, Period},
    table::Credit,
};

/// Adds a finished game's results. Direct messages keep none, having no leaderboard.
pub(super) async fn record(connection: &mut AnyConnection, game: &StoredGame) -> Result<()> {
    let Some(guild) = game.guild else { return Ok(()) };
    let table = &game.table;
    let kind: &str = table.game.kind().into();
    let today = calendar_of(&mut *connection, guild).await?.today(table.touched_at);
    let mut credits = Vec::new();
    // Rounds that are recorded together are a millisecond apart, as the time is part of a row's key.
    for (age, round) in (0..).zip(table.credits()) {
        credits.extend(round.into_iter().map(|credit| (credit, table.touched_at.0 - age)));
    }
    // Taking rows in one order keeps two games that end together from deadlocking.
    credits.sort_by_key(|(credit, _)| credit.score.player);
    for (Credit { score, points, helped, is_lone, skill, badges }, ended_at) in credits {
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
                 (player, guild, ended_at, game_id, game, daily, won, points, misses, hints, helped, is_lone,
                  skill, badges)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)",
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
        .bind(skill.map(i64::from))
        .bind(badges.0)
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
        for period in Period::RUNNING {
            totals = totals.bind(period.to_string()).bind(period.start(today).0);
        }
        totals.execute(&mut *connection).await?;
    }
    Ok(())
}

impl Store {
    /// In the order played.
    pub async fn results_of(&self, guild: GuildId, player: PlayerId) -> Result<Vec<GameResult>> {
        let query = sqlx::query(
            "SELECT game, daily, won, helped, points, misses, skill, badges FROM results
             WHERE guild = $1 AND player = $2 ORDER BY ended_at",
        );
        let rows = query.bind(guild).bind(player).fetch_all(&self.pool).await?;
        Ok(readable(&rows, result_in))
    }

    /// Since the server's midnight.
    pub async fn count_lone_games(
        &self,
        guild: GuildId,
        player: PlayerId,
        now: Time,
    ) -> Result<i64> {
        let calendar = calendar_of(&self.pool, guild).await?;
        let midnight = calendar.start(calendar.today(now));
        let query = sqlx::query_scalar(
            "SELECT COUNT(*) FROM results WHERE guild = $1 AND player = $2 AND ended_at >= $3 AND is_lone = 1",
        );
        Ok(query.bind(guild).bind(player).bind(midnight.0).fetch_one(&self.pool).await?)
    }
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
        skill: row.try_get("skill")?,
        badges: Badges(row.try_get("badges")?),
    })
}
