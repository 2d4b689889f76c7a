//! Deals a waiting game in each channel that has autoplay and no game.

use std::{sync::Arc, time::Duration};

use tracing::error;

use super::{
    Error,
    chance::Chance,
    decks::Decks,
    library::{Effort, Library},
    routines::RoutineAdmin,
    servers::{Server, Servers},
    starts::shared_setup,
    tables::Tables,
};
use crate::{
    calendar::Time,
    games::Start,
    ids::{ChannelId, GameId, GuildId, PlayerId},
    refusal::Refusal,
    routines::Stoppage,
    store::{LEASE, Place, Store, StoredGame},
    table::{Setup, Table},
    words::{Draw, ListRefusal, WordList},
};

/// The delay between the end of a game and the next waiting game, so that the result and any podium
/// are posted first.
const PAUSE_AFTER_A_GAME: Duration = Duration::from_secs(2);
/// The retry interval for a channel whose list has no secret left besides those held by the daily
/// word and races.
const RETRY_WHILE_HELD: Duration = Duration::from_mins(1);

pub struct Autoplay {
    pub(super) store: Arc<Store>,
    pub(super) tables: Arc<Tables>,
    pub(super) servers: Arc<Servers>,
    pub(super) library: Arc<Library>,
    pub(super) decks: Arc<Decks>,
    pub(super) routines: Arc<RoutineAdmin>,
    pub(super) chance: Arc<Chance>,
}

impl Autoplay {
    /// Deals a waiting game in each of the server's autoplay channels that has no game. Returns
    /// when the job should run again, or `None` if no channel has autoplay.
    pub(super) async fn refill(&self, guild: GuildId, now: Time) -> Result<Option<Time>, Error> {
        let routines = self.store.settings(guild).await?.routines;
        let mut times = Vec::new();
        for channel in routines.autoplay_channels() {
            times.push(match self.refill_channel(guild, channel, now).await {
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

    /// Deals and saves a waiting game if the channel is free, and turns the channel's autoplay off
    /// if its list cannot be played.
    ///
    /// Returns when to check the channel again. That is `Time::NEVER` once it has a game, because
    /// the end of the game wakes the server's autoplay job.
    async fn refill_channel(
        &self,
        guild: GuildId,
        channel: ChannelId,
        now: Time,
    ) -> Result<Time, Error> {
        let mut slot = self.tables.lock_unasked(channel, now).await?;
        if slot.is_some() {
            return Ok(Time::NEVER);
        }
        // Pause after the last game. An end time far in the future was stored while the clock was
        // wrong, and is ignored.
        if let Some(end) = self.store.last_end_in(channel).await?
            && (end - PAUSE_AFTER_A_GAME..end + PAUSE_AFTER_A_GAME).contains(&now)
        {
            return Ok(end + PAUSE_AFTER_A_GAME);
        }
        // An admin may have turned autoplay off while this task waited for the lock.
        let server = self.servers.read(guild).await?;
        if !server.settings.routines.of(channel).is_some_and(|routine| routine.autoplay) {
            return Ok(Time::NEVER);
        }
        match self.deal(&server, guild, channel, now).await {
            Err(Error::Refused(refusal)) if ListRefusal::is_all_held(&refusal) => {
                return Ok(now + RETRY_WHILE_HELD);
            }
            Err(Error::Refused(_)) => {
                drop(slot);
                self.routines.stop(guild, channel, Stoppage::NoWords, now).await?;
            }
            // A conflict is fine: it means that another process has dealt a game first.
            game => drop(self.tables.commit(&mut slot, &mut game?, None, None).await?),
        }
        Ok(Time::NEVER)
    }

    /// Draws a secret from the channel's list and builds a waiting game on it. The deck is saved,
    /// but the game is not.
    async fn deal(
        &self,
        server: &Server,
        guild: GuildId,
        channel: ChannelId,
        now: Time,
    ) -> Result<StoredGame, Error> {
        let start = Start::autoplay();
        let choice = start.choose_list(&server.catalogue_in(channel, None))?;
        let held = self.decks.held_words(Some(guild), server, now).await?.all();
        let secrets = self.decks.deal(Some(guild), &choice.id, Draw::any(1), held).await?;
        let setup = shared_setup(server, &start, choice);
        let id = GameId(self.chance.new_id());
        let list = setup.list.clone();
        let begin = move |list: &WordList| {
            let game = start.begin(list, &secrets, PlayerId::NO_ONE)?;
            let setup = Setup { gives_points: game.gives_points(list), ..setup };
            let table = Table::waiting(setup, game, now);
            let place = Place::Channel(channel);
            let receipts = Vec::new();
            Ok::<_, Refusal>(StoredGame { id, place, guild: Some(guild), channel, table, receipts })
        };
        Ok(self.library.consult(Some(guild), &list, Effort::Glance, begin).await??)
    }
}
