//! What can be typed at any prompt of either game.

use crate::{games::Move, table::Action};

pub const QUIT: Action = Action::Quit { as_moderator: true };

pub fn command(line: &str) -> Option<Action> {
    let (name, rest) = line.split_once(' ').unwrap_or((line, ""));
    match name.to_lowercase().as_str() {
        "/solve" => Some(Action::Play(Move::Solve(rest.to_owned()))),
        "/hint" => Some(Action::Play(Move::Hint)),
        "/quit" => Some(QUIT),
        _ => None,
    }
}
