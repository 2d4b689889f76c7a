//! What the bot keeps in memory about Discord, and the `Bot` that holds it.

pub mod bot;
pub mod flood_guard;
pub mod permissions;
pub mod sent_message;
