//! Times out a turn when a player next acts, in a conversation that lacks the bot.
//!
//! Elsewhere the scheduler does this. Here the bot can post only in response to a request, so no
//! one would see a timeout that the scheduler made.

use super::commit_change;
use crate::{
    games::Side,
    host::{Caller, Error, GameRef, Host, View, state::tables::LockedTable},
    store::StoredGame,
};

/// A timeout that was saved just before a player's action.
pub struct Timeout {
    pub view: View,
    /// The line that tells who was skipped, if anyone was.
    news: Option<String>,
}

impl Timeout {
    /// Returns what to show for both the timeout and the `outcome` of the action that followed it.
    /// If that was refused, the board is shown all the same, as nothing else would update it.
    pub fn combine_with(
        self,
        outcome: Result<View, Error>,
        caller: &Caller,
    ) -> Result<View, Error> {
        match outcome {
            Ok(mut view) => {
                view.board.add_lines(self.news);
                view.new_turn = view.turn.filter(|&side| side != Side::Player(caller.player.id));
                Ok(view)
            }
            Err(Error::Refused(_)) => Ok(self.view),
            Err(error) => Err(error),
        }
    }
}

/// Returns whether a game's deadline must be acted on before the caller's action is.
pub fn is_due(game: &StoredGame, caller: &Caller, target: Option<GameRef>) -> bool {
    game.guild.lacks_bot()
        && target.is_none_or(|target| target.id == game.id)
        && game.table.times_out_before(caller.player.id, caller.now)
}

/// Acts on the deadline of the game in `slot`, and saves it. Returns `None` if nothing was due, or
/// another process saved first.
pub async fn time_out(
    host: &Host,
    caller: &Caller,
    slot: &mut LockedTable<'_>,
) -> Result<Option<Timeout>, Error> {
    let Some(mut game) = slot.clone() else { return Ok(None) };
    if !game.table.time_out_if_overdue(caller.now, &mut host.rng.fork()) {
        return Ok(None);
    }
    let (place, news) = (game.place, game.table.last_event_line());
    let view = commit_change(host, slot, game).await?;
    if view.is_none() {
        host.tables.refresh(slot, place, caller.now).await?;
    }
    Ok(view.map(|view| Timeout { view, news }))
}

/// Returns the final view of the game whose button was pressed, if it ended without a player's
/// action, as an idle match does. The bot could not show that ending, so the board still looks
/// playable and the podium has not been posted.
pub async fn unshown_ending(
    host: &Host,
    caller: &Caller,
    target: GameRef,
) -> Result<Option<View>, Error> {
    match host.tables.find_finished(caller, target).await {
        Ok(game) if game.table.has_announcement() => Ok(Some(super::view(host, game).await?)),
        Ok(_) | Err(Error::Refused(_)) => Ok(None),
        Err(error) => Err(error),
    }
}
