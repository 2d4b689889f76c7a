//! Starts a game of Wheel of Fortune: a solo game on one phrase, or a match played in turns.

use super::{Round, Wheel, WheelRefusal};
use crate::{
    games::{GameOptions, MatchLength, Mode, StartOptions},
    ids::PlayerId,
    refusal::Refusal,
    words::{DrawRequest, Entry, ListKind, ListRequest, WordList},
};

pub const MAX_ROUNDS: usize = 5;
pub const DEFAULT_KIND: ListKind = ListKind::Phrases;
/// The default length of a group's match.
const DEFAULT_LENGTH: MatchLength = MatchLength::Rounds(3);

/// Returns the options for starting a game. A mode with turns always plays a match, by default of
/// `DEFAULT_LENGTH`. In any other mode, one round means a single game.
pub fn start_options(mode: Mode, list: ListRequest, length: Option<MatchLength>) -> StartOptions {
    let length = if mode.has_turns() {
        length.or(Some(DEFAULT_LENGTH))
    } else {
        length.filter(|&length| length != MatchLength::Rounds(1))
    };
    StartOptions { mode, length, minutes: None, list, options: GameOptions::Wheel }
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
            abandoned: false,
        }
    }

    pub(in crate::games) fn next_round(&self, phrase: Entry) -> Self {
        Self { round: Round::new(phrase), ..*self }
    }
}
