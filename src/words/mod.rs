//! Defines alphabets and word lists, and what is computed from them: matches, odds, difficulty and
//! the order of dealing. This module does not depend on any game.

mod alphabet;
mod blocklist;
pub mod builtin;
mod catalogue;
mod deck;
pub mod editing;
mod entries;
mod entry;
pub mod export;
pub mod import;
mod index;
mod list;
mod name;
mod odds;
mod pool;
pub mod screen;
pub mod solver;
pub mod spelling;
mod text;

pub use alphabet::{Alphabet, Key, Letters};
pub use blocklist::Blocklist;
pub use catalogue::{Catalogue, DefaultLists, ListChoice, ListInfo, ListRefusal, ListWish};
pub use deck::{Deck, Draw};
pub use entries::{Entries, Listed};
pub use entry::{Entry, Flaw, Kind};
pub use index::{Pattern, Slot};
pub use list::{Tier, WordList};
pub use name::{ListId, ListName};
pub use odds::{Odds, Source};
pub use pool::Pool;
pub use text::{shorten, tidy};
