//! Defines the palette: eleven base colours (inks) and the blends between each pair, few enough for
//! an indexed PNG.

use std::sync::{LazyLock, OnceLock};

/// The number of coverage levels used for anti-aliasing, and so of steps from one ink to another.
pub const COVERAGE_STEPS: u8 = 4;

/// A base colour of the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The background colour. It has index 0, so that a picture's margin and the zero filter byte
    /// before each row compress as one run.
    Night,
    Dusk,
    Slate,
    Deep,
    White,
    Mist,
    Pink,
    Gold,
    Teal,
    Violet,
    Sky,
}

type Rgb = [u8; 3];

/// The RGB values of the inks, in the order of [`Ink`].
const INKS: [Rgb; 11] = [
    [0x26, 0x24, 0x56],
    [0x37, 0x34, 0x76],
    [0x56, 0x52, 0x9e],
    [0x17, 0x15, 0x36],
    [0xfd, 0xfc, 0xff],
    [0xd6, 0xd2, 0xf4],
    [0xff, 0x9f, 0xba],
    [0xff, 0xd1, 0x66],
    [0x5a, 0xd6, 0xc4],
    [0xa9, 0x96, 0xff],
    [0x84, 0xc8, 0xff],
];

/// The full palette. The inks come before the blends, so an ink's discriminant is its index.
pub static COLOURS: LazyLock<Vec<Rgb>> = LazyLock::new(|| {
    let mut colours = INKS.to_vec();
    for (place, &first) in INKS.iter().enumerate() {
        for &second in &INKS[..place] {
            colours.extend((1..COVERAGE_STEPS).map(|step| mix(first, second, step)));
        }
    }
    colours
});

impl Ink {
    pub fn rgb(self) -> Rgb {
        INKS[self as usize]
    }

    /// Returns the lookup table for painting with this ink: `table[cover][under]` is the palette
    /// index that results from partly covering the colour `under`.
    pub(super) fn blend_table(self) -> &'static [[u8; 256]; COVERAGE_STEPS as usize] {
        static TABLES: [OnceLock<[[u8; 256]; COVERAGE_STEPS as usize]>; INKS.len()] =
            [const { OnceLock::new() }; _];
        let blend = |step: usize, under: usize| {
            COLOURS.get(under).map_or(0, |&under| nearest(mix(self.rgb(), under, step as u8)))
        };
        TABLES[self as usize].get_or_init(|| {
            std::array::from_fn(|step| std::array::from_fn(|under| blend(step, under)))
        })
    }
}

/// Blends two colours, from all `under` at step 0 to all `over` at [`COVERAGE_STEPS`].
fn mix(over: Rgb, under: Rgb, step: u8) -> Rgb {
    let weigh = |channel: u8, weight: u8| u16::from(channel) * u16::from(weight);
    std::array::from_fn(|channel| {
        ((weigh(over[channel], step) + weigh(under[channel], COVERAGE_STEPS - step))
            / u16::from(COVERAGE_STEPS)) as u8
    })
}

/// Returns the index of the palette's closest colour.
fn nearest(wanted: Rgb) -> u8 {
    let distance = |colour: &Rgb| -> u32 {
        colour.iter().zip(wanted).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
    };
    (0..=u8::MAX)
        .zip(COLOURS.iter())
        .min_by_key(|(_, colour)| distance(colour))
        .map_or(0, |(i, _)| i)
}
