//! Registers the commands with Discord, and checks an operator's setup for `doctor`.

pub mod doctor;
pub mod registration;
