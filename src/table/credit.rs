//! Works out what a finished game adds to its players' records.

use super::{News, Table};
use crate::{
    calendar::Time,
    games::{Badges, Occasion, RoundResult, Score, Stakes},
    ids::PlayerId,
    voice::say,
    words::WordList,
};

/// The number of words played alone that can give a player leaderboard points in one day.
pub const LONE_GAMES_A_DAY: i64 = 10;

/// One player's result on one secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Credit {
    pub score: Score,
    pub outcome: Outcome,
    /// Whether the word counts towards the player's `LONE_GAMES_A_DAY` limit.
    pub is_lone: bool,
    /// The player's skill in percent. It is `None` if the game has no review, or the player made no
    /// guess of their own.
    pub skill: Option<u8>,
    pub badges: Badges,
}

/// How a secret went for one player, which decides whether their streaks continue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The player finished the secret.
    Won,
    /// The player found a letter, and someone else finished the secret. In a game for money, that
    /// must be a teammate.
    Helped,
    /// The player missed, and neither won nor helped.
    Lost,
    /// The player did not win, help or miss, or the game was cut short and they were not the one
    /// who gave up. Their streaks are unaffected.
    Undecided,
}

impl Table {
    /// Returns the players' results to record for a finished game: one list for this round, then
    /// one for each earlier round that is still unrecorded, latest first.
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

    /// Returns the timestamp for a finished game's results. A game that expired is dated at its
    /// last move, so that the player's later wins count towards their next streak.
    pub fn ended_at(&self) -> Time {
        if self.news == Some(News::Idle) { self.moved_at } else { self.touched_at }
    }

    /// Computes and stores each player's skill for a game that has just ended. This cannot wait
    /// until a profile is requested, as the list may be gone by then.
    pub fn judge_skills(&mut self, list: &WordList) {
        self.skills = self.game.skills(list);
    }

    /// Records that the word gave no leaderboard points, because the player who played it alone had
    /// already reached `LONE_GAMES_A_DAY`.
    pub fn note_points_withheld(&mut self) {
        self.withholds_points = true;
    }

    pub fn withholds_points(&self) -> bool {
        self.withholds_points
    }

    /// Returns the board's last line, which explains that the points were withheld. Returns `None`
    /// if they were not, or if no one found a letter.
    pub fn withheld_line(&self) -> Option<String> {
        let scores = self.withholds_points.then(|| self.result().scores)?;
        let name = self
            .names(self.setup.locale)
            .bold(scores.iter().find(|score| score.letters > 0)?.player);
        let line =
            say!(self.setup.locale, "points-withheld", name = name, limit = LONE_GAMES_A_DAY);
        Some(format!("-# {line}"))
    }

    /// Returns whether this player gave up a game that was cut short: they ended it or were the
    /// last to leave, or they started it, played it alone and let it time out.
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
        // In a game for points a solved word counts for everyone, while money goes to one side.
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

    /// Returns whether the round counts towards the player's `LONE_GAMES_A_DAY` limit: it gives
    /// points, is not the daily word, and no one else found a letter. No one else can play on a
    /// racer's board, so race words count too.
    fn is_lone(&self, player: PlayerId, round: &RoundResult) -> bool {
        let is_company = |other: &Score| other.player != player && other.letters > 0;
        self.setup.gives_points
            && !matches!(self.setup.occasion, Occasion::Daily(_))
            && !round.scores.iter().any(is_company)
    }
}
