//! Inspects a message or form as a user saw it.

use serde_json::Value;

use super::{
    Channel,
    limits::{COMPONENTS_V2, EPHEMERAL, components, items},
};

#[derive(Clone)]
pub struct Shown {
    pub json: Value,
    pub channel: Channel,
}

impl Shown {
    pub fn text(&self) -> String {
        let texts =
            components(&self.json).into_iter().chain([&self.json]).map(|holder| &holder["content"]);
        let embedded = items(&self.json["embeds"]).map(|embed| &embed["description"]);
        texts.chain(embedded).filter_map(Value::as_str).collect()
    }

    #[track_caller]
    pub fn says(&self, part: &str) -> &Self {
        assert!(self.text().contains(part), "{part:?} not in {:?}", self.text());
        self
    }

    /// Asserts that the message is ephemeral and contains `part`.
    #[track_caller]
    pub fn whispers(&self, part: &str) -> &Self {
        assert!(self.is_private(), "{:?} is public", self.text());
        self.says(part)
    }

    /// Returns the first code span or block without its white space. On a board, that is the word
    /// as revealed so far.
    pub fn revealed(&self) -> String {
        let text = self.text().replace("\\`", "").replace("```", "`");
        text.split('`').nth(1).unwrap_or_default().split_whitespace().collect()
    }

    pub fn is_private(&self) -> bool {
        self.has_flag(EPHEMERAL)
    }

    pub fn is_keyboard(&self) -> bool {
        self.has_flag(COMPONENTS_V2)
    }

    pub fn has_picture(&self) -> bool {
        self.json["attachments"][0]["filename"] == "board.png"
    }

    pub fn pings(&self) -> Vec<u64> {
        items(&self.json["allowed_mentions"]["users"]).filter_map(super::standin::id_in).collect()
    }

    /// Finds the enabled button with this label, or the enabled menu with an entry of this label.
    pub fn control(&self, label: &str) -> Option<&Value> {
        let offers = |control: &&Value| {
            control["label"] == label
                || items(&control["options"]).any(|entry| entry["label"] == label)
        };
        components(&self.json)
            .into_iter()
            .filter(|control| control["disabled"] != true)
            .find(offers)
    }

    fn has_flag(&self, flag: u64) -> bool {
        self.json["flags"].as_u64().unwrap_or(0) & flag != 0
    }
}
