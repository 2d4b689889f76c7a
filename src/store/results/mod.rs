//! Stores each player's results, and the running totals that leaderboards read.

pub mod entries;
pub mod marathons;
pub mod match_wins;
pub mod players;
pub mod reset;
pub mod standings;

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use sqlx::{AnyConnection, Row, any::AnyRow};

use super::{Store, StoredGame, db::errors::parse_rows, servers::calendar_of};
use crate::{
    calendar::{Calendar, Day, Time},
    games::Badges,
    ids::{GuildId, PlayerId},
    standings::{GameResult, Period},
    table::{MAX_SOLO_GAMES_PER_DAY, PlayerOutcome, PlayerResult},
};

/// Records a finished game in the standings, if it counts there, and in its players' progress on
/// its list. If the daily limit on games played alone withholds points, it notes that in
/// `game.table`.
pub(super) async fn record(connection: &mut AnyConnection, game: &mut StoredGame) -> Result<()> {
    let rounds =
        if game.table.counts_in_standings() { game.table.player_results() } else { Vec::new() };
    let entry_results = game.table.entry_results();
    // Lock each player's row, so that their games are counted one at a time even if they end
    // together. Doing so in order of id keeps two such games from deadlocking.
    let in_standings = rounds.iter().flatten().map(|result| result.score.player);
    let players: BTreeSet<PlayerId> =
        in_standings.chain(entry_results.iter().map(|result| result.player)).collect();
    for player in players {
        players::add_and_lock(connection, game.guild, game.table.roster.player(player)).await?;
    }
    if !rounds.is_empty() {
        record_in_standings(connection, game, rounds).await?;
    }
    for result in entry_results {
        entries::add(connection, game.guild, &game.table.setup.list, result).await?;
    }
    Ok(())
}

/// Inserts the results of a finished game's `rounds`, the latest first, and adds them to the
/// totals.
async fn record_in_standings(
    connection: &mut AnyConnection,
    game: &mut StoredGame,
    rounds: Vec<Vec<PlayerResult>>,
) -> Result<()> {
    let guild = game.guild;
    let ended_at = game.table.ended_at();
    let calendar = calendar_of(&mut *connection, guild).await?;
    let day = calendar.today(ended_at);
    let mut results = Vec::new();
    // Rounds recorded together get times a millisecond apart, as the time is part of a row's key.
    for (age, round) in (0..).zip(rounds) {
        results.extend(round.into_iter().map(|result| (result, Time(ended_at.0 - age))));
    }
    for (result, ended_at) in results {
        let player = result.score.player;
        let is_over_limit = result.counts_as_solo
            && count_solo_games(connection, guild, player, &calendar, day).await?
                >= MAX_SOLO_GAMES_PER_DAY;
        if is_over_limit && result.score.letters > 0 {
            game.table.mark_points_withheld();
        }
        let points =
            (game.table.setup.gives_points && !is_over_limit).then_some(result.score.points);
        let entry = NewResult { guild, game, result, points, ended_at };
        entry.insert(connection).await?;
        entry.add_to_totals(connection, day).await?;
    }
    Ok(())
}

/// One player's result on one secret, ready to be written.
struct NewResult<'a> {
    guild: GuildId,
    game: &'a StoredGame,
    result: PlayerResult,
    /// The points for the leaderboard. `None` if the game gives none or the daily limit is reached.
    points: Option<i64>,
    ended_at: Time,
}

impl NewResult<'_> {
    async fn insert(&self, connection: &mut AnyConnection) -> Result<()> {
        let PlayerResult { ref score, outcome, counts_as_solo, skill, badges } = self.result;
        let daily = self.game.table.setup.occasion.day();
        sqlx::query(
            "INSERT INTO results
                 (player, guild, ended_at, game_id, game, daily, daily_score, points, misses, hints,
                  won, helped, is_undecided, is_lone, skill, badges)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)",
        )
        .bind(score.player)
        .bind(self.guild)
        .bind(self.ended_at.0)
        .bind(self.game.id)
        .bind(self.game_kind_name())
        .bind(daily.map(|day| day.0))
        .bind(daily.map(|_| score.points))
        .bind(self.points.unwrap_or(0))
        .bind(score.misses)
        .bind(score.hints)
        .bind(i64::from(outcome == PlayerOutcome::Won))
        .bind(i64::from(outcome == PlayerOutcome::Helped))
        .bind(i64::from(outcome == PlayerOutcome::Undecided))
        .bind(i64::from(counts_as_solo))
        .bind(skill.map(i64::from))
        .bind(badges.0)
        .execute(connection)
        .await?;
        Ok(())
    }

    /// Adds the points and any win to the player's totals for each running period that includes
    /// `day`.
    async fn add_to_totals(&self, connection: &mut AnyConnection, day: Day) -> Result<()> {
        let score = &self.result.score;
        let mut totals = sqlx::query(
            "INSERT INTO totals (guild, player, game, points, wins, unranked_wins, period, first_day)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8), ($1, $2, $3, $4, $5, $6, $9, $10),
                    ($1, $2, $3, $4, $5, $6, $11, $12), ($1, $2, $3, $4, $5, $6, $13, $14)
             ON CONFLICT (guild, period, first_day, player, game)
             DO UPDATE SET points = totals.points + excluded.points, wins = totals.wins + excluded.wins,
                 unranked_wins = totals.unranked_wins + excluded.unranked_wins",
        )
        .bind(self.guild)
        .bind(score.player)
        .bind(self.game_kind_name())
        .bind(self.points.unwrap_or(0))
        .bind(i64::from(score.won))
        .bind(i64::from(score.won && self.points.is_none()));
        for period in Period::RUNNING {
            totals = totals.bind(period.to_string()).bind(period.start(day).0);
        }
        totals.execute(connection).await?;
        Ok(())
    }

    /// Returns the name of the game's kind, as the `game` columns store it.
    fn game_kind_name(&self) -> &'static str {
        self.game.table.game.kind().into()
    }
}

/// Counts the words that a player has played alone on one day of the server's calendar.
async fn count_solo_games(
    connection: &mut AnyConnection,
    guild: GuildId,
    player: PlayerId,
    calendar: &Calendar,
    day: Day,
) -> Result<i64> {
    let query = sqlx::query_scalar(
        "SELECT COUNT(*) FROM results
         WHERE guild = $1 AND player = $2 AND ended_at >= $3 AND ended_at < $4 AND is_lone = 1",
    );
    let query =
        query.bind(guild).bind(player).bind(calendar.start(day).0).bind(calendar.end(day).0);
    Ok(query.fetch_one(connection).await?)
}

impl Store {
    /// Returns a player's results in a server, oldest first.
    pub async fn results_of(&self, guild: GuildId, player: PlayerId) -> Result<Vec<GameResult>> {
        let query = sqlx::query(
            "SELECT game, daily, won, helped, is_undecided, points, misses, skill, badges FROM results
             WHERE guild = $1 AND player = $2 ORDER BY ended_at",
        );
        let rows = query.bind(guild).bind(player).fetch_all(&self.pool).await?;
        Ok(parse_rows(&rows, result_from_row))
    }
}

fn result_from_row(row: &AnyRow) -> Result<GameResult> {
    let game: String = row.try_get("game")?;
    let is_set = |column: &str| row.try_get::<i64, _>(column).map(|flag| flag != 0);
    let outcome = if is_set("won")? {
        PlayerOutcome::Won
    } else if is_set("helped")? {
        PlayerOutcome::Helped
    } else if is_set("is_undecided")? {
        PlayerOutcome::Undecided
    } else {
        PlayerOutcome::Lost
    };
    Ok(GameResult {
        game: game.parse().with_context(|| format!("a result of an unknown game, {game:?}"))?,
        daily: row.try_get::<Option<i64>, _>("daily")?.map(Day),
        outcome,
        points: row.try_get("points")?,
        misses: row.try_get("misses")?,
        skill: row.try_get("skill")?,
        badges: Badges(row.try_get("badges")?),
    })
}
