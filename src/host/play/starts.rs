//! Starts games, matches, races and daily words. Each game's own rules decide which list and
//! secrets it needs.

use std::sync::Arc;

use anyhow::Context;
use tokio::time::timeout;

use super::races::Races;
use crate::{
    calendar::Time,
    games::{Game, MatchLength, Mode, Occasion, StartOptions},
    host::{
        Caller, Error, GameRef, View,
        error::HostRefusal,
        shared_rng::SharedRng,
        state::{
            decks::Decks,
            private_boards::BoardsInUse,
            restrictions::RestrictionCache,
            servers::{Server, Servers},
            tables::{LockedTable, Tables},
            word_lists::{Cost, WordLists},
        },
        sync::keyed_lock::PEEK_TIMEOUT,
    },
    i18n::Locale,
    ids::{ChannelId, GameId, MessageId, RaceId},
    refusal::Refusal,
    store::{Job, Place, SaveOutcome, Store, StoredGame, StoredRace},
    table::{MatchState, Race, Seating, Table, TableSetup},
    words::{Alphabet, Entry, ResolvedList, WordList, screen::screen_text},
};

pub struct Starts {
    pub(in crate::host) store: Arc<Store>,
    pub(in crate::host) tables: Arc<Tables>,
    pub(in crate::host) servers: Arc<Servers>,
    pub(in crate::host) word_lists: Arc<WordLists>,
    pub(in crate::host) decks: Arc<Decks>,
    pub(in crate::host) races: Arc<Races>,
    pub(in crate::host) in_use: Arc<BoardsInUse>,
    pub(in crate::host) restrictions: Arc<RestrictionCache>,
    pub(in crate::host) rng: Arc<SharedRng>,
}

/// Everything that a game needs in order to begin, apart from its loaded list.
struct PreparedStart {
    start: StartOptions,
    secrets: Vec<Entry>,
    setup: TableSetup,
    /// The channel's marathon record on this list, or 0 if the game is not a marathon.
    marathon_record: usize,
    /// When the day ends, if this is a daily game.
    day_ends_at: Option<Time>,
}

/// Whether a deal uses up secrets from the deck, or only checks that a start would succeed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DealMode {
    Real,
    DryRun,
}

impl Starts {
    /// Starts a shared game or match in the caller's channel. For a race, use [`Self::race`].
    pub async fn start(&self, caller: &Caller, start: StartOptions) -> Result<View, Error> {
        self.start_shared(caller, start, Seating::alone(&caller.player)).await
    }

    /// Starts a new game or match like a finished one, in the same mode and without any banned
    /// players. `start` overrides the finished game's options, for example to supply a new secret.
    pub async fn play_again(
        &self,
        caller: &Caller,
        previous: GameRef,
        start: Option<StartOptions>,
    ) -> Result<View, Error> {
        let table = self.tables.find_finished(caller, previous).await?.table;
        let mut start = start.unwrap_or_else(|| table.replay_options());
        start.mode = table.setup.mode;
        let mut seating = table.next_seating(&caller.player);
        let restrictions = self.restrictions.for_server(caller.guild);
        seating.players.retain(|player| !restrictions.players.contains(&player.id));
        self.start_shared(caller, start, seating).await
    }

    /// Returns the options that [`Self::play_again`] would use by default, without starting
    /// anything.
    pub async fn replay_of(
        &self,
        caller: &Caller,
        previous: GameRef,
    ) -> Result<StartOptions, Error> {
        Ok(self.tables.find_finished(caller, previous).await?.table.replay_options())
    }

    /// Does a dry run of a start, which makes the same checks except that the channel may be busy,
    /// and uses up no secret. Returns the language that the board would use.
    pub(in crate::host) async fn dry_run(
        &self,
        caller: &Caller,
        start: StartOptions,
    ) -> Result<Locale, Error> {
        if start.mode == Mode::Race {
            self.races.check_race_limits(caller).await?;
        }
        let opening = self.prepare(caller, start, DealMode::DryRun).await?;
        let (setup, _, _) = self.build_game(caller, opening).await?;
        Ok(setup.locale)
    }

    /// Starts a race in the caller's channel, and returns its public message.
    pub async fn start_race(&self, caller: &Caller, start: StartOptions) -> Result<View, Error> {
        self.races.create(caller, None, self.prepare_race(caller, start)).await
    }

    /// Starts a new race with the options of `previous`, which can be done once for each race.
    pub async fn race_again(&self, caller: &Caller, previous: RaceId) -> Result<View, Error> {
        let start = self.races.find(caller, previous).await?.race.replay_options();
        self.races.create(caller, Some(previous), self.prepare_race(caller, start)).await
    }

    /// Refuses a challenge early, before its form opens. A form cannot be deferred, so any check
    /// that would have to wait for a slow store is skipped.
    pub async fn precheck_challenge(&self, caller: &Caller) -> Result<(), Refusal> {
        caller.check_may_write()?;
        if let Ok(Ok(server)) = timeout(PEEK_TIMEOUT, self.servers.load_for_caller(caller)).await {
            server.check_allows_challenges()?;
        }
        match self
            .tables
            .peek(Place::Channel(caller.channel), |game| busy_refusal(game, caller))
            .await
        {
            Some(Some(refusal)) => Err(refusal.into()),
            Some(None) | None => Ok(()),
        }
    }

    /// Starts or resumes the caller's game of today's word.
    pub async fn start_or_resume_daily(&self, caller: &Caller) -> Result<View, Error> {
        let guild = caller.require_server()?;
        let server = self.servers.load_for_caller(caller).await?;
        let day = server.today(caller.now);
        let day_ends_at = Some(server.settings.calendar.end(day));
        let occasion = Occasion::Daily(day);
        let mut slot = self.tables.lock(caller.place(occasion)?, caller.now).await?;
        if slot.is_none() && self.store.has_daily_mark(guild, day, caller.player.id).await? {
            return Err(HostRefusal::DailyAlreadyPlayed.into());
        }
        if let Some(mut game) = slot.clone() {
            if !game.table.is_finished() {
                self.in_use.record_use(caller, occasion).await;
            }
            game.table.day_ends_at = day_ends_at;
            return self.tables.with_list(game, &mut slot, Cost::Light, View::unchanged).await;
        }
        let start = StartOptions::daily();
        let choice = StartOptions::daily_list(&server.catalogue());
        let word = self.decks.daily_word(guild, &server, &choice.id, caller.now).await?;
        let choice = ResolvedList { id: word.list, ..choice };
        let setup =
            TableSetup { locale: caller.locale, occasion, ..shared_setup(&server, &start, choice) };
        let opening = PreparedStart {
            start,
            secrets: vec![word.secret],
            setup,
            marathon_record: 0,
            day_ends_at,
        };
        let view =
            self.create_table(&mut slot, caller, opening, Seating::alone(&caller.player)).await?;
        self.in_use.record_use(caller, occasion).await;
        Ok(view)
    }

    /// Returns the id of the board message of the game in the caller's channel, if one is stored.
    pub async fn running_board(&self, caller: &Caller) -> Result<Option<MessageId>, Error> {
        let slot = self.tables.lock(Place::Channel(caller.channel), caller.now).await?;
        let Some(game) = slot.as_ref() else { return Ok(None) };
        Ok(self.store.messages(Job::Game(game.id)).await?.and_then(|stored| stored.messages.board))
    }

    /// Removes a game or race whose first message could not be shown, unless someone has already
    /// played in it.
    pub async fn remove_if_unplayed(
        &self,
        game: GameRef,
        channel: ChannelId,
        now: Time,
    ) -> Result<(), Error> {
        if let Some(race) = game.occasion.race() {
            return Ok(self.races.remove_if_unplayed(race).await?);
        }
        let mut slot = self.tables.lock(Place::Channel(channel), now).await?;
        if slot.as_ref().is_some_and(|stored| stored.id == game.id && stored.table.is_new()) {
            self.tables.remove(&mut slot).await?;
        }
        Ok(())
    }

    /// Locks the caller's channel and starts a game with the given seating. Refuses if the channel
    /// has a game, unless that game is only waiting.
    async fn start_shared(
        &self,
        caller: &Caller,
        start: StartOptions,
        seating: Seating,
    ) -> Result<View, Error> {
        if start.needs_other_players() {
            caller.require_server()?;
        }
        let mut slot = self.tables.lock(Place::Channel(caller.channel), caller.now).await?;
        match slot.as_ref() {
            Some(game) if game.has_applied(caller.request) => return Err(Error::Duplicate),
            Some(game) if let Some(refusal) = busy_refusal(game, caller) => {
                return Err(refusal.into());
            }
            Some(_) | None => {}
        }
        let opening = self.prepare(caller, start, DealMode::Real).await?;
        let view = self.create_table(&mut slot, caller, opening, seating).await?;
        self.in_use.record_use(caller, Occasion::Shared).await;
        Ok(view)
    }

    /// Chooses the list, screens any text that the player wrote, and deals the secrets. All secrets
    /// of a match are dealt here, so that each round can start as soon as the last one ends.
    async fn prepare(
        &self,
        caller: &Caller,
        start: StartOptions,
        deal_mode: DealMode,
    ) -> Result<PreparedStart, Error> {
        let server = self.servers.load_for_caller(caller).await?;
        let choice = start.choose_list(&server.catalogue_in(caller.channel, caller.parent))?;
        if let Some(texts) = start.challenge_texts() {
            caller.check_may_write()?;
            server.check_allows_challenges()?;
            let languages = [choice.alphabet, Alphabet::for_locale(server.locale())];
            let restrictions = self.restrictions.for_server(caller.guild);
            texts.iter().try_for_each(|text| screen_text(text, &languages, &restrictions.words))?;
        }
        let draws = start.draws()?;
        let reserved = self.decks.reserved_words(caller.guild, &server, caller.now).await?;
        let may_repeat_a_race = caller.is_admin && start.mode == Mode::Race;
        let reserved = if may_repeat_a_race { reserved.daily_only() } else { reserved.all() };
        let mut secrets = Vec::new();
        for mut draw in draws {
            draw.marks_as_played &= deal_mode == DealMode::Real;
            secrets
                .extend(self.decks.deal(caller.guild, &choice.id, draw, reserved.clone()).await?);
        }
        let record = match start.length {
            Some(MatchLength::Marathon) => {
                self.store.marathon_record(caller.channel, &choice.id).await?
            }
            _ => 0,
        };
        let setup = shared_setup(&server, &start, choice);
        Ok(PreparedStart { start, secrets, setup, marathon_record: record, day_ends_at: None })
    }

    /// Deals a race's secrets and builds the race, without saving it.
    async fn prepare_race(
        &self,
        caller: &Caller,
        start: StartOptions,
    ) -> Result<StoredRace, Error> {
        let minutes = start.minutes;
        let opening = self.prepare(caller, start, DealMode::Real).await?;
        let (setup, game, rounds) = self.build_game(caller, opening).await?;
        Ok(StoredRace {
            id: RaceId(self.rng.new_id()),
            guild: caller.require_server()?,
            channel: caller.channel,
            starter: caller.player.id,
            race: Race::new(setup, game, rounds.context("a race has no rounds")?, minutes),
            ended_at: None,
        })
    }

    /// Loads the list and builds the game from `opening`, without saving it.
    async fn build_game(
        &self,
        caller: &Caller,
        prepared: PreparedStart,
    ) -> Result<(TableSetup, Game, Option<MatchState>), Error> {
        let list = prepared.setup.list.clone();
        let starter = caller.clone();
        let begin = move |list: &WordList| prepared.build_game(&starter, list);
        Ok(self.word_lists.with_list(caller.guild, &list, Cost::Light, begin).await??)
    }

    /// Builds a table from `opening` and saves it in the locked slot, replacing any waiting game.
    /// Returns its first view.
    async fn create_table(
        &self,
        slot: &mut LockedTable<'_>,
        caller: &Caller,
        prepared: PreparedStart,
        seating: Seating,
    ) -> Result<View, Error> {
        let place = caller.place(prepared.setup.occasion)?;
        let id = GameId(self.rng.new_id());
        let list = prepared.setup.list.clone();
        let starter = caller.clone();
        let filter = self.restrictions.name_filter(caller.guild);
        let begin = move |list: &WordList| {
            let Caller { guild, channel, request, .. } = starter;
            let day_ends_at = prepared.day_ends_at;
            let (setup, game, rounds) = prepared.build_game(&starter, list)?;
            let mut table = Table::new(setup, game, rounds, &seating, starter.now);
            table.day_ends_at = day_ends_at;
            table.filter = filter;
            let game =
                StoredGame { id, place, guild, channel, table, applied_requests: vec![request] };
            Ok::<_, Refusal>((View::of(&game, list, None), game))
        };
        let (view, mut game) =
            self.word_lists.with_list(caller.guild, &list, Cost::Light, begin).await??;
        // Remove the waiting game only at this point, so that a refused start changes nothing.
        self.tables.remove_waiting(slot).await?;
        if self.tables.commit(slot, &mut game, None, caller.answer_token.as_ref()).await?
            == SaveOutcome::Saved
        {
            return Ok(View { is_first: true, ..view });
        }
        self.tables.refresh(slot, place, caller.now).await?;
        match slot.as_ref() {
            Some(rival) if rival.has_applied(caller.request) => Err(Error::Duplicate),
            _ => Err(HostRefusal::ChannelBusy.into()),
        }
    }
}

impl PreparedStart {
    /// Builds the game, its final setup and, for a match, its rounds.
    fn build_game(
        self,
        caller: &Caller,
        list: &WordList,
    ) -> Result<(TableSetup, Game, Option<MatchState>), Refusal> {
        let game = self.start.first_round(list, &self.secrets, caller.player.id)?;
        let gives_points = caller.guild.is_some() && game.gives_points(list);
        let rounds = |length| {
            MatchState::new(length, &self.secrets, caller.now).with_record(self.marathon_record)
        };
        let rounds = self.start.length.map(rounds);
        Ok((TableSetup { gives_points, ..self.setup }, game, rounds))
    }
}

/// Returns why `game` keeps a new game from starting in its channel, or `None` if it is only
/// waiting and can be replaced.
fn busy_refusal(game: &StoredGame, caller: &Caller) -> Option<HostRefusal> {
    if game.table.is_waiting() {
        None
    } else if game.table.is_stalled(caller.now) {
        Some(HostRefusal::ChannelStalled)
    } else {
        Some(HostRefusal::ChannelBusy)
    }
}

/// Returns the setup of a shared game in this server. `gives_points` is false here, and is decided
/// once the game has been built.
pub fn shared_setup(server: &Server, start: &StartOptions, choice: ResolvedList) -> TableSetup {
    TableSetup {
        mode: start.mode,
        list: choice.id,
        locale: server.locale(),
        turn_limit: server.turn_limit(),
        gives_points: false,
        occasion: Occasion::Shared,
    }
}
