//! A table as format 2 stored it, when a match's points were worked out each time from its counts.

use super::Table;

impl Table {
    /// Writes into each finished round of a match the points that it gave when it was played: 1 for
    /// a guessed letter, 3 for finishing with at most two hints in all, and -1 for a hint.
    pub fn restore_points_of_format_2(&mut self) {
        for round in self.rounds.iter_mut().flat_map(|rounds| &mut rounds.earlier) {
            let for_finishing = if round.hints() <= 2 { 3 } else { 0 };
            for score in &mut round.scores {
                score.points = score.letters + i64::from(score.won) * for_finishing - score.hints;
            }
        }
    }
}
