//! Runs a player's practice, a private match in which a word comes back until it is right.

use super::{Table, board::NEXT};
use crate::{
    games::{MatchLength, Occasion},
    i18n::say,
    page::{Button, Colour, Page},
    progress::is_right,
    words::Pool,
};

/// The button that starts a new run. Its argument is the name of the list.
pub const PRACTICE: Button = Button::new("practice", "button-practice", Colour::Green);

/// How many other words are played before a missed one comes back, if the run has as many left.
const WORDS_BEFORE_RETURN: usize = 3;
/// The most words in a run, counting each time that one comes back. A run stores all its results,
/// so it must not grow for ever.
const MAX_WORDS: usize = 200;

impl Table {
    pub fn is_practice(&self) -> bool {
        self.setup.occasion == Occasion::Practice
    }

    /// Drops the upcoming words of a practice run that `pool` no longer allows, such as those that
    /// a race has reserved, and any beyond `MAX_WORDS`. That can end the run.
    pub fn drop_unavailable_words(&mut self, pool: Pool) {
        let Some(rounds) = &mut self.rounds else { return };
        rounds.upcoming.retain(|secret| pool.allows(&secret.text));
        let played = rounds.earlier.len() + 1;
        rounds.upcoming.truncate(MAX_WORDS.saturating_sub(played));
        rounds.length = MatchLength::Rounds(played + rounds.upcoming.len());
    }

    /// Queues the current word to be played again, if its game is over and the player did not get
    /// it right.
    pub(super) fn bring_back_if_missed(&mut self) {
        let is_missed = self.game.is_over() && !self.is_word_right();
        if let Some(rounds) = self.rounds.as_mut().filter(|_| is_missed) {
            let place = WORDS_BEFORE_RETURN.min(rounds.upcoming.len());
            rounds.upcoming.insert(place, self.game.secret().clone());
        }
    }

    /// Adds a practice board's own lines and buttons: the introduction at the start, `Next` after
    /// each word, and `Practice` after the last.
    pub(super) fn add_practice_lines(&self, board: &mut Page) {
        let locale = self.setup.locale;
        if self.is_finished() {
            board.buttons.insert(0, PRACTICE);
            board.button_argument = self.setup.list.name().to_owned();
        } else if self.game.is_over() {
            let mut upcoming = self.rounds.iter().flat_map(|rounds| &rounds.upcoming);
            if upcoming.any(|secret| secret == self.game.secret()) {
                board.add_line(say!(locale, "practice-comes-back"));
            }
            board.buttons.insert(0, NEXT);
        } else if !self.has_begun() {
            board.add_line(format!("-# {}", say!(locale, "practice-intro")));
        }
    }

    fn is_word_right(&self) -> bool {
        self.result().scores.iter().any(|score| is_right(score, self.game.is_test()))
    }
}
