//! A finished game, guess by guess, beside what the solver would have done.

use super::{Ghost, Step};
use crate::{
    board::{Board, Picture},
    canvas::{
        Ink,
        chart::{Bar, Chart},
    },
    games::moves::Played,
    ids::PlayerId,
    player::Names,
    voice::{self, Locale, say},
    words::{Alphabet, Letters, Pattern, WordList, solver},
};

/// One guess, judged by what could be known before it.
pub(super) struct Judged {
    pub player: PlayerId,
    /// None for an attempt to solve.
    pub letter: Option<char>,
    pub is_hit: bool,
    pub odds: f64,
    /// What the solver would have guessed.
    pub best_letter: char,
    pub best_odds: f64,
    /// The letters that are known once it is made.
    pub known_after: Letters,
}

impl Ghost {
    pub(super) fn can_be_reviewed(&self, list: &WordList) -> bool {
        !self.is_hushed() && self.puzzle().is_in(list)
    }

    pub(super) fn review(&self, list: &WordList, locale: Locale, names: &Names) -> Board {
        if !self.can_be_reviewed(list) {
            return say!(locale, "review-none").into();
        }
        let guesses = self.judge(list);
        let mut page = Board::from(format!("### 🔎 {}", say!(locale, "review-title")));
        for (number, guess) in guesses.iter().enumerate() {
            page.add_line(format!("{}. {}", number + 1, guess.line(locale, names)));
        }
        if guesses.is_empty() {
            page.add_line(say!(locale, "review-empty"));
        }
        for player in self.scores().iter().map(|score| score.player) {
            let Some((skill, luck)) = skill_and_luck(&guesses, player) else { continue };
            // Adding zero turns -0.0 into 0.0.
            let luck = (luck * 10.0).round() / 10.0 + 0.0;
            let luck = voice::with_decimal_mark(locale, &format!("{luck:+.1}"));
            let skill = voice::percent(locale, skill, 0);
            page.add_line(say!(
                locale,
                "review-player",
                name = names.bold(player),
                skill = skill,
                luck = luck
            ));
        }

        let chart = self.narrowing(list, &guesses, locale);
        // One bar by itself compares nothing.
        if chart.bars.len() > 1 {
            let counts: Vec<&str> = chart.bars.iter().map(|bar| &*bar.caption).collect();
            page.add_line(format!("-# {}: {}", chart.title, counts.join(" → ")));
            page.picture = Some(Picture::of_chart(chart));
        }
        if !guesses.is_empty() {
            page.add_line(format!("-# {}", say!(locale, "review-legend")));
        }
        page
    }

    /// A bar for the empty board, and one for each guess that ruled something out.
    fn narrowing(&self, list: &WordList, guesses: &[Judged], locale: Locale) -> Chart {
        let at_first = self.count_left(list, Letters::default());
        let mut counts = vec![("_".to_owned(), at_first, Ink::Violet)];
        for guess in guesses {
            let (mark, ink) = if guess.is_hit { ("", Ink::Teal) } else { (" ×", Ink::Pink) };
            let label = format!("{}{mark}", guess.letter.unwrap_or('?'));
            counts.push((label, self.count_left(list, guess.known_after), ink));
        }
        counts.dedup_by_key(|&mut (_, count, _)| count);
        // Counts fall by orders of magnitude, so bars go by the logarithm.
        let bar = |(label, count, ink): (String, usize, Ink)| Bar {
            label,
            length: (count as f64).ln_1p(),
            caption: voice::number(locale, count),
            ink,
        };
        Chart { title: say!(locale, "review-chart"), bars: counts.into_iter().map(bar).collect() }
    }

    pub(in crate::games) fn skills(&self, list: &WordList) -> Vec<(PlayerId, u8)> {
        let guesses = if self.can_be_reviewed(list) { self.judge(list) } else { Vec::new() };
        let skill_of = |player: PlayerId| {
            let (skill, _) = skill_and_luck(&guesses, player)?;
            Some((player, (skill * 100.0).round() as u8))
        };
        self.scores().iter().filter_map(|score| skill_of(score.player)).collect()
    }

    /// `list` holds the secret, so every guess has odds.
    pub(super) fn judge(&self, list: &WordList) -> Vec<Judged> {
        let all = self.alphabet.all_letters();
        let mut puzzle = self.blank_puzzle();
        let mut guesses = Vec::new();
        for Played(player, step) in &self.moves {
            let before = puzzle.pattern();
            let matches = list.matches(&before);
            let (letter, holders) = match step {
                Step::Hint(_) => continue,
                Step::Letter(letter) => {
                    let Some(key) = self.alphabet.key(*letter) else { continue };
                    puzzle.guessed = puzzle.guessed.with(key);
                    (Some(*letter), matches.holding(key))
                }
                Step::Answer(answer) => (None, self.count_spellers(list, &before, answer)),
            };
            let is_hit = !self.is_miss(step);
            let known_after = if is_hit && letter.is_none() { all } else { puzzle.guessed };
            let Some(best) = solver::advise_among(list, &matches, before.guessed) else { continue };
            guesses.push(Judged {
                player: *player,
                letter,
                is_hit,
                odds: holders as f64 / matches.count() as f64,
                best_letter: self.alphabet.letter(best.key),
                best_odds: best.odds,
                known_after,
            });
        }
        guesses
    }

    pub(super) fn count_left(&self, list: &WordList, known: Letters) -> usize {
        list.matches(&Pattern::of(self.alphabet, &self.secret.text, known)).count()
    }

    /// How many of the entries that fit `before` spell the answer. It asks the index, as reading
    /// them all would hold up the last move of a game.
    fn count_spellers(&self, list: &WordList, before: &Pattern, answer: &str) -> usize {
        let mut letters = answer.chars();
        let fill = |character: char| match self.alphabet.key(character) {
            Some(_) => letters.next().unwrap_or(character),
            None => character,
        };
        let in_shape: String = Alphabet::spell(&self.secret.text).chars().map(fill).collect();
        if Pattern::of(self.alphabet, &in_shape, before.guessed).slots != before.slots {
            return 0;
        }
        list.spelled_like(&in_shape).count()
    }
}

impl Judged {
    fn line(&self, locale: Locale, names: &Names) -> String {
        let guess = self.letter.map_or_else(|| say!(locale, "button-solve"), String::from);
        let opening =
            format!("{} {} {guess}", names.bold(self.player), if self.is_hit { '✓' } else { '✗' });
        let &Self { odds, best_letter, best_odds, .. } = self;
        let percent = |odds| voice::percent(locale, odds, 0);
        let best = if odds >= best_odds {
            say!(locale, "review-was-best")
        } else {
            say!(locale, "review-best", letter = best_letter.to_string(), odds = percent(best_odds))
        };
        format!("{opening} {} · {best}", percent(odds))
    }
}

/// Skill is the mean of a guess's odds over the best letter's; luck is hits beyond the odds.
pub(super) fn skill_and_luck(guesses: &[Judged], player: PlayerId) -> Option<(f64, f64)> {
    let mut count = 0.0;
    let mut skill = 0.0;
    let mut luck = 0.0;
    for guess in guesses.iter().filter(|guess| guess.player == player) {
        let &Judged { odds, best_odds, .. } = guess;
        count += 1.0;
        skill += if odds >= best_odds { 1.0 } else { odds / best_odds };
        luck += f64::from(guess.is_hit) - odds;
    }
    (count > 0.0).then(|| (skill / count, luck))
}
