//! Handles a player's request to start a game, a match, a race or the daily word.

use tokio::time::timeout;

use super::{
    decks,
    new_games::{self, StartPlan},
    races,
};
use crate::{
    calendar::Time,
    games::{Mode, Occasion, StartOptions},
    host::{
        Caller, Error, GameRef, Host, View,
        error::HostRefusal,
        state::{servers::Server, tables::LockedTable, word_lists::Cost},
        sync::keyed_lock::PEEK_TIMEOUT,
    },
    i18n::Locale,
    ids::{ChannelId, MessageId, RaceId},
    refusal::Refusal,
    store::{Job, Place, SaveOutcome, StoredGame},
    table::{PreparedStart, Seating, TableSetup},
};

/// What a player asks to play.
#[derive(Clone)]
pub enum StartRequest {
    /// A new game, match or race.
    New(StartOptions),
    /// `Play again`: another game or race like a finished one, in its mode and with its players.
    /// `options` replaces the finished game's own, as a challenge needs a new secret.
    Replay { previous: GameRef, options: Option<StartOptions> },
    /// The caller's own game of today's word, which is resumed if they have begun it.
    Daily,
}

/// What a start would make, as found by [`dry_run`].
pub struct StartPreview {
    pub options: StartOptions,
    /// The language that its board would be in.
    pub locale: Locale,
}

/// Starts and saves what the caller asks for, and returns its first board or a race's public
/// message. A daily game that the caller has begun is resumed. A shared game replaces a waiting
/// one, and is refused if the channel has any other.
pub async fn start(host: &Host, caller: &Caller, request: StartRequest) -> Result<View, Error> {
    let replayed_race = request.replayed_race();
    let is_daily = matches!(request, StartRequest::Daily);
    let plan = plan_start(host, caller, request).await?;
    if is_daily {
        start_or_resume_daily(host, caller, plan).await
    } else if plan.options.mode == Mode::Race {
        let build = async {
            let server = host.servers.load_for_caller(caller).await?;
            new_games::build_race(host, caller, deal(host, caller, &server, &plan).await?).await
        };
        races::create(host, caller, replayed_race, build).await
    } else {
        start_shared(host, caller, plan).await
    }
}

/// Refuses whatever [`start`] would, except that the caller's channel may be busy. It saves nothing
/// and uses up no secret, so it can be asked before a thread is opened for the game.
pub(super) async fn dry_run(
    host: &Host,
    caller: &Caller,
    request: StartRequest,
) -> Result<StartPreview, Error> {
    let plan = StartPlan { is_dry_run: true, ..plan_start(host, caller, request).await? };
    let server = host.servers.load_for_caller(caller).await?;
    let preview = StartPreview { options: plan.options.clone(), locale: server.locale() };
    if plan.options.mode == Mode::Race {
        races::check_race_limits(host, caller).await?;
        new_games::build_race(host, caller, deal(host, caller, &server, &plan).await?).await?;
    } else {
        let prepared = deal(host, caller, &server, &plan).await?;
        new_games::build_game(host, &server, plan, prepared).await?;
    }
    Ok(preview)
}

/// Refuses a challenge early, before its form opens. A form cannot be deferred, so any check
/// that would have to wait for a slow store is skipped.
pub async fn precheck_challenge(host: &Host, caller: &Caller) -> Result<(), Refusal> {
    caller.check_may_write()?;
    if let Ok(Ok(server)) = timeout(PEEK_TIMEOUT, host.servers.load_for_caller(caller)).await {
        server.check_allows_challenges()?;
    }
    match host.tables.peek(Place::Channel(caller.channel), |game| busy_refusal(game, caller)).await
    {
        Some(Some(refusal)) => Err(refusal.into()),
        Some(None) | None => Ok(()),
    }
}

/// Returns the id of the board message of the game in the caller's channel, if one is stored.
pub async fn board_message_id(host: &Host, caller: &Caller) -> Result<Option<MessageId>, Error> {
    let slot = host.tables.lock(Place::Channel(caller.channel), caller.now).await?;
    let Some(game) = slot.as_ref() else { return Ok(None) };
    Ok(host.store.messages(Job::Game(game.id)).await?.and_then(|stored| stored.messages.board))
}

/// Removes a game or race whose first message could not be shown, unless someone has already
/// played in it.
pub async fn remove_if_unplayed(
    host: &Host,
    game: GameRef,
    channel: ChannelId,
    now: Time,
) -> Result<(), Error> {
    if let Some(race) = game.occasion.race() {
        return Ok(races::remove_if_unplayed(host, race).await?);
    }
    let mut slot = host.tables.lock(Place::Channel(channel), now).await?;
    if slot.as_ref().is_some_and(|stored| stored.id == game.id && stored.table.is_new()) {
        host.tables.remove(&mut slot).await?;
    }
    Ok(())
}

impl StartRequest {
    /// Returns the race whose `Play again` was pressed, if this is such a request.
    fn replayed_race(&self) -> Option<RaceId> {
        match self {
            Self::Replay { previous, .. } => previous.occasion.race(),
            Self::New(_) | Self::Daily => None,
        }
    }
}

/// Works out the options and the players of a request. A replay leaves out banned players.
async fn plan_start(
    host: &Host,
    caller: &Caller,
    request: StartRequest,
) -> Result<StartPlan, Error> {
    let mut seating = Seating::alone(&caller.player);
    let options = match request {
        StartRequest::New(options) => options,
        StartRequest::Daily => StartOptions::daily(),
        StartRequest::Replay { previous, .. } if let Some(race) = previous.occasion.race() => {
            races::find(host, caller, race).await?.race.replay_options()
        }
        StartRequest::Replay { previous, options } => {
            let table = host.tables.find_finished(caller, previous).await?.table;
            let restrictions = host.restrictions.for_server(caller.guild);
            seating = table.next_seating(&caller.player);
            seating.players.retain(|player| !restrictions.players.contains(&player.id));
            let mut options = options.unwrap_or_else(|| table.replay_options());
            options.mode = table.setup.mode;
            options
        }
    };
    if options.needs_other_players() {
        caller.require_server()?;
    }
    Ok(StartPlan {
        may_repeat_a_race: caller.is_admin && options.mode == Mode::Race,
        options,
        seating: Some(seating),
        guild: caller.guild,
        channel: caller.channel,
        parent: caller.parent,
        now: caller.now,
        is_dry_run: false,
    })
}

/// Deals a plan's secrets in the caller's server. Refuses a challenge from someone who may not
/// write in the channel, because its board shows their text.
async fn deal(
    host: &Host,
    caller: &Caller,
    server: &Server,
    plan: &StartPlan,
) -> Result<PreparedStart, Error> {
    if plan.options.challenge_texts().is_some() {
        caller.check_may_write()?;
    }
    new_games::deal(host, server, plan).await
}

/// Starts the shared game of the caller's channel. Refuses if the channel has a game, unless that
/// game is only waiting.
async fn start_shared(host: &Host, caller: &Caller, plan: StartPlan) -> Result<View, Error> {
    let mut slot = host.tables.lock(Place::Channel(caller.channel), caller.now).await?;
    match slot.as_ref() {
        Some(game) if game.has_applied(caller.request) => return Err(Error::Duplicate),
        Some(game) if let Some(refusal) = busy_refusal(game, caller) => return Err(refusal.into()),
        Some(_) | None => {}
    }
    let server = host.servers.load_for_caller(caller).await?;
    let prepared = deal(host, caller, &server, &plan).await?;
    build_and_save(host, caller, &server, &mut slot, plan, prepared).await
}

/// Starts the caller's game of today's word, or returns its board if they already have one.
async fn start_or_resume_daily(
    host: &Host,
    caller: &Caller,
    plan: StartPlan,
) -> Result<View, Error> {
    let guild = caller.require_server()?;
    let server = host.servers.load_for_caller(caller).await?;
    let day = server.today(caller.now);
    let occasion = Occasion::Daily(day);
    let mut slot = host.tables.lock(caller.place(occasion)?, caller.now).await?;
    if let Some(mut game) = slot.clone() {
        if !game.table.is_finished() {
            host.boards_in_use.record_use(caller, occasion).await;
        }
        game.table.day_ends_at = Some(server.settings.calendar.end(day));
        return host.tables.with_list(game, &mut slot, Cost::Light, View::unchanged).await;
    }
    if host.store.has_daily_mark(guild, day, caller.player.id).await? {
        return Err(HostRefusal::DailyAlreadyPlayed.into());
    }

    let list = StartOptions::daily_list(&server.catalogue());
    let word = decks::daily_word(host, guild, &server, &list.id, caller.now).await?;
    let shared = new_games::shared_setup(&server, &plan, word.list);
    let prepared = PreparedStart {
        options: plan.options.clone(),
        secrets: vec![word.secret],
        setup: TableSetup { locale: caller.locale, occasion, ..shared },
        marathon_record: 0,
    };
    build_and_save(host, caller, &server, &mut slot, plan, prepared).await
}

/// Builds a game and saves it in the locked slot, in place of any waiting game. Returns its first
/// view.
async fn build_and_save(
    host: &Host,
    caller: &Caller,
    server: &Server,
    slot: &mut LockedTable<'_>,
    plan: StartPlan,
    prepared: PreparedStart,
) -> Result<View, Error> {
    let (mut game, view) = new_games::build_game(host, server, plan, prepared).await?;
    game.record_applied(caller.request);

    // Remove the waiting game only at this point, so that a refused start changes nothing.
    host.tables.remove_waiting(slot).await?;
    let saved = host.tables.commit(slot, &mut game, None, caller.answer_token.as_ref()).await?;
    if saved == SaveOutcome::Saved {
        host.boards_in_use.record_use(caller, game.table.setup.occasion).await;
        return Ok(view);
    }
    host.tables.refresh(slot, game.place, caller.now).await?;
    match slot.as_ref() {
        Some(rival) if rival.has_applied(caller.request) => Err(Error::Duplicate),
        _ => Err(HostRefusal::ChannelBusy.into()),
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
