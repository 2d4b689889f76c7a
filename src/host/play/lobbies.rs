//! Applies actions to a channel's lobby, and builds its view. A lobby is not cached. It is read and
//! changed under the lock of its channel's table, as a channel has either a lobby or a game.

use tracing::error;

use super::new_games;
use crate::{
    calendar::Time,
    games::{Occasion, WrittenWord, check_party_word},
    host::{
        Caller, Error, Host, View,
        error::HostRefusal,
        state::{
            servers::{Audience, Server},
            tables::LockedTable,
        },
    },
    ids::{ChannelId, GameId, PlayerId},
    lobby::{Closing, LobbyAction, LobbyContext, LobbyRefusal},
    refusal::Refusal,
    store::{Job, SaveOutcome, StoredLobby, is_damage, none_if_damaged},
    table::Action,
    words::ListKind,
};

/// Applies an action to the lobby whose button was pressed, saves it and returns its view.
pub async fn act(
    host: &Host,
    caller: &Caller,
    id: GameId,
    action: LobbyAction,
) -> Result<View, Error> {
    let slot = host.tables.lock_for(caller, Occasion::Shared).await?;
    let stored = require_open(host, &slot, caller, id).await?;
    apply(host, &slot, caller, stored, action, false).await
}

/// Applies a typed command such as `/join` to the channel's lobby. Refuses a move, and any command
/// if there is no lobby.
pub(super) async fn act_on_command(
    host: &Host,
    caller: &Caller,
    action: Action,
) -> Result<View, Error> {
    let slot = host.tables.lock_for(caller, Occasion::Shared).await?;
    let stored = find_open_for(host, &slot, caller).await?;
    let stored = stored.ok_or(HostRefusal::NoGame)?;
    let action = match action {
        Action::Play(_) => return Err(LobbyRefusal::NotStarted(stored.lobby.opener).into()),
        Action::Join => LobbyAction::Join,
        Action::Leave => LobbyAction::Leave,
        Action::Quit { .. } => LobbyAction::Cancel,
        Action::Kick(player) => LobbyAction::Kick(player),
    };
    apply(host, &slot, caller, stored, action, true).await
}

/// Returns the view of the open lobby in the caller's channel, if there is one.
pub async fn show(host: &Host, caller: &Caller) -> Result<Option<View>, Error> {
    let slot = host.tables.lock_for(caller, Occasion::Shared).await?;
    let Some(stored) = find_open_for(host, &slot, caller).await? else {
        return Ok(None);
    };
    let server = host.servers.load_for_caller(caller).await?;
    Ok(Some(view_of(host, &server, &stored, caller.now).await?))
}

/// Closes a lobby if it has been idle for too long. Returns its view and, if it is still open, the
/// time at which it will close. Returns `None` if it is gone or damaged.
pub(in crate::host) async fn close_if_lapsed(
    host: &Host,
    id: GameId,
    now: Time,
) -> Result<Option<(View, Option<Time>)>, Error> {
    let Some(mut stored) = none_if_damaged(host.store.lobby(id).await)? else { return Ok(None) };
    if stored.lobby.is_open() && stored.lobby.has_lapsed(now) {
        let slot = host.tables.lock_in_background(stored.channel, now).await?;
        find_open(host, &slot, stored.channel, now).await?;
        stored = host.store.lobby(id).await?.unwrap_or(stored);
    }
    let server = host.servers.read_uncached(stored.guild).await?;
    let lapses_at = stored.lobby.is_open().then(|| stored.lobby.lapses_at());
    Ok(Some((view_of(host, &server, &stored, now).await?, lapses_at)))
}

/// Erases a player who is banned or has asked to be forgotten from a channel's lobby.
pub(in crate::host) async fn expel(
    host: &Host,
    channel: ChannelId,
    player: PlayerId,
    now: Time,
) -> Result<(), Error> {
    let mut slot = host.tables.lock_in_background(channel, now).await?;
    host.tables.release_if_foreign(&mut slot);
    for _ in 0..SaveOutcome::MAX_ATTEMPTS {
        let Some(mut stored) = find_open(host, &slot, channel, now).await? else { return Ok(()) };
        if !stored.lobby.expel(player, now) {
            return Ok(());
        } else if host.store.update_lobby(&stored, None, now).await? == SaveOutcome::Saved {
            return Ok(host.store.wake_job(Job::Lobby(stored.id)).await?);
        }
    }
    Err(Error::conflict())
}

/// Reads a channel's open lobby. One that has lapsed is closed and one that is damaged is removed,
/// so that neither keeps a game from starting. `_lock` shows that the channel's table is locked.
pub(in crate::host) async fn find_open(
    host: &Host,
    _lock: &LockedTable<'_>,
    channel: ChannelId,
    now: Time,
) -> Result<Option<StoredLobby>, Error> {
    match host.store.open_lobby_in(channel).await {
        Ok(Some(mut stored)) if stored.lobby.has_lapsed(now) => {
            stored.lobby.close(Closing::Lapsed, now);
            // A conflict is fine: another process has closed it first.
            let _saved = host.store.update_lobby(&stored, None, now).await?;
            host.store.wake_job(Job::Lobby(stored.id)).await?;
            Ok(None)
        }
        Err(fault) if is_damage(&fault) => {
            error!("removing a damaged lobby: {fault:#}");
            host.store.remove_lobby_in(channel).await?;
            Ok(None)
        }
        found => Ok(found?),
    }
}

/// Reads the open lobby of the caller's channel, as [`find_open`] does. Refuses if
/// [`Caller::may_reach`] says that the caller may not use it.
pub(super) async fn find_open_for(
    host: &Host,
    lock: &LockedTable<'_>,
    caller: &Caller,
) -> Result<Option<StoredLobby>, Error> {
    match find_open(host, lock, caller.channel, caller.now).await? {
        Some(stored) if !caller.may_reach(stored.guild) => Err(HostRefusal::ServersOwnGame.into()),
        open => Ok(open),
    }
}

/// Reads the lobby that a button names. Refuses unless it is the open one in the caller's channel.
pub(super) async fn require_open(
    host: &Host,
    lock: &LockedTable<'_>,
    caller: &Caller,
    id: GameId,
) -> Result<StoredLobby, Error> {
    let open = find_open_for(host, lock, caller).await?;
    Ok(open.filter(|stored| stored.id == id).ok_or(LobbyRefusal::Closed)?)
}

/// Checks a word that a player has written for a party, by the rules for a challenge's word in the
/// lobby's channel.
pub(super) fn check_word(
    host: &Host,
    server: &Server,
    stored: &StoredLobby,
    word: &WrittenWord,
) -> Result<(), Refusal> {
    let lists = server.catalogue_in(stored.channel, stored.parent, Audience::Everyone);
    let alphabet = lists.default_list(ListKind::Words).alphabet;
    new_games::screen_written_word(host, server, stored.guild, alphabet, word)?;
    check_party_word(word, alphabet)
}

/// Builds a lobby's view, with the server's current lists and the tally of recent wins in its
/// channel.
pub(super) async fn view_of(
    host: &Host,
    server: &Server,
    stored: &StoredLobby,
    now: Time,
) -> Result<View, Error> {
    let context = LobbyContext {
        wins: host.store.evenings_wins(stored.guild, stored.channel, now).await?,
        lists: server.catalogue_in(stored.channel, stored.parent, Audience::Everyone),
        default_turn_limit: server.turn_limit(),
        allows_parties: server.check_allows_challenges().is_ok(),
        filter: host.restrictions.name_filter(stored.guild),
    };
    Ok(View::of_lobby(stored, stored.lobby.page(&context)))
}

/// Applies an action to a lobby that was read under `lock`, and saves it. Retries if another
/// process saves first. `is_typed` says that the response will be a new message.
async fn apply(
    host: &Host,
    lock: &LockedTable<'_>,
    caller: &Caller,
    mut stored: StoredLobby,
    action: LobbyAction,
    is_typed: bool,
) -> Result<View, Error> {
    let server = host.servers.load_for_caller(caller).await?;
    if let LobbyAction::SetWord(word) = &action {
        caller.check_may_write()?;
        check_word(host, &server, &stored, word)?;
    }
    let Caller { ref player, is_moderator, now, request, .. } = *caller;
    for _ in 0..SaveOutcome::MAX_ATTEMPTS {
        if stored.last_request == request {
            return Err(Error::Duplicate);
        }
        stored.last_request = request;
        stored.lobby.apply_action(
            player,
            is_moderator,
            action.clone(),
            now,
            &mut host.rng.fork(),
        )?;
        let answer = caller.answer_token.as_ref().filter(|_| is_typed);
        if host.store.update_lobby(&stored, answer, now).await? == SaveOutcome::Saved {
            host.boards_in_use.record_use(caller, Occasion::Shared).await;
            return view_of(host, &server, &stored, now).await;
        }
        stored = require_open(host, lock, caller, stored.id).await?;
    }
    Err(Error::conflict())
}
