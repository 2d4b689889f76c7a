//! Sends messages to Discord: responses, each game's boards, and new threads.

pub mod keeper;
pub mod reply;
pub mod threads;
