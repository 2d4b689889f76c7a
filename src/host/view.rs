//! What a front end gets back to show.

use crate::{
    board::{Board, Viewer},
    games::Occasion,
    ids::{ChannelId, GameId, PlayerId},
    store::{Place, StoredGame},
    voice::Locale,
    words::WordList,
};

/// The game that a button belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameRef {
    pub id: GameId,
    pub occasion: Occasion,
}

/// A table at one revision.
pub struct View {
    pub game: GameRef,
    pub place: Place,
    pub channel: ChannelId,
    pub revision: i64,
    pub board: Board,
    pub viewer: Viewer,
    pub locale: Locale,
    pub is_over: bool,
    /// Whether a player may be skipped, which is announced with no one asking.
    pub has_turn_limit: bool,
    /// The player who has only just got the turn, with two or more seats.
    pub new_turn: Option<PlayerId>,
}

impl View {
    pub(super) fn of(game: &StoredGame, list: &WordList, previous_turn: Option<PlayerId>) -> Self {
        let table = &game.table;
        Self {
            game: GameRef { id: game.id, occasion: table.setup.occasion },
            place: game.place,
            channel: game.channel,
            revision: table.revision,
            board: table.board(list),
            viewer: table.viewer(),
            locale: table.setup.locale,
            is_over: table.game.is_over(),
            has_turn_limit: table.turn_limit().is_some(),
            new_turn: table.turn().filter(|&player| Some(player) != previous_turn),
        }
    }

    /// The view of a table on which nothing has just happened.
    pub(super) fn unchanged(game: StoredGame, list: &WordList) -> Self {
        Self::of(&game, list, game.table.turn())
    }

    /// Whether typed commands reach this game, as they do the channel's own.
    pub fn takes_typed_moves(&self) -> bool {
        matches!(self.place, Place::Channel(_))
    }
}
