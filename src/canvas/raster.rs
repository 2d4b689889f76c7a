//! Implements [`Pen`] by painting palette indices into pixels.

use std::ops::Range;

use super::{
    Area, BackdropKey, GRID_SIZE, Ink, Pen, Scene, Shape, TextPlacement, font,
    mask::Mask,
    memo::Memo,
    palette::COVERAGE_STEPS,
    pixels::{Backdrop, Pixels},
};

/// A square picture that a scene draws on, which converts layout units to pixels.
pub struct Canvas {
    pixels: Pixels,
    size: u32,
}

impl Canvas {
    /// Draws a scene on a new canvas of `size` by `size` pixels.
    pub fn of(scene: &dyn Scene, size: u32) -> Self {
        let mut canvas = Self::blank(size);
        scene.draw(&mut canvas);
        canvas
    }

    pub fn to_png(&self) -> Vec<u8> {
        self.pixels.to_png()
    }

    fn blank(size: u32) -> Self {
        static BLANKS: Memo<u32, Backdrop> = Memo::new();
        let backdrop =
            BLANKS.get_or_insert_with(size, || Backdrop::plain(size as usize, Ink::Night));
        Self { pixels: Pixels::over(backdrop), size }
    }

    /// Returns the number of pixels per layout unit.
    fn scale(&self) -> f32 {
        self.size as f32 / GRID_SIZE
    }

    fn to_pixels(&self, units: f32) -> i32 {
        (units * self.scale()).round() as i32
    }

    /// Paints a horizontal span in row `y`, in pixels and clipped to the canvas. `coverage` is from
    /// 1 to [`COVERAGE_STEPS`].
    fn paint_span(&mut self, y: i32, columns: Range<i32>, coverage: u8, ink: Ink) {
        let size = self.size as i32;
        if !(0..size).contains(&y) || columns.is_empty() {
            return;
        }
        let place = |x: i32| x.clamp(0, size) as usize;
        let pixels = &mut self.pixels.row_mut(y as usize)[place(columns.start)..place(columns.end)];
        if coverage == COVERAGE_STEPS {
            pixels.fill(ink as u8);
        } else {
            let blend = &ink.blend_table()[usize::from(coverage)];
            for pixel in pixels {
                *pixel = blend[usize::from(*pixel)];
            }
        }
    }

    /// Paints a mask with its origin at the pixel `(x, y)`.
    fn paint(&mut self, mask: &Mask, (x, y): (i32, i32), ink: Ink) {
        for span in &mask.spans {
            let from = x + i32::from(span.x);
            self.paint_span(
                y + i32::from(span.y),
                from..from + i32::from(span.length),
                span.coverage,
                ink,
            );
        }
    }
}

impl Pen for Canvas {
    fn backdrop(&mut self, key: BackdropKey, draw: &dyn Fn(&mut dyn Pen)) {
        static BACKDROPS: Memo<(BackdropKey, u32), Backdrop> = Memo::new();
        let backdrop = BACKDROPS.get_or_insert_with((key, self.size), || {
            let mut canvas = Self::blank(self.size);
            draw(&mut canvas);
            canvas.pixels.to_backdrop()
        });
        self.pixels = Pixels::over(backdrop);
    }

    fn fill(&mut self, shape: &Shape, ink: Ink) {
        self.paint(&Mask::of_shape(shape, self.scale()), (0, 0), ink);
    }

    fn rounded_rect(&mut self, area: Area, radius: f32, ink: Ink) {
        static DISCS: Memo<i32, Mask> = Memo::new();
        let (left, top) = (self.to_pixels(area.x), self.to_pixels(area.y));
        let (right, bottom) =
            (left + self.to_pixels(area.width), top + self.to_pixels(area.height));
        let radius = self.to_pixels(radius).min((right - left) / 2).min((bottom - top) / 2).max(0);
        // A filled shape includes its outline, so the radius is reduced to keep the outline inside
        // the outermost pixels.
        let circle = || Shape::circle((0.0, 0.0), (radius as f32 - 0.125).max(0.0));
        let disc = DISCS.get_or_insert_with(radius, || Mask::of_shape(&circle(), 1.0));
        // The rounded corners are the four quarters of a disc, moved apart to the panel's corners.
        let pull =
            |at: i32, low: i32, high: i32| at + if at < 0 { low + radius } else { high - radius };
        for span in &disc.spans {
            let x = i32::from(span.x);
            let length = i32::from(span.length);
            let columns = pull(x, left, right)..pull(x + length, left, right);
            self.paint_span(pull(span.y.into(), top, bottom), columns, span.coverage, ink);
        }
        for y in top + radius..bottom - radius {
            self.paint_span(y, left..right, COVERAGE_STEPS, ink);
        }
    }

    fn text(&mut self, text: &str, placement: TextPlacement, ink: Ink) {
        let (x, y) = placement.at;
        if placement.rotation != 0.0 {
            let middle = x + font::width(text, placement.size) * (0.5 - placement.anchor);
            let mask = font::rotated_text(text, placement.size * self.scale(), placement.rotation);
            return self.paint(&mask, (self.to_pixels(middle), self.to_pixels(y)), ink);
        }
        let pixels = self.to_pixels(placement.size) as f32;
        let top = (y * self.scale() - pixels * font::CAP_MIDDLE).round() as i32;
        let mut left = x * self.scale() - font::width(text, pixels) * placement.anchor;
        for character in text.chars() {
            self.paint(&font::glyph(character, pixels as u16), (left.round() as i32, top), ink);
            left += font::advance(character, pixels);
        }
    }
}

#[cfg(test)]
impl Canvas {
    /// Returns the positions, in layout units, of all pixels of one ink.
    pub fn positions_of(&self, ink: Ink) -> Vec<super::Point> {
        let rows = self.pixels.unpacked();
        let places = (0..rows.len()).filter(|&place| rows[place] == ink as u8);
        let stride = self.size as usize + 1;
        let units = |pixels: usize| pixels as f32 / self.scale();
        places.map(|place| (units(place % stride), units(place / stride))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panel_fills_its_area_but_for_the_corners() {
        for radius in [0.0, 3.0, 12.0, 20.0, 99.0] {
            let mut canvas = Canvas::blank(GRID_SIZE as u32);
            canvas.rounded_rect(Area::new(100.0, 200.0, 60.0, 40.0), radius, Ink::White);
            let white = canvas.positions_of(Ink::White);
            let night = canvas.positions_of(Ink::Night);
            // Each row starts with its filter byte, which shifts x by one.
            let is_outside = |&&(x, y): &&(f32, f32)| {
                !(101.0..161.0).contains(&x) || !(200.0..240.0).contains(&y)
            };
            assert_eq!(night.iter().filter(is_outside).count(), 1001 * 1000 - 60 * 40, "{radius}");
            for edge in [(130.0, 200.0), (130.0, 239.0), (101.0, 220.0), (160.0, 220.0)] {
                assert!(white.contains(&edge), "{radius} {edge:?}");
            }
            assert_eq!(white.contains(&(101.0, 200.0)), radius == 0.0);
        }
    }
}
