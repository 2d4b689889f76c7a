//! What admins and moderators do to a server: settings, bans, kicks and blocked words.

pub mod expulsions;
pub mod moderation;
pub mod settings;
