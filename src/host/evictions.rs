//! Taking a person or a word out of what is being played: for a kick, a ban, a block or `/forget`.

use std::sync::Arc;

use super::{
    Aftermath, Caller, Error, View,
    moves::Moves,
    races::Races,
    restrictions::Restrictions,
    servers::Servers,
    tables::{LockedTable, Tables},
};
use crate::{
    calendar::Time,
    ids::{ChannelId, PlayerId},
    store::{Place, Saved, Store, StoredGame},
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
    FromGame(Box<View>),
    FromRaces,
}

impl Evictions {
    /// Takes a player out of the channel's shared game, or if they are not in that, out of its
    /// races. Doing both at once could cost someone their homework for holding up a turn.
    pub async fn kick(&self, caller: &Caller, player: PlayerId) -> Result<Kicked, Error> {
        let guild = caller.require_moderator()?;
        match self.moves.act(caller, None, Action::Kick(player)).await {
            Err(Error::Refused(_)) => {}
            outcome => return outcome.map(|view| Kicked::FromGame(Box::new(view))),
        }
        let mut kicked = None;
        for stored in self.races.running_in(guild, caller.channel).await? {
            if self.erase_private_game(Place::Race { race: stored.id, player }, caller.now).await? {
                self.races.note_progress(&stored);
                kicked = Some(Kicked::FromRaces);
            }
        }
        Ok(kicked.ok_or(TableRefusal::NotPlayingHere(player))?)
    }

    /// Ends the races and the games of their own that a banned player has in the caller's server,
    /// and frees their seats. Their boards in others' races stay, for the day that the ban is lifted.
    pub(super) async fn after_ban(
        &self,
        caller: &Caller,
        player: PlayerId,
    ) -> Result<Vec<Aftermath>, Error> {
        let guild = caller.require_moderator()?;
        let mut aftermath = Vec::new();
        for place in self.store.places_of(player, Some(guild)).await? {
            if let Place::Channel(channel) = place {
                aftermath
                    .extend(self.take_out(channel, player, caller.now, Table::free_seat).await?);
            }
        }
        for stored in self.store.running_races(guild).await? {
            if stored.was_started_by(player) {
                let moderator_there = Caller { channel: stored.channel, ..caller.clone() };
                match self.races.finish(&moderator_there, stored.id).await {
                    // It has just ended in another way.
                    Err(Error::Refused(_) | Error::Duplicate) => {}
                    outcome => aftermath.push(Aftermath::RaceChanged(Box::new(outcome?))),
                }
            }
        }
        Ok(aftermath)
    }

    /// Takes away the waiting games whose word is blocked, so that their channels get new ones.
    pub(super) async fn after_block(&self, caller: &Caller) -> Result<Vec<Aftermath>, Error> {
        let barred = self.restrictions.of(caller.guild);
        let is_blocked = |game: &StoredGame| barred.words.occurs_in(&game.table.game.secret().text);
        let routines = self.servers.enter(caller).await?.settings.routines;
        let mut aftermath = Vec::new();
        for (channel, _) in routines.all().filter(|(_, routine)| routine.autoplay) {
            let mut slot = self.tables.lock_unasked(channel, caller.now).await?;
            if slot.as_ref().is_some_and(is_blocked) {
                let removed = self.tables.discard_waiting(&mut slot).await?;
                aftermath.extend(removed.map(|game| Aftermath::GameRemoved(channel, game)));
            }
        }
        Ok(aftermath)
    }

    /// Erases a player from every game in play and every private board, in all servers.
    pub(super) async fn forget(
        &self,
        player: PlayerId,
        now: Time,
    ) -> Result<Vec<Aftermath>, Error> {
        let forget = |table: &mut Table, player, now| {
            table.forget(player, now);
            true
        };
        let mut aftermath = Vec::new();
        for place in self.store.places_of(player, None).await? {
            if let Place::Channel(channel) = place {
                aftermath.extend(self.take_out(channel, player, now, forget).await?);
            } else {
                self.erase_private_game(place, now).await?;
            }
            if let Place::Race { race, .. } = place {
                let message = self.races.redraw(race, now).await?.map(Box::new);
                aftermath.extend(message.map(Aftermath::RaceChanged));
            }
        }
        Ok(aftermath)
    }

    /// Removes a channel's game if it is the player's own, and otherwise has `change` take them out
    /// of it. `change` returns whether there was anything to do.
    async fn take_out(
        &self,
        channel: ChannelId,
        player: PlayerId,
        now: Time,
        change: fn(&mut Table, PlayerId, Time) -> bool,
    ) -> Result<Option<Aftermath>, Error> {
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
    ) -> Result<Option<Aftermath>, Error> {
        for _ in 0..Saved::ATTEMPTS {
            let Some(mut game) = slot.clone().filter(|game| game.table.roster.has(player)) else {
                return Ok(None);
            };
            let (place, channel, previous_turn) = (game.place, game.channel, game.table.turn());
            // No one else can play on in a direct message.
            if !game.table.belongs_to(player) && game.guild.is_some() {
                if !change(&mut game.table, player, now) {
                    return Ok(None);
                }
                match self.moves.commit_unasked(slot, game, previous_turn).await {
                    Ok(Some(view)) => return Ok(Some(Aftermath::GameChanged(Box::new(view)))),
                    Ok(None) => {
                        self.tables.refresh(slot, place, now).await?;
                        continue;
                    }
                    // Its list is damaged, so it cannot go on in any case.
                    Err(Error::Refused(_)) => {}
                    Err(error) => return Err(error),
                }
            }
            let removed = self.tables.remove(slot).await?;
            return Ok(removed.map(|game| Aftermath::GameRemoved(channel, game)));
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
        Ok(true)
    }
}
