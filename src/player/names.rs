//! The names that have passed the filter, in the form that each kind of output needs.

use std::collections::BTreeMap;

use unicode_bidi::{BidiClass, bidi_class};

use crate::{ids::PlayerId, voice::markdown::escape};

/// Stands for someone who has asked to be forgotten.
const UNKNOWN_NAME: &str = "?";
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_DIRECTIONAL_ISOLATE: char = '\u{2069}';

/// How each person in one message is shown.
#[derive(Clone, Debug, Default)]
pub struct Names(pub(super) BTreeMap<PlayerId, ShownName>);

#[derive(Clone, Debug)]
pub(super) struct ShownName {
    pub name: String,
    /// What tells them from someone else of that name.
    pub tag: Option<String>,
    /// Set if the font cannot draw the name.
    pub instead_in_pictures: Option<String>,
    pub is_ranked: bool,
}

impl Names {
    /// The name for a message, in bold.
    pub fn bold(&self, player: PlayerId) -> String {
        self.compose(player, |name| format!("**{}**", escape(&isolate(name))), escape)
    }

    /// The name for a message.
    pub fn escaped(&self, player: PlayerId) -> String {
        self.compose(player, |name| escape(&isolate(name)), escape)
    }

    /// The name for a line of text that has no Markdown, such as alt text.
    pub fn plain(&self, player: PlayerId) -> String {
        self.compose(player, isolate, str::to_owned)
    }

    /// The name for a cell of a spreadsheet, where it has no line to reorder.
    pub fn cell(&self, player: PlayerId) -> String {
        self.compose(player, str::to_owned, str::to_owned)
    }

    /// The name for a picture.
    pub fn drawable(&self, player: PlayerId) -> String {
        let instead = self.0.get(&player).and_then(|shown| shown.instead_in_pictures.clone());
        instead.unwrap_or_else(|| self.cell(player))
    }

    /// Whether someone may stand in a ranking: they are not banned, kicked or forgotten.
    pub fn ranks(&self, player: PlayerId) -> bool {
        self.0.get(&player).is_some_and(|shown| shown.is_ranked)
    }

    /// Keeps these players out of rankings too.
    pub fn leaving_unranked(mut self, players: &[PlayerId]) -> Self {
        for (_, shown) in self.0.iter_mut().filter(|(id, _)| players.contains(id)) {
            shown.is_ranked = false;
        }
        self
    }

    fn compose(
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

/// Puts direction marks around a name with right-to-left script in it, which would otherwise
/// reorder the numbers and names beside it.
pub fn isolate(name: &str) -> String {
    let is_right_to_left =
        |character| matches!(bidi_class(character), BidiClass::R | BidiClass::AL | BidiClass::AN);
    if name.contains(is_right_to_left) {
        format!("{FIRST_STRONG_ISOLATE}{name}{POP_DIRECTIONAL_ISOLATE}")
    } else {
        name.to_owned()
    }
}
