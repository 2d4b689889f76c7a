//! Formats filtered player names for each kind of output: Markdown, plain text, spreadsheets and
//! pictures.

use std::collections::BTreeMap;

use unicode_bidi::{BidiClass, bidi_class};

use crate::{i18n::markdown::escape, ids::PlayerId};

/// The placeholder for a player with no known name, such as one who has asked to be forgotten.
const UNKNOWN_NAME: &str = "?";
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_DIRECTIONAL_ISOLATE: char = '\u{2069}';

/// The filtered names of the players who appear in one message. Any other player is shown as "?".
#[derive(Clone, Debug, Default)]
pub struct Names(pub(super) BTreeMap<PlayerId, ShownName>);

/// How one player is shown in a message.
#[derive(Clone, Debug)]
pub(super) struct ShownName {
    pub name: String,
    /// The username or number shown in brackets when another player has the same name.
    pub tag: Option<String>,
    /// The name to use in pictures, if `name` cannot be drawn or would be unacceptable once drawn.
    pub picture_fallback: Option<String>,
    pub is_ranked: bool,
}

impl Names {
    /// Returns the player's name in bold, escaped for Markdown.
    pub fn bold(&self, player: PlayerId) -> String {
        self.format_name(player, |name| format!("**{}**", escape(&isolate_bidi(name))), escape)
    }

    /// Returns the player's name, escaped for Markdown.
    pub fn escaped(&self, player: PlayerId) -> String {
        self.format_name(player, |name| escape(&isolate_bidi(name)), escape)
    }

    /// Returns the player's name unescaped, for text without Markdown such as alt text.
    pub fn plain(&self, player: PlayerId) -> String {
        self.format_name(player, isolate_bidi, str::to_owned)
    }

    /// Returns the player's name for a spreadsheet cell. It has no direction marks, as the cell has
    /// no other text that a right-to-left name could reorder.
    pub fn for_spreadsheet(&self, player: PlayerId) -> String {
        self.format_name(player, str::to_owned, str::to_owned)
    }

    /// Returns the player's name as it may be drawn in a picture.
    pub fn drawable(&self, player: PlayerId) -> String {
        let instead = self.0.get(&player).and_then(|shown| shown.picture_fallback.clone());
        instead.unwrap_or_else(|| self.for_spreadsheet(player))
    }

    /// Returns whether a player may appear in rankings: they are not banned, kicked or forgotten.
    /// It is also false for a player who is not among these names.
    pub fn is_ranked(&self, player: PlayerId) -> bool {
        self.0.get(&player).is_some_and(|shown| shown.is_ranked)
    }

    /// Additionally excludes these players from rankings.
    pub fn with_unranked(mut self, players: &[PlayerId]) -> Self {
        for (_, shown) in self.0.iter_mut().filter(|(id, _)| players.contains(id)) {
            shown.is_ranked = false;
        }
        self
    }

    /// Formats a player's name with `write_name`, followed in brackets by any tag, formatted with
    /// `write_tag`.
    fn format_name(
        &self,
        player: PlayerId,
        write_name: fn(&str) -> String,
        write_tag: fn(&str) -> String,
    ) -> String {
        match self.0.get(&player) {
            Some(ShownName { name, tag: Some(tag), .. }) => {
                format!("{} ({})", write_name(name), write_tag(tag))
            }
            Some(ShownName { name, tag: None, .. }) => write_name(name),
            None => write_name(UNKNOWN_NAME),
        }
    }
}

/// Wraps a name in Unicode direction isolates if it contains right-to-left script, which would
/// otherwise reorder the numbers and names beside it.
pub fn isolate_bidi(name: &str) -> String {
    let is_right_to_left =
        |character| matches!(bidi_class(character), BidiClass::R | BidiClass::AL | BidiClass::AN);
    if name.contains(is_right_to_left) {
        format!("{FIRST_STRONG_ISOLATE}{name}{POP_DIRECTIONAL_ISOLATE}")
    } else {
        name.to_owned()
    }
}
