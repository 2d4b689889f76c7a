//! ghostword hosts word games in Discord and in a terminal. It is a program, and [`run`] is its
//! whole public interface. `docs/architecture.md` follows a guess through the modules.

mod allocator;
mod calendar;
mod canvas;
mod channel_setup;
mod cli;
mod commands;
mod discord;
mod fault;
mod games;
mod host;
mod i18n;
mod ids;
mod import;
#[cfg(test)]
mod layers;
mod lobby;
mod maintenance;
mod metrics;
mod monitor;
mod page;
mod pages;
mod player;
mod progress;
mod refusal;
mod runtime;
mod settings;
mod shards;
mod standings;
mod stop_signal;
mod store;
mod table;
mod terminal;
#[cfg(test)]
mod testing;
mod words;

pub use cli::run;

/// Re-exports for the benchmarks and the fuzzer. They are not a stable interface.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        calendar::{Calendar, Day},
        canvas::{Area, GRID_SIZE, Ink, Pen, Scene, Shape, TextPlacement, font, render},
        commands::{Argument, Arguments},
        games::{BoardContext, CommandEffect, Occasion, Side, Sides, commands},
        i18n::Locale,
        ids::{GuildId, PlayerId},
        import::editing,
        pages::{OptionStyle, import_failure, import_report},
        player::{NameFilter, Player},
        standings::{LeaderboardScope, PlayerRecord},
        store::Store,
        words::{Alphabet, EntryRules, ListKind, Pattern, Pool, WordList, builtin, export, solver},
    };

    pub mod import {
        pub use crate::import::*;
    }
}
