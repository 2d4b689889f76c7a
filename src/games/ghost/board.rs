//! Builds the board of Ghost Word: its text, keys, buttons and alt text.

use super::{
    Ghost, MAX_MISSES, Step,
    picture::GhostScene,
    verbs::{CHALLENGE_AGAIN, REVIEW, SHARE},
};
use crate::{
    board::{Board, Button, Link, Picture},
    games::{
        Audience, Length, Occasion,
        commentary::{self, Commentator},
        moves::Played,
        verbs::{AGAIN, GUESS, HINT, SOLVE},
    },
    voice::{Locale, markdown::escape, say},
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
        let mut board = Board::from(self.title(audience));
        board.summary = puzzle.summary('👻');
        board.add_lines(self.story(audience));
        board.add_line(puzzle.revealed());
        if is_over {
            board.add_line(self.verdict(audience));
        }
        // The poltergeist keeps changing its word, so a category or clue could become false.
        if is_over || !self.is_poltergeist() {
            let hinted = self.steps().any(|step| matches!(step, Step::Hint(_)));
            // Where players compete on the same word (the daily word and races), a hint does not
            // reveal the clue, which would be worth more than the hint costs.
            let hint_shows_clue = hinted && audience.occasion == Occasion::Shared;
            let with_clue = is_over || hint_shows_clue || self.shows_clue || self.setter.is_some();
            board.add_lines(puzzle.notes(locale, with_clue, is_over));
        }
        if let Some(count) = self.dodges.filter(|_| is_over) {
            board.add_line(say!(locale, "poltergeist-dodges", count = count));
        }
        board.add_lines(puzzle.guessed_line(locale, self.letters()));
        if !self.abandoned {
            board.add_line(self.prospects(list, locale));
        }

        if !is_over {
            board.keys = puzzle.keys(self.alphabet.all_letters(), GUESS);
            board.buttons = vec![SOLVE, HINT];
        } else if self.can_be_reviewed(list) {
            board.buttons.push(REVIEW);
            board.links.extend(self.definition());
        }
        board.picture = Some(self.picture(audience));
        board
    }

    pub(in crate::games) fn closing_button(&self, occasion: Occasion) -> Button {
        match (occasion, self.setter) {
            (Occasion::Daily(_), _) => SHARE,
            (_, Some(_)) => CHALLENGE_AGAIN,
            (_, None) => AGAIN,
        }
    }

    /// Builds the board of an abandoned challenge, with every letter hidden. Even the letters that
    /// were found could reveal too much of the secret.
    fn hushed_board(&self, audience: &Audience) -> Board {
        let untouched = Self { moves: Vec::new(), abandoned: false, ..self.clone() };
        let mut board = Board::from(self.title(audience));
        board.summary = untouched.puzzle().summary('👻');
        board.add_line(untouched.puzzle().revealed());
        board.add_line(say!(audience.locale, "challenge-ended"));
        board.picture = Some(untouched.picture(audience));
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

    /// Returns the lines that describe the last moves, or the greeting if there are none yet. An
    /// abandoned game gets no lines.
    fn story(&self, audience: &Audience) -> Vec<String> {
        let locale = audience.locale;
        match self.moves.last() {
            _ if self.abandoned => Vec::new(),
            None if self.is_poltergeist() => vec![say!(locale, "poltergeist-intro")],
            None => vec![say!(locale, "ghost-intro", variant = self.variant())],
            Some(latest) if self.is_over() => vec![self.tell(latest, audience)],
            Some(latest) => {
                let latest = format!("{}{}", self.tell(latest, audience), self.aside(locale));
                let brief = |step: &Step| Some(self.brief(step, locale));
                commentary::recent_moves(&self.moves, Some(latest), audience, brief)
            }
        }
    }

    fn tell(&self, Played(player, step): &Played<Step>, audience: &Audience) -> String {
        let name = audience.names.bold(*player);
        let teller = Commentator { locale: audience.locale, name, variant: self.variant() };
        match step {
            Step::Letter(letter) => teller.letter("ghost-guess", *letter, self.puzzle()),
            Step::Answer(answer) if self.is_miss(step) => teller.wrong_answer(self.shown(answer)),
            Step::Answer(_) => teller.right_answer(),
            // The poltergeist changes its word after the guess, so any odds would be wrong.
            Step::Hint(hint) if self.is_poltergeist() => {
                let letter = hint.letter.to_string();
                say!(audience.locale, "poltergeist-hint", name = &teller.name, letter = letter)
            }
            Step::Hint(hint) => teller.hint(*hint),
        }
    }

    /// Returns the ghost's remark on a miss, with a leading space. Returns an empty string if the
    /// latest move was not a miss.
    fn aside(&self, locale: Locale) -> String {
        match self.steps().next_back().filter(|step| self.is_miss(step)) {
            None => String::new(),
            Some(_) if self.is_poltergeist() => {
                format!(" {}", say!(locale, "poltergeist-taunt", variant = self.variant()))
            }
            Some(_) => format!(" {}", say!(locale, "ghost-fades", misses = self.misses())),
        }
    }

    fn brief(&self, step: &Step, locale: Locale) -> String {
        match step {
            Step::Letter(letter) => commentary::brief_letter(*letter, self.puzzle()),
            Step::Answer(answer) => commentary::brief_wrong_answer(locale, self.shown(answer)),
            Step::Hint(hint) => commentary::brief_hint(*hint),
        }
    }

    /// Returns the list's spelling of a normalised wrong answer, or `None` if it must not be
    /// quoted.
    fn shown(&self, answer: &str) -> Option<&str> {
        let mut texts = self.shown_answers.iter().map(String::as_str);
        texts.find(|text| self.blank_puzzle().reduce(text) == answer)
    }

    fn variant(&self) -> usize {
        commentary::variant(self.blank_puzzle(), self.moves.len())
    }

    /// Returns the line that says how the game ended and reveals the secret.
    fn verdict(&self, audience: &Audience) -> String {
        let locale = audience.locale;
        let variant = self.variant();
        let answer = escape(&self.secret.in_full());
        match (self.winner().map(|winner| audience.names.bold(winner)), self.is_poltergeist()) {
            (None, _) if self.abandoned => say!(locale, "left-unsolved", answer = answer),
            (Some(name), true) => say!(locale, "poltergeist-won", name = name, answer = answer),
            (None, true) => say!(locale, "poltergeist-lost", answer = answer),
            (Some(name), false) => {
                say!(locale, "ghost-won", name = name, answer = answer, variant = variant)
            }
            (None, false) => say!(locale, "ghost-lost", answer = answer, variant = variant),
        }
    }

    /// Returns the line with the number of misses left and the number of list entries that match.
    /// The latter is left out for a phrase that a player wrote, which no list has, and when it is
    /// zero, which shows only that the secret is not in the list.
    fn prospects(&self, list: &WordList, locale: Locale) -> String {
        let misses_left = say!(locale, "misses-left", count = MAX_MISSES - self.misses());
        let count = list.matches(&self.puzzle().pattern()).count();
        if count == 0 || self.setter.is_some() && self.kind == Kind::Phrases {
            return misses_left;
        }
        let matching = match list.kind {
            Kind::Words => say!(locale, "words-match", count = count),
            Kind::Phrases => say!(locale, "phrases-match", count = count),
        };
        format!("{misses_left} · {matching}")
    }

    fn picture(&self, audience: &Audience) -> Picture {
        let locale = audience.locale;
        let figure = match MAX_MISSES - self.misses() {
            _ if self.winner().is_some() => say!(locale, "ghost-alt-saved"),
            _ if self.abandoned => say!(locale, "ghost-alt-leaving"),
            0 => say!(locale, "ghost-alt-gone"),
            parts if self.is_poltergeist() => say!(locale, "poltergeist-alt", parts = parts),
            parts => say!(locale, "ghost-alt", parts = parts),
        };
        let mut sentences = vec![self.puzzle().spoken(locale, self.letters(), self.is_over())];
        sentences.extend(audience.spoken_turn());
        sentences.push(figure);
        Picture { alt_text: sentences.join(" "), scene: Box::new(GhostScene::of(self, audience)) }
    }

    /// Returns a link to the secret on Wiktionary, or `None` if the secret is a phrase.
    fn definition(&self) -> Option<Link> {
        if self.kind != Kind::Words {
            return None;
        }
        let word = self.secret.headword(self.alphabet);
        let word: String = form_urlencoded::byte_serialize(word.as_bytes()).collect();
        // Wiktionary's search redirects to the page, whatever capitals or ligatures its title has.
        let page = if self.alphabet == Alphabet::ENGLISH { "wiki/" } else { "w/index.php?search=" };
        let url = format!("https://{}.wiktionary.org/{page}{word}", self.alphabet.code);
        Some(Link { label: "button-define", url })
    }
}
