//! Implements the command-line commands that need no token, network or database.

mod colour;
mod commands;
mod console;
mod ghost;
mod host;
mod lists;
mod wheel;

pub use console::Console;
pub use ghost::{PlayArgs, play, play_with_defaults};
pub use lists::{StatsArgs, WordsArgs, print_stats, print_words};
pub use wheel::{WheelArgs, play_wheel};
