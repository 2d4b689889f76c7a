//! Builds the board of Ghost Word: its text, keys, buttons and alt text.

use super::{
    Ghost, MAX_MISSES, Step,
    commands::{CHALLENGE_AGAIN, REVIEW, SHARE},
    picture::GhostScene,
};
use crate::{
    games::{
        BoardContext, MatchLength, Occasion,
        commands::{AGAIN, GUESS, HINT, SOLVE},
        commentary::{self, Commentator},
        moves::RecordedMove,
    },
    i18n::{Locale, markdown::escape, say},
    page::{Button, Link, Page, Picture},
    words::{Alphabet, ListKind, WordList, spelling},
};

impl Ghost {
    /// Builds the game's board. If a game on a player's own word was abandoned, the board hides
    /// every letter.
    pub(in crate::games) fn board(&self, list: &WordList, context: &BoardContext) -> Page {
        if self.is_secret_withheld() {
            return self.board_without_secret(context);
        }
        let locale = context.locale;
        let puzzle = self.puzzle();
        let is_over = self.is_over();
        let mut board = Page::from(self.title(context));
        board.summary = puzzle.summary('👻');
        board.add_lines(self.commentary_lines(context));
        board.add_line(puzzle.revealed_markdown());
        if is_over {
            board.add_line(self.result_line(context));
            board.add_lines(self.spelling_line(locale));
            board.add_lines(self.setter_points_line(context));
        }
        // The poltergeist keeps changing its word, so a category or clue could become false.
        if is_over || !self.is_poltergeist() {
            let hinted = self.steps().any(|step| matches!(step, Step::Hint(_)));
            // Where players compete on the same word (the daily word and races), a hint does not
            // reveal the clue, which would be worth more than the hint costs.
            let hint_shows_clue = hinted && context.occasion == Occasion::Shared;
            let with_clue = is_over || hint_shows_clue || self.shows_clue || self.setter.is_some();
            board.add_lines(puzzle.category_and_clue_lines(locale, with_clue, is_over));
        }
        if let Some(count) = self.dodges.filter(|_| is_over) {
            board.add_line(say!(locale, "poltergeist-dodges", count = count));
        }
        board.add_lines(puzzle.guessed_line(locale, self.guessed_letters()));
        if !self.abandoned && !puzzle.is_solved() {
            board.add_line(self.status_line(list, locale));
        }

        if !is_over {
            board.keys = puzzle.keys(self.alphabet.all_letters(), GUESS);
            board.buttons = if self.is_test { vec![SOLVE] } else { vec![SOLVE, HINT] };
        } else if self.can_be_reviewed(list) {
            board.buttons.push(REVIEW);
            board.links.extend(self.definition_link());
        }
        board.picture = Some(self.picture(context));
        board
    }

    /// Returns Share for the daily word, and otherwise Play again, which after a challenge asks for
    /// a new secret.
    pub(in crate::games) fn game_over_button(&self, occasion: Occasion) -> Button {
        match (occasion, self.setter) {
            (Occasion::Daily(_), _) => SHARE,
            (_, Some(_)) => CHALLENGE_AGAIN,
            (_, None) => AGAIN,
        }
    }

    /// Builds the board of an abandoned challenge, with every letter hidden. Even the letters that
    /// were found could reveal too much of the secret.
    fn board_without_secret(&self, context: &BoardContext) -> Page {
        let untouched = Self { moves: Vec::new(), abandoned: false, ..self.clone() };
        let mut board = Page::from(self.title(context));
        board.summary = untouched.puzzle().summary('👻');
        board.add_line(untouched.puzzle().revealed_markdown());
        board.add_line(say!(context.locale, "challenge-ended"));
        board.picture = Some(untouched.picture(context));
        board
    }

    fn title(&self, context: &BoardContext) -> String {
        let locale = context.locale;
        let name = if self.is_party_round() {
            "party"
        } else if self.is_test {
            "race-test"
        } else if context.occasion == Occasion::Practice {
            "practice"
        } else {
            "game-ghost"
        };
        let mut parts = vec![say!(locale, name)];
        if let Some(progress) = context.progress {
            let round = progress.round();
            match progress.length {
                MatchLength::Rounds(_) | MatchLength::Show(_) => {
                    let rounds = progress.length.max_rounds();
                    parts.push(say!(locale, "word-of", round = round, rounds = rounds));
                }
                MatchLength::Marathon => {
                    parts =
                        vec![say!(locale, "marathon"), say!(locale, "word-number", round = round)];
                }
            }
        }
        if let Some(setter) = self.setter {
            parts.push(say!(locale, "ghost-set-by", name = context.names.bold(setter)));
        }
        if let Some(difficulty) = self.difficulty {
            parts.push(say!(locale, &format!("difficulty-{difficulty}")));
        }
        format!("### 👻 {}", parts.join(" · "))
    }

    /// Returns the lines that describe the last moves, or the greeting if there are none yet. An
    /// abandoned game gets no lines.
    fn commentary_lines(&self, context: &BoardContext) -> Vec<String> {
        let locale = context.locale;
        match self.moves.last() {
            _ if self.abandoned => Vec::new(),
            None if self.is_poltergeist() => vec![say!(locale, "poltergeist-intro")],
            None => vec![say!(locale, "ghost-intro", variant = self.wording_variant())],
            Some(latest) if self.is_over() => vec![self.describe_move(latest, context)],
            Some(latest) => {
                let latest =
                    format!("{}{}", self.describe_move(latest, context), self.miss_remark(locale));
                let brief = |step: &Step| Some(self.summarise_move(step, locale));
                commentary::recent_moves(&self.moves, Some(latest), context, brief)
            }
        }
    }

    fn describe_move(
        &self,
        RecordedMove(player, step): &RecordedMove<Step>,
        context: &BoardContext,
    ) -> String {
        let name = context.names.bold(*player);
        let commentator =
            Commentator { locale: context.locale, name, variant: self.wording_variant() };
        match step {
            Step::Letter(letter) => {
                commentator.describe_letter("ghost-guess", *letter, self.puzzle())
            }
            Step::Answer(answer) if self.is_miss(step) && self.has_only_wrong_accents(answer) => {
                say!(context.locale, "wrong-accents", answer = escape(answer))
            }
            Step::Answer(answer) if self.is_miss(step) => {
                commentator.describe_wrong_answer(self.quotable_spelling(answer))
            }
            Step::Answer(_) => commentator.describe_right_answer(),
            // The poltergeist changes its word after the guess, so any odds would be wrong.
            Step::Hint(hint) if self.is_poltergeist() => {
                let letter = hint.letter.to_string();
                say!(context.locale, "poltergeist-hint", name = &commentator.name, letter = letter)
            }
            Step::Hint(hint) => commentator.describe_hint(*hint),
        }
    }

    /// Returns the ghost's remark on a miss, with a leading space. Returns an empty string if the
    /// latest move was not a miss.
    fn miss_remark(&self, locale: Locale) -> String {
        match self.steps().next_back().filter(|step| self.is_miss(step)) {
            None => String::new(),
            Some(_) if self.is_poltergeist() => {
                format!(" {}", say!(locale, "poltergeist-taunt", variant = self.wording_variant()))
            }
            Some(_) => format!(" {}", say!(locale, "ghost-fades", misses = self.misses())),
        }
    }

    fn summarise_move(&self, step: &Step, locale: Locale) -> String {
        match step {
            Step::Letter(letter) => commentary::brief_letter(*letter, self.puzzle()),
            Step::Answer(answer) => {
                commentary::brief_wrong_answer(locale, self.quotable_spelling(answer))
            }
            Step::Hint(hint) => commentary::brief_hint(*hint),
        }
    }

    /// Returns the list's spelling of a wrong answer, or `None` if it must not be quoted.
    fn quotable_spelling(&self, answer: &str) -> Option<&str> {
        let mut texts = self.shown_answers.iter().map(String::as_str);
        texts.find(|text| spelling::matches_but_for_accents(self.alphabet, answer, text))
    }

    /// Returns the index of the wording that the board's messages use. It changes with each move.
    fn wording_variant(&self) -> usize {
        commentary::wording_variant(self.blank_puzzle(), self.moves.len())
    }

    /// Returns the line that says how the game ended and reveals the secret.
    fn result_line(&self, context: &BoardContext) -> String {
        let locale = context.locale;
        let variant = self.wording_variant();
        let answer = escape(&self.secret.text_with_spelling());
        match (self.winner().map(|winner| context.names.bold(winner)), self.is_poltergeist()) {
            (None, _) if self.abandoned => say!(locale, "left-unsolved", answer = answer),
            (Some(name), true) => say!(locale, "poltergeist-won", name = name, answer = answer),
            (None, true) => say!(locale, "poltergeist-lost", answer = answer),
            (Some(name), false) => {
                say!(locale, "ghost-won", name = name, answer = answer, variant = variant)
            }
            (None, false) => say!(locale, "ghost-lost", answer = answer, variant = variant),
        }
    }

    /// Returns the line that gives the secret's spelling, if the winning answer had other accents.
    fn spelling_line(&self, locale: Locale) -> Option<String> {
        if !self.is_won_with_other_accents() {
            return None;
        }
        let written = match self.kind {
            ListKind::Words => self.secret.dictionary_form(self.alphabet),
            ListKind::Phrases => self.secret.text.clone(),
        };
        Some(say!(locale, "right-spelling", spelling = escape(&written)))
    }

    /// Returns the line that says what a party's word has earned its setter, if anything.
    fn setter_points_line(&self, context: &BoardContext) -> Option<String> {
        let (setter, points) = self.setter_points().filter(|&(_, points)| points > 0)?;
        let name = context.names.bold(setter);
        Some(say!(context.locale, "party-setter-earned", name = name, count = points))
    }

    /// Returns the line with the number of misses left and the number of list entries that match.
    /// The latter is left out for a phrase that a player wrote, which no list has, and when it is
    /// zero, which shows only that the secret is not in the list.
    fn status_line(&self, list: &WordList, locale: Locale) -> String {
        let misses_left = say!(locale, "misses-left", count = MAX_MISSES - self.misses());
        let count = list.matches(&self.puzzle().pattern()).count();
        if count == 0 || self.setter.is_some() && self.kind == ListKind::Phrases {
            return misses_left;
        }
        let matching = match list.kind {
            ListKind::Words => say!(locale, "words-match", count = count),
            ListKind::Phrases => say!(locale, "phrases-match", count = count),
        };
        format!("{misses_left} · {matching}")
    }

    /// Builds the board's picture and its alt text.
    fn picture(&self, context: &BoardContext) -> Picture {
        let locale = context.locale;
        let figure = match MAX_MISSES - self.misses() {
            _ if self.winner().is_some() => say!(locale, "ghost-alt-saved"),
            _ if self.abandoned => say!(locale, "ghost-alt-leaving"),
            0 => say!(locale, "ghost-alt-gone"),
            parts if self.is_poltergeist() => say!(locale, "poltergeist-alt", parts = parts),
            parts => say!(locale, "ghost-alt", parts = parts),
        };
        let mut sentences =
            vec![self.puzzle().alt_text(locale, self.guessed_letters(), self.is_over())];
        sentences.extend(context.turn_alt_text());
        sentences.push(figure);
        Picture { alt_text: sentences.join(" "), scene: Box::new(GhostScene::of(self, context)) }
    }

    /// Returns a link to the secret on Wiktionary, or `None` if the secret is a phrase.
    fn definition_link(&self) -> Option<Link> {
        if self.kind != ListKind::Words {
            return None;
        }
        let word = self.secret.dictionary_form(self.alphabet);
        let is_plain =
            self.alphabet == Alphabet::ENGLISH && word.bytes().all(|it| it.is_ascii_alphabetic());
        let word: String = form_urlencoded::byte_serialize(word.as_bytes()).collect();
        // Wiktionary's search redirects to the page, whatever capitals or ligatures its title has.
        let page = if is_plain { "wiki/" } else { "w/index.php?search=" };
        let url = format!("https://{}.wiktionary.org/{page}{word}", self.alphabet.code);
        Some(Link { label: "button-define", url })
    }
}
