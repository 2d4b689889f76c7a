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
    ids::PlayerId,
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
        let hinted = self.round().steps().any(|step| matches!(step, Step::Hint(_)));
        lines.extend(puzzle.notes(locale, is_over || hinted, is_over));
        lines.extend(puzzle.guessed_line(locale, self.round().steps().filter_map(Step::letter)));
        if self.soloist.is_none() && !is_over && puzzle.hidden().without(self.vowels()).is_empty() {
            lines.push(say!(locale, "only-vowels"));
        }
        let earnings = match audience.to_move {
            _ if is_over => self.winners().first().map_or(0, |&winner| self.bank(winner)),
            Some(player) => self.round().money(self.alphabet, player),
            None => 0,
        };
        lines.push(say!(locale, "earnings", amount = earnings));
        lines.extend(self.due().map(|amount| say!(locale, "spin-due", amount = amount)));
        lines.extend(self.standings(audience));

        let mut board = Board::from(lines.join("\n"));
        board.summary = puzzle.summary('🎡');
        if let Some(player) = audience.to_move.filter(|_| !is_over) {
            self.add_controls(&mut board, player);
        }
        let scene = Box::new(WheelScene::of(self, audience));
        board.picture = Some(Picture { alt_text: say!(locale, "wheel-alt"), scene });
        board
    }

    /// Exactly the moves that are legal now.
    fn add_controls(&self, board: &mut Board, player: PlayerId) {
        let puzzle = self.puzzle();
        if self.due().is_some() {
            board.keys = puzzle.keys(self.consonants(), GUESS);
        } else {
            board.keys = puzzle.keys(self.vowels(), BUY);
            if self.check_vowel_purchase(player).is_err() {
                for key in board.keys.iter_mut().filter(|key| key.state == KeyState::Open) {
                    key.state = KeyState::Locked;
                }
            }
            if self.check_spin().is_ok() {
                board.buttons.push(SPIN);
            }
            board.buttons.push(SOLVE);
        }
        if !self.callable(player).without(puzzle.guessed).is_empty() {
            board.buttons.push(HINT);
        }
        if self.soloist.is_some() {
            board.buttons.push(QUIT);
        }
    }

    fn title(&self, audience: &Audience) -> String {
        let title = format!("### 🎡 {}", say!(audience.locale, "game-wheel"));
        let round = self.round_number() + 1;
        let rounds = self.rounds.len();
        match self.soloist {
            Some(_) => title,
            None => format!(
                "{title} · {}",
                say!(audience.locale, "round", round = round, rounds = rounds)
            ),
        }
    }

    fn latest(&self, audience: &Audience) -> Option<String> {
        let locale = audience.locale;
        let Some(Played(player, step)) = self.round().moves.last() else {
            return Some(self.opening(audience));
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

    /// The introduction, or how the round before ended.
    fn opening(&self, audience: &Audience) -> String {
        let locale = audience.locale;
        let before = self.rounds[..self.round_number()].last();
        let Some((round, (solver, prize))) =
            before.and_then(|round| Some((round, self.prize(round)?)))
        else {
            let id = if self.soloist.is_some() { "wheel-intro-solo" } else { "wheel-intro-group" };
            return say!(locale, id, price = VOWEL_PRICE);
        };
        let name = audience.names.bold(solver);
        let answer = escape(&round.phrase.text);
        let mut lines =
            vec![say!(locale, "round-solved", name = name, answer = answer, amount = prize)];
        if !round.phrase.clue.is_empty() {
            lines.push(format!("-# {}", say!(locale, "clue", clue = escape(&round.phrase.clue))));
        }
        lines.join("\n")
    }

    fn verdict(&self, audience: &Audience) -> String {
        let locale = audience.locale;
        let answer = escape(&self.round().phrase.text);
        let names: Vec<String> =
            self.winners().iter().map(|&winner| audience.names.bold(winner)).collect();
        match names.len() {
            0 => say!(locale, "wheel-lost", answer = answer),
            count => {
                say!(locale, "wheel-won", names = names.join(", "), count = count, answer = answer)
            }
        }
    }

    fn standings(&self, audience: &Audience) -> Option<String> {
        let banks = self.banks();
        if self.soloist.is_some() || banks.is_empty() {
            return None;
        }
        let standing = |&(player, bank): &(PlayerId, u32)| {
            format!(
                "{} {}",
                audience.names.bold(player),
                say!(audience.locale, "money", amount = bank)
            )
        };
        let standings: Vec<String> = banks.iter().map(standing).collect();
        Some(say!(audience.locale, "banked", standings = standings.join(" · ")))
    }
}
