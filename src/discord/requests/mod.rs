//! Handles an interaction: parses it, runs its command's handler, and sends the answer.

pub mod answer;
pub mod commands;
pub mod dispatch;
pub mod handlers;
pub mod incoming;
pub mod interaction;
pub mod lenient_parse;
#[cfg(test)]
mod tests;
