//! Records the results of games that their players have abandoned.
//!
//! An expiry posts no message, so no job is scheduled for it. The clean-up records it, unless the
//! server's standings are read or the game is found in its channel before then.

use anyhow::Result;
use sqlx::{AssertSqlSafe, Connection};

use crate::{
    calendar::Time,
    ids::{GameId, GuildId},
    shards::Shards,
    store::{
        Place, Statement, Store, StoredGame, db::errors::parse_rows, filter_by_shards,
        jobs::wake_autoplay, results,
    },
    table::{EarlyEnd, IDLE_TIMEOUT},
};

impl Store {
    /// Records the results of one server's expired games, and deletes those games.
    pub async fn expire_games_of(&self, guild: GuildId, now: Time) -> Result<()> {
        let sql = format!("{} AND guild = $1", expiry_candidates_sql("$2", "$3"));
        self.expire_each(sqlx::query(AssertSqlSafe(sql)).bind(guild), now).await
    }

    /// Records the results of the expired games in this process's servers, and deletes those games.
    pub(in crate::store) async fn expire_games(&self, shards: Shards, now: Time) -> Result<()> {
        let sql = format!("{} AND", expiry_candidates_sql("$4", "$5"));
        self.expire_each(filter_by_shards(&sql, "guild", shards), now).await
    }

    /// Records the results of an unfinished game, deletes it and wakes autoplay. Does nothing if
    /// the game has changed since it was read.
    pub async fn expire_game(&self, mut game: StoredGame) -> Result<()> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        let delete =
            sqlx::query("DELETE FROM games WHERE id = $1 AND revision = $2 AND is_over = 0");
        let delete = delete.bind(game.id).bind(game.table.revision);
        if delete.execute(&mut *transaction).await?.rows_affected() > 0 {
            game.table.end_early(EarlyEnd::TimeUp);
            results::record(&mut transaction, &mut game).await?;
            wake_autoplay(game.guild).execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Expires those games among `candidates` whose time has run out. `candidates` is an
    /// `expiry_candidates_sql` query whose two times are not bound yet.
    ///
    /// The games are read one at a time, as there may be very many after an outage. Unreadable
    /// ones, such as those from a newer release, are skipped.
    async fn expire_each(&self, candidates: Statement, now: Time) -> Result<()> {
        let candidates = candidates.bind((now - IDLE_TIMEOUT).0).bind(now.0);
        for id in self.fetch_ids::<GameId>(candidates).await? {
            let query =
                sqlx::query("SELECT id, guild, channel, revision, state FROM games WHERE id = $1");
            let rows = query.bind(id).fetch_all(&self.pool).await?;
            if let Some(game) = parse_rows(&rows, StoredGame::from_row).pop()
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
            Place::Channel(_) | Place::Race { .. } | Place::Practice { .. } => {
                Ok(game.table.has_expired(now))
            }
        }
    }
}

/// Returns the SQL for the ids of unfinished games that have a move and may have expired: those
/// idle since `idle_since`, and daily games whose day has ended by `now`. Both are placeholders,
/// like `$2`.
///
/// A private game has slashes in `place`, and a daily one the end of its day in `touched_at`. Games
/// with a deadline and races are left out, as their jobs end them.
fn expiry_candidates_sql(idle_since: &str, now: &str) -> String {
    format!(
        "SELECT id FROM games WHERE is_over = 0 AND revision > 0 AND deadline IS NULL AND race IS NULL
         AND (touched_at <= {idle_since} OR touched_at <= {now} AND place LIKE '%/%')"
    )
}
