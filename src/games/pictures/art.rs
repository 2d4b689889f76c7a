//! The artwork that the games share: the night sky, outlined shapes and the ghost's head.

use crate::canvas::{Ink, Path, Pen, Point, Shape};

const OUTLINE: f32 = 6.0;
/// The maximum radius of a violet star. Larger stars are gold.
const MAX_DIM_STAR_RADIUS: f32 = 20.0;
/// The centre of the ghost's head in the full-size figure.
pub const HEAD_CENTRE: Point = (500.0, 238.0);

/// A drawing made of filled shapes, ordered from back to front. Its coordinates are in units of the
/// 1000 by 1000 layout grid.
#[derive(Default)]
pub struct Art(Vec<(Shape, Ink)>);

impl Art {
    /// Adds a filled shape in front.
    pub fn with(mut self, shape: Shape, ink: Ink) -> Self {
        self.0.push((shape, ink));
        self
    }

    /// Adds a filled shape in front, with a dark outline.
    pub fn outlined(self, shape: Shape, ink: Ink) -> Self {
        self.with(shape.expanded(OUTLINE), Ink::Deep).with(shape, ink)
    }

    /// Adds another drawing in front of this one.
    pub fn and(mut self, front: Self) -> Self {
        self.0.extend(front.0);
        self
    }

    /// Transforms every shape with `map`, and keeps its colour.
    pub fn mapped(self, map: impl Fn(&Shape) -> Shape) -> Self {
        Self(self.0.iter().map(|(shape, ink)| (map(shape), *ink)).collect())
    }

    /// Transforms every point of the drawing with `map`.
    pub fn warped(self, map: impl Fn(Point) -> Point) -> Self {
        self.mapped(|shape| shape.mapped(&map))
    }

    pub fn recoloured(self, swap: impl Fn(Ink) -> Ink) -> Self {
        Self(self.0.into_iter().map(|(shape, ink)| (shape, swap(ink))).collect())
    }

    /// Rotates a drawing that is centred on the origin by `angle` radians clockwise, and then moves
    /// it to the given point.
    pub fn placed(self, (x, y): Point, angle: f32) -> Self {
        self.mapped(|shape| shape.rotated((0.0, 0.0), angle).mapped(|(dx, dy)| (x + dx, y + dy)))
    }

    /// Flips the drawing left to right about the middle of the picture.
    pub fn mirrored(self) -> Self {
        self.warped(|(x, y)| (1000.0 - x, y))
    }

    /// Merges all the shapes into one.
    pub fn silhouette(self) -> Shape {
        self.0.into_iter().map(|(shape, _)| shape).fold(Shape::default(), Shape::union)
    }

    pub fn draw(&self, pen: &mut dyn Pen) {
        for (shape, ink) in &self.0 {
            pen.fill(shape, *ink);
        }
    }
}

/// Returns a star for each pair of a centre and a radius.
pub fn stars(places: &[(Point, f32)]) -> Art {
    places.iter().fold(Art::default(), |art, &(place, radius)| {
        art.with(
            Shape::sparkle(place, radius),
            if radius > MAX_DIM_STAR_RADIUS { Ink::Gold } else { Ink::Violet },
        )
    })
}

pub fn moon_and_stars() -> Art {
    Art::default()
        .with(Shape::circle((104.0, 108.0), 56.0), Ink::Gold)
        .with(Shape::circle((130.0, 90.0), 48.0), Ink::Night)
        .and(stars(&[((884.0, 104.0), 32.0), ((946.0, 204.0), 18.0), ((62.0, 290.0), 18.0)]))
}

pub fn confetti() -> Art {
    let inks = [Ink::Pink, Ink::Teal, Ink::Gold, Ink::Sky];
    let left = [(250.0, 84.0), (196.0, 196.0), (128.0, 420.0), (232.0, 560.0), (262.0, 690.0)];
    let places = left.into_iter().flat_map(|(x, y)| [(x, y), (1004.0 - x, y + 26.0)]);
    places.enumerate().fold(Art::default(), |art, (number, (x, y))| {
        let strip = Path::from((x - 13.0, y)).line((x + 13.0, y)).stroked(15.0);
        art.with(strip.rotated((x, y), 0.6 + number as f32 * 1.1), inks[number % inks.len()])
    })
}

/// The ghost's facial expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Happy,
    Unsure,
    Uneasy,
    Worried,
    Scared,
    Tearful,
    Cheering,
}

/// Returns the ghost's head with the face for `mood`, at full size around [`HEAD_CENTRE`].
pub fn head(mood: Mood) -> Art {
    let dome = Path::from((308.0, 262.0))
        .curve((306.0, 104.0), (452.0, 76.0))
        .curve((506.0, 64.0), (512.0, 22.0))
        .curve((566.0, 34.0), (566.0, 82.0))
        .curve((694.0, 118.0), (692.0, 262.0))
        .curve((690.0, 404.0), (500.0, 404.0))
        .curve((310.0, 404.0), (308.0, 262.0));
    let shade = Path::from((678.0, 178.0))
        .curve((692.0, 214.0), (692.0, 262.0))
        .curve((690.0, 404.0), (500.0, 404.0))
        .curve((400.0, 404.0), (352.0, 364.0))
        .curve((410.0, 388.0), (500.0, 386.0))
        .curve((690.0, 382.0), (678.0, 178.0));
    let side = || eye(mood).with(Shape::ellipse((376.0, 300.0), 31.0, 19.0), Ink::Pink);
    let head = Art::default().outlined(dome.filled(), Ink::White).with(shade.filled(), Ink::Mist);
    let head = head.and(side()).and(side().mirrored()).and(eye_highlights(mood)).and(mouth(mood));
    match mood {
        Mood::Worried | Mood::Scared => head.with(droplet((648.0, 182.0)), Ink::Sky),
        Mood::Tearful => {
            head.with(droplet((404.0, 312.0)).union(droplet((598.0, 322.0))), Ink::Sky)
        }
        _ => head,
    }
}

/// Returns the scale of the eyes and the tilt of the brows for a mood. A tilt of `None` means that
/// no brows are drawn.
fn eye_scale_and_brow_tilt(mood: Mood) -> (f32, Option<f32>) {
    match mood {
        Mood::Happy | Mood::Cheering => (1.0, None),
        Mood::Unsure => (1.0, Some(4.0)),
        Mood::Uneasy => (1.0, Some(12.0)),
        Mood::Worried => (1.08, Some(20.0)),
        Mood::Scared => (1.18, Some(26.0)),
        Mood::Tearful => (1.3, Some(30.0)),
    }
}

/// Returns the left eye, with its brow if the mood has one.
fn eye(mood: Mood) -> Art {
    if mood == Mood::Cheering {
        let arch = Path::from((398.0, 254.0)).curve((428.0, 200.0), (458.0, 254.0));
        return Art::default().with(arch.stroked(15.0), Ink::Deep);
    }
    let (openness, tilt) = eye_scale_and_brow_tilt(mood);
    let eye = Art::default()
        .with(Shape::ellipse((428.0, 242.0), 27.0 * openness, 35.0 * openness), Ink::Deep);
    let Some(tilt) = tilt else { return eye };
    let brow = Path::from((394.0, 184.0)).curve((426.0, 168.0 + tilt / 3.0), (452.0, 180.0 - tilt));
    eye.with(brow.stroked(10.0), Ink::Deep)
}

/// Returns the highlights in both eyes. They are not mirrored, as the light comes from one side.
fn eye_highlights(mood: Mood) -> Art {
    let (openness, _) = eye_scale_and_brow_tilt(mood);
    let glint = |x: f32| {
        Shape::circle((x - 8.0, 228.0), 10.0 * openness)
            .union(Shape::circle((x + 10.0, 256.0), 5.0 * openness))
    };
    match mood {
        Mood::Cheering => Art::default(),
        _ => Art::default().with(glint(428.0).union(glint(572.0)), Ink::White),
    }
}

fn mouth(mood: Mood) -> Art {
    let line = |path: Path| Art::default().with(path.stroked(10.0), Ink::Deep);
    let grin = |half: f32, top: f32| {
        let lips = Path::from((500.0 - half, top))
            .line((500.0 + half, top))
            .curve((500.0 + half, top + half * 1.4), (500.0, top + half * 1.4))
            .curve((500.0 - half, top + half * 1.4), (500.0 - half, top));
        let tongue = Shape::ellipse((500.0, top + half), half * 0.6, half * 0.34);
        Art::default().with(lips.filled().expanded(4.0), Ink::Deep).with(tongue, Ink::Pink)
    };
    match mood {
        Mood::Happy => grin(32.0, 298.0),
        Mood::Cheering => grin(50.0, 288.0),
        Mood::Unsure => line(Path::from((472.0, 306.0)).curve((500.0, 332.0), (528.0, 306.0))),
        Mood::Uneasy => line(Path::from((476.0, 318.0)).line((524.0, 313.0))),
        Mood::Worried => line(Path::from((472.0, 326.0)).curve((500.0, 298.0), (528.0, 326.0))),
        Mood::Scared => Art::default()
            .with(Shape::ellipse((500.0, 326.0), 23.0, 29.0), Ink::Deep)
            .with(Shape::ellipse((500.0, 340.0), 13.0, 9.0), Ink::Pink),
        Mood::Tearful => line(
            Path::from((458.0, 336.0))
                .curve((470.0, 312.0), (482.0, 324.0))
                .curve((491.0, 334.0), (500.0, 320.0))
                .curve((509.0, 334.0), (518.0, 324.0))
                .curve((530.0, 312.0), (542.0, 336.0)),
        ),
    }
}

fn droplet((x, y): Point) -> Shape {
    Shape::circle((x, y), 15.0).union(Shape::polygon([
        (x - 13.0, y - 7.0),
        (x, y - 34.0),
        (x + 13.0, y - 7.0),
    ]))
}
