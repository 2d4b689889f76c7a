//! ghostword hosts word games in Discord and in a terminal. It is a program, and [`run`] is its
//! whole public interface. `docs/architecture.md` follows a guess through the modules.

mod canvas;
mod cli;
mod discord;
mod games;
mod host;
mod metrics;
mod pages;
mod refusal;
mod settings;
mod shards;
mod standings;
mod store;
mod table;
mod terminal;
#[cfg(test)]
mod testing;
mod voice;
mod words;

pub use cli::run;
