//! Routes a typed move to the right board when its sender has a private board in the channel.
//!
//! A typed move names no game, and a guess meant for a private board must never reach the public
//! one. So the move goes to the board that the player used recently, and is not played if that is
//! unclear.

use std::time::Duration;

use super::{act_on, daily_terms_unless_closed};
use crate::{
    games::Occasion,
    host::{
        Caller, Error, Host, View,
        error::HostRefusal::{self, DailyClosed, GameGone, RaceOver},
        play::races,
    },
    refusal::Refusal,
    store::StoredGame,
    table::Action,
};

/// How long after last using a board a player is assumed to be still playing on it.
const IN_USE_FOR: Duration = Duration::from_mins(10);

/// Applies a typed move to the board that the caller used last. If their private board is not
/// recent and the shared one could be meant, it shows the private board and plays nothing.
pub async fn route_typed_move(host: &Host, caller: &Caller, action: Action) -> Result<View, Error> {
    let mut has_turned_to_shared = false;
    for board in host.boards_in_use.recent_boards(caller) {
        let is_recent = caller.now < board.used_at + IN_USE_FOR;
        if board.occasion == Occasion::Shared {
            if is_recent {
                break;
            }
            has_turned_to_shared = true;
            continue;
        }
        let Some(private) = unfinished_private_game(host, caller, board.occasion).await? else {
            host.boards_in_use.close(caller, board.occasion).await;
            continue;
        };
        if !is_recent && (has_turned_to_shared || has_shared_game(host, caller).await?) {
            return ask_which_board(host, caller, private).await;
        }
        return act_on(host, caller, board.occasion, None, action).await;
    }
    act_on(host, caller, Occasion::Shared, None, action).await
}

/// Returns the private board with a notice that the move was not played, and marks that board
/// as in use, so that the next typed move goes to it.
async fn ask_which_board(
    host: &Host,
    caller: &Caller,
    mut private: StoredGame,
) -> Result<View, Error> {
    let occasion = private.table.setup.occasion;
    private.table.set_daily_terms(daily_terms_unless_closed(host, caller, occasion).await?);
    let mut view = super::view(host, private).await?;
    let refusal = Refusal::from(HostRefusal::WhichBoard).explain(caller.locale);
    view.board.text = format!("{refusal}\n{}", view.board.text);
    host.boards_in_use.record_use(caller, occasion).await;
    Ok(view)
}

/// Returns the caller's private game if it is still open and has more to play, or if this same
/// request is what finished it.
async fn unfinished_private_game(
    host: &Host,
    caller: &Caller,
    occasion: Occasion,
) -> Result<Option<StoredGame>, Error> {
    let still_open = match occasion.race() {
        Some(race) => races::find_running(host, caller, race).await.map(drop),
        None => daily_terms_unless_closed(host, caller, occasion).await.map(drop),
    };
    match still_open {
        Err(error) if let Some(RaceOver | GameGone | DailyClosed) = error.reason() => {
            return Ok(None);
        }
        outcome => outcome?,
    }
    let game = host.tables.lock_for(caller, occasion).await?.clone();
    Ok(game.filter(|game| !game.table.is_finished() || game.has_applied(caller.request)))
}

async fn has_shared_game(host: &Host, caller: &Caller) -> Result<bool, Error> {
    Ok(host.tables.lock_for(caller, Occasion::Shared).await?.is_some())
}
