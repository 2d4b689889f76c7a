//! Builds the board of Wheel of Fortune: its text, keys, buttons and alt text.

use super::{
    Stage, Step, VOWEL_PRICE, Wedge, Wheel,
    commands::{BUY_VOWEL, SPIN},
    picture::WheelScene,
};
use crate::{
    games::{
        BoardContext, Side,
        commands::{GUESS, HINT, QUIT, SOLVE},
        commentary::{self, Commentator},
        moves::RecordedMove,
        show::Segment,
    },
    i18n::{Locale, markdown::escape, say},
    page::{KeyState, Page, Picture},
};

impl Wheel {
    pub(in crate::games) fn board(&self, context: &BoardContext) -> Page {
        match self.stage {
            Stage::Spinning => self.spinning_board(context),
            Stage::TossUp { .. } => self.toss_up_board(context),
            Stage::Bonus { prize } => self.bonus_board(prize, context),
        }
    }

    /// Builds the board of an ordinary round.
    fn spinning_board(&self, context: &BoardContext) -> Page {
        let locale = context.locale;
        let puzzle = self.puzzle();
        let is_over = self.is_over();
        let mut board = Page::from(self.title(context));
        board.summary = puzzle.summary('🎡');
        board.add_lines(self.commentary_lines(context));
        board.add_line(puzzle.revealed_markdown());
        if is_over {
            board.add_line(self.result_line(context));
        }
        let hinted = self.round.hinted_letters().next().is_some();
        board.add_lines(puzzle.category_and_clue_lines(locale, is_over || hinted, is_over));
        board.add_lines(puzzle.guessed_line(locale, self.round.steps().filter_map(Step::letter)));
        if !is_over && self.announces_only_vowels() {
            board.add_line(say!(locale, "only-vowels"));
        }
        let earner = self.shown_earnings(context);
        board.add_line(earnings_line(
            locale,
            earner.map(|(side, sum)| (side.bold_name(context.names, locale), sum)),
        ));
        board
            .add_lines(self.pending_spin().map(|amount| say!(locale, "spin-due", amount = amount)));

        if let Some((_, earnings)) = earner.filter(|_| !is_over) {
            self.add_controls(&mut board, earnings);
        }
        let scene = Box::new(WheelScene::of(self, context));
        board.picture = Some(Picture { alt_text: self.alt_text(context, earner), scene });
        board
    }

    /// Returns the side whose money the board shows, with the amount: the side to move and its
    /// earnings, or once the game is over, the solver and its prize. Returns `None` if there is no
    /// such side.
    fn shown_earnings(&self, context: &BoardContext) -> Option<(Side, u32)> {
        if self.is_over() {
            return self.prize(context.sides);
        }
        context.to_move.map(|side| (side, self.earnings(side, context.sides)))
    }

    fn alt_text(&self, context: &BoardContext, earner: Option<(Side, u32)>) -> String {
        let locale = context.locale;
        let letters = self.round.steps().filter_map(Step::letter);
        let mut sentences = vec![self.puzzle().alt_text(locale, letters, self.is_over())];
        sentences.extend(context.turn_alt_text());
        let earner = earner.map(|(side, sum)| (side.plain_name(context.names, locale), sum));
        sentences.push(format!("{}.", earnings_line(locale, earner)));
        sentences.join(" ")
    }

    /// Adds the keys and buttons to the board, enabling exactly the moves that are currently legal.
    fn add_controls(&self, board: &mut Page, earnings: u32) {
        let puzzle = self.puzzle();
        if self.pending_spin().is_some() {
            board.keys = puzzle.keys(self.consonants(), GUESS);
        } else {
            board.keys = puzzle.keys(self.vowels(), BUY_VOWEL);
            if self.check_vowel_purchase(earnings).is_err() {
                for key in board.keys.iter_mut().filter(|key| key.state == KeyState::Open) {
                    key.state = KeyState::Locked;
                }
            }
            if self.check_spin().is_ok() {
                board.buttons.push(SPIN);
            }
            board.buttons.push(SOLVE);
        }
        if self.hint(earnings).is_ok() {
            board.buttons.push(HINT);
        }
        if self.soloist.is_some() {
            board.buttons.push(QUIT);
        }
    }

    pub(super) fn title(&self, context: &BoardContext) -> String {
        let title = format!("### 🎡 {}", say!(context.locale, "game-wheel"));
        let Some(progress) = context.progress else { return title };
        let (locale, rounds) = (context.locale, progress.length.ordinary_rounds());
        let part = match progress.segment() {
            Segment::Round(round) => say!(locale, "round", round = round, rounds = rounds),
            Segment::TossUp => say!(locale, "toss-up"),
            Segment::Bonus => say!(locale, "bonus-round"),
        };
        format!("{title} · {part}")
    }

    /// Returns the lines that describe the last moves, or the rules if there are none yet. An
    /// abandoned game gets no lines.
    fn commentary_lines(&self, context: &BoardContext) -> Vec<String> {
        match self.round.moves.last() {
            _ if self.abandoned => Vec::new(),
            None => self.introduction(context).into_iter().collect(),
            Some(latest) if self.is_over() => {
                self.describe_move(latest, context).into_iter().collect()
            }
            Some(latest) => {
                let brief = |step: &Step| self.summarise_move(step, context.locale);
                let latest = self.describe_move(latest, context);
                commentary::recent_moves(&self.round.moves, latest, context, brief)
            }
        }
    }

    /// Describes a move in full. Returns `None` for a forfeit, and for a spin that other events at
    /// the table have made out of date.
    pub(super) fn describe_move(
        &self,
        RecordedMove(player, step): &RecordedMove<Step>,
        context: &BoardContext,
    ) -> Option<String> {
        let locale = context.locale;
        let puzzle = self.puzzle();
        let variant = commentary::wording_variant(puzzle, self.round.moves.len());
        let commentator = Commentator { locale, name: context.names.bold(*player), variant };
        let name = &commentator.name;
        Some(match step {
            Step::Spin(_) if context.has_event_since_last_move => return None,
            Step::Spin(Wedge::Cash(_)) => say!(locale, "spun-cash", name = name, variant = variant),
            Step::Spin(Wedge::Bankrupt) => say!(locale, "spun-bankrupt", name = name),
            Step::Spin(Wedge::LoseATurn) => say!(locale, "spun-lose-a-turn", name = name),
            Step::Consonant(letter) => {
                commentator.describe_letter("wheel-consonant", *letter, puzzle)
            }
            Step::Vowel(letter) => commentator.describe_letter("wheel-vowel", *letter, puzzle),
            Step::Answer { right: true, .. } => commentator.describe_right_answer(),
            Step::Answer { shown, .. } => commentator.describe_wrong_answer(shown.as_deref()),
            Step::Hint { hint, price: 0 } => commentator.describe_hint(*hint),
            Step::Hint { hint, price } => {
                format!(
                    "{} {}",
                    commentator.describe_hint(*hint),
                    say!(locale, "hint-bought", price = price)
                )
            }
            Step::Forfeit => return None,
        })
    }

    /// Summarises a move for the line of recent moves. Returns `None` for a forfeit, and for a cash
    /// spin, which counts as one move with its consonant.
    fn summarise_move(&self, step: &Step, locale: Locale) -> Option<String> {
        Some(match step {
            Step::Spin(Wedge::Cash(_)) | Step::Forfeit => return None,
            Step::Spin(Wedge::Bankrupt) => say!(locale, "recent-bankrupt"),
            Step::Spin(Wedge::LoseATurn) => say!(locale, "recent-lose-a-turn"),
            Step::Consonant(letter) | Step::Vowel(letter) => {
                commentary::brief_letter(*letter, self.puzzle())
            }
            Step::Answer { shown, .. } => commentary::brief_wrong_answer(locale, shown.as_deref()),
            Step::Hint { hint, .. } => commentary::brief_hint(*hint),
        })
    }

    /// Returns the explanation of the rules, or `None` after the first round.
    fn introduction(&self, context: &BoardContext) -> Option<String> {
        let id = if self.soloist.is_some() { "wheel-intro-solo" } else { "wheel-intro-group" };
        let is_first =
            context.progress.is_none_or(|progress| progress.segment() == Segment::Round(1));
        is_first.then(|| say!(context.locale, id, price = VOWEL_PRICE))
    }

    /// Returns the line that says how the round ended and reveals the phrase.
    fn result_line(&self, context: &BoardContext) -> String {
        let locale = context.locale;
        let answer = escape(&self.round.phrase.text_with_spelling());
        let Some((solver, prize)) = self.prize(context.sides) else {
            let id = if self.soloist.is_some() { "wheel-lost" } else { "left-unsolved" };
            return say!(locale, id, answer = answer);
        };
        let name = solver.bold_name(context.names, locale);
        match self.soloist {
            Some(_) => say!(locale, "wheel-won", name = name, answer = answer),
            None => say!(locale, "round-won", name = name, amount = prize, answer = answer),
        }
    }
}

/// Formats a side's name and earnings. If `earner` is `None`, the line shows zero and no name.
fn earnings_line(locale: Locale, earner: Option<(String, u32)>) -> String {
    match earner {
        Some((name, amount)) => say!(locale, "earnings-of", name = name, amount = amount),
        None => say!(locale, "earnings", amount = 0),
    }
}
