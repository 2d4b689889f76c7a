//! Opening a table. What a game needs in order to begin is the game's own affair.

use std::sync::Arc;

use super::{
    Caller, Error, GameRef, View,
    chance::Chance,
    decks::Decks,
    error::HostRefusal,
    library::{Effort, Library},
    servers::{Server, Servers},
    tables::{LockedTable, Tables},
};
use crate::{
    calendar::Time,
    games::{Occasion, Start},
    ids::GameId,
    refusal::Refusal,
    store::{Place, Saved, StoredGame},
    table::{Seating, Setup, Table},
    words::{Entry, ListChoice, WordList},
};

pub struct Starts {
    pub(super) tables: Arc<Tables>,
    pub(super) servers: Arc<Servers>,
    pub(super) library: Arc<Library>,
    pub(super) decks: Arc<Decks>,
    pub(super) chance: Arc<Chance>,
}

/// All that a table needs besides its list.
struct Opening {
    start: Start,
    secrets: Vec<Entry>,
    setup: Setup,
    /// The finished game whose seats it takes over.
    previous: Option<Table>,
}

impl Starts {
    pub async fn start(&self, caller: &Caller, start: Start) -> Result<View, Error> {
        self.start_shared(caller, start, None).await
    }

    /// Starts a finished game's sequel, with its seats and mode. `start` is given where it
    /// brings a new secret.
    pub async fn play_again(
        &self,
        caller: &Caller,
        previous: GameRef,
        start: Option<Start>,
    ) -> Result<View, Error> {
        let table = self.tables.finished(caller, previous).await?.table;
        let mut start = start.unwrap_or_else(|| table.again());
        start.mode = table.setup.mode;
        self.start_shared(caller, start, Some(table)).await
    }

    /// What memory knows against a start. A form cannot be deferred, so it cannot wait for the store.
    pub async fn precheck(&self, caller: &Caller) -> Result<(), Refusal> {
        match self.tables.peek(Place::Channel(caller.channel), |game| busy(game, caller)).await {
            Some(refusal) => Err(refusal.into()),
            None => Ok(()),
        }
    }

    /// Starts or resumes the caller's game of today's word.
    pub async fn daily(&self, caller: &Caller) -> Result<View, Error> {
        let guild = caller.require_server()?;
        let day = caller.now.day();
        let occasion = Occasion::Daily(day);
        let mut slot = self.tables.lock(caller.place(occasion)?, caller.now).await?;
        if let Some(game) = slot.clone() {
            return self.tables.with_list(game, &mut slot, Effort::Glance, View::unchanged).await;
        }
        let start = Start::daily();
        let server = self.servers.enter(caller).await?;
        let choice = start.choose_list(&server.catalogue())?;
        let word = self.decks.daily_word(guild, day, &choice.id, start.draw()?).await?;
        let choice = ListChoice { id: word.list, ..choice };
        let setup =
            Setup { locale: caller.locale, occasion, ..shared_setup(&server, &start, choice) };
        let opening = Opening { start, secrets: vec![word.secret], setup, previous: None };
        self.open(&mut slot, caller, opening).await
    }

    /// Frees the channel of a game whose first board no one was shown, unless it has been played.
    pub async fn withdraw(&self, place: Place, id: GameId, now: Time) -> Result<(), Error> {
        let mut slot = self.tables.lock(place, now).await?;
        if slot.as_ref().is_some_and(|game| game.id == id && game.table.is_new()) {
            self.tables.discard(&mut slot, place).await?;
        }
        Ok(())
    }

    async fn start_shared(
        &self,
        caller: &Caller,
        start: Start,
        previous: Option<Table>,
    ) -> Result<View, Error> {
        if start.needs_company() {
            caller.require_server()?;
        }
        let mut slot = self.tables.lock(Place::Channel(caller.channel), caller.now).await?;
        match slot.as_ref() {
            Some(game) if game.has_applied(caller.request) => return Err(Error::Duplicate),
            Some(game) => return Err(busy(game, caller).into()),
            None => {}
        }
        let server = self.servers.enter(caller).await?;
        let choice = start.choose_list(&server.catalogue())?;
        let secrets = self.decks.deal(caller.guild, &choice.id, start.draw()?).await?;
        let setup = shared_setup(&server, &start, choice);
        self.open(&mut slot, caller, Opening { start, secrets, setup, previous }).await
    }

    async fn open(
        &self,
        slot: &mut LockedTable<'_>,
        caller: &Caller,
        opening: Opening,
    ) -> Result<View, Error> {
        let place = caller.place(opening.setup.occasion)?;
        let id = GameId(self.chance.new_id());
        let list = opening.setup.list.clone();
        let starter = caller.clone();
        let begin = move |list: &WordList| {
            let Caller { guild, channel, request, .. } = starter;
            let table = opening.table(&starter, list)?;
            let game = StoredGame { id, place, guild, channel, table, receipts: vec![request] };
            Ok::<_, Refusal>((View::of(&game, list, None), game))
        };
        let (view, game) =
            self.library.consult(caller.guild, &list, Effort::Glance, begin).await??;
        if self.tables.commit(slot, game).await? == Saved::Yes {
            return Ok(view);
        }
        self.tables.refresh(slot, place, caller.now).await?;
        match slot.as_ref() {
            Some(rival) if rival.has_applied(caller.request) => Err(Error::Duplicate),
            _ => Err(HostRefusal::ChannelBusy.into()),
        }
    }
}

impl Opening {
    fn table(self, caller: &Caller, list: &WordList) -> Result<Table, Refusal> {
        let game = self.start.begin(list, self.secrets, caller.player.id)?;
        let gives_points = caller.guild.is_some() && game.gives_points(list);
        let seating = match self.previous {
            Some(table) => table.next_seating(&caller.player, &game),
            None => Seating::alone(&caller.player),
        };
        Ok(Table::new(Setup { gives_points, ..self.setup }, game, &seating, caller.now))
    }
}

fn busy(game: &StoredGame, caller: &Caller) -> HostRefusal {
    if game.table.is_stalled(caller.now) {
        HostRefusal::ChannelStalled
    } else {
        HostRefusal::ChannelBusy
    }
}

/// Whether it gives points is settled once the game has begun.
fn shared_setup(server: &Server, start: &Start, choice: ListChoice) -> Setup {
    Setup {
        mode: start.mode,
        list: choice.id,
        locale: server.locale(),
        turn_limit: server.turn_limit(),
        gives_points: false,
        is_stand_in: choice.is_stand_in,
        occasion: Occasion::Shared,
    }
}
