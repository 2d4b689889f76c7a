//! Draws the icon of each badge.

use super::art::{self, Art, Mood};
use crate::{
    canvas::{Ink, Path, Shape},
    games::Badge,
};

impl Badge {
    pub(super) const RADIUS: f32 = 62.0;

    /// Returns the badge's artwork, centred on the origin.
    pub(super) fn art(self) -> Art {
        let medal = |ink| {
            let disc = |radius| Shape::circle((0.0, 0.0), radius);
            Art::default().with(disc(Self::RADIUS), ink).with(disc(Self::RADIUS - 8.0), Ink::Dusk)
        };
        match self {
            Self::Flawless => medal(Ink::Sky).and(gem()),
            Self::CloseCall => medal(Ink::Pink).and(face(Mood::Scared)),
            Self::Poltergeist => medal(Ink::Violet).and(bolt()),
            Self::Fortune => medal(Ink::Teal).and(wheel()),
            Self::Week => medal(Ink::Mist).and(flame()),
            Self::Month => medal(Ink::Gold).and(moon()),
        }
    }
}

fn gem() -> Art {
    let outline = [(-22.0, -28.0), (22.0, -28.0), (40.0, -6.0), (0.0, 40.0), (-40.0, -6.0)];
    let facet = [(0.0, -28.0), (16.0, -6.0), (0.0, 40.0), (-16.0, -6.0)];
    Art::default().with(Shape::polygon(outline), Ink::Sky).with(Shape::polygon(facet), Ink::White)
}

/// Returns the ghost's head, shrunk to fit a badge and centred on the origin.
fn face(mood: Mood) -> Art {
    let (left, top) = art::HEAD_CENTRE;
    art::head(mood).warped(|(x, y)| ((x - left) * 0.22, (y - top) * 0.22 + 3.0))
}

fn bolt() -> Art {
    let corners =
        [(12.0, -42.0), (-26.0, 8.0), (-4.0, 8.0), (-12.0, 42.0), (26.0, -10.0), (4.0, -10.0)];
    Art::default().with(Shape::polygon(corners).expanded(2.0), Ink::Gold)
}

fn wheel() -> Art {
    let inks = [Ink::Pink, Ink::Gold, Ink::Teal, Ink::Violet, Ink::White, Ink::Sky];
    let angle = std::f32::consts::TAU / inks.len() as f32;
    let mut wheel = Art::default();
    for (number, ink) in inks.into_iter().enumerate() {
        let from = number as f32 * angle;
        wheel = wheel.with(Shape::sector((0.0, 0.0), 42.0, from, from + angle), ink);
    }
    wheel.with(Shape::circle((0.0, 0.0), 9.0), Ink::Deep)
}

fn flame() -> Art {
    let tongue = Path::from((2.0, -44.0))
        .curve((34.0, -10.0), (30.0, 14.0))
        .curve((26.0, 40.0), (0.0, 40.0))
        .curve((-28.0, 40.0), (-30.0, 12.0))
        .curve((-30.0, -4.0), (-18.0, -18.0))
        .line((-11.0, -6.0))
        .curve((0.0, -20.0), (2.0, -44.0))
        .filled();
    let heart = tongue.mapped(|(x, y)| (x * 0.5, y * 0.5 + 16.0));
    Art::default().with(tongue, Ink::Pink).with(heart, Ink::Gold)
}

fn moon() -> Art {
    Art::default()
        .with(Shape::circle((0.0, 0.0), 40.0), Ink::Gold)
        .with(Shape::circle((15.0, -11.0), 32.0), Ink::Dusk)
        .with(Shape::sparkle((17.0, -12.0), 19.0), Ink::White)
}
