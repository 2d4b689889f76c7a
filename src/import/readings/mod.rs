//! Finds the best reading of a file under some decisions, and the other readings worth offering.
//!
//! Each step builds on the one before: `splits` reads one sheet, `sheets` picks the sheets that
//! belong together, `rules` finds their language and kind, and `offers` tries other decisions.

mod offers;
mod rules;
mod sheets;
mod splits;

pub use offers::Offers;
pub use rules::best_reading;
pub use sheets::Reading;
