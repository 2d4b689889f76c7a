//! Defines the columns that a match's report and a list's progress have in common.

use super::PlayTotals;
use crate::{ids::PlayerId, player::Names, words::workbook::Cell};

pub const PLAYER_COLUMNS: [&str; 2] = ["player", "id"];

/// Returns the cells of `PLAYER_COLUMNS`. The id is text, because a spreadsheet would round so long
/// a number.
pub fn player_cells(names: &Names, player: PlayerId) -> Vec<Cell> {
    vec![Cell::Text(names.for_spreadsheet(player)), Cell::Text(player.to_string())]
}

impl PlayTotals {
    pub const COLUMNS: [&str; 5] = ["solved", "played", "points", "misses", "hints"];

    /// Returns the cells of [`Self::COLUMNS`].
    pub fn cells(self) -> Vec<Cell> {
        [self.solved, self.played, self.points, self.misses, self.hints].map(Cell::Number).into()
    }
}
