//! Deals a waiting game in each channel that has autoplay and no game.

use std::{sync::Arc, time::Duration};

use tracing::error;

use super::channel_setup::ChannelSetupAdmin;
use crate::{
    calendar::Time,
    channel_setup::StopReason,
    games::StartOptions,
    host::{
        Error,
        play::starts::shared_setup,
        shared_rng::SharedRng,
        state::{
            decks::Decks,
            servers::{Server, Servers},
            tables::Tables,
            word_lists::{Cost, WordLists},
        },
    },
    ids::{ChannelId, GameId, GuildId, PlayerId},
    refusal::Refusal,
    store::{LEASE, Place, Store, StoredGame},
    table::{Table, TableSetup},
    words::{DrawRequest, ListRefusal, WordList},
};

/// The delay between the end of a game and the next waiting game, so that the result and any podium
/// are posted first.
const PAUSE_AFTER_A_GAME: Duration = Duration::from_secs(2);
/// The retry interval for a channel whose list has no secret left besides those held by the daily
/// word and races.
const RETRY_WHILE_RESERVED: Duration = Duration::from_mins(1);

pub struct Autoplay {
    pub(in crate::host) store: Arc<Store>,
    pub(in crate::host) tables: Arc<Tables>,
    pub(in crate::host) servers: Arc<Servers>,
    pub(in crate::host) word_lists: Arc<WordLists>,
    pub(in crate::host) decks: Arc<Decks>,
    pub(in crate::host) channel_setup: Arc<ChannelSetupAdmin>,
    pub(in crate::host) rng: Arc<SharedRng>,
}

impl Autoplay {
    /// Deals a waiting game in each of the server's autoplay channels that has no game. Returns
    /// when the job should run again, or `None` if no channel has autoplay.
    pub(in crate::host) async fn refill(
        &self,
        guild: GuildId,
        now: Time,
    ) -> Result<Option<Time>, Error> {
        let channel_setups = self.store.settings(guild).await?.channel_setups;
        let mut times = Vec::new();
        for channel in channel_setups.autoplay_channels() {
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
        let mut slot = self.tables.lock_in_background(channel, now).await?;
        if slot.is_some() {
            return Ok(Time::NEVER);
        }
        // Pause after the last game. An end time far in the future was stored while the clock was
        // wrong, and is ignored.
        if let Some(end) = self.store.last_game_end_in(channel).await?
            && (end - PAUSE_AFTER_A_GAME..end + PAUSE_AFTER_A_GAME).contains(&now)
        {
            return Ok(end + PAUSE_AFTER_A_GAME);
        }
        // An admin may have turned autoplay off while this task waited for the lock.
        let server = self.servers.read_uncached(guild).await?;
        if !server.settings.channel_setups.get(channel).is_some_and(|setup| setup.autoplay) {
            return Ok(Time::NEVER);
        }
        match self.build_waiting_game(&server, guild, channel, now).await {
            Err(Error::Refused(refusal)) if ListRefusal::is_all_reserved(&refusal) => {
                return Ok(now + RETRY_WHILE_RESERVED);
            }
            Err(Error::Refused(_)) => {
                drop(slot);
                self.channel_setup.stop(guild, channel, StopReason::NoWords, now).await?;
            }
            // A conflict is fine: it means that another process has dealt a game first.
            game => drop(self.tables.commit(&mut slot, &mut game?, None, None).await?),
        }
        Ok(Time::NEVER)
    }

    /// Draws a secret from the channel's list and builds a waiting game on it. The deck is saved,
    /// but the game is not.
    async fn build_waiting_game(
        &self,
        server: &Server,
        guild: GuildId,
        channel: ChannelId,
        now: Time,
    ) -> Result<StoredGame, Error> {
        let start = StartOptions::autoplay();
        let choice = start.choose_list(&server.catalogue_in(channel, None))?;
        let reserved = self.decks.reserved_words(Some(guild), server, now).await?.all();
        let secrets =
            self.decks.deal(Some(guild), &choice.id, DrawRequest::any(1), reserved).await?;
        let setup = shared_setup(server, &start, choice);
        let id = GameId(self.rng.new_id());
        let list = setup.list.clone();
        let begin = move |list: &WordList| {
            let game = start.first_round(list, &secrets, PlayerId::FORGOTTEN)?;
            let setup = TableSetup { gives_points: game.gives_points(list), ..setup };
            let table = Table::new_waiting(setup, game, now);
            let place = Place::Channel(channel);
            let applied_requests = Vec::new();
            Ok::<_, Refusal>(StoredGame {
                id,
                place,
                guild: Some(guild),
                channel,
                table,
                applied_requests,
            })
        };
        Ok(self.word_lists.with_list(Some(guild), &list, Cost::Light, begin).await??)
    }
}
