//! Opening a table. What a game needs in order to begin is the game's own affair.

use std::sync::Arc;

use super::{
    Caller, Error, GameRef, View,
    chance::Chance,
    decks::Decks,
    error::HostRefusal,
    library::Library,
    servers::{Server, Servers},
    tables::{LockedTable, Tables},
};
use crate::{
    games::{Game, Mode, Occasion, Start},
    ids::GameId,
    refusal::Refusal,
    store::{Place, Saved, StoredGame},
    table::{Seating, Setup, Table},
    words::{ListChoice, WordList},
};

pub struct Starts {
    pub(super) tables: Arc<Tables>,
    pub(super) servers: Arc<Servers>,
    pub(super) library: Arc<Library>,
    pub(super) decks: Arc<Decks>,
    pub(super) chance: Arc<Chance>,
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
        self.start_shared(caller, start, Some(&table)).await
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
        if let Some(game) = slot.as_ref() {
            let list = self.library.list(&game.table.setup.list).await?;
            return Ok(View::unchanged(game, &list));
        }
        let start = Start::daily();
        let server = self.servers.enter(caller).await?;
        let choice = start.choose_list(&server.catalogue())?;
        let word = self.decks.daily_word(guild, day, &choice.id, start.draw()?).await?;
        let choice = ListChoice { id: word.list, ..choice };
        let list = self.library.list(&choice.id).await?;
        let game = start.begin(&list, vec![word.secret], caller.player.id)?;
        let setup = Setup {
            locale: caller.locale,
            occasion,
            ..shared_setup(caller, &server, start.mode, choice, &list, &game)
        };
        let table = Table::new(setup, game, &Seating::alone(&caller.player), caller.now);
        self.open(&mut slot, caller, table, &list).await
    }

    async fn start_shared(
        &self,
        caller: &Caller,
        start: Start,
        previous: Option<&Table>,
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
        let list = self.library.list(&choice.id).await?;
        let game = start.begin(&list, secrets, caller.player.id)?;
        let setup = shared_setup(caller, &server, start.mode, choice, &list, &game);
        let seating = match previous {
            Some(table) => table.next_seating(&caller.player, &game),
            None => Seating::alone(&caller.player),
        };
        self.open(&mut slot, caller, Table::new(setup, game, &seating, caller.now), &list).await
    }

    async fn open(
        &self,
        slot: &mut LockedTable<'_>,
        caller: &Caller,
        table: Table,
        list: &WordList,
    ) -> Result<View, Error> {
        let place = caller.place(table.setup.occasion)?;
        let game = StoredGame {
            id: GameId(self.chance.new_id()),
            place,
            guild: caller.guild,
            channel: caller.channel,
            table,
            receipts: vec![caller.request],
        };
        let view = View::of(&game, list, None);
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

fn busy(game: &StoredGame, caller: &Caller) -> HostRefusal {
    if game.table.is_stalled(caller.now) {
        HostRefusal::ChannelStalled
    } else {
        HostRefusal::ChannelBusy
    }
}

fn shared_setup(
    caller: &Caller,
    server: &Server,
    mode: Mode,
    choice: ListChoice,
    list: &WordList,
    game: &Game,
) -> Setup {
    Setup {
        mode,
        list: choice.id,
        locale: server.locale(),
        turn_limit: server.turn_limit(),
        gives_points: caller.guild.is_some() && game.gives_points(list),
        is_stand_in: choice.is_stand_in,
        occasion: Occasion::Shared,
    }
}
