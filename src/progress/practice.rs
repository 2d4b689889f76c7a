//! Chooses the words that a player should practise, and counts those that they know.

use std::collections::BTreeSet;

use rand::Rng;

use super::{EntryResult, latest_by_entry};
use crate::words::{Deck, DrawRequest, Entry, Pool, WordList};

const WORDS_PER_RUN: usize = 10;

/// Chooses the words of one practice run from the pool, without repeats, given a player's
/// `results`, oldest first. Missed words come first, the latest first. Unplayed words follow in
/// random order, and then known ones, the least recently played first.
pub fn choose_practice_words(
    pool: Pool,
    results: &[EntryResult],
    rng: &mut impl Rng,
) -> Vec<Entry> {
    let list = pool.list;
    let latest = latest_by_entry(list, results);
    let mut available: Vec<u32> = latest.keys().copied().filter(|&id| pool.contains(id)).collect();
    available.sort_by_key(|id| latest[id].played_at);
    let (known, missed): (Vec<u32>, Vec<u32>) =
        available.iter().partition(|id| latest[id].is_known);

    let met: BTreeSet<usize> = latest.keys().map(|&id| id as usize).collect();
    // If there are too few unplayed words, the sample has repeats and played ones, so drop those.
    let sample = Deck::sample(pool.with_drawn(&met), DrawRequest::any(WORDS_PER_RUN), rng);
    let mut new: Vec<u32> = Vec::new();
    for id in sample.iter().filter_map(|entry| list.find(&entry.text)) {
        if !latest.contains_key(&id) && !new.contains(&id) {
            new.push(id);
        }
    }

    let in_order = missed.into_iter().rev().chain(new).chain(known);
    in_order.take(WORDS_PER_RUN).map(|id| list.entry(id)).collect()
}

/// Counts the list's entries that a player knows, given their `results`, oldest first.
pub fn count_known(list: &WordList, results: &[EntryResult]) -> usize {
    latest_by_entry(list, results).values().filter(|result| result.is_known).count()
}
