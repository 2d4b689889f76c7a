//! A table as format 1 stored it, when a match was one game.

use serde_json::Value;

use super::{MatchState, Table};
use crate::games::{Format1Rounds, Game, MatchLength};

impl Table {
    pub fn from_format_1(mut stored: Value) -> serde_json::Result<Self> {
        let mut others = None;
        if let Some(stored_game) = stored.get_mut("game") {
            let (game, unfolded) = Game::from_format_1(stored_game.take())?;
            *stored_game = serde_json::to_value(game)?;
            others = unfolded;
        }
        let just_missed = stored.get("just_missed").cloned().unwrap_or_default();
        let mut table: Self = serde_json::from_value(stored)?;
        if let Some(player) = serde_json::from_value(just_missed)? {
            table.cooldowns.record_miss(player, table.moved_at);
        }
        if let Some(Format1Rounds { earlier, upcoming }) = others {
            let length = MatchLength::Rounds(earlier.len() + 1 + upcoming.len());
            let fresh = MatchState::new(length, &[], table.moved_at);
            table.rounds = Some(Box::new(MatchState {
                earlier,
                upcoming,
                has_unrecorded_rounds: true,
                ..fresh
            }));
        }
        Ok(table)
    }
}
