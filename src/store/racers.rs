//! The people in a race: their tables, and who has been taken out of it.

use std::collections::HashMap;

use anyhow::Result;

use super::{
    Store, StoredGame, StoredRace, players::player_in, races::pseudonym,
    stored_game::player_pattern, trouble::readable,
};
use crate::{
    ids::{PlayerId, RaceId},
    player::Player,
    table::Table,
};

impl Store {
    /// The latest table of each racer who may be ranked, which knows all their rounds.
    pub async fn racers(&self, stored: &StoredRace) -> Result<Vec<Table>> {
        let query = sqlx::query(
            "SELECT id, guild, channel, revision, state FROM games
             WHERE race = $1 AND place IS NOT NULL ORDER BY place",
        );
        let rows = query.bind(stored.id).fetch_all(&self.pool).await?;
        let mut racers = readable(&rows, |row| Ok(StoredGame::from_row(row)?.table));
        // A race can last a week, and a table has the name of its last move.
        let current_names = self.current_names(stored).await?;
        for racer in &mut racers {
            if let Some(player) = current_names.get(&racer.starter) {
                racer.roster.note(player);
            }
        }
        Ok(stored.race.ranked_racers(racers))
    }

    pub async fn count_racers(&self, id: RaceId) -> Result<usize> {
        let query =
            sqlx::query_scalar("SELECT COUNT(*) FROM games WHERE race = $1 AND place IS NOT NULL");
        let count: i64 = query.bind(id).fetch_one(&self.pool).await?;
        Ok(count as usize)
    }

    /// Deletes a racer's games, and keeps them from starting again with the words known.
    pub async fn exclude_racer(&self, race: RaceId, player: PlayerId) -> Result<()> {
        let exclude = sqlx::query(
            "INSERT INTO race_exclusions (race, pseudonym) VALUES ($1, $2) ON CONFLICT DO NOTHING",
        );
        self.write(exclude.bind(race).bind(pseudonym(race, player))).await?;
        let delete = sqlx::query("DELETE FROM games WHERE race = $1 AND state LIKE $2");
        self.write(delete.bind(race).bind(player_pattern(player))).await?;
        Ok(())
    }

    pub async fn is_excluded_from(&self, race: RaceId, player: PlayerId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM race_exclusions WHERE race = $1 AND pseudonym = $2");
        let query = query.bind(race).bind(pseudonym(race, player));
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }

    /// The names of the racers who have results in the server. A racer's place ends in their id.
    async fn current_names(&self, stored: &StoredRace) -> Result<HashMap<PlayerId, Player>> {
        let query = sqlx::query(
            "SELECT id AS player, name, username FROM players WHERE guild = $1 AND id IN (
                 SELECT CAST(REPLACE(place, $3, '') AS BIGINT) FROM games
                 WHERE race = $2 AND place IS NOT NULL)",
        );
        let query = query.bind(stored.guild).bind(stored.id).bind(format!("race/{}/", stored.id));
        let players = readable(&query.fetch_all(&self.pool).await?, player_in);
        Ok(players.into_iter().map(|player| (player.id, player)).collect())
    }
}
