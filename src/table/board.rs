//! What a table adds to its game's board: news, the order of play, and its own buttons.

use super::{MAX_SEATS, News, Table};
use crate::{
    board::{Board, Button, Colour, Viewer},
    games::{Audience, Mode, Occasion, Page},
    voice::{Locale, say},
    words::WordList,
};

pub const JOIN: Button = Button::new("join", "button-join", Colour::Green);
pub const LEAVE: Button = Button::new("leave", "button-leave", Colour::Grey);

impl Table {
    pub fn board(&self, list: &WordList) -> Board {
        let locale = self.setup.locale;
        let mut board = self.game.board(list, &self.audience(locale));
        if let Some(news) = self.news {
            board.add_line(self.tell(news));
        }
        if self.setup.is_stand_in && self.is_new() {
            board.add_line(format!("-# {}", say!(locale, "english-stands-in")));
        }
        if let Occasion::Daily(day) = self.setup.occasion {
            let date = day.date().to_string();
            let next = day.end().countdown();
            board
                .add_line(format!("-# {}", say!(locale, "daily-footer", date = date, next = next)));
        }
        if self.game.is_over() {
            board.buttons.insert(0, self.game.closing_button(self.setup.occasion));
        } else if self.setup.mode == Mode::Turns {
            self.add_seats(&mut board);
        }
        board
    }

    /// None unless the game is over and has that page.
    pub fn page(&self, page: Page, list: &WordList, locale: Locale) -> Option<Board> {
        if !self.game.is_over() {
            return None;
        }
        self.game.page(page, list, &self.audience(locale))
    }

    pub fn viewer(&self) -> Viewer {
        match self.setup.occasion {
            Occasion::Shared => Viewer::Everyone,
            Occasion::Daily(_) => Viewer::Only(self.starter),
        }
    }

    fn audience(&self, locale: Locale) -> Audience<'_> {
        Audience {
            locale,
            occasion: self.setup.occasion,
            names: &self.names,
            starter: self.starter,
            seats: self.seats.players().collect(),
            to_move: self.to_move(),
            has_news: self.news.is_some(),
        }
    }

    fn add_seats(&self, board: &mut Board) {
        let locale = self.setup.locale;
        let order: Vec<String> =
            self.seats.upcoming().map(|player| self.names.bold(player)).collect();
        match self.turn() {
            Some(player) => {
                let turn = say!(locale, "turn", player = player.mention());
                board.add_line(match self.deadline {
                    Some(deadline) => format!("{turn} · ⏳ {}", deadline.countdown()),
                    None => turn,
                });
                board.add_line(format!("-# {}", say!(locale, "order", names = order.join(" → "))));
            }
            None if order.is_empty() => board.add_line(say!(locale, "seats-empty")),
            None => board.add_line(say!(locale, "seats-one", name = order.concat())),
        }
        if order.len() < MAX_SEATS {
            board.buttons.push(JOIN);
        }
        if !order.is_empty() {
            board.buttons.push(LEAVE);
        }
    }

    fn tell(&self, news: News) -> String {
        let (id, player) = match news {
            News::Joined(player) => ("news-joined", player),
            News::Left(player) => ("news-left", player),
            News::Skipped(player) => ("news-skipped", player),
            News::Unseated(player) => ("news-unseated", player),
            News::Ended(player) => ("news-ended", player),
        };
        say!(self.setup.locale, id, name = self.names.bold(player))
    }
}
