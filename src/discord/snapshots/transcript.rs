//! Writes the JSON of a Discord message or form as text that is easy to read in a diff.

use serde_json::Value;

use crate::discord::render::custom_id;

/// Returns a line for each part of a message or form: its text, its files, and each row of buttons.
pub fn lines(body: &Value) -> Vec<String> {
    let mut lines = Vec::from_iter(body["title"].as_str().map(|title| format!("Form: {title}")));
    lines.extend(text(&body["content"]));
    lines.extend(items(&body["embeds"]).filter_map(|embed| text(&embed["description"])));
    for component in items(&body["components"]) {
        lines.extend(text(&component["content"]));
        let row: Vec<String> = items(&component["components"]).map(control).collect();
        if !row.is_empty() {
            lines.push(row.join(" "));
        }
    }
    for file in items(&body["attachments"]) {
        let alt_text = text(&file["description"]).map(|alt_text| format!(": {alt_text}"));
        lines.push(format!("<{}{}>", string(&file["filename"]), alt_text.unwrap_or_default()));
    }
    lines
}

/// Returns every button, menu and field of a message or form.
pub fn controls(body: &Value) -> impl Iterator<Item = &Value> {
    items(&body["components"]).flat_map(|row| items(&row["components"]))
}

pub fn string(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn control(control: &Value) -> String {
    let mut parts = Vec::from_iter(text(&control["label"]).or(text(&control["placeholder"])));
    let labels: Vec<&str> = items(&control["options"]).map(|it| string(&it["label"])).collect();
    let are_letters = labels.iter().all(|label| label.chars().count() <= 2);
    parts.extend(text(&labels.join(if are_letters { "" } else { ", " }).into()));
    let is_button = control["type"] == 2;
    parts.extend(match control["style"].as_u64().filter(|_| is_button) {
        Some(1) => Some("blue".to_owned()),
        Some(3) => Some("green".to_owned()),
        Some(4) => Some("red".to_owned()),
        _ => None,
    });
    if control["disabled"] == true {
        parts.push("off".to_owned());
    }
    parts.extend(text(&control["url"]));
    parts.extend(text(&control["value"]).map(|value| format!("{value:?}")));
    parts.extend(id_of_a_games_control(string(&control["custom_id"])));
    format!("[{}]", parts.join(" | "))
}

/// Returns the id of a control that names a game, with its random numbers left out. These ids must
/// never change, because the boards of stored games carry them. Any other id is free to change, and
/// gives None.
fn id_of_a_games_control(id: &str) -> Option<String> {
    let game = custom_id::parse(id).game?;
    let mut id = id.to_owned();
    if let Some(race) = game.occasion.race() {
        id = id.replace(&format!("{:x}", race.0), "RACE");
    }
    Some(id.replace(&format!("{:x}", game.id.0), "GAME"))
}

fn text(value: &Value) -> Option<String> {
    value.as_str().filter(|text| !text.is_empty()).map(str::to_owned)
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
