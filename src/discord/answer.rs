//! What a handler has to say. The table of commands says who sees a page.

use serenity::all::CreateModal;

use super::api::File;
use crate::{
    board::Board,
    host::{Post, View},
    ids::GameId,
};

pub enum Answer {
    /// A game's board or a race's message, in place of the one that was pressed if there is one.
    Moved(View),
    /// A new game's or race's first message. If it cannot be delivered, that is withdrawn.
    Started(View),
    /// A game's board or a race's message as a new one.
    NewBoard(View),
    /// A podium once more, in private.
    Podium(Post),
    Page(Board),
    /// A game's page that is posted only once.
    Shared(Board, GameId),
    /// Takes the place of the page whose button was pressed.
    Replacement(Board),
    Download {
        text: String,
        file: File,
        /// Whether the text is worth having where the file is refused.
        stands_alone: bool,
    },
    /// A refusal or an apology, which is always private. After a form it gets the text that was typed.
    Notice(Board),
    Form(CreateModal),
    Suggestions(Vec<String>),
}
