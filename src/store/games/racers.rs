//! Queries about a race's players: their tables, and who has been excluded from the race.

use std::collections::HashMap;

use anyhow::Result;

use super::races::pseudonym;
use crate::{
    ids::{PlayerId, RaceId},
    player::Player,
    store::{
        Statement, Store, StoredGame, StoredRace,
        db::{errors::parse_rows, stored_game::player_pattern},
        results::players::player_from_row,
    },
    table::Table,
};

impl Store {
    /// Returns the latest table of each racer who may be ranked. That table covers all of the
    /// racer's rounds. Unreadable ones are skipped, and the result is not in order of rank.
    pub async fn racers(&self, stored: &StoredRace) -> Result<Vec<Table>> {
        let query = sqlx::query(
            "SELECT id, guild, channel, revision, state FROM games
             WHERE race = $1 AND place IS NOT NULL ORDER BY place",
        );
        let rows = query.bind(stored.id).fetch_all(&self.pool).await?;
        let mut racers = parse_rows(&rows, |row| Ok(StoredGame::from_row(row)?.table));
        // Refresh the names: a table has the name from its last move, and a race can last a week.
        let current_names = self.current_names(stored).await?;
        for racer in &mut racers {
            if let Some(player) = current_names.get(&racer.starter) {
                racer.roster.insert(player);
            }
        }
        Ok(stored.race.rankable_racers(racers))
    }

    /// Counts the players who have a game in the race, including finished and banned ones.
    pub async fn count_racers(&self, id: RaceId) -> Result<usize> {
        let query =
            sqlx::query_scalar("SELECT COUNT(*) FROM games WHERE race = $1 AND place IS NOT NULL");
        let count: i64 = query.bind(id).fetch_one(&self.pool).await?;
        Ok(count as usize)
    }

    /// Deletes a player's games in a race and their results on its words, and bars them from
    /// joining it, as they have seen those words.
    pub async fn exclude_racer(&self, race: RaceId, player: PlayerId) -> Result<()> {
        self.write(exclusion(race, player)).await?;
        let delete = sqlx::query("DELETE FROM games WHERE race = $1 AND state LIKE $2");
        self.write(delete.bind(race).bind(player_pattern(player))).await?;
        let delete = sqlx::query(
            "DELETE FROM entry_results
             WHERE guild = (SELECT guild FROM races WHERE id = $1) AND player = $2 AND race = $1",
        );
        self.write(delete.bind(race).bind(player)).await?;
        Ok(())
    }

    pub async fn is_excluded_from(&self, race: RaceId, player: PlayerId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM race_exclusions WHERE race = $1 AND pseudonym = $2");
        let query = query.bind(race).bind(pseudonym(race, player));
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }

    /// Returns the stored names of those racers who have results in the server. The query takes
    /// each racer's id from the end of the `place` column.
    async fn current_names(&self, stored: &StoredRace) -> Result<HashMap<PlayerId, Player>> {
        let query = sqlx::query(
            "SELECT id AS player, name, username FROM players WHERE guild = $1 AND id IN (
                 SELECT CAST(REPLACE(place, $3, '') AS BIGINT) FROM games
                 WHERE race = $2 AND place IS NOT NULL)",
        );
        let query = query.bind(stored.guild).bind(stored.id).bind(format!("race/{}/", stored.id));
        let players = parse_rows(&query.fetch_all(&self.pool).await?, player_from_row);
        Ok(players.into_iter().map(|player| (player.id, player)).collect())
    }
}

/// Builds the statement that bars a player from a race.
pub(super) fn exclusion(race: RaceId, player: PlayerId) -> Statement {
    let sql =
        "INSERT INTO race_exclusions (race, pseudonym) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    sqlx::query(sql).bind(race).bind(pseudonym(race, player))
}
