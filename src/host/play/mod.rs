//! Starting games and races, and making moves in them.

pub mod moves;
pub mod outcome;
pub mod racers;
pub mod races;
pub mod starts;
pub mod threads;
pub mod typed_moves;
