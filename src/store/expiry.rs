//! Recording the results of words that their players have walked away from.
//!
//! No message tells of such an end, so no clock waits for it. It is recorded by the clean-up, or
//! sooner by whatever reads the server's standings or finds the game in its channel.

use anyhow::Result;
use sqlx::{AssertSqlSafe, Connection};

use super::{
    Place, Statement, Store, StoredGame, jobs::wake_autoplay, on_shards, results, trouble::readable,
};
use crate::{
    calendar::Time,
    ids::{GameId, GuildId},
    shards::Shards,
    table::IDLE_LIMIT,
};

impl Store {
    /// Brings one server's results up to date, by recording its games whose time has run out.
    pub async fn expire_games_of(&self, guild: GuildId, now: Time) -> Result<()> {
        let sql = format!("{} AND guild = $1", may_have_expired("$2", "$3"));
        self.expire_each(sqlx::query(AssertSqlSafe(sql)).bind(guild), now).await
    }

    /// Records the games whose time has run out, in all of this process's servers.
    pub(super) async fn expire_games(&self, shards: Shards, now: Time) -> Result<()> {
        let sql = format!("{} AND", may_have_expired("$4", "$5"));
        self.expire_each(on_shards(&sql, "guild", shards), now).await
    }

    /// Records the results of an unfinished game and deletes it, unless it has changed since it
    /// was read.
    pub async fn expire_game(&self, mut game: StoredGame) -> Result<()> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        let delete =
            sqlx::query("DELETE FROM games WHERE id = $1 AND revision = $2 AND is_over = 0");
        let delete = delete.bind(game.id).bind(game.table.revision);
        if delete.execute(&mut *transaction).await?.rows_affected() > 0 {
            game.table.cut_short(None);
            results::record(&mut transaction, &mut game).await?;
            wake_autoplay(game.guild).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Reads the games one at a time, as there may be very many after an outage. It passes over any
    /// that it cannot read, such as one from a newer release.
    async fn expire_each(&self, candidates: Statement, now: Time) -> Result<()> {
        let candidates = candidates.bind((now - IDLE_LIMIT).0).bind(now.0);
        for id in self.ids::<GameId>(candidates).await? {
            let query =
                sqlx::query("SELECT id, guild, channel, revision, state FROM games WHERE id = $1");
            let rows = query.bind(id).fetch_all(&self.pool).await?;
            if let Some(game) = readable(&rows, StoredGame::from_row).pop()
                && self.is_out_of_time(&game, now).await?
            {
                self.expire_game(game).await?;
            }
        }
        Ok(())
    }

    async fn is_out_of_time(&self, game: &StoredGame, now: Time) -> Result<bool> {
        match game.place {
            Place::Daily { guild, day, .. } => self.has_daily_closed(guild, day, now).await,
            Place::Channel(_) | Place::Race { .. } => Ok(game.table.has_expired(now)),
        }
    }
}

/// A query for the games with a move in them that have been idle since one parameter, and for the
/// daily ones whose day had ended by the other. A daily game has slashes in its place, and its
/// day's end in `touched_at`. Turn clocks and races end their games themselves.
fn may_have_expired(idle_since: &str, now: &str) -> String {
    format!(
        "SELECT id FROM games WHERE is_over = 0 AND revision > 0 AND deadline IS NULL AND race IS NULL
         AND (touched_at <= {idle_since} OR touched_at <= {now} AND place LIKE '%/%')"
    )
}
