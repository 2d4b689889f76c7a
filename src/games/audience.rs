//! What a game needs to know of its table in order to show itself.

use super::Occasion;
use crate::{ids::PlayerId, player::Names, voice::Locale};

pub struct Audience<'a> {
    pub locale: Locale,
    pub occasion: Occasion,
    pub names: &'a Names,
    pub starter: PlayerId,
    pub seats: Vec<PlayerId>,
    pub to_move: Option<PlayerId>,
    /// Whether something has happened at the table since the game's last move.
    pub has_news: bool,
}
