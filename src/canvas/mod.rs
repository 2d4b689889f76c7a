//! Draws square pictures in flat colours and encodes them as PNG. Scenes are laid out on a grid of
//! 1000 by 1000 units, whatever the size in pixels.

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

/// The width and height of the layout grid.
pub const GRID_SIZE: f32 = 1000.0;

/// A picture that can draw itself with any [`Pen`].
pub trait Scene: Send + Sync {
    fn draw(&self, pen: &mut dyn Pen);
}

/// The cache key of a backdrop: the scene's name, and a number that tells its backdrops apart.
pub type BackdropKey = (&'static str, usize);

/// The drawing operations available to a scene, in layout units.
pub trait Pen {
    /// Replaces the whole picture with the background that `draw` paints. Painting it is slow, so
    /// an implementation may cache the result under `key`.
    fn backdrop(&mut self, key: BackdropKey, draw: &dyn Fn(&mut dyn Pen));

    /// Fills a shape. This is slow, so it is meant for backdrops.
    fn fill(&mut self, shape: &Shape, ink: Ink);

    /// Fills a rectangle whose corners are rounded by `radius`.
    fn rounded_rect(&mut self, area: Area, radius: f32, ink: Ink);

    /// Draws one line of text, without wrapping or truncating it.
    fn text(&mut self, text: &str, placement: TextPlacement, ink: Ink);
}

/// A rectangle in layout units, with `x` and `y` at its top left corner.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub const ALL: Self = Self::new(0.0, 0.0, GRID_SIZE, GRID_SIZE);

    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub fn centre(self) -> Point {
        (self.x + self.width / 2.0, self.y + self.height / 2.0)
    }
}

/// The position, size, alignment and rotation of a line of text.
#[derive(Clone, Copy, Debug)]
pub struct TextPlacement {
    /// The anchor point. Its y coordinate is that of the middle of a capital letter.
    pub at: Point,
    /// The font size, in layout units.
    pub size: f32,
    /// The fraction of the text's width that lies left of `at`, from 0 to 1.
    pub anchor: f32,
    /// The clockwise rotation about the text's middle, in radians. Rotated text is slow, so it is
    /// meant for backdrops.
    pub rotation: f32,
}

impl TextPlacement {
    pub fn left(at: Point, size: f32) -> Self {
        Self { at, size, anchor: 0.0, rotation: 0.0 }
    }

    pub fn centred(at: Point, size: f32) -> Self {
        Self { anchor: 0.5, ..Self::left(at, size) }
    }

    pub fn right(at: Point, size: f32) -> Self {
        Self { anchor: 1.0, ..Self::left(at, size) }
    }
}

/// A style that draws a line of text in the first of `sizes` at which it fits `max_width`, in
/// layout units. If none fits, the text is truncated at the last size.
pub struct FittedText<'a> {
    /// The alignment, as a constructor such as [`TextPlacement::left`].
    pub align: fn(Point, f32) -> TextPlacement,
    pub sizes: &'a [f32],
    pub max_width: f32,
}

impl<'a> FittedText<'a> {
    pub fn centred(sizes: &'a [f32], max_width: f32) -> Self {
        Self { align: TextPlacement::centred, sizes, max_width }
    }

    pub fn draw(&self, pen: &mut dyn Pen, text: &str, at: Point, ink: Ink) {
        let fits = |size: &&f32| font::width(text, **size) <= self.max_width;
        if let Some(&size) = self.sizes.iter().find(fits).or(self.sizes.last()) {
            pen.text(&font::fit(text, size, self.max_width), (self.align)(at, size), ink);
        }
    }
}

/// Draws a scene and encodes it as a PNG of `size` by `size` pixels.
pub fn render(scene: &dyn Scene, size: u32) -> Vec<u8> {
    Canvas::of(scene, size).to_png()
}
