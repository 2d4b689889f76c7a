//! Recovers interactions that serenity fails to parse. serenity requires many fields that the bot
//! never uses, and shapes that Discord does not guarantee, so the JSON is reduced to the fields
//! that `Incoming::read` uses and parsed again.

use serde_json::{Map, Value, json};
use serenity::all::Interaction;

/// The dummy value for ids that serenity requires but the bot does not read.
const ANY_ID: &str = "1";

/// Parses an interaction from only the fields that the bot uses. Returns `None` if one of those is
/// itself missing or malformed.
pub fn salvage(raw: &Value) -> Option<Interaction> {
    let used = [
        "id",
        "type",
        "token",
        "guild_id",
        "channel_id",
        "locale",
        "guild_locale",
        "app_permissions",
        "attachment_size_limit",
    ];
    let unused = json!({ "application_id": ANY_ID, "version": 1, "entitlements": [] });
    let mut pared = pare(raw, &used, unused);
    // `channel_id` is optional, and Discord is replacing it with `channel.id`.
    if pared["channel_id"].is_null() {
        pared["channel_id"] = raw["channel"]["id"].clone();
    }
    pared["data"] = data(&raw["data"]);
    if raw["channel"]["type"].is_u64() {
        pared["channel"] = pare(&raw["channel"], &["type", "parent_id"], json!({ "id": ANY_ID }));
    }
    if raw["member"].is_object() {
        pared["member"] = member(&raw["member"]);
        pared["member"]["user"] = user(&raw["member"]["user"]);
    } else {
        pared["user"] = user(&raw["user"]);
    }
    if raw["message"].is_object() {
        pared["message"] = message(&raw["message"]);
    }
    serde_json::from_value(pared).ok()
}

/// Copies the `used` fields of `raw` into `unused`, which holds dummy values for the other fields
/// that serenity requires, and returns the result.
fn pare(raw: &Value, used: &[&str], mut unused: Value) -> Value {
    for &field in used.iter().filter(|&&field| !raw[field].is_null()) {
        unused[field] = raw[field].clone();
    }
    unused
}

fn data(raw: &Value) -> Value {
    let used = ["name", "options", "custom_id", "component_type", "values"];
    let mut pared = pare(raw, &used, json!({ "id": ANY_ID, "type": 1 }));
    let resolved = |kind: &str, pare_one: fn(&Value) -> Value| -> Map<String, Value> {
        let by_id = raw["resolved"][kind].as_object().into_iter().flatten();
        by_id.map(|(id, value)| (id.clone(), pare_one(value))).collect()
    };
    pared["resolved"] = json!({
        "users": resolved("users", user),
        "members": resolved("members", member),
        "attachments": resolved("attachments", attachment),
    });
    let fields = items(&raw["components"]).flat_map(|row| items(&row["components"]));
    let fields = fields.map(|field| pare(field, &["custom_id", "value"], json!({ "type": 4 })));
    pared["components"] = json!([{ "type": 1, "components": fields.collect::<Value>() }]);
    pared
}

fn user(raw: &Value) -> Value {
    pare(raw, &["id", "username", "global_name"], json!({ "username": "" }))
}

fn member(raw: &Value) -> Value {
    let unused = json!({ "roles": [], "deaf": false, "mute": false, "flags": 0 });
    pare(raw, &["nick", "permissions"], unused)
}

fn attachment(raw: &Value) -> Value {
    pare(raw, &["filename", "url", "size"], json!({ "id": ANY_ID, "proxy_url": "" }))
}

fn message(raw: &Value) -> Value {
    let embeds: Value = items(&raw["embeds"]).map(|_| json!({})).collect();
    let unused = json!({
        "channel_id": ANY_ID, "author": { "id": ANY_ID, "username": "" }, "type": 0, "content": "",
        "timestamp": "2015-01-01T00:00:00Z", "tts": false, "pinned": false, "embeds": embeds,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
    });
    pare(raw, &["id", "content"], unused)
}

fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}
