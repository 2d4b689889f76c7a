//! Works out when each server's daily recap is due, and builds it.

use std::sync::Arc;

use anyhow::Result;

use super::restrictions::Restrictions;
use crate::{
    board::Board,
    calendar::{Calendar, Day, Time},
    ids::{ChannelId, GuildId},
    pages::{self, PODIUM_LINES, RecapFacts},
    routines::{QUIET_DAYS, RecapSlot},
    standings::{Period, Scope},
    store::{ServerSettings, Store},
    voice::Locale,
};

pub struct Recaps {
    pub(super) store: Arc<Store>,
    pub(super) restrictions: Arc<Restrictions>,
}

/// A recap that is ready to be posted.
pub struct Recap {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The day that the recap covers.
    pub day: Day,
    pub board: Board,
    pub locale: Locale,
}

impl Recap {
    /// Returns a nonce that is the same for every attempt to post this recap, so that Discord can
    /// drop a duplicate.
    pub fn nonce(&self) -> u64 {
        self.guild.0.wrapping_add_signed(self.day.0)
    }
}

impl Recaps {
    /// Returns the recap to post now, if any, and when the next one is due. If no one has played in
    /// recent days, the recap is marked as done instead, unless it is the introductory one.
    pub(super) async fn prepare(
        &self,
        guild: GuildId,
        now: Time,
    ) -> Result<(Option<Recap>, Option<Time>)> {
        let ServerSettings { routines, calendar, mut last_recap, locale, .. } =
            self.store.settings(guild).await?;
        let next_after = |day| routines.next_recap(&calendar, day, now);
        // A last recap in the future was sent while the clock was wrong. Move the marker back, so
        // that recaps resume with the next one that becomes due.
        let today = calendar.today(now);
        if last_recap > today {
            let is_past = next_after(today - 2).is_some_and(|yesterdays| yesterdays.due_at < now);
            last_recap = if is_past { today - 1 } else { today - 2 };
            self.settle(guild, last_recap).await?;
        }
        let slot = match next_after(last_recap) {
            Some(slot) if slot.due_at <= now => slot,
            later => return Ok((None, later.map(|slot| slot.due_at))),
        };
        let RecapSlot { channel, day, .. } = slot;
        let next = next_after(day).map(|next| next.due_at);

        self.store.expire_games_of(guild, now).await?;
        let recent_days = day - (QUIET_DAYS - 1)..=day;
        if !slot.is_introduction && !self.store.has_played_on(guild, recent_days).await? {
            self.settle(guild, day).await?;
            return Ok((None, next));
        }
        let facts = self.gather(guild, &calendar, day).await?;
        let locale = locale.unwrap_or(routines.discord_locale);
        let board = pages::recap(locale, &facts, &self.restrictions.filter(Some(guild)));
        Ok((Some(Recap { guild, channel, day, board, locale }), next))
    }

    /// Records that the recap of `day` has been sent, or never will be.
    pub async fn settle(&self, guild: GuildId, day: Day) -> Result<()> {
        self.store.save_last_recap(guild, day).await
    }

    /// Reads what the recap of `day` shows, including the podium of a week or month that ended with
    /// that day.
    async fn gather(&self, guild: GuildId, calendar: &Calendar, day: Day) -> Result<RecapFacts> {
        let word = self.store.daily_word(guild, day).await?.map(|word| word.secret.in_full());
        let barred = self.restrictions.of(Some(guild));
        let morning = calendar.today(calendar.end(day));
        let mut podiums = Vec::new();
        for period in [Period::LastWeek, Period::LastMonth] {
            if day < period.while_running().start(morning) {
                let scope = Scope { game: None, period };
                let ranking = self.store.ranking(guild, scope, morning, 0..PODIUM_LINES, None);
                podiums.push((period, ranking.await?.standings));
            }
        }
        Ok(RecapFacts {
            day,
            word: word.filter(|word| !barred.words.occurs_in(word)),
            results: self.store.daily_results(guild, day).await?,
            streak: self.store.server_streak(guild, calendar, day).await?,
            podiums,
        })
    }
}
