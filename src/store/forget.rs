//! Erases a player's data, for `/forget`.

use anyhow::Result;
use tracing::error;

use super::{
    Place, Store, StoredGame,
    db::{
        errors::{none_if_damaged, parse_rows},
        stored_game::player_pattern,
    },
    games::races::pseudonym,
};
use crate::{
    calendar::Time,
    ids::{GameId, GuildId, PlayerId, RaceId},
};

impl Store {
    /// Returns the places of a player's games: shared games in play, and private games whether
    /// finished or not. If `guild` is `None`, it searches all servers.
    pub async fn places_of(&self, player: PlayerId, guild: Option<GuildId>) -> Result<Vec<Place>> {
        let query = sqlx::query(
            "SELECT id, guild, channel, revision, state FROM games
             WHERE place IS NOT NULL AND guild = COALESCE($2, guild) AND state LIKE $1",
        );
        let query = query.bind(player_pattern(player)).bind(guild.map(|guild| guild.0 as i64));
        Ok(parse_rows(&query.fetch_all(&self.pool).await?, |row| {
            Ok(StoredGame::from_row(row)?.place)
        }))
    }

    /// Deletes a player's private game, and records that they may not play its daily word or its
    /// race again. Does nothing for a channel's game.
    pub async fn erase_private_game(&self, place: Place, now: Time) -> Result<()> {
        match place {
            Place::Daily { guild, player, day } => {
                self.add_daily_mark(guild, day, player, now).await?;
                self.clear_place(place).await
            }
            Place::Race { race, player } => self.exclude_racer(race, player).await,
            Place::Practice { .. } => self.clear_place(place).await,
            Place::Channel(_) => Ok(()),
        }
    }

    /// Erases a player's records in every server, except their bans, and removes them from finished
    /// games and as the starter of races. On SQLite it also requests a purge of the file.
    ///
    /// The caller must first remove them from the games in play, which would otherwise add new
    /// results.
    pub async fn forget(&self, player: PlayerId, now: Time) -> Result<()> {
        self.erase_record(player).await?;
        let query = sqlx::query("SELECT id FROM games WHERE state LIKE $1");
        for id in self.fetch_ids(query.bind(player_pattern(player))).await? {
            while !self.remove_from_finished_game(id, player, now).await? {}
        }
        let started = sqlx::query("SELECT id FROM races WHERE starter = $1").bind(player);
        for race in self.fetch_ids::<RaceId>(started).await? {
            let hide = sqlx::query("UPDATE races SET starter = $2 WHERE id = $1");
            self.write(hide.bind(race).bind(pseudonym(race, player))).await?;
        }
        self.request_purge(now).await
    }

    /// Records that SQLite's file must be rewritten to remove the remains of erased rows. Does
    /// nothing on PostgreSQL.
    pub(super) async fn request_purge(&self, now: Time) -> Result<()> {
        if self.writer.is_some() {
            self.write(sqlx::query("INSERT INTO owed_purges VALUES ($1)").bind(now.0)).await?;
        }
        Ok(())
    }

    /// Returns a player's direct messages with the bot. Discord gives each person one.
    pub async fn direct_messages_of(&self, player: PlayerId) -> Result<Vec<GuildId>> {
        self.fetch_ids(sqlx::query("SELECT id FROM guilds WHERE owner = $1").bind(player)).await
    }

    /// Removes the remains of erased players from SQLite's file and log, if a purge is pending. A
    /// failure, such as during a backup, is logged, and the next clean-up retries.
    pub async fn purge_forgotten(&self) {
        if let Some(writer) = &self.writer
            && let Err(fault) = writer.purge_if_pending().await
        {
            error!("erased data stays in the database's files until the next clean-up: {fault:#}");
        }
    }

    /// Deletes a player's results, names and other rows in every server, except their bans.
    async fn erase_record(&self, player: PlayerId) -> Result<()> {
        let guilds = sqlx::query("SELECT guild FROM players WHERE id = $1");
        for guild in self.fetch_ids(guilds.bind(player)).await? {
            self.reset_player(guild, player).await?;
        }
        let statements = [
            "DELETE FROM boards_in_use WHERE player = $1",
            "DELETE FROM match_wins WHERE player = $1",
            "DELETE FROM thread_requests WHERE player = $1",
            "DELETE FROM language_tips WHERE player = $1",
            "DELETE FROM reminders WHERE player = $1",
            // Keep the ban and erase only its name, or anyone could lift their own ban.
            "UPDATE bans SET name = '' WHERE player = $1",
        ];
        self.write_each(player, &statements).await
    }

    /// Removes a player from a finished game, or deletes the game if it is their own or is damaged.
    /// Returns false if a concurrent write changed the game, in which case the caller must retry.
    async fn remove_from_finished_game(
        &self,
        id: GameId,
        player: PlayerId,
        now: Time,
    ) -> Result<bool> {
        let game = none_if_damaged(self.game(id).await)?;
        // Skip a game in play: it may be changed only under the host's lock on it.
        if game.as_ref().is_some_and(|game| !game.table.game.is_over()) {
            return Ok(true);
        }
        let Some(mut game) = game.filter(|game| !game.table.belongs_to(player)) else {
            self.write(sqlx::query("DELETE FROM games WHERE id = $1").bind(id)).await?;
            return Ok(true);
        };
        game.table.forget(player, now);
        let update = sqlx::query(
            "UPDATE games SET revision = $2, state = $3 WHERE id = $1 AND revision = $2 - 1",
        );
        Ok(self.write(update.bind(id).bind(game.table.revision).bind(game.state_json()?)).await?
            > 0)
    }
}
