//! How a game of Wheel of Fortune begins: one phrase alone, or some rounds in turns.

use super::{Round, Wheel, WheelRefusal};
use crate::{
    games::{GameOptions, Mode, Start},
    ids::PlayerId,
    refusal::Refusal,
    words::{Draw, Entry, Kind, ListWish, WordList},
};

pub const MAX_ROUNDS: i64 = 5;
pub const USUAL_KIND: Kind = Kind::Phrases;
/// For a group.
const USUAL_ROUNDS: i64 = 3;

#[derive(Clone, Debug)]
pub struct WheelOptions {
    rounds: Option<i64>,
}

pub fn start(mode: Mode, list: ListWish, rounds: Option<i64>) -> Start {
    Start { mode, list, options: GameOptions::Wheel(WheelOptions { rounds }) }
}

impl WheelOptions {
    /// A phrase for each round.
    pub fn draw(&self, mode: Mode) -> Result<Draw, Refusal> {
        let rounds = self.rounds.unwrap_or(if is_solo(mode) { 1 } else { USUAL_ROUNDS });
        if !(1..=MAX_ROUNDS).contains(&rounds) {
            Err(WheelRefusal::RoundsOutOfRange { limit: MAX_ROUNDS }.into())
        } else if is_solo(mode) && rounds > 1 {
            Err(WheelRefusal::RoundsNeedTurns.into())
        } else {
            Ok(Draw::any(rounds as usize))
        }
    }
}

impl Wheel {
    pub(in crate::games) fn begin(
        mode: Mode,
        list: &WordList,
        phrases: Vec<Entry>,
        starter: PlayerId,
    ) -> Self {
        Self {
            alphabet: list.alphabet,
            soloist: is_solo(mode).then_some(starter),
            rounds: phrases.into_iter().map(Round::new).collect(),
            abandoned: false,
        }
    }

    pub(in crate::games) fn again(&self, mode: Mode, list: ListWish) -> Start {
        start(mode, list, Some(self.rounds.len() as i64))
    }
}

fn is_solo(mode: Mode) -> bool {
    mode != Mode::Turns
}
