//! Taking a person or a word out of what is being played: for a kick, a ban, a block, a removal or
//! `/forget`. Each change wakes a job, which brings the channel's messages up to date.

use std::sync::Arc;

use super::{
    Caller, Error,
    error::HostRefusal,
    moves::Moves,
    races::Races,
    restrictions::Restrictions,
    servers::Servers,
    tables::{LockedTable, Tables},
};
use crate::{
    calendar::Time,
    ids::{ChannelId, GameId, PlayerId},
    store::{Job, Place, Saved, Store, StoredGame},
    table::{Action, Table, TableRefusal},
};

pub struct Evictions {
    pub(super) store: Arc<Store>,
    pub(super) servers: Arc<Servers>,
    pub(super) tables: Arc<Tables>,
    pub(super) moves: Arc<Moves>,
    pub(super) races: Arc<Races>,
    pub(super) restrictions: Arc<Restrictions>,
}

/// What someone has been kicked out of.
pub enum Kicked {
    FromGame,
    FromRaces,
}

impl Evictions {
    /// Ends the channel's shared game and its races, with no result and no podium. Returns the ids
    /// of the removals that delete their messages.
    pub async fn remove(&self, caller: &Caller) -> Result<Vec<GameId>, Error> {
        let guild = caller.require_moderator()?;
        let mut slot = self.tables.lock(Place::Channel(caller.channel), caller.now).await?;
        let mut removed = Vec::from_iter(self.tables.remove(&mut slot).await?);
        drop(slot);
        for race in self.races.running_in(guild, caller.channel).await? {
            self.races.remove(race.id).await?;
            removed.push(GameId(race.id.0));
        }
        if removed.is_empty() {
            return Err(HostRefusal::NothingToRemove.into());
        }
        Ok(removed)
    }

    /// Takes a player out of the channel's shared game, or if they are not in that, out of its
    /// races. Doing both at once could cost someone their homework for holding up a turn.
    pub async fn kick(&self, caller: &Caller, player: PlayerId) -> Result<Kicked, Error> {
        let guild = caller.require_moderator()?;
        match self.moves.act(caller, None, Action::Kick(player)).await {
            Err(Error::Refused(_)) => {}
            outcome => {
                self.store.wake_job(outcome?.job()).await?;
                return Ok(Kicked::FromGame);
            }
        }
        let mut kicked = None;
        for stored in self.races.running_in(guild, caller.channel).await? {
            if self.erase_private_game(Place::Race { race: stored.id, player }, caller.now).await? {
                kicked = Some(Kicked::FromRaces);
            }
        }
        Ok(kicked.ok_or(TableRefusal::NotPlayingHere(player))?)
    }

    /// Ends the races and the games of their own that a banned player has in the caller's server,
    /// and frees their seats. Their boards in others' races stay, for the day that the ban is lifted.
    pub(super) async fn after_ban(&self, caller: &Caller, player: PlayerId) -> Result<(), Error> {
        let guild = caller.require_moderator()?;
        for place in self.store.places_of(player, Some(guild)).await? {
            if let Place::Channel(channel) = place {
                self.take_out(channel, player, caller.now, Table::free_seat).await?;
            }
        }
        for stored in self.store.running_races(guild).await? {
            if stored.was_started_by(player) {
                let moderator_there = Caller { channel: stored.channel, ..caller.clone() };
                match self.races.finish(&moderator_there, stored.id).await {
                    // It has just ended in another way.
                    Err(Error::Refused(_) | Error::Duplicate) => {}
                    outcome => self.store.wake_job(outcome?.job()).await?,
                }
            }
        }
        Ok(())
    }

    /// Takes away the waiting games whose word is blocked, so that their channels get new ones.
    pub(super) async fn after_block(&self, caller: &Caller) -> Result<(), Error> {
        let barred = self.restrictions.of(caller.guild);
        let is_blocked = |game: &StoredGame| barred.words.occurs_in(&game.table.game.secret().text);
        let routines = self.servers.enter(caller).await?.settings.routines;
        for channel in routines.autoplay_channels() {
            let mut slot = self.tables.lock_unasked(channel, caller.now).await?;
            if slot.as_ref().is_some_and(is_blocked) {
                self.tables.remove_waiting(&mut slot).await?;
            }
        }
        Ok(())
    }

    /// Erases a player from every game in play and every private board, in all servers.
    pub(super) async fn forget(&self, player: PlayerId, now: Time) -> Result<(), Error> {
        let forget = |table: &mut Table, player, now| {
            table.forget(player, now);
            true
        };
        for place in self.store.places_of(player, None).await? {
            if let Place::Channel(channel) = place {
                self.take_out(channel, player, now, forget).await?;
            } else {
                self.erase_private_game(place, now).await?;
            }
        }
        Ok(())
    }

    /// Removes a channel's game if it is the player's own, and otherwise has `change` take them out
    /// of it. `change` returns whether there was anything to do.
    async fn take_out(
        &self,
        channel: ChannelId,
        player: PlayerId,
        now: Time,
        change: fn(&mut Table, PlayerId, Time) -> bool,
    ) -> Result<(), Error> {
        let mut slot = self.tables.lock_unasked(channel, now).await?;
        let outcome = self.take_out_of(&mut slot, player, now, change).await;
        self.tables.release_if_foreign(&mut slot);
        outcome
    }

    async fn take_out_of(
        &self,
        slot: &mut LockedTable<'_>,
        player: PlayerId,
        now: Time,
        change: fn(&mut Table, PlayerId, Time) -> bool,
    ) -> Result<(), Error> {
        for _ in 0..Saved::ATTEMPTS {
            let Some(mut game) = slot.clone().filter(|game| game.table.roster.has(player)) else {
                return Ok(());
            };
            let (id, place) = (game.id, game.place);
            // No one else can play on in a direct message.
            if !game.table.belongs_to(player) && game.guild.is_some() {
                if !change(&mut game.table, player, now) {
                    return Ok(());
                }
                match self.moves.commit_unasked(slot, game).await {
                    Ok(Saved::Yes) => return Ok(self.store.wake_job(Job::Game(id)).await?),
                    Ok(Saved::Overtaken) => {
                        self.tables.refresh(slot, place, now).await?;
                        continue;
                    }
                    // Its list is damaged, so it cannot go on in any case.
                    Err(Error::Refused(_)) => {}
                    Err(error) => return Err(error),
                }
            }
            self.tables.remove(slot).await?;
            return Ok(());
        }
        Err(Error::overtaken())
    }

    /// Deletes the game in a private place for good. Returns whether there was one.
    async fn erase_private_game(&self, place: Place, now: Time) -> Result<bool, Error> {
        let mut slot = self.tables.lock(place, now).await?;
        if slot.take().is_none() {
            return Ok(false);
        }
        self.store.erase_private_game(place, now).await?;
        if let Place::Race { race, .. } = place {
            self.store.wake_job(Job::Race(race)).await?;
        }
        Ok(true)
    }
}
