//! The database itself: opening, migrating, locking and copying it, and reading its rows.

pub mod address;
pub mod columns;
pub mod copy;
pub mod errors;
pub mod locks;
pub mod migrations;
pub mod open;
pub mod readiness;
pub mod schema;
pub mod stored_game;
pub mod tls;
pub mod writer;
