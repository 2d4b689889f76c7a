//! The scenes and artwork that the games and the standings share.

pub mod art;
mod badge_icons;
pub mod card;
pub mod crown;
pub mod figure;
pub mod footer;
pub mod icon;
pub mod podium;
pub mod scoreboard;
pub mod welcome;
