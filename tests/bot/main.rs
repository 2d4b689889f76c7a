//! The real program, driven from outside: through a stand-in for Discord, and at its prompts.

mod durability;
mod faults;
mod games;
mod groups;
mod lists;
mod operation;
mod released;
mod support;
mod terminal;
