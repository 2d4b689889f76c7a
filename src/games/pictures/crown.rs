//! The picture of a daily word's result: the word, and a crown above its best solvers' names.

use super::{art::Art, footer, podium};
use crate::canvas::{
    Area, FittedText, Ink, Pen, Scene, Shape,
    tiles::{self, Tile},
};

const PLAQUE: Area = Area::new(70.0, 530.0, 860.0, 250.0);

/// The picture in a recap: the daily word, and its winners' names under a crown.
pub struct CrownScene {
    /// The day's word, or `None` to draw three question marks instead.
    pub word: Option<String>,
    /// The winners' names, or a message that there are none. There are at most `MAX_LINES` lines.
    pub lines: Vec<String>,
    pub is_won: bool,
}

impl CrownScene {
    pub const MAX_LINES: usize = 3;
}

impl Scene for CrownScene {
    fn draw(&self, pen: &mut dyn Pen) {
        pen.backdrop(("crown", usize::from(self.is_won)), &|pen| draw_backdrop(pen, self.is_won));
        let (sizes, pitch): (&[f32], f32) = match self.lines.len() {
            1 => (&[132.0, 84.0, 64.0], 0.0),
            2 => (&[84.0, 64.0], 88.0),
            _ => (&[64.0], 64.0),
        };
        let (x, middle) = PLAQUE.centre();
        let top = middle + 12.0 - pitch * (self.lines.len() as f32 - 1.0) / 2.0;
        for (row, line) in self.lines.iter().enumerate() {
            let at = (x, top + row as f32 * pitch);
            FittedText::centred(sizes, PLAQUE.width - 60.0).draw(pen, line, at, Ink::White);
        }
        let tile = |character: char| match character {
            ' ' => Tile::Space,
            letter if letter.is_alphabetic() => Tile::Found(letter),
            mark => Tile::Symbol(mark),
        };
        let tiles = match &self.word {
            Some(word) => word.chars().map(tile).collect(),
            None => vec![Tile::NeverFound('?'); 3],
        };
        tiles::draw(pen, &tiles, footer::TILES);
    }
}

fn draw_backdrop(pen: &mut dyn Pen, is_won: bool) {
    podium::draw_sky_and_ghost(pen, is_won);
    footer::draw_band(pen);
    pen.rounded_rect(PLAQUE, 36.0, Ink::Slate);
    crown().draw(pen);
}

/// Returns the crown, positioned on the top edge of the plaque.
fn crown() -> Art {
    let tips = [(360.0, 430.0), (500.0, 396.0), (640.0, 430.0)];
    let [left, middle, right] = tips;
    let outline =
        [(384.0, 552.0), left, (440.0, 482.0), middle, (560.0, 482.0), right, (616.0, 552.0)];
    let gold = tips.into_iter().map(|tip| Shape::circle(tip, 17.0));
    let jewel = |x: f32, radius: f32| Shape::circle((x, 520.0), radius);
    Art::default()
        .outlined(gold.fold(Shape::polygon(outline).expanded(6.0), Shape::union), Ink::Gold)
        .with(jewel(500.0, 20.0), Ink::Pink)
        .with(jewel(432.0, 13.0).union(jewel(568.0, 13.0)), Ink::Teal)
}
