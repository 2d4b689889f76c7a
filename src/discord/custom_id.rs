//! What a button, menu or form says about itself: `verb:game:detail`. Old boards carry these for
//! good, so the forms never change. They hold no secret.

use std::fmt;

use crate::{host::GameRef, table::Day};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CustomId<'a> {
    pub verb: &'a str,
    pub game: Option<GameRef>,
    pub detail: &'a str,
}

impl<'a> CustomId<'a> {
    pub fn read(text: &'a str) -> Self {
        let mut parts = text.splitn(3, ':');
        let mut next = || parts.next().unwrap_or_default();
        Self { verb: next(), game: read_game(next()), detail: next() }
    }
}

fn read_game(text: &str) -> Option<GameRef> {
    let (id, daily) = match text.split_once('.') {
        Some((id, day)) => (id, Some(Day(day.parse().ok()?))),
        None => (text, None),
    };
    Some(GameRef { id: i64::from_str_radix(id, 16).ok()?, daily })
}

impl fmt::Display for CustomId<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { verb, game, detail } = self;
        match game {
            None => write!(formatter, "{verb}::{detail}"),
            Some(GameRef { id, daily: None }) => write!(formatter, "{verb}:{id:x}:{detail}"),
            Some(GameRef { id, daily: Some(Day(day)) }) => {
                write!(formatter, "{verb}:{id:x}.{day}:{detail}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_read_back_as_written() {
        for (text, game) in [
            ("letter:ff:Ñ", Some(GameRef { id: 255, daily: None })),
            ("letter:ff.20812:Ñ", Some(GameRef { id: 255, daily: Some(Day(20_812)) })),
            ("letter::Ñ", None),
        ] {
            let id = CustomId { verb: "letter", game, detail: "Ñ" };
            assert_eq!((id.to_string().as_str(), CustomId::read(text)), (text, id));
        }
    }
}
