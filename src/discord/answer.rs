//! What a handler has to say. The table of commands says who sees a page.

use serenity::all::CreateModal;

use super::api::File;
use crate::{
    board::Board,
    host::{Post, RaceView, View},
    ids::GameId,
};

pub enum Answer {
    /// A game's board after a move, in place of the one that was pressed where that can be.
    Moved(View),
    /// A new game's first board. If it cannot be delivered, the game is withdrawn.
    Started(View),
    /// A game's board as a new message.
    NewBoard(View),
    /// A race's message as a new one.
    NewRace(RaceView),
    /// The message of a race that has just been ended, in place of the one that was pressed.
    RaceEnded(RaceView),
    /// A podium once more, in private.
    Podium(Post),
    Page(Board),
    /// A game's page that is posted only once.
    Shared(Board, GameId),
    /// A word to the caller, and then the board for the channel.
    PageThenBoard(String, View),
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
