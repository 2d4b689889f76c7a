//! Holds what admins set with `/setup` (a channel's default list, autoplay and the recap), and
//! works out when a recap is due.

use std::{collections::BTreeMap, ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    calendar::{Calendar, Day, Time},
    i18n::{Locale, Wording},
    ids::ChannelId,
    refusal::Reason,
    table::daily_closing_time,
};

/// The hours of the day, in the server's time zone, for which the recap may be set.
pub const RECAP_HOURS: RangeInclusive<u8> = 1..=23;
const DEFAULT_RECAP_HOUR: u8 = 8;
/// The longest that a recap may be overdue. A later one is dropped.
const MAX_RECAP_DELAY: Duration = Duration::from_hours(6);
/// The number of days in a row with no player after which recaps are no longer posted.
pub const MAX_DAYS_WITHOUT_PLAYERS: i64 = 3;
/// The number of days on either side of today that are searched for the next recap. It is enough
/// for a late recap next to a day that a change of time zone skipped.
const DAYS_SEARCHED: i64 = 4;
/// The number of days for which a channel that refuses posts is tried again.
pub const MAX_PAUSED_DAYS: i64 = 7;
/// The most channels of one server that may have a setting.
const MAX_CHANNELS: usize = 50;

/// The `/setup` settings of all of a server's channels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChannelSetups {
    channels: BTreeMap<ChannelId, ChannelSetup>,
    recap_hour: Option<u8>,
    /// The day whose recap was next when the settings last changed, and the time of that change.
    /// That recap is not due before this time, so moving its hour into the past does not make it
    /// too late to post.
    pub pending_at_change: Option<(Day, Time)>,
    /// The server's language as Discord last reported it, for posts that do not respond to a
    /// request.
    pub discord_locale: Locale,
}

/// The `/setup` settings of one channel.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ChannelSetup {
    /// The name of the channel's default list.
    pub list: Option<String>,
    pub autoplay: bool,
    /// The time at which the recap was turned on, if this channel gets it. At most one channel of a
    /// server does.
    recap_since: Option<Time>,
    pub stopped: Option<StopReason>,
    /// Set from when Discord refuses a post of autoplay or the recap until it accepts one.
    pause: Option<Pause>,
}

/// The state of a channel whose autoplay and recap are paused, because Discord refuses their posts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Pause {
    /// The day of the first refusal.
    since: Day,
    /// The time of the latest refusal, or `None` if Discord has since reported that the bot may
    /// post.
    refused_at: Option<Time>,
}

/// The reason why the bot turned off a channel's autoplay or recap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StopReason {
    /// The channel was deleted.
    Deleted,
    /// Discord has not let the bot post in the channel for `MAX_PAUSED_DAYS`.
    Closed,
    /// The channel's list has nothing to deal. This stops only autoplay.
    NoWords,
}

/// The changes that an admin asks for with `/setup`. A field that is `None` leaves its setting
/// unchanged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ChannelSetupChange {
    /// The channel's new default list. `Some(None)` goes back to the server's default.
    pub list: Option<Option<String>>,
    pub autoplay: Option<bool>,
    pub recap: Option<bool>,
    /// The recap's new hour, in the server's time zone. It is refused outside `RECAP_HOURS`.
    pub hour: Option<i64>,
}

/// The channel and the time at which one day's recap is to be posted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScheduledRecap {
    pub channel: ChannelId,
    /// The day that the recap reports on.
    pub day: Day,
    pub due_at: Time,
    /// Whether this is one of the first recaps after they were turned on. Those are posted even if
    /// no one has played.
    pub is_introduction: bool,
}

#[derive(Clone)]
pub enum ChannelSetupRefusal {
    HourOutOfRange,
    TooManyChannels,
}

impl ChannelSetup {
    pub fn is_paused(&self) -> bool {
        self.pause.is_some()
    }

    /// Returns the time of the latest refused post, or `None` if there was none or Discord has
    /// since reported that the bot may post.
    pub fn refused_at(&self) -> Option<Time> {
        self.pause?.refused_at
    }

    /// Returns when autoplay tries again after a refusal, which is at the start of the next day.
    pub fn retry_time(&self, calendar: &Calendar) -> Option<Time> {
        Some(calendar.end(calendar.today(self.refused_at()?)))
    }

    /// Returns whether posts have been refused for so long that another refusal ends the setup.
    pub fn has_been_paused_too_long(&self, today: Day) -> bool {
        self.pause.is_some_and(|pause| today >= pause.since + MAX_PAUSED_DAYS)
    }

    /// Records that a post was refused at `now`, on the server's day `today`.
    pub fn pause(&mut self, today: Day, now: Time) {
        let since = self.pause.map_or(today, |pause| pause.since.min(today));
        self.pause = Some(Pause { since, refused_at: Some(now) });
    }

    /// Lets a paused channel be tried again at once. Only an accepted post ends the pause, as
    /// Discord can refuse one despite the permissions that it reports.
    pub fn retry_now(&mut self) {
        if let Some(pause) = &mut self.pause {
            pause.refused_at = None;
        }
    }

    pub fn end_pause(&mut self) {
        self.pause = None;
    }

    fn is_set(&self) -> bool {
        self.list.is_some() || self.autoplay || self.recap_since.is_some()
    }

    /// Returns whether the channel has a setting, or was stopped for a reason other than deletion.
    fn is_worth_keeping(&self) -> bool {
        self.is_set() || self.stopped.is_some_and(|cause| cause != StopReason::Deleted)
    }
}

impl ChannelSetups {
    pub fn get(&self, channel: ChannelId) -> Option<&ChannelSetup> {
        self.channels.get(&channel)
    }

    /// Returns the recap's time of day as it is shown, such as "8:00".
    pub fn recap_time(&self) -> String {
        format!("{}:00", self.recap_hour())
    }

    pub fn get_mut(&mut self, channel: ChannelId) -> Option<&mut ChannelSetup> {
        self.channels.get_mut(&channel)
    }

    pub fn all(&self) -> impl Iterator<Item = (ChannelId, &ChannelSetup)> {
        self.channels.iter().map(|(&channel, setup)| (channel, setup))
    }

    pub fn autoplay_channels(&self) -> impl Iterator<Item = ChannelId> {
        self.all().filter(|(_, setup)| setup.autoplay).map(|(channel, _)| channel)
    }

    /// Returns the hour of the day at which the recap is posted, in the server's time zone.
    pub fn recap_hour(&self) -> u8 {
        self.recap_hour.unwrap_or(DEFAULT_RECAP_HOUR)
    }

    pub fn recap_channel(&self) -> Option<ChannelId> {
        self.all().find(|(_, setup)| setup.recap_since.is_some()).map(|(channel, _)| channel)
    }

    /// Applies an admin's changes to a channel. It also drops the entries of deleted channels,
    /// which `/setup` reports until then. It refuses a bad hour or too many channels, and may then
    /// leave `self` half changed, so call this on a copy.
    pub fn apply_change(
        &mut self,
        channel: ChannelId,
        change: &ChannelSetupChange,
        now: Time,
    ) -> Result<(), ChannelSetupRefusal> {
        let mut setup = self.get(channel).cloned().unwrap_or_default();
        if let Some(hour) = change.hour {
            let hour = u8::try_from(hour).ok().filter(|hour| RECAP_HOURS.contains(hour));
            self.recap_hour = Some(hour.ok_or(ChannelSetupRefusal::HourOutOfRange)?);
        }
        setup.list = change.list.clone().unwrap_or(setup.list);
        setup.autoplay = change.autoplay.unwrap_or(setup.autoplay);
        setup.stopped = None;
        setup.pause = None;
        match change.recap {
            Some(true) => {
                let before = self.recap_channel().and_then(|other| self.channels.get_mut(&other));
                setup.recap_since =
                    before.and_then(|before| before.recap_since.take()).or(Some(now));
            }
            Some(false) => setup.recap_since = None,
            None => {}
        }
        self.channels.retain(|&other, setup| other != channel && setup.is_worth_keeping());
        if setup.is_set() && !self.has_room() {
            return Err(ChannelSetupRefusal::TooManyChannels);
        }
        self.channels.insert(channel, setup);
        Ok(())
    }

    /// Turns off the settings of a channel that `cause` affects, and records the cause. A channel
    /// in which the bot cannot post keeps its list, as commands still work there. Does nothing if
    /// the channel has no setup.
    pub fn stop(&mut self, channel: ChannelId, cause: StopReason) {
        let Some(setup) = self.channels.get_mut(&channel).filter(|it| it.is_worth_keeping()) else {
            return;
        };
        match cause {
            StopReason::Deleted => *setup = ChannelSetup::default(),
            StopReason::Closed => setup.recap_since = None,
            StopReason::NoWords => {}
        }
        setup.autoplay = false;
        setup.stopped = Some(cause);
        setup.pause = None;
    }

    /// Clears the named list wherever it is a channel's default, and returns those channels.
    pub fn clear_default_list(&mut self, name: &str) -> Vec<ChannelId> {
        let mut channels = Vec::new();
        for (&channel, setup) in &mut self.channels {
            if setup.list.as_deref() == Some(name) {
                setup.list = None;
                channels.push(channel);
            }
        }
        channels
    }

    /// Undoes [`Self::clear_default_list`], except in channels that have since been deleted or
    /// given another list, or that would exceed `MAX_CHANNELS`.
    pub fn restore_default_list(&mut self, name: &str, channels: &[ChannelId]) {
        for &channel in channels {
            let has_room = self.has_room();
            let setup = self.channels.entry(channel).or_default();
            if setup.stopped != Some(StopReason::Deleted) && (has_room || setup.is_set()) {
                setup.list.get_or_insert_with(|| name.to_owned());
            }
        }
    }

    /// Returns the first recap for a day after `last` that is not yet too late to post, and was not
    /// due when a post was last refused. Returns `None` if the recap is off or no such day is near.
    pub fn next_recap(&self, calendar: &Calendar, last: Day, now: Time) -> Option<ScheduledRecap> {
        let channel = self.recap_channel()?;
        let setup = self.get(channel)?;
        let since = setup.recap_since?;
        // A start time that is days in the future was stored while the clock was wrong.
        let since =
            if calendar.today(since) > calendar.today(now) + 1 { Time::LONG_AGO } else { since };
        let recap_for = |day: Day| {
            let end = calendar.end(day);
            let hour = calendar.zone().at(calendar.today(end), self.recap_hour());
            // The recap must wait until the word is closed, even if daylight saving skips an hour.
            let mut due_at = hour.max(daily_closing_time(calendar, day));
            if let Some((_, changed_at)) = self.pending_at_change.filter(|&(it, _)| it == day) {
                due_at = due_at.max(changed_at);
            }
            let is_introduction = since >= calendar.start(day - (MAX_DAYS_WITHOUT_PLAYERS - 1));
            ScheduledRecap { channel, day, due_at, is_introduction }
        };
        let today = calendar.today(now);
        let days =
            (today.0 - DAYS_SEARCHED..=today.0 + DAYS_SEARCHED).map(Day).filter(|&day| day > last);
        let was_not_left_out = |&day: &Day| calendar.start(day) < calendar.end(day);
        days.filter(was_not_left_out)
            .map(recap_for)
            .filter(|slot| setup.refused_at().is_none_or(|refused_at| refused_at < slot.due_at))
            .find(|slot| since <= slot.due_at && now <= slot.due_at + MAX_RECAP_DELAY)
    }

    /// Returns whether another channel can be set up without exceeding `MAX_CHANNELS`.
    fn has_room(&self) -> bool {
        self.channels.values().filter(|setup| setup.is_set()).count() < MAX_CHANNELS
    }
}

impl Reason for ChannelSetupRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::HourOutOfRange => Wording::new("refuse-recap-hour"),
            Self::TooManyChannels => {
                Wording::new("refuse-too-many-setups").number("limit", MAX_CHANNELS)
            }
        }
    }
}
