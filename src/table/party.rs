//! Runs a party: a match in which each word is set by one player, who keeps their seat but sits
//! that round out.

use super::Table;
use crate::{
    games::{Game, MatchLength, Side},
    ids::PlayerId,
    words::Pool,
};

impl Table {
    /// Passes the turn on if it has come to the player who set the current word. Does nothing once
    /// the round is over, so the setter can have the first turn of the next.
    pub(super) fn pass_over_setter(&mut self) {
        let setter = self.game.setter().map(Side::Player);
        if setter.is_some() && self.to_move() == setter {
            self.seats.pass_turn();
        }
    }

    /// Returns the seated players who may guess the secret of `game`, which is all but its setter.
    pub(super) fn guessers_of(&self, game: &Game) -> impl Iterator<Item = PlayerId> {
        self.seated().filter(move |&player| Some(player) != game.setter())
    }

    /// Takes a player's words out of a party, and returns whether it had any. If their word is this
    /// round's, it is erased and the round ends, but the guessers keep their points.
    pub(super) fn withdraw_words_of(&mut self, player: PlayerId) -> bool {
        if !self.game.is_party_round() {
            return false;
        }
        let (mut result, was_abandoned) = (self.result(), self.is_abandoned());
        let Some(rounds) = &mut self.rounds else { return false };
        let is_theirs = |round: &mut Game| round.setter() == Some(player);
        let upcoming = rounds.party_rounds.extract_if(.., is_theirs).count();
        if self.game.setter() != Some(player) {
            return upcoming > 0;
        }
        rounds.is_word_withdrawn = !was_abandoned;
        result.withhold_answer();
        self.stored_result = Some(Box::new(result));
        self.game.erase_written_word();
        true
    }

    /// Returns whether the party's leader has left, and a word was dropped because no one remained
    /// to guess it. Such a party has no winner, or a leader could win by leaving early.
    pub(super) fn has_leader_cut_party_short(&self) -> bool {
        let has_left =
            |&(rank, (side, _)): &(usize, (Side, i64))| rank == 0 && !self.seats.contains(side);
        self.rounds.as_ref().is_some_and(|rounds| rounds.ran_out_of_guessers)
            && self.standings().iter().any(has_left)
    }

    /// Drops the rounds to come that have a blocked word, and shortens the match to those that are
    /// left. Between two rounds it also drops those that no one is seated to guess.
    pub(super) fn drop_unplayable_party_rounds(&mut self, pool: Pool) {
        let Some(mut rounds) = self.rounds.take() else { return };
        rounds.party_rounds.retain(|round| {
            let secret = round.secret();
            !pool.has_blocked_word(&secret.text) && !pool.has_blocked_word(&secret.clue)
        });
        if self.game.is_over() {
            let has_no_guesser = |round: &mut Game| self.guessers_of(round).next().is_none();
            let dropped = rounds.party_rounds.extract_if(.., has_no_guesser).count();
            rounds.ran_out_of_guessers |= dropped > 0;
        }
        rounds.length = MatchLength::Rounds(rounds.progress().round() + rounds.party_rounds.len());
        self.rounds = Some(rounds);
    }
}
