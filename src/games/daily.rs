//! Chooses the list and the difficulty of the daily word, which depend on the day of the week.

use jiff::civil::Weekday;

use super::MIN_ENTRIES_FOR_POINTS;
use crate::{
    calendar::Day,
    words::{Catalogue, DrawRequest, ListId, ListKind, ResolvedList, Tier, builtin},
};

/// The fewest letters of a daily word. A short word is often lost by bad luck, and a lost daily
/// word ends a streak.
const MIN_LETTERS: usize = 5;

/// The list and the kind of secret to deal as one day's word.
pub struct DailyDraw {
    pub list: ListId,
    pub request: DrawRequest,
}

/// Chooses the list for a server's daily word. That is the server's default list, unless it is so
/// short that the word would be obvious, in which case it is the built-in default.
pub fn daily_list(lists: &Catalogue) -> ResolvedList {
    let default = lists.default_list(ListKind::Words);
    let own = lists.own.iter().find(|list| list.id == default.id);
    if own.is_some_and(|list| list.entries < MIN_ENTRIES_FOR_POINTS) {
        return lists.builtin_default(ListKind::Words);
    }
    default
}

impl DailyDraw {
    /// Chooses how to draw the word for `day`. On a language's main built-in list the words get
    /// harder from Monday to Friday, Saturday has a theme and Sunday a phrase. On any other list
    /// every day is the same.
    pub fn on(day: Day, lists: &Catalogue) -> Self {
        let ResolvedList { id, alphabet, .. } = daily_list(lists);
        if !id.builtin().is_some_and(|list| list.is_main()) {
            return Self::new(id, None);
        }
        match day.date().weekday() {
            Weekday::Monday | Weekday::Tuesday => Self::new(id, Some(Tier::Easy)),
            Weekday::Wednesday | Weekday::Thursday => Self::new(id, Some(Tier::Normal)),
            Weekday::Friday => Self::new(id, Some(Tier::Hard)),
            Weekday::Saturday => {
                let themes: Vec<_> = builtin::themes_of(alphabet).collect();
                let week = day.0.div_euclid(7).rem_euclid(themes.len() as i64);
                Self::new(ResolvedList::from(themes[week as usize]).id, None)
            }
            Weekday::Sunday => {
                let phrases = builtin::default_for(alphabet, ListKind::Phrases);
                Self::new(ResolvedList::from(phrases).id, None)
            }
        }
    }

    fn new(list: ListId, tier: Option<Tier>) -> Self {
        Self {
            list,
            request: DrawRequest { tier, min_letters: MIN_LETTERS, ..DrawRequest::any(1) },
        }
    }
}
