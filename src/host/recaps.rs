//! Each server's daily recap: when it is due, what it says, and that it is sent once.

use std::{sync::Arc, time::Duration};

use anyhow::Result;

use super::restrictions::Restrictions;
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

/// A recap that a crash left in doubt is sent again only while Discord would know it as a repeat,
/// which it promises for "a few minutes".
const REPEAT_IS_SAFE_FOR: Duration = Duration::from_mins(2);

pub struct Recaps {
    pub(super) store: Arc<Store>,
    pub(super) restrictions: Arc<Restrictions>,
}

pub struct Recap {
    pub ticket: RecapTicket,
    pub channel: ChannelId,
    pub board: Board,
    pub locale: Locale,
}

/// Stands for one attempt at a recap, which is to be settled or released.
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

/// Returns the next recap to send. None unless the server has a recap.
fn next_slot(settings: &ServerSettings, now: Time) -> Option<RecapSlot> {
    let RecapClaim { day, unsettled_since } = settings.last_recap;
    let may_repeat = unsettled_since.is_some_and(|since| now < since + REPEAT_IS_SAFE_FOR);
    settings.routines.next_recap(&settings.calendar, if may_repeat { day - 1 } else { day }, now)
}

impl Recaps {
    /// Returns the recap to post, if one is due, and the time of the one after it.
    pub(super) async fn prepare(
        &self,
        guild: GuildId,
        now: Time,
    ) -> Result<(Option<Recap>, Option<Time>)> {
        let settings = self.store.settings(guild).await?;
        let ServerSettings { routines, calendar, last_recap, .. } = &settings;
        let today = calendar.today(now);
        // The clock was wrong when that recap was sent. The true ones go on from the next that is due.
        if last_recap.day > today {
            let yesterdays = routines.next_recap(calendar, today - 2, now);
            let is_still_to_come =
                yesterdays.is_some_and(|slot| slot.day < today && now <= slot.due_at);
            let day = if is_still_to_come { today - 2 } else { today - 1 };
            let mended = RecapClaim { day, unsettled_since: None };
            let _saved = self.store.replace_recap_claim(guild, *last_recap, mended).await?;
            return Ok((None, Some(now)));
        }
        let slot = match next_slot(&settings, now) {
            Some(slot) if slot.due_at <= now => slot,
            later => return Ok((None, later.map(|slot| slot.due_at))),
        };

        self.store.expire_games_of(guild, now).await?;
        let recent_days = slot.day - (QUIET_DAYS - 1)..=slot.day;
        let mut facts = None;
        if slot.is_introduction || self.store.has_played_on(guild, recent_days).await? {
            facts = Some(self.gather(guild, calendar, slot.day).await?);
        }
        let claim = RecapClaim { day: slot.day, unsettled_since: facts.is_some().then_some(now) };
        let saved = self.store.replace_recap_claim(guild, settings.last_recap, claim).await?;
        let locale = settings.locale.unwrap_or(settings.routines.discord_locale);
        let recap = facts.filter(|_| saved == Saved::Yes).map(|facts| Recap {
            ticket: RecapTicket { guild, claim },
            channel: slot.channel,
            board: pages::recap(locale, &facts, &self.restrictions.filter(Some(guild))),
            locale,
        });
        Ok((recap, routines.next_recap(calendar, slot.day, now).map(|next| next.due_at)))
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
