//! Builds the report on a race from its racers' tables.

use super::{Race, ranking};
use crate::{
    games::{RoundResult, Side, Sides},
    table::{Report, Table},
    words::Entry,
};

impl Race {
    /// Builds the race's report. A word counts as tried only by the racers who made a move on it.
    pub fn report(&self, racers: &[Table]) -> Report {
        let ranking = ranking(racers);
        // Results are matched to words by their text, because a racer who skipped a blocked word
        // has the later words at other positions.
        let mut unreported: Vec<Vec<RoundResult>> =
            ranking.iter().map(|(_, run)| run.results.clone()).collect();
        let results_for = |secret: &Entry| -> Vec<RoundResult> {
            let take = |results: &mut Vec<RoundResult>| {
                let place = results.iter().position(|result| result.answer == secret.text)?;
                Some(results.remove(place)).filter(|board| !board.scores.is_empty())
            };
            unreported.iter_mut().filter_map(take).collect()
        };
        let mut words: Vec<_> = self.secrets().map(results_for).collect();
        words.retain(|boards| !boards.is_empty());
        let has_banned_setter = self.setter().is_some_and(|it| !self.filter.is_ranked(it));
        if self.is_secret_withheld || has_banned_setter {
            words.iter_mut().flatten().for_each(RoundResult::withhold_answer);
        }
        Report {
            list_name: self.setup.list_name(&self.first_game).to_owned(),
            started_at: self.started_at(),
            word_count: self.word_count(),
            racer_times: ranking.iter().map(|(_, run)| (run.player, run.time)).collect(),
            names: self.names_of(racers),
            sides: Sides::default(),
            players: ranking.iter().map(|(_, run)| run.player).collect(),
            ranks: ranking.iter().map(|(rank, run)| (*rank, Side::Player(run.player))).collect(),
            words,
        }
    }
}
