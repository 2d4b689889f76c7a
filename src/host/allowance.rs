//! The daily limit on points from playing alone.

use std::sync::Arc;

use anyhow::Result;

use super::{
    change::Change,
    slots::{Locked, Slots},
};
use crate::{
    ids::{GuildId, PlayerId},
    store::Store,
    table::LONE_GAMES_A_DAY,
};

pub struct Allowance {
    store: Arc<Store>,
    counts: Slots<(GuildId, PlayerId), ()>,
}

/// To be held until the game is saved, so that games which end together are counted in turn.
pub type Counting<'a> = Locked<'a, (GuildId, PlayerId), ()>;

impl Allowance {
    pub fn new(store: Arc<Store>) -> Self {
        Self { store, counts: Slots::default() }
    }

    /// Withholds the points of a game that has just ended, if it is one too many.
    pub async fn apply(&self, change: &mut Change) -> Result<Option<Counting<'_>>> {
        let table = &mut change.game.table;
        let Some((guild, player)) = change.game.guild.zip(table.lone_player()) else {
            return Ok(None);
        };
        let counting = self.counts.lock((guild, player)).await;
        let count = Box::pin(self.store.count_lone_games(guild, player, table.touched_at)).await?;
        if count >= LONE_GAMES_A_DAY {
            table.withhold_points();
            change.view.board.add_lines(table.withheld_line());
        }
        Ok(Some(counting))
    }
}
