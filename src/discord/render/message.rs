//! Converts boards and pages into Discord messages.

use std::panic::{AssertUnwindSafe, catch_unwind};

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{CreateAllowedMentions, CreateEmbed, UserId};

use super::{
    command_links::CommandLinks,
    components::{Component, Controls},
};
use crate::{
    canvas,
    discord::rest::client::File,
    host::{GameRef, Post, Recap, View},
    i18n::{Locale, truncate, utf16_length},
    ids::PlayerId,
    page::{Page, Picture, Viewer},
    settings::BoardStyle,
};

pub const EPHEMERAL: u64 = 1 << 6;
/// The message flag of a placeholder that has not been filled yet.
pub const LOADING: u64 = 1 << 7;
pub const COMPONENTS_V2: u64 = 1 << 15;

const PICTURE_NAME: &str = "board.png";
/// Discord's length limit for a message's plain content. All three limits are in UTF-16 units.
const MAX_CONTENT_LENGTH: usize = 2000;
/// The length limit for text in a Components V2 message or an embed.
const MAX_TEXT_LENGTH: usize = 4000;
const MAX_ALT_TEXT_LENGTH: usize = 1024;

/// A message's layout, ordered from richest to plainest. Each style is the fallback for the one
/// before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// Components V2, with a button for each letter.
    Keyboard,
    /// Ordinary content and an attached picture, with the letters in select menus.
    Classic,
    /// No picture, and no controls either if moves can be typed as commands.
    TextOnly,
}

impl Style {
    /// Returns the style to fall back to, or `None` for the plainest.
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

/// A message whose picture has been rendered, but whose style is not chosen yet.
pub struct Message {
    text: String,
    controls: Controls,
    /// Whether slash commands can replace the controls, so that the text-only style can omit them.
    can_be_typed: bool,
    alt_text: Option<String>,
    files: Vec<File>,
    /// The only players whom the message may notify.
    pub pings: Vec<PlayerId>,
    pub viewer: Viewer,
}

impl Message {
    /// Builds a message from a page, and renders its picture as a square of `picture_size` pixels a
    /// side. If rendering panics, the message has no picture.
    pub fn from_page(page: Page, locale: Locale, viewer: Viewer, picture_size: u32) -> Self {
        let Page {
            text,
            menus,
            keys,
            dynamic_buttons,
            buttons,
            button_argument,
            links,
            picture,
            summary: _,
        } = page;
        Self {
            text,
            controls: Controls {
                menus,
                keys,
                dynamic_buttons,
                buttons,
                links,
                game: None,
                button_argument,
                locale,
            },
            can_be_typed: false,
            files: Vec::from_iter(picture.as_ref().and_then(|picture| draw(picture, picture_size))),
            alt_text: picture
                .map(|picture| truncate(&picture.alt_text, MAX_ALT_TEXT_LENGTH).to_owned()),
            pings: Vec::new(),
            viewer,
        }
    }

    /// Builds a message from a view, and renders the board's picture. It moves the board out of the
    /// view, leaving only its summary.
    pub fn from_view(view: &mut View, picture_size: u32) -> Self {
        let board = std::mem::take(&mut view.board);
        view.board.summary.clone_from(&board.summary);
        let message = Self::from_page(board, view.locale, view.viewer, picture_size);
        Self { can_be_typed: view.takes_typed_moves(), ..message.for_game(view.game) }
    }

    /// Builds a message from a podium, whose buttons refer to its game or race, and renders its
    /// picture.
    pub fn from_post(post: Post, viewer: Viewer, picture_size: u32) -> Self {
        let mut message =
            Self::from_page(post.page, post.locale, viewer, picture_size).for_game(post.about);
        message.pings.extend(post.ping.filter(|_| viewer == Viewer::Everyone));
        message
    }

    /// Builds the message of a recap, which pings those who have asked for a reminder, and renders
    /// its picture.
    pub fn from_recap(recap: Recap, picture_size: u32) -> Self {
        Self {
            pings: recap.reminded,
            ..Self::from_page(recap.page, recap.locale, Viewer::Everyone, picture_size)
        }
    }

    /// Makes the message's buttons refer to a game, a race or a lobby.
    pub fn for_game(mut self, game: GameRef) -> Self {
        self.controls.game = Some(game);
        self
    }

    /// Attaches files, in place of any picture.
    pub fn with_files(self, files: Vec<File>) -> Self {
        Self { files, ..self }
    }

    pub fn locale(&self) -> Locale {
        self.controls.locale
    }

    /// Returns a style in which the whole text fits without an embed. A mention in an embed
    /// notifies no one, and a channel may not allow embeds.
    pub fn style_without_embed(&self) -> Style {
        if utf16_length(&self.text) > MAX_CONTENT_LENGTH { Style::Keyboard } else { Style::Classic }
    }

    pub fn has_file(&self) -> bool {
        !self.files.is_empty()
    }

    /// Removes the picture, and returns whether there was one. Any other attachment stays, as it is
    /// the purpose of its message.
    pub fn drop_picture(&mut self) -> bool {
        self.files.pop_if(|file| file.name == PICTURE_NAME).is_some()
    }

    /// Returns the richest style that has room for the controls and is no richer than `wanted`.
    pub fn richest_style(&self, wanted: Style) -> Style {
        if self.controls.fit_a_keyboard() { wanted } else { wanted.max(Style::Classic) }
    }

    /// Builds the request body in the given style, and returns it with the files to upload. Text
    /// that is too long is cut, and an edit pings no one. `links` makes command names clickable.
    pub fn body(
        &self,
        style: Style,
        is_edit: bool,
        links: Option<&CommandLinks>,
    ) -> (Body, Vec<File>) {
        // Command mentions are long, so they are left out if they would cause the text to be cut.
        let max_length =
            if style == Style::TextOnly { MAX_CONTENT_LENGTH } else { MAX_TEXT_LENGTH };
        let linked = links
            .map(|links| links.link_commands(&self.text))
            .filter(|text| utf16_length(text) <= max_length);
        let mut body = Body::from_text(linked.as_ref().unwrap_or(&self.text), style);
        let mut files = self.files.clone();
        files.retain(|file| style != Style::TextOnly || file.name != PICTURE_NAME);
        for (id, file) in files.iter().enumerate() {
            body.attachments
                .push(json!({ "id": id, "filename": file.name, "description": self.alt_text }));
        }
        let pinged = self.pings.iter().filter(|_| !is_edit).map(|player| UserId::new(player.0));
        body.allowed_mentions = body.allowed_mentions.users(pinged);
        // Only a new message takes the ephemeral flag, as an edit cannot change it.
        if self.viewer != Viewer::Everyone && !is_edit {
            body = body.ephemeral();
        }
        match style {
            Style::Keyboard => {
                let picture =
                    |file: &File| Component::picture(&file.name, self.alt_text.as_deref());
                body.components.extend(files.iter().map(picture));
                body.components.extend(self.controls.as_keyboard());
            }
            Style::TextOnly if self.can_be_typed => {}
            Style::Classic | Style::TextOnly => body.components = self.controls.as_menus(),
        }
        (body, files)
    }
}

/// Renders a picture as a PNG file of `size` by `size` pixels. Returns `None` if rendering panics,
/// because the move is already saved and the text alone is enough to play by.
fn draw(picture: &Picture, size: u32) -> Option<File> {
    let png = catch_unwind(AssertUnwindSafe(|| canvas::render(&*picture.scene, size))).ok()?;
    Some(File { name: PICTURE_NAME.to_owned(), bytes: png.into() })
}

/// The JSON body of a message in one style. Empty fields are sent too, so that an edit clears
/// everything from the previous version.
#[derive(Default, Serialize)]
pub struct Body {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embeds: Option<Vec<CreateEmbed>>,
    components: Vec<Component>,
    attachments: Vec<Value>,
    /// The mentions that notify. The default allows none, so that text alone cannot ping anyone.
    allowed_mentions: CreateAllowedMentions,
    flags: u64,
    /// The `nonce` and `enforce_nonce` fields, by which Discord recognises a repeated post.
    #[serde(flatten)]
    nonce: Option<Value>,
}

impl Body {
    /// Gives a channel post a nonce, which keeps a retry from posting it twice.
    pub fn with_nonce(self, nonce: u64) -> Self {
        Self { nonce: Some(json!({ "nonce": nonce.to_string(), "enforce_nonce": true })), ..self }
    }

    pub fn ephemeral(self) -> Self {
        Self { flags: self.flags | EPHEMERAL, ..self }
    }

    /// Builds a body that holds only text, cut to fit. In the classic style, text that is too long
    /// for the content goes into an embed.
    pub fn from_text(text: &str, style: Style) -> Self {
        let (content, embeds) = match style {
            Style::Keyboard => {
                let components = vec![Component::text(truncate(text, MAX_TEXT_LENGTH))];
                return Self { components, flags: COMPONENTS_V2, ..Self::default() };
            }
            Style::Classic if utf16_length(text) > MAX_CONTENT_LENGTH => {
                ("", vec![CreateEmbed::new().description(truncate(text, MAX_TEXT_LENGTH))])
            }
            Style::Classic | Style::TextOnly => (truncate(text, MAX_CONTENT_LENGTH), Vec::new()),
        };
        Self { content: Some(content.to_owned()), embeds: Some(embeds), ..Self::default() }
    }
}
