//! Stores who has won a channel's recent matches and races, for the tally that a lobby shows.

use std::{collections::BTreeMap, time::Duration};

use anyhow::Result;
use sqlx::AnyConnection;

use crate::{
    calendar::Time,
    ids::{ChannelId, GuildId, PlayerId},
    store::Store,
};

/// How long a win stays in the tally.
pub const EVENING: Duration = Duration::from_hours(12);

/// A match or a race that has just ended, with its winners.
pub struct FinishedMatch<'a> {
    /// The id of the race, or of the match's last game.
    pub id: i64,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub winners: &'a [PlayerId],
    pub ended_at: Time,
}

impl FinishedMatch<'_> {
    pub async fn record_wins(&self, connection: &mut AnyConnection) -> Result<()> {
        for &winner in self.winners {
            let insert = sqlx::query(
                "INSERT INTO match_wins (channel, match_id, player, guild, won_at)
                 VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            );
            let insert = insert.bind(self.channel).bind(self.id).bind(winner).bind(self.guild);
            insert.bind(self.ended_at.0).execute(&mut *connection).await?;
        }
        Ok(())
    }
}

impl Store {
    /// Counts each player's wins in a channel within the last `EVENING`.
    pub async fn evenings_wins(
        &self,
        guild: GuildId,
        channel: ChannelId,
        now: Time,
    ) -> Result<BTreeMap<PlayerId, i64>> {
        let query = sqlx::query_as(
            "SELECT player, COUNT(*) FROM match_wins WHERE channel = $1 AND won_at > $2 AND guild = $3
             GROUP BY player",
        );
        let rows =
            query.bind(channel).bind((now - EVENING).0).bind(guild).fetch_all(&self.pool).await?;
        Ok(rows.into_iter().collect())
    }
}
