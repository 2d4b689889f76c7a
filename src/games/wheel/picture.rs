//! Draws the picture on the board of Wheel of Fortune: the tiles at the top, and the wheel and the
//! players' money below.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::{
    Step, Wedge, Wheel,
    money_panel::{self, MoneyPanel},
};
use crate::{
    canvas::{
        Area, FittedText, Ink, Pen, Point, Scene, Shape, TextPlacement, font,
        tiles::{self, Tile},
    },
    games::{
        BoardContext,
        pictures::{
            art::{self, Art, Mood},
            figure::whole_figure,
        },
    },
    i18n::Locale,
};

pub const TILE_PANEL: Area = Area::new(12.0, 44.0, 976.0, 392.0);
const TILES: Area = Area::new(24.0, 86.0, 952.0, 340.0);
pub const HUB: Point = (250.0, 704.0);
const RADIUS: f32 = 218.0;
const MONEY_PANELS: Area = Area::new(500.0, 452.0, 488.0, 484.0);
/// The y coordinate of the centre of the legend that explains Bankrupt and Lose a Turn.
const LEGEND_Y: f32 = 968.0;
/// The minimum spin at which the ghost cheers.
const MIN_CHEERED_SPIN: u32 = 750;
/// The pointer's position before the first spin, in wedges. It lies between two of them.
const INITIAL_POINTER_POSITION: f32 = 3.5;

/// The picture on a board of Wheel of Fortune: the tiles, the wheel and each side's money.
pub struct WheelScene {
    locale: Locale,
    phrase_and_money: PhraseAndMoney,
    wedges: &'static [Wedge],
    /// The index of the wedge under the pointer, or `None` before the round's first spin.
    pointer_wedge: Option<usize>,
    /// The expression of the ghost's face on the wheel's hub.
    mood: Mood,
    /// Whether the phrase is solved, in which case a cheering ghost is drawn instead of the wheel.
    is_won: bool,
}

/// The part of the picture that every kind of round has: the category, the tiles and each side's
/// money.
pub struct PhraseAndMoney {
    category: String,
    tiles: Vec<Tile>,
    money_panels: Vec<MoneyPanel>,
}

impl PhraseAndMoney {
    /// Collects what to draw. The tiles of the letter `just_called` are highlighted.
    pub fn of(wheel: &Wheel, just_called: Option<char>, context: &BoardContext) -> Self {
        let puzzle = wheel.puzzle();
        Self {
            category: puzzle.mask_secret(&wheel.round.phrase.category, wheel.is_over()),
            tiles: puzzle.tiles(just_called, wheel.is_over()),
            money_panels: MoneyPanel::all(wheel, context),
        }
    }

    pub fn draw(&self, pen: &mut dyn Pen) {
        tiles::draw(pen, &self.tiles, TILES);
        let category = font::fit(&self.category, 52.0, 840.0);
        if !category.is_empty() {
            let width = font::width(&category, 52.0) + 64.0;
            let pill = Area::new(500.0 - width / 2.0, 10.0, width, 68.0);
            pen.rounded_rect(pill, 34.0, Ink::Teal);
            pen.text(&category, TextPlacement::centred(pill.centre(), 52.0), Ink::Deep);
        }
        money_panel::draw(pen, &self.money_panels, MONEY_PANELS);
    }
}

impl WheelScene {
    pub fn of(wheel: &Wheel, context: &BoardContext) -> Self {
        let round = &wheel.round;
        let spun = round.steps().rev().find_map(|step| match step {
            Step::Spin(wedge) => Some(*wedge),
            _ => None,
        });
        let mood = match spun {
            _ if wheel.soloist.is_some() && wheel.is_over() => Mood::Tearful,
            Some(Wedge::Bankrupt) => Mood::Tearful,
            Some(Wedge::LoseATurn) => Mood::Worried,
            Some(Wedge::Cash(MIN_CHEERED_SPIN..)) => Mood::Cheering,
            _ => Mood::Happy,
        };
        let latest = round.steps().next_back();
        Self {
            locale: context.locale,
            phrase_and_money: PhraseAndMoney::of(wheel, latest.and_then(Step::letter), context),
            wedges: wheel.wedges(),
            pointer_wedge: wheel.wedges().iter().position(|&wedge| Some(wedge) == spun),
            mood,
            is_won: wheel.puzzle().is_solved(),
        }
    }

    /// Returns those of Bankrupt and Lose a Turn that this wheel has.
    fn penalty_wedges(&self) -> impl Iterator<Item = Wedge> {
        [Wedge::Bankrupt, Wedge::LoseATurn].into_iter().filter(|bad| self.wedges.contains(bad))
    }

    /// Returns a number for the backdrop's cache key, unique to each combination of wheel, pointer
    /// position and face.
    fn backdrop_cache_key(&self) -> usize {
        let pointer = self.pointer_wedge.map_or(0, |stop| stop + 1);
        1000 * self.wedges.len() + 10 * pointer + self.mood as usize
    }

    fn draw_wheel(&self, pen: &mut dyn Pen) {
        draw_background(pen);
        pen.fill(&Shape::circle(HUB, RADIUS + 14.0), Ink::Slate);
        let width = TAU / self.wedges.len() as f32;
        let stop = self.pointer_wedge.map_or(INITIAL_POINTER_POSITION, |stop| stop as f32);
        let angle_of = |place: usize| (place as f32 - stop) * width - FRAC_PI_2;
        for (place, &wedge) in self.wedges.iter().enumerate() {
            draw_wedge(pen, wedge, place, angle_of(place), width);
        }
        for (number, wedge) in self.penalty_wedges().enumerate() {
            draw_penalty_icon(pen, wedge, (legend_left(number) + 30.0, LEGEND_Y), 0.0);
        }

        let shrink = |(x, y): Point| {
            (HUB.0 + (x - art::HEAD_CENTRE.0) * 0.36, HUB.1 + 4.0 + (y - art::HEAD_CENTRE.1) * 0.36)
        };
        let x = HUB.0;
        let top = HUB.1 - RADIUS - 6.0;
        Art::default()
            .outlined(Shape::circle(HUB, 88.0), Ink::Dusk)
            .and(art::head(self.mood).warped(shrink))
            .outlined(
                Shape::polygon([(x - 22.0, top - 38.0), (x + 22.0, top - 38.0), (x, top + 2.0)])
                    .expanded(3.0),
                Ink::White,
            )
            .draw(pen);
    }
}

impl Scene for WheelScene {
    fn draw(&self, pen: &mut dyn Pen) {
        if self.is_won {
            pen.backdrop(("wheel", 0), &draw_celebration);
        } else {
            pen.backdrop(("wheel", self.backdrop_cache_key()), &|pen| self.draw_wheel(pen));
            let words = FittedText { align: TextPlacement::left, sizes: &[48.0], max_width: 400.0 };
            for (number, wedge) in self.penalty_wedges().enumerate() {
                let at = (legend_left(number) + 72.0, LEGEND_Y);
                words.draw(pen, &wedge.name(self.locale), at, Ink::White);
            }
        }
        self.phrase_and_money.draw(pen);
    }
}

/// Returns the left edge of the legend's item with index `number`, in grid units.
fn legend_left(number: usize) -> f32 {
    20.0 + number as f32 * 484.0
}

fn draw_background(pen: &mut dyn Pen) {
    pen.rounded_rect(Area::ALL, 0.0, Ink::Night);
    pen.rounded_rect(TILE_PANEL, 36.0, Ink::Deep);
    art::stars(&[((42.0, 486.0), 24.0), ((462.0, 906.0), 16.0)]).draw(pen);
}

fn draw_celebration(pen: &mut dyn Pen) {
    draw_background(pen);
    pen.fill(&Shape::circle(HUB, RADIUS + 14.0), Ink::Dusk);
    let shrink = |(x, y): Point| (HUB.0 + (x - 500.0) * 0.6, HUB.1 + (y - 400.0) * 0.6);
    let party = art::confetti().and(whole_figure(Mood::Cheering));
    party.warped(shrink).draw(pen);
}

/// Draws a wedge with its amount or icon. `place` is its index on the wheel, which picks a cash
/// wedge's colour. `angle` is the direction of its middle, clockwise from the right, and `width` is
/// its span, both in radians.
fn draw_wedge(pen: &mut dyn Pen, wedge: Wedge, place: usize, angle: f32, width: f32) {
    const INKS: [Ink; 5] = [Ink::Violet, Ink::Gold, Ink::Teal, Ink::Pink, Ink::Sky];
    let slice = Shape::sector(HUB, RADIUS, angle - width / 2.0, angle + width / 2.0);
    let along = |reach: f32| (HUB.0 + reach * angle.cos(), HUB.1 + reach * angle.sin());
    let Wedge::Cash(amount) = wedge else {
        pen.fill(&slice, wedge.inks().0);
        draw_penalty_icon(pen, wedge, along(RADIUS - 38.0), angle + FRAC_PI_2);
        return;
    };
    // The last wedges skip two colours, so that they differ from the first wedge, which they meet.
    let skipped = if place >= 4 * INKS.len() { 2 } else { 0 };
    pen.fill(&slice, INKS[(place + skipped) % INKS.len()]);
    let text = format!("${amount}");
    let at = along(RADIUS - 12.0 - font::width(&text, 44.0) / 2.0);
    pen.text(
        &text,
        TextPlacement { rotation: angle + TAU, ..TextPlacement::centred(at, 44.0) },
        Ink::Deep,
    );
}

/// Draws the icon of Bankrupt or Lose a Turn. `angle` rotates it clockwise, in radians. A wedge is
/// too small for a word, so the legend explains the icons.
fn draw_penalty_icon(pen: &mut dyn Pen, wedge: Wedge, at: Point, angle: f32) {
    let (paper, ink) = wedge.inks();
    let disc = Art::default().with(Shape::circle((0.0, 0.0), 27.0), paper);
    let sign = if wedge == Wedge::Bankrupt {
        let skull =
            Shape::circle((0.0, -5.0), 21.0).union(Shape::rectangle((-12.0, 0.0), (12.0, 23.0)));
        let eyes = Shape::circle((-9.0, -4.0), 6.5).union(Shape::circle((9.0, -4.0), 6.5));
        let gap = |x: f32| Shape::rectangle((x - 1.5, 14.0), (x + 1.5, 24.0));
        disc.with(skull, ink).with(eyes.union(gap(-4.0)).union(gap(4.0)), paper)
    } else {
        let arrow = Shape::polygon([(-16.0, -17.0), (8.0, 0.0), (-16.0, 17.0)]);
        disc.with(arrow.union(Shape::rectangle((8.0, -17.0), (16.0, 17.0))), ink)
    };
    sign.placed(at, angle).draw(pen);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        canvas::Canvas,
        games::{Game, Mode},
        ids::PlayerId,
        testing::{board_of, list_of},
        words::ListKind,
    };

    const SEATS: [PlayerId; 2] = [PlayerId(1), PlayerId(2)];

    /// Renders a group game on the phrase "Hah aha" after these moves by the first player.
    fn picture(steps: &[Step], seats: &[PlayerId]) -> Canvas {
        let list = list_of(ListKind::Phrases, &["Hah aha"]);
        let mut wheel = Wheel::first_round(Mode::Turns, &list, list.entry(0), SEATS[0]);
        for step in steps {
            wheel.record(SEATS[0], step.clone());
        }
        Canvas::of(&*board_of(&Game::Wheel(wheel), &list, seats).picture.unwrap().scene, 600)
    }

    /// Returns the positions of the pixels of one colour within an area.
    fn pixels_inside(canvas: &Canvas, ink: Ink, area: Area) -> Vec<Point> {
        let mut places = canvas.positions_of(ink);
        places.retain(|(x, y)| {
            (area.x..area.x + area.width).contains(x) && (area.y..area.y + area.height).contains(y)
        });
        places
    }

    /// Counts the separate vertical bands of one colour within an area.
    fn columns(canvas: &Canvas, ink: Ink, area: Area) -> usize {
        let mut xs: Vec<f32> = pixels_inside(canvas, ink, area).iter().map(|&(x, _)| x).collect();
        xs.sort_by(f32::total_cmp);
        xs.chunk_by(|left, right| right - left < 4.0).count()
    }

    #[test]
    fn the_wedge_that_was_spun_lies_under_the_pointer() {
        let below_pointer = Area::new(HUB.0 - 20.0, HUB.1 - RADIUS + 5.0, 40.0, 4.0);
        for (wedge, ink) in [
            (Wedge::LoseATurn, Ink::White),
            (Wedge::Cash(650), Ink::Gold),
            (Wedge::Cash(200), Ink::Teal),
            (Wedge::Bankrupt, Ink::Deep),
        ] {
            let canvas = picture(&[Step::Spin(wedge)], &SEATS);
            assert!(pixels_inside(&canvas, ink, below_pointer).len() > 30, "{wedge:?}");
        }
    }

    #[test]
    fn a_winner_has_the_ghost_in_the_wheels_place() {
        let rim = Area::new(HUB.0 - RADIUS, HUB.1 - RADIUS, 2.0 * RADIUS, 2.0 * RADIUS);
        let white = |steps: &[Step]| pixels_inside(&picture(steps, &SEATS), Ink::White, rim).len();
        assert!(white(&[Step::Answer { right: true, shown: None }]) > 3 * white(&[]));
    }

    #[test]
    fn the_ghost_cries_when_a_soloist_gives_up() {
        let list = list_of(ListKind::Phrases, &["Hah aha"]);
        let mut wheel = Wheel::first_round(Mode::Solo, &list, list.entry(0), SEATS[0]);
        let tears = |wheel: &Wheel| {
            let picture =
                board_of(&Game::Wheel(wheel.clone()), &list, &SEATS[..1]).picture.unwrap();
            let face = Area::new(HUB.0 - 50.0, HUB.1, 100.0, 50.0);
            pixels_inside(&Canvas::of(&*picture.scene, 600), Ink::Sky, face).len()
        };
        assert_eq!(tears(&wheel), 0);
        wheel.abandon();
        assert!(tears(&wheel) > 20);
    }

    #[test]
    fn tiles_turn_as_letters_are_found_and_the_latest_are_gold() {
        let tiles = |steps: &[Step]| {
            let canvas = picture(steps, &SEATS);
            [Ink::Slate, Ink::Gold, Ink::White].map(|ink| {
                // A tile's face has about 3,000 pixels. Rounding ignores the few from anti-aliased
                // edges.
                (pixels_inside(&canvas, ink, TILES).len() as f32 / 3400.0).round() as usize
            })
        };
        let steps = [Step::Spin(Wedge::Cash(300)), Step::Consonant('H'), Step::Vowel('E')];
        assert_eq!(tiles(&[]), [6, 0, 0]);
        assert_eq!(tiles(&steps[..2]), [3, 3, 0]);
        assert_eq!(tiles(&steps), [3, 0, 3]);
        assert_eq!(columns(&picture(&[], &SEATS), Ink::Slate, TILES), 6);
    }

    #[test]
    fn each_player_has_a_purse_and_the_one_to_move_is_lit() {
        let left_edge = Area { x: MONEY_PANELS.x + 6.0, width: 4.0, ..MONEY_PANELS };
        let panels = |seats: &[PlayerId]| {
            let canvas = picture(&[], seats);
            [Ink::Mist, Ink::Dusk].map(|ink| {
                let places = pixels_inside(&canvas, ink, left_edge);
                places.chunk_by(|above, below| below.1 - above.1 < 4.0).count()
            })
        };
        assert_eq!(panels(&SEATS), [1, 1]);
        let crowd: Vec<PlayerId> = (1..=25).map(PlayerId).collect();
        assert_eq!(panels(&crowd), [1, 4]);
    }
}
