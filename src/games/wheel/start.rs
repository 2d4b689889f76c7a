//! Starts a game of Wheel of Fortune: a solo game on one phrase, a match played in turns, or a
//! show.

use super::{Round, Stage, Wheel, WheelRefusal};
use crate::{
    games::{GameOptions, MatchLength, MatchProgress, Mode, StartOptions, show::Segment},
    ids::PlayerId,
    refusal::Refusal,
    words::{DrawRequest, Entry, ListKind, ListRequest, WordList},
};

pub const MAX_ROUNDS: usize = 5;
pub const DEFAULT_KIND: ListKind = ListKind::Phrases;
/// The default length of a group's match.
pub const DEFAULT_ROUNDS: usize = 3;

/// Returns the options for starting a game. A mode with turns always plays a match, by default of
/// `DEFAULT_ROUNDS`. In any other mode, one round means a single game.
pub fn start_options(mode: Mode, list: ListRequest, length: Option<MatchLength>) -> StartOptions {
    let length = if mode.has_turns() {
        length.or(Some(MatchLength::Rounds(DEFAULT_ROUNDS)))
    } else {
        length.filter(|&length| length != MatchLength::Rounds(1))
    };
    StartOptions::new(mode, list, length, GameOptions::Wheel)
}

/// Asks for one phrase for each round. Refuses several rounds in a mode without turns.
pub fn draws(mode: Mode, length: Option<MatchLength>) -> Result<Vec<DrawRequest>, Refusal> {
    if length.is_some() && !mode.has_turns() {
        return Err(WheelRefusal::RoundsNeedTurns.into());
    }
    Ok(vec![DrawRequest::any(length.map_or(1, MatchLength::max_rounds))])
}

impl Wheel {
    /// Creates a game on `phrase`. In a mode without turns it has the solo rules, with `starter` as
    /// its only player.
    pub(in crate::games) fn first_round(
        mode: Mode,
        list: &WordList,
        phrase: Entry,
        starter: PlayerId,
    ) -> Self {
        Self {
            alphabet: list.alphabet,
            soloist: (!mode.has_turns()).then_some(starter),
            round: Round::new(phrase),
            stage: Stage::Spinning,
            is_out_of_time: false,
            abandoned: false,
        }
    }

    /// Sets the stage that a match of this length begins with: a toss-up in a show that has them,
    /// and otherwise an ordinary round.
    pub(in crate::games) fn with_first_stage(self, length: Option<MatchLength>) -> Self {
        Self { stage: length.map_or(Stage::Spinning, |length| Stage::after(0, length)), ..self }
    }

    /// Creates the current round of `progress` on `phrase`.
    pub(in crate::games) fn next_round(&self, progress: MatchProgress, phrase: Entry) -> Self {
        let stage = Stage::after(progress.earlier.len(), progress.length);
        Self { round: Round::new(phrase), stage, is_out_of_time: false, ..*self }
    }

    /// Switches from the solo rules to a group's.
    pub(in crate::games) fn open_to_group(&mut self) {
        self.soloist = None;
    }
}

impl Stage {
    /// Returns the initial stage of the next round, when `finished` rounds of a match of this
    /// length have been played.
    fn after(finished: usize, length: MatchLength) -> Self {
        match length.segment_after(finished) {
            Segment::Round(_) => Self::Spinning,
            Segment::TossUp => Self::TossUp { turned: Vec::new() },
            Segment::Bonus => Self::Bonus { prize: None },
        }
    }
}
