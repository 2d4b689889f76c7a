//! Each server's daily recap: when it is due, what it says, and that it is sent once.

use std::{sync::Arc, time::Duration};

use anyhow::Result;

use super::{clocks::Due, restrictions::Restrictions, servers::Servers, tables::Tables};
use crate::{
    board::Board,
    calendar::{Calendar, Day, Time},
    ids::{ChannelId, GuildId},
    pages::{self, PODIUM_LINES, RecapFacts},
    routines::{QUIET_DAYS, RecapSlot},
    standings::{Period, Scope},
    store::{RecapClaim, Saved, ServerSettings, Store},
    voice::Locale,
};

/// How long a claim keeps other processes off.
const CLAIM_LASTS: Duration = Duration::from_secs(30);
/// A recap that a crash left in doubt is sent again only while Discord would know it as a repeat,
/// which it promises for "a few minutes".
const REPEAT_IS_SAFE_FOR: Duration = Duration::from_mins(2);

pub struct Recaps {
    pub(super) store: Arc<Store>,
    pub(super) servers: Arc<Servers>,
    pub(super) tables: Arc<Tables>,
    pub(super) restrictions: Arc<Restrictions>,
}

pub struct Recap {
    pub ticket: RecapTicket,
    pub channel: ChannelId,
    pub board: Board,
    pub locale: Locale,
}

/// This process's claim on a recap, to be settled or released.
#[derive(Clone, Copy)]
pub struct RecapTicket {
    pub guild: GuildId,
    claim: RecapClaim,
}

impl RecapTicket {
    /// The same for every attempt at one recap.
    pub fn nonce(self) -> u64 {
        self.guild.0.wrapping_add_signed(self.claim.day.0)
    }
}

/// None unless the server has a recap.
pub(super) fn next_slot(settings: &ServerSettings, now: Time) -> Option<RecapSlot> {
    let RecapClaim { day, unsettled_since } = settings.last_recap;
    let next_after = |last| settings.routines.next_recap(&settings.calendar, last, now);
    match unsettled_since.filter(|&since| now < since + REPEAT_IS_SAFE_FOR) {
        Some(since) => {
            let again = next_after(day - 1)?;
            Some(RecapSlot { due_at: again.due_at.max(since + CLAIM_LASTS), ..again })
        }
        None => next_after(day),
    }
}

impl Recaps {
    /// The recap to post, if one is due and no other process has it. After one that was due, the
    /// clock's retry finds the next.
    pub async fn claim(&self, guild: GuildId, now: Time) -> Result<Option<Recap>> {
        let due = Due::Recap(guild);
        let clocks = &self.tables.clocks;
        // So that a clock set by these settings does not undo one set by newer ones.
        let held = self.servers.hold(guild).await;
        let settings = self.store.settings(guild).await?;
        let slot = match next_slot(&settings, now) {
            Some(slot) if slot.due_at <= now => slot,
            Some(slot) => {
                clocks.set(due, Some(guild), slot.due_at);
                return Ok(None);
            }
            None => {
                clocks.stop(due);
                return Ok(None);
            }
        };
        drop(held);
        clocks.set_retry(due, Some(guild), now);

        self.store.expire_games_of(guild, now).await?;
        let recent_days = slot.day - (QUIET_DAYS - 1)..=slot.day;
        let mut facts = None;
        if slot.is_introduction || self.store.has_played_on(guild, recent_days).await? {
            facts = Some(self.gather(guild, &settings.calendar, slot.day).await?);
        }
        let claim = RecapClaim { day: slot.day, unsettled_since: facts.is_some().then_some(now) };
        let saved = self.store.replace_recap_claim(guild, settings.last_recap, claim).await?;
        let locale = settings.locale.unwrap_or(settings.routines.discord_locale);
        Ok(facts.filter(|_| saved == Saved::Yes).map(|facts| Recap {
            ticket: RecapTicket { guild, claim },
            channel: slot.channel,
            board: pages::recap(locale, &facts, &self.restrictions.filter(Some(guild))),
            locale,
        }))
    }

    /// It has been sent, or never can be.
    pub async fn settle(&self, ticket: RecapTicket) -> Result<()> {
        self.note_last(ticket, ticket.claim.day).await
    }

    /// It is to be tried again, until it is too late.
    pub async fn release(&self, ticket: RecapTicket) -> Result<()> {
        self.note_last(ticket, ticket.claim.day - 1).await
    }

    async fn note_last(&self, ticket: RecapTicket, day: Day) -> Result<()> {
        let settled = RecapClaim { day, unsettled_since: None };
        // A process that has taken it over settles it too.
        self.store.replace_recap_claim(ticket.guild, ticket.claim, settled).await.map(drop)
    }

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
