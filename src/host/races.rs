//! A race as a whole: its opening, its public message and its end. It lives in the store alone.

use std::{sync::Arc, time::Duration};

use anyhow::Result;

use super::{
    Caller, Error, GameRef, Post, RaceView, Sequel,
    clocks::Due,
    error::HostRefusal,
    restrictions::Restrictions,
    slots::{Locked, Slots},
    tables::Tables,
};
use crate::{
    board::Board,
    calendar::Time,
    ids::{ChannelId, GuildId, MessageId, PlayerId, RaceId},
    store::{Owed, Place, Saved, Store, StoredRace, unless_damaged},
    table::{FINISHED_LIMIT, Report, Table},
};

const MAX_RACES: usize = 10;
/// For someone who is no moderator, so that no one member can hold all of a server's.
const MAX_RACES_A_MEMBER: usize = 2;
/// The least time between two updates of a race's message. They are brisk while its start can
/// still be answered, which costs none of the bot's own requests.
const BRISK_PACE: Duration = Duration::from_secs(3);
const BRISK_FOR: Duration = Duration::from_mins(14);
const SLOW_PACE: Duration = Duration::from_secs(20);

pub struct Races {
    store: Arc<Store>,
    tables: Arc<Tables>,
    restrictions: Arc<Restrictions>,
    /// Held while a server's races are counted and one is added.
    openings: Slots<GuildId, ()>,
    /// Held while a racer gets a new word and while a race is ended, so that none slips in after.
    gates: Slots<RaceId, ()>,
}

impl Races {
    pub(super) fn new(
        store: Arc<Store>,
        tables: Arc<Tables>,
        restrictions: Arc<Restrictions>,
    ) -> Self {
        Self { store, tables, restrictions, openings: Slots::default(), gates: Slots::default() }
    }

    /// The message of the channel's newest race, unless it has a shared game to show instead.
    pub async fn show(&self, caller: &Caller) -> Result<Option<RaceView>, Error> {
        let Some(guild) = caller.guild else { return Ok(None) };
        let slot = self.tables.lock(Place::Channel(caller.channel), caller.now).await?;
        if slot.as_ref().is_some_and(|game| !game.table.is_waiting()) {
            return Ok(None);
        }
        drop(slot);
        let here = self.running_in(guild, caller.channel).await?.into_iter();
        let Some(stored) = here.max_by_key(|stored| stored.race.begun_at()) else {
            return Ok(None);
        };
        Ok(Some(view(&stored, &self.store.racers(&stored).await?, caller.now)))
    }

    /// Ends a race before its time.
    pub async fn finish(&self, caller: &Caller, id: RaceId) -> Result<RaceView, Error> {
        let _gate = self.gate(id).await;
        let mut stored = self.find(caller, id).await?;
        if stored.ended_at.is_some() {
            return Err(HostRefusal::RaceOver.into());
        } else if !stored.was_started_by(caller.player.id) && !caller.is_moderator {
            return Err(HostRefusal::MayNotFinish.into());
        }
        // An update that is on its way could land after the answer, so one more follows.
        self.tables.clocks.hasten(Due::Race(id), Some(stored.guild), caller.now + BRISK_PACE);
        let racers = self.store.racers(&stored).await?;
        // A race whose time is up has ended by itself, whoever notices first.
        let ender = (caller.now < stored.race.end_time(&racers)).then_some(caller.player.id);
        if let Some(ender) = ender {
            stored.race.note_finished_by(ender, &racers);
        }
        self.end(stored, ender, caller.now).await?.ok_or(Error::Duplicate)
    }

    /// Ends a race if that is due, and returns its message unless it is too soon for an update.
    pub async fn tend(&self, id: RaceId, now: Time) -> Result<Option<RaceView>> {
        let due = Due::Race(id);
        let clocks = &self.tables.clocks;
        let _gate = self.gate(id).await;
        let Some(stored) = self.load(id).await? else {
            clocks.stop(due);
            return Ok(None);
        };
        let guild = Some(stored.guild);
        if stored.ended_at.is_some() {
            clocks.stop(due);
            return Ok(Some(view(&stored, &[], now)));
        } else if now < next_update(&stored) {
            clocks.set(due, guild, next_update(&stored));
            return Ok(None);
        }
        // Set before the racers are read, so that any later move brings it forward again.
        clocks.set(due, guild, stored.race.ends_at);
        let outcome = self.update_or_end(stored, now).await;
        match &outcome {
            Ok(Some(view)) if !view.is_over => {}
            Ok(_) => clocks.stop(due),
            Err(_) => clocks.set_retry(due, guild, now),
        }
        outcome
    }

    /// `message` is given if the view was posted as a new one. Returns false if the race has been
    /// removed meanwhile.
    pub async fn note_shown(
        &self,
        id: RaceId,
        message: Option<MessageId>,
        as_of: Time,
    ) -> Result<bool> {
        self.store.save_race_shown(id, message, as_of).await
    }

    /// Takes back a race whose message could not be posted, unless someone has found it anyway.
    pub async fn withdraw(&self, id: RaceId) -> Result<()> {
        let _gate = self.gate(id).await;
        if self.store.count_racers(id).await? == 0 {
            self.store.delete_race(id).await?;
        }
        Ok(())
    }

    /// `previous` is the race whose `Play again` was pressed.
    pub(super) async fn open(
        &self,
        caller: &Caller,
        previous: Option<RaceId>,
        prepare: impl Future<Output = Result<StoredRace, Error>>,
    ) -> Result<RaceView, Error> {
        let guild = caller.require_server()?;
        let _opening = self.openings.lock(guild).await;
        // Checked first, so that a refusal uses up no secret.
        self.check_is_new(caller, previous).await?;
        self.check_room(caller).await?;
        let stored = prepare.await?;
        if self.store.insert_race(&stored, caller.request, previous).await? == Saved::Overtaken {
            self.check_is_new(caller, previous).await?;
            return Err(Error::overtaken());
        }
        self.tables.clocks.set_retry(Due::Race(stored.id), Some(guild), caller.now);
        Ok(view(&stored, &[], caller.now))
    }

    pub(super) async fn check_room(&self, caller: &Caller) -> Result<(), Error> {
        let running = self.store.running_races(caller.require_server()?).await?;
        let own = running.iter().filter(|stored| stored.was_started_by(caller.player.id));
        if own.count() >= MAX_RACES_A_MEMBER && !caller.is_moderator {
            Err(HostRefusal::TooManyOwnRaces { limit: MAX_RACES_A_MEMBER }.into())
        } else if running.len() >= MAX_RACES {
            Err(HostRefusal::TooManyRaces { limit: MAX_RACES }.into())
        } else {
            Ok(())
        }
    }

    /// Reads a race, unless it is gone or damaged.
    pub(super) async fn load(&self, id: RaceId) -> Result<Option<StoredRace>> {
        Ok(unless_damaged(self.store.race(id).await)?.map(|stored| self.restricted(stored)))
    }

    pub(super) async fn running_in(
        &self,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<Vec<StoredRace>> {
        let running = self.store.running_races(guild).await?.into_iter();
        let here = running.filter(|stored| stored.channel == channel);
        Ok(here.map(|stored| self.restricted(stored)).collect())
    }

    /// Deletes a race with its racers' games, and returns its message.
    pub(super) async fn remove(&self, id: RaceId) -> Result<Option<MessageId>> {
        let _gate = self.gate(id).await;
        let message = self.load(id).await?.and_then(|stored| stored.message);
        self.store.delete_race(id).await?;
        self.tables.clocks.stop(Due::Race(id));
        Ok(message)
    }

    /// Has a running race's message catch up with the loss of a racer. If another process serves the
    /// race, it sets no clock and returns the message to show now.
    pub(super) async fn redraw(&self, id: RaceId, now: Time) -> Result<Option<RaceView>> {
        let Some(stored) = self.load(id).await?.filter(|stored| stored.is_running(now)) else {
            return Ok(None);
        };
        if self.tables.shards.serves(Some(stored.guild)) {
            self.note_progress(&stored);
            return Ok(None);
        }
        Ok(Some(view(&stored, &self.store.racers(&stored).await?, now)))
    }

    /// Has the messages of a server's races catch up with a change to its bans or blocked words.
    pub(super) async fn redraw_all(&self, guild: GuildId) -> Result<()> {
        for stored in self.store.running_races(guild).await? {
            self.note_progress(&stored);
        }
        Ok(())
    }

    pub(super) async fn gate(&self, id: RaceId) -> Locked<'_, RaceId, ()> {
        self.gates.lock(id).await
    }

    /// The race that a button in the caller's channel names.
    pub(super) async fn find(&self, caller: &Caller, id: RaceId) -> Result<StoredRace, Error> {
        let is_available = |stored: &StoredRace| {
            stored.channel == caller.channel
                && stored.ended_at.is_none_or(|end| caller.now < end + FINISHED_LIMIT)
        };
        Ok(self.load(id).await?.filter(is_available).ok_or(HostRefusal::GameGone)?)
    }

    /// The same, if it can still be played.
    pub(super) async fn running(&self, caller: &Caller, id: RaceId) -> Result<StoredRace, Error> {
        let stored = self.find(caller, id).await?;
        if stored.is_running(caller.now) { Ok(stored) } else { Err(HostRefusal::RaceOver.into()) }
    }

    /// Has the race's message catch up with a racer.
    pub(super) fn note_progress(&self, stored: &StoredRace) {
        self.tables.clocks.hasten(Due::Race(stored.id), Some(stored.guild), next_update(stored));
    }

    /// Only a race that has ended gives its words away.
    pub(super) async fn report(&self, caller: &Caller, id: RaceId) -> Result<Report, Error> {
        let stored = self.find(caller, id).await?;
        if stored.ended_at.is_none() {
            return Err(HostRefusal::GameGone.into());
        }
        Ok(stored.race.report(&self.store.racers(&stored).await?, stored.starter))
    }

    pub(super) async fn podium(&self, stored: &StoredRace) -> Result<Post> {
        Ok(post(stored, stored.race.podium(&self.store.racers(stored).await?)))
    }

    /// Applies its server's bans and blocked words. A race that has ended keeps the words it had then.
    fn restricted(&self, mut stored: StoredRace) -> StoredRace {
        stored.race.set_filter(self.restrictions.filter(Some(stored.guild)));
        if stored.ended_at.is_none() {
            stored.race.strike(&self.restrictions.of(Some(stored.guild)).words);
        }
        stored
    }

    async fn check_is_new(&self, caller: &Caller, previous: Option<RaceId>) -> Result<(), Error> {
        match self.store.request_of_race_from(caller.request, previous).await? {
            Some(request) if request == caller.request => Err(Error::Duplicate),
            Some(_) => Err(HostRefusal::RaceRepeated.into()),
            None => Ok(()),
        }
    }

    async fn update_or_end(&self, stored: StoredRace, now: Time) -> Result<Option<RaceView>> {
        let racers = self.store.racers(&stored).await?;
        let end_time = stored.race.end_time(&racers);
        if now >= end_time {
            // Racers who could not be heard at the end have not walked away from their words.
            let heard_since = self.tables.hearing.since(Some(stored.guild));
            let was_deaf = heard_since.is_none_or(|since| since > end_time);
            return self.end(stored, was_deaf.then_some(PlayerId::NO_ONE), now).await;
        }
        self.tables.clocks.hasten(Due::Race(stored.id), Some(stored.guild), end_time);
        Ok(Some(view(&stored, &racers, now)))
    }

    /// None if another process has ended it, and sees to the podium.
    async fn end(
        &self,
        mut stored: StoredRace,
        ender: Option<PlayerId>,
        now: Time,
    ) -> Result<Option<RaceView>> {
        self.tables.clocks.set_retry(Due::Owed(Owed::Race(stored.id)), Some(stored.guild), now);
        if self.store.end_race(&stored, ender, now).await? == Saved::Overtaken {
            return Ok(None);
        }
        stored.ended_at = Some(now);
        let sequel = Some(Sequel::Podium(self.podium(&stored).await?));
        Ok(Some(RaceView { sequel, ..view(&stored, &[], now) }))
    }
}

/// The soonest that a running race's message may change.
fn next_update(stored: &StoredRace) -> Time {
    let is_brisk = stored.shown_at < stored.race.begun_at() + BRISK_FOR;
    (stored.shown_at + if is_brisk { BRISK_PACE } else { SLOW_PACE }).min(stored.race.ends_at)
}

/// The message of a race that is over shows no racers.
fn view(stored: &StoredRace, racers: &[Table], as_of: Time) -> RaceView {
    let is_over = stored.ended_at.is_some();
    let post = post(stored, stored.race.board(racers, is_over));
    RaceView { id: stored.id, post, message: stored.message, as_of, is_over, sequel: None }
}

fn post(stored: &StoredRace, board: Board) -> Post {
    let locale = stored.race.setup.locale;
    Post { about: GameRef::of_race(stored.id), channel: stored.channel, board, locale }
}
