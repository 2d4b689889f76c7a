//! Sets the application up in Discord and checks it: command registration, `init` and `doctor`.

mod connect;
pub mod doctor;
pub mod init;
mod portal;
pub mod registration;
pub mod report;
mod trial_board;
