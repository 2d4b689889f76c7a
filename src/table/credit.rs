//! What the end of a game adds to its players' records.

use super::{News, Table};
use crate::{
    calendar::Time,
    games::{Badges, Occasion, RoundResult, Score, Stakes},
    ids::PlayerId,
    voice::say,
    words::WordList,
};

/// How many words a day give a player leaderboard points although they played them alone.
pub const LONE_GAMES_A_DAY: i64 = 10;

/// One player's result on one secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credit {
    pub score: Score,
    pub outcome: Outcome,
    /// Whether it is one of the player's `LONE_GAMES_A_DAY`.
    pub is_lone: bool,
    /// In percent. None where the game has no review, or they made no guess of their own.
    pub skill: Option<u8>,
    pub badges: Badges,
}

/// How a secret went for one player, which decides what becomes of their streaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// They finished it.
    Won,
    /// They found a letter, and someone else finished it for them too.
    Helped,
    /// They missed, and neither won nor helped.
    Lost,
    /// They did not miss, or someone else cut the game short. It leaves their streaks as they are.
    Undecided,
}

impl Table {
    /// The results of a finished game: a list for each round that is recorded with it, latest first.
    pub fn credits(&self) -> Vec<Vec<Credit>> {
        let result = self.result();
        let mut own = self.credits_for(&result);
        for credit in &mut own {
            let player = credit.score.player;
            let judged = self.skills.iter().find(|&&(judged, _)| judged == player);
            credit.skill = judged.map(|&(_, skill)| skill);
            if self.game.is_abandoned() && !self.has_walked_away(player, &result) {
                credit.outcome = Outcome::Undecided;
            }
        }
        let earlier = self.unrecorded_rounds().iter().rev().map(|round| self.credits_for(round));
        [own].into_iter().chain(earlier).collect()
    }

    /// The time that a finished game's results carry. A word that was left to expire counts from
    /// its last move, so that what its player wins afterwards starts their next streak.
    pub fn ended_at(&self) -> Time {
        if self.news == Some(News::Idle) { self.moved_at } else { self.touched_at }
    }

    /// For a game that has just ended. Its list may be gone by the time that a profile is asked for.
    pub fn judge_skills(&mut self, list: &WordList) {
        self.skills = self.game.skills(list);
    }

    /// Notes that the word gave no leaderboard points, as whoever played it alone has had their
    /// `LONE_GAMES_A_DAY` already.
    pub fn note_points_withheld(&mut self) {
        self.withholds_points = true;
    }

    pub fn withholds_points(&self) -> bool {
        self.withholds_points
    }

    /// The board's last line, if its points are withheld.
    pub fn withheld_line(&self) -> Option<String> {
        let scores = self.withholds_points.then(|| self.result().scores)?;
        let name = self
            .names(self.setup.locale)
            .bold(scores.iter().find(|score| score.letters > 0)?.player);
        let line =
            say!(self.setup.locale, "points-withheld", name = name, limit = LONE_GAMES_A_DAY);
        Some(format!("-# {line}"))
    }

    /// Whether a game that was cut short was given up by this player: they ended it, or it was
    /// their own word and they let its time run out.
    fn has_walked_away(&self, player: PlayerId, result: &RoundResult) -> bool {
        match self.news {
            Some(News::Ended(ender) | News::Left(ender)) => player == ender,
            Some(News::Idle | News::Deserted) => player == self.starter && result.scores.len() == 1,
            Some(News::Kicked(_) | News::Joined(_) | News::Skipped(_) | News::Unseated(_))
            | None => false,
        }
    }

    fn credits_for(&self, round: &RoundResult) -> Vec<Credit> {
        let credit = |score: &Score| Credit {
            score: *score,
            outcome: self.outcome_of(score, round),
            is_lone: self.is_lone(score.player, round),
            skill: None,
            badges: self.game.badges(score),
        };
        round.scores.iter().filter(|score| !score.player.is_no_one()).map(credit).collect()
    }

    fn outcome_of(&self, score: &Score, round: &RoundResult) -> Outcome {
        // A word is saved for everyone, while money goes to one side.
        let is_finished_for_them = round.solver().is_some_and(|solver| match self.game.stakes() {
            Stakes::Points => true,
            Stakes::Money => self.sides().of(solver) == self.sides().of(score.player),
        });
        if score.won {
            Outcome::Won
        } else if score.letters > 0 && is_finished_for_them {
            Outcome::Helped
        } else if score.misses > 0 {
            Outcome::Lost
        } else {
            Outcome::Undecided
        }
    }

    /// A word is played alone unless someone else has found a letter of it, which no one can on
    /// a racer's board. The daily word does not count towards the limit.
    fn is_lone(&self, player: PlayerId, round: &RoundResult) -> bool {
        let is_company = |other: &Score| other.player != player && other.letters > 0;
        self.setup.gives_points
            && !matches!(self.setup.occasion, Occasion::Daily(_))
            && !round.scores.iter().any(is_company)
    }
}
