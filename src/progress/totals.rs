//! Adds up everyone's results on one list: by player and word, by race, and by word.

use std::collections::{BTreeMap, BTreeSet};

use super::{EntryResult, PlayTotals, RaceInfo};
use crate::ids::{PlayerId, RaceId};

/// Everyone's results on one list, added up in each of the ways that are reported.
pub struct ClassTotals<'a> {
    pub players: BTreeSet<PlayerId>,
    /// The races, in the order of their first results.
    pub(super) races: Vec<RaceResults<'a>>,
    /// The words, the hardest first: by the share of plays that did not solve them, then by the
    /// misses and hints in each play.
    pub(super) words: Vec<ClassWord<'a>>,
    by_player_and_word: ByPlayerAndWord<'a>,
}

/// All of one player's results on one word.
pub(super) struct WordProgress<'a> {
    pub latest: &'a EntryResult,
    /// The guesses that missed, from the last time that any did.
    pub wrong_guesses: &'a str,
    pub tally: PlayTotals,
}

/// The whole class's results on one word.
#[derive(Default)]
pub(super) struct ClassWord<'a> {
    pub entry: &'a str,
    pub met_by: usize,
    pub known_by: usize,
    pub tally: PlayTotals,
}

/// One race with its results.
pub(super) struct RaceResults<'a> {
    pub info: RaceInfo,
    /// The results, oldest first. There is at least one.
    pub results: Vec<&'a EntryResult>,
}

type ByPlayerAndWord<'a> = BTreeMap<(PlayerId, &'a str), WordProgress<'a>>;

impl<'a> ClassTotals<'a> {
    /// Adds up `results`, which must be sorted oldest first.
    pub fn of(results: &'a [EntryResult]) -> Self {
        let by_player_and_word = by_player_and_word(results);
        Self {
            players: results.iter().map(|result| result.player).collect(),
            races: by_race(results),
            words: hardest_first(&by_player_and_word),
            by_player_and_word,
        }
    }

    /// Returns a player's progress on each word that they have played.
    pub(super) fn words_of(&self, player: PlayerId) -> impl Iterator<Item = &WordProgress<'a>> {
        let onwards = self.by_player_and_word.range((player, "")..).map(|(_, word)| word);
        onwards.take_while(move |word| word.latest.player == player)
    }
}

fn by_player_and_word(results: &[EntryResult]) -> ByPlayerAndWord<'_> {
    let mut words = ByPlayerAndWord::new();
    for result in results {
        let first =
            WordProgress { latest: result, wrong_guesses: "", tally: PlayTotals::default() };
        let word = words.entry((result.player, &result.entry)).or_insert(first);
        word.latest = result;
        word.tally += result.tally;
        if !result.wrong_guesses.is_empty() {
            word.wrong_guesses = &result.wrong_guesses;
        }
    }
    words
}

fn by_race(results: &[EntryResult]) -> Vec<RaceResults<'_>> {
    let mut races = BTreeMap::<RaceId, RaceResults>::new();
    for result in results {
        if let Some(info) = result.race {
            let race = races.entry(info.id).or_insert(RaceResults { info, results: Vec::new() });
            race.results.push(result);
        }
    }
    let mut races: Vec<RaceResults> = races.into_values().collect();
    races.sort_by_key(|race| race.results[0].played_at);
    races
}

fn hardest_first<'a>(by_player_and_word: &ByPlayerAndWord<'a>) -> Vec<ClassWord<'a>> {
    let mut words = BTreeMap::<&str, ClassWord>::new();
    for (&(_, entry), own) in by_player_and_word {
        let word = words.entry(entry).or_insert(ClassWord { entry, ..ClassWord::default() });
        word.met_by += 1;
        word.known_by += usize::from(own.latest.is_known);
        word.tally += own.tally;
    }
    let mut words: Vec<ClassWord> = words.into_values().collect();
    words.sort_by(|a, b| PlayTotals::hardest_first(a.tally, b.tally));
    words
}
