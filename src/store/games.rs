//! Games in play, and finished ones for as long as their buttons work.

use anyhow::{Result, ensure};
use sqlx::{Connection, Row};

use super::{
    Place, Saved, Statement, Store, StoredGame,
    columns::{NO_GUILD, guild_in, version_of},
    marathons, on_shards, results,
    trouble::readable,
};
use crate::{
    calendar::Time,
    ids::{ChannelId, GameId, GuildId},
    shards::Shards,
};

impl Store {
    pub async fn game_at(&self, place: Place) -> Result<Option<StoredGame>> {
        let query =
            sqlx::query("SELECT id, guild, channel, revision, state FROM games WHERE place = $1")
                .bind(place.key());
        query.fetch_optional(&self.pool).await?.as_ref().map(StoredGame::from_row).transpose()
    }

    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        let query =
            sqlx::query("SELECT id, guild, channel, revision, state FROM games WHERE id = $1")
                .bind(id);
        query.fetch_optional(&self.pool).await?.as_ref().map(StoredGame::from_row).transpose()
    }

    /// The first board of a waiting game answers no one, and so is owed.
    pub async fn insert_game(&self, game: &StoredGame) -> Result<Saved> {
        let owed_at = game.table.is_waiting().then_some(game.table.touched_at);
        Ok(Saved::from_rows(self.write(insertion(game, owed_at)?).await?))
    }

    /// Saves a game's next revision. With its last one go the results, and the `next` round if one
    /// follows at once. Recording the results may add a note to the game, that it gave no points.
    pub async fn update_game(
        &self,
        game: &mut StoredGame,
        next: Option<&StoredGame>,
    ) -> Result<Saved> {
        // Whoever acts on a board has seen it, so it is not owed.
        let update = sqlx::query(
            "UPDATE games SET revision = $2, touched_at = $3, deadline = $4, state = $5, owed_at = NULL
             WHERE id = $1 AND revision = $2 - 1 AND is_over = 0",
        )
        .bind(game.id)
        .bind(game.table.revision)
        .bind(game.table.idle_from().0)
        .bind(game.deadline().map(|deadline| deadline.0))
        .bind(game.state()?);
        if !game.table.game.is_over() {
            return Ok(Saved::from_rows(self.write(update).await?));
        }

        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(Saved::Overtaken);
        }
        let place = match game.place {
            Place::Channel(_) => None,
            // It keeps its place, so that it is played once.
            Place::Daily { .. } | Place::Race { .. } => Some(game.place.key()),
        };
        let now = game.table.touched_at;
        results::record(&mut transaction, game).await?;
        // The state was written above, and has changed since only if points were withheld.
        let new_state = game.table.withholds_points().then(|| game.state()).transpose()?;
        let close = sqlx::query(
            "UPDATE games SET is_over = 1, place = $2, owed_at = $3, state = COALESCE($4, state)
             WHERE id = $1",
        );
        let close = close.bind(game.id).bind(place).bind(game.table.has_podium().then_some(now.0));
        close.bind(new_state).execute(&mut *transaction).await?;
        marathons::record(&mut transaction, game).await?;
        if let Some(next) = next {
            let inserted = insertion(next, Some(now))?.execute(&mut *transaction).await?;
            ensure!(inserted.rows_affected() > 0, "the next round found its place taken");
        }
        transaction.commit().await?;
        Ok(Saved::Yes)
    }

    /// Hands the place that a finished game has kept to the round after it.
    pub async fn replace_game(&self, finished: GameId, next: &StoredGame) -> Result<Saved> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        let release = sqlx::query("UPDATE games SET place = NULL WHERE id = $1").bind(finished);
        release.execute(&mut *transaction).await?;
        let inserted = insertion(next, None)?.execute(&mut *transaction).await?.rows_affected();
        transaction.commit().await?;
        Ok(Saved::from_rows(inserted))
    }

    /// Ends the game in a place with no result.
    pub async fn discard_game(&self, place: Place) -> Result<()> {
        let query =
            sqlx::query("DELETE FROM games WHERE place = $1 AND is_over = 0").bind(place.key());
        self.write(query).await?;
        Ok(())
    }

    /// Overtaken if someone has moved in it.
    pub async fn discard_untouched(&self, game: GameId) -> Result<Saved> {
        let query = sqlx::query("DELETE FROM games WHERE id = $1 AND revision = 0");
        Ok(Saved::from_rows(self.write(query.bind(game)).await?))
    }

    /// The channels that have a shared game.
    pub async fn busy_channels(&self, shards: Shards) -> Result<Vec<ChannelId>> {
        let sql =
            "SELECT channel FROM games WHERE is_over = 0 AND place = CAST(channel AS TEXT) AND";
        self.ids(on_shards(sql, "guild", shards)).await
    }

    /// Also takes a finished game that holds its place, as a daily one does.
    pub async fn clear_place(&self, place: Place) -> Result<()> {
        self.write(sqlx::query("DELETE FROM games WHERE place = $1").bind(place.key())).await?;
        Ok(())
    }

    /// Each channel whose game has a deadline.
    pub async fn deadlines(
        &self,
        shards: Shards,
    ) -> Result<Vec<(ChannelId, Option<GuildId>, Time)>> {
        let sql = "SELECT channel, guild, deadline FROM games WHERE is_over = 0 AND deadline IS NOT NULL AND";
        let rows = on_shards(sql, "guild", shards).fetch_all(&self.pool).await?;
        Ok(readable(&rows, |row| Ok((row.try_get(0)?, guild_in(row)?, Time(row.try_get(2)?)))))
    }

    pub async fn count_live_games(&self, shards: Shards) -> Result<i64> {
        let query = on_shards("SELECT COUNT(*) FROM games WHERE is_over = 0 AND", "guild", shards);
        Ok(query.fetch_one(&self.pool).await?.try_get(0)?)
    }
}

/// Inserts nothing if the game's place is taken.
fn insertion(game: &StoredGame, owed_at: Option<Time>) -> Result<Statement> {
    let query = sqlx::query(
        "INSERT INTO games
             (id, place, guild, channel, list_version, revision, touched_at, deadline, is_over, state, race, owed_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, $9, $10, $11) ON CONFLICT DO NOTHING",
    );
    Ok(query
        .bind(game.id)
        .bind(game.place.key())
        .bind(game.guild.unwrap_or(NO_GUILD))
        .bind(game.channel)
        .bind(version_of(&game.table.setup.list))
        .bind(game.table.revision)
        .bind(game.table.idle_from().0)
        .bind(game.deadline().map(|deadline| deadline.0))
        .bind(game.state()?)
        .bind(game.table.setup.occasion.race().map(|race| race.0))
        .bind(owed_at.map(|time| time.0)))
}
