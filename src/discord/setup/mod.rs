//! Registers the commands with Discord, and checks a host's setup for `doctor`.

pub mod doctor;
pub mod registration;
