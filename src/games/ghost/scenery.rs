//! The backgrounds that are drawn behind the ghost.

use std::f32::consts::TAU;

use crate::{
    canvas::{Ink, Path, Point, Shape},
    games::pictures::art::{self, Art},
};

/// The centre and radius of the disc behind the ghost.
const HALO: (Point, f32) = ((500.0, 410.0), 372.0);
/// The centre of the marathon's signpost.
pub const SIGN_CENTRE: Point = (112.0, 236.0);

/// The background behind the ghost, which shows what kind of game is being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenery {
    Night,
    /// The background of the daily word.
    Sunrise,
    /// The background of a marathon.
    Road,
    /// The background of a game against the poltergeist.
    HauntedRoom,
}

impl Scenery {
    pub fn art(self) -> Art {
        match self {
            Self::Night => sky(Ink::Night, Ink::Dusk).and(art::moon_and_stars()),
            Self::Sunrise => sunrise(),
            Self::Road => road(),
            Self::HauntedRoom => haunted_room(),
        }
    }
}

/// Returns a background in `ink`, with the disc behind the ghost in `halo`.
fn sky(ink: Ink, halo: Ink) -> Art {
    let (centre, radius) = HALO;
    Art::default().with(everything_below(0.0), ink).with(Shape::circle(centre, radius), halo)
}

fn everything_below(top: f32) -> Shape {
    Shape::rectangle((0.0, top), (1000.0, 1000.0))
}

fn hills(ink: Ink) -> Art {
    let left = Shape::ellipse((120.0, 830.0), 470.0, 190.0);
    Art::default().with(left.union(Shape::ellipse((900.0, 850.0), 520.0, 190.0)), ink)
}

fn sunrise() -> Art {
    const RAYS: u8 = 14;
    let (centre, radius) = HALO;
    let mut morning = sky(Ink::Sky, Ink::Gold);
    for number in 0..RAYS {
        let ray = Shape::polygon([
            (-26.0, -radius - 22.0),
            (26.0, -radius - 22.0),
            (0.0, -radius - 84.0),
        ]);
        let angle = (f32::from(number) + 0.5) * TAU / f32::from(RAYS);
        morning = morning.and(Art::default().with(ray, Ink::Gold).placed(centre, angle));
    }
    let cloud = |place| {
        let base = Path::from((-58.0, 16.0)).line((58.0, 16.0)).stroked(48.0);
        let puffs = Shape::circle((-18.0, -10.0), 40.0).union(Shape::circle((30.0, 0.0), 30.0));
        Art::default().with(base.union(puffs), Ink::Mist).placed(place, 0.0)
    };
    let bird = |place| {
        let wings = Path::from((-28.0, 0.0)).curve((-12.0, -18.0), (0.0, 4.0));
        Art::default()
            .with(wings.curve((12.0, -18.0), (28.0, 0.0)).stroked(7.0), Ink::Deep)
            .placed(place, -0.15)
    };
    morning
        .and(cloud((110.0, 80.0)))
        .and(cloud((930.0, 190.0)))
        .and(bird((860.0, 64.0)))
        .and(bird((930.0, 44.0)))
        .and(hills(Ink::Violet))
}

fn road() -> Art {
    let lanes = Shape::polygon([(430.0, 560.0), (570.0, 560.0), (850.0, 810.0), (150.0, 810.0)]);
    let kerb = || {
        let line = Path::from((430.0, 566.0)).line((166.0, 804.0)).stroked(12.0);
        Art::default().with(line, Ink::Gold)
    };
    let (x, y) = SIGN_CENTRE;
    let sign = Art::default()
        .outlined(Shape::rectangle((x - 8.0, y), (x + 8.0, 566.0)), Ink::Mist)
        .outlined(
            Shape::rectangle((x - 66.0, y - 38.0), (x + 66.0, y + 38.0)).expanded(14.0),
            Ink::Gold,
        );
    sky(Ink::Slate, Ink::Violet)
        .and(bunting())
        .and(bunting().mirrored())
        .and(sign)
        .and(chequered_flag())
        .with(everything_below(560.0), Ink::Night)
        .with(lanes, Ink::Dusk)
        .and(kerb())
        .and(kerb().mirrored())
}

/// Returns the left half of the string of flags above the road.
fn bunting() -> Art {
    let mut flags = Art::default();
    for (number, ink) in (0_u8..).zip([Ink::Pink, Ink::Gold, Ink::Teal, Ink::Sky, Ink::Pink]) {
        let x = 44.0 + f32::from(number) * 78.0;
        let flag = Shape::polygon([(-30.0, 0.0), (30.0, 0.0), (0.0, 62.0)]);
        flags = flags.and(Art::default().with(flag, ink).placed((x, 84.0 - x * 0.2), -0.2));
    }
    flags.with(Path::from((0.0, 84.0)).line((420.0, 0.0)).stroked(7.0), Ink::Deep)
}

fn chequered_flag() -> Art {
    const SQUARE: f32 = 32.0;
    let mut flag = Art::default()
        .outlined(Shape::rectangle((-12.0, -8.0), (0.0, 390.0)), Ink::Mist)
        .outlined(Shape::rectangle((0.0, 0.0), (4.0 * SQUARE, 3.0 * SQUARE)), Ink::Mist);
    for (column, row) in [(0.0, 0.0), (2.0, 0.0), (1.0, 1.0), (3.0, 1.0), (0.0, 2.0), (2.0, 2.0)] {
        let (x, y) = (column * SQUARE, row * SQUARE);
        flag = flag.with(Shape::rectangle((x, y), (x + SQUARE, y + SQUARE)), Ink::Deep);
    }
    flag.placed((856.0, 186.0), 0.0)
}

/// Returns a room with striped wallpaper and flying household objects.
fn haunted_room() -> Art {
    let mut room = Art::default().with(everything_below(0.0), Ink::Night);
    for stripe in 0..5_u8 {
        let left = 50.0 + f32::from(stripe) * 200.0;
        room = room.with(Shape::rectangle((left, 0.0), (left + 100.0, 810.0)), Ink::Deep);
    }
    room.with(Shape::circle(HALO.0, HALO.1), Ink::Dusk)
        .and(teacup().placed((128.0, 110.0), -0.5))
        .and(book().placed((866.0, 130.0), 0.45))
        .and(candle().placed((912.0, 400.0), -0.35))
        .and(plate().placed((90.0, 420.0), 0.6))
}

fn teacup() -> Art {
    let bowl = Path::from((-52.0, -32.0)).line((52.0, -32.0));
    let bowl = bowl.curve((52.0, 42.0), (0.0, 42.0)).curve((-52.0, 42.0), (-52.0, -32.0));
    let handle = Path::from((48.0, -16.0)).curve((104.0, -10.0), (40.0, 24.0)).stroked(12.0);
    let drops = Shape::circle((-10.0, -60.0), 11.0).union(Shape::circle((24.0, -76.0), 7.0));
    Art::default()
        .outlined(handle, Ink::Mist)
        .outlined(bowl.filled(), Ink::Mist)
        .with(Shape::rectangle((-50.0, -16.0), (50.0, -4.0)), Ink::Pink)
        .with(drops, Ink::Gold)
}

/// Returns an open book that flaps like a bird.
fn book() -> Art {
    let wings = |drop: f32, reach: f32| {
        let corners = [
            (0.0, -16.0),
            (reach, -54.0),
            (reach, 14.0),
            (0.0, 46.0),
            (-reach, 14.0),
            (-reach, -54.0),
        ];
        Shape::polygon(corners.map(|(x, y)| (x, y + drop)))
    };
    Art::default()
        .outlined(wings(14.0, 88.0), Ink::Pink)
        .outlined(wings(0.0, 76.0), Ink::Mist)
        .with(Shape::rectangle((-3.0, -16.0), (3.0, 46.0)), Ink::Deep)
}

fn candle() -> Art {
    let flame = Path::from((0.0, -108.0))
        .curve((36.0, -54.0), (0.0, -52.0))
        .curve((-36.0, -54.0), (0.0, -108.0));
    Art::default()
        .outlined(Shape::rectangle((-16.0, -42.0), (16.0, 46.0)), Ink::Mist)
        .outlined(Path::from((-40.0, 52.0)).line((40.0, 52.0)).stroked(16.0), Ink::Violet)
        .with(flame.filled(), Ink::Gold)
}

fn plate() -> Art {
    Art::default()
        .outlined(Shape::ellipse((0.0, 0.0), 68.0, 36.0), Ink::Mist)
        .with(Shape::ellipse((0.0, 2.0), 40.0, 18.0), Ink::Violet)
}
