//! Draws a horizontal bar chart, whose labels stay readable on a phone.

use super::{Area, GRID_SIZE, Ink, Pen, Scene, TextPlacement, font};

const MARGIN: f32 = 40.0;
const TOP: f32 = 130.0;
/// The maximum number of bars in one column. A chart with more uses two columns.
const MAX_BARS_IN_ONE_COLUMN: usize = 14;

/// A horizontal bar chart with a title, whose bars are drawn in order from the top.
pub struct Chart {
    pub title: String,
    pub bars: Vec<Bar>,
}

pub struct Bar {
    /// The text to the left of the bar.
    pub label: String,
    /// The bar's value. Bars are scaled so that the largest fills the available width.
    pub length: f64,
    /// The text to the right of the bar.
    pub caption: String,
    pub ink: Ink,
}

impl Scene for Chart {
    fn draw(&self, pen: &mut dyn Pen) {
        pen.backdrop(("chart", 0), &|pen| pen.rounded_rect(Area::ALL, 0.0, Ink::Night));
        let title = font::fit(&self.title, 60.0, GRID_SIZE - 2.0 * MARGIN);
        pen.text(&title, TextPlacement::centred((GRID_SIZE / 2.0, 68.0), 60.0), Ink::White);

        let columns = if self.bars.len() > MAX_BARS_IN_ONE_COLUMN { 2 } else { 1 };
        let rows = self.bars.len().div_ceil(columns).max(1);
        let pitch = ((GRID_SIZE - TOP - MARGIN) / rows as f32).min(120.0);
        let top = (TOP + GRID_SIZE - MARGIN - pitch * rows as f32) / 2.0;
        let size = (pitch * 0.7).min(56.0).floor();
        let column_width = (GRID_SIZE - MARGIN) / columns as f32;
        let widest = |text: fn(&Bar) -> &str| {
            self.bars.iter().map(|bar| font::width(text(bar), size)).fold(0.0, f32::max)
                + size / 3.0
        };
        let label_width = widest(|bar| &bar.label);
        let max_width = column_width - MARGIN - label_width - widest(|bar| &bar.caption);
        let longest = self.bars.iter().map(|bar| bar.length).fold(f64::EPSILON, f64::max);

        for (number, bar) in self.bars.iter().enumerate() {
            let left = MARGIN + (number / rows) as f32 * column_width;
            let middle = top + ((number % rows) as f32 + 0.5) * pitch;
            let length = (max_width * (bar.length / longest) as f32).max(4.0);
            let area = Area::new(left + label_width, middle - pitch * 0.34, length, pitch * 0.68);
            pen.text(
                &bar.label,
                TextPlacement::right((area.x - size / 3.0, middle), size),
                Ink::White,
            );
            pen.rounded_rect(area, 10.0, bar.ink);
            let after_bar = (area.x + length + size / 3.0, middle);
            pen.text(&bar.caption, TextPlacement::left(after_bar, size), Ink::Mist);
        }
    }
}
