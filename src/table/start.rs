//! Builds the first table of a game, or a race, from the secrets that were dealt for it. Discord's
//! commands, autoplay and the terminal all start their games here.

use std::collections::HashSet;

use super::{MatchState, Race, Seating, Table, TableSetup};
use crate::{
    calendar::Time,
    games::{Game, MatchLength, StartOptions},
    ids::PlayerId,
    player::Player,
    refusal::Refusal,
    words::{Entry, WordList},
};

/// Everything that a game needs in order to begin, apart from its loaded list and its players.
pub struct PreparedStart {
    pub options: StartOptions,
    /// The secrets that `options` asked for, in the order of play.
    pub secrets: Vec<Entry>,
    /// The game's setup. Its `gives_points` says only whether there is a leaderboard, and is turned
    /// off here if the game itself gives none.
    pub setup: TableSetup,
    /// The channel's marathon record on this list, or 0 if the game is not a marathon.
    pub marathon_record: usize,
}

impl PreparedStart {
    /// Builds the game's table. Without `seating` the game waits for whoever moves first. Refuses a
    /// challenge whose secret cannot be played.
    pub fn into_table(
        mut self,
        list: &WordList,
        seating: Option<&Seating>,
        now: Time,
    ) -> Result<Table, Refusal> {
        let Some(seating) = seating else {
            let game = self.first_round(list, PlayerId::AUTOPLAY)?;
            return Ok(Table::new_waiting(self.setup, game, now));
        };
        let game = self.first_round(list, seating.starter.id)?;
        let party_rounds = self.options.later_party_rounds(list)?;
        let rounds = self
            .options
            .length
            .map(|length| MatchState { party_rounds, ..self.match_state(length, now) });
        Ok(Table::new(self.setup, game, rounds, seating, now))
    }

    /// Builds a race, which has no table until someone presses `Play`. A test never repeats a word,
    /// so it is shortened if its list has too few.
    pub fn into_race(
        mut self,
        list: &WordList,
        starter: &Player,
        now: Time,
    ) -> Result<Race, Refusal> {
        let game = self.first_round(list, starter.id)?;
        let mut length = self.options.length.unwrap_or(MatchLength::Rounds(1));
        if game.is_test() {
            let mut seen = HashSet::new();
            self.secrets.retain(|secret| seen.insert(secret.text.clone()));
            length = MatchLength::Rounds(self.secrets.len());
        }
        let rounds = self.match_state(length, now);
        Ok(Race::new(self.setup, game, rounds, self.options.minutes).started_by(starter))
    }

    /// Builds the first round's game, and settles whether it gives points.
    fn first_round(&mut self, list: &WordList, starter: PlayerId) -> Result<Game, Refusal> {
        let game = self.options.first_round(list, &self.secrets, starter)?;
        self.setup.gives_points &= game.gives_points(list);
        Ok(game)
    }

    fn match_state(&self, length: MatchLength, now: Time) -> MatchState {
        MatchState::new(length, &self.secrets, now).with_record(self.marathon_record)
    }
}
