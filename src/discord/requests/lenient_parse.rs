//! Recovers interactions that serenity fails to parse. serenity requires many fields that the bot
//! never uses, and shapes that Discord does not guarantee, so the JSON is reduced to the fields
//! that `Incoming::from_interaction` uses and parsed again.

use serde_json::{Map, Value, json};
use serenity::all::Interaction;

/// The dummy value for ids that serenity requires but the bot does not read.
const DUMMY_ID: &str = "1";

/// Parses an interaction from only the fields that the bot uses. Returns `None` if one of those is
/// itself missing or malformed.
pub fn parse_leniently(raw: &Value) -> Option<Interaction> {
    let used = [
        "id",
        "type",
        "token",
        "guild_id",
        "context",
        "authorizing_integration_owners",
        "channel_id",
        "locale",
        "guild_locale",
        "app_permissions",
        "attachment_size_limit",
    ];
    let unused = json!({ "application_id": DUMMY_ID, "version": 1, "entitlements": [] });
    let mut pared = keep_fields(raw, &used, unused);
    // `channel_id` is optional, and Discord is replacing it with `channel.id`.
    if pared["channel_id"].is_null() {
        pared["channel_id"] = raw["channel"]["id"].clone();
    }
    pared["data"] = reduce_data(&raw["data"]);
    if raw["channel"]["type"].is_u64() {
        pared["channel"] =
            keep_fields(&raw["channel"], &["type", "parent_id"], json!({ "id": DUMMY_ID }));
    }
    if raw["member"].is_object() {
        pared["member"] = reduce_member(&raw["member"]);
        pared["member"]["user"] = reduce_user(&raw["member"]["user"]);
    } else {
        pared["user"] = reduce_user(&raw["user"]);
    }
    if raw["message"].is_object() {
        pared["message"] = reduce_message(&raw["message"]);
    }
    serde_json::from_value(pared).ok()
}

/// Copies the `used` fields of `raw` into `defaults`, which holds dummy values for the other fields
/// that serenity requires, and returns the result.
fn keep_fields(raw: &Value, used: &[&str], mut defaults: Value) -> Value {
    for &field in used.iter().filter(|&&field| !raw[field].is_null()) {
        defaults[field] = raw[field].clone();
    }
    defaults
}

/// Reduces the `data` of a command, press or form to the fields that the bot uses.
fn reduce_data(raw: &Value) -> Value {
    let used = ["name", "options", "custom_id", "component_type", "values"];
    let mut pared = keep_fields(raw, &used, json!({ "id": DUMMY_ID, "type": 1 }));
    let resolved = |kind: &str, pare_one: fn(&Value) -> Value| -> Map<String, Value> {
        let by_id = raw["resolved"][kind].as_object().into_iter().flatten();
        by_id.map(|(id, value)| (id.clone(), pare_one(value))).collect()
    };
    pared["resolved"] = json!({
        "users": resolved("users", reduce_user),
        "members": resolved("members", reduce_member),
        "attachments": resolved("attachments", reduce_attachment),
    });
    let fields = items(&raw["components"]).flat_map(|row| items(&row["components"]));
    let fields =
        fields.map(|field| keep_fields(field, &["custom_id", "value"], json!({ "type": 4 })));
    pared["components"] = json!([{ "type": 1, "components": fields.collect::<Value>() }]);
    pared
}

fn reduce_user(raw: &Value) -> Value {
    keep_fields(raw, &["id", "username", "global_name"], json!({ "username": "" }))
}

fn reduce_member(raw: &Value) -> Value {
    let unused = json!({ "roles": [], "deaf": false, "mute": false, "flags": 0 });
    keep_fields(raw, &["nick", "permissions"], unused)
}

fn reduce_attachment(raw: &Value) -> Value {
    keep_fields(raw, &["filename", "url", "size"], json!({ "id": DUMMY_ID, "proxy_url": "" }))
}

fn reduce_message(raw: &Value) -> Value {
    let embeds: Value = items(&raw["embeds"]).map(|_| json!({})).collect();
    let unused = json!({
        "channel_id": DUMMY_ID, "author": { "id": DUMMY_ID, "username": "" }, "type": 0, "content": "",
        "timestamp": "2015-01-01T00:00:00Z", "tts": false, "pinned": false, "embeds": embeds,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [],
    });
    keep_fields(raw, &["id", "content"], unused)
}

/// Iterates over a JSON array. Any other value gives no items.
fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}
