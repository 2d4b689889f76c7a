//! Encodes and parses the custom id of a button, menu or form: `command:game:argument`. The boards
//! of stored games carry these ids, so the format must never change. An id never holds a secret.

use crate::{
    calendar::Day,
    games::Occasion,
    host::GameRef,
    i18n::utf16_length,
    ids::{GameId, RaceId},
};

/// Discord's limit on the length of a custom id, which is counted here in UTF-16 units.
const MAX_LENGTH: usize = 100;

/// The parsed id of a button, menu or form, which says what it does and to which game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CustomId {
    /// The name that selects the row of the command table.
    pub command: String,
    pub game: Option<GameRef>,
    /// Whatever else the handler needs, such as a letter or a page number. It may contain colons.
    pub argument: String,
}

/// Formats a custom id. The game part is the game's id in hex, followed by `.DAY` for a daily word,
/// `.rRACE` for a race or `.p` for practice. It is empty without a game. The length is not checked;
/// see [`fits`].
pub fn encode(command: &str, game: Option<GameRef>, argument: &str) -> String {
    let Some(GameRef { id: GameId(id), occasion }) = game else {
        return format!("{command}::{argument}");
    };
    match occasion {
        Occasion::Shared => format!("{command}:{id:x}:{argument}"),
        Occasion::Daily(Day(day)) => format!("{command}:{id:x}.{day}:{argument}"),
        Occasion::Race { race: RaceId(race) } => format!("{command}:{id:x}.r{race:x}:{argument}"),
        Occasion::Practice => format!("{command}:{id:x}.p:{argument}"),
    }
}

/// Returns whether a custom id is within Discord's length limit.
pub fn fits(id: &str) -> bool {
    utf16_length(id) <= MAX_LENGTH
}

/// Parses a custom id. A missing part is empty, and a malformed game part gives no game.
pub fn parse(text: &str) -> CustomId {
    let mut parts = text.splitn(3, ':');
    let mut next = || parts.next().unwrap_or_default();
    CustomId { command: next().to_owned(), game: parse_game(next()), argument: next().to_owned() }
}

fn parse_game(text: &str) -> Option<GameRef> {
    let (id, occasion) = match text.split_once('.') {
        Some((id, rest)) if let Some(race) = rest.strip_prefix('r') => {
            (id, Occasion::Race { race: RaceId(i64::from_str_radix(race, 16).ok()?) })
        }
        Some((id, "p")) => (id, Occasion::Practice),
        Some((id, day)) => (id, Occasion::Daily(Day(day.parse().ok()?))),
        None => (text, Occasion::Shared),
    };
    Some(GameRef { id: GameId(i64::from_str_radix(id, 16).ok()?), occasion })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_read_back_as_written() {
        let game = |occasion| Some(GameRef { id: GameId(255), occasion });
        for (text, game) in [
            ("letter:ff:Ñ", game(Occasion::Shared)),
            ("letter:ff.p:Ñ", game(Occasion::Practice)),
            ("letter:ff.20812:Ñ", game(Occasion::Daily(Day(20_812)))),
            ("letter:ff.r1a:Ñ", game(Occasion::Race { race: RaceId(26) })),
            ("letter::Ñ", None),
        ] {
            assert_eq!(encode("letter", game, "Ñ"), text);
            assert_eq!(
                parse(text),
                CustomId { command: "letter".into(), game, argument: "Ñ".into() }
            );
        }
    }
}
