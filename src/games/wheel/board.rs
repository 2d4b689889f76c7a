//! Wheel of Fortune in words.

use super::{
    Step, VOWEL_PRICE, Wedge, Wheel,
    picture::WheelScene,
    verbs::{BUY, SPIN},
};
use crate::{
    board::{Board, KeyState, Picture},
    games::{
        Audience,
        moves::Played,
        verbs::{GUESS, HINT, QUIT, SOLVE},
    },
    voice::{markdown::escape, say},
};

impl Wheel {
    pub(in crate::games) fn board(&self, audience: &Audience) -> Board {
        let locale = audience.locale;
        let puzzle = self.puzzle();
        let is_over = self.is_over();
        let mut lines = vec![self.title(audience)];
        lines.extend(self.latest(audience));
        lines.push(puzzle.revealed());
        lines.extend(is_over.then(|| self.verdict(audience)));
        let hinted = self.round.steps().any(|step| matches!(step, Step::Hint(_)));
        lines.extend(puzzle.notes(locale, is_over || hinted, is_over));
        lines.extend(puzzle.guessed_line(locale, self.round.steps().filter_map(Step::letter)));
        if self.soloist.is_none() && !is_over && puzzle.hidden().without(self.vowels()).is_empty() {
            lines.push(say!(locale, "only-vowels"));
        }
        let earnings = match audience.to_move {
            _ if is_over => self.prize(audience.sides).map_or(0, |(_, prize)| prize),
            Some(side) => self.earnings(side, audience.sides),
            None => 0,
        };
        lines.push(say!(locale, "earnings", amount = earnings));
        lines.extend(self.due().map(|amount| say!(locale, "spin-due", amount = amount)));

        let mut board = Board::from(lines.join("\n"));
        board.summary = puzzle.summary('🎡');
        if audience.to_move.is_some() && !is_over {
            self.add_controls(&mut board, earnings);
        }
        let scene = Box::new(WheelScene::of(self, audience));
        board.picture = Some(Picture { alt_text: say!(locale, "wheel-alt"), scene });
        board
    }

    /// Exactly the moves that are legal now.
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
        if !self.callable(earnings).without(puzzle.guessed).is_empty() {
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

    fn latest(&self, audience: &Audience) -> Option<String> {
        let locale = audience.locale;
        let Some(Played(player, step)) = self.round.moves.last() else {
            return self.introduction(audience);
        };
        let name = audience.names.bold(*player);
        let puzzle = self.puzzle();
        Some(match step {
            Step::Spin(_) if audience.has_news => return None,
            Step::Spin(Wedge::Cash(_)) => say!(locale, "spun-cash", name = name),
            Step::Spin(Wedge::Bankrupt) => say!(locale, "spun-bankrupt", name = name),
            Step::Spin(Wedge::LoseATurn) => say!(locale, "spun-lose-a-turn", name = name),
            Step::Consonant(letter) => puzzle.letter_line(locale, "wheel-consonant", name, *letter),
            Step::Vowel(letter) => puzzle.letter_line(locale, "wheel-vowel", name, *letter),
            Step::Answer { right: true } => say!(locale, "right-answer", name = name),
            Step::Answer { right: false } => say!(locale, "wrong-answer", name = name),
            Step::Hint(hint) => hint.line(locale, name),
            Step::Forfeit => return None,
        })
    }

    /// For the first round only.
    fn introduction(&self, audience: &Audience) -> Option<String> {
        let id = if self.soloist.is_some() { "wheel-intro-solo" } else { "wheel-intro-group" };
        let is_first = audience.progress.is_none_or(|progress| progress.earlier.is_empty());
        is_first.then(|| say!(audience.locale, id, price = VOWEL_PRICE))
    }

    fn verdict(&self, audience: &Audience) -> String {
        let locale = audience.locale;
        let answer = escape(&self.round.phrase.in_full());
        let Some((solver, prize)) = self.prize(audience.sides) else {
            let id = if self.soloist.is_some() { "wheel-lost" } else { "word-lost" };
            return say!(locale, id, answer = answer);
        };
        let name = solver.bold(audience.names, locale);
        match self.soloist {
            Some(_) => say!(locale, "wheel-won", name = name, answer = answer),
            None => say!(locale, "round-won", name = name, amount = prize, answer = answer),
        }
    }
}
