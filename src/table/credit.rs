//! What the end of a game adds to its players' records.

use super::{News, Table};
use crate::{
    games::{Badges, MOST_HINTS_FOR_FINISHING, Occasion, RoundResult, Score, Stakes},
    ids::PlayerId,
    voice::say,
    words::WordList,
};

/// How many games a day give a player points although no one else has played in them.
pub const LONE_GAMES_A_DAY: i64 = 10;

/// One player's result on one secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credit {
    pub score: Score,
    /// None where the game gives none.
    pub points: Option<i64>,
    /// Whether they found a letter of a secret that someone else then finished for them too.
    pub helped: bool,
    /// Whether it is one of the player's `LONE_GAMES_A_DAY`.
    pub is_lone: bool,
    /// In percent. None where the game has no review, or they made no guess.
    pub skill: Option<u8>,
    pub badges: Badges,
}

impl Table {
    /// For each round that is recorded with the end of its game, latest first.
    pub fn credits(&self) -> Vec<Vec<Credit>> {
        let mut own = self.credits_for(&self.result());
        own.retain(|credit| self.counts_for(credit.score.player));
        for credit in &mut own {
            let judged = self.skills.iter().find(|&&(player, _)| player == credit.score.player);
            credit.skill = judged.map(|&(_, skill)| skill);
        }
        let earlier = self.unrecorded_rounds().iter().rev().map(|round| self.credits_for(round));
        [own].into_iter().chain(earlier).collect()
    }

    /// For a game that has just ended. Its list may be gone by the time that a profile is asked for.
    pub fn judge_skills(&mut self, list: &WordList) {
        self.skills = self.game.skills(list);
    }

    /// Who has just used one of their `LONE_GAMES_A_DAY`, if anyone has.
    pub fn lone_player(&self) -> Option<PlayerId> {
        if !self.game.is_over() {
            return None;
        }
        let own = self.credits().swap_remove(0);
        own.into_iter().find(|credit| credit.is_lone).map(|credit| credit.score.player)
    }

    /// For a game whose lone player has had their `LONE_GAMES_A_DAY` already.
    pub fn withhold_points(&mut self) {
        self.withholds_points = true;
    }

    /// The board's last line, if its points are withheld.
    pub fn withheld_line(&self) -> Option<String> {
        let line = || say!(self.setup.locale, "points-withheld", limit = LONE_GAMES_A_DAY);
        self.withholds_points.then(|| format!("-# {}", line()))
    }

    /// From the hint that costs the points for finishing, where there were any to be had.
    pub(super) fn hints_line(&self) -> Option<String> {
        let has_score = self.rounds.is_some()
            && self.setup.occasion == Occasion::Shared
            && self.game.stakes() == Stakes::Points;
        let result = self.result();
        let applies = (self.setup.gives_points || has_score)
            && result.took_too_many_hints()
            && (!self.game.is_over() || result.solver().is_some());
        let line = || say!(self.setup.locale, "too-many-hints", limit = MOST_HINTS_FOR_FINISHING);
        applies.then(|| format!("-# {}", line()))
    }

    /// A game that is cut short counts only for whoever ended it.
    fn counts_for(&self, player: PlayerId) -> bool {
        match self.news {
            Some(News::Ended(ender) | News::Left(ender)) => player == ender,
            Some(News::Idle | News::Kicked(_)) => false,
            Some(News::Deserted | News::Joined(_) | News::Skipped(_) | News::Unseated(_))
            | None => true,
        }
    }

    fn credits_for(&self, round: &RoundResult) -> Vec<Credit> {
        let gives_points = self.setup.gives_points && !self.withholds_points;
        let is_lone = self.setup.gives_points
            && self.setup.occasion == Occasion::Shared
            && round.scores.len() == 1;
        // A word is saved for everyone, while money goes to one side.
        let is_finished_for = |player| match (round.solver(), self.game.stakes()) {
            (None, _) => false,
            (Some(_), Stakes::Points) => true,
            (Some(solver), Stakes::Money) => self.sides().of(solver) == self.sides().of(player),
        };
        let credit = |score: &Score| Credit {
            score: *score,
            points: gives_points.then(|| round.points(score)),
            helped: !score.won && score.letters > 0 && is_finished_for(score.player),
            is_lone,
            skill: None,
            badges: self.game.badges(score),
        };
        round.scores.iter().map(credit).collect()
    }
}
