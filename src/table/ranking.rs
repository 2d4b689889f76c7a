//! Adds up the rounds of a match or a race, and ranks those who played them.

use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

use super::Table;
use crate::{
    games::{RoundResult, ScoringUnit, Side, Team},
    ids::PlayerId,
};

/// One racer's progress in a race.
pub struct RacerProgress {
    pub player: PlayerId,
    /// The racer's results up to and including the word in play, leaving out blocked words.
    pub results: Vec<RoundResult>,
    pub solved: usize,
    pub points: i64,
    /// The time from the racer's first board to their last move, less the time spent on blocked
    /// words.
    pub time: Duration,
    pub is_finished: bool,
}

/// Sorts the items by ascending `key`, and pairs each with its rank, counted from 0. Tied items
/// share the better rank.
pub fn rank_by_key<T, K: Ord>(mut items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<(usize, T)> {
    items.sort_by_key(&key);
    let mut ranks: Vec<(usize, T)> = Vec::new();
    for item in items {
        let tied = ranks.last().filter(|(_, before)| key(before) == key(&item));
        ranks.push((tied.map_or(ranks.len(), |&(rank, _)| rank), item));
    }
    ranks
}

impl Table {
    /// Returns `(rank, (side, total))` for each side that has a seat or has played, best first.
    /// Players who may not be ranked are left out.
    pub(super) fn standings(&self) -> Vec<(usize, (Side, i64))> {
        let mut totals: BTreeMap<Side, i64> = self.seats.sides().map(|side| (side, 0)).collect();
        totals.retain(|side, _| side.player().is_none_or(|player| self.is_rankable(player)));
        for (player, total) in self.totals(self.game.scoring_unit()) {
            *totals.entry(self.sides().side_of(player)).or_default() += total;
        }
        rank_by_key(totals.into_iter().collect(), |&(_, total)| Reverse(total))
    }

    /// Returns the team's members who have scored, with their points, highest first.
    pub(super) fn best_players(&self, team: Team) -> Vec<(PlayerId, i64)> {
        let mut best: Vec<(PlayerId, i64)> = self.totals(ScoringUnit::Points).into_iter().collect();
        best.retain(|&(player, points)| {
            points > 0 && !player.is_forgotten() && self.sides().team_of(player) == Some(team)
        });
        best.sort_by_key(|&(_, points)| Reverse(points));
        best
    }

    /// Returns the players who may be ranked and have made a move in any round, or have earned
    /// points as a setter.
    pub(super) fn players_who_moved(&self) -> impl Iterator<Item = PlayerId> {
        self.totals(ScoringUnit::Points).into_keys().filter(|player| !player.is_forgotten())
    }

    /// Returns each player's points or money over all rounds. It covers the players who may be
    /// ranked, and the anonymous ids that stand for a team's forgotten members.
    pub(super) fn totals(&self, unit: ScoringUnit) -> BTreeMap<PlayerId, i64> {
        let mut totals = BTreeMap::new();
        for round in self.earlier_rounds().iter().chain([&self.result()]) {
            for (player, gain) in round.gains(unit) {
                *totals.entry(player).or_default() += gain;
            }
        }
        totals.retain(|&player, _| {
            self.is_rankable(player) || self.sides().is_forgotten_member(player)
        });
        totals
    }

    /// Returns the progress of the racer who plays at this table.
    pub(super) fn racer_progress(&self) -> RacerProgress {
        let mut results = self.results();
        let time = self.race_time(&results);
        results.retain(|result| {
            !self
                .rounds
                .as_ref()
                .is_some_and(|rounds| rounds.blocked_secrets.contains(&result.answer))
        });
        RacerProgress {
            player: self.starter,
            solved: results.iter().filter_map(RoundResult::solver).count(),
            points: results.iter().map(RoundResult::points).sum(),
            time,
            is_finished: self.is_finished(),
            results,
        }
    }

    /// Returns the racer's time, less the time spent on blocked words. `results` must still include
    /// those words.
    fn race_time(&self, results: &[RoundResult]) -> Duration {
        let Some(rounds) = &self.rounds else { return Duration::ZERO };
        let mut time = self.moved_at.since(rounds.begun_at);
        // A word's time ends when the next word is dealt, so the loop runs backwards.
        let mut left_at = self.moved_at;
        for (result, &dealt_at) in results.iter().rev().zip(rounds.dealt_at.iter().rev()) {
            if rounds.blocked_secrets.contains(&result.answer) {
                time = time.saturating_sub(left_at.since(dealt_at));
            }
            left_at = dealt_at;
        }
        time
    }
}

impl RacerProgress {
    /// Returns the sort key that puts the best racer first: most words solved, then most points,
    /// then shortest time. A racer who has made no move would have the best time, so the key puts
    /// them last.
    pub fn sort_key(&self) -> (Reverse<usize>, bool, Reverse<i64>, Duration) {
        (Reverse(self.solved), self.has_tried_nothing(), Reverse(self.points), self.time)
    }

    pub fn has_tried_nothing(&self) -> bool {
        self.results.iter().all(|round| round.scores.is_empty())
    }

    /// Formats the racer's time, such as `2:05` or `26:02:05`.
    pub fn formatted_time(&self) -> String {
        let seconds = self.time.as_secs();
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}
