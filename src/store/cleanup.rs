//! Deleting what no one needs any more.

use std::time::Duration;

use anyhow::Result;

use super::{BOARD_USE_KEPT_FOR, Store, THREADS_COUNT_FOR, lists::SPARED_FOR, on_shards};
use crate::{
    calendar::Time,
    ids::{ChannelId, GuildId},
    routines::QUIET_DAYS,
    shards::Shards,
    standings::Period,
    table::{FINISHED_LIMIT, IDLE_LIMIT},
};

/// How long a server's data waits for the bot to be invited back.
const REMOVED_LIMIT: Duration = Duration::from_hours(30 * 24);
/// How long the data of a server without the bot stays unused. Discord does not tell when such a
/// server drops the commands.
const UNUSED_LIMIT: Duration = Duration::from_hours(365 * 24);
/// No server's today is further behind UTC's, even just after a change of zone.
const MOST_DAYS_BEHIND: i64 = 2;
/// A late recap tells of the day before yesterday.
const MOST_DAYS_TO_RECAP: i64 = 2;

impl Store {
    pub async fn clean_up(&self, shards: Shards, now: Time) -> Result<()> {
        for guild in self.abandoned_guilds(shards, now).await? {
            self.erase_guild(guild).await?;
        }
        // One that is long past its end and still runs is unreadable.
        let old_races = on_shards("SELECT id FROM races WHERE ends_at <= $4 AND", "guild", shards);
        for race in self.ids(old_races.bind((now - FINISHED_LIMIT).0)).await? {
            self.delete_race(race).await?;
        }
        self.expire_games(shards, now).await?;
        self.prune_daily_marks(shards, now).await?;
        let today = now.utc_day() - MOST_DAYS_BEHIND;
        let oldest_to_recap = today - MOST_DAYS_TO_RECAP;
        // Its recap looks back from there for anyone who has played.
        let recent = oldest_to_recap - (QUIET_DAYS - 1);
        for (sql, limit) in [
            (
                // The idle games that had results to record were deleted above. One with a deadline
                // is left to its job, which may have a podium to post.
                "DELETE FROM games
                 WHERE is_over = 0 AND deadline IS NULL AND race IS NULL AND touched_at <= $4 AND",
                (now - IDLE_LIMIT).0,
            ),
            (
                "DELETE FROM games WHERE race IS NULL AND touched_at <= $4 AND",
                (now - FINISHED_LIMIT).0,
            ),
            ("DELETE FROM boards_in_use WHERE used_at <= $4 AND", (now - BOARD_USE_KEPT_FOR).0),
            ("DELETE FROM undo_steps WHERE made_at <= $4 AND", (now - SPARED_FOR).0),
            ("DELETE FROM daily_words WHERE day < $4 AND", oldest_to_recap.0),
            ("DELETE FROM thread_requests WHERE asked_at <= $4 AND", (now - THREADS_COUNT_FOR).0),
            ("DELETE FROM totals WHERE period = 'today' AND first_day < $4 AND", recent.0),
            (
                "DELETE FROM totals WHERE period = 'week' AND first_day < $4 AND",
                Period::LastWeek.start(today).0,
            ),
            (
                "DELETE FROM totals WHERE period = 'month' AND first_day < $4 AND",
                Period::LastMonth.start(today).0,
            ),
        ] {
            self.write(on_shards(sql, "guild", shards).bind(limit)).await?;
        }
        let done = on_shards("DELETE FROM removals WHERE due_at IS NULL AND", "guild", shards);
        self.write(done).await?;
        self.prune_files(shards, now).await?;
        self.prune_versions(shards, now).await?;
        self.purge_forgotten().await;
        Ok(())
    }

    /// All that a deleted channel had besides its shared game.
    pub async fn erase_channel(&self, channel: ChannelId) -> Result<()> {
        let races = sqlx::query("SELECT id FROM races WHERE channel = $1");
        for race in self.ids(races.bind(channel)).await? {
            self.delete_race(race).await?;
        }
        self.write_each(channel, &["DELETE FROM marathon_records WHERE channel = $1"]).await
    }

    /// The servers that have removed the bot, and those without it that no longer use the commands.
    async fn abandoned_guilds(&self, shards: Shards, now: Time) -> Result<Vec<GuildId>> {
        // Where the last use is not known, the year begins now.
        let unknown = "UPDATE guilds SET used_at = $4 WHERE used_at IS NULL AND";
        self.write(on_shards(unknown, "id", shards).bind(now.0)).await?;
        let sql = "SELECT id FROM guilds WHERE (removed_at <= $4
             OR removed_at IS NULL AND has_bot = 0 AND used_at <= $5) AND";
        let query = on_shards(sql, "id", shards).bind((now - REMOVED_LIMIT).0);
        self.ids(query.bind((now - UNUSED_LIMIT).0)).await
    }

    /// Its list versions are left unused, and go as such.
    async fn erase_guild(&self, guild: GuildId) -> Result<()> {
        self.write_each(
            guild,
            &[
                "DELETE FROM games WHERE guild = $1",
                "DELETE FROM race_exclusions WHERE race IN (SELECT id FROM races WHERE guild = $1)",
                "DELETE FROM races WHERE guild = $1",
                "DELETE FROM removals WHERE guild = $1",
                "DELETE FROM undo_steps WHERE guild = $1",
                "DELETE FROM marathon_records WHERE guild = $1",
                "DELETE FROM lists WHERE guild = $1",
                "DELETE FROM decks WHERE guild = $1",
                "DELETE FROM daily_words WHERE guild = $1",
                "DELETE FROM daily_marks WHERE guild = $1",
                "DELETE FROM results WHERE guild = $1",
                "DELETE FROM totals WHERE guild = $1",
                "DELETE FROM players WHERE guild = $1",
                "DELETE FROM bans WHERE guild = $1",
                "DELETE FROM blocked_words WHERE guild = $1",
                "DELETE FROM language_tips WHERE guild = $1",
                "DELETE FROM guilds WHERE id = $1",
            ],
        )
        .await
    }
}
