//! The pen that paints palette indices, and the PNG that they become.

use super::{
    Area, BackdropKey, Ink, Label, Pen, SIDE, Scene, Shape, deflate, font,
    mask::Mask,
    memo::Memo,
    palette::{COLOURS, STEPS},
};

pub struct Canvas {
    /// Indices into the palette, in rows as PNG wants them: each after a zero, for "no filter".
    rows: Vec<u8>,
    size: u32,
}

impl Canvas {
    pub fn of(scene: &dyn Scene, size: u32) -> Self {
        let mut canvas = Self::blank(size);
        scene.draw(&mut canvas);
        canvas
    }

    pub fn to_png(&self, is_detailed: bool) -> Vec<u8> {
        let compressed = match is_detailed {
            true => deflate::compress_thoroughly(&self.rows),
            false => deflate::compress(&self.rows),
        };
        let mut file = Vec::with_capacity(compressed.len() + 1024);
        let mut encoder = png::Encoder::new(&mut file, self.size, self.size);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(COLOURS.as_flattened());
        (encoder
            .write_header()
            .and_then(|mut writer| writer.write_chunk(png::chunk::IDAT, &compressed)))
        .expect("writing to memory cannot fail");
        file
    }

    fn blank(size: u32) -> Self {
        Self { rows: vec![Ink::Night as u8; ((size + 1) * size) as usize], size }
    }

    fn scale(&self) -> f32 {
        self.size as f32 / SIDE
    }

    fn pixel(&self, units: f32) -> i32 {
        (units * self.scale()).round() as i32
    }

    /// The part of a row that lies on the canvas.
    fn span(&mut self, y: i32, from: i32, to: i32) -> &mut [u8] {
        let size = self.size as i32;
        if !(0..size).contains(&y) || from >= to {
            return &mut [];
        }
        let place = |x: i32| (y * (size + 1) + 1 + x.clamp(0, size)) as usize;
        &mut self.rows[place(from)..place(to)]
    }

    fn paint(&mut self, mask: &Mask, (x, y): (i32, i32), ink: Ink) {
        let blends = ink.blends();
        for run in &mask.runs {
            let from = x + i32::from(run.x);
            let span = self.span(y + i32::from(run.y), from, from + i32::from(run.length));
            if run.cover == STEPS {
                span.fill(ink as u8);
            } else {
                let blend = &blends[usize::from(run.cover)];
                span.iter_mut().for_each(|pixel| *pixel = blend[usize::from(*pixel)]);
            }
        }
    }
}

/// A colour and how many pixels in a row have it.
type Stretch = (u8, u16);

impl Pen for Canvas {
    fn backdrop(&mut self, key: BackdropKey, draw: &dyn Fn(&mut dyn Pen)) {
        // As stretches a backdrop takes a tenth of the memory, and unpacks about as fast as a copy.
        static BACKDROPS: Memo<(BackdropKey, u32), Box<[Stretch]>> = Memo::new();
        let stretches = BACKDROPS.get((key, self.size), || {
            let mut canvas = Self::blank(self.size);
            draw(&mut canvas);
            let runs = canvas.rows.chunk_by(u8::eq).flat_map(|run| run.chunks(u16::MAX.into()));
            runs.map(|run| (run[0], run.len() as u16)).collect()
        });
        let mut rest = &mut self.rows[..];
        for &(colour, length) in stretches.iter() {
            // Most stretches are short, and one wide store is quicker than an exact one. The next
            // stretch overwrites the excess.
            match rest.first_chunk_mut::<64>() {
                Some(block) if length <= 64 => *block = [colour; 64],
                _ => rest[..length.into()].fill(colour),
            }
            rest = &mut rest[length.into()..];
        }
    }

    fn fill(&mut self, shape: &Shape, ink: Ink) {
        self.paint(&Mask::of_shape(shape, self.scale()), (0, 0), ink);
    }

    fn panel(&mut self, area: Area, radius: f32, ink: Ink) {
        static DISCS: Memo<i32, Mask> = Memo::new();
        let (left, top) = (self.pixel(area.x), self.pixel(area.y));
        let (right, bottom) = (left + self.pixel(area.width), top + self.pixel(area.height));
        let radius = self.pixel(radius).min((right - left) / 2).min((bottom - top) / 2).max(0);
        let disc =
            DISCS.get(radius, || Mask::of_shape(&Shape::circle((0.0, 0.0), radius as f32), 1.0));
        for x in [left + radius, right - radius] {
            for y in [top + radius, bottom - radius] {
                self.paint(&disc, (x, y), ink);
            }
        }
        for y in top..bottom {
            let inset = if (top + radius..bottom - radius).contains(&y) { 0 } else { radius };
            self.span(y, left + inset, right - inset).fill(ink as u8);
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
        let places = (0..self.rows.len()).filter(|&place| self.rows[place] == ink as u8);
        let stride = self.size as usize + 1;
        let units = |pixels: usize| pixels as f32 / self.scale();
        places.map(|place| (units(place % stride), units(place / stride))).collect()
    }
}
