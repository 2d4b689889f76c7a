//! Works out what to save and what to show after an action on a game.

use rand::rngs::StdRng;

use crate::{
    games::Side,
    host::{Caller, FollowUp, View, shared_rng::new_id},
    ids::GameId,
    store::{Place, StoredGame},
    words::Pool,
};

/// The result of an action: the updated game, any next round, and the view to show.
pub struct MoveOutcome {
    pub game: StoredGame,
    /// The next round of a shared match, which starts at once. Always `None` in a private game,
    /// whose player asks for the next round.
    pub next: Option<StoredGame>,
    pub view: View,
}

impl MoveOutcome {
    /// Builds the result from `game`, to which the action has already been applied. If that ended
    /// the game, it rates the players' skill and prepares any next round.
    ///
    /// `previous_turn` is the side that was to move before the action.
    pub fn new(
        mut game: StoredGame,
        pool: Pool,
        previous_turn: Option<Side>,
        rng: &mut StdRng,
    ) -> Self {
        let list = pool.list;
        if game.table.game.is_over() {
            game.table.compute_skills(list);
        }
        let next = match game.place {
            Place::Channel(_) => game.table.next_round(pool, game.table.touched_at, rng),
            Place::Daily { .. } | Place::Race { .. } | Place::Practice { .. } => None,
        };
        let next = next.map(|table| game.next_round(GameId(new_id(rng)), table));
        let mut view = View::of(&game, list, previous_turn);
        if let Some(next) = &next {
            let first = View { is_first: true, ..View::of(next, list, None) };
            view.follow_up = Some(Box::new(FollowUp::Round(first)));
        }
        Self { game, next, view }
    }
}

/// Builds the round of a race or a practice run that the caller has asked for after `latest`.
/// Returns `None` if that game is not over, or no round follows it.
pub fn next_private_round(
    latest: &StoredGame,
    pool: Pool,
    caller: &Caller,
    rng: &mut StdRng,
) -> Option<StoredGame> {
    let table = latest.table.next_round(pool, caller.now, rng)?;
    let mut next = latest.next_round(GameId(new_id(rng)), table);
    next.record_applied(caller.request);
    Some(next)
}
