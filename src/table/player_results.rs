//! Works out what a finished game adds to its players' records.

use super::{Table, TableEvent};
use crate::{
    calendar::Time,
    games::{Badges, Movers, Occasion, RoundResult, Score, ScoringUnit},
    i18n::say,
    ids::PlayerId,
    words::WordList,
};

/// The number of words played alone that can give a player leaderboard points in one day.
pub const MAX_SOLO_GAMES_PER_DAY: i64 = 10;

/// One player's result on one secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerResult {
    pub score: Score,
    pub outcome: PlayerOutcome,
    /// Whether the word counts towards the player's `MAX_SOLO_GAMES_PER_DAY` limit.
    pub counts_as_solo: bool,
    /// The player's skill in percent. It is `None` if the game has no review, or the player made no
    /// guess of their own.
    pub skill: Option<u8>,
    pub badges: Badges,
}

/// How a secret went for one player, which decides whether their streaks continue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerOutcome {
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
    pub fn player_results(&self) -> Vec<Vec<PlayerResult>> {
        let result = self.result();
        let mut own = self.player_results_for(&result);
        for player_result in &mut own {
            let player = player_result.score.player;
            let judged = self.skills.iter().find(|&&(judged, _)| judged == player);
            player_result.skill = judged.map(|&(_, skill)| skill);
            if self.game.is_abandoned() && !self.has_given_up(player, &result) {
                player_result.outcome = PlayerOutcome::Undecided;
            }
        }
        let earlier =
            self.unrecorded_rounds().iter().rev().map(|round| self.player_results_for(round));
        [own].into_iter().chain(earlier).collect()
    }

    /// Returns whether the game counts for the leaderboard, profiles and streaks. Practice does
    /// not, and neither does a test, whose results must stay private.
    pub fn counts_in_standings(&self) -> bool {
        !self.is_practice() && !self.game.is_test()
    }

    /// Returns the timestamp for a finished game's results. A game that expired is dated at its
    /// last move, so that the player's later wins count towards their next streak.
    pub fn ended_at(&self) -> Time {
        if self.last_event == Some(TableEvent::Idle) { self.moved_at } else { self.touched_at }
    }

    /// Computes and stores each player's skill for a game that has just ended. This cannot wait
    /// until a profile is requested, as the list may be gone by then.
    pub fn compute_skills(&mut self, list: &WordList) {
        self.skills = self.game.skills(list);
    }

    /// Records that the word gave no leaderboard points, because the player who played it alone had
    /// already reached `MAX_SOLO_GAMES_PER_DAY`.
    pub fn mark_points_withheld(&mut self) {
        self.withholds_points = true;
    }

    pub fn withholds_points(&self) -> bool {
        self.withholds_points
    }

    /// Returns the board's last line, which explains that the points were withheld. Returns `None`
    /// if they were not, or if no one found a letter.
    pub fn points_withheld_line(&self) -> Option<String> {
        let scores = self.withholds_points.then(|| self.result().scores)?;
        let name = self
            .names(self.setup.locale)
            .bold(scores.iter().find(|score| score.letters > 0)?.player);
        let line =
            say!(self.setup.locale, "points-withheld", name = name, limit = MAX_SOLO_GAMES_PER_DAY);
        Some(format!("-# {line}"))
    }

    /// Returns whether this player gave up a game that was cut short: they ended it or were the
    /// last to leave, or they started it, played it alone and let it time out.
    fn has_given_up(&self, player: PlayerId, result: &RoundResult) -> bool {
        match self.last_event {
            Some(TableEvent::Ended(ender) | TableEvent::Left(ender)) => player == ender,
            Some(TableEvent::Idle | TableEvent::Deserted) => {
                player == self.starter && result.scores.len() == 1
            }
            Some(
                TableEvent::Kicked(_)
                | TableEvent::Joined(_)
                | TableEvent::Skipped(_)
                | TableEvent::Unseated(_),
            )
            | None => false,
        }
    }

    /// Returns the result of each player who moved in `round` and is not forgotten, without their
    /// skill.
    fn player_results_for(&self, round: &RoundResult) -> Vec<PlayerResult> {
        let player_result = |score: &Score| PlayerResult {
            score: score.clone(),
            outcome: self.outcome_of(score, round),
            counts_as_solo: self.counts_as_solo(score.player, round),
            skill: None,
            badges: self.game.badges(score),
        };
        round
            .scores
            .iter()
            .filter(|score| !score.player.is_forgotten())
            .map(player_result)
            .collect()
    }

    fn outcome_of(&self, score: &Score, round: &RoundResult) -> PlayerOutcome {
        // In a game for points a solved word counts for everyone, while money goes to one side.
        let is_finished_for_them =
            round.solver().is_some_and(|solver| match self.game.scoring_unit() {
                ScoringUnit::Points => true,
                ScoringUnit::Money => {
                    self.sides().side_of(solver) == self.sides().side_of(score.player)
                }
            });
        if score.won {
            PlayerOutcome::Won
        } else if score.letters > 0 && is_finished_for_them {
            PlayerOutcome::Helped
        } else if score.misses > 0 {
            PlayerOutcome::Lost
        } else {
            PlayerOutcome::Undecided
        }
    }

    /// Returns whether the round counts towards the player's `MAX_SOLO_GAMES_PER_DAY` limit: it
    /// gives points, is not the daily word, and no one else found a letter. No one else can play on
    /// a racer's board, so race words count too. A toss-up or a bonus round with opponents seated
    /// does not count, because they cannot call letters in it.
    fn counts_as_solo(&self, player: PlayerId, round: &RoundResult) -> bool {
        let is_company = |other: &Score| other.player != player && other.letters > 0;
        let has_audience = self.game.movers() != Movers::InTurn && self.seats.count() > 1;
        self.setup.gives_points
            && !has_audience
            && !matches!(self.setup.occasion, Occasion::Daily(_))
            && !round.scores.iter().any(is_company)
    }
}
