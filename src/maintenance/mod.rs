//! The commands with which a host looks after a bot and its database. None of them needs Discord.

mod copy;
mod health;
mod servers;

pub use copy::{back_up, copy_database};
pub use health::check_health;
pub use servers::{erase_server, print_servers};
