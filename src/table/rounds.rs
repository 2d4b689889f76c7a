//! Runs a match as a series of rounds. Each round is a game with its own table, which passes the
//! players and the score on to the next.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Cooldowns, Table};
use crate::{
    calendar::Time,
    games::{Game, MatchLength, MatchProgress, Occasion, RoundResult},
    ids::PlayerId,
    words::{Entry, Pool},
};

/// The state of a match, apart from the round in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchState {
    pub(super) length: MatchLength,
    pub(super) earlier: Vec<RoundResult>,
    /// The secrets that have been dealt for the rounds to come.
    pub(super) upcoming: Vec<Entry>,
    /// At a party, the rounds to come, each ready to be played on one player's word.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) party_rounds: Vec<Game>,
    /// Whether this round of a party was ended because its setter was removed. The match goes on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_word_withdrawn: bool,
    /// Whether a party has dropped a word because everyone who could guess it has gone.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) ran_out_of_guessers: bool,
    pub(super) begun_at: Time,
    /// The time at which the race ends, if this match is a racer's.
    pub(super) ends_at: Option<Time>,
    /// For a marathon, the channel's record at the time when it began.
    pub(super) record: usize,
    /// Whether the results of the earlier rounds must be recorded together with this one. That is
    /// so for a match converted from storage format 1, which recorded nothing before the last
    /// round.
    pub(super) has_unrecorded_rounds: bool,
    /// Whether the match ended early because its list had no word left that may be dealt.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_out_of_words: bool,
    /// The secrets of a race that have been blocked since they were dealt. They are given to no
    /// further racer, and count for no one.
    #[serde(rename = "struck", default, skip_serializing_if = "Vec::is_empty")]
    pub(super) blocked_secrets: Vec<String>,
    /// The times at which a racer received each of their latest words, so that the time spent on a
    /// blocked word can be subtracted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) dealt_at: Vec<Time>,
}

impl MatchState {
    /// Creates the state of a new match. `secrets` must begin with the first round's secret, which
    /// is not kept here.
    pub fn new(length: MatchLength, secrets: &[Entry], now: Time) -> Self {
        Self {
            length,
            earlier: Vec::new(),
            upcoming: secrets.iter().skip(1).cloned().collect(),
            party_rounds: Vec::new(),
            is_word_withdrawn: false,
            ran_out_of_guessers: false,
            begun_at: now,
            ends_at: None,
            record: 0,
            has_unrecorded_rounds: false,
            is_out_of_words: false,
            blocked_secrets: Vec::new(),
            dealt_at: Vec::new(),
        }
    }

    /// Sets the marathon record to beat, as a number of solved words.
    pub fn with_record(self, record: usize) -> Self {
        Self { record, ..self }
    }

    /// Returns the match's length and its earlier results. The length leaves out upcoming secrets
    /// that are blocked.
    pub(super) fn progress(&self) -> MatchProgress<'_> {
        let passed_over =
            self.upcoming.iter().filter(|secret| self.blocked_secrets.contains(&secret.text));
        let length = match self.length {
            MatchLength::Rounds(count) => {
                MatchLength::Rounds(count.saturating_sub(passed_over.count()))
            }
            MatchLength::Marathon | MatchLength::Show(_) => self.length,
        };
        MatchProgress { length, earlier: &self.earlier }
    }

    /// Returns the number of words in a race, leaving out the blocked ones.
    pub(super) fn word_count(&self) -> usize {
        self.length.max_rounds().saturating_sub(self.blocked_secrets.len())
    }

    /// Removes and returns the next secret that is not blocked. Blocked secrets stay in `upcoming`,
    /// in case they are unblocked.
    pub(super) fn take_next_secret(&mut self) -> Option<Entry> {
        let place =
            self.upcoming.iter().position(|secret| !self.blocked_secrets.contains(&secret.text))?;
        Some(self.upcoming.remove(place))
    }

    /// Replaces `player` with the anonymous id `stand_in` in the results of the earlier rounds.
    pub(super) fn forget(&mut self, player: PlayerId, stand_in: PlayerId) {
        for round in &mut self.earlier {
            round.forget(player, stand_in);
        }
    }
}

impl Table {
    /// Returns whether this game is over and another round of its match follows.
    pub fn has_next_round(&self) -> bool {
        let Some(rounds) = &self.rounds else { return false };
        let progress = rounds.progress();
        self.game.is_over()
            && !self.is_abandoned()
            && !rounds.is_out_of_words
            && progress.round() < progress.length.max_rounds()
            && !(rounds.length == MatchLength::Marathon && self.result().is_lost)
    }

    /// Returns whether the game was ended early, together with any match that it is a round of.
    pub(super) fn is_abandoned(&self) -> bool {
        self.game.is_abandoned() && !self.rounds.as_ref().is_some_and(|it| it.is_word_withdrawn)
    }

    /// Returns whether this game is over and no round follows.
    pub fn is_finished(&self) -> bool {
        self.game.is_over() && !self.has_next_round()
    }

    /// Returns whether this table is the end of a shared match, and so has a podium. A racer's
    /// table has none, as the podium belongs to the race.
    pub fn has_podium(&self) -> bool {
        self.rounds.is_some() && self.setup.occasion == Occasion::Shared && self.is_finished()
    }

    /// Returns whether a message follows the game's last board: a podium, or a ping for the setter
    /// of a challenge.
    pub fn has_closing_post(&self) -> bool {
        self.has_podium() || self.challenger_to_ping().is_some()
    }

    /// Returns the length of the match, or `None` if the game is not a round of one.
    pub fn match_length(&self) -> Option<MatchLength> {
        self.rounds.as_ref().map(|rounds| rounds.length)
    }

    pub fn is_later_round(&self) -> bool {
        !self.earlier_rounds().is_empty()
    }

    /// Creates the table for the next round of the match, dropping upcoming secrets that `pool` no
    /// longer allows. Returns `None` if no round follows, or there is no secret for it.
    pub fn next_round(&self, pool: Pool, now: Time, rng: &mut impl Rng) -> Option<Self> {
        if !self.has_next_round() {
            return None;
        }
        let mut next = self.clone();
        let rounds = next.rounds.as_mut()?;
        rounds.earlier.push(self.result());
        rounds.has_unrecorded_rounds = false;
        rounds.is_word_withdrawn = false;
        rounds.upcoming.retain(|secret| pool.allows(&secret.text));
        let dealt = rounds.take_next_secret();
        if rounds.ends_at.is_some() {
            rounds.dealt_at.push(now);
        }
        next.game = if rounds.party_rounds.is_empty() {
            self.game.next_round(rounds.progress(), dealt, pool, rng)?
        } else {
            rounds.party_rounds.remove(0)
        };
        next.revision = 0;
        next.touched_at = now;
        next.moved_at = now;
        next.cooldowns = Cooldowns::default();
        next.last_event = None;
        next.withholds_points = false;
        next.skills.clear();
        next.stored_result = None;
        next.pass_over_setter();
        next.choose_first_mover_in_show();
        next.restart_clock(now);
        Some(next)
    }

    /// Adds secrets that have been dealt for the rounds to come.
    pub fn add_upcoming(&mut self, secrets: Vec<Entry>) {
        if let Some(rounds) = &mut self.rounds {
            rounds.upcoming.extend(secrets);
        }
    }

    /// Returns the number of words solved in a marathon, if that beats the channel's record.
    pub fn new_record(&self) -> Option<usize> {
        let rounds =
            self.rounds.as_ref().filter(|rounds| rounds.length == MatchLength::Marathon)?;
        Some(self.solved_count()).filter(|&saved| saved > rounds.record)
    }

    /// Updates the upcoming rounds after a change to a game in play. A party drops the words that
    /// can no longer be played, and practice queues a missed word again. Any other shared match
    /// ends if its round is over and `pool` has nothing left to deal. A race is not affected, as
    /// all its words are dealt at the start.
    pub fn update_remaining_rounds(&mut self, pool: Pool) {
        if self.game.is_party_round() {
            return self.drop_unplayable_party_rounds(pool);
        } else if self.is_practice() {
            self.bring_back_if_missed();
            return self.drop_unavailable_words(pool);
        }
        let is_out =
            self.setup.occasion == Occasion::Shared && self.has_next_round() && pool.is_empty();
        if let Some(rounds) = &mut self.rounds {
            rounds.is_out_of_words = is_out;
        }
    }

    pub(super) fn earlier_rounds(&self) -> &[RoundResult] {
        self.rounds.as_ref().map_or(&[], |rounds| &rounds.earlier)
    }

    /// Returns the earlier rounds whose results must be recorded together with this one.
    pub(super) fn unrecorded_rounds(&self) -> &[RoundResult] {
        let rounds = self.rounds.as_ref().filter(|rounds| rounds.has_unrecorded_rounds);
        rounds.map_or(&[], |rounds| &rounds.earlier)
    }

    /// Returns this round's result as it stands: `stored_result` if there is one, or else the
    /// game's.
    pub(super) fn result(&self) -> RoundResult {
        self.stored_result.as_deref().cloned().unwrap_or_else(|| self.game.result(self.sides()))
    }

    /// Returns the result of every round so far, including the round in play as it stands.
    pub(super) fn results(&self) -> Vec<RoundResult> {
        self.earlier_rounds().iter().cloned().chain([self.result()]).collect()
    }

    /// Counts the rounds that anyone solved, including this one.
    pub(super) fn solved_count(&self) -> usize {
        self.earlier_rounds().iter().chain([&self.result()]).filter_map(RoundResult::solver).count()
    }
}
