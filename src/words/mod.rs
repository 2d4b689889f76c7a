//! Defines alphabets and word lists, and what is computed from them: matches, odds, difficulty and
//! the order of dealing. This module does not depend on any game.

mod alphabet;
mod blocklist;
pub mod builtin;
mod catalogue;
mod deck;
mod entries;
mod entry;
pub mod export;
mod index;
mod list;
mod name;
mod odds;
mod pool;
pub mod screen;
pub mod solver;
pub mod spelling;
mod text;
pub mod workbook;

pub use alphabet::{Alphabet, Key, LetterSet};
pub use blocklist::Blocklist;
pub use catalogue::{Catalogue, DefaultLists, ListInfo, ListRefusal, ListRequest, ResolvedList};
pub use deck::{Deck, DrawRequest};
pub use entries::{Entries, RawEntry};
pub use entry::{Entry, EntryError, EntryRules, ListKind};
pub use index::{Pattern, PatternSlot};
pub use list::{Tier, WordList};
pub use name::{ListId, ListName};
pub use odds::{Odds, SecretSource};
pub use pool::Pool;
pub use text::{is_playable_script, normalize_text, truncate_with_ellipsis};
