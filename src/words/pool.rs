//! Decides which secrets of a list may currently be used in one server.

use std::collections::BTreeSet;

use super::{Blocklist, WordList};

/// The number of long secrets from which [`Pool::preferring_length`] leaves out the short ones,
/// however many those are.
const ENOUGH_LONG_SECRETS: usize = 20;

/// A list's secrets, minus those that are blocked, reserved or (on request) short or already drawn.
#[derive(Clone, Copy)]
pub struct Pool<'a> {
    pub list: &'a WordList,
    /// The words that moderators have blocked. A phrase that contains one is excluded too.
    blocked: Option<&'a Blocklist>,
    /// The secrets that are reserved by the daily word and by running races.
    reserved: Option<&'a Blocklist>,
    /// The ids that the server's deck has dealt since its last shuffle.
    drawn: Option<&'a BTreeSet<usize>>,
    skips_drawn: bool,
    min_letters: usize,
}

impl<'a> Pool<'a> {
    pub fn all_of(list: &'a WordList) -> Self {
        Self {
            list,
            blocked: None,
            reserved: None,
            drawn: None,
            skips_drawn: false,
            min_letters: 0,
        }
    }

    /// Creates a pool of the list's secrets that contain no blocked word.
    pub fn without_blocked(list: &'a WordList, blocked: &'a Blocklist) -> Self {
        Self { blocked: Some(blocked), ..Self::all_of(list) }
    }

    /// Also excludes the secrets that are reserved by the daily word and by running races.
    pub fn without_reserved(self, reserved: &'a Blocklist) -> Self {
        Self { reserved: Some(reserved), ..self }
    }

    /// Records which ids the deck has dealt. This excludes nothing until
    /// [`Self::preferring_undrawn`] is called.
    pub fn with_drawn(self, drawn: &'a BTreeSet<usize>) -> Self {
        Self { drawn: Some(drawn), ..self }
    }

    /// Excludes the secrets that have already been drawn, unless that would leave none of `ids` in
    /// the pool.
    pub fn preferring_undrawn(self, ids: impl IntoIterator<Item = u32>) -> Self {
        let undrawn = Self { skips_drawn: true, ..self };
        if ids.into_iter().any(|id| undrawn.contains(id)) { undrawn } else { self }
    }

    /// Excludes the secrets with fewer than `min_letters`, unless too few would be left. It must
    /// leave half of the list or `ENOUGH_LONG_SECRETS`, so that secrets do not soon repeat.
    pub fn preferring_length(self, min_letters: usize) -> Self {
        if min_letters == 0 {
            return self;
        }
        let long = Self { min_letters, ..self };
        let enough = ENOUGH_LONG_SECRETS.min(self.list.secret_count().div_ceil(2));
        let found = self.list.secret_ids().filter(|&id| long.contains(id)).take(enough).count();
        if found == enough { long } else { self }
    }

    /// Returns whether a text is neither blocked nor reserved. The text need not be in the list.
    pub fn allows(self, text: &str) -> bool {
        !self.has_blocked_word(text)
            && !self.reserved.is_some_and(|reserved| reserved.contains(text))
    }

    pub fn has_blocked_word(self, text: &str) -> bool {
        self.blocked.is_some_and(|blocked| blocked.occurs_in(text))
    }

    /// Returns whether the entry with this id is in the pool, and so may be drawn.
    pub fn contains(self, id: u32) -> bool {
        let is_drawn = || self.drawn.is_some_and(|drawn| drawn.contains(&(id as usize)));
        let letters = || self.list.played_text(id).chars().filter(|c| c.is_alphabetic()).count();
        self.list.is_secret(id)
            && (self.min_letters == 0 || letters() >= self.min_letters)
            && !(self.skips_drawn && is_drawn())
            && self.allows(self.list.entries.text(id))
    }

    pub fn is_empty(self) -> bool {
        !self.list.secret_ids().any(|id| self.contains(id))
    }
}
