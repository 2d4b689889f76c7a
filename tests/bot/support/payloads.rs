//! Builds the JSON payloads that Discord sends, with the fields that serenity requires.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::SystemTime,
};

use serde_json::{Value, json};

pub const APPLICATION: &str = "1100000000000000001";
const MANAGE_GUILD: u64 = 1 << 5;
const SEND_MESSAGES: u64 = 1 << 11;
const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
const MEMBER: u64 = SEND_MESSAGES | CREATE_PUBLIC_THREADS;
const MANAGE_MESSAGES: u64 = 1 << 13;
/// The permissions that the bot's invitation link asks for.
const INVITED: u64 = 309_237_697_536;
/// The bot's permissions in a direct message, which include neither View Channel nor Send Messages.
const IN_A_DIRECT_MESSAGE: u64 = 442_368;

pub const ADMIN: User =
    User { id: 1000, name: "Admin", permissions: MANAGE_GUILD | MEMBER, locale: "en-US" };
pub const ANA: User = User { id: 1001, name: "Ana", permissions: MEMBER, ..ADMIN };
pub const BEN: User = User { id: 1002, name: "Ben", ..ANA };
pub const CAI: User = User { id: 1003, name: "Cai", ..ANA };
pub const MOD: User = User { id: 1004, name: "Mod", permissions: MANAGE_MESSAGES | MEMBER, ..ANA };

pub fn snowflake() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now =
        (SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64 - 1_420_070_400_000) << 22;
    LAST.fetch_max(now, Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed)
}

#[derive(Clone, Copy)]
pub struct User {
    pub id: u64,
    pub name: &'static str,
    pub permissions: u64,
    pub locale: &'static str,
}

impl User {
    pub fn json(self) -> Value {
        json!({ "id": self.id.to_string(), "username": format!("user{}", self.id), "global_name": self.name, "discriminator": "0", "avatar": null })
    }
}

#[derive(Clone, Copy)]
pub struct Channel {
    /// The server's id, or `None` for a direct message.
    pub guild: Option<u64>,
    pub id: u64,
    /// The parent channel's id, if this is a thread.
    pub parent: Option<u64>,
    /// Discord's number for the channel type. It is ignored for a thread or a direct message.
    pub kind: u8,
    pub locale: &'static str,
    pub bot_permissions: u64,
    /// Whether the app is installed only to a user. Without a server, it is a group message.
    pub lacks_bot: bool,
}

impl Channel {
    /// Creates a channel in the server with this number. The server is on shard `number % total`
    /// for any shard total that divides 720.
    pub fn in_server(number: u64) -> Self {
        Self {
            guild: Some((number + 720) << 22),
            id: snowflake(),
            parent: None,
            kind: 0,
            locale: "en-US",
            bot_permissions: INVITED,
            lacks_bot: false,
        }
    }

    pub fn new() -> Self {
        Self::in_server(0)
    }

    pub fn group_message() -> Self {
        Self { guild: None, lacks_bot: true, ..Self::new() }
    }
}

pub fn ready(session: usize, shard: [u64; 2], url: &str, guilds: &[u64]) -> Value {
    let guilds: Value =
        guilds.iter().map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
    let user = User { id: APPLICATION.parse().unwrap(), ..ANA }.json();
    json!({
        "v": 10, "user": user, "guilds": guilds, "session_id": session.to_string(), "shard": shard,
        "resume_gateway_url": url, "application": { "id": APPLICATION, "flags": 0 },
    })
}

pub fn guild(id: u64) -> Value {
    json!({
        "id": id.to_string(), "name": "A server", "owner_id": ADMIN.id.to_string(), "preferred_locale": "en-US",
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0,
        "mfa_level": 0, "nsfw_level": 0, "premium_tier": 0, "system_channel_flags": 0,
        "premium_progress_bar_enabled": false, "large": false, "member_count": 1,
        "joined_at": "2024-01-01T00:00:00Z", "roles": [], "emojis": [], "features": [], "stickers": [],
        "voice_states": [], "members": [], "channels": [], "threads": [], "presences": [],
        "stage_instances": [], "guild_scheduled_events": [],
    })
}

/// Builds the server whose system channel is `channel`, with the bot as a member.
pub fn guild_with_system_channel(channel: Channel) -> Value {
    let mut guild = guild(channel.guild.unwrap());
    guild["preferred_locale"] = channel.locale.into();
    guild["system_channel_id"] = channel.id.to_string().into();
    guild["channels"] = json!([{ "id": channel.id.to_string(), "type": 0, "name": "general" }]);
    guild["roles"] = json!([{
        "id": guild["id"], "name": "@everyone", "permissions": channel.bot_permissions.to_string(),
        "color": 0, "colors": { "primary_color": 0 }, "hoist": false, "managed": false,
        "mentionable": false, "position": 0,
    }]);
    guild["members"] = json!([{
        "user": User { id: APPLICATION.parse().unwrap(), ..ANA }.json(), "roles": [], "deaf": false,
        "mute": false, "flags": 0, "joined_at": "2024-01-01T00:00:00Z",
    }]);
    guild
}

pub fn interaction(kind: u8, data: Value, channel: Channel, user: User) -> Value {
    let id = snowflake();
    let mut body = json!({
        "id": id.to_string(), "application_id": APPLICATION, "type": kind, "data": data, "version": 1,
        "token": format!("secret-token-{id}"), "channel_id": channel.id.to_string(), "locale": user.locale,
        "entitlements": [], "attachment_size_limit": 10 << 20,
        "app_permissions": channel.bot_permissions.to_string(),
    });
    let kind = if channel.parent.is_some() { 11 } else { channel.kind };
    let parent = channel.parent.map(|parent| parent.to_string());
    body["channel"] = json!({ "id": channel.id.to_string(), "type": kind, "parent_id": parent });
    body["authorizing_integration_owners"] = if channel.lacks_bot {
        json!({ "1": ANA.id.to_string() })
    } else {
        json!({ "0": channel.guild.unwrap_or(0).to_string() })
    };
    match channel.guild {
        None => {
            body["context"] = (if channel.lacks_bot { 2 } else { 1 }).into();
            body["user"] = user.json();
            body["channel"]["type"] = (if channel.lacks_bot { 3 } else { 1 }).into();
            body["app_permissions"] = IN_A_DIRECT_MESSAGE.to_string().into();
        }
        Some(guild) => {
            body["context"] = 0.into();
            (body["guild_id"], body["guild_locale"]) =
                (guild.to_string().into(), channel.locale.into());
            body["member"] = json!({
                "user": user.json(), "roles": [], "deaf": false, "mute": false, "flags": 0,
                "joined_at": "2024-01-01T00:00:00Z", "permissions": user.permissions.to_string(),
            });
        }
    }
    body
}

pub fn empty_message(channel: u64, flags: u64) -> Value {
    json!({
        "id": snowflake().to_string(), "type": 20, "channel_id": channel.to_string(), "author": ANA.json(),
        "content": "", "timestamp": "2024-01-01T00:00:00Z", "edited_timestamp": null, "tts": false,
        "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
        "components": [], "pinned": false, "flags": flags,
    })
}
