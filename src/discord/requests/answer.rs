//! Defines the responses that a handler can return.

use serenity::all::CreateModal;

use crate::{
    discord::rest::client::File,
    host::{Post, View},
    ids::GameId,
    page::Page,
};

/// A handler's response to an interaction. The command table decides who sees a page.
pub enum Answer {
    /// A game's board or the message of a race or lobby, which replaces the pressed message if
    /// there is one.
    UpdatedBoard(View),
    /// The first message of a new game, race or lobby, which is removed if the message cannot be
    /// delivered.
    Started(View),
    /// A game's board or the message of a race or lobby, posted as a new message.
    NewBoard(View),
    /// A finished race's podium, shown again as an ephemeral message.
    Podium(Post),
    /// A page, sent as a new message.
    Page(Page),
    /// A public page about a game, which may be posted only once. If it is not delivered, it can be
    /// shared again.
    SharedPage(Page, GameId),
    /// A page that replaces the message whose button was pressed.
    Replacement(Page),
    /// A page with files attached.
    Download {
        page: Page,
        files: Vec<File>,
        /// Whether the text is still worth sending if Discord rejects the files.
        text_is_useful_alone: bool,
    },
    /// A page that is ephemeral whatever the command, such as a refusal or an apology. In response
    /// to a form, the text that was typed is attached so that it is not lost.
    Notice(Page),
    Form(CreateModal),
    /// The autocomplete choices for an option.
    Suggestions(Vec<Suggestion>),
}

/// One choice that autocomplete offers.
pub struct Suggestion {
    pub label: String,
    /// What the option is set to if this is chosen.
    pub value: String,
}
