//! The periodic clean-up, which deletes data that is no longer needed.

use std::time::Duration;

use anyhow::Result;

use super::{
    BOARD_USE_RETENTION, Store, THREAD_LIMIT_WINDOW, filter_by_shards,
    lists::UNDO_WINDOW,
    results::{entries::ENTRY_RESULT_RETENTION, match_wins::EVENING},
};
use crate::{
    calendar::Time,
    channel_setup::MAX_DAYS_WITHOUT_PLAYERS,
    ids::{ChannelId, GuildId},
    shards::Shards,
    standings::Period,
    table::{FINISHED_RETENTION, IDLE_TIMEOUT},
};

/// How long a server's data is kept after the bot is removed, in case it is invited back.
const REMOVED_GUILD_RETENTION: Duration = Duration::from_hours(30 * 24);
/// How long a conversation, or a server without the bot, keeps its data after it last used a
/// command. Discord sends no event when the app is uninstalled there.
const UNUSED_GUILD_RETENTION: Duration = Duration::from_hours(365 * 24);
/// The most days that a server's date can be behind UTC's, even just after a change of time zone.
const MAX_DAYS_BEHIND: i64 = 2;
/// The most days that a recap looks back: a late recap covers the day before yesterday.
const MAX_DAYS_TO_RECAP: i64 = 2;

impl Store {
    /// Deletes the expired data of this process's servers, records the results of expired games,
    /// and runs any pending purge.
    pub async fn clean_up(&self, shards: Shards, now: Time) -> Result<()> {
        for guild in self.abandoned_guilds(shards, now).await? {
            self.erase_guild(guild).await?;
        }
        // This includes races still marked as running: one so long past its end must be unreadable.
        let old_races =
            filter_by_shards("SELECT id FROM races WHERE ends_at <= $4 AND", "guild", shards);
        for race in self.fetch_ids(old_races.bind((now - FINISHED_RETENTION).0)).await? {
            self.delete_race(race).await?;
        }
        self.expire_games(shards, now).await?;
        self.prune_daily_marks(shards, now).await?;
        self.prune_reminders(shards, now).await?;
        let today = now.utc_day() - MAX_DAYS_BEHIND;
        let oldest_to_recap = today - MAX_DAYS_TO_RECAP;
        // The recap of that day reads the daily totals back to here, to see if anyone has played.
        let recent = oldest_to_recap - (MAX_DAYS_WITHOUT_PLAYERS - 1);
        for (sql, limit) in [
            (
                // Idle games with results to record were deleted above. A game with a deadline is
                // left to its job, which may have a podium to post.
                "DELETE FROM games
                 WHERE is_over = 0 AND deadline IS NULL AND race IS NULL AND touched_at <= $4 AND",
                (now - IDLE_TIMEOUT).0,
            ),
            (
                "DELETE FROM games WHERE race IS NULL AND touched_at <= $4 AND",
                (now - FINISHED_RETENTION).0,
            ),
            ("DELETE FROM boards_in_use WHERE used_at <= $4 AND", (now - BOARD_USE_RETENTION).0),
            (
                "DELETE FROM entry_results WHERE played_at <= $4 AND",
                (now - ENTRY_RESULT_RETENTION).0,
            ),
            ("DELETE FROM match_wins WHERE won_at <= $4 AND", (now - EVENING).0),
            ("DELETE FROM undo_steps WHERE made_at <= $4 AND", (now - UNDO_WINDOW).0),
            ("DELETE FROM daily_words WHERE day < $4 AND", oldest_to_recap.0),
            ("DELETE FROM thread_requests WHERE asked_at <= $4 AND", (now - THREAD_LIMIT_WINDOW).0),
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
            self.write(filter_by_shards(sql, "guild", shards).bind(limit)).await?;
        }
        // These rows have no job left: a removal is done, and a lobby is closed or unreadable.
        for sql in [
            "DELETE FROM removals WHERE due_at IS NULL AND",
            "DELETE FROM lobbies WHERE due_at IS NULL AND",
        ] {
            self.write(filter_by_shards(sql, "guild", shards)).await?;
        }
        self.prune_files(shards, now).await?;
        self.prune_versions(shards, now).await?;
        self.purge_forgotten().await;
        Ok(())
    }

    /// Deletes a channel's races, lobbies, marathon records and tally of wins, but not its shared
    /// game.
    pub async fn erase_channel(&self, channel: ChannelId) -> Result<()> {
        let races = sqlx::query("SELECT id FROM races WHERE channel = $1");
        for race in self.fetch_ids(races.bind(channel)).await? {
            self.delete_race(race).await?;
        }
        let statements = [
            "DELETE FROM lobbies WHERE channel = $1",
            "DELETE FROM marathon_records WHERE channel = $1",
            "DELETE FROM match_wins WHERE channel = $1",
        ];
        self.write_each(channel, &statements).await
    }

    /// Returns the servers whose data is due for erasure: those that removed the bot
    /// `REMOVED_GUILD_RETENTION` ago, and the conversations and servers without the bot that have
    /// used no command for `UNUSED_GUILD_RETENTION`.
    ///
    /// It also sets `used_at` wherever that is unset.
    async fn abandoned_guilds(&self, shards: Shards, now: Time) -> Result<Vec<GuildId>> {
        // If a server's last use is unknown, count its idle time from now.
        let unknown = "UPDATE guilds SET used_at = $4 WHERE used_at IS NULL AND";
        self.write(filter_by_shards(unknown, "id", shards).bind(now.0)).await?;
        let sql = "SELECT id FROM guilds WHERE (removed_at <= $4
             OR removed_at IS NULL AND has_bot = 0 AND used_at <= $5) AND";
        let query = filter_by_shards(sql, "id", shards).bind((now - REMOVED_GUILD_RETENTION).0);
        self.fetch_ids(query.bind((now - UNUSED_GUILD_RETENTION).0)).await
    }
}
