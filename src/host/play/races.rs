//! Manages a race as a whole: its start, its public message and its end. Races are not cached, and
//! are always read from the store.

use std::sync::{
    Arc,
    atomic::{AtomicI64, Ordering::Relaxed},
};

use anyhow::Result;

use crate::{
    calendar::Time,
    host::{
        Caller, Error, Post, View,
        error::HostRefusal,
        state::{restrictions::RestrictionCache, tables::Tables},
        sync::keyed_lock::{KeyedGuard, KeyedLock},
    },
    ids::{ChannelId, GuildId, PlayerId, RaceId},
    store::{Job, Place, SaveOutcome, Store, StoredRace, none_if_damaged},
    table::{FINISHED_RETENTION, Report, Table},
};

/// The most races that can run at once in a server.
const MAX_RACES: usize = 10;
/// The most running races that someone who is not a moderator may have started, so that one member
/// cannot use up the server's limit.
const MAX_RACES_PER_MEMBER: usize = 2;

pub struct Races {
    store: Arc<Store>,
    tables: Arc<Tables>,
    restrictions: Arc<RestrictionCache>,
    /// A lock per server, held while its races are counted and a new one is added.
    start_locks: KeyedLock<GuildId, ()>,
    /// A lock per race, held while a racer gets a new word and while the race is viewed, ended or
    /// removed. It keeps a racer from getting a word after the end.
    race_locks: KeyedLock<RaceId, ()>,
    /// The counter that gives views of races their revisions. Every view after a race's first is
    /// read under its lock, so a higher revision is newer.
    next_view_revision: AtomicI64,
}

impl Races {
    pub(in crate::host) fn new(
        store: Arc<Store>,
        tables: Arc<Tables>,
        restrictions: Arc<RestrictionCache>,
    ) -> Self {
        Self {
            store,
            tables,
            restrictions,
            start_locks: KeyedLock::default(),
            race_locks: KeyedLock::default(),
            next_view_revision: AtomicI64::new(0),
        }
    }

    /// Returns the public message of the channel's newest running race. `None` if there is no race,
    /// or if the channel has a shared game in play to show instead.
    pub async fn show(&self, caller: &Caller) -> Result<Option<View>, Error> {
        let Some(guild) = caller.guild else { return Ok(None) };
        let slot = self.tables.lock(Place::Channel(caller.channel), caller.now).await?;
        if slot.as_ref().is_some_and(|game| !game.table.is_waiting()) {
            return Ok(None);
        }
        drop(slot);
        let here = self.running_in(guild, caller.channel).await?.into_iter();
        let Some(stored) = here.max_by_key(|stored| stored.race.started_at()) else {
            return Ok(None);
        };
        Ok(self.view(stored.id).await?)
    }

    /// Ends a race early, which only its starter or a moderator may do.
    pub async fn finish(&self, caller: &Caller, id: RaceId) -> Result<View, Error> {
        let _race_lock = self.lock_race(id).await;
        let mut stored = self.find(caller, id).await?;
        if stored.ended_at.is_some() {
            return Err(HostRefusal::RaceOver.into());
        } else if !stored.was_started_by(caller.player.id) && !caller.is_moderator {
            return Err(HostRefusal::MayNotFinish.into());
        }
        let racers = self.store.racers(&stored).await?;
        // If its time is already up, the race counts as having ended by itself, not by the caller.
        let ender = (caller.now < stored.race.end_time(&racers)).then_some(caller.player.id);
        if let Some(ender) = ender {
            stored.race.record_finished_by(ender, &racers);
        }
        if self.store.end_race(&stored, ender, caller.now).await? == SaveOutcome::Conflict {
            return Err(Error::Duplicate);
        }
        stored.ended_at = Some(caller.now);
        Ok(self.view_of(&stored, &self.store.racers(&stored).await?))
    }

    /// Returns the current public message of a race, or `None` if it is gone or damaged. If all
    /// racers have finished, this also wakes the race's job to schedule the earlier end.
    pub(in crate::host) async fn view(&self, id: RaceId) -> Result<Option<View>> {
        let _race_lock = self.lock_race(id).await;
        let Some(stored) = self.load(id).await? else { return Ok(None) };
        let racers = self.store.racers(&stored).await?;
        if stored.ended_at.is_none() && stored.race.end_time(&racers) < stored.race.ends_at {
            self.store.wake_job(Job::Race(id)).await?;
        }
        Ok(Some(self.view_of(&stored, &racers)))
    }

    /// Ends a race if its time is up. Returns its public message and, if it is still running, its
    /// end time. `None` if the race is gone or damaged, or another process ended it first.
    pub(in crate::host) async fn end_if_due(
        &self,
        id: RaceId,
        now: Time,
    ) -> Result<Option<(View, Option<Time>)>> {
        let _race_lock = self.lock_race(id).await;
        let Some(mut stored) = self.load(id).await? else { return Ok(None) };
        let mut racers = self.store.racers(&stored).await?;
        let end_time = stored.race.end_time(&racers);
        if stored.ended_at.is_none() && now >= end_time {
            // If the bot was disconnected when time ran out, unfinished words must not count as
            // abandoned by their racers.
            let responsive_since = self.tables.connectivity.responsive_since(Some(stored.guild));
            let was_offline = responsive_since.is_none_or(|since| since > end_time);
            let ender = was_offline.then_some(PlayerId::FORGOTTEN);
            if self.store.end_race(&stored, ender, now).await? == SaveOutcome::Conflict {
                return Ok(None);
            }
            stored.ended_at = Some(now);
            racers = self.store.racers(&stored).await?;
        }
        Ok(Some((self.view_of(&stored, &racers), stored.ended_at.is_none().then_some(end_time))))
    }

    /// Removes a race whose message could not be posted, unless a racer has already joined it.
    pub(in crate::host) async fn remove_if_unplayed(&self, id: RaceId) -> Result<()> {
        let _race_lock = self.lock_race(id).await;
        if self.store.count_racers(id).await? == 0 {
            self.store.remove_race(id).await?;
        }
        Ok(())
    }

    /// Checks the limits on races, then awaits `prepare` and saves the race that it builds.
    /// `previous` is the race whose `Play again` was pressed, if any.
    pub(in crate::host) async fn create(
        &self,
        caller: &Caller,
        previous: Option<RaceId>,
        prepare: impl Future<Output = Result<StoredRace, Error>>,
    ) -> Result<View, Error> {
        let guild = caller.require_server()?;
        let _opening = self.start_locks.lock(guild).await;
        // These checks come before `prepare`, so that a refusal uses up no secret.
        self.check_is_new(caller, previous).await?;
        self.check_race_limits(caller).await?;
        let stored = prepare.await?;
        let answer = caller.answer_token.as_ref();
        if self.store.insert_race(&stored, caller.request, previous, answer).await?
            == SaveOutcome::Conflict
        {
            self.check_is_new(caller, previous).await?;
            return Err(Error::conflict());
        }
        Ok(self.view_of(&stored, &[]))
    }

    /// Refuses if the caller or the server has reached the limit on running races.
    pub(in crate::host) async fn check_race_limits(&self, caller: &Caller) -> Result<(), Error> {
        let running = self.store.running_races(caller.require_server()?).await?;
        let own = running.iter().filter(|stored| stored.was_started_by(caller.player.id));
        if own.count() >= MAX_RACES_PER_MEMBER && !caller.is_moderator {
            Err(HostRefusal::TooManyOwnRaces { limit: MAX_RACES_PER_MEMBER }.into())
        } else if running.len() >= MAX_RACES {
            Err(HostRefusal::TooManyRaces { limit: MAX_RACES }.into())
        } else {
            Ok(())
        }
    }

    /// Reads a race and applies its server's bans and blocked words. `None` if it is gone or
    /// damaged.
    pub(in crate::host) async fn load(&self, id: RaceId) -> Result<Option<StoredRace>> {
        Ok(none_if_damaged(self.store.race(id).await)?
            .map(|stored| self.apply_restrictions(stored)))
    }

    pub(in crate::host) async fn running_in(
        &self,
        guild: GuildId,
        channel: ChannelId,
    ) -> Result<Vec<StoredRace>> {
        let running = self.store.running_races(guild).await?.into_iter();
        let here = running.filter(|stored| stored.channel == channel);
        Ok(here.map(|stored| self.apply_restrictions(stored)).collect())
    }

    /// Deletes a race with its racers' games, and leaves a job that deletes its message.
    pub(in crate::host) async fn remove(&self, id: RaceId) -> Result<()> {
        let _race_lock = self.lock_race(id).await;
        self.store.remove_race(id).await
    }

    /// Wakes the jobs of a server's running races, so that their messages reflect a change to its
    /// bans or blocked words.
    pub(in crate::host) async fn redraw_all(&self, guild: GuildId) -> Result<()> {
        for stored in self.store.running_races(guild).await? {
            self.store.wake_job(Job::Race(stored.id)).await?;
        }
        Ok(())
    }

    /// Locks a race. A caller that also needs a table's slot must lock the slot first.
    pub(in crate::host) async fn lock_race(&self, id: RaceId) -> KeyedGuard<'_, RaceId, ()> {
        self.race_locks.lock(id).await
    }

    /// Reads the race that a button names. Refuses if it is gone, belongs to another channel or
    /// ended too long ago.
    pub(in crate::host) async fn find(
        &self,
        caller: &Caller,
        id: RaceId,
    ) -> Result<StoredRace, Error> {
        let is_available = |stored: &StoredRace| {
            stored.channel == caller.channel
                && stored.ended_at.is_none_or(|end| caller.now < end + FINISHED_RETENTION)
        };
        Ok(self.load(id).await?.filter(is_available).ok_or(HostRefusal::GameGone)?)
    }

    /// Reads a race as [`Self::find`] does, and also refuses if it can no longer be played.
    pub(in crate::host) async fn find_running(
        &self,
        caller: &Caller,
        id: RaceId,
    ) -> Result<StoredRace, Error> {
        let stored = self.find(caller, id).await?;
        if stored.is_running(caller.now) { Ok(stored) } else { Err(HostRefusal::RaceOver.into()) }
    }

    /// Returns the report of a race. Refuses until the race has ended, because the report reveals
    /// its words.
    pub(in crate::host) async fn report(
        &self,
        caller: &Caller,
        id: RaceId,
    ) -> Result<Report, Error> {
        let stored = self.find(caller, id).await?;
        if stored.ended_at.is_none() {
            return Err(HostRefusal::GameGone.into());
        }
        Ok(stored.race.report(&self.store.racers(&stored).await?, stored.starter))
    }

    pub(in crate::host) async fn podium(&self, stored: &StoredRace) -> Result<Post> {
        Ok(Post::race_podium(stored, &self.store.racers(stored).await?))
    }

    /// Applies the server's bans and blocked words to a race. A race that has ended keeps the words
    /// that it had at its end.
    fn apply_restrictions(&self, mut stored: StoredRace) -> StoredRace {
        stored.race.set_filter(self.restrictions.name_filter(Some(stored.guild)));
        if stored.ended_at.is_none() {
            stored
                .race
                .exclude_blocked_secrets(&self.restrictions.for_server(Some(stored.guild)).words);
        }
        stored
    }

    /// Fails if this request, or an earlier `Play again` on `previous`, has already started a race.
    async fn check_is_new(&self, caller: &Caller, previous: Option<RaceId>) -> Result<(), Error> {
        match self.store.find_starting_request(caller.request, previous).await? {
            Some(request) if request == caller.request => Err(Error::Duplicate),
            Some(_) => Err(HostRefusal::RaceRepeated.into()),
            None => Ok(()),
        }
    }

    /// Builds a race's public message with the next revision number.
    fn view_of(&self, stored: &StoredRace, racers: &[Table]) -> View {
        View::of_race(stored, racers, self.next_view_revision.fetch_add(1, Relaxed))
    }
}
