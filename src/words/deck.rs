//! Draws a list's secrets in a shuffled order without repeats. However long the list is, the state
//! is five numbers, plus the set of secrets that were used outside that order.

use std::collections::{BTreeSet, HashSet};

use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Entry, Pool, Tier, WordList};

const FEISTEL_ROUNDS: u64 = 6;
/// The minimum width of each half in the Feistel network. Halves of only one or two bits would bias
/// the shuffle.
const MIN_BITS_PER_HALF: u32 = 4;

/// A game's request for secrets: how many, and of which difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrawRequest {
    pub count: usize,
    pub tier: Option<Tier>,
    /// The fewest letters that a secret should have. See [`Pool::preferring_length`].
    pub min_letters: usize,
    /// Whether the drawn secrets are recorded as played, so that they do not come up again soon.
    pub marks_as_played: bool,
}

impl DrawRequest {
    /// Requests `count` secrets of any difficulty, to be recorded as played.
    pub fn any(count: usize) -> Self {
        Self { count, tier: None, min_letters: 0, marks_as_played: true }
    }
}

/// A list's shuffled order of secrets, and how far it has been dealt. The seed determines an
/// endless sequence of secret ids ("cards"), one shuffle after another. Each tier has its own
/// cursor in the sequence, as do draws without a tier, and every cursor skips the cards that
/// another has taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deck {
    seed: u64,
    /// The cursor for draws without a tier.
    next: u64,
    next_in_tier: [u64; Tier::COUNT],
    /// The ids of secrets that were drawn from another version of the list, or that a game picked
    /// by itself. They are skipped during the first shuffle.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    spent: BTreeSet<usize>,
}

impl Deck {
    pub fn shuffled(rng: &mut impl Rng) -> Self {
        Self::with_seed(rng.random())
    }

    /// Returns the texts of the secrets that have been drawn, and so will not come up again before
    /// the next shuffle.
    pub fn drawn_texts(&self, list: &WordList) -> Vec<String> {
        let ids = self.drawn_ids(list).into_iter();
        ids.map(|id| list.entries.text(id as u32).to_owned()).collect()
    }

    /// Returns the ids of the secrets that have been drawn, and so will not come up again before
    /// the next shuffle.
    pub fn drawn_ids(&self, list: &WordList) -> BTreeSet<usize> {
        let size = list.secret_count() as u64;
        let furthest = self.next_in_tier.into_iter().fold(self.next, u64::max).min(size);
        let mut cards = self.spent.clone();
        for place in 0..furthest {
            let card = self.card_at(place, size);
            if place < self.next || self.is_taken_by_its_tier(list, card, place) {
                cards.insert(card);
            }
        }
        cards
    }

    /// Marks as drawn a secret that a game picked without the deck, reshuffling first if the whole
    /// pool had already been drawn. Does nothing if `text` is not one of the list's secrets.
    pub fn mark_drawn(&mut self, pool: Pool, text: &str) {
        let list = pool.list;
        let Some(id) = list.find(text).filter(|&id| list.is_secret(id)) else { return };
        let drawn = self.drawn_ids(list);
        if list.secret_ids().all(|id| drawn.contains(&(id as usize)) || !pool.contains(id)) {
            self.reshuffle();
        }
        self.spent.insert(id as usize);
    }

    /// Picks secrets at random without recording them in any deck. It prefers those that have not
    /// been drawn yet, if there are any.
    pub fn sample(pool: Pool, draw: DrawRequest, rng: &mut impl Rng) -> Vec<Entry> {
        Self::shuffled(rng).deal(pool.preferring_undrawn(pool.list.secret_ids()), draw)
    }

    /// Makes the first shuffle skip the entries of `list` whose texts are in `drawn`, which carries
    /// a deck's progress over to a new version of a list. Every entry must be a secret, as it is in
    /// a server's own list.
    pub fn skip_drawn(&mut self, list: &WordList, drawn: &[String]) {
        let drawn: HashSet<String> =
            drawn.iter().map(|text| list.alphabet.upper_case_expanded(text)).collect();
        let texts = list.entries.texts().enumerate();
        let again =
            texts.filter(|(_, text)| drawn.contains(&list.alphabet.upper_case_expanded(text)));
        self.spent.extend(again.map(|(card, _)| card));
    }

    /// Returns whether even a draw without a tier has to read the list's tiers, which are slow to
    /// compute. That is so while any tier's cursor is ahead of the main cursor.
    pub fn needs_tiers(&self) -> bool {
        self.next_in_tier.iter().any(|&cursor| cursor > self.next)
    }

    /// Deals `draw.count` secrets from the pool and advances the deck. They are all different if
    /// the pool has enough, and otherwise repeat in a cycle. If the requested tier has too few, the
    /// rest come from any tier. An empty pool gives an empty result.
    pub fn deal(&mut self, pool: Pool, draw: DrawRequest) -> Vec<Entry> {
        let pool = pool.preferring_length(draw.min_letters);
        let list = pool.list;
        let size = list.secret_count();
        let mut seen = HashSet::new();
        let mut ids = Vec::new();
        while ids.len() < draw.count && seen.len() < size {
            let tier = draw.tier.filter(|_| seen.len() < size / Tier::COUNT);
            // The deck may be reshuffled between two draws, so an id can come up twice.
            let id = self.draw(list, tier);
            if seen.insert(id) && pool.contains(id) {
                ids.push(id);
            }
        }
        ids.iter().cycle().take(draw.count).map(|&id| list.entry(id)).collect()
    }

    fn with_seed(seed: u64) -> Self {
        Self { seed, next: 0, next_in_tier: [0; Tier::COUNT], spent: BTreeSet::new() }
    }

    fn reshuffle(&mut self) {
        *self = Self::with_seed(splitmix64(self.seed));
    }

    /// Returns whether the cursor of the card's tier has already passed `position`, the card's
    /// position in the sequence.
    fn is_taken_by_its_tier(&self, list: &WordList, card: usize, position: u64) -> bool {
        self.needs_tiers() && position < self.next_in_tier[list.tiers()[card] as usize]
    }

    /// Advances the deck and returns the id of the next secret, from `tier` if one is given.
    fn draw(&mut self, list: &WordList, tier: Option<Tier>) -> u32 {
        let size = list.secret_count() as u64;
        loop {
            if self.next >= size {
                self.reshuffle();
            }
            let place = tier.map_or(0, |tier| self.next_in_tier[tier as usize]).max(self.next);
            let card = self.card_at(place, size);
            let is_wanted = match tier {
                Some(tier) => list.tiers()[card] == tier,
                None => !self.is_taken_by_its_tier(list, card, place),
            };
            let is_spent = place < size && self.spent.contains(&card);
            match tier {
                Some(tier) => self.next_in_tier[tier as usize] = place + 1,
                None => self.next = place + 1,
            }
            if is_wanted && !is_spent {
                return card as u32;
            }
        }
    }

    /// Returns the secret id at `position` (counted from 0) of the sequence, for a list of `size`
    /// secrets. It applies a Feistel network repeatedly until the result is in range. Stored decks
    /// rely on this exact order, which no crate's shuffle promises to keep.
    fn card_at(&self, position: u64, size: u64) -> usize {
        let key = splitmix64(self.seed ^ splitmix64(position / size));
        let half = size.next_power_of_two().ilog2().div_ceil(2).max(MIN_BITS_PER_HALF);
        let low = (1 << half) - 1;
        let mut card = position % size;
        loop {
            for round in 0..FEISTEL_ROUNDS {
                let (left, right) = (card >> half, card & low);
                card = right << half | (left ^ splitmix64(key ^ right << 8 ^ round) & low);
            }
            if card < size {
                return card as usize;
            }
        }
    }
}

/// Scrambles a value with one step of SplitMix64.
fn splitmix64(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        testing::{list_of, numbered_list, numbered_words, proptest_config, rng},
        words::ListKind,
    };

    /// A stored deck is only its seed and cursors, so the order that they give must never change.
    #[test]
    fn a_stored_deck_deals_in_the_released_order() {
        let deal = |size: usize, tiers: &[Option<Tier>], count: usize| -> Vec<u32> {
            let stored = r#"{"seed":7,"next":0,"next_in_tier":[0,0,0]}"#;
            let mut deck: Deck = serde_json::from_str(stored).unwrap();
            let list = numbered_list(size);
            tiers.iter().cycle().take(count).map(|&tier| deck.draw(&list, tier)).collect()
        };
        // Twice through, as the reshuffle is part of the order.
        assert_eq!(
            deal(12, &[None], 24),
            [11, 7, 2, 6, 10, 9, 0, 1, 5, 4, 8, 3, 2, 7, 9, 8, 0, 1, 6, 3, 10, 11, 5, 4]
        );
        assert_eq!(deal(600, &[None], 8), [190, 89, 215, 472, 86, 322, 427, 113]);
        let mixed = [Some(Tier::Hard), None, Some(Tier::Easy), Some(Tier::Normal)];
        assert_eq!(
            deal(12, &mixed, 24),
            [11, 7, 2, 6, 10, 9, 0, 5, 8, 1, 3, 4, 11, 2, 0, 7, 9, 8, 1, 6, 10, 3, 2, 5]
        );
    }

    #[test]
    fn a_deck_deals_on_when_its_list_has_shrunk() {
        let list = numbered_list(12);
        for cursors in
            [r#""next":500,"next_in_tier":[0,0,0]"#, r#""next":3,"next_in_tier":[90,500,41]"#]
        {
            for tier in [None, Some(Tier::Easy), Some(Tier::Hard)] {
                let mut deck: Deck =
                    serde_json::from_str(&format!(r#"{{"seed":7,{cursors}}}"#)).unwrap();
                let dealt =
                    deck.deal(Pool::all_of(&list), DrawRequest { tier, ..DrawRequest::any(4) });
                let texts: HashSet<String> = dealt.into_iter().map(|entry| entry.text).collect();
                assert_eq!(texts.len(), 4, "{cursors} {tier:?}");
            }
        }
    }

    #[test]
    fn every_secret_is_equally_likely_to_come_first() {
        let list = numbered_list(5);
        let mut rng = rng(1);
        let mut seen = [0; 5];
        for _ in 0..5000 {
            seen[Deck::shuffled(&mut rng).draw(&list, None) as usize] += 1;
        }
        assert!(seen.iter().all(|count| (900..1100).contains(count)), "{seen:?}");
    }

    #[test]
    fn a_deal_repeats_a_secret_only_when_there_are_too_few() {
        let list = numbered_list(6);
        let mut deck = Deck::shuffled(&mut rng(1));
        for (count, tier, different) in
            [(5, None, 5), (7, None, 6), (2, Some(Tier::Hard), 2), (9, Some(Tier::Hard), 6)]
                .repeat(10)
        {
            let dealt =
                deck.deal(Pool::all_of(&list), DrawRequest { tier, ..DrawRequest::any(count) });
            let texts: HashSet<&str> = dealt.iter().map(|entry| entry.text.as_str()).collect();
            assert_eq!((dealt.len(), texts.len()), (count, different));
            assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
            let is_hard = |entry: &Entry| {
                let id = list.entries.ids().find(|&id| list.entry(id) == *entry).unwrap();
                list.tiers()[id as usize] == Tier::Hard
            };
            assert!(tier.is_none() || dealt[..2].iter().all(is_hard));
        }
    }

    proptest! {
        #![proptest_config(proptest_config(60))]

        #[test]
        fn a_deal_holds_no_blocked_word_and_runs_out_only_with_the_last(
            blocked in prop::sample::subsequence(numbered_words(7), 0..=7),
            seed: u64,
            settings in prop::collection::vec(0..4_usize, 12),
        ) {
            let (list, blocklist) = (numbered_list(7), blocked.iter().collect());
            let pool = Pool::without_blocked(&list, &blocklist);
            let mut deck = Deck::shuffled(&mut rng(seed));
            prop_assert_eq!(pool.is_empty(), blocked.len() == 7);
            for request in settings {
                let tier = [Tier::Easy, Tier::Normal, Tier::Hard].get(request).copied();
                let dealt = deck.deal(pool, DrawRequest { tier, ..DrawRequest::any(3) });
                let texts: HashSet<_> = dealt.iter().map(|entry| &entry.text).collect();
                prop_assert_eq!(texts.len(), 3.min(7 - blocked.len()));
                prop_assert!(blocked.iter().all(|word| !texts.contains(word)));
            }
        }

        #[test]
        fn nothing_repeats_across_edits_while_a_fresh_secret_would_do(
            seed: u64,
            versions in prop::collection::vec(
                (
                    prop::sample::subsequence(numbered_words(24), 21..=24).prop_shuffle(),
                    prop::collection::vec(0..8_usize, 0..5),
                ),
                4,
            ),
        ) {
            let mut used = HashSet::new();
            let mut drawn = Vec::new();
            for (words, settings) in versions {
                let list = list_of(ListKind::Words, &words.iter().map(String::as_str).collect::<Vec<_>>());
                // A word that was taken out and put back is new.
                used.retain(|word| words.contains(word));
                let mut deck = Deck::shuffled(&mut rng(seed));
                deck.skip_drawn(&list, &drawn);
                for request in settings {
                    let tier = [Tier::Easy, Tier::Normal, Tier::Hard].get(request).copied();
                    let suits = |id: u32| tier.is_none_or(|tier| list.tiers()[id as usize] == tier);
                    let is_fresh = |id| suits(id) && !used.contains(list.entries.text(id));
                    let fresh_left = list.entries.ids().any(is_fresh);
                    let secret = list.entries.text(deck.draw(&list, tier));
                    prop_assert_eq!(used.insert(secret.to_owned()), fresh_left);
                }
                drawn = deck.drawn_texts(&list);
            }
        }

        #[test]
        fn nothing_repeats_while_a_fresh_secret_would_do(
            size in 3..40_usize,
            seed: u64,
            settings in prop::collection::vec(0..6_usize, 80),
        ) {
            let list = numbered_list(size);
            let mut deck = Deck::shuffled(&mut rng(seed));
            let mut used = HashSet::new();
            for request in settings {
                let tier = [Tier::Easy, Tier::Normal, Tier::Hard].get(request).copied();
                let suits = |id: u32| tier.is_none_or(|tier| list.tiers()[id as usize] == tier);
                let fresh_left = list.entries.ids().any(|id| suits(id) && !used.contains(&id));
                let drawn = deck.draw(&list, tier);
                prop_assert!(suits(drawn));
                prop_assert_eq!(used.insert(drawn), fresh_left);
            }
        }
    }
}
