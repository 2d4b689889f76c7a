//! The pen that paints palette indices, and the PNG that they become.

use std::{borrow::Cow, ops::Range, sync::Arc};

use super::{
    Area, BackdropKey, Ink, Label, Pen, SIDE, Scene, Shape, deflate, font,
    mask::Mask,
    memo::Memo,
    palette::{COLOURS, STEPS},
    runs::{self, Run},
};

const USUAL_RUNS_A_ROW: usize = 32;

/// Rows of palette indices as PNG wants them: each after a zero, for "no filter".
type Backdrop = Vec<Box<[Run]>>;

pub struct Canvas {
    backdrop: Arc<Backdrop>,
    /// A move leaves most rows alone, so a row is unpacked only when it is painted on.
    painted: Vec<Option<Vec<u8>>>,
    size: u32,
}

impl Canvas {
    pub fn of(scene: &dyn Scene, size: u32) -> Self {
        let mut canvas = Self::blank(size);
        scene.draw(&mut canvas);
        canvas
    }

    pub fn to_png(&self, is_detailed: bool) -> Vec<u8> {
        let compressed = if is_detailed {
            deflate::compress_thoroughly(&self.filtered_rows())
        } else {
            deflate::compress(&self.runs())
        };
        let mut file = Vec::with_capacity(compressed.len() + 1024);
        let mut encoder = png::Encoder::new(&mut file, self.size, self.size);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(COLOURS.as_flattened());
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_chunk(png::chunk::IDAT, &compressed));
        written.expect("writing to memory cannot fail");
        file
    }

    fn blank(size: u32) -> Self {
        static BLANKS: Memo<u32, Backdrop> = Memo::new();
        let side = size as usize;
        let row = || runs::pack(&vec![Ink::Night as u8; 1 + side]).into();
        let backdrop = BLANKS.get(size, || vec![row(); side]);
        Self { backdrop, painted: vec![None; side], size }
    }

    fn rows(&self) -> impl Iterator<Item = Cow<'_, [Run]>> {
        self.painted.iter().zip(self.backdrop.iter()).map(|(painted, backdrop)| {
            painted.as_ref().map_or(Cow::Borrowed(&**backdrop), |pixels| runs::pack(pixels).into())
        })
    }

    fn runs(&self) -> Vec<Run> {
        let mut all = Vec::with_capacity(USUAL_RUNS_A_ROW * self.size as usize);
        for row in self.rows() {
            runs::append(&mut all, &row);
        }
        all
    }

    /// Every row's bytes. PNG's Up filter turns one that repeats the row above into zeros.
    fn filtered_rows(&self) -> Vec<u8> {
        const UP_FILTER: u8 = 2;
        let mut bytes = runs::unpack(&self.runs());
        let stride = 1 + self.size as usize;
        for y in (1..self.size as usize).rev() {
            let (above, row) = bytes[(y - 1) * stride..(y + 1) * stride].split_at_mut(stride);
            if above == row {
                row.fill(0);
                row[0] = UP_FILTER;
            }
        }
        bytes
    }

    fn scale(&self) -> f32 {
        self.size as f32 / SIDE
    }

    fn pixel(&self, units: f32) -> i32 {
        (units * self.scale()).round() as i32
    }

    /// Paints the part of a row that lies on the canvas. `cover` is from 1 to [`STEPS`].
    fn stroke(&mut self, y: i32, columns: Range<i32>, cover: u8, ink: Ink) {
        let size = self.size as i32;
        if !(0..size).contains(&y) || columns.is_empty() {
            return;
        }
        let y = y as usize;
        let row = self.painted[y].get_or_insert_with(|| runs::unpack(&self.backdrop[y]));
        let place = |x: i32| 1 + x.clamp(0, size) as usize;
        let pixels = &mut row[place(columns.start)..place(columns.end)];
        if cover == STEPS {
            pixels.fill(ink as u8);
        } else {
            let blend = &ink.blends()[usize::from(cover)];
            for pixel in pixels {
                *pixel = blend[usize::from(*pixel)];
            }
        }
    }

    fn paint(&mut self, mask: &Mask, (x, y): (i32, i32), ink: Ink) {
        for span in &mask.spans {
            let from = x + i32::from(span.x);
            self.stroke(
                y + i32::from(span.y),
                from..from + i32::from(span.length),
                span.cover,
                ink,
            );
        }
    }
}

impl Pen for Canvas {
    fn backdrop(&mut self, key: BackdropKey, draw: &dyn Fn(&mut dyn Pen)) {
        static BACKDROPS: Memo<(BackdropKey, u32), Backdrop> = Memo::new();
        self.backdrop = BACKDROPS.get((key, self.size), || {
            let mut canvas = Self::blank(self.size);
            draw(&mut canvas);
            canvas.rows().map(|row| Box::from(&*row)).collect()
        });
        self.painted.fill(None);
    }

    fn fill(&mut self, shape: &Shape, ink: Ink) {
        self.paint(&Mask::of_shape(shape, self.scale()), (0, 0), ink);
    }

    fn panel(&mut self, area: Area, radius: f32, ink: Ink) {
        static DISCS: Memo<i32, Mask> = Memo::new();
        let (left, top) = (self.pixel(area.x), self.pixel(area.y));
        let (right, bottom) = (left + self.pixel(area.width), top + self.pixel(area.height));
        let radius = self.pixel(radius).min((right - left) / 2).min((bottom - top) / 2).max(0);
        // Shapes include their outline, which must stay inside the outermost pixels.
        let circle = || Shape::circle((0.0, 0.0), (radius as f32 - 0.125).max(0.0));
        let disc = DISCS.get(radius, || Mask::of_shape(&circle(), 1.0));
        // A disc, cut through its middle both ways and pulled apart.
        let pull =
            |at: i32, low: i32, high: i32| at + if at < 0 { low + radius } else { high - radius };
        for span in &disc.spans {
            let x = i32::from(span.x);
            let length = i32::from(span.length);
            let columns = pull(x, left, right)..pull(x + length, left, right);
            self.stroke(pull(span.y.into(), top, bottom), columns, span.cover, ink);
        }
        for y in top + radius..bottom - radius {
            self.stroke(y, left..right, STEPS, ink);
        }
    }

    fn text(&mut self, text: &str, label: Label, ink: Ink) {
        let (x, y) = label.at;
        if label.turn != 0.0 {
            let middle = x + font::width(text, label.size) * (0.5 - label.anchor);
            let mask = font::turned(text, label.size * self.scale(), label.turn);
            return self.paint(&mask, (self.pixel(middle), self.pixel(y)), ink);
        }
        let pixels = self.pixel(label.size) as f32;
        let top = (y * self.scale() - pixels * font::MIDDLE).round() as i32;
        let mut left = x * self.scale() - font::width(text, pixels) * label.anchor;
        for character in text.chars() {
            self.paint(&font::glyph(character, pixels as u16), (left.round() as i32, top), ink);
            left += font::advance(character, pixels);
        }
    }
}

#[cfg(test)]
impl Canvas {
    /// The places, in layout units, of the pixels in one ink.
    pub fn places_of(&self, ink: Ink) -> Vec<super::Point> {
        let rows = runs::unpack(&self.runs());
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
    fn either_kind_of_png_decodes_to_the_pixels_painted() {
        let mut canvas = Canvas::blank(600);
        canvas.panel(Area::new(100.0, 200.0, 300.0, 400.0), 30.0, Ink::White);
        canvas.text("Boo", Label::centred((250.0, 400.0), 90.0), Ink::Deep);
        let rows = runs::unpack(&canvas.runs());
        let painted: Vec<u8> = rows.chunks(601).flat_map(|row| &row[1..]).copied().collect();
        for is_detailed in [false, true] {
            let file = std::io::Cursor::new(canvas.to_png(is_detailed));
            let mut decoded = vec![0; painted.len()];
            png::Decoder::new(file).read_info().unwrap().next_frame(&mut decoded).unwrap();
            assert!(decoded == painted, "{is_detailed}");
        }
    }

    #[test]
    fn a_panel_fills_its_area_but_for_the_corners() {
        for radius in [0.0, 3.0, 12.0, 20.0, 99.0] {
            let mut canvas = Canvas::blank(SIDE as u32);
            canvas.panel(Area::new(100.0, 200.0, 60.0, 40.0), radius, Ink::White);
            let white = canvas.places_of(Ink::White);
            let night = canvas.places_of(Ink::Night);
            // Each row starts with its filter's byte.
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
