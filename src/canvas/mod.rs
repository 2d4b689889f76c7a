//! Square pictures in flat colours. Scenes are laid out on a grid of 1000 by 1000, whatever the
//! size in pixels.

pub mod chart;
mod deflate;
pub mod font;
mod mask;
mod memo;
mod palette;
mod pixels;
mod raster;
mod runs;
mod shape;
pub mod tiles;
mod zlib;

pub use palette::Ink;
pub use raster::Canvas;
pub use shape::{Path, Point, Shape};

/// The side of the layout grid.
pub const SIDE: f32 = 1000.0;

pub trait Scene: Send + Sync {
    fn draw(&self, pen: &mut dyn Pen);
}

/// A scene's name, and a number for each backdrop that it has.
pub type BackdropKey = (&'static str, usize);

/// What a scene is drawn with.
pub trait Pen {
    /// Covers the whole picture with what `draw` paints. That is slow, so a pen may remember the
    /// result by its key.
    fn backdrop(&mut self, key: BackdropKey, draw: &dyn Fn(&mut dyn Pen));

    /// Slow: for backdrops.
    fn fill(&mut self, shape: &Shape, ink: Ink);

    fn panel(&mut self, area: Area, radius: f32, ink: Ink);

    fn text(&mut self, text: &str, label: Label, ink: Ink);
}

#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const ALL: Self = Self::new(0.0, 0.0, SIDE, SIDE);

    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

/// Where a line of text goes.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    /// The height is that of the middle of a capital.
    pub at: Point,
    pub size: f32,
    /// How much of the text lies left of `at`, from 0 to 1.
    pub anchor: f32,
    /// Clockwise about the text's middle, in radians. Turned text is slow: for backdrops.
    pub turn: f32,
}

impl Label {
    pub fn left(at: Point, size: f32) -> Self {
        Self { at, size, anchor: 0.0, turn: 0.0 }
    }

    pub fn centred(at: Point, size: f32) -> Self {
        Self { anchor: 0.5, ..Self::left(at, size) }
    }

    pub fn right(at: Point, size: f32) -> Self {
        Self { anchor: 1.0, ..Self::left(at, size) }
    }
}

/// A line of text in the first of `sizes` that fits its room, or else cut short in the last.
pub struct Fitted<'a> {
    /// Where it goes: [`Label::left`] or the like.
    pub align: fn(Point, f32) -> Label,
    pub sizes: &'a [f32],
    pub room: f32,
}

impl<'a> Fitted<'a> {
    pub fn centred(sizes: &'a [f32], room: f32) -> Self {
        Self { align: Label::centred, sizes, room }
    }

    pub fn draw(&self, pen: &mut dyn Pen, text: &str, at: Point, ink: Ink) {
        let fits = |size: &&f32| font::width(text, **size) <= self.room;
        if let Some(&size) = self.sizes.iter().find(fits).or(self.sizes.last()) {
            pen.text(&font::fit(text, size, self.room), (self.align)(at, size), ink);
        }
    }
}

/// Composes and encodes a fresh PNG whose side is `size` pixels.
pub fn render(scene: &dyn Scene, size: u32) -> Vec<u8> {
    Canvas::of(scene, size).to_png()
}
