//! Adding up rounds, and putting those who played them in order.

use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

use super::Table;
use crate::{
    games::{RoundResult, Side, Stakes, Team},
    ids::PlayerId,
};

/// How one racer is doing.
pub struct Run {
    pub player: PlayerId,
    /// Up to the word in play, without those that have been struck from the race.
    pub results: Vec<RoundResult>,
    pub solved: usize,
    pub points: i64,
    /// From the first board to the last move, without the time spent on struck words.
    pub time: Duration,
    pub is_through: bool,
}

/// Sorts by `key`, least first, and gives each item its rank from 0. Ties share the better rank.
pub fn ranked<T, K: Ord>(mut items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<(usize, T)> {
    items.sort_by_key(&key);
    let mut ranks: Vec<(usize, T)> = Vec::new();
    for item in items {
        let tied = ranks.last().filter(|(_, before)| key(before) == key(&item));
        ranks.push((tied.map_or(ranks.len(), |&(rank, _)| rank), item));
    }
    ranks
}

impl Table {
    /// Each side that has a seat or has played, with its rank and its total so far.
    pub(super) fn standings(&self) -> Vec<(usize, (Side, i64))> {
        let mut totals: BTreeMap<Side, i64> = self.seats.sides().map(|side| (side, 0)).collect();
        totals.retain(|side, _| side.player().is_none_or(|player| self.ranks(player)));
        for (player, total) in self.totals(self.game.stakes()) {
            *totals.entry(self.sides().of(player)).or_default() += total;
        }
        ranked(totals.into_iter().collect(), |&(_, total)| Reverse(total))
    }

    /// Those who have brought a team points, the most first.
    pub(super) fn best_players(&self, team: Team) -> Vec<(PlayerId, i64)> {
        let mut best: Vec<(PlayerId, i64)> = self.totals(Stakes::Points).into_iter().collect();
        best.retain(|&(player, points)| {
            points > 0 && !player.is_no_one() && self.sides().team_of(player) == Some(team)
        });
        best.sort_by_key(|&(_, points)| Reverse(points));
        best
    }

    /// Everyone who has made a move in any round, and may be ranked.
    pub(super) fn movers(&self) -> impl Iterator<Item = PlayerId> {
        self.totals(Stakes::Points).into_keys().filter(|player| !player.is_no_one())
    }

    /// Adds up the rounds, for everyone who may be ranked and for the teams' forgotten members.
    fn totals(&self, stakes: Stakes) -> BTreeMap<PlayerId, i64> {
        let mut totals = BTreeMap::new();
        for round in self.earlier_rounds().iter().chain([&self.result()]) {
            for (player, gain) in round.gains(stakes) {
                *totals.entry(player).or_default() += gain;
            }
        }
        totals.retain(|&player, _| self.ranks(player) || self.sides().is_forgotten_member(player));
        totals
    }

    pub(super) fn run(&self) -> Run {
        let mut results = self.results();
        let time = self.race_time(&results);
        results.retain(|result| {
            !self.rounds.as_ref().is_some_and(|rounds| rounds.struck.contains(&result.answer))
        });
        Run {
            player: self.starter,
            solved: results.iter().filter_map(RoundResult::solver).count(),
            points: results.iter().map(RoundResult::points).sum(),
            time,
            is_through: self.is_through(),
            results,
        }
    }

    /// Leaves out the time spent on struck words, so `results` must still have those.
    fn race_time(&self, results: &[RoundResult]) -> Duration {
        let Some(rounds) = &self.rounds else { return Duration::ZERO };
        let mut time = self.moved_at.since(rounds.begun_at);
        // Each word lasts until the next is dealt, so they are gone through from the last.
        let mut left_at = self.moved_at;
        for (result, &dealt_at) in results.iter().rev().zip(rounds.dealt_at.iter().rev()) {
            if rounds.struck.contains(&result.answer) {
                time = time.saturating_sub(left_at.since(dealt_at));
            }
            left_at = dealt_at;
        }
        time
    }
}

impl Run {
    /// The key that ranks racers, least first: by words solved, then points, then time. Someone who
    /// has only looked at the board would have the best time, and so comes last.
    pub fn order(&self) -> (Reverse<usize>, bool, Reverse<i64>, Duration) {
        (Reverse(self.solved), self.has_tried_nothing(), Reverse(self.points), self.time)
    }

    pub fn has_tried_nothing(&self) -> bool {
        self.results.iter().all(|round| round.scores.is_empty())
    }

    /// Such as 2:05, or 26:02:05.
    pub fn clock(&self) -> String {
        let seconds = self.time.as_secs();
        match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
            (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
            (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}
