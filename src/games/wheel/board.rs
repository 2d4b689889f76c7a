//! Builds the board of Wheel of Fortune: its text, keys, buttons and alt text.

use super::{
    Step, VOWEL_PRICE, Wedge, Wheel,
    picture::WheelScene,
    verbs::{BUY, SPIN},
};
use crate::{
    board::{Board, KeyState, Picture},
    games::{
        Audience, Side,
        commentary::{self, Commentator},
        moves::Played,
        verbs::{GUESS, HINT, QUIT, SOLVE},
    },
    voice::{Locale, markdown::escape, say},
};

impl Wheel {
    pub(in crate::games) fn board(&self, audience: &Audience) -> Board {
        let locale = audience.locale;
        let puzzle = self.puzzle();
        let is_over = self.is_over();
        let mut board = Board::from(self.title(audience));
        board.summary = puzzle.summary('🎡');
        board.add_lines(self.story(audience));
        board.add_line(puzzle.revealed());
        if is_over {
            board.add_line(self.verdict(audience));
        }
        let hinted = self.round.hinted().next().is_some();
        board.add_lines(puzzle.notes(locale, is_over || hinted, is_over));
        board.add_lines(puzzle.guessed_line(locale, self.round.steps().filter_map(Step::letter)));
        if self.soloist.is_none() && !is_over && puzzle.hidden().without(self.vowels()).is_empty() {
            board.add_line(say!(locale, "only-vowels"));
        }
        let earner = self.earner(audience);
        board.add_line(earnings_line(
            locale,
            earner.map(|(side, sum)| (side.bold(audience.names, locale), sum)),
        ));
        board.add_lines(self.due().map(|amount| say!(locale, "spin-due", amount = amount)));

        if let Some((_, earnings)) = earner.filter(|_| !is_over) {
            self.add_controls(&mut board, earnings);
        }
        let scene = Box::new(WheelScene::of(self, audience));
        board.picture = Some(Picture { alt_text: self.alt_text(audience, earner), scene });
        board
    }

    /// Returns the side whose money the board shows, with the amount: the side to move and its
    /// earnings, or once the game is over, the solver and its prize.
    fn earner(&self, audience: &Audience) -> Option<(Side, u32)> {
        if self.is_over() {
            return self.prize(audience.sides);
        }
        audience.to_move.map(|side| (side, self.earnings(side, audience.sides)))
    }

    fn alt_text(&self, audience: &Audience, earner: Option<(Side, u32)>) -> String {
        let locale = audience.locale;
        let letters = self.round.steps().filter_map(Step::letter);
        let mut sentences = vec![self.puzzle().spoken(locale, letters, self.is_over())];
        sentences.extend(audience.spoken_turn());
        let earner = earner.map(|(side, sum)| (side.plain(audience.names, locale), sum));
        sentences.push(format!("{}.", earnings_line(locale, earner)));
        sentences.join(" ")
    }

    /// Adds the keys and buttons to the board, enabling exactly the moves that are currently legal.
    fn add_controls(&self, board: &mut Board, earnings: u32) {
        let puzzle = self.puzzle();
        if self.due().is_some() {
            board.keys = puzzle.keys(self.consonants(), GUESS);
        } else {
            board.keys = puzzle.keys(self.vowels(), BUY);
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

    fn title(&self, audience: &Audience) -> String {
        let title = format!("### 🎡 {}", say!(audience.locale, "game-wheel"));
        let Some(progress) = audience.progress else { return title };
        let (round, rounds) = (progress.round(), progress.length.most_rounds());
        format!("{title} · {}", say!(audience.locale, "round", round = round, rounds = rounds))
    }

    /// Returns the lines that describe the last moves, or the rules if there are none yet. An
    /// abandoned game gets no lines.
    fn story(&self, audience: &Audience) -> Vec<String> {
        match self.round.moves.last() {
            _ if self.abandoned => Vec::new(),
            None => self.introduction(audience).into_iter().collect(),
            Some(latest) if self.is_over() => self.tell(latest, audience).into_iter().collect(),
            Some(latest) => {
                let brief = |step: &Step| self.brief(step, audience.locale);
                let latest = self.tell(latest, audience);
                commentary::recent_moves(&self.round.moves, latest, audience, brief)
            }
        }
    }

    /// Describes a move in full. Returns `None` for a forfeit, and for a spin that other events at
    /// the table have made out of date.
    fn tell(&self, Played(player, step): &Played<Step>, audience: &Audience) -> Option<String> {
        let locale = audience.locale;
        let puzzle = self.puzzle();
        let variant = commentary::variant(puzzle, self.round.moves.len());
        let teller = Commentator { locale, name: audience.names.bold(*player), variant };
        let name = &teller.name;
        Some(match step {
            Step::Spin(_) if audience.has_news => return None,
            Step::Spin(Wedge::Cash(_)) => say!(locale, "spun-cash", name = name, variant = variant),
            Step::Spin(Wedge::Bankrupt) => say!(locale, "spun-bankrupt", name = name),
            Step::Spin(Wedge::LoseATurn) => say!(locale, "spun-lose-a-turn", name = name),
            Step::Consonant(letter) => teller.letter("wheel-consonant", *letter, puzzle),
            Step::Vowel(letter) => teller.letter("wheel-vowel", *letter, puzzle),
            Step::Answer { right: true, .. } => teller.right_answer(),
            Step::Answer { shown, .. } => teller.wrong_answer(shown.as_deref()),
            Step::Hint { hint, price: 0 } => teller.hint(*hint),
            Step::Hint { hint, price } => {
                format!("{} {}", teller.hint(*hint), say!(locale, "hint-bought", price = price))
            }
            Step::Forfeit => return None,
        })
    }

    /// Summarises a move for the line of recent moves. Returns `None` for a forfeit, and for a cash
    /// spin, which counts as one move with its consonant.
    fn brief(&self, step: &Step, locale: Locale) -> Option<String> {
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
    fn introduction(&self, audience: &Audience) -> Option<String> {
        let id = if self.soloist.is_some() { "wheel-intro-solo" } else { "wheel-intro-group" };
        let is_first = audience.progress.is_none_or(|progress| progress.earlier.is_empty());
        is_first.then(|| say!(audience.locale, id, price = VOWEL_PRICE))
    }

    /// Returns the line that says how the round ended and reveals the phrase.
    fn verdict(&self, audience: &Audience) -> String {
        let locale = audience.locale;
        let answer = escape(&self.round.phrase.in_full());
        let Some((solver, prize)) = self.prize(audience.sides) else {
            let id = if self.soloist.is_some() { "wheel-lost" } else { "left-unsolved" };
            return say!(locale, id, answer = answer);
        };
        let name = solver.bold(audience.names, locale);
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
