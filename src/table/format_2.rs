//! A table as format 2 stored it, when points were worked out each time from a round's counts.

use super::Table;
use crate::games::RoundResult;

impl Table {
    /// Gives each finished word the points that it had when it was played.
    pub fn restore_points_of_format_2(&mut self) {
        for round in self.rounds.iter_mut().flat_map(|rounds| &mut rounds.earlier) {
            give_old_points(round);
        }
        if self.game.is_over() {
            let mut result = self.result();
            // A right answer found no letters.
            for score in result.scores.iter_mut().filter(|score| score.won) {
                score.letters -= self.game.count_unguessed_letters() as i64;
            }
            give_old_points(&mut result);
            self.stored_result = Some(Box::new(result));
        }
    }
}

/// A guessed letter gave 1, finishing with at most two hints in all gave 3, and a hint cost 1.
fn give_old_points(round: &mut RoundResult) {
    let for_finishing = if round.hints() <= 2 { 3 } else { 0 };
    for score in &mut round.scores {
        score.points = score.letters + i64::from(score.won) * for_finishing - score.hints;
    }
}
