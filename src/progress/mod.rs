//! Defines `EntryResult`, which says how a player did on one entry of a list. Practice chooses its
//! words by these results, and the teacher's workbook adds them up.

pub mod columns;
mod practice;
#[cfg(test)]
mod tests;
mod totals;
mod workbook;

use std::{cmp::Ordering, collections::BTreeMap, ops::AddAssign};

pub use practice::{choose_practice_words, count_known};
pub use totals::ClassTotals;
pub use workbook::ClassProgress;

use crate::{
    calendar::{Day, Time},
    games::Score,
    ids::{PlayerId, RaceId},
    words::WordList,
};

/// The maximum number of misses with which a solved word counts as known, except in a test.
const MAX_MISSES_IF_RIGHT: i64 = 1;

/// How a player did on one entry of a list: in one race, as one day's daily word, or in all other
/// games together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EntryResult {
    pub player: PlayerId,
    /// The entry in capitals, by which it is found again in any version of its list.
    pub entry: String,
    pub race: Option<RaceInfo>,
    /// The day whose daily word this was.
    pub daily: Option<Day>,
    /// When the player last played the entry.
    pub played_at: Time,
    /// Whether they [got it right](is_right) the last time.
    pub is_known: bool,
    /// The guesses that missed, from the last time that any did.
    pub wrong_guesses: String,
    pub tally: PlayTotals,
}

/// The details of a race that are stored with each of its results, because the race itself is soon
/// deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceInfo {
    pub id: RaceId,
    pub is_test: bool,
    pub is_started_by_admin: bool,
    pub word_count: usize,
}

/// Totals over any number of plays. A play is one player's attempt at one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayTotals {
    pub played: i64,
    pub solved: i64,
    pub points: i64,
    pub misses: i64,
    pub hints: i64,
}

/// Returns whether a score shows that the player knows the word: they solved it with the right
/// accents, no hint and at most one miss. A test allows no miss, because there a wrong accent
/// counts as one.
pub fn is_right(score: &Score, is_test: bool) -> bool {
    let allowed_misses = if is_test { 0 } else { MAX_MISSES_IF_RIGHT };
    score.won && !score.is_misspelled && score.hints == 0 && score.misses <= allowed_misses
}

/// Returns whether a player solved the word with the right accents, no hint and no miss.
pub fn is_flawless(score: &Score) -> bool {
    is_right(score, true)
}

/// Returns whether a player took a hint or made too many misses. The word then counts as missed for
/// them even if someone else solved it.
pub fn has_struggled(score: &Score) -> bool {
    score.hints > 0 || score.misses > MAX_MISSES_IF_RIGHT
}

impl PlayTotals {
    pub fn of(score: &Score) -> Self {
        let &Score { won, points, misses, hints, .. } = score;
        Self { played: 1, solved: won.into(), points, misses, hints }
    }

    /// Orders two words by their tallies: first by the share of plays that were not solved, and
    /// then by the misses and hints in an average play.
    pub fn hardest_first(a: Self, b: Self) -> Ordering {
        let unsolved = |it: Self| (it.played - it.solved) as f64 / it.played as f64;
        let slips = |it: Self| (it.misses + it.hints) as f64 / it.played as f64;
        unsolved(b).total_cmp(&unsolved(a)).then(slips(b).total_cmp(&slips(a)))
    }
}

impl AddAssign for PlayTotals {
    fn add_assign(&mut self, other: Self) {
        self.played += other.played;
        self.solved += other.solved;
        self.points += other.points;
        self.misses += other.misses;
        self.hints += other.hints;
    }
}

/// Returns one player's latest result on each entry that the list still has, by the entry's id.
/// `results` must be sorted oldest first.
fn latest_by_entry<'a>(
    list: &WordList,
    results: &'a [EntryResult],
) -> BTreeMap<u32, &'a EntryResult> {
    let with_id = |result: &'a EntryResult| Some((list.find(&result.entry)?, result));
    results.iter().filter_map(with_id).filter(|&(id, _)| list.is_secret(id)).collect()
}
