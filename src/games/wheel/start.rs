//! Starts a game of Wheel of Fortune: a solo game on one phrase, or a match played in turns.

use super::{Round, Wheel, WheelRefusal};
use crate::{
    games::{GameOptions, Length, Mode, Start},
    ids::PlayerId,
    refusal::Refusal,
    words::{Draw, Entry, Kind, ListWish, WordList},
};

pub const MAX_ROUNDS: usize = 5;
pub const USUAL_KIND: Kind = Kind::Phrases;
/// The default length of a group's match.
const USUAL_LENGTH: Length = Length::Rounds(3);

pub fn start(mode: Mode, list: ListWish, length: Option<Length>) -> Start {
    let length = if mode.has_turns() {
        length.or(Some(USUAL_LENGTH))
    } else {
        length.filter(|&length| length != Length::Rounds(1))
    };
    Start { mode, length, minutes: None, list, options: GameOptions::Wheel }
}

/// Asks for one phrase for each round. Refuses several rounds in a mode without turns.
pub fn draws(mode: Mode, length: Option<Length>) -> Result<Vec<Draw>, Refusal> {
    if length.is_some() && !mode.has_turns() {
        return Err(WheelRefusal::RoundsNeedTurns.into());
    }
    Ok(vec![Draw::any(length.map_or(1, Length::most_rounds))])
}

impl Wheel {
    pub(in crate::games) fn begin(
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
