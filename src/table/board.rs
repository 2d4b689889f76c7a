//! What a table adds to its game's board: news, the order of play, and its own buttons.

use super::{MAX_SEATS, Mode, News, Table};
use crate::{
    games::{Audience, Board, Button, Game, PlayerId},
    voice::{Locale, say},
    words::WordList,
};

impl Table {
    pub fn board(&self, list: &WordList) -> Board {
        let locale = self.setup.locale;
        let seats: Vec<PlayerId> = self.seats.players().collect();
        let audience = Audience {
            locale,
            names: &self.names,
            seats: &seats,
            to_move: self.to_move(),
            has_news: self.news.is_some(),
        };
        let mut board = self.game.board(list, &audience);
        if let Some(news) = self.news {
            board.add_line(self.tell(news));
        }
        if self.setup.is_stand_in && self.revision == 0 {
            board.add_line(format!("-# {}", say!(locale, "english-stands-in")));
        }
        if let Some(day) = self.setup.daily {
            let (date, next) = (day.date().to_string(), day.end().countdown());
            board
                .add_line(format!("-# {}", say!(locale, "daily-footer", date = date, next = next)));
        }
        if self.game.is_over() {
            board.buttons.insert(0, self.closing_button());
        } else if self.setup.mode == Mode::Turns {
            self.add_seats(&mut board);
        }
        board
    }

    pub fn review(&self, list: &WordList, locale: Locale) -> Option<Board> {
        let Game::Ghost(ghost) = &self.game else { return None };
        ghost.is_over().then(|| ghost.review(list, locale, &self.names))
    }

    /// A finished daily game for all to see.
    pub fn share(&self, locale: Locale) -> Option<Board> {
        let (Game::Ghost(ghost), Some(day)) = (&self.game, self.setup.daily) else { return None };
        let (name, date) = (self.names.bold(self.starter), day.date().to_string());
        let line = match ghost.winner() {
            Some(_) => {
                say!(locale, "share-won", name = name, date = date, count = ghost.misses())
            }
            None => say!(locale, "share-lost", name = name, date = date),
        };
        ghost.is_over().then(|| format!("👻 {line}\n{}", ghost.squares()).into())
    }

    fn closing_button(&self) -> Button {
        match (self.setup.daily, self.game.setter()) {
            (Some(_), _) => Button::Share,
            (None, Some(_)) => Button::ChallengeAgain,
            (None, None) => Button::PlayAgain,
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
        board.buttons.extend((order.len() < MAX_SEATS).then_some(Button::Join));
        board.buttons.extend((!order.is_empty()).then_some(Button::Leave));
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
