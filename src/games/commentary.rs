//! The text that describes moves on a board, shared by both games.

use super::{
    BoardContext,
    moves::RecordedMove,
    puzzle::{Hint, Puzzle},
};
use crate::{
    i18n::{self, Locale, markdown::escape, say},
    words::{Blocklist, Pool, normalize_text, screen::screen_text},
};

const MAX_MOVES_SHOWN: usize = 3;
/// The number of alternative wordings that a message with variants has.
const WORDING_VARIANTS: usize = 3;

/// Writes the sentence that describes one move.
pub struct Commentator {
    pub locale: Locale,
    /// The name of the player who moved, already formatted for a message.
    pub name: String,
    /// The index of the wording to use, from [`wording_variant`].
    pub variant: usize,
}

/// Picks which wording of a message to use, as an index below `WORDING_VARIANTS`, given the number
/// of moves so far. The choice depends only on what everyone can see, so a board reads the same
/// each time it is shown.
pub fn wording_variant(puzzle: Puzzle, moves: usize) -> usize {
    (puzzle.pattern().slots.len() + moves) % WORDING_VARIANTS
}

impl Commentator {
    /// Describes a guessed letter and whether it hit. `id` is the message that says who guessed it.
    pub fn describe_letter(&self, id: &str, letter: char, puzzle: Puzzle) -> String {
        let &Self { locale, variant, .. } = self;
        let attempt = say!(locale, id, name = &self.name, letter = letter.to_string());
        match puzzle.occurrences(letter) {
            0 => format!("{attempt} {}", say!(locale, "letter-absent", variant = variant)),
            count => {
                let cheer = say!(locale, "letter-cheer", variant = variant);
                format!("{attempt} {cheer} {}", say!(locale, "letter-present", count = count))
            }
        }
    }

    pub fn describe_right_answer(&self) -> String {
        say!(self.locale, "right-answer", name = &self.name)
    }

    /// Describes a wrong answer, and quotes `shown` unless it is `None`. `shown` must come from
    /// [`quotable_answer`].
    pub fn describe_wrong_answer(&self, shown: Option<&str>) -> String {
        let &Self { locale, variant, .. } = self;
        let name = &self.name;
        match shown.map(escape) {
            Some(answer) => {
                say!(locale, "wrong-answer-shown", name = name, answer = answer, variant = variant)
            }
            None => say!(locale, "wrong-answer", name = name),
        }
    }

    /// Describes a hint, with its odds if it has any.
    pub fn describe_hint(&self, hint: Hint) -> String {
        let locale = self.locale;
        let name = &self.name;
        let letter = hint.letter.to_string();
        let Some(percent) = hint.percent else {
            return say!(locale, "hint-by-frequency", name = name, letter = letter);
        };
        let odds = i18n::percent(locale, f64::from(percent) / 100.0, 0);
        say!(locale, "hint", name = name, letter = letter, odds = odds)
    }
}

/// Returns a wrong answer in the list's spelling if it is safe to quote: the pool could deal it
/// right now, and it passes the offensive word filter. Anything else gives `None`, as it could be
/// arbitrary text, an unpleasant dictionary word, or the secret of the daily word or a race.
pub fn quotable_answer(typed: &str, pool: Pool) -> Option<String> {
    let list = pool.list;
    let typed = normalize_text(typed);
    let spelled_alike = list.spelled_like(&typed);
    let id =
        list.find(&typed).into_iter().chain(spelled_alike.ids()).find(|&id| pool.contains(id))?;
    let text = list.played_text(id);
    screen_text(&text, &[list.alphabet], &Blocklist::default()).is_ok().then(|| text.into_owned())
}

/// Returns the lines that describe the last few moves. `latest` is the full description of the last
/// move, or `None` if that is not to be shown in full. If several people are playing, a line above
/// it lists the other moves as `brief` summarises them, skipping those for which it returns `None`.
pub fn recent_moves<Step>(
    moves: &[RecordedMove<Step>],
    latest: Option<String>,
    context: &BoardContext,
    brief: impl Fn(&Step) -> Option<String>,
) -> Vec<String> {
    let shown_in_full = usize::from(latest.is_some());
    let named = |RecordedMove(player, step): &RecordedMove<Step>| {
        Some(format!("{} {}", context.names.bold(*player), brief(step)?))
    };
    let mut earlier: Vec<String> = moves
        .iter()
        .rev()
        .skip(shown_in_full)
        .filter_map(named)
        .take(MAX_MOVES_SHOWN - shown_in_full)
        .collect();
    earlier.reverse();
    let has_company = context.seats.len() > 1 || moves.windows(2).any(|two| two[0].0 != two[1].0);
    let has_trail = !earlier.is_empty() && has_company;
    has_trail.then(|| format!("-# {}", earlier.join(" · "))).into_iter().chain(latest).collect()
}

/// Summarises a guess as a tick or a cross followed by the letter.
pub fn brief_letter(letter: char, puzzle: Puzzle) -> String {
    format!("{} {letter}", if puzzle.occurrences(letter) > 0 { '✓' } else { '✗' })
}

/// Summarises a wrong answer, and quotes `shown` unless it is `None`. `shown` must come from
/// [`quotable_answer`].
pub fn brief_wrong_answer(locale: Locale, shown: Option<&str>) -> String {
    format!("✗ {}", shown.map_or_else(|| say!(locale, "recent-wrong-answer"), escape))
}

pub fn brief_hint(hint: Hint) -> String {
    format!("💡 {}", hint.letter)
}
