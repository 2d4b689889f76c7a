//! Handles a player's request to start a game, a match, a race or the daily word, or to open a
//! lobby.

use tokio::time::timeout;

use super::{
    decks, lobbies, lobby_starts,
    new_games::{self, StartPlan},
    races,
};
use crate::{
    calendar::Time,
    games::{MatchLength, Mode, Occasion, StartOptions},
    host::{
        Caller, Error, GameRef, Host, View,
        error::HostRefusal,
        state::{servers::Server, tables::LockedTable, word_lists::Cost},
        sync::keyed_lock::PEEK_TIMEOUT,
    },
    i18n::{Locale, say},
    ids::{ChannelId, MessageId},
    lobby::LobbyRefusal,
    refusal::Refusal,
    store::{Job, Place, SaveOutcome, StoredGame},
    table::{PreparedStart, Seating, TableSetup},
};

/// The longest time, in minutes, that a lobby's game may go without a message: two turns at the
/// slowest pace. Its thread must not be archived sooner.
const LOBBY_QUIET_MINUTES: i64 = 2 * 24 * 60;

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
    /// A lobby. After a `previous` match or race it has the same people.
    Lobby { previous: Option<GameRef> },
}

/// What a start would make, as found by [`dry_run`].
pub struct StartPreview {
    /// The name of the game, in `locale`.
    pub title: String,
    /// The longest time, in minutes, that the game may go without a message, which its thread must
    /// outlast. `None` unless that can be long.
    pub quiet_minutes: Option<i64>,
    /// The language that its board would be in.
    pub locale: Locale,
}

/// Starts and saves what the caller asks for, and returns its first board or a race's public
/// message. A daily game that the caller has begun is resumed. A shared game or a lobby replaces a
/// waiting game, and is refused if the channel has any other, or a lobby.
pub async fn start(host: &Host, caller: &Caller, request: StartRequest) -> Result<View, Error> {
    let (plan, replayed_race) = match request {
        StartRequest::New(options) => (plan_new(caller, options), None),
        StartRequest::Replay { previous, options } => {
            (plan_replay(host, caller, previous, options).await?, previous.occasion.race())
        }
        StartRequest::Daily => return start_or_resume_daily(host, caller).await,
        StartRequest::Lobby { previous } => {
            let lobby = lobby_starts::build(host, caller, previous).await?;
            let mut slot = lock_channel_if_free(host, caller).await?;
            return lobby_starts::save(host, caller, &mut slot, lobby).await;
        }
    };
    if plan.options.mode == Mode::Race {
        let build = async {
            let server = host.servers.load_for_caller(caller).await?;
            let prepared = deal(host, caller, &server, &plan).await?;
            new_games::build_race(host, caller, &caller.player, prepared).await
        };
        races::create(host, caller, replayed_race, build).await
    } else {
        start_shared(host, caller, plan).await
    }
}

/// Checks that [`start`] would succeed, ignoring whether the caller's channel is busy. It saves
/// nothing and uses up no secret, so it can be called before a thread is opened for the game.
pub(super) async fn dry_run(
    host: &Host,
    caller: &Caller,
    request: StartRequest,
) -> Result<StartPreview, Error> {
    let server = host.servers.load_for_caller(caller).await?;
    let locale = server.locale();
    let plan = match request {
        StartRequest::New(options) => plan_new(caller, options),
        StartRequest::Replay { previous, options } => {
            plan_replay(host, caller, previous, options).await?
        }
        StartRequest::Daily => plan_new(caller, StartOptions::daily(None)),
        StartRequest::Lobby { previous } => {
            lobby_starts::build(host, caller, previous).await?;
            let title = say!(locale, "lobby-title");
            return Ok(StartPreview { title, quiet_minutes: Some(LOBBY_QUIET_MINUTES), locale });
        }
    };
    let plan = StartPlan { is_dry_run: true, ..plan };
    let quiet_minutes = plan.options.minutes.or(plan.lobby_turn_limit.map(|_| LOBBY_QUIET_MINUTES));
    let preview = StartPreview { title: plan.options.title(locale), quiet_minutes, locale };
    if plan.options.mode == Mode::Race {
        races::check_race_limits(host, caller).await?;
        let prepared = deal(host, caller, &server, &plan).await?;
        new_games::build_race(host, caller, &caller.player, prepared).await?;
    } else {
        let prepared = deal(host, caller, &server, &plan).await?;
        new_games::build_game(host, &server, plan, prepared).await?;
    }
    Ok(preview)
}

/// Checks that the caller may write a secret for others, before the form for it opens. A form
/// cannot be deferred, so any check that would have to wait for a slow store is skipped.
pub async fn precheck_written_word(host: &Host, caller: &Caller) -> Result<(), Refusal> {
    caller.check_may_write()?;
    if let Ok(Ok(server)) = timeout(PEEK_TIMEOUT, host.servers.load_for_caller(caller)).await {
        server.check_allows_challenges()?;
    }
    Ok(())
}

/// Refuses early, before a form opens, if the caller's channel is quickly found to be busy.
pub async fn precheck_channel_is_free(host: &Host, caller: &Caller) -> Result<(), Refusal> {
    if let Ok(Ok(Some(stored))) =
        timeout(PEEK_TIMEOUT, host.store.open_lobby_in(caller.channel)).await
        && !stored.lobby.has_lapsed(caller.now)
    {
        return Err(HostRefusal::LobbyOpen.into());
    }
    match host.tables.peek(Place::Channel(caller.channel), |game| busy_refusal(game, caller)).await
    {
        Some(Some(refusal)) => Err(refusal.into()),
        Some(None) | None => Ok(()),
    }
}

/// Returns the id of the message of the game or lobby in the caller's channel, if one is stored.
pub async fn board_message_id(host: &Host, caller: &Caller) -> Result<Option<MessageId>, Error> {
    let slot = host.tables.lock_for(caller, Occasion::Shared).await?;
    let lobby = lobbies::find_open_for(host, &slot, caller).await?;
    let job = slot.as_ref().map(|game| Job::Game(game.id)).or(lobby.map(|it| Job::Lobby(it.id)));
    let Some(job) = job else { return Ok(None) };
    Ok(host.store.messages(job).await?.and_then(|stored| stored.messages.board))
}

/// Removes a game, race or lobby whose first message could not be shown, unless someone has already
/// acted in it.
pub async fn remove_if_unplayed(
    host: &Host,
    job: Job,
    channel: ChannelId,
    now: Time,
) -> Result<(), Error> {
    if let Job::Race(race) = job {
        return Ok(races::remove_if_unplayed(host, race).await?);
    }
    let mut slot = host.tables.lock(Place::Channel(channel), now).await?;
    if slot.as_ref().is_some_and(|stored| job == Job::Game(stored.id) && stored.table.is_new()) {
        host.tables.remove(&mut slot).await?;
    }
    let lobby = lobbies::find_open(host, &slot, channel, now).await?;
    if lobby.is_some_and(|stored| job == Job::Lobby(stored.id) && stored.lobby.revision == 0) {
        host.store.remove_lobby_in(channel).await?;
    }
    Ok(())
}

/// Plans a new game or race, with the caller as its only player so far.
fn plan_new(caller: &Caller, options: StartOptions) -> StartPlan {
    StartPlan::for_caller(caller, options, Seating::alone(&caller.player), None)
}

/// Plans `Play again`, with the arguments of [`StartRequest::Replay`]. A lobby's game keeps its
/// pace, and is refused if it is for teams or a show but only one player is left.
async fn plan_replay(
    host: &Host,
    caller: &Caller,
    previous: GameRef,
    options: Option<StartOptions>,
) -> Result<StartPlan, Error> {
    if let Some(race) = previous.occasion.race() {
        let stored = races::find(host, caller, race).await?;
        // A second test would reserve its words again, and so keep the class from practising them.
        if stored.race.is_test() && !races::is_run_by(&stored, caller) {
            return Err(HostRefusal::MayNotRepeatTest.into());
        }
        let replay = stored.race.replay_options();
        let minutes = replay.minutes;
        let mut options = options.unwrap_or(replay);
        options.mode = Mode::Race;
        options.minutes = minutes;
        return Ok(plan_new(caller, options));
    }
    let table = host.tables.find_finished(caller, previous).await?.table;
    let seating = table.next_seating(&caller.player);
    let mut options = options.unwrap_or_else(|| table.replay_options());
    options.mode = table.setup.mode;
    let needs_two =
        options.mode == Mode::Teams || matches!(options.length, Some(MatchLength::Show(_)));
    if table.setup.is_from_lobby && needs_two && seating.players.len() < 2 {
        return Err(LobbyRefusal::TooFewToReplay.into());
    }
    let lobby_turn_limit = table.setup.is_from_lobby.then_some(table.setup.turn_limit);
    Ok(StartPlan::for_caller(caller, options, seating, lobby_turn_limit))
}

/// Deals a plan's secrets in the caller's server. Refuses a challenge from someone who may not
/// write in the channel, because its board shows their text.
async fn deal(
    host: &Host,
    caller: &Caller,
    server: &Server,
    plan: &StartPlan,
) -> Result<PreparedStart, Error> {
    if !plan.options.written_words().is_empty() {
        caller.check_may_write()?;
    }
    new_games::deal(host, server, plan).await
}

/// Locks the caller's channel for a new game or lobby. Refuses if it has a lobby or a game, unless
/// that game is only waiting.
async fn lock_channel_if_free<'a>(
    host: &'a Host,
    caller: &Caller,
) -> Result<LockedTable<'a>, Error> {
    let slot = host.tables.lock_for(caller, Occasion::Shared).await?;
    match slot.as_ref() {
        Some(game) if game.has_applied(caller.request) => Err(Error::Duplicate),
        Some(game) if let Some(refusal) = busy_refusal(game, caller) => Err(refusal.into()),
        Some(_) | None => {
            lobby_starts::busy_error(host, caller, &slot).await?.map_or(Ok(slot), Err)
        }
    }
}

/// Starts the shared game of the caller's channel, if that is free.
async fn start_shared(host: &Host, caller: &Caller, plan: StartPlan) -> Result<View, Error> {
    let mut slot = lock_channel_if_free(host, caller).await?;
    let server = host.servers.load_for_caller(caller).await?;
    let prepared = deal(host, caller, &server, &plan).await?;
    build_and_save(host, caller, &server, &mut slot, plan, prepared).await
}

/// Starts the caller's game of today's word, or returns its board if they already have one.
async fn start_or_resume_daily(host: &Host, caller: &Caller) -> Result<View, Error> {
    let guild = caller.guild;
    let server = host.servers.load_for_caller(caller).await?;
    let day = server.today(caller.now);
    let occasion = Occasion::Daily(day);
    let mut slot = host.tables.lock_for(caller, occasion).await?;
    if let Some(mut game) = slot.clone() {
        if !game.table.is_finished() {
            host.boards_in_use.record_use(caller, occasion).await;
        }
        game.table.set_daily_terms(Some(server.daily_terms(day)));
        return host.tables.with_list(game, &mut slot, Cost::Light, View::unchanged).await;
    }
    if host.store.has_daily_mark(guild, day, caller.player.id).await? {
        return Err(HostRefusal::DailyAlreadyPlayed.into());
    }

    let word = decks::daily_word(host, guild, &server, caller.now).await?;
    let plan = plan_new(caller, StartOptions::daily(word.tier));
    let shared = new_games::shared_setup(&server, &plan, word.list);
    let prepared = PreparedStart {
        options: plan.options.clone(),
        secrets: vec![word.secret],
        setup: TableSetup { locale: caller.locale, occasion, ..shared },
        marathon_record: 0,
    };
    build_and_save(host, caller, &server, &mut slot, plan, prepared).await
}

/// Builds a game and saves it in the locked slot, in place of any waiting game or finished run of
/// practice. Returns its first view.
pub(super) async fn build_and_save(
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
