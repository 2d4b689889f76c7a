//! The picture for the end of a match: the ghost cheering above the top three.

use super::{
    art::{self, Mood},
    figure::whole_figure,
};
use crate::canvas::{Area, FittedText, Ink, Pen, Point, Scene, Shape, TextPlacement};

const STEP_WIDTH: f32 = 312.0;
/// The x coordinate of each step's centre, from first place to third.
const STEP_CENTRES: [f32; 3] = [500.0, 176.0, 824.0];
/// For each rank, the y coordinate of its step's top and its medal's colour. Tied sides get steps
/// of equal height.
const RANKS: [(f32, Ink); 3] = [(560.0, Ink::Gold), (630.0, Ink::Mist), (690.0, Ink::Pink)];
const FLOOR: f32 = 930.0;
/// The font sizes for a name, of which the largest that fits is used.
const NAME_SIZES: [f32; 3] = [68.0, 54.0, 44.0];
const DETAIL_SIZE: f32 = 40.0;

/// The picture for the end of a match or a race that has a winner. It shows at most `MAX_STEPS`
/// steps.
pub struct PodiumScene {
    /// The steps, best first.
    pub steps: Vec<PodiumStep>,
    /// The line that counts the players who tie for the last place shown but do not fit.
    pub footer: String,
}

/// One side's step on a podium, or its row on a scoreboard.
pub struct PodiumStep {
    /// The rank, where 0 is first place.
    pub rank: usize,
    pub name: String,
    pub score: String,
    /// Extra lines of text under the score. Those that do not fit on the step are not drawn.
    pub details: Vec<String>,
}

impl PodiumScene {
    pub const MAX_STEPS: usize = STEP_CENTRES.len();
}

impl Scene for PodiumScene {
    fn draw(&self, pen: &mut dyn Pen) {
        pen.backdrop(("podium", 0), &|pen| draw_sky_and_ghost(pen, true));
        // If there are only two steps, centre the pair.
        let shift =
            if self.steps.len() == 2 { (STEP_CENTRES[0] - STEP_CENTRES[1]) / 2.0 } else { 0.0 };
        for (step, middle) in self.steps.iter().zip(STEP_CENTRES) {
            step.draw(pen, middle + shift);
        }
        pen.rounded_rect(Area::new(0.0, FLOOR, 1000.0, 1000.0 - FLOOR), 0.0, Ink::Deep);
        pen.text(&self.footer, TextPlacement::centred((500.0, 965.0), DETAIL_SIZE), Ink::Mist);
    }
}

/// Draws the night sky and the ghost, which cheers amid confetti if there is a winner.
pub fn draw_sky_and_ghost(pen: &mut dyn Pen, has_winner: bool) {
    pen.rounded_rect(Area::ALL, 0.0, Ink::Night);
    pen.fill(&Shape::circle((500.0, 250.0), 226.0), Ink::Dusk);
    art::moon_and_stars().draw(pen);
    if has_winner {
        art::confetti().warped(|(x, y)| (x, y * 0.64)).draw(pen);
    }
    let shrink = |(x, y): Point| (500.0 + (x - 500.0) * 0.56, 16.0 + y * 0.56);
    let mood = if has_winner { Mood::Cheering } else { Mood::Unsure };
    whole_figure(mood).warped(shrink).draw(pen);
}

impl PodiumStep {
    /// Draws the step and its texts, centred on the x coordinate `middle`, in grid units.
    fn draw(&self, pen: &mut dyn Pen, middle: f32) {
        let (top, medal) = RANKS[self.rank.min(RANKS.len() - 1)];
        let left = middle - STEP_WIDTH / 2.0;
        let line = |pen: &mut dyn Pen, text: &str, y: f32, sizes: &[f32], ink: Ink| {
            FittedText::centred(sizes, STEP_WIDTH - 12.0).draw(pen, text, (middle, y), ink);
        };

        line(pen, &self.name, top - 46.0, &NAME_SIZES, Ink::White);
        pen.rounded_rect(Area::new(left, top, STEP_WIDTH, 1000.0 - top), 24.0, Ink::Slate);
        pen.rounded_rect(Area::new(middle - 48.0, top + 18.0, 96.0, 96.0), 48.0, medal);
        line(pen, &(self.rank + 1).to_string(), top + 66.0, &NAME_SIZES, Ink::Deep);
        line(pen, &self.score, top + 150.0, &NAME_SIZES[1..], medal);
        let rows = (0..).map(|row| top + 200.0 + row as f32 * DETAIL_SIZE);
        for (detail, y) in self.details.iter().zip(rows.take_while(|&y| y < FLOOR - 16.0)) {
            line(pen, detail, y, &[DETAIL_SIZE], Ink::White);
        }
    }
}
