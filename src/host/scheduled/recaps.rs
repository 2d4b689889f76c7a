//! Works out when each server's daily recap is due, and builds it.

use anyhow::Result;

use super::{autoplay, channel_setup, reminders::MAX_REMINDERS};
use crate::{
    calendar::{Calendar, Day, Time},
    channel_setup::{MAX_DAYS_WITHOUT_PLAYERS, ScheduledRecap},
    host::Host,
    i18n::Locale,
    ids::{ChannelId, GuildId, PlayerId},
    page::Page,
    pages::{self, FinishedPeriod, PODIUM_LINES, RecapData},
    standings::{LeaderboardScope, Period, RankedGames},
    store::ServerSettings,
};

/// The most rows of the daily word's leaderboard that are read to find who shares first place.
const MAX_DAILY_WINNERS: usize = 1000;

/// A recap that is ready to be posted.
pub struct Recap {
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The day that the recap covers.
    pub day: Day,
    pub page: Page,
    pub locale: Locale,
    /// The players who have asked to be pinged by it.
    pub reminded: Vec<PlayerId>,
}

impl Recap {
    /// Returns a nonce that is the same for every attempt to post this recap, so that Discord can
    /// drop a duplicate.
    pub fn nonce(&self) -> u64 {
        self.guild.0.wrapping_add_signed(self.day.0)
    }
}

/// Returns the recap to post now, if any, and when the next one is due. If no one has played in
/// recent days, the recap is marked as done instead, unless it is the introductory one or someone
/// waits for a reminder.
pub(in crate::host) async fn prepare(
    host: &Host,
    guild: GuildId,
    now: Time,
) -> Result<(Option<Recap>, Option<Time>)> {
    let ServerSettings { channel_setups, calendar, mut last_recap, locale, .. } =
        host.store.settings(guild).await?;
    let next_after = |day| channel_setups.next_recap(&calendar, day, now);
    // A last recap in the future was sent while the clock was wrong. Move the marker back, so
    // that recaps resume with the next one that becomes due.
    let today = calendar.today(now);
    if last_recap > today {
        let is_past = next_after(today - 2).is_some_and(|yesterdays| yesterdays.due_at < now);
        last_recap = if is_past { today - 1 } else { today - 2 };
        mark_done(host, guild, last_recap).await?;
    }
    let scheduled = match next_after(last_recap) {
        Some(slot) if slot.due_at <= now => slot,
        later => return Ok((None, later.map(|slot| slot.due_at))),
    };
    let ScheduledRecap { channel, day, .. } = scheduled;
    let next = next_after(day).map(|next| next.due_at);

    host.store.expire_games_of(guild, now).await?;
    let recent_days = day - (MAX_DAYS_WITHOUT_PLAYERS - 1)..=day;
    let mut reminded = host.store.reminded_players(guild, now).await?;
    reminded.truncate(MAX_REMINDERS);
    if !scheduled.is_introduction
        && reminded.is_empty()
        && !host.store.has_played_on(guild, recent_days).await?
    {
        mark_done(host, guild, day).await?;
        return Ok((None, next));
    }
    let facts = load_recap_data(host, guild, &calendar, day, reminded).await?;
    let locale = locale.unwrap_or(channel_setups.discord_locale);
    let page = pages::recap(locale, &facts, &host.restrictions.name_filter(guild));
    Ok((Some(Recap { guild, channel, day, page, locale, reminded: facts.reminded }), next))
}

/// Records that the recap of `day` has been posted in `channel`, which ends any pause there. The
/// channel's waiting game is posted again, as the recap has buried it.
pub async fn mark_posted(
    host: &Host,
    guild: GuildId,
    channel: ChannelId,
    day: Day,
    now: Time,
) -> Result<()> {
    autoplay::post_again(host, channel, now).await?;
    mark_done(host, guild, day).await?;
    channel_setup::record_accepted_post(host, guild, channel, now).await
}

/// Records that the recap of `day` has been sent, or never will be.
pub async fn mark_done(host: &Host, guild: GuildId, day: Day) -> Result<()> {
    host.store.save_last_recap(guild, day).await
}

/// Reads what the recap of `day` shows, including the podium of a week or month that ended with
/// that day.
async fn load_recap_data(
    host: &Host,
    guild: GuildId,
    calendar: &Calendar,
    day: Day,
    reminded: Vec<PlayerId>,
) -> Result<RecapData> {
    let word =
        host.store.daily_word(guild, day).await?.map(|word| word.secret.text_with_spelling());
    let restrictions = host.restrictions.for_server(guild);
    let calendar = calendar.clone().with_outages(host.store.outages().await?);
    let morning = calendar.today(calendar.end(day));
    let mut periods = Vec::new();
    for period in [Period::LastWeek, Period::LastMonth] {
        if day < period.storage_period().start(morning) {
            periods.push(load_period(host, guild, period, morning).await?);
        }
    }
    Ok(RecapData {
        day,
        word: word.filter(|word| !restrictions.words.occurs_in(word)),
        results: host.store.daily_results(guild, day).await?,
        streak: host.store.server_streak(guild, &calendar, day).await?,
        periods,
        reminded,
    })
}

/// Reads the best players of the week or month that ended before `morning`.
async fn load_period(
    host: &Host,
    guild: GuildId,
    period: Period,
    morning: Day,
) -> Result<FinishedPeriod> {
    let read = |games, lines| {
        host.store.ranking(guild, LeaderboardScope { games, period }, morning, 0..lines, None)
    };
    let best = read(RankedGames::All, PODIUM_LINES).await?.standings;
    let mut daily_winners = read(RankedGames::DailyWord, MAX_DAILY_WINNERS).await?.standings;
    daily_winners.retain(|standing| standing.rank == 0);
    Ok(FinishedPeriod { period, best, daily_winners })
}
