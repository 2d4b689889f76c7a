//! Stores the names of the players who have results in a server.

use anyhow::Result;
use sqlx::{AnyConnection, Row, any::AnyRow};

use crate::{
    ids::GuildId,
    player::Player,
    store::{Store, db::errors::parse_rows},
};

/// Inserts a player if they are not stored yet, and locks their row until the transaction ends.
/// Stored names are not overwritten, as they may be newer than the ones in a game.
pub async fn add_and_lock(
    connection: &mut AnyConnection,
    guild: GuildId,
    player: Player,
) -> Result<()> {
    let query = sqlx::query(
        "INSERT INTO players (id, guild, name, username) VALUES ($1, $2, $3, $4)
         ON CONFLICT (id, guild) DO UPDATE SET name = players.name",
    );
    query
        .bind(player.id)
        .bind(guild)
        .bind(player.name)
        .bind(player.username)
        .execute(connection)
        .await?;
    Ok(())
}

pub fn player_from_row(row: &AnyRow) -> Result<Player> {
    Ok(Player {
        id: row.try_get("player")?,
        name: row.try_get("name")?,
        username: row.try_get("username")?,
    })
}

impl Store {
    /// Returns the players who have results in a server.
    pub async fn players_in(&self, guild: GuildId) -> Result<Vec<Player>> {
        let query =
            sqlx::query("SELECT id AS player, name, username FROM players WHERE guild = $1");
        Ok(parse_rows(&query.bind(guild).fetch_all(&self.pool).await?, player_from_row))
    }

    /// Updates a player's stored names. It writes nothing if they are unchanged, or if the player
    /// has no results in the server.
    pub async fn refresh_name(&self, guild: GuildId, player: &Player) -> Result<()> {
        let about_player = |sql| {
            let query = sqlx::query(sql).bind(player.id).bind(guild);
            query.bind(player.name.clone()).bind(player.username.clone())
        };
        let outdated = about_player(
            "SELECT 1 FROM players WHERE id = $1 AND guild = $2 AND (name <> $3 OR username <> $4)",
        );
        if outdated.fetch_optional(&self.pool).await?.is_some() {
            let update = "UPDATE players SET name = $3, username = $4 WHERE id = $1 AND guild = $2";
            self.write(about_player(update)).await?;
        }
        Ok(())
    }
}
