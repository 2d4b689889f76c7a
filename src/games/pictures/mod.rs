//! The scenes and artwork that the games and the standings share.

pub mod art;
pub mod card;
pub mod crown;
pub mod podium;
pub mod scoreboard;
