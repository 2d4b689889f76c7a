//! Builds a table's board by adding the latest event, the score, the order of play and the table's
//! buttons to the game's own board.

use super::{MatchState, REPORT, Table, TableEvent};
use crate::{
    games::{BoardContext, GamePage, MatchLength, Mode, Movers, Occasion, ScoringUnit, Side, Team},
    i18n::{Locale, join_truncated, say},
    ids::PlayerId,
    page::{Button, Colour, Page, Viewer},
    player::Names,
    words::WordList,
};

pub const JOIN: Button = Button::new("join", "button-join", Colour::Green);
pub const LEAVE: Button = Button::new("leave", "button-leave", Colour::Grey);
pub const SHOW_BOARD: Button = Button::new("board", "button-show-board", Colour::Grey);
pub const NEXT: Button = Button::new("next", "button-next", Colour::Green);

/// The maximum length of the list of scores, in UTF-16 units. A phone shows about 40 on a line.
const MAX_SCORE_LENGTH: usize = 110;
/// The maximum length of the list of a team's members, in UTF-16 units.
const MAX_TEAM_NAMES_LENGTH: usize = 32;
/// The maximum length of the list of players who wait for their turn, in UTF-16 units.
const MAX_UP_NEXT_LENGTH: usize = 32;

impl Table {
    /// Builds the game's board in the table's language, and adds the latest event, the score, the
    /// seats and the table's buttons.
    pub fn board(&self, list: &WordList) -> Page {
        let locale = self.setup.locale;
        let names = &self.names(locale);
        let mut board = self.game.board(list, &self.board_context(names, locale));
        if let Some(subtitle) = self.setup.subtitle(&self.game) {
            board.add_under_title(&subtitle);
        }
        if let Some(last_event) = self.last_event {
            board.add_line(self.event_line(last_event, names));
        }
        if self.is_waiting {
            board.add_line(format!("-# {}", say!(locale, "waiting")));
        }
        self.add_daily_lines(&mut board);
        match (&self.rounds, self.setup.occasion) {
            (Some(rounds), Occasion::Race { .. }) => self.add_racer_progress(&mut board, rounds),
            (Some(_), Occasion::Practice) => self.add_practice_lines(&mut board),
            (Some(rounds), _) => self.add_score(&mut board, rounds, names),
            (None, occasion) if self.game.is_over() => {
                board.buttons.insert(0, self.game.game_over_button(occasion));
            }
            (None, _) => {}
        }
        if self.setup.mode.has_turns() && !self.game.is_over() {
            self.add_seats(&mut board, names);
        } else if self.invites_company() {
            board.buttons.push(JOIN);
        }
        board.add_lines(self.points_withheld_line());
        board
    }

    /// Builds one of a finished game's extra pages. Returns `None` if the game is not over or has
    /// no such page.
    pub fn page(&self, page: GamePage, list: &WordList, locale: Locale) -> Option<Page> {
        if !self.game.is_over() {
            return None;
        }
        self.game.page(page, list, &self.board_context(&self.names(locale), locale))
    }

    /// Returns who sees the board: everyone, or for a private game only its player.
    pub fn viewer(&self) -> Viewer {
        match self.setup.occasion {
            Occasion::Shared => Viewer::Everyone,
            Occasion::Daily(_) | Occasion::Race { .. } | Occasion::Practice => {
                Viewer::Only(self.starter)
            }
        }
    }

    /// Returns the line in which the board reports the latest event, if there is one.
    pub fn last_event_line(&self) -> Option<String> {
        Some(self.event_line(self.last_event?, &self.names(self.setup.locale)))
    }

    /// Collects what the game needs to know about the table in order to build a board or a page.
    fn board_context<'a>(&'a self, names: &'a Names, locale: Locale) -> BoardContext<'a> {
        BoardContext {
            locale,
            occasion: self.setup.occasion,
            names,
            starter: self.starter,
            sides: self.sides(),
            seats: self.seats.sides().collect(),
            to_move: self.to_move(),
            progress: self.rounds.as_ref().map(|rounds| rounds.progress()),
            has_event_since_last_move: self.last_event.is_some(),
        }
    }

    /// Adds a shared match's lines to the board: the score, a marathon's record and any notices.
    fn add_score(&self, board: &mut Page, rounds: &MatchState, names: &Names) {
        let locale = self.setup.locale;
        let unit = self.game.scoring_unit();
        let mut standings = Vec::new();
        let totals = self.standings();
        for &(_, (side, total)) in &totals {
            let name = side.bold_name(names, locale);
            match (side, unit) {
                (Side::Player(_), _) if total == 0 => {}
                (_, ScoringUnit::Points) => standings.push(format!("{name} {total}")),
                (_, ScoringUnit::Money) => {
                    standings.push(format!("{name} {}", say!(locale, "money", amount = total)))
                }
            }
        }
        if totals.iter().any(|&(_, (_, total))| total != 0) {
            let id = if unit == ScoringUnit::Points { "score" } else { "banked" };
            let standings = join_truncated(locale, &standings, " · ", MAX_SCORE_LENGTH);
            board.add_line(say!(locale, id, standings = standings));
        }
        let is_marathon = rounds.length == MatchLength::Marathon;
        if is_marathon {
            board.add_line(self.record_line());
            // Only the word that beats the record is celebrated here. A channel's first record is
            // celebrated only on the podium.
            let beats_it = self.new_record() == Some(rounds.record + 1) && rounds.record > 0;
            if beats_it && self.result().solver().is_some() {
                board.add_line(self.new_record_line(names));
            }
        }
        if rounds.is_out_of_words {
            board.add_line(say!(locale, "out-of-words"));
        }
        if unit == ScoringUnit::Points && !self.has_begun() && !self.game.is_over() {
            let id = if is_marathon {
                "marathon-intro"
            } else if self.game.is_party_round() {
                "party-intro"
            } else {
                "match-intro"
            };
            board.add_line(format!("-# {}", say!(locale, id)));
        }
    }

    /// Adds a racer's progress and the race's deadline to the board, with `Next` if a word follows
    /// and `Report` after the last.
    fn add_racer_progress(&self, board: &mut Page, rounds: &MatchState) {
        let locale = self.setup.locale;
        let progress = self.racer_progress();
        let count = rounds.word_count();
        let points = say!(locale, "points", count = progress.points);
        if progress.is_finished {
            board.add_line(say!(locale, "score", standings = points));
            board.add_line(say!(
                locale,
                "race-done",
                solved = progress.solved,
                rounds = count,
                time = progress.formatted_time()
            ));
            board.buttons.insert(0, REPORT);
        } else {
            let solved = say!(locale, "race-solved", solved = progress.solved, rounds = count);
            board.add_line(format!("🏁 {solved} · {points}"));
        }
        if self.has_next_round() {
            board.add_line(say!(locale, "race-press-next"));
            board.buttons.insert(0, NEXT);
        }
        let ends = rounds
            .ends_at
            .map(|end| say!(locale, "race-ends", countdown = end.discord_countdown()));
        board.add_lines(ends.map(|ends| format!("-# {ends}")));
    }

    /// Adds whose turn it is, who is seated, and the `Join` and `Leave` buttons to the board.
    fn add_seats(&self, board: &mut Page, names: &Names) {
        let locale = self.setup.locale;
        let movers = self.game.movers();
        let plays_for_bonus = self.to_move().filter(|_| movers == Movers::Leader);
        if let Some(side) = self.turn_if_multiplayer().or(plays_for_bonus) {
            let mover =
                side.player().map_or_else(|| side.bold_name(names, locale), PlayerId::mention);
            let turn = say!(locale, "turn", player = mover);
            board.add_line(match self.deadline {
                Some(deadline) => format!("{turn} · ⏳ {}", deadline.discord_countdown()),
                None => turn,
            });
        } else if let Some(deadline) = self.deadline
            && self.last_event.is_some()
            && movers == Movers::InTurn
        {
            board.add_line(say!(locale, "still-there", countdown = deadline.discord_countdown()));
        }
        if self.setup.mode == Mode::Teams {
            board.add_lines(Team::BOTH.map(|team| self.team_line(team, names)));
        } else if movers == Movers::InTurn {
            board.add_lines(self.turn_order_line(names));
        }
        let seated = self.seated().count();
        if seated < self.capacity() {
            board.buttons.push(JOIN);
        }
        if seated > 0 {
            board.buttons.push(LEAVE);
        }
    }

    /// Returns the line that lists who plays after the player to move, or says that one player or
    /// no one is seated. Returns `None` at a party with only one guesser.
    fn turn_order_line(&self, names: &Names) -> Option<String> {
        let locale = self.setup.locale;
        let order: Vec<PlayerId> = self.guessers_of(&self.game).collect();
        Some(match &order[..] {
            [_] if self.seats.count() > 1 => return None,
            [] => say!(locale, "seats-empty"),
            [player] => say!(locale, "seats-one", name = names.bold(*player)),
            [_, waiting @ ..] => {
                let names: Vec<String> =
                    waiting.iter().map(|&player| names.escaped(player)).collect();
                let names = join_truncated(locale, &names, ", ", MAX_UP_NEXT_LENGTH);
                format!("-# {}", say!(locale, "up-next", names = names))
            }
        })
    }

    fn team_line(&self, team: Team, names: &Names) -> String {
        let (members, locale) = (self.teams.members(team), self.setup.locale);
        format!("-# {}", team.line_with_members(members, names, locale, MAX_TEAM_NAMES_LENGTH))
    }

    /// Returns the line of text that reports an event.
    fn event_line(&self, last_event: TableEvent, names: &Names) -> String {
        let locale = self.setup.locale;
        let bold = |side: Side| side.bold_name(names, locale);
        let (id, player) = match last_event {
            TableEvent::Joined(player) if let Some(team) = self.sides().team_of(player) => {
                let team = bold(Side::Team(team));
                return say!(locale, "news-joined-team", name = names.bold(player), team = team);
            }
            TableEvent::Skipped(team @ Side::Team(_)) => {
                return say!(locale, "news-team-skipped", team = bold(team));
            }
            TableEvent::Deserted if self.setup.mode == Mode::Teams && self.seats.count() > 1 => {
                return say!(locale, "news-deserted");
            }
            TableEvent::Deserted => return say!(locale, "news-walked-away"),
            TableEvent::Idle => return say!(locale, "news-idle"),
            TableEvent::Joined(player) => ("news-joined", player),
            TableEvent::Left(player) => ("news-left", player),
            TableEvent::Skipped(Side::Player(player)) => ("news-skipped", player),
            TableEvent::Unseated(player) => ("news-unseated", player),
            TableEvent::Kicked(player) => ("news-kicked", player),
            TableEvent::Ended(player) => ("news-ended", player),
        };
        say!(locale, id, name = names.bold(player))
    }
}
