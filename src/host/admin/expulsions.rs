//! Removes players, blocked words and whole games from play, when a moderator kicks, bans, blocks a
//! word or removes a game, and for `/forget`.
//!
//! A change to a shared game or a race wakes a job, which updates the channel's messages.

use crate::{
    calendar::Time,
    games::Occasion,
    host::{
        Caller, Error, Host,
        error::HostRefusal,
        play::{lobbies, moves, races},
        state::tables::LockedTable,
    },
    ids::{ChannelId, GameId, PlayerId},
    store::{Job, Place, SaveOutcome, StoredGame},
    table::{Action, Table, TableRefusal},
};

/// What a player has been kicked out of.
pub enum Kicked {
    FromGame,
    FromRaces,
}

/// Ends the channel's shared game or lobby and its races, with no result and no podium. Returns the
/// ids of the removal jobs that will delete their messages. Refuses unless the caller is a
/// moderator and there is something to remove.
pub async fn remove_channel_games(host: &Host, caller: &Caller) -> Result<Vec<GameId>, Error> {
    let guild = caller.require_moderator()?;
    let mut slot = host.tables.lock_for(caller, Occasion::Shared).await?;
    let mut removed = Vec::from_iter(host.tables.remove(&mut slot).await?);
    removed.extend(host.store.remove_lobby_in(caller.channel).await?);
    drop(slot);
    for race in races::running_in(host, guild, caller.channel).await? {
        races::remove(host, &race).await?;
        removed.push(GameId(race.id.0));
    }
    if removed.is_empty() {
        return Err(HostRefusal::NothingToRemove.into());
    }
    Ok(removed)
}

/// Kicks a player from the channel's shared game or lobby or, failing that, from its races. It
/// never does both, so that being kicked for holding up a turn does not also erase the player's
/// progress in a race. Refuses unless the caller is a moderator and the player is in one of them.
pub async fn kick(host: &Host, caller: &Caller, player: PlayerId) -> Result<Kicked, Error> {
    let guild = caller.require_moderator()?;
    match moves::act(host, caller, None, Action::Kick(player)).await {
        Err(error) if let Some(HostRefusal::NoGame | HostRefusal::GameDamaged) = error.reason() => {
        }
        Err(error) if let Some(TableRefusal::NotPlayingHere(_)) = error.reason() => {}
        outcome => {
            let view = outcome?;
            host.store.wake_job(view.job).await?;
            moves::wake_next_round(host, &view).await?;
            return Ok(Kicked::FromGame);
        }
    }
    let mut kicked = None;
    for stored in races::running_in(host, guild, caller.channel).await? {
        if erase_private_game(host, Place::Race { race: stored.id, player }, caller.now).await? {
            kicked = Some(Kicked::FromRaces);
        }
    }
    Ok(kicked.ok_or(TableRefusal::NotPlayingHere(player))?)
}

/// Takes a newly banned player out of play in the caller's server: removes their own games and
/// challenges, frees their seats in other games and lobbies, and ends the races they started. Their
/// boards in other people's races are kept in case the ban is lifted.
pub(in crate::host) async fn after_ban(
    host: &Host,
    caller: &Caller,
    player: PlayerId,
) -> Result<(), Error> {
    let guild = caller.require_moderator()?;
    for channel in host.store.channels_with_lobby_of(player, Some(guild)).await? {
        lobbies::expel(host, channel, player, caller.now).await?;
    }
    for place in host.store.places_of(player, Some(guild)).await? {
        if let Place::Channel(channel) = place {
            remove_player(host, channel, player, caller.now, Table::free_seat).await?;
        }
    }
    for stored in host.store.running_races(guild).await? {
        if stored.race.setter() == Some(player) {
            races::remove(host, &stored).await?;
        } else if stored.was_started_by(player) {
            let moderator_there = Caller { channel: stored.channel, ..caller.clone() };
            match races::finish(host, &moderator_there, stored.id).await {
                // The race has just been ended by something else.
                Err(Error::Duplicate) => {}
                Err(error)
                    if let Some(HostRefusal::RaceOver | HostRefusal::GameGone) = error.reason() => {
                }
                outcome => host.store.wake_job(outcome?.job).await?,
            }
        }
    }
    Ok(())
}

/// Removes the server's waiting games whose secret contains a blocked word, so that autoplay
/// deals new ones.
pub(in crate::host) async fn after_block(host: &Host, caller: &Caller) -> Result<(), Error> {
    let restrictions = host.restrictions.for_server(caller.guild);
    let is_blocked =
        |game: &StoredGame| restrictions.words.occurs_in(&game.table.game.secret().text);
    let channel_setups = host.servers.load_for_caller(caller).await?.settings.channel_setups;
    for channel in channel_setups.autoplay_channels() {
        let mut slot = host.tables.lock_in_background(channel, caller.now).await?;
        if slot.as_ref().is_some_and(is_blocked) {
            host.tables.remove_waiting(&mut slot).await?;
        }
    }
    Ok(())
}

/// Erases a player from every lobby, game in play and private board in all servers, and deletes the
/// races whose secret they wrote.
pub(in crate::host) async fn forget(host: &Host, player: PlayerId, now: Time) -> Result<(), Error> {
    let forget = |table: &mut Table, player, now| {
        table.forget(player, now);
        true
    };
    for channel in host.store.channels_with_lobby_of(player, None).await? {
        lobbies::expel(host, channel, player, now).await?;
    }
    for stored in host.store.races_started_by(player).await? {
        if stored.race.setter().is_some() {
            races::remove(host, &stored).await?;
        }
    }
    for place in host.store.places_of(player, None).await? {
        if let Place::Channel(channel) = place {
            remove_player(host, channel, player, now, forget).await?;
        } else {
            erase_private_game(host, place, now).await?;
        }
    }
    Ok(())
}

/// Locks a channel and takes a player out of its game by calling `change`, which returns
/// whether it changed anything. The whole game is removed instead if it is the player's own, is
/// in a direct message or has a damaged list.
async fn remove_player(
    host: &Host,
    channel: ChannelId,
    player: PlayerId,
    now: Time,
    change: fn(&mut Table, PlayerId, Time) -> bool,
) -> Result<(), Error> {
    let mut slot = host.tables.lock_in_background(channel, now).await?;
    let outcome = remove_player_from_slot(host, &mut slot, player, now, change).await;
    host.tables.release_if_foreign(&mut slot);
    outcome
}

/// Does the work of [`remove_player`] on a slot that is already locked, and retries if another
/// process saves first.
async fn remove_player_from_slot(
    host: &Host,
    slot: &mut LockedTable<'_>,
    player: PlayerId,
    now: Time,
    change: fn(&mut Table, PlayerId, Time) -> bool,
) -> Result<(), Error> {
    for _ in 0..SaveOutcome::MAX_ATTEMPTS {
        let Some(mut game) = slot.clone().filter(|game| game.table.roster.contains(player)) else {
            return Ok(());
        };
        let (id, place) = (game.id, game.place);
        // In a direct message there is no one else to continue the game.
        if !game.table.belongs_to(player) && !game.guild.is_direct_message() {
            if !change(&mut game.table, player, now) {
                return Ok(());
            }
            match moves::commit_background_change(host, slot, game).await {
                Ok(SaveOutcome::Saved) => {
                    return Ok(host.store.wake_job(Job::Game(id)).await?);
                }
                Ok(SaveOutcome::Conflict) => {
                    host.tables.refresh(slot, place, now).await?;
                    continue;
                }
                // The game's list is damaged, so the game cannot continue anyway.
                Err(error) if error.is_damaged_list() => {}
                Err(error) => return Err(error),
            }
        }
        host.tables.remove(slot).await?;
        return Ok(());
    }
    Err(Error::conflict())
}

/// Deletes a player's private game, and returns whether there was one. If it was a daily word or
/// part of a race, they cannot play that again.
async fn erase_private_game(host: &Host, place: Place, now: Time) -> Result<bool, Error> {
    let mut slot = host.tables.lock(place, now).await?;
    if slot.take().is_none() {
        return Ok(false);
    }
    host.store.erase_private_game(place, now).await?;
    if let Place::Race { race, .. } = place {
        host.store.wake_job(Job::Race(race)).await?;
    }
    Ok(true)
}
