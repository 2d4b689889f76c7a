//! Provides naive implementations of the hot paths, as baselines for the benchmarks.

use ghostword::internals::{Area, GRID_SIZE, Ink, Pen, Scene, Shape, TextPlacement, font};
use image::{Rgb, RgbImage, imageops};
use imageproc::{
    drawing::{draw_filled_circle_mut, draw_filled_rect_mut, draw_polygon_mut, draw_text_mut},
    point::Point,
    rect::Rect,
};

pub fn count_matches(words: &[&str], secret: &str, guessed: &str) -> usize {
    let shown = |letter: u8| if guessed.as_bytes().contains(&letter) { letter } else { b'_' };
    let revealed: Vec<u8> = secret.bytes().map(shown).collect();
    words
        .iter()
        .filter(|word| {
            word.len() == revealed.len() && word.bytes().map(shown).eq(revealed.iter().copied())
        })
        .count()
}

/// Draws a scene in full colour at twice the size, scales it down, and encodes it with the default
/// PNG settings.
pub fn render(scene: &dyn Scene, size: u32) -> Vec<u8> {
    let mut pen =
        Plain { image: RgbImage::new(2 * size, 2 * size), scale: 2.0 * size as f32 / GRID_SIZE };
    scene.draw(&mut pen);
    let picture = imageops::resize(&pen.image, size, size, imageops::FilterType::Triangle);
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size, size);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&picture)).expect("a PNG");
    file
}

struct Plain {
    image: RgbImage,
    scale: f32,
}

impl Pen for Plain {
    fn backdrop(&mut self, _: (&'static str, usize), draw: &dyn Fn(&mut dyn Pen)) {
        draw(self);
    }

    fn fill(&mut self, shape: &Shape, ink: Ink) {
        for polygon in &shape.polygons {
            let point =
                |&(x, y): &(f32, f32)| Point::new((x * self.scale) as i32, (y * self.scale) as i32);
            let mut corners: Vec<_> = polygon.iter().map(point).collect();
            while corners.len() > 1 && corners.first() == corners.last() {
                corners.pop();
            }
            if corners.len() > 2 {
                draw_polygon_mut(&mut self.image, &corners, Rgb(ink.rgb()));
            }
        }
    }

    fn rounded_rect(&mut self, area: Area, radius: f32, ink: Ink) {
        let [x, y, width, height, radius] = [area.x, area.y, area.width, area.height, radius]
            .map(|units| (units * self.scale) as i32);
        for (across, down) in [(radius, 0), (0, radius)] {
            let (width, height) =
                ((width - 2 * across).max(1) as u32, (height - 2 * down).max(1) as u32);
            draw_filled_rect_mut(
                &mut self.image,
                Rect::at(x + across, y + down).of_size(width, height),
                Rgb(ink.rgb()),
            );
        }
        for centre in [x + radius, x + width - radius]
            .into_iter()
            .flat_map(|x| [(x, y + radius), (x, y + height - radius)])
        {
            draw_filled_circle_mut(&mut self.image, centre, radius, Rgb(ink.rgb()));
        }
    }

    /// Draws text without rotation. That leaves the wheel's labels upright, and only favours the
    /// baseline.
    fn text(&mut self, text: &str, label: TextPlacement, ink: Ink) {
        let x = (label.at.0 - font::width(text, label.size) * label.anchor) * self.scale;
        let y = (label.at.1 - label.size * font::CAP_MIDDLE) * self.scale;
        draw_text_mut(
            &mut self.image,
            Rgb(ink.rgb()),
            x as i32,
            y as i32,
            label.size * self.scale,
            &*font::FONT,
            text,
        );
    }
}
