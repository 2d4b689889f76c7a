//! What the host keeps in memory: caches of the store, and which shards are connected.

pub mod connectivity;
pub mod exclusions;
pub mod list_cache;
pub mod name_updates;
pub mod private_boards;
pub mod restrictions;
pub mod servers;
pub mod tables;
pub mod word_lists;
