//! The application's icon and the bot's avatar: the ghost's face against the night.

use super::{
    art::{self, HEAD_CENTRE, Mood},
    figure::whole_figure,
};
use crate::canvas::{Area, Ink, Pen, Scene, Shape};

/// How many times larger the ghost is than on a board. Its head still fits in the circle to which
/// Discord crops an avatar.
const ZOOM: f32 = 1.6;
const FACE_AT: (f32, f32) = (500.0, 440.0);

pub struct IconScene;

impl Scene for IconScene {
    fn draw(&self, pen: &mut dyn Pen) {
        pen.backdrop(("icon", 0), &draw_backdrop);
    }
}

fn draw_backdrop(pen: &mut dyn Pen) {
    pen.rounded_rect(Area::ALL, 0.0, Ink::Night);
    pen.fill(&Shape::circle((500.0, 500.0), 460.0), Ink::Dusk);
    art::stars(&[((118.0, 440.0), 40.0), ((858.0, 330.0), 32.0)]).draw(pen);
    let enlarged = |(x, y): (f32, f32)| {
        (FACE_AT.0 + (x - HEAD_CENTRE.0) * ZOOM, FACE_AT.1 + (y - HEAD_CENTRE.1) * ZOOM)
    };
    whole_figure(Mood::Happy).warped(enlarged).draw(pen);
}
