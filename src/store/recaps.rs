//! Which day's recap a server had last. Whichever process changes that sends it.

use anyhow::Result;

use super::{Saved, Store};
use crate::{
    calendar::{Day, Time},
    ids::GuildId,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RecapClaim {
    pub day: Day,
    /// When a process set out to send it, unless it is known how that went.
    pub unsettled_since: Option<Time>,
}

impl Store {
    /// Overtaken unless the stored one is `before`.
    pub async fn replace_recap_claim(
        &self,
        guild: GuildId,
        before: RecapClaim,
        after: RecapClaim,
    ) -> Result<Saved> {
        let query = sqlx::query(
            "UPDATE guilds SET recap_day = $4, recap_claimed_at = $5
             WHERE id = $1 AND recap_day = $2 AND recap_claimed_at IS NOT DISTINCT FROM $3",
        );
        let mut query = query.bind(guild);
        for claim in [before, after] {
            query = query.bind(claim.day.0).bind(claim.unsettled_since.map(|time| time.0));
        }
        Ok(Saved::from_rows(self.write(query).await?))
    }
}
