//! Dealing the game that a channel keeps waiting.

use std::{sync::Arc, time::Duration};

use super::{
    Error, Sequel, View,
    chance::Chance,
    clocks::Due,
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
    store::{Place, Saved, StoredGame},
    table::{Setup, Table},
    words::{Draw, ListRefusal, WordList},
};

/// How often a channel tries again while the daily word and races hold all of its list.
const RETRY_WHILE_HELD: Duration = Duration::from_mins(1);

pub struct Autoplay {
    pub(super) tables: Arc<Tables>,
    pub(super) servers: Arc<Servers>,
    pub(super) library: Arc<Library>,
    pub(super) decks: Arc<Decks>,
    pub(super) routines: Arc<RoutineAdmin>,
    pub(super) chance: Arc<Chance>,
}

impl Autoplay {
    /// The board to post, unless the channel has a game by now or wants none.
    pub async fn refill(&self, channel: ChannelId, now: Time) -> Result<Option<Sequel>, Error> {
        let due = Due::Autoplay(channel);
        let clocks = &self.tables.clocks;
        let mut slot = self.tables.lock_unasked(channel, now).await?;
        let Some(guild) = clocks.autoplay_server(channel).filter(|_| slot.is_none()) else {
            clocks.stop(due);
            return Ok(None);
        };
        let server = self.servers.read(guild).await?;
        // An overlapping process may have turned it off.
        if !server.settings.routines.of(channel).is_some_and(|routine| routine.autoplay) {
            clocks.stop(due);
            return Ok(None);
        }
        let (mut game, view) = match self.deal(&server, guild, channel, now).await {
            Err(Error::Refused(refusal)) if ListRefusal::is_all_held(&refusal) => {
                clocks.set(due, Some(guild), now + RETRY_WHILE_HELD);
                return Ok(None);
            }
            Err(Error::Refused(_)) => {
                drop(slot);
                self.routines.stop(guild, channel, Stoppage::NoWords, now).await?;
                return Ok(None);
            }
            outcome => outcome?,
        };
        let saved = self.tables.commit(&mut slot, &mut game, None).await?;
        clocks.stop(due);
        Ok((saved == Saved::Yes).then_some(Sequel::Round(view)))
    }

    async fn deal(
        &self,
        server: &Server,
        guild: GuildId,
        channel: ChannelId,
        now: Time,
    ) -> Result<(StoredGame, View), Error> {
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
            let game =
                StoredGame { id, place, guild: Some(guild), channel, table, receipts: Vec::new() };
            let view = View::of(&game, list, None);
            Ok::<_, Refusal>((game, view))
        };
        Ok(self.library.consult(Some(guild), &list, Effort::Glance, begin).await??)
    }
}
