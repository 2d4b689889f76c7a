//! Boards as Discord messages.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{CreateAllowedMentions, CreateEmbed, UserId};

use super::{
    api::File,
    command_links::CommandLinks,
    components::{Component, Controls},
};
use crate::{
    board::{Board, Picture, Viewer},
    canvas,
    host::{Post, View},
    ids::PlayerId,
    settings::BoardStyle,
    voice::Locale,
};

pub const EPHEMERAL: u64 = 1 << 6;
pub const LOADING: u64 = 1 << 7;
pub const COMPONENTS_V2: u64 = 1 << 15;

const PICTURE_NAME: &str = "board.png";
const MOST_CONTENT: usize = 2000;
const MOST_TEXT: usize = 4000;
const MOST_ALT_TEXT: usize = 1024;

/// From richest to plainest: each is the fallback of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    Keyboard,
    Classic,
    TextOnly,
}

impl Style {
    pub fn plainer(self) -> Option<Self> {
        match self {
            Self::Keyboard => Some(Self::Classic),
            Self::Classic => Some(Self::TextOnly),
            Self::TextOnly => None,
        }
    }
}

impl From<BoardStyle> for Style {
    fn from(style: BoardStyle) -> Self {
        match style {
            BoardStyle::Keyboard => Self::Keyboard,
            BoardStyle::Classic => Self::Classic,
        }
    }
}

/// Something to say, with its picture drawn, that can still take any style.
pub struct Message {
    text: String,
    controls: Controls,
    /// Whether commands can do what its controls do.
    can_be_typed: bool,
    alt_text: Option<String>,
    file: Option<File>,
    /// The one person whom it may notify.
    pub ping: Option<PlayerId>,
    pub viewer: Viewer,
}

impl Message {
    pub fn of_page(page: Board, locale: Locale, viewer: Viewer, picture_size: u32) -> Self {
        let Board { text, keys, choices, buttons, subject, links, picture, summary: _ } = page;
        Self {
            text,
            controls: Controls { keys, choices, buttons, links, game: None, subject, locale },
            can_be_typed: false,
            file: picture.as_ref().and_then(|picture| draw(picture, picture_size)),
            alt_text: picture.map(|picture| clip(&picture.alt_text, MOST_ALT_TEXT).to_owned()),
            ping: None,
            viewer,
        }
    }

    /// Takes the board out of the view, and leaves only its summary.
    pub fn of_view(view: &mut View, picture_size: u32) -> Self {
        let board = std::mem::take(&mut view.board);
        view.board.summary.clone_from(&board.summary);
        let mut message = Self::of_page(board, view.locale, view.viewer, picture_size);
        message.controls.game = Some(view.game);
        message.can_be_typed = view.takes_typed_moves();
        message
    }

    pub fn of_post(post: Post, viewer: Viewer, picture_size: u32) -> Self {
        let mut message = Self::of_page(post.board, post.locale, viewer, picture_size);
        message.controls.game = Some(post.about);
        message
    }

    pub fn with_file(self, file: File) -> Self {
        Self { file: Some(file), ..self }
    }

    pub fn has_file(&self) -> bool {
        self.file.is_some()
    }

    /// Returns whether it had one. Any other file is the point of its message, and stays.
    pub fn drop_picture(&mut self) -> bool {
        self.file.take_if(|file| file.name == PICTURE_NAME).is_some()
    }

    /// The richest style, up to `wanted`, that can hold it.
    pub fn style(&self, wanted: Style) -> Style {
        if self.controls.fit_a_keyboard() { wanted } else { wanted.max(Style::Classic) }
    }

    pub fn body(
        &self,
        style: Style,
        is_edit: bool,
        links: Option<&CommandLinks>,
    ) -> (Body, Option<File>) {
        // Links are long, and not worth a line of text.
        let room = if style == Style::TextOnly { MOST_CONTENT } else { MOST_TEXT };
        let linked = links.map(|links| links.link(&self.text)).filter(|text| length(text) <= room);
        let mut body = Body::of_text(linked.as_ref().unwrap_or(&self.text), style);
        let file =
            self.file.clone().filter(|file| style != Style::TextOnly || file.name != PICTURE_NAME);
        if let Some(file) = &file {
            body.attachments
                .push(json!({ "id": 0, "filename": file.name, "description": self.alt_text }));
        }
        let pinged = self.ping.filter(|_| !is_edit).map(|player| UserId::new(player.0));
        body.allowed_mentions = body.allowed_mentions.users(pinged);
        // Whether a message is private is fixed when it is created.
        if self.viewer != Viewer::Everyone && !is_edit {
            body.flags |= EPHEMERAL;
        }
        match style {
            Style::Keyboard => {
                let picture =
                    |file: &File| Component::picture(&file.name, self.alt_text.as_deref());
                body.components.extend(file.as_ref().map(picture));
                body.components.extend(self.controls.as_keyboard());
            }
            Style::TextOnly if self.can_be_typed => {}
            Style::Classic | Style::TextOnly => body.components = self.controls.as_menus(),
        }
        (body, file)
    }
}

/// None if drawing panics: the move is saved by now, and the text alone is enough to play.
fn draw(picture: &Picture, size: u32) -> Option<File> {
    let png = catch_unwind(AssertUnwindSafe(|| canvas::render(&*picture.scene, size))).ok()?;
    Some(File { name: PICTURE_NAME.to_owned(), bytes: png.into() })
}

/// A message in one style. Every field is given, so that an edit leaves nothing of the one before.
#[derive(Default, Serialize)]
pub struct Body {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embeds: Option<Vec<CreateEmbed>>,
    components: Vec<Component>,
    attachments: Vec<Value>,
    /// Allows none by default, so that no text can ping anyone by itself.
    allowed_mentions: CreateAllowedMentions,
    flags: u64,
    #[serde(flatten)]
    pub nonce: Option<Value>,
}

impl Body {
    pub fn of_text(text: &str, style: Style) -> Self {
        let (content, embeds) = match style {
            Style::Keyboard => {
                let components = vec![Component::text(clip(text, MOST_TEXT))];
                return Self { components, flags: COMPONENTS_V2, ..Self::default() };
            }
            Style::Classic if length(text) > MOST_CONTENT => {
                ("", vec![CreateEmbed::new().description(clip(text, MOST_TEXT))])
            }
            Style::Classic | Style::TextOnly => (clip(text, MOST_CONTENT), Vec::new()),
        };
        Self { content: Some(content.to_owned()), embeds: Some(embeds), ..Self::default() }
    }
}

/// As Discord may count it.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// As many whole lines as fit, or else the beginning of the first.
fn clip(text: &str, limit: usize) -> &str {
    let mut units = 0;
    let overflow = text.char_indices().find(|(_, character)| {
        units += character.len_utf16();
        units > limit
    });
    let Some((end, character)) = overflow else { return text };
    let last_break = if character == '\n' { None } else { text[..end].rfind('\n') };
    &text[..last_break.unwrap_or(end)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_clipped_by_lines_and_counted_as_discord_counts() {
        assert_eq!(
            [4, 5, 7, 8].map(|limit| clip("ab\ncd\nef", limit)),
            ["ab", "ab\ncd", "ab\ncd", "ab\ncd\nef"]
        );
        assert_eq!([clip("жжжж", 3), clip("👻👻", 3)], ["жжж", "👻"]);
    }
}
