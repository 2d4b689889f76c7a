//! What a server's channels do by themselves, as admins set it with `/setup`, and when a recap is due.

use std::{collections::BTreeMap, ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    calendar::{Calendar, Day, Time},
    ids::ChannelId,
    refusal::Reason,
    table::daily_closing_time,
    voice::{Locale, Wording},
};

pub const RECAP_HOURS: RangeInclusive<u8> = 1..=23;
const USUAL_HOUR: u8 = 8;
/// A recap that is later than this is dropped.
const LONGEST_DELAY: Duration = Duration::from_hours(6);
/// After so many days with no player the recap falls silent.
pub const QUIET_DAYS: i64 = 3;
/// On either side of today: enough for a late recap beside a day that a change of zone left out.
const DAYS_SEARCHED: i64 = 4;
const MAX_CHANNELS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Routines {
    channels: BTreeMap<ChannelId, Routine>,
    recap_hour: Option<u8>,
    /// The day whose recap was next when the settings last changed, and when that was. A change
    /// that puts its hour in the past does not make it late.
    pub pending_at_change: Option<(Day, Time)>,
    /// What Discord last said that the server speaks, for posts that answer no request.
    pub discord_locale: Locale,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Routine {
    /// The name of the channel's default list.
    pub list: Option<String>,
    pub autoplay: bool,
    /// When the recap was turned on. At most one channel has it.
    recap_since: Option<Time>,
    pub stopped: Option<Stoppage>,
}

/// Why the bot has turned a routine off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stoppage {
    Deleted,
    Closed,
    /// Its list has nothing to deal, which stops only autoplay.
    NoWords,
}

/// What an admin asks for. None leaves a part as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoutineChange {
    /// With None inside for the server's list.
    pub list: Option<Option<String>>,
    pub autoplay: Option<bool>,
    pub recap: Option<bool>,
    pub hour: Option<i64>,
}

/// One day's recap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecapSlot {
    pub channel: ChannelId,
    /// The day that it tells of.
    pub day: Day,
    pub due_at: Time,
    /// Whether it is one of the first, which come whether or not anyone has played.
    pub is_introduction: bool,
}

pub enum RoutineRefusal {
    HourOutOfRange,
    TooManyChannels,
}

impl Routine {
    fn is_set(&self) -> bool {
        self.list.is_some() || self.autoplay || self.recap_since.is_some()
    }

    fn is_worth_keeping(&self) -> bool {
        self.is_set() || self.stopped.is_some_and(|cause| cause != Stoppage::Deleted)
    }
}

impl Routines {
    pub fn of(&self, channel: ChannelId) -> Option<&Routine> {
        self.channels.get(&channel)
    }

    pub fn all(&self) -> impl Iterator<Item = (ChannelId, &Routine)> {
        self.channels.iter().map(|(&channel, routine)| (channel, routine))
    }

    pub fn autoplay_channels(&self) -> impl Iterator<Item = ChannelId> {
        self.all().filter(|(_, routine)| routine.autoplay).map(|(channel, _)| channel)
    }

    pub fn recap_hour(&self) -> u8 {
        self.recap_hour.unwrap_or(USUAL_HOUR)
    }

    pub fn recap_channel(&self) -> Option<ChannelId> {
        self.all().find(|(_, routine)| routine.recap_since.is_some()).map(|(channel, _)| channel)
    }

    /// It also forgets deleted channels, which `/setup` tells of until then. A refusal may leave
    /// it half changed, so this is for a copy.
    pub fn change(
        &mut self,
        channel: ChannelId,
        change: &RoutineChange,
        now: Time,
    ) -> Result<(), RoutineRefusal> {
        let mut routine = self.of(channel).cloned().unwrap_or_default();
        if let Some(hour) = change.hour {
            let hour = u8::try_from(hour).ok().filter(|hour| RECAP_HOURS.contains(hour));
            self.recap_hour = Some(hour.ok_or(RoutineRefusal::HourOutOfRange)?);
        }
        routine.list = change.list.clone().unwrap_or(routine.list);
        routine.autoplay = change.autoplay.unwrap_or(routine.autoplay);
        routine.stopped = None;
        match change.recap {
            Some(true) => {
                let before = self.recap_channel().and_then(|other| self.channels.get_mut(&other));
                routine.recap_since =
                    before.and_then(|before| before.recap_since.take()).or(Some(now));
            }
            Some(false) => routine.recap_since = None,
            None => {}
        }
        self.channels.retain(|&other, routine| other != channel && routine.is_worth_keeping());
        if routine.is_set() && !self.has_room() {
            return Err(RoutineRefusal::TooManyChannels);
        }
        self.channels.insert(channel, routine);
        Ok(())
    }

    /// A channel that is only closed to the bot keeps its list, as commands work there all the same.
    pub fn stop(&mut self, channel: ChannelId, cause: Stoppage) {
        let Some(routine) = self.channels.get_mut(&channel).filter(|it| it.is_worth_keeping())
        else {
            return;
        };
        match cause {
            Stoppage::Deleted => *routine = Routine::default(),
            Stoppage::Closed => routine.recap_since = None,
            Stoppage::NoWords => {}
        }
        routine.autoplay = false;
        routine.stopped = Some(cause);
    }

    /// Returns the channels whose default it was.
    pub fn forget_list(&mut self, name: &str) -> Vec<ChannelId> {
        let mut channels = Vec::new();
        for (&channel, routine) in &mut self.channels {
            if routine.list.as_deref() == Some(name) {
                routine.list = None;
                channels.push(channel);
            }
        }
        channels
    }

    /// Undoes [`Self::forget_list`], except where a channel has another list by now, or no room.
    pub fn restore_list(&mut self, name: &str, channels: &[ChannelId]) {
        for &channel in channels {
            let has_room = self.has_room();
            let routine = self.channels.entry(channel).or_default();
            if routine.stopped != Some(Stoppage::Deleted) && (has_room || routine.is_set()) {
                routine.list.get_or_insert_with(|| name.to_owned());
            }
        }
    }

    /// The first recap of a day after `last` that is not too late by now.
    pub fn next_recap(&self, calendar: &Calendar, last: Day, now: Time) -> Option<RecapSlot> {
        let channel = self.recap_channel()?;
        let since = self.of(channel)?.recap_since?;
        // A time that is days away was stored while the clock was wrong.
        let since =
            if calendar.today(since) > calendar.today(now) + 1 { Time::LONG_AGO } else { since };
        let slot = |day: Day| {
            let end = calendar.end(day);
            let hour = calendar.zone().at(calendar.today(end), self.recap_hour());
            // The word must be closed, also where daylight saving leaves out an hour.
            let mut due_at = hour.max(daily_closing_time(calendar, day));
            if let Some((_, changed_at)) = self.pending_at_change.filter(|&(it, _)| it == day) {
                due_at = due_at.max(changed_at);
            }
            let is_introduction = since >= calendar.start(day - (QUIET_DAYS - 1));
            RecapSlot { channel, day, due_at, is_introduction }
        };
        let today = calendar.today(now);
        let days =
            (today.0 - DAYS_SEARCHED..=today.0 + DAYS_SEARCHED).map(Day).filter(|&day| day > last);
        let was_not_left_out = |&day: &Day| calendar.start(day) < calendar.end(day);
        days.filter(was_not_left_out)
            .map(slot)
            .find(|slot| since <= slot.due_at && now <= slot.due_at + LONGEST_DELAY)
    }

    fn has_room(&self) -> bool {
        self.channels.values().filter(|routine| routine.is_set()).count() < MAX_CHANNELS
    }
}

impl Reason for RoutineRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::HourOutOfRange => Wording::new("refuse-recap-hour"),
            Self::TooManyChannels => {
                Wording::new("refuse-too-many-setups").number("limit", MAX_CHANNELS)
            }
        }
    }
}
