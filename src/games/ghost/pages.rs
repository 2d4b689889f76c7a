//! The pages of Ghost Word other than the board: the review, a shared result and the profile chart.

use super::{Ghost, MAX_MISSES, Step};
use crate::{
    canvas::{
        Ink,
        chart::{Bar, Chart},
    },
    games::{BoardContext, DAILY_WORD},
    i18n::{self, Locale, say},
    page::Page,
    words::WordList,
};

/// A page that a finished game of Ghost Word can show besides its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GhostPage {
    Review,
    /// The result of a daily game, posted for the whole channel to see.
    Share,
}

impl Ghost {
    /// Builds the requested page. Returns `None` for `Share` unless this is a daily game.
    pub(in crate::games) fn page(
        &self,
        page: GhostPage,
        list: &WordList,
        context: &BoardContext,
    ) -> Option<Page> {
        match page {
            GhostPage::Review => Some(self.review(list, context.locale, context.names)),
            GhostPage::Share => self.share_page(context),
        }
    }

    /// Formats the moves as one emoji each (hit, miss or hint), which reveals no letters.
    pub(super) fn moves_as_emoji(&self) -> String {
        let square = |step| match step {
            &Step::Hint(_) => '💡',
            _ if self.is_miss(step) => '⬛',
            _ => '🟦',
        };
        self.steps().map(square).collect()
    }

    /// Builds the public summary of a daily game, with a button that lets others play today's word.
    /// Returns `None` for any other game.
    fn share_page(&self, context: &BoardContext) -> Option<Page> {
        let locale = context.locale;
        let date = context.occasion.day()?.date().to_string();
        let name = context.names.bold(context.starter);
        let line = match self.winner() {
            Some(_) => say!(locale, "share-won", name = name, date = date, count = self.misses()),
            None => say!(locale, "share-lost", name = name, date = date),
        };
        let text = format!("👻 {line}\n{}", self.moves_as_emoji());
        Some(Page { buttons: vec![DAILY_WORD], ..text.into() })
    }
}

/// Builds the chart of how many games were won with no miss, one miss and so on, and how many were
/// lost. Each item of `games` is a won game's number of misses, or `None` for a lost game.
pub fn misses_chart(locale: Locale, games: &[Option<i64>]) -> Chart {
    let bar = |label, outcome: Option<i64>, ink| {
        let count = games.iter().filter(|&&game| game == outcome).count();
        Bar { label, length: count as f64, caption: i18n::number(locale, count), ink }
    };
    let won = (0..MAX_MISSES as i64).map(|misses| bar(misses.to_string(), Some(misses), Ink::Teal));
    let lost = bar(say!(locale, "profile-chart-lost"), None, Ink::Pink);
    Chart { title: say!(locale, "profile-chart"), bars: won.chain([lost]).collect() }
}
