//! The rules of a toss-up, in which tiles turn by themselves until someone solves the phrase.

use std::time::Duration;

use rand::{Rng, seq::IndexedRandom};

use super::{Stage, Step, Wheel, WheelRefusal};
use crate::{
    canvas::tiles::Tile,
    games::{Move, TurnEffect, moves::RecordedMove},
    ids::PlayerId,
    refusal::Refusal,
    words::{LetterSet, Pool},
};

pub const PRIZE: u32 = 1000;
/// The time before the first tile turns, in which the board is posted and read.
const TIME_TO_FIRST_TILE: Duration = Duration::from_secs(5);
/// The time between two tiles. Each tile needs an edit of the message, and Discord allows about one
/// request a second in a channel. This pace leaves room for posting the next board and deleting old
/// ones.
const TIME_BETWEEN_TILES: Duration = Duration::from_secs(3);
/// The time after the last tile has turned, which is enough to type a phrase.
const TIME_AFTER_LAST_TILE: Duration = Duration::from_secs(15);
/// The maximum number of steps in which a phrase is revealed. A phrase with more letters than this
/// turns several tiles in each step.
const MAX_STEPS: usize = 25;

impl Wheel {
    /// Judges an answer, and refuses any other move. The caller checks for a lock-out.
    pub(super) fn play_toss_up(
        &mut self,
        player: PlayerId,
        attempt: &Move,
        pool: Pool,
    ) -> Result<TurnEffect, Refusal> {
        let Move::Solve(typed) = attempt else { return Err(WheelRefusal::OnlySolve.into()) };
        let answer = self.read_answer(typed, pool)?;
        self.round.append(player, answer);
        Ok(if self.is_over() { TurnEffect::WinnerBegins } else { TurnEffect::KeepClock })
    }

    pub(in crate::games) fn check_not_locked_out(&self, player: PlayerId) -> Result<(), Refusal> {
        if self.locked_out().contains(&player) {
            Err(WheelRefusal::LockedOut.into())
        } else {
            Ok(())
        }
    }

    /// Returns the players who have given a wrong answer in a toss-up. Other rounds have none.
    pub(super) fn locked_out(&self) -> Vec<PlayerId> {
        let Stage::TossUp { .. } = self.stage else { return Vec::new() };
        let who_was_wrong = |RecordedMove(player, step): &RecordedMove<Step>| {
            matches!(step, Step::Answer { right: false, .. }).then_some(*player)
        };
        self.round.moves.iter().filter_map(who_was_wrong).collect()
    }

    pub(super) fn toss_up_timer(&self) -> Duration {
        if !self.has_tiles_to_turn() {
            TIME_AFTER_LAST_TILE
        } else if self.puzzle().turned.is_empty() {
            TIME_TO_FIRST_TILE
        } else {
            TIME_BETWEEN_TILES
        }
    }

    /// Returns whether this is a toss-up in which another tile will turn. The last one never does,
    /// so that there is always something left to guess.
    pub(super) fn has_tiles_to_turn(&self) -> bool {
        matches!(self.stage, Stage::TossUp { .. }) && self.hidden_positions().len() > 1
    }

    /// Turns a hidden tile at random, or several if the phrase is long.
    pub(super) fn turn_tiles(&mut self, rng: &mut impl Rng) {
        let hidden = self.hidden_positions();
        let Stage::TossUp { turned } = &mut self.stage else { return };
        let per_step = (hidden.len() + turned.len()).div_ceil(MAX_STEPS);
        turned.extend(hidden.sample(rng, per_step.min(hidden.len().saturating_sub(1))));
    }

    /// Returns the letters of which at least one tile has turned.
    pub(super) fn turned_letters(&self) -> LetterSet {
        let spelled: Vec<char> =
            self.alphabet.expand_ligatures(&self.round.phrase.text).chars().collect();
        let key_at = |&position: &usize| self.alphabet.key(*spelled.get(position)?);
        self.puzzle().turned.iter().filter_map(key_at).collect()
    }

    fn hidden_positions(&self) -> Vec<usize> {
        let tiles = self.puzzle().tiles(None, false);
        (0..tiles.len()).filter(|&position| tiles[position] == Tile::Hidden).collect()
    }
}
