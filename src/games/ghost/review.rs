//! The review of a finished game, which compares each guess with the best letter available.

use super::{Ghost, Step};
use crate::{
    canvas::{
        Ink,
        chart::{Bar, Chart},
    },
    games::moves::RecordedMove,
    i18n::{self, Locale, say},
    ids::PlayerId,
    page::{Page, Picture},
    player::Names,
    words::{LetterSet, Odds, Pattern, WordList},
};

/// One guess, rated by what could be known before it was made.
pub(super) struct RatedGuess {
    pub player: PlayerId,
    /// The letter guessed, or `None` for an attempt to solve.
    pub letter: Option<char>,
    pub is_hit: bool,
    /// Whether a hint had named the letter.
    pub is_hinted: bool,
    /// The probability that the guess would be right, from 0 to 1.
    pub odds: f64,
    /// The letter that a hint would have named.
    pub best_letter: char,
    pub best_odds: f64,
    /// The letters that are known after this guess.
    pub known_after: LetterSet,
}

impl Ghost {
    /// Returns whether the secret may be shown and is in `list`, from which the odds are computed.
    pub(super) fn can_be_reviewed(&self, list: &WordList) -> bool {
        !self.is_secret_withheld() && self.puzzle().is_in(list)
    }

    /// Builds the page that rates each guess and gives each player's skill and luck. If the game
    /// cannot be reviewed, the page only says so.
    pub(super) fn review(&self, list: &WordList, locale: Locale, names: &Names) -> Page {
        if !self.can_be_reviewed(list) {
            return say!(locale, "review-none").into();
        }
        let guesses = self.rate_guesses(list);
        let mut page = Page::from(format!("### 🔎 {}", say!(locale, "review-title")));
        for (number, guess) in guesses.iter().enumerate() {
            page.add_line(format!("{}. {}", number + 1, guess.line(locale, names)));
        }
        if guesses.is_empty() {
            page.add_line(say!(locale, "review-empty"));
        }
        for player in self.scores().iter().map(|score| score.player) {
            let Some(luck) = luck(&guesses, player) else { continue };
            // Adding zero turns -0.0 into 0.0.
            let luck = (luck * 10.0).round() / 10.0 + 0.0;
            let luck = i18n::with_decimal_mark(locale, &format!("{luck:+.1}"));
            let name = names.bold(player);
            page.add_line(match skill(&guesses, player).map(|skill| percent(locale, skill)) {
                Some(skill) => {
                    say!(locale, "review-player", name = name, skill = skill, luck = luck)
                }
                None => say!(locale, "review-player-hinted", name = name, luck = luck),
            });
        }

        let chart = self.matches_left_chart(list, &guesses, locale);
        // A chart with a single bar has nothing to compare.
        if chart.bars.len() > 1 {
            let counts: Vec<&str> = chart.bars.iter().map(|bar| &*bar.caption).collect();
            page.add_line(format!("-# {}: {}", chart.title, counts.join(" → ")));
            page.picture = Some(Picture::from_chart(chart));
        }
        if !guesses.is_empty() {
            page.add_line(format!("-# {}", say!(locale, "review-legend")));
        }
        page
    }

    /// Builds the chart of how many list entries still matched: one bar for the empty board, and
    /// one for each guess that ruled some out.
    fn matches_left_chart(&self, list: &WordList, guesses: &[RatedGuess], locale: Locale) -> Chart {
        let at_first = self.count_matches(list, LetterSet::default());
        let mut counts = vec![("_".to_owned(), at_first, Ink::Violet)];
        for guess in guesses {
            let (mark, ink) = if guess.is_hit { ("", Ink::Teal) } else { (" ×", Ink::Pink) };
            let label = format!("{}{mark}", guess.letter.unwrap_or('?'));
            counts.push((label, self.count_matches(list, guess.known_after), ink));
        }
        counts.dedup_by_key(|&mut (_, count, _)| count);
        // The counts fall by orders of magnitude, so the bars use a logarithmic scale.
        let bar = |(label, count, ink): (String, usize, Ink)| Bar {
            label,
            length: (count as f64).ln_1p(),
            caption: i18n::number(locale, count),
            ink,
        };
        Chart { title: say!(locale, "review-chart"), bars: counts.into_iter().map(bar).collect() }
    }

    /// Returns each player's [`skill`] in percent, leaving out those who made no unhinted guess. It
    /// is empty if the game cannot be reviewed.
    pub(in crate::games) fn skills(&self, list: &WordList) -> Vec<(PlayerId, u8)> {
        let guesses = if self.can_be_reviewed(list) { self.rate_guesses(list) } else { Vec::new() };
        let skill_of =
            |player: PlayerId| Some((player, (skill(&guesses, player)? * 100.0).round() as u8));
        self.scores().iter().filter_map(|score| skill_of(score.player)).collect()
    }

    /// Replays the game and computes the odds of each guess. The list must contain the secret.
    pub(super) fn rate_guesses(&self, list: &WordList) -> Vec<RatedGuess> {
        let all = self.alphabet.all_letters();
        let source = self.secret_source(list);
        let mut puzzle = self.blank_puzzle();
        let mut hinted = Vec::new();
        let mut guesses = Vec::new();
        for RecordedMove(player, step) in &self.moves {
            let before = Odds::new(list, &puzzle.pattern(), source);
            let odds = match step {
                Step::Hint(hint) => {
                    hinted.push(hint.letter);
                    continue;
                }
                Step::Letter(letter) => {
                    let Some(key) = self.alphabet.key(*letter) else { continue };
                    puzzle.guessed = puzzle.guessed.with(key);
                    before.of_letter(key)
                }
                Step::Answer(_) if !self.is_miss(step) => before.of_answer(&self.secret.text),
                Step::Answer(answer) => before.of_answer(&self.restore_punctuation(answer)),
            };
            let letter = step.letter();
            let is_hit = !self.is_miss(step);
            let Some(best) = before.best() else { continue };
            guesses.push(RatedGuess {
                player: *player,
                letter,
                is_hit,
                is_hinted: letter.is_some_and(|letter| hinted.contains(&letter)),
                odds,
                best_letter: self.alphabet.letter(best.key),
                best_odds: best.odds,
                known_after: if is_hit && letter.is_none() { all } else { puzzle.guessed },
            });
        }
        guesses
    }

    /// Counts the list entries that match the secret when the letters in `known` have been guessed.
    pub(super) fn count_matches(&self, list: &WordList, known: LetterSet) -> usize {
        list.matches(&Pattern::from_secret(self.alphabet, &self.secret.text, known)).count()
    }

    /// Puts the secret's spaces and punctuation back between an answer's letters.
    fn restore_punctuation(&self, answer: &str) -> String {
        let answer = self.blank_puzzle().normalise(answer);
        let mut letters = answer.chars();
        let fill = |character: char| match self.alphabet.key(character) {
            Some(_) => letters.next().unwrap_or(character),
            None => character,
        };
        self.alphabet.expand_ligatures(&self.secret.text).chars().map(fill).collect()
    }
}

impl RatedGuess {
    /// Returns whether the guess was the best move. A right answer always is, however unlikely it
    /// looked.
    fn is_best(&self) -> bool {
        self.odds >= self.best_odds || self.letter.is_none() && self.is_hit
    }

    /// Formats the guess as a line of the review: who made it, its odds, and the best letter if it
    /// was neither that nor hinted.
    fn line(&self, locale: Locale, names: &Names) -> String {
        let guess = self.letter.map_or_else(|| say!(locale, "button-solve"), String::from);
        let opening =
            format!("{} {} {guess}", names.bold(self.player), if self.is_hit { '✓' } else { '✗' });
        let verdict = if self.is_hinted {
            say!(locale, "review-hinted")
        } else if self.is_best() {
            say!(locale, "review-was-best")
        } else {
            let odds = percent(locale, self.best_odds);
            say!(locale, "review-best", letter = self.best_letter.to_string(), odds = odds)
        };
        format!("{opening} {} · {verdict}", percent(locale, self.odds))
    }
}

/// Rates how close a player's guesses came to the best ones on average, from 0 to 1. Hinted letters
/// do not count, and the result is `None` if the player guessed nothing else.
pub(super) fn skill(guesses: &[RatedGuess], player: PlayerId) -> Option<f64> {
    let own = guesses.iter().filter(|guess| guess.player == player && !guess.is_hinted);
    let mark =
        |guess: &RatedGuess| if guess.is_best() { 1.0 } else { guess.odds / guess.best_odds };
    let marks: Vec<f64> = own.map(mark).collect();
    (!marks.is_empty()).then(|| marks.iter().sum::<f64>() / marks.len() as f64)
}

/// Returns the number of hits that a player had, minus the number that their odds predicted.
/// Returns `None` if the player made no guess.
pub(super) fn luck(guesses: &[RatedGuess], player: PlayerId) -> Option<f64> {
    let own = guesses.iter().filter(|guess| guess.player == player);
    own.map(|guess| f64::from(guess.is_hit) - guess.odds).reduce(|sum, more| sum + more)
}

/// Formats a fraction as a whole percentage. Only exactly 0 is shown as 0%, and only exactly 1 as
/// 100%.
fn percent(locale: Locale, share: f64) -> String {
    if share > 0.0 && share < 0.01 {
        return format!("<{}", i18n::percent(locale, 0.01, 0));
    }
    i18n::percent(locale, if share < 1.0 { share.min(0.99) } else { share }, 0)
}
