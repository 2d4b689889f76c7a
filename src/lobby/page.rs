//! Builds a lobby's message: what will be played, who is in, and the evening's wins.

use std::cmp::Reverse;

use super::{Choices, Closing, IDLE_TIMEOUT, Lobby, LobbyContext};
use crate::{
    games::{LobbyGame, Mode, Team},
    i18n::{join_truncated, markdown::escape, say},
    ids::PlayerId,
    page::{Button, Colour, Page},
    player::Names,
};

pub const JOIN: Button = Button::new("lobby-join", "button-join", Colour::Green);
pub const LEAVE: Button = Button::new("lobby-leave", "button-leave", Colour::Grey);
pub const MY_WORD: Button = Button::new("lobby-word", "button-my-word", Colour::Green);
pub const SHUFFLE: Button = Button::new("lobby-shuffle", "button-shuffle", Colour::Grey);
pub const START: Button = Button::new("lobby-start", "button-start", Colour::Blue);
pub const CANCEL: Button = Button::new("lobby-cancel", "button-cancel", Colour::Red);

/// The maximum length of a list of names, in UTF-16 units. A lobby has at most three such lists.
const MAX_NAMES_LENGTH: usize = 450;

impl Lobby {
    /// Builds the lobby's message. That of a closed lobby is one line without controls.
    pub fn page(&self, context: &LobbyContext) -> Page {
        let locale = self.locale;
        let game = self.choices.game;
        let choices = self.describe_choices(context);
        let summary = format!("-# 🎲 {} · {choices}", game.name(locale));
        if let Some(closing) = self.closing {
            let minutes = IDLE_TIMEOUT.as_secs() / 60;
            let text = match closing {
                Closing::Started => summary,
                Closing::Cancelled => format!("-# {}", say!(locale, "lobby-cancelled")),
                Closing::Lapsed => {
                    format!("-# {}", say!(locale, "lobby-lapsed", minutes = minutes))
                }
            };
            return Page { summary: text.clone(), ..text.into() };
        }

        let names = &context.filter.names(&self.roster.players(), locale);
        let title = format!("### 🎲 {} · {}", say!(locale, "lobby-title"), game.name(locale));
        let mut page = Page { summary, menus: self.menus(context), ..title.into() };
        page.add_line(game.description(locale));
        page.add_line(format!("-# {choices}"));
        page.add_lines(self.player_lines(names));
        page.add_lines(self.wins_line(names, context));
        let how = if game == LobbyGame::Party { "lobby-how-party" } else { "lobby-how" };
        page.add_line(format!("-# {}", say!(locale, how, name = names.bold(self.opener))));

        page.buttons.extend((game == LobbyGame::Party).then_some(MY_WORD));
        page.buttons.extend([JOIN, LEAVE]);
        page.buttons.extend((self.choices.mode == Mode::Teams).then_some(SHUFFLE));
        page.buttons.extend([START, CANCEL]);
        page
    }

    /// Formats the chosen mode, list, length and pace as one line, so that they can be read without
    /// the menus.
    fn describe_choices(&self, context: &LobbyContext) -> String {
        let Choices { game, mode, rounds, pace, .. } = self.choices;
        let locale = self.locale;
        let list = self.list_name(&context.lists);
        let parts = [
            (game.modes().len() > 1).then(|| self.mode_name(mode)),
            list.map(|name| say!(locale, "board-list", name = escape(&name))),
            (!game.lengths().is_empty()).then(|| game.length_label(rounds, locale)),
            mode.has_turns().then(|| self.describe_pace(pace, context)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    /// Returns the line that lists the players, or a line for each team.
    fn player_lines(&self, names: &Names) -> Vec<String> {
        let locale = self.locale;
        let name_of = |player: PlayerId| {
            let has_word = self.choices.game == LobbyGame::Party && self.members.has_word(player);
            if has_word { format!("{} ✍️", names.bold(player)) } else { names.bold(player) }
        };
        let team_line = |team: Team| {
            team.line_with_members(self.members.of_team(team), names, locale, MAX_NAMES_LENGTH)
        };
        match self.members.ids().count() {
            0 => vec![say!(locale, "lobby-no-players")],
            _ if self.choices.mode == Mode::Teams => Team::BOTH.map(team_line).into(),
            count => {
                let players: Vec<String> = self.members.ids().map(name_of).collect();
                let players = join_truncated(locale, &players, ", ", MAX_NAMES_LENGTH);
                vec![say!(locale, "lobby-players", count = count, names = players)]
            }
        }
    }

    /// Returns the tally of the members' wins, most first, or `None` if none of them has won.
    fn wins_line(&self, names: &Names, context: &LobbyContext) -> Option<String> {
        let with_wins = |player: PlayerId| Some((player, *context.wins.get(&player)?));
        let mut tally: Vec<(PlayerId, i64)> = self.members.ids().filter_map(with_wins).collect();
        tally.sort_by_key(|&(_, wins)| Reverse(wins));
        let tally: Vec<String> =
            tally.iter().map(|&(player, wins)| format!("{} {wins}", names.bold(player))).collect();
        let standings = join_truncated(self.locale, &tally, " · ", MAX_NAMES_LENGTH);
        (!tally.is_empty()).then(|| say!(self.locale, "lobby-wins", standings = standings))
    }
}
