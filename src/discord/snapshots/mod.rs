//! Snapshots of whole messages with their buttons, and golden pictures of every scene.
//!
//! The expected results are in `tests/snapshots`. CONTRIBUTING.md says how to renew them.

mod admin;
mod boards;
mod chat;
mod game_night;
mod lists;
mod standings;
mod transcript;
