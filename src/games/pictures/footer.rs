//! The dark band at the foot of a picture, on which a word's tiles stand.

use crate::canvas::{Area, Ink, Pen};

/// The area of the tiles in the pictures of the recap and the greeting.
pub const TILES: Area = Area::new(24.0, 818.0, 952.0, 166.0);

pub fn draw_band(pen: &mut dyn Pen) {
    pen.rounded_rect(Area::new(0.0, 804.0, 1000.0, 196.0), 0.0, Ink::Deep);
}
