//! Builds the boards of a show's toss-ups and bonus round.

use super::{
    Step, Wheel, bonus,
    show_picture::{Centrepiece, ShowScene},
    toss_up,
};
use crate::{
    games::{
        BoardContext,
        commands::{GUESS, SOLVE},
    },
    i18n::{join_truncated, markdown::escape, say},
    page::{KeyState, LetterKey, Page, Picture},
};

/// The maximum length of the list of players who are locked out, in UTF-16 units.
const MAX_LOCKED_OUT_LENGTH: usize = 110;

impl Wheel {
    pub(super) fn toss_up_board(&self, context: &BoardContext) -> Page {
        let locale = context.locale;
        let mut board =
            self.begin_show_board(say!(locale, "toss-up-intro", prize = toss_up::PRIZE), context);
        if self.is_over() {
            board.add_line(self.show_result_line("toss-up-won", "toss-up-unsolved", context));
        }
        board.add_lines(self.category_lines(context));
        if !self.is_over() {
            let locked_out: Vec<String> =
                self.locked_out().into_iter().map(|player| context.names.escaped(player)).collect();
            if !locked_out.is_empty() {
                let names = join_truncated(locale, &locked_out, ", ", MAX_LOCKED_OUT_LENGTH);
                board.add_line(say!(locale, "toss-up-locked-out", names = names));
            }
            if !self.has_tiles_to_turn() {
                board.add_line(format!("⏳ {}", say!(locale, "toss-up-last-call")));
            }
            board.buttons.push(SOLVE);
        }
        let description = say!(locale, "toss-up-alt", prize = toss_up::PRIZE);
        board.picture = Some(self.show_picture(Centrepiece::Bolt, description, context));
        board
    }

    /// Builds the board of the bonus round. It keeps `prize` secret until the round is over.
    pub(super) fn bonus_board(&self, prize: Option<u32>, context: &BoardContext) -> Page {
        let locale = context.locale;
        let revealed_prize = prize.filter(|_| self.is_over() && !self.abandoned);
        let mut board = self.begin_show_board(self.bonus_instruction(context), context);
        if self.is_over() {
            board.add_line(self.show_result_line("bonus-won", "bonus-lost", context));
        }
        if let Some(amount) = revealed_prize.filter(|_| self.is_out_of_time) {
            board.add_line(say!(locale, "bonus-missed-prize", amount = amount));
        }
        board.add_lines(self.category_lines(context));
        let given = self.given_text();
        let picked: String = self.round.steps().filter_map(Step::letter).collect();
        let mut letters = vec![say!(locale, "bonus-given", letters = spaced(&given))];
        if !picked.is_empty() {
            letters.push(say!(
                locale,
                "bonus-picked",
                letters = format!("**{}**", spaced(&picked))
            ));
        }
        board.add_line(letters.join(" · "));

        if !self.is_over() && self.has_picked_all() {
            board.buttons.push(SOLVE);
        } else if !self.is_over() {
            board.keys = self.keys_to_pick();
        }
        let description = match revealed_prize {
            Some(amount) => say!(locale, "bonus-alt-opened", amount = amount),
            None => say!(locale, "bonus-alt"),
        };
        let envelope = Centrepiece::Envelope { revealed_prize, given, picked };
        board.picture = Some(self.show_picture(envelope, description, context));
        board
    }

    /// Builds the opening lines of a board: the title, `instruction` while the round is in play,
    /// the latest answer, and the phrase.
    fn begin_show_board(&self, instruction: String, context: &BoardContext) -> Page {
        let mut board = Page::from(self.title(context));
        board.summary = self.puzzle().summary('🎡');
        if !self.is_over() {
            board.add_line(instruction);
        }
        let is_news = !self.abandoned && !self.is_out_of_time;
        let answer = self.round.moves.last().filter(|last| is_news && last.1.letter().is_none());
        board.add_lines(answer.and_then(|answer| self.describe_move(answer, context)));
        board.add_line(self.puzzle().revealed_markdown());
        board
    }

    fn bonus_instruction(&self, context: &BoardContext) -> String {
        let locale = context.locale;
        let leader = context.to_move.map(|side| side.bold_name(context.names, locale));
        let name = leader.unwrap_or_default();
        if self.has_picked_all() {
            say!(locale, "bonus-solve", name = name)
        } else {
            say!(locale, "bonus-pick", name = name, seconds = bonus::TIME_TO_SOLVE.as_secs())
        }
    }

    /// Returns the line that says how the round ended and reveals the phrase. `won` and `lost` are
    /// the ids of the messages to use.
    fn show_result_line(&self, won: &str, lost: &str, context: &BoardContext) -> String {
        let locale = context.locale;
        let answer = escape(&self.round.phrase.text_with_spelling());
        match self.prize(context.sides) {
            Some((solver, amount)) => {
                let name = solver.bold_name(context.names, locale);
                say!(locale, won, name = name, amount = amount, answer = answer)
            }
            None if self.abandoned => say!(locale, "left-unsolved", answer = answer),
            None => say!(locale, lost, answer = answer),
        }
    }

    /// Returns the line with the category, and once the round is over, the clue.
    fn category_lines(&self, context: &BoardContext) -> Vec<String> {
        self.puzzle().category_and_clue_lines(context.locale, self.is_over(), self.is_over())
    }

    /// Returns a key for each letter that is not given. A picked letter is only locked, because its
    /// key must not show whether it is in the phrase.
    fn keys_to_pick(&self) -> Vec<LetterKey> {
        let given = self.given_letters();
        let letter_key = |(key, letter)| {
            let is_open = self.validate_pick(key).is_ok();
            let state = if is_open { KeyState::Open } else { KeyState::Locked };
            LetterKey { letter, state, command: GUESS }
        };
        self.alphabet.keyboard().filter(|&(key, _)| !given.contains(key)).map(letter_key).collect()
    }

    /// Builds the picture, whose alt text ends with `description`.
    fn show_picture(
        &self,
        centrepiece: Centrepiece,
        description: String,
        context: &BoardContext,
    ) -> Picture {
        let puzzle = self.puzzle();
        let is_shown = |&letter: &char| {
            self.alphabet.key(letter).is_some_and(|key| puzzle.guessed.contains(key))
        };
        let letters = self.round.steps().filter_map(Step::letter).filter(is_shown);
        let mut sentences = vec![puzzle.alt_text(context.locale, letters, self.is_over())];
        sentences.extend(context.turn_alt_text());
        sentences.push(description);
        let scene = Box::new(ShowScene::of(self, centrepiece, context));
        Picture { alt_text: sentences.join(" "), scene }
    }
}

fn spaced(letters: &str) -> String {
    letters.chars().map(String::from).collect::<Vec<_>>().join(" ")
}
