//! Wheel of Fortune in words.

use super::{Step, VOWEL_PRICE, Wedge, Wheel, picture::Studio};
use crate::{
    games::{Audience, Board, Button, KeyCap, KeyState, Picture, Played, PlayerId},
    voice::{markdown::escape, say},
};

impl Wheel {
    pub(in crate::games) fn board(&self, audience: &Audience) -> Board {
        let (locale, puzzle, is_over) = (audience.locale, self.puzzle(), self.is_over());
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
        let scene = Box::new(Studio::of(self, audience));
        board.picture = Some(Picture { alt_text: say!(locale, "wheel-alt"), scene });
        board
    }

    pub(super) fn bank(&self, player: PlayerId) -> u32 {
        self.banks().iter().find(|(owner, _)| *owner == player).map_or(0, |&(_, bank)| bank)
    }

    /// Exactly the moves that are legal now.
    fn add_controls(&self, board: &mut Board, player: PlayerId) {
        let puzzle = self.puzzle();
        if self.due().is_some() {
            board.keys = puzzle.keys(self.consonants()).collect();
        } else {
            let may_buy = self.check_vowel_purchase(player).is_ok();
            let vowel = |key: KeyCap| {
                let state = if key.state == KeyState::Open && !may_buy {
                    KeyState::Locked
                } else {
                    key.state
                };
                KeyCap { state, is_bought: true, ..key }
            };
            board.keys = puzzle.keys(self.vowels()).map(vowel).collect();
            board.buttons.extend(self.check_spin().is_ok().then_some(Button::Spin));
            board.buttons.push(Button::Solve);
        }
        let has_advice = !self.callable(player).without(puzzle.guessed).is_empty();
        board.buttons.extend(has_advice.then_some(Button::Hint));
        board.buttons.extend(self.soloist.map(|_| Button::Quit));
    }

    fn title(&self, audience: &Audience) -> String {
        let title = format!("### 🎡 {}", say!(audience.locale, "game-wheel"));
        let (round, rounds) = (self.round_number() + 1, self.rounds.len());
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
        let (name, puzzle) = (audience.names.bold(*player), self.puzzle());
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
        let (name, answer) = (audience.names.bold(solver), escape(&round.phrase.text));
        let mut lines =
            vec![say!(locale, "round-solved", name = name, answer = answer, amount = prize)];
        let clue = Some(&round.phrase.clue).filter(|clue| !clue.is_empty());
        lines.extend(clue.map(|clue| format!("-# {}", say!(locale, "clue", clue = escape(clue)))));
        lines.join("\n")
    }

    fn verdict(&self, audience: &Audience) -> String {
        let (locale, answer) = (audience.locale, escape(&self.round().phrase.text));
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
        let banks =
            Some(self.banks()).filter(|banks| self.soloist.is_none() && !banks.is_empty())?;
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
