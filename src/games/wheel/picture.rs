//! Wheel of Fortune as a picture: the tiles above, the wheel and the players' money below.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    f32::consts::{FRAC_PI_2, TAU},
};

use super::{Step, Wedge, Wheel};
use crate::{
    canvas::{
        Area, Ink, Label, Pen, Point, Scene, Shape, font,
        tiles::{self, Tile},
    },
    games::{
        Audience, Side, Stakes,
        art::{self, Art, Mood},
        podium::drawable_name,
    },
    voice::say,
};

const BOARD: Area = Area::new(16.0, 52.0, 968.0, 428.0);
const TILES: Area = Area::new(32.0, 100.0, 936.0, 362.0);
const HUB: Point = (262.0, 756.0);
const RADIUS: f32 = 218.0;
const PURSES: Area = Area::new(524.0, 604.0, 456.0, 376.0);
const MOST_PURSES: usize = 7;
/// A lower purse has no room for its bank under its money.
const LOWEST_TWO_LINE_PURSE: f32 = 80.0;
/// The ghost cheers from this amount on.
const FINE_SPIN: u32 = 750;

pub struct WheelScene {
    category: String,
    tiles: Vec<Tile>,
    wedges: &'static [Wedge],
    /// The wedge under the pointer, once the wheel has been spun in this round.
    stop: Option<usize>,
    /// That wedge in words, while it matters.
    call: String,
    purses: Vec<Purse>,
}

struct Purse {
    name: String,
    money: String,
    /// What earlier rounds brought.
    bank: Option<String>,
    is_highlighted: bool,
}

impl WheelScene {
    pub fn of(wheel: &Wheel, audience: &Audience) -> Self {
        let locale = audience.locale;
        let round = &wheel.round;
        let spun = round.steps().rev().find_map(|step| match step {
            Step::Spin(wedge) => Some(*wedge),
            _ => None,
        });
        let latest = round.steps().next_back();
        let call = match (wheel.due(), latest) {
            (Some(amount), _) => say!(locale, "money", amount = amount),
            (_, Some(Step::Spin(Wedge::Bankrupt))) => say!(locale, "wedge-bankrupt"),
            (_, Some(Step::Spin(Wedge::LoseATurn))) => say!(locale, "wedge-lose-a-turn"),
            _ => String::new(),
        };
        Self {
            category: wheel.puzzle().disguise(&round.phrase.category, wheel.is_over()),
            tiles: wheel.puzzle().tiles(latest.and_then(Step::letter), wheel.is_over()),
            wedges: wheel.wedges(),
            stop: wheel.wedges().iter().position(|&wedge| Some(wedge) == spun),
            call,
            purses: Purse::all(wheel, audience),
        }
    }

    fn draw_set(&self, pen: &mut dyn Pen) {
        pen.panel(Area::ALL, 0.0, Ink::Night);
        pen.panel(BOARD, 36.0, Ink::Deep);
        art::stars(&[((46.0, 540.0), 24.0), ((486.0, 968.0), 16.0)]).draw(pen);
        pen.fill(&Shape::circle(HUB, RADIUS + 14.0), Ink::Deep);
        let width = TAU / self.wedges.len() as f32;
        // Before the first spin the pointer rests between two wedges.
        let stop = self.stop.map_or(3.5, |stop| stop as f32);
        for (place, &wedge) in self.wedges.iter().enumerate() {
            let angle = (place as f32 - stop) * width - FRAC_PI_2;
            draw_wedge(pen, wedge, place, angle, width);
        }

        let mood = match self.stop.map(|stop| self.wedges[stop]) {
            Some(Wedge::Bankrupt) => Mood::Tearful,
            Some(Wedge::LoseATurn) => Mood::Worried,
            Some(Wedge::Cash(FINE_SPIN..)) => Mood::Cheering,
            _ => Mood::Happy,
        };
        let shrink = |(x, y): Point| {
            (HUB.0 + (x - art::HEAD.0) * 0.36, HUB.1 + 4.0 + (y - art::HEAD.1) * 0.36)
        };
        let x = HUB.0;
        let top = HUB.1 - RADIUS - 6.0;
        Art::default()
            .outlined(Shape::circle(HUB, 88.0), Ink::Dusk)
            .and(art::head(mood).mapped(|shape| shape.mapped(shrink)))
            .outlined(
                Shape::polygon([(x - 22.0, top - 38.0), (x + 22.0, top - 38.0), (x, top + 2.0)])
                    .grown(3.0),
                Ink::White,
            )
            .draw(pen);
    }
}

impl Scene for WheelScene {
    fn draw(&self, pen: &mut dyn Pen) {
        let number = self.wedges.len() * 100 + self.stop.map_or(0, |stop| stop + 1);
        pen.backdrop(("wheel", number), &|pen| self.draw_set(pen));
        tiles::draw(pen, &self.tiles, TILES);

        let category = font::fit(&self.category, 52.0, 840.0);
        if !category.is_empty() {
            let width = font::width(&category, 52.0) + 64.0;
            let pill = Area::new(500.0 - width / 2.0, 18.0, width, 68.0);
            pen.panel(pill, 34.0, Ink::Teal);
            pen.text(&category, Label::centred(pill.centre(), 52.0), Ink::Deep);
        }
        let size = if font::width(&self.call, 96.0) < PURSES.width { 96.0 } else { 64.0 };
        let call = font::fit(&self.call, size, PURSES.width);
        pen.text(&call, Label::centred((PURSES.centre().0, 544.0), size), Ink::Gold);

        let pitch = (PURSES.height / self.purses.len().max(1) as f32).min(125.0);
        let top = PURSES.centre().1 - pitch * self.purses.len() as f32 / 2.0;
        for (place, purse) in self.purses.iter().enumerate() {
            purse.draw(pen, Area { y: top + place as f32 * pitch, height: pitch - 8.0, ..PURSES });
        }
    }
}

/// The two bad wedges carry a sign and not a word, so that one wheel serves every language.
fn draw_wedge(pen: &mut dyn Pen, wedge: Wedge, place: usize, angle: f32, width: f32) {
    const INKS: [Ink; 5] = [Ink::Violet, Ink::Gold, Ink::Teal, Ink::Pink, Ink::Sky];
    let (ink, text, text_ink) = match wedge {
        Wedge::Cash(amount) => {
            // The last wedges skip two inks, so that they differ from the first beside them.
            let skipped = if place >= 4 * INKS.len() { 2 } else { 0 };
            (INKS[(place + skipped) % INKS.len()], format!("${amount}"), Ink::Deep)
        }
        Wedge::Bankrupt => (Ink::Deep, "× × ×".to_owned(), Ink::White),
        Wedge::LoseATurn => (Ink::White, "» » »".to_owned(), Ink::Deep),
    };
    pen.fill(&Shape::slice(HUB, RADIUS, angle - width / 2.0, angle + width / 2.0), ink);
    let reach = RADIUS - 12.0 - font::width(&text, 44.0) / 2.0;
    let at = (HUB.0 + reach * angle.cos(), HUB.1 + reach * angle.sin());
    pen.text(&text, Label { turn: angle + TAU, ..Label::centred(at, 44.0) }, text_ink);
}

/// What each side that has solved a round has banked, this round included.
fn banks(wheel: &Wheel, audience: &Audience) -> BTreeMap<Side, i64> {
    let earlier = audience.progress.map_or(&[][..], |progress| progress.earlier);
    let mut banks = BTreeMap::new();
    for round in earlier.iter().chain([&wheel.result(audience.sides)]) {
        for (player, prize) in round.gains(Stakes::Money).filter(|&(_, prize)| prize > 0) {
            *banks.entry(audience.sides.of(player)).or_default() += prize;
        }
    }
    banks
}

impl Purse {
    /// In the order of play. In a crowd only the player to move and the leaders fit.
    fn all(wheel: &Wheel, audience: &Audience) -> Vec<Self> {
        let locale = audience.locale;
        let is_over = wheel.is_over();
        let banks = banks(wheel, audience);
        let bank_of = |side| banks.get(&side).copied().unwrap_or(0);
        let mut sides = audience.seats.clone();
        sides.extend(banks.keys().filter(|side| !audience.seats.contains(side)));
        let solver = wheel.prize(audience.sides).map(|(solver, _)| solver);
        let is_highlighted = |side| Some(side) == if is_over { solver } else { audience.to_move };
        let round_money = |side| i64::from(wheel.earnings(side, audience.sides));

        let mut shown: Vec<(usize, Side)> = sides.into_iter().enumerate().collect();
        shown.sort_by_cached_key(|&(_, side)| {
            Reverse((is_highlighted(side), bank_of(side) + round_money(side)))
        });
        let left_out =
            if shown.len() > MOST_PURSES { shown.drain(MOST_PURSES - 1..).count() } else { 0 };
        shown.sort();

        let money = |amount: i64| say!(locale, "money", amount = amount);
        let purse = |(seat, side): (usize, Side)| {
            let name = side.plain(audience.names, locale);
            let bank = bank_of(side);
            Self {
                name: drawable_name(locale, &name, seat + 1),
                money: money(if is_over { bank } else { round_money(side) }),
                bank: (bank > 0 && !is_over).then(|| format!("+{}", money(bank))),
                is_highlighted: is_highlighted(side),
            }
        };
        let mut purses: Vec<Self> = shown.into_iter().map(purse).collect();
        if left_out > 0 {
            let name = say!(locale, "more-players", count = left_out);
            purses.push(Self { name, money: String::new(), bank: None, is_highlighted: false });
        }
        purses
    }

    fn draw(&self, pen: &mut dyn Pen, area: Area) {
        let (paper, ink) =
            if self.is_highlighted { (Ink::White, Ink::Deep) } else { (Ink::Dusk, Ink::White) };
        pen.panel(area, 20.0, paper);
        let size = (area.height * 0.7).min(54.0).floor();
        let middle = area.centre().1;
        let right = area.x + area.width - 18.0;
        let mut taken = font::width(&self.money, size);
        match &self.bank {
            Some(bank) if area.height > LOWEST_TWO_LINE_PURSE => {
                pen.text(&self.money, Label::right((right, middle - 16.0), size), ink);
                pen.text(bank, Label::right((right, middle + 24.0), 32.0), ink);
                taken = taken.max(font::width(bank, 32.0));
            }
            _ => pen.text(&self.money, Label::right((right, middle), size), ink),
        }
        let name = font::fit(&self.name, size, area.width - 52.0 - taken);
        pen.text(&name, Label::left((area.x + 18.0, middle), size), ink);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        canvas::Canvas,
        games::{Game, Mode},
        ids::PlayerId,
        testing::{board_of, list_of},
        words::Kind,
    };

    const SEATS: [PlayerId; 2] = [PlayerId(1), PlayerId(2)];

    /// A group's wheel on HAH AHA, after these moves by the first player.
    fn picture(steps: &[Step], seats: &[PlayerId]) -> Canvas {
        let list = list_of(Kind::Phrases, &["Hah aha"]);
        let mut wheel = Wheel::begin(Mode::Turns, &list, list.entry(0), SEATS[0]);
        for step in steps {
            wheel.record(SEATS[0], step.clone());
        }
        Canvas::of(&*board_of(&Game::Wheel(wheel), &list, seats).picture.unwrap().scene, 600)
    }

    fn inside(canvas: &Canvas, ink: Ink, area: Area) -> Vec<Point> {
        let mut places = canvas.places_of(ink);
        places.retain(|(x, y)| {
            (area.x..area.x + area.width).contains(x) && (area.y..area.y + area.height).contains(y)
        });
        places
    }

    /// How many separate bands of an ink there are, from left to right.
    fn columns(canvas: &Canvas, ink: Ink, area: Area) -> usize {
        let mut xs: Vec<f32> = inside(canvas, ink, area).iter().map(|&(x, _)| x).collect();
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
            assert!(inside(&canvas, ink, below_pointer).len() > 30, "{wedge:?}");
        }
    }

    #[test]
    fn the_spin_is_called_out_only_while_it_matters() {
        let above_purses = Area { y: 490.0, height: 110.0, ..PURSES };
        let is_called =
            |steps: &[Step]| !inside(&picture(steps, &SEATS), Ink::Gold, above_purses).is_empty();
        let spin = Step::Spin(Wedge::Cash(300));
        assert!(
            is_called(&[Step::Spin(Wedge::Bankrupt)]) && is_called(std::slice::from_ref(&spin))
        );
        assert!(!is_called(&[]) && !is_called(&[spin, Step::Consonant('H')]));
    }

    #[test]
    fn tiles_turn_as_letters_are_found_and_the_latest_are_gold() {
        let tiles = |steps: &[Step]| {
            let canvas = picture(steps, &SEATS);
            [Ink::Slate, Ink::Gold, Ink::White].map(|ink| {
                // A face has some 3,000 pixels, and an edge's blends a few.
                (inside(&canvas, ink, TILES).len() as f32 / 3400.0).round() as usize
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
        let left_edge = Area { x: PURSES.x + 6.0, width: 4.0, ..PURSES };
        let purses = |seats: &[PlayerId]| {
            let canvas = picture(&[], seats);
            [Ink::White, Ink::Dusk].map(|ink| {
                let places = inside(&canvas, ink, left_edge);
                places.chunk_by(|above, below| below.1 - above.1 < 4.0).count()
            })
        };
        assert_eq!(purses(&SEATS), [1, 1]);
        let crowd: Vec<PlayerId> = (1..=25).map(PlayerId).collect();
        assert_eq!(purses(&crowd), [1, MOST_PURSES - 1]);
    }
}
