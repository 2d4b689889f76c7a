//! A wheel as format 1 stored it, with all its rounds in one game.

use serde::{Deserialize, de::Error};

use super::{Round, Wheel};
use crate::{
    games::{Format1Rounds, Sides},
    ids::PlayerId,
    words::Alphabet,
};

#[derive(Deserialize)]
pub struct Format1 {
    language: Alphabet,
    soloist: Option<PlayerId>,
    rounds: Vec<Round>,
    abandoned: bool,
}

impl Format1 {
    /// The round in play, which is the first unsolved or else the last, and a group's others.
    pub(in crate::games) fn unfold(self) -> serde_json::Result<(Wheel, Option<Format1Rounds>)> {
        let Self { language: alphabet, soloist, mut rounds, abandoned } = self;
        let last = rounds.len().checked_sub(1).ok_or_else(|| Error::custom("no rounds"))?;
        let unsolved = rounds.iter().position(|round| round.solver(alphabet).is_none());
        let mut later = rounds.split_off(unsolved.unwrap_or(last));

        let wheel = |round| Wheel { alphabet, soloist, round, abandoned };
        let current = wheel(later.remove(0));
        let others = Format1Rounds {
            earlier: rounds
                .into_iter()
                .map(|round| wheel(round).result(&Sides::default()))
                .collect(),
            upcoming: later.into_iter().map(|round| round.phrase).collect(),
        };
        Ok((current, soloist.is_none().then_some(others)))
    }
}
