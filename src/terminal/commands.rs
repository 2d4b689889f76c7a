//! Parses the commands that can be typed at any move prompt of either game.

use anyhow::Result;

use super::Console;
use crate::{games::Move, i18n::say, table::Action};

pub const QUIT: Action = Action::Quit { as_moderator: true };

/// Prompts with the localized message `question`, and returns the command typed, or else the
/// move that `to_move` builds from the input. Returns `None` at the end of input.
pub fn ask_action(
    console: &Console,
    question: &str,
    to_move: fn(String) -> Move,
) -> Result<Option<Action>> {
    let typed = console.ask(&say!(console.locale, question))?;
    Ok(typed.map(|typed| parse_command(&typed).unwrap_or_else(|| Action::Play(to_move(typed)))))
}

/// Parses `/solve ANSWER`, `/hint` or `/quit`, in any case. The last two need no slash if they
/// stand alone. Returns `None` for any other line.
pub fn parse_command(line: &str) -> Option<Action> {
    let (name, rest) = line.split_once(' ').unwrap_or((line, ""));
    match name.to_lowercase().as_str() {
        "/solve" => Some(Action::Play(Move::Solve(rest.to_owned()))),
        "/hint" => Some(Action::Play(Move::Hint)),
        "/quit" => Some(QUIT),
        "hint" if rest.is_empty() => Some(Action::Play(Move::Hint)),
        "quit" if rest.is_empty() => Some(QUIT),
        _ => None,
    }
}
