//! Opening lobbies, starting games and races, and making moves in them.

pub(super) mod decks;
pub mod lobbies;
pub mod lobby_starts;
pub mod moves;
pub(super) mod new_games;
pub mod outcome;
pub mod practice;
pub mod racers;
pub mod races;
pub mod starts;
pub mod threads;
