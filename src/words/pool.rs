//! Which secrets of a list may be used in one server just now.

use std::collections::BTreeSet;

use super::{Blocklist, WordList};

#[derive(Clone, Copy)]
pub struct Pool<'a> {
    pub list: &'a WordList,
    /// What moderators have blocked, which also takes out the phrases that contain it.
    blocked: Option<&'a Blocklist>,
    /// The secrets that the daily word and running races hold.
    held: Option<&'a Blocklist>,
    /// The ids that the server's deck has dealt since its last shuffle.
    drawn: Option<&'a BTreeSet<usize>>,
    skips_drawn: bool,
}

impl<'a> Pool<'a> {
    pub fn all_of(list: &'a WordList) -> Self {
        Self { list, blocked: None, held: None, drawn: None, skips_drawn: false }
    }

    pub fn without(list: &'a WordList, blocked: &'a Blocklist) -> Self {
        Self { blocked: Some(blocked), ..Self::all_of(list) }
    }

    pub fn without_held(self, held: &'a Blocklist) -> Self {
        Self { held: Some(held), ..self }
    }

    /// Tells the pool what has been drawn. That only matters to [`Self::preferring_undrawn`].
    pub fn noting_drawn(self, drawn: &'a BTreeSet<usize>) -> Self {
        Self { drawn: Some(drawn), ..self }
    }

    /// Leaves out the secrets that have been drawn, unless none of `ids` would remain.
    pub fn preferring_undrawn(self, ids: impl IntoIterator<Item = u32>) -> Self {
        let undrawn = Self { skips_drawn: true, ..self };
        if ids.into_iter().any(|id| undrawn.holds(id)) { undrawn } else { self }
    }

    /// Whether a text is neither blocked nor held.
    pub fn allows(self, text: &str) -> bool {
        !self.blocked.is_some_and(|blocked| blocked.occurs_in(text))
            && !self.held.is_some_and(|held| held.has(text))
    }

    /// Whether the list's entry may be drawn.
    pub fn holds(self, id: u32) -> bool {
        let is_drawn = || self.drawn.is_some_and(|drawn| drawn.contains(&(id as usize)));
        self.list.is_secret(id)
            && !(self.skips_drawn && is_drawn())
            && self.allows(self.list.entries.text(id))
    }

    pub fn is_empty(self) -> bool {
        !self.list.secret_ids().any(|id| self.holds(id))
    }
}
