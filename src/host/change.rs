//! What an action leads to: all that is saved, and all that is shown.

use rand::rngs::StdRng;

use super::{Post, Sequel, View, chance::new_id};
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
        let sequel = match &next {
            Some(next) => Some(Sequel::Round(View::of(next, list, None))),
            None => Post::podium(&game).map(Sequel::Podium),
        };
        let view = View { sequel: sequel.map(Box::new), ..View::of(&game, list, previous_turn) };
        Self { game, next, view }
    }
}
