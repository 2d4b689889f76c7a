//! Validates messages, forms and commands against the limits in Discord's documentation.

use std::collections::HashSet;

use serde_json::Value;

pub const EPHEMERAL: u64 = 1 << 6;
pub const COMPONENTS_V2: u64 = 1 << 15;

pub type Checked = Result<(), String>;

pub fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

/// Returns all the components of a message, form or component, including nested ones.
pub fn components(holder: &Value) -> Vec<&Value> {
    items(&holder["components"])
        .flat_map(|component| [vec![component], components(component)].concat())
        .collect()
}

pub fn check_message(message: &Value) -> Checked {
    let all = components(message);
    let is_v2 = message["flags"].as_u64().unwrap() & COMPONENTS_V2 != 0;
    let has_text = length(&message["content"]) > 0 || items(&message["embeds"]).count() > 0;
    if is_v2 {
        require(!has_text, "content or embeds in a V2 message")?;
        require(all.len() <= 40, "over 40 components")?;
        require(
            all.iter().map(|component| length(&component["content"])).sum::<usize>() <= 4000,
            "over 4000 characters",
        )?;
    } else {
        require(has_text && length(&message["content"]) <= 2000, "content of the wrong length")?;
        require(
            items(&message["embeds"]).all(|embed| length(&embed["description"]) <= 4096),
            "a long embed",
        )?;
        let rows: Vec<_> = items(&message["components"]).collect();
        require(
            rows.len() <= 5 && rows.iter().all(|row| row["type"] == 1),
            "more than five plain rows",
        )?;
    }
    let shown: Vec<_> = all
        .iter()
        .flat_map(|c| items(&c["items"]))
        .map(|item| item["media"]["url"].clone())
        .collect();
    let attached = items(&message["attachments"])
        .map(|file| format!("attachment://{}", file["filename"].as_str().unwrap()));
    require(
        !is_v2 || shown == attached.collect::<Vec<_>>(),
        "the gallery and the attachments differ",
    )?;
    check_components(&all)
}

pub fn check_form(form: &Value) -> Checked {
    require(
        (1..=45).contains(&length(&form["title"])) && length(&form["custom_id"]) <= 100,
        "a form's title or id",
    )?;
    check_components(&components(form))
}

pub fn check_command(command: &Value) -> Checked {
    let fits = |text: &Value| (1..=100).contains(&length(text));
    let name = &command["name"];
    require((1..=32).contains(&length(name)), "a command's name")?;
    let translations =
        command["description_localizations"].as_object().into_iter().flat_map(|map| map.values());
    require(
        translations.chain([&command["description"]]).all(fits),
        &format!("the description of {name}"),
    )?;
    require(items(&command["choices"]).all(|choice| fits(&choice["name"])), "a choice's name")?;
    let optional = items(&command["options"]).map(|option| option["required"] != true);
    require(optional.is_sorted(), "required options must come first")?;
    items(&command["options"]).try_for_each(check_command)
}

fn check_components(all: &[&Value]) -> Checked {
    let mut ids = HashSet::new();
    for component in all {
        let id = &component["custom_id"];
        require(
            id.is_null() || (1..=100).contains(&length(id)) && ids.insert(id),
            "a long or repeated custom_id",
        )?;
        let inside: Vec<_> = items(&component["components"]).collect();
        let is_sound = match component["type"].as_u64() {
            Some(1) => {
                inside.len() == 1
                    || (1..=5).contains(&inside.len()) && inside.iter().all(|c| c["type"] == 2)
            }
            Some(2) => {
                (1..=80).contains(&length(&component["label"]))
                    && id.is_null() != component["url"].is_null()
            }
            Some(3) => (1..=25).contains(&items(&component["options"]).count()),
            Some(4) => (1..=45).contains(&length(&component["label"])),
            kind => matches!(kind, Some(10 | 12)),
        };
        require(is_sound, &format!("the component {component}"))?;
    }
    Ok(())
}

pub fn require(holds: bool, fault: &str) -> Checked {
    if holds { Ok(()) } else { Err(fault.to_owned()) }
}

fn length(text: &Value) -> usize {
    text.as_str().map_or(0, |text| text.chars().count())
}
