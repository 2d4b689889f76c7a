//! Deals a waiting game in each channel that has autoplay, and no game or lobby.

use std::time::Duration;

use tracing::error;

use super::channel_setup;
use crate::{
    calendar::Time,
    channel_setup::StopReason,
    games::StartOptions,
    host::{
        Error, Host,
        play::{
            lobbies,
            new_games::{self, StartPlan},
        },
        state::servers::{Audience, Server},
    },
    ids::{ChannelId, GuildId},
    store::{Job, LEASE, StoredGame},
    words::ListRefusal,
};

/// The delay between the end of a game and the next waiting game, so that the result is posted
/// first.
const PAUSE_AFTER_A_GAME: Duration = Duration::from_secs(2);
/// The delay after a podium, in which its players can choose what to play next.
const PAUSE_AFTER_A_PODIUM: Duration = Duration::from_mins(2);
/// The retry interval for a channel whose list has no secret left besides those reserved by the
/// daily word and races.
const RETRY_WHILE_RESERVED: Duration = Duration::from_mins(1);

/// Deals a waiting game in each of the server's autoplay channels that has no game. Returns
/// when the job should run again, or `None` if no channel has autoplay.
pub(in crate::host) async fn refill(
    host: &Host,
    guild: GuildId,
    now: Time,
) -> Result<Option<Time>, Error> {
    let channel_setups = host.store.settings(guild).await?.channel_setups;
    let mut times = Vec::new();
    for channel in channel_setups.autoplay_channels() {
        times.push(match refill_channel(host, guild, channel, now).await {
            Ok(time) => time,
            // A failure in one channel must not stop the others from being refilled.
            Err(error) => {
                error!("cannot deal a waiting game: {error:#}");
                now + LEASE
            }
        });
    }
    Ok(times.into_iter().min())
}

/// Has a channel's waiting game posted again as its newest message. Does nothing if it has none.
pub(super) async fn post_again(host: &Host, channel: ChannelId, now: Time) -> anyhow::Result<()> {
    let mut slot = host.tables.lock_in_background(channel, now).await?;
    let Some(mut game) = slot.clone().filter(|game| game.table.is_waiting()) else { return Ok(()) };
    game.table.announce_again(now);
    // A conflict is fine: it means that someone has made a move through another process.
    let _saved = host.tables.commit(&mut slot, &mut game, None, None).await?;
    host.store.wake_job(Job::Game(game.id)).await
}

/// Deals and saves a waiting game if the channel is free and not paused, and turns the channel's
/// autoplay off if its list is damaged or has only blocked words.
///
/// Returns when to check the channel again. That is `Time::NEVER` once it has a game or a lobby,
/// because the end of either wakes the server's autoplay job.
async fn refill_channel(
    host: &Host,
    guild: GuildId,
    channel: ChannelId,
    now: Time,
) -> Result<Time, Error> {
    let mut slot = host.tables.lock_in_background(channel, now).await?;
    if slot.is_some() || lobbies::find_open(host, &slot, channel, now).await?.is_some() {
        return Ok(Time::NEVER);
    }
    if let Some(end) = end_of_pause(host, channel, now).await? {
        return Ok(end);
    }
    // An admin may have turned autoplay off while this task waited for the lock.
    let server = host.servers.read_uncached(guild).await?;
    let Some(setup) = server.settings.channel_setups.get(channel).filter(|setup| setup.autoplay)
    else {
        return Ok(Time::NEVER);
    };
    if let Some(retry_at) = setup.retry_time(&server.settings.calendar).filter(|&at| now < at) {
        return Ok(retry_at);
    }
    match build_waiting_game(host, &server, guild, channel, now).await {
        Err(error) if let Some(ListRefusal::AllReserved(_)) = error.reason() => {
            return Ok(now + RETRY_WHILE_RESERVED);
        }
        Err(error)
            if let Some(ListRefusal::AllBlocked(_) | ListRefusal::Damaged(_)) = error.reason() =>
        {
            drop(slot);
            channel_setup::stop(host, guild, channel, StopReason::NoWords, now).await?;
        }
        // A conflict is fine: it means that another process has dealt a game first.
        game => drop(host.tables.commit(&mut slot, &mut game?, None, None).await?),
    }
    Ok(Time::NEVER)
}

/// Returns the time until which autoplay must not deal in the channel, or `None` if it may deal
/// now. It waits after a game or race has ended, and while a race from a lobby is running, so that
/// those players can choose what comes next.
async fn end_of_pause(host: &Host, channel: ChannelId, now: Time) -> Result<Option<Time>, Error> {
    // An end time far in the future was stored while the clock was wrong, and is ignored.
    let recently = now - PAUSE_AFTER_A_PODIUM..now + PAUSE_AFTER_A_GAME;
    let games = host.store.games_ended_in(channel, recently.clone()).await?;
    let last = games.iter().max_by_key(|game| (game.table.touched_at, game.table.has_podium()));
    let after_game = last.map(|StoredGame { table, .. }| {
        let pause = if table.has_podium() { PAUSE_AFTER_A_PODIUM } else { PAUSE_AFTER_A_GAME };
        table.touched_at + pause
    });
    let races = host.store.races_ending_after(channel, recently.start).await?;
    let after_races = races.iter().filter_map(|stored| match stored.ended_at {
        Some(end) => recently.contains(&end).then(|| end + PAUSE_AFTER_A_PODIUM),
        // The race may end early, so the channel is checked again after one pause.
        None => stored.race.setup.is_from_lobby.then(|| now + PAUSE_AFTER_A_PODIUM),
    });
    Ok(after_races.chain(after_game).max().filter(|&end| now < end))
}

/// Draws a secret from the channel's list and builds a waiting game on it. The deck is saved,
/// but the game is not.
async fn build_waiting_game(
    host: &Host,
    server: &Server,
    guild: GuildId,
    channel: ChannelId,
    now: Time,
) -> Result<StoredGame, Error> {
    let plan = StartPlan {
        options: StartOptions::autoplay(),
        seating: None,
        guild,
        channel,
        parent: None,
        now,
        is_admins_race: false,
        audience: Audience::Everyone,
        is_dry_run: false,
        lobby_turn_limit: None,
    };
    let prepared = new_games::deal(host, server, &plan).await?;
    let (game, _view) = new_games::build_game(host, server, plan, prepared).await?;
    Ok(game)
}
