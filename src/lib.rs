//! ghostword hosts word games in Discord and in a terminal. It is a program, and [`run`] is its
//! whole public interface. `docs/architecture.md` follows a guess through the modules.

mod allocator;
mod board;
mod calendar;
mod canvas;
mod cli;
mod copying;
mod discord;
mod fault;
mod games;
mod host;
mod ids;
#[cfg(test)]
mod layers;
mod metrics;
mod monitor;
mod pages;
mod player;
mod refusal;
mod routines;
mod settings;
mod shards;
mod standings;
mod store;
mod table;
mod terminal;
#[cfg(test)]
mod testing;
mod verbs;
mod voice;
mod words;

pub use cli::run;

/// Re-exports for the benchmarks and the fuzzer. They are not a stable interface.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        calendar::{Calendar, Day},
        canvas::{Area, GRID_SIZE, Ink, Pen, Scene, Shape, TextPlacement, font, render},
        games::{BoardContext, CommandEffect, Occasion, Side, Sides, commands},
        ids::{GuildId, PlayerId},
        pages::{OptionStyle, import_failure, import_report},
        player::{NameFilter, Player},
        standings::{LeaderboardScope, PlayerRecord},
        store::Store,
        verbs::{Argument, Arguments},
        voice::Locale,
        words::{
            Alphabet, ListKind, Pattern, Pool, WordList, builtin, editing, export, import, solver,
        },
    };
}
