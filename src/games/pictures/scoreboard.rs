//! The picture for the end of a match that no one won: the ghost above a plain list of the top
//! three, with no steps, medals or confetti.

use super::podium::{self, PodiumStep};
use crate::canvas::{Area, FittedText, Ink, Pen, Scene, TextPlacement, font};

/// The panel's area when it holds only the title. Each row extends it downwards.
const PANEL: Area = Area::new(50.0, 490.0, 900.0, 134.0);
const MARGIN: f32 = 36.0;
const TITLE_SIZES: [f32; 2] = [84.0, 64.0];
const ROW_PITCH: f32 = 96.0;
const FIRST_ROW: f32 = PANEL.y + PANEL.height + ROW_PITCH / 2.0;
const ROW_SIZES: [f32; 2] = [54.0, 44.0];
const FOOTER_SIZE: f32 = 40.0;

/// The picture that replaces the podium's when a match or a race has no winner.
pub struct ScoreboardScene {
    pub title: String,
    /// The rows, best first. There are at most as many as a podium has steps.
    pub rows: Vec<PodiumStep>,
    /// The line that counts the players who tie for the last place shown but do not fit.
    pub footer: String,
}

impl Scene for ScoreboardScene {
    fn draw(&self, pen: &mut dyn Pen) {
        pen.backdrop(("scoreboard", 0), &|pen| podium::draw_sky_and_ghost(pen, false));
        let room_below = if self.rows.is_empty() { 0.0 } else { MARGIN / 2.0 };
        let height = PANEL.height + self.rows.len() as f32 * ROW_PITCH + room_below;
        pen.rounded_rect(Area { height, ..PANEL }, 36.0, Ink::Slate);
        let title = FittedText::centred(&TITLE_SIZES, PANEL.width - 2.0 * MARGIN);
        title.draw(pen, &self.title, PANEL.centre(), Ink::White);
        for (number, row) in self.rows.iter().enumerate() {
            draw_row(pen, row, FIRST_ROW + number as f32 * ROW_PITCH);
        }
        pen.text(&self.footer, TextPlacement::centred((500.0, 965.0), FOOTER_SIZE), Ink::Mist);
    }
}

fn draw_row(pen: &mut dyn Pen, row: &PodiumStep, y: f32) {
    let (left, right) = (PANEL.x + MARGIN, PANEL.x + PANEL.width - MARGIN);
    pen.rounded_rect(Area::new(left - 16.0, y - 42.0, right - left + 32.0, 84.0), 20.0, Ink::Dusk);
    let score_size = ROW_SIZES[0];
    pen.text(&row.score, TextPlacement::right((right, y), score_size), Ink::Mist);
    let max_width = right - left - font::width(&row.score, score_size) - MARGIN;
    let name = format!("{}. {}", row.rank + 1, row.name);
    FittedText { align: TextPlacement::left, sizes: &ROW_SIZES, max_width }.draw(
        pen,
        &name,
        (left, y),
        Ink::White,
    );
}
