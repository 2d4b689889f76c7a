//! Defines `EntryResult`, which says how a player did on one entry of a list. Practice chooses its
//! words by these results, and the teacher's workbook adds them up.

pub mod columns;
mod practice;
#[cfg(test)]
mod tests;
mod totals;
mod workbook;

use std::{collections::BTreeMap, ops::AddAssign};

pub use practice::{choose_practice_words, count_known};
pub use totals::ClassTotals;
pub use workbook::ClassProgress;

use crate::{
    calendar::{Day, Time},
    games::Score,
    ids::{PlayerId, RaceId},
    words::WordList,
};

/// The most misses with which a word outside a test still counts as right.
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
    pub tally: Tally,
}

/// What is kept about a race with each result in it, as the race itself is soon deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceInfo {
    pub id: RaceId,
    pub is_test: bool,
    pub is_started_by_admin: bool,
    pub word_count: usize,
}

/// The sums over any number of plays, each of which is one player's go at one word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: i64,
    pub solved: i64,
    pub points: i64,
    pub misses: i64,
    pub hints: i64,
}

/// Returns whether a score shows that the player knows the word: they solved it with the right
/// accents, no hint and at most one miss. In a test, where that miss may be a wrong accent, there
/// must be none.
pub fn is_right(score: &Score, is_test: bool) -> bool {
    let allowed_misses = if is_test { 0 } else { MAX_MISSES_IF_RIGHT };
    score.won && !score.is_misspelled && score.hints == 0 && score.misses <= allowed_misses
}

/// Returns whether a player who did not solve a word had trouble with it all the same.
pub fn has_struggled(score: &Score) -> bool {
    score.hints > 0 || score.misses > MAX_MISSES_IF_RIGHT
}

impl Tally {
    pub fn of(score: &Score) -> Self {
        let &Score { won, points, misses, hints, .. } = score;
        Self { played: 1, solved: won.into(), points, misses, hints }
    }
}

impl AddAssign for Tally {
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
