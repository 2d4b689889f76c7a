//! Stores who has asked to be pinged by a server's recap.

use std::time::Duration;

use anyhow::Result;
use sqlx::AssertSqlSafe;

use crate::{
    calendar::Time,
    ids::{GuildId, PlayerId, RequestId},
    shards::Shards,
    store::{Store, filter_by_shards},
};

/// How long a reminder lasts after its player last finished a game in the server, or asked for it.
pub const REMINDER_LIFETIME: Duration = Duration::from_hours(7 * 24);

impl Store {
    /// Returns the players whose reminder is on and has not lapsed, in the order in which they
    /// asked. It leaves out those who are banned.
    pub async fn reminded_players(&self, guild: GuildId, now: Time) -> Result<Vec<PlayerId>> {
        let sql = format!(
            "SELECT player FROM reminders WHERE guild = $1 AND {}
             AND player NOT IN (SELECT player FROM bans WHERE guild = $1) ORDER BY asked_at, player",
            is_live_sql("$2")
        );
        let query = sqlx::query(AssertSqlSafe(sql)).bind(guild).bind((now - REMINDER_LIFETIME).0);
        self.fetch_ids(query).await
    }

    /// Turns a player's reminder on or off. Returns false if this request has already changed it,
    /// as it would otherwise be changed back by a second process that gets the same press.
    pub async fn set_reminder(
        &self,
        guild: GuildId,
        player: PlayerId,
        is_on: bool,
        request: RequestId,
        now: Time,
    ) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO reminders (guild, player, is_on, request, asked_at) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (guild, player) DO UPDATE SET is_on = $3, request = $4, asked_at = $5
             WHERE reminders.request <> $4",
        );
        let query = query.bind(guild).bind(player).bind(i64::from(is_on)).bind(request);
        Ok(self.write(query.bind(now.0)).await? > 0)
    }

    /// Deletes the reminders on these shards that are off or have lapsed.
    pub(in crate::store) async fn prune_reminders(&self, shards: Shards, now: Time) -> Result<()> {
        let sql = format!("DELETE FROM reminders WHERE NOT ({}) AND", is_live_sql("$4"));
        let delete = filter_by_shards(&sql, "guild", shards).bind((now - REMINDER_LIFETIME).0);
        self.write(delete).await.map(drop)
    }
}

/// Returns the SQL condition that a reminder is on, and that its player has asked or played after
/// the time in the placeholder `since`.
fn is_live_sql(since: &str) -> String {
    format!(
        "is_on = 1 AND (asked_at > {since} OR EXISTS (SELECT 1 FROM results
         WHERE guild = reminders.guild AND player = reminders.player AND ended_at > {since}))"
    )
}
