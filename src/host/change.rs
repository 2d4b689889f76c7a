//! What an action leads to: all that is saved, and all that is shown.

use rand::rngs::StdRng;

use super::{Sequel, View, chance::new_id};
use crate::{
    games::Side,
    ids::GameId,
    store::{Place, StoredGame},
    words::Pool,
};

pub struct Change {
    pub game: StoredGame,
    /// The round that follows at once. A racer asks for theirs.
    pub next: Option<StoredGame>,
    pub view: View,
}

impl Change {
    /// `game` is as the action left it.
    pub fn to(
        mut game: StoredGame,
        pool: Pool,
        previous_turn: Option<Side>,
        rng: &mut StdRng,
    ) -> Self {
        let list = pool.list;
        if game.guild.is_some() && game.table.game.is_over() {
            game.table.judge_skills(list);
        }
        let next = match game.place {
            Place::Channel(_) => game.table.next_round(pool, game.table.touched_at, rng),
            Place::Daily { .. } | Place::Race { .. } => None,
        };
        let next = next.map(|table| game.followed_by(GameId(new_id(rng)), table));
        let mut view = View::of(&game, list, previous_turn);
        if let Some(next) = &next {
            let first = View { is_first: true, ..View::of(next, list, None) };
            view.sequel = Some(Box::new(Sequel::Round(first)));
        }
        Self { game, next, view }
    }
}
