//! Turns a finished game into entry results, which record how each player did on its word.

use super::Table;
use crate::{
    games::{GameKind, Score},
    progress::{EntryResult, PlayTotals, RaceInfo, has_struggled, is_right},
};

impl Table {
    /// Returns how each player did on a finished game's word. It is empty unless the game is of the
    /// kind `GameKind::PRACTICE` and its word is from a list. If someone solved the word, other
    /// players get a result only if they [struggled](has_struggled). A word that an outage kept a
    /// racer from finishing says nothing about them.
    pub fn entry_results(&self) -> Vec<EntryResult> {
        if self.game.kind() != GameKind::PRACTICE
            || self.game.setter().is_some()
            || self.was_ended_by_an_outage()
        {
            return Vec::new();
        }
        let result = self.result();
        let is_unsolved = result.solver().is_none();
        let mut scores = result.scores;
        // The word on a racer's board when the race ends counts as missed, even without a move.
        if scores.is_empty() && self.setup.occasion.race().is_some() {
            scores.push(Score::new(self.starter));
        }
        let says_something = |score: &&Score| {
            !score.player.is_forgotten() && (score.won || is_unsolved || has_struggled(score))
        };
        scores.iter().filter(says_something).map(|score| self.entry_result(score)).collect()
    }

    fn entry_result(&self, score: &Score) -> EntryResult {
        let is_test = self.game.is_test();
        let race =
            self.setup.occasion.race().zip(self.rounds.as_ref()).map(|(id, rounds)| RaceInfo {
                id,
                is_test,
                is_started_by_admin: self.setup.is_admins_race,
                word_count: rounds.word_count(),
            });
        EntryResult {
            player: score.player,
            entry: self.game.alphabet().upper_case_expanded(&self.game.secret().text),
            race,
            daily: self.setup.occasion.day(),
            played_at: self.ended_at(),
            is_known: is_right(score, is_test),
            wrong_guesses: score.wrong_guesses.join(", "),
            tally: PlayTotals::of(score),
        }
    }
}
