//! What admins do with word lists: browse, upload, edit and undo.

pub mod browse;
pub mod edits;
pub mod uploads;
pub mod versions;
