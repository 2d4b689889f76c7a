//! Opens a lobby, and starts the game that it has chosen.

use super::{
    lobbies,
    new_games::{self, StartPlan},
    races,
};
use crate::{
    games::{LobbyGame, Mode, Occasion, Sides, StartOptions},
    host::{
        Caller, Error, FollowUp, GameRef, Host, View,
        error::HostRefusal,
        state::{
            servers::{Audience, Server},
            tables::LockedTable,
        },
    },
    ids::GameId,
    lobby::{Choice, Choices, Closing, Lobby},
    player::Player,
    store::{SaveOutcome, Started, StoredLobby},
    table::Seating,
};

/// What a new lobby takes over from the match whose `Another game` was pressed.
#[derive(Default)]
struct Carryover {
    choices: Choices,
    players: Vec<Player>,
    sides: Sides,
    /// Whether the caller opened that match's lobby or started that race. They then get a seat only
    /// if they were playing at its end.
    is_run_by_caller: bool,
}

/// Builds a lobby with the caller as its opener, without saving it. After a `previous` match or
/// race it has the same people and choices. Refuses if that one is gone or not over.
pub(super) async fn build(
    host: &Host,
    caller: &Caller,
    previous: Option<GameRef>,
) -> Result<StoredLobby, Error> {
    let guild = caller.guild;
    let server = host.servers.load_for_caller(caller).await?;
    let Carryover { mut choices, mut players, sides, is_run_by_caller } = match previous {
        Some(previous) => carry_over(host, caller, previous).await?,
        None => Carryover::default(),
    };
    if !is_run_by_caller && players.iter().all(|player| player.id != caller.player.id) {
        players.push(caller.player.clone());
    }
    // The list may be hidden or deleted by now, and challenges may have been turned off.
    let lists = server.catalogue_in(caller.channel, caller.parent, Audience::Everyone);
    choices.list.take_if(|name| lists.resolve_name(name).is_err());
    if choices.game == LobbyGame::Party && server.check_allows_challenges().is_err() {
        choices.apply(Choice::Game(LobbyGame::default()));
    }
    Ok(StoredLobby {
        id: GameId(host.rng.new_id()),
        guild,
        channel: caller.channel,
        parent: caller.parent,
        lobby: Lobby::new(server.locale(), choices, &caller.player, &players, &sides, caller.now),
        last_request: caller.request,
    })
}

/// Saves a new lobby in the locked slot's channel, in place of any waiting game. Returns its view.
pub(super) async fn save(
    host: &Host,
    caller: &Caller,
    slot: &mut LockedTable<'_>,
    stored: StoredLobby,
) -> Result<View, Error> {
    let server = host.servers.load_for_caller(caller).await?;
    let view = lobbies::view_of(host, &server, &stored, caller.now).await?;
    host.tables.remove_waiting(slot).await?;
    let saved = host.store.insert_lobby(&stored, caller.answer_token.as_ref(), caller.now).await?;
    if saved == SaveOutcome::Conflict {
        return Err(busy_error(host, caller, slot).await?.unwrap_or_else(Error::conflict));
    }
    host.boards_in_use.record_use(caller, Occasion::Shared).await;
    Ok(View { is_first: true, ..view })
}

/// Returns the error for a start in a channel that has an open lobby, or `None` if it has none.
pub(super) async fn busy_error(
    host: &Host,
    caller: &Caller,
    lock: &LockedTable<'_>,
) -> Result<Option<Error>, Error> {
    let open = lobbies::find_open_for(host, lock, caller).await?;
    Ok(open.map(|stored| {
        let is_repeated = stored.last_request == caller.request;
        if is_repeated { Error::Duplicate } else { HostRefusal::LobbyOpen.into() }
    }))
}

/// Closes a lobby and starts its game or race. Returns the closed lobby's view, with the first view
/// of what it started as the follow-up. A refusal leaves the lobby open.
pub async fn start_game(host: &Host, caller: &Caller, id: GameId) -> Result<View, Error> {
    let slot = host.tables.lock_for(caller, Occasion::Shared).await?;
    let mut stored = lobbies::require_open(host, &slot, caller, id).await?;
    stored.lobby.check_may_run(caller.player.id, caller.is_moderator)?;
    let server = host.servers.load_for_caller(caller).await?;
    let (options, seating) = choose_game(host, &server, &stored)?;
    let (opener, kicked) = (seating.starter.clone(), seating.kicked.clone());
    let turn_limit = stored.lobby.choices.pace.turn_limit(server.turn_limit());
    let mut plan = StartPlan::for_caller(caller, options, seating, Some(turn_limit));
    // The opener runs the race and can read its words, even if an admin presses `Start` for them.
    plan.is_admins_race &= caller.player.id == opener.id;
    stored.last_request = caller.request;
    stored.lobby.close(Closing::Started, caller.now);
    let closed = lobbies::view_of(host, &server, &stored, caller.now).await?;

    let (saved, first) = if plan.options.mode == Mode::Race {
        let _start_lock = host.race_start_locks.lock(stored.guild).await;
        races::check_race_limits(host, caller).await?;
        let prepared = new_games::deal(host, &server, &plan).await?;
        let race = new_games::build_race(host, caller, &opener, prepared).await?;
        let saved =
            host.store.start_from_lobby(&stored, Started::Race(&race, &kicked), caller.now).await?;
        (saved, races::view_of(host, &race, &[]))
    } else {
        let prepared = new_games::deal(host, &server, &plan).await?;
        let (game, first) = new_games::build_game(host, &server, plan, prepared).await?;
        (host.store.start_from_lobby(&stored, Started::Game(&game), caller.now).await?, first)
    };
    if saved == SaveOutcome::Conflict {
        let rival = host.store.lobby(id).await?;
        let is_repeated = rival.is_some_and(|rival| rival.last_request == caller.request);
        return Err(if is_repeated { Error::Duplicate } else { Error::conflict() });
    }
    Ok(View { follow_up: Some(Box::new(FollowUp::Round(first))), ..closed })
}

/// Returns the options and the players of a lobby's game, or refuses if it cannot start.
fn choose_game(
    host: &Host,
    server: &Server,
    stored: &StoredLobby,
) -> Result<(StartOptions, Seating), Error> {
    if stored.lobby.choices.game == LobbyGame::Party {
        server.check_allows_challenges()?;
    }
    // A word may have been blocked, or the server's language changed, since the word was submitted.
    let is_playable = |word: &_| lobbies::check_word(host, server, stored, word).is_ok();
    Ok(stored.lobby.game_to_start(is_playable, &mut host.rng.fork())?)
}

async fn carry_over(host: &Host, caller: &Caller, previous: GameRef) -> Result<Carryover, Error> {
    if let Some(race) = previous.occasion.race() {
        let stored = races::find(host, caller, race).await?;
        let race = &stored.race;
        return Ok(Carryover {
            choices: Choices::like(&race.setup, race.first_game(), race.length()),
            players: race.group(&host.store.racers(&stored).await?),
            sides: Sides::default(),
            is_run_by_caller: stored.was_started_by(caller.player.id),
        });
    }
    let table = host.tables.find_finished(caller, previous).await?.table;
    let length = table.match_length().ok_or(HostRefusal::GameGone)?;
    Ok(Carryover {
        choices: Choices::like(&table.setup, &table.game, length),
        players: table.group(),
        sides: table.sides().clone(),
        is_run_by_caller: table.opener() == Some(caller.player.id),
    })
}
