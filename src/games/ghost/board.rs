//! Ghost Word in words.

use super::{
    Ghost, MAX_MISSES, Step,
    picture::GhostScene,
    verbs::{CHALLENGE_AGAIN, REVIEW, SHARE},
};
use crate::{
    board::{Board, Button, Link, Picture},
    games::{
        Audience, Length, Occasion,
        moves::Played,
        verbs::{AGAIN, GUESS, HINT, SOLVE},
    },
    voice::{markdown::escape, say},
    words::{Alphabet, Kind, WordList},
};

impl Ghost {
    pub(in crate::games) fn board(&self, list: &WordList, audience: &Audience) -> Board {
        if self.is_hushed() {
            return self.hushed_board(audience);
        }
        let locale = audience.locale;
        let puzzle = self.puzzle();
        let is_over = self.is_over();
        let misses_left = MAX_MISSES - self.misses();
        let mut board = Board::from(self.title(audience));
        board.summary = puzzle.summary('👻');
        board.add_line(self.latest(audience));
        board.add_line(puzzle.revealed());
        if is_over {
            board.add_line(self.verdict(audience));
        }
        // The poltergeist has no one word, so a category or clue could become a lie.
        if is_over || !self.is_poltergeist() {
            let hinted = self.steps().any(|step| matches!(step, Step::Hint(_)));
            let with_clue = is_over || hinted || self.shows_clue || self.setter.is_some();
            board.add_lines(puzzle.notes(locale, with_clue, is_over));
        }
        board.add_lines(puzzle.guessed_line(locale, self.letters()));
        let count = list.matches(&puzzle.pattern()).count();
        let matching = match list.kind {
            Kind::Words => say!(locale, "words-match", count = count),
            Kind::Phrases => say!(locale, "phrases-match", count = count),
        };
        board
            .add_line(format!("{} · {matching}", say!(locale, "misses-left", count = misses_left)));

        if !is_over {
            board.keys = puzzle.keys(self.alphabet.all_letters(), GUESS);
            board.buttons = vec![SOLVE, HINT];
        } else if self.can_be_reviewed(list) {
            board.buttons.push(REVIEW);
            board.links.extend(self.definition());
        }
        let alt_text = match (self.winner(), misses_left) {
            (Some(_), _) => say!(locale, "ghost-alt-saved"),
            (None, 0) => say!(locale, "ghost-alt-gone"),
            (None, parts) => say!(locale, "ghost-alt", parts = parts),
        };
        board.picture = Some(Picture { alt_text, scene: Box::new(GhostScene::of(self)) });
        board
    }

    pub(in crate::games) fn closing_button(&self, occasion: Occasion) -> Button {
        match (occasion, self.setter) {
            (Occasion::Daily(_), _) => SHARE,
            (_, Some(_)) => CHALLENGE_AGAIN,
            (_, None) => AGAIN,
        }
    }

    /// Even the letters that were found may spell out too much.
    fn hushed_board(&self, audience: &Audience) -> Board {
        let untouched = Self { moves: Vec::new(), abandoned: false, ..self.clone() };
        let mut board = Board::from(self.title(audience));
        board.summary = untouched.puzzle().summary('👻');
        board.add_line(untouched.puzzle().revealed());
        board.add_line(say!(audience.locale, "challenge-ended"));
        let alt_text = say!(audience.locale, "ghost-alt", parts = MAX_MISSES);
        board.picture = Some(Picture { alt_text, scene: Box::new(GhostScene::of(&untouched)) });
        board
    }

    fn title(&self, audience: &Audience) -> String {
        let locale = audience.locale;
        let mut parts = vec![say!(locale, "game-ghost")];
        if let Some(progress) = audience.progress {
            let round = progress.round();
            match progress.length {
                Length::Rounds(rounds) => {
                    parts.push(say!(locale, "word-of", round = round, rounds = rounds));
                }
                Length::Marathon => {
                    parts =
                        vec![say!(locale, "marathon"), say!(locale, "word-number", round = round)];
                }
            }
        }
        if let Some(setter) = self.setter {
            parts.push(say!(locale, "ghost-set-by", name = audience.names.bold(setter)));
        }
        if let Some(difficulty) = self.difficulty {
            parts.push(say!(locale, &format!("difficulty-{difficulty}")));
        }
        format!("### 👻 {}", parts.join(" · "))
    }

    fn latest(&self, audience: &Audience) -> String {
        let locale = audience.locale;
        let Some(Played(player, step)) = self.moves.last() else {
            let id = if self.is_poltergeist() { "poltergeist-intro" } else { "ghost-intro" };
            return say!(locale, id);
        };
        let name = audience.names.bold(*player);
        match step {
            Step::Letter(letter) => self.puzzle().letter_line(locale, "ghost-guess", name, *letter),
            Step::Answer(_) if self.is_miss(step) => say!(locale, "wrong-answer", name = name),
            Step::Answer(_) => say!(locale, "right-answer", name = name),
            Step::Hint(hint) => hint.line(locale, name),
        }
    }

    fn verdict(&self, audience: &Audience) -> String {
        let locale = audience.locale;
        let answer = escape(&self.secret.in_full());
        match self.winner() {
            Some(winner) => {
                say!(locale, "ghost-won", name = audience.names.bold(winner), answer = answer)
            }
            None if audience.progress.is_some() => say!(locale, "word-lost", answer = answer),
            None => say!(locale, "ghost-lost", answer = answer),
        }
    }

    /// Wiktionary's page, unless the secret is a phrase.
    fn definition(&self) -> Option<Link> {
        if self.kind != Kind::Words {
            return None;
        }
        let word = self.secret.headword(self.alphabet);
        let word: String = form_urlencoded::byte_serialize(word.as_bytes()).collect();
        // Search goes straight to the page, whatever capitals or ligatures its title has.
        let page = if self.alphabet == Alphabet::ENGLISH { "wiki/" } else { "w/index.php?search=" };
        let url = format!("https://{}.wiktionary.org/{page}{word}", self.alphabet.code);
        Some(Link { label: "button-define", url })
    }
}
