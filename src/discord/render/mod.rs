//! Turns pages and forms into the JSON of Discord's messages.

pub mod command_links;
pub mod components;
pub mod custom_id;
pub mod forms;
pub mod message;
