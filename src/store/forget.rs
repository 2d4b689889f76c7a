//! Erasing a person.

use anyhow::Result;

use super::{Place, Store, trouble::unless_damaged};
use crate::{
    calendar::Time,
    ids::{GameId, PlayerId},
};

impl Store {
    /// Erases a player's record in every server, and takes them out of finished games.
    pub async fn forget(&self, player: PlayerId, now: Time) -> Result<()> {
        // Everyone who has had a part in a game is a key among its names.
        let names_player = format!("%\"{player}\":%");
        // A game that has run out of time would otherwise bring them back at the next clean-up.
        self.expire_games_like(&names_player, now).await?;
        self.erase_record(player).await?;
        // A racer's finished words stay while the race runs, or they could race again knowing them.
        let query = sqlx::query(
            "SELECT id FROM games WHERE is_over = 1 AND state LIKE $1
             AND NOT EXISTS (SELECT 1 FROM races WHERE races.id = games.race AND races.is_over = 0)",
        );
        for id in self.ids(query.bind(names_player)).await? {
            while !self.take_out_of(id, player, now).await? {}
        }
        Ok(())
    }

    async fn erase_record(&self, player: PlayerId) -> Result<()> {
        let guilds = sqlx::query("SELECT guild FROM players WHERE id = $1");
        for guild in self.ids(guilds.bind(player)).await? {
            self.reset_player(guild, player).await?;
        }
        let statements = [
            "DELETE FROM boards_in_use WHERE player = $1",
            "DELETE FROM thread_requests WHERE player = $1",
            "DELETE FROM language_tips WHERE player = $1",
            // A ban stays, or anyone could lift their own.
            "UPDATE bans SET name = '' WHERE player = $1",
            "UPDATE races SET starter = 0 WHERE starter = $1 AND is_over = 1",
        ];
        self.write_each(player, &statements).await
    }

    /// False if someone else was taken out of it at the same moment.
    async fn take_out_of(&self, id: GameId, player: PlayerId, now: Time) -> Result<bool> {
        let game = unless_damaged(self.game(id).await)?;
        if let Some(Place::Daily { guild, day, .. }) = game.as_ref().map(|game| game.place) {
            self.add_daily_mark(guild, day, player, now).await?;
        }
        let Some(mut game) = game.filter(|game| !game.table.belongs_to(player)) else {
            self.write(sqlx::query("DELETE FROM games WHERE id = $1").bind(id)).await?;
            return Ok(true);
        };
        game.table.forget(player);
        let update = sqlx::query(
            "UPDATE games SET revision = $2, state = $3 WHERE id = $1 AND revision = $2 - 1",
        );
        Ok(self.write(update.bind(id).bind(game.table.revision).bind(game.state()?)).await? > 0)
    }
}
