//! Adds the daily word's own state to a table, and its lines to the board.

use super::Table;
use crate::{
    calendar::Time,
    i18n::say,
    page::{Button, Colour, Page},
};

pub const REMIND_ME: Button = Button::new("remind", "button-remind", Colour::Grey);

/// What a daily game needs to know of its server's settings.
#[derive(Clone, Copy)]
pub struct DailyTerms {
    pub day_ends_at: Time,
    /// Whether the server has a recap, which can remind a player of the next word.
    pub has_recap: bool,
}

impl Table {
    /// Updates a daily game from its server's settings. `terms` is `None` for any other game.
    pub fn set_daily_terms(&mut self, terms: Option<DailyTerms>) {
        self.day_ends_at = terms.map(|terms| terms.day_ends_at);
        self.offers_reminder = terms.is_some_and(|terms| terms.has_recap);
    }

    /// Adds a daily game's theme and date to its board, and at its end the score and `Remind me`.
    /// Does nothing for any other game.
    pub(super) fn add_daily_lines(&self, board: &mut Page) {
        let Some((day, end)) = self.setup.occasion.day().zip(self.day_end()) else { return };
        let locale = self.setup.locale;
        if let Some(theme) = self.setup.list.builtin().and_then(|list| list.theme()) {
            let theme = say!(locale, &format!("theme-{theme}"));
            board.add_under_title(&say!(locale, "daily-theme", theme = theme));
        }
        if self.game.is_over() {
            let points = say!(locale, "points", count = self.result().points());
            board.add_line(say!(locale, "score", standings = points));
            board.buttons.extend(self.offers_reminder.then_some(REMIND_ME));
        }
        let (date, next) = (day.date().to_string(), end.discord_countdown());
        board.add_line(format!("-# {}", say!(locale, "daily-footer", date = date, next = next)));
    }
}
