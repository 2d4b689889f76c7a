//! Tests the real program from outside: through a mock Discord server, and at its prompts.

mod boards;
mod channels;
mod classes;
mod connection;
mod conversations;
mod copy;
mod crowds;
mod doctor;
mod durability;
mod faults;
#[cfg(unix)]
mod first_start;
mod game_night;
mod games;
mod greeting;
mod groups;
mod init;
mod kills;
mod lists;
mod maintenance;
mod matches;
mod moderation;
mod operation;
mod released;
mod requests;
mod safety;
mod standings;
mod support;
mod terminal;
mod threads;
