//! Manages a race as a whole: its start, its public message and its end. Races are not cached, and
//! are always read from the store.

use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;

use crate::{
    calendar::Time,
    games::Occasion,
    host::{Caller, Error, Host, Post, View, error::HostRefusal, sync::keyed_lock::KeyedGuard},
    ids::{ChannelId, GuildId, PlayerId, RaceId},
    store::{Job, SaveOutcome, StoredRace, none_if_damaged},
    table::{EarlyEnd, FINISHED_RETENTION, Table},
};

/// The most races that can run at once in a server.
const MAX_RACES: usize = 10;
/// The most running races that someone who is not a moderator may have started, so that one member
/// cannot use up the server's limit.
const MAX_RACES_PER_MEMBER: usize = 2;

/// Returns the public message of the channel's newest running race. `None` if there is no race,
/// or if the channel has a shared game in play to show instead.
pub async fn show(host: &Host, caller: &Caller) -> Result<Option<View>, Error> {
    let slot = host.tables.lock_for(caller, Occasion::Shared).await?;
    if slot.as_ref().is_some_and(|game| !game.table.is_waiting()) {
        return Ok(None);
    }
    drop(slot);
    let here = running_in(host, caller.guild, caller.channel).await?.into_iter();
    let Some(stored) = here.max_by_key(|stored| stored.race.started_at()) else {
        return Ok(None);
    };
    Ok(view(host, stored.id).await?)
}

/// Ends a race early and returns its final public message. Refuses if it has already ended, or if
/// the caller is neither its starter nor a moderator.
pub async fn finish(host: &Host, caller: &Caller, id: RaceId) -> Result<View, Error> {
    let _race_lock = lock_race(host, id).await;
    let mut stored = find(host, caller, id).await?;
    if stored.ended_at.is_some() {
        return Err(HostRefusal::RaceOver.into());
    } else if !stored.was_started_by(caller.player.id) && !caller.is_moderator {
        return Err(HostRefusal::MayNotFinish.into());
    }
    let racers = host.store.racers(&stored).await?;
    // If its time is already up, the race counts as having ended by itself, not by the caller.
    let mut cause = EarlyEnd::TimeUp;
    if caller.now < stored.race.end_time(&racers) {
        cause = EarlyEnd::EndedBy(caller.player.id);
        stored.race.record_finished_by(caller.player.id, &racers);
    }
    if host.store.end_race(&stored, cause, caller.now).await? == SaveOutcome::Conflict {
        return Err(Error::Duplicate);
    }
    stored.ended_at = Some(caller.now);
    let racers = host.store.racers(&stored).await?;
    host.store.record_race_wins(&stored, &stored.race.winners(&racers)).await?;
    Ok(view_of(host, &stored, &racers))
}

/// Gives a running race more time, and returns its public message. Refuses unless the caller is its
/// starter or an admin.
pub async fn extend(host: &Host, caller: &Caller, id: RaceId) -> Result<View, Error> {
    let _race_lock = lock_race(host, id).await;
    let mut stored = find_running(host, caller, id).await?;
    if stored.race.extended_by == Some(caller.request) {
        return Err(Error::Duplicate);
    } else if !is_run_by(&stored, caller) {
        return Err(HostRefusal::MayNotExtend.into());
    }
    stored.race.extend(caller.request)?;
    if host.store.extend_race(&stored).await? == SaveOutcome::Conflict {
        return Err(HostRefusal::RaceOver.into());
    }
    Ok(view_of(host, &stored, &host.store.racers(&stored).await?))
}

/// Returns whether the caller may give a race more time and see everyone's results in it, as its
/// starter and admins may.
pub(in crate::host) fn is_run_by(stored: &StoredRace, caller: &Caller) -> bool {
    caller.is_admin || stored.was_started_by(caller.player.id)
}

/// Returns the final view of a race that has ended in a conversation that lacks the bot, if its
/// podium has not been posted yet. The bot can show the ending there only in response to a press.
pub async fn unshown_ending(
    host: &Host,
    caller: &Caller,
    id: RaceId,
) -> Result<Option<View>, Error> {
    if !caller.guild.lacks_bot() || find(host, caller, id).await?.ended_at.is_none() {
        return Ok(None);
    }
    let stored = host.store.messages(Job::Race(id)).await?;
    if stored.is_some_and(|stored| stored.messages.has_podium) {
        return Ok(None);
    }
    Ok(view(host, id).await?)
}

/// Returns the current public message of a race, or `None` if it is gone or damaged. If all
/// racers have finished, this also wakes the race's job to schedule the earlier end.
pub(in crate::host) async fn view(host: &Host, id: RaceId) -> Result<Option<View>> {
    let _race_lock = lock_race(host, id).await;
    let Some(stored) = load(host, id).await? else { return Ok(None) };
    let racers = host.store.racers(&stored).await?;
    if stored.ended_at.is_none() && stored.race.end_time(&racers) < stored.race.ends_at {
        host.store.wake_job(Job::Race(id)).await?;
    }
    Ok(Some(view_of(host, &stored, &racers)))
}

/// Ends a race if its time is up. Returns its public message and, if it is still running, its
/// end time. `None` if the race is gone or damaged, or another process ended it first.
pub(in crate::host) async fn end_if_due(
    host: &Host,
    id: RaceId,
    now: Time,
) -> Result<Option<(View, Option<Time>)>> {
    let _race_lock = lock_race(host, id).await;
    let Some(mut stored) = load(host, id).await? else { return Ok(None) };
    let mut racers = host.store.racers(&stored).await?;
    let end_time = stored.race.end_time(&racers);
    if stored.ended_at.is_none() && now >= end_time {
        // If the bot was disconnected when time ran out, unfinished words must not count as
        // abandoned by their racers.
        let responsive_since = host.connectivity.responsive_since(stored.guild);
        let was_offline = responsive_since.is_none_or(|since| since > end_time);
        let cause = if was_offline { EarlyEnd::Outage } else { EarlyEnd::TimeUp };
        if host.store.end_race(&stored, cause, now).await? == SaveOutcome::Conflict {
            return Ok(None);
        }
        stored.ended_at = Some(now);
        racers = host.store.racers(&stored).await?;
    }
    // Record the winners on every run after the end, in case the process crashed between ending the
    // race and recording them.
    if stored.ended_at.is_some() {
        host.store.record_race_wins(&stored, &stored.race.winners(&racers)).await?;
    }
    Ok(Some((view_of(host, &stored, &racers), stored.ended_at.is_none().then_some(end_time))))
}

/// Removes a race whose message could not be posted, unless a racer has already joined it.
pub(in crate::host) async fn remove_if_unplayed(host: &Host, id: RaceId) -> Result<()> {
    let _race_lock = lock_race(host, id).await;
    if host.store.count_racers(id).await? == 0 {
        host.store.remove_race(id).await?;
    }
    Ok(())
}

/// Checks the limits on races, then awaits `prepare` and saves the race that it builds.
/// `previous` is the race whose `Play again` was pressed, if any.
pub(in crate::host) async fn create(
    host: &Host,
    caller: &Caller,
    previous: Option<RaceId>,
    prepare: impl Future<Output = Result<StoredRace, Error>>,
) -> Result<View, Error> {
    let guild = caller.guild;
    let _start_lock = host.race_start_locks.lock(guild).await;
    // These checks come before `prepare`, so that a refusal uses up no secret.
    check_is_new(host, caller, previous).await?;
    check_race_limits(host, caller).await?;
    let stored = prepare.await?;
    let answer = caller.answer_token.as_ref();
    if host.store.insert_race(&stored, caller.request, previous, answer).await?
        == SaveOutcome::Conflict
    {
        check_is_new(host, caller, previous).await?;
        return Err(Error::conflict());
    }
    Ok(view_of(host, &stored, &[]))
}

/// Refuses if the caller or the server has reached the limit on running races.
pub(in crate::host) async fn check_race_limits(host: &Host, caller: &Caller) -> Result<(), Error> {
    let running = host.store.running_races(caller.guild).await?;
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
pub(in crate::host) async fn load(host: &Host, id: RaceId) -> Result<Option<StoredRace>> {
    Ok(none_if_damaged(host.store.race(id).await)?.map(|stored| apply_restrictions(host, stored)))
}

/// Reads a channel's races that have not been ended, with the server's bans and blocked words
/// applied. Unreadable ones are skipped.
pub(in crate::host) async fn running_in(
    host: &Host,
    guild: GuildId,
    channel: ChannelId,
) -> Result<Vec<StoredRace>> {
    let running = host.store.running_races(guild).await?.into_iter();
    let here = running.filter(|stored| stored.channel == channel);
    Ok(here.map(|stored| apply_restrictions(host, stored)).collect())
}

/// Deletes a race with its racers' games and their entry results from it, and leaves a job that
/// deletes its message.
pub(in crate::host) async fn remove(host: &Host, stored: &StoredRace) -> Result<()> {
    let _race_lock = lock_race(host, stored.id).await;
    host.store.remove_race(stored.id).await?;
    host.store.erase_entry_results_in(stored.guild, &stored.race.setup.list, stored.id).await
}

/// Wakes the jobs of a server's running races, so that their messages reflect a change to its
/// bans or blocked words.
pub(in crate::host) async fn redraw_all(host: &Host, guild: GuildId) -> Result<()> {
    for stored in host.store.running_races(guild).await? {
        host.store.wake_job(Job::Race(stored.id)).await?;
    }
    Ok(())
}

/// Locks a race. A caller that also needs a table's slot must lock the slot first.
pub(in crate::host) async fn lock_race(host: &Host, id: RaceId) -> KeyedGuard<'_, RaceId, ()> {
    host.race_locks.lock(id).await
}

/// Reads the race that a button names. Refuses if it is gone, belongs to another channel or
/// ended too long ago.
pub(in crate::host) async fn find(
    host: &Host,
    caller: &Caller,
    id: RaceId,
) -> Result<StoredRace, Error> {
    let is_available = |stored: &StoredRace| {
        // `Another game` in a new thread refers to a race that ended in the parent channel.
        let is_from_parent = stored.ended_at.is_some() && caller.parent == Some(stored.channel);
        (stored.channel == caller.channel || is_from_parent)
            && caller.may_reach(stored.guild)
            && stored.ended_at.is_none_or(|end| caller.now < end + FINISHED_RETENTION)
    };
    Ok(load(host, id).await?.filter(is_available).ok_or(HostRefusal::GameGone)?)
}

/// Reads the race that a button names. Refuses if it is gone, belongs to another channel or can no
/// longer be played.
pub(in crate::host) async fn find_running(
    host: &Host,
    caller: &Caller,
    id: RaceId,
) -> Result<StoredRace, Error> {
    let stored = find(host, caller, id).await?;
    if stored.is_running(caller.now) { Ok(stored) } else { Err(HostRefusal::RaceOver.into()) }
}

/// Builds a race's podium for one reader, with their own place.
pub(in crate::host) async fn podium(
    host: &Host,
    stored: &StoredRace,
    reader: PlayerId,
) -> Result<Post> {
    let racers = host.store.racers(stored).await?;
    let mut post = Post::race_podium(stored, &racers);
    post.page.add_lines(stored.race.report(&racers).place_line(post.locale, reader));
    Ok(post)
}

/// Applies the server's bans and blocked words to a race. A race that has ended keeps the words
/// that it had at its end.
fn apply_restrictions(host: &Host, mut stored: StoredRace) -> StoredRace {
    stored.race.set_filter(host.restrictions.name_filter(stored.guild));
    if stored.ended_at.is_none() {
        stored.race.exclude_blocked_secrets(&host.restrictions.for_server(stored.guild).words);
    }
    stored
}

/// Fails if this request, or an earlier `Play again` on `previous`, has already started a race.
async fn check_is_new(host: &Host, caller: &Caller, previous: Option<RaceId>) -> Result<(), Error> {
    match host.store.find_starting_request(caller.request, previous).await? {
        Some(request) if request == caller.request => Err(Error::Duplicate),
        Some(_) => Err(HostRefusal::RaceRepeated.into()),
        None => Ok(()),
    }
}

/// Builds a race's public message with the next revision number.
pub(super) fn view_of(host: &Host, stored: &StoredRace, racers: &[Table]) -> View {
    View::of_race(stored, racers, host.next_race_revision.fetch_add(1, Relaxed))
}
