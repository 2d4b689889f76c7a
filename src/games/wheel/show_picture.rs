//! Draws the pictures of a toss-up and of the bonus round. Each has its own backdrop, and something
//! else in the place of the wheel.

use super::{
    Wheel,
    bonus::{CONSONANTS_TO_PICK, VOWELS_TO_PICK},
    picture::{HUB, PhraseAndMoney, TILE_PANEL},
    toss_up,
};
use crate::{
    canvas::{
        Area, FittedText, Ink, Path, Pen, Point, Scene, Shape,
        tiles::{self, Tile},
    },
    games::{
        BoardContext,
        pictures::art::{self, Art},
    },
    i18n::{Locale, say},
};

/// The banner along the bottom edge that names the segment.
const BANNER: Area = Area::new(0.0, 936.0, 1000.0, 64.0);
const ENVELOPE: Area = Area::new(66.0, 566.0, 368.0, 196.0);
const GIVEN_LETTERS: Area = Area::new(52.0, 780.0, 396.0, 72.0);
const PICKED_LETTERS: Area = Area::new(52.0, 856.0, 396.0, 72.0);
const PRIZE_SIZES: [f32; 2] = [84.0, 64.0];

/// The picture on the board of a toss-up or of the bonus round.
pub struct ShowScene {
    locale: Locale,
    centrepiece: Centrepiece,
    phrase_and_money: PhraseAndMoney,
}

/// What is drawn in the place of the wheel.
pub enum Centrepiece {
    /// A toss-up's lightning bolt.
    Bolt,
    /// The bonus round's envelope above its letters. It is sealed until the prize is revealed.
    Envelope { revealed_prize: Option<u32>, given: String, picked: String },
}

impl ShowScene {
    pub fn of(wheel: &Wheel, centrepiece: Centrepiece, context: &BoardContext) -> Self {
        let phrase_and_money = PhraseAndMoney::of(wheel, None, context);
        Self { locale: context.locale, centrepiece, phrase_and_money }
    }

    fn draw_prize(&self, pen: &mut dyn Pen, amount: u32, at: Point, ink: Ink) {
        let text = say!(self.locale, "money", amount = amount);
        FittedText::centred(&PRIZE_SIZES, ENVELOPE.width - 40.0).draw(pen, &text, at, ink);
    }
}

impl Scene for ShowScene {
    fn draw(&self, pen: &mut dyn Pen) {
        let name = match &self.centrepiece {
            Centrepiece::Bolt => {
                pen.backdrop(("toss-up", 0), &draw_bolt);
                self.draw_prize(pen, toss_up::PRIZE, (HUB.0, 872.0), Ink::White);
                say!(self.locale, "toss-up")
            }
            Centrepiece::Envelope { revealed_prize, given, picked } => {
                let is_open = revealed_prize.is_some();
                pen.backdrop(("bonus", is_open.into()), &|pen| draw_envelope(pen, is_open));
                if let Some(amount) = *revealed_prize {
                    self.draw_prize(pen, amount, (HUB.0, ENVELOPE.y + 14.0), Ink::Deep);
                }
                draw_letters(pen, given, picked);
                say!(self.locale, "bonus-round")
            }
        };
        FittedText::centred(&[54.0, 44.0], 900.0).draw(pen, &name, BANNER.centre(), Ink::Deep);
        self.phrase_and_money.draw(pen);
    }
}

/// Draws the background with a frame around the tiles and a banner, both in `ink`.
fn draw_stage(pen: &mut dyn Pen, ink: Ink) {
    pen.rounded_rect(Area::ALL, 0.0, Ink::Night);
    let Area { x, y, width, height } = TILE_PANEL;
    pen.rounded_rect(Area::new(x - 8.0, y - 8.0, width + 16.0, height + 16.0), 44.0, ink);
    pen.rounded_rect(TILE_PANEL, 36.0, Ink::Deep);
    pen.rounded_rect(BANNER, 0.0, ink);
}

fn draw_bolt(pen: &mut dyn Pen) {
    draw_stage(pen, Ink::Sky);
    let centre = (HUB.0, 642.0);
    let bolt = Shape::polygon([
        (50.0, -150.0),
        (-90.0, 24.0),
        (-12.0, 24.0),
        (-50.0, 150.0),
        (90.0, -34.0),
        (12.0, -34.0),
    ]);
    Art::default()
        .with(Shape::circle((0.0, 0.0), 176.0), Ink::Sky)
        .with(Shape::circle((0.0, 0.0), 162.0), Ink::Dusk)
        .outlined(bolt, Ink::Gold)
        .placed(centre, 0.0)
        .and(art::stars(&[((44.0, 500.0), 26.0), ((456.0, 790.0), 22.0), ((52.0, 800.0), 16.0)]))
        .draw(pen);
}

fn draw_envelope(pen: &mut dyn Pen, is_open: bool) {
    draw_stage(pen, Ink::Gold);
    let Area { x: left, y: top, width, height } = ENVELOPE;
    let (right, bottom, middle) = (left + width, top + height, HUB.0);
    let spotlight = [(middle - 70.0, 452.0), (middle + 70.0, 452.0), (488.0, 930.0), (12.0, 930.0)];
    let mut art = Art::default()
        .with(Shape::polygon(spotlight), Ink::Dusk)
        .and(art::stars(&[((52.0, 506.0), 28.0), ((450.0, 500.0), 22.0)]))
        .outlined(Shape::rectangle((left, top), (right, bottom)), Ink::Gold);
    let tip = (middle, top + height * 0.6);
    if is_open {
        let flap = Shape::polygon([(left, top), (middle, top - 104.0), (right, top)]);
        let card = Shape::rectangle((left + 18.0, top - 48.0), (right - 18.0, bottom - 20.0));
        let pocket =
            [(left, top + 50.0), tip, (right, top + 50.0), (right, bottom), (left, bottom)];
        art = art
            .outlined(flap, Ink::Gold)
            .outlined(card, Ink::White)
            .outlined(Shape::polygon(pocket), Ink::Gold);
    } else {
        let fold = Path::from((left, top)).line(tip).line((right, top));
        art = art
            .with(fold.stroked(8.0), Ink::Deep)
            .outlined(Shape::circle(tip, 44.0), Ink::Pink)
            .with(Shape::sparkle(tip, 30.0), Ink::White);
    }
    art.draw(pen);
}

/// Draws the given letters, and below them the picked ones with a blank for each that is to come.
fn draw_letters(pen: &mut dyn Pen, given: &str, picked: &str) {
    let given: Vec<Tile> = given.chars().map(Tile::Found).collect();
    tiles::draw(pen, &given, GIVEN_LETTERS);
    let mut picked: Vec<Tile> = picked.chars().map(Tile::JustFound).collect();
    picked.resize(CONSONANTS_TO_PICK + VOWELS_TO_PICK, Tile::Hidden);
    tiles::draw(pen, &picked, PICKED_LETTERS);
}
