//! Ghost Word as a picture, and as a sketch for terminals.

use super::{Ghost, MAX_MISSES, Step, figure::Part};
use crate::{
    canvas::{
        Area, Ink, Label, Path, Pen, Scene, Shape,
        tiles::{self, Tile},
    },
    games::art::{self, Art, Mood},
};

const TILES: Area = Area::new(24.0, 818.0, 952.0, 166.0);
/// By the number of misses.
const MOODS: [Mood; MAX_MISSES] =
    [Mood::Happy, Mood::Unsure, Mood::Uneasy, Mood::Worried, Mood::Scared, Mood::Tearful];

pub struct Haunting {
    stage: Stage,
    tiles: Vec<Tile>,
    /// The wrong letters, with a question mark for a wrong answer.
    misses: Vec<char>,
}

#[derive(Clone, Copy)]
enum Stage {
    Fading { misses: usize, has_trace: bool },
    Saved,
}

impl Haunting {
    pub fn of(ghost: &Ghost) -> Self {
        let letter = |step: &Step| match step {
            Step::Letter(letter) => Some(*letter),
            _ => None,
        };
        let wrong = ghost.steps().filter(|step| ghost.is_miss(step));
        let misses: Vec<char> = wrong.map(|step| letter(step).unwrap_or('?')).collect();
        let latest = ghost.steps().next_back();
        let has_trace = latest.is_some_and(|step| ghost.is_miss(step)) && !ghost.is_over();
        let stage = match ghost.winner() {
            Some(_) => Stage::Saved,
            None => Stage::Fading { misses: misses.len(), has_trace },
        };
        Self {
            stage,
            tiles: ghost.puzzle().tiles(latest.and_then(letter), ghost.is_over()),
            misses,
        }
    }
}

impl Scene for Haunting {
    fn is_detailed(&self) -> bool {
        self.tiles.len() > 15
    }

    fn draw(&self, pen: &mut dyn Pen) {
        let number = match self.stage {
            Stage::Saved => 0,
            Stage::Fading { misses, has_trace } => 1 + 2 * misses + usize::from(has_trace),
        };
        pen.backdrop(("ghost", number), &|pen| self.stage.draw(pen));
        tiles::draw(pen, &self.tiles, TILES);
        for (place, letter) in self.misses.iter().enumerate() {
            let chip = miss_chip(place);
            pen.panel(chip, 18.0, Ink::Pink);
            pen.text(&letter.to_string(), Label::centred(chip.centre(), 60.0), Ink::Deep);
        }
    }
}

/// Three on each side of the ghost's feet.
fn miss_chip(place: usize) -> Area {
    let x = if place < 3 { 30.0 } else { 902.0 };
    Area::new(x, 552.0 + (place % 3) as f32 * 80.0, 68.0, 68.0)
}

impl Stage {
    fn draw(self, pen: &mut dyn Pen) {
        pen.panel(Area::ALL, 0.0, Ink::Night);
        pen.fill(&Shape::circle((500.0, 410.0), 372.0), Ink::Dusk);
        pen.panel(Area::new(0.0, 804.0, 1000.0, 196.0), 0.0, Ink::Deep);
        (0..MAX_MISSES).for_each(|place| pen.panel(miss_chip(place), 18.0, Ink::Dusk));
        pen.fill(&Shape::circle((104.0, 108.0), 56.0), Ink::Gold);
        pen.fill(&Shape::circle((130.0, 90.0), 48.0), Ink::Night);
        art::stars(&[((884.0, 104.0), 32.0), ((946.0, 204.0), 18.0), ((62.0, 290.0), 18.0)])
            .draw(pen);

        let (misses, mood) = match self {
            Self::Saved => (0, Mood::Cheering),
            Self::Fading { misses, .. } => (misses, MOODS[misses.min(MAX_MISSES - 1)]),
        };
        match self {
            Self::Saved => confetti().draw(pen),
            Self::Fading { has_trace: true, .. } => {
                pen.fill(&Part::ALL[misses - 1].art(mood).silhouette(), Ink::Slate);
            }
            Self::Fading { misses: MAX_MISSES, .. } => {
                art::stars(&[
                    ((500.0, 390.0), 76.0),
                    ((606.0, 290.0), 34.0),
                    ((404.0, 486.0), 20.0),
                ])
                .draw(pen);
            }
            Self::Fading { .. } => {}
        }
        Part::ALL.iter().skip(misses).for_each(|part| part.art(mood).draw(pen));
    }
}

fn confetti() -> Art {
    let inks = [Ink::Pink, Ink::Teal, Ink::Gold, Ink::Sky];
    let left = [(250.0, 84.0), (196.0, 196.0), (128.0, 420.0), (232.0, 560.0), (262.0, 690.0)];
    let places = left.into_iter().flat_map(|(x, y)| [(x, y), (1004.0 - x, y + 26.0)]);
    places.enumerate().fold(Art::default(), |art, (number, (x, y))| {
        let strip = Path::from((x - 13.0, y)).line((x + 13.0, y)).stroked(15.0);
        art.with(strip.turned((x, y), 0.6 + number as f32 * 1.1), inks[number % inks.len()])
    })
}

/// The ghost in plain characters.
pub fn sketch(ghost: &Ghost) -> String {
    const FACES: [&str; MAX_MISSES] = ["o u o", "o . o", "o _ o", "o n o", "O o O", "; ~ ;"];
    let saved = ghost.winner().is_some();
    let misses = if saved { 0 } else { ghost.misses() };
    let face = format!("( {} )", if saved { "^ U ^" } else { FACES[misses.min(MAX_MISSES - 1)] });
    let part = |part: Part, look: &str| match part as usize >= misses {
        true => look.to_owned(),
        false => " ".repeat(look.len()),
    };
    let (left_arm, right_arm) = if saved { ("\\_", "_/") } else { ("o-", "-o") };
    let rows = [
        format!("    {}", part(Part::Head, " .-'^'-. ")),
        format!("    {}", part(Part::Head, &face)),
        format!(
            "  {}{}{}",
            part(Part::LeftArm, left_arm),
            part(Part::Body, "|  >o<  |"),
            part(Part::RightArm, right_arm)
        ),
        format!("    {}", part(Part::Body, "|/\\/^\\/\\|")),
        format!("     {}   {}", part(Part::LeftLeg, "_|"), part(Part::RightLeg, "|_")),
    ];
    rows.map(|row| row.trim_end().to_owned()).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::{Canvas, Point, render};

    fn scene(misses: usize, has_trace: bool) -> Haunting {
        Haunting {
            stage: Stage::Fading { misses, has_trace },
            tiles: vec![Tile::Hidden; 4],
            misses: vec![],
        }
    }

    /// The pixels of an ink above the tiles.
    fn places(misses: usize, has_trace: bool, ink: Ink) -> Vec<Point> {
        let mut places = Canvas::of(&scene(misses, has_trace), 600).places_of(ink);
        places.retain(|&(_, y)| y < TILES.y);
        places
    }

    fn figure(misses: usize) -> Vec<Point> {
        [Ink::White, Ink::Teal].iter().flat_map(|&ink| places(misses, false, ink)).collect()
    }

    #[test]
    fn the_picture_is_a_png_of_the_size_asked_for() {
        for size in [600, 801] {
            let file = render(&scene(6, false), size);
            let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
            assert_eq!(reader.info().size(), (size, size));
        }
    }

    #[test]
    fn the_whole_figure_takes_three_quarters_of_the_height() {
        let heights = figure(0).into_iter().map(|(_, y)| y);
        let height = heights.clone().fold(0.0, f32::max) - heights.fold(f32::MAX, f32::min);
        assert!(height >= 750.0, "{height}");
    }

    #[test]
    fn parts_go_in_order_until_nothing_is_left() {
        let left_leg = Area::new(340.0, 680.0, 150.0, 110.0);
        let left_arm = Area::new(180.0, 340.0, 120.0, 240.0);
        let mirrored = |area: Area| Area { x: 1000.0 - area.x - area.width, ..area };
        let (body, head) =
            (Area::new(400.0, 480.0, 200.0, 120.0), Area::new(400.0, 80.0, 200.0, 80.0));
        let areas = [left_leg, mirrored(left_leg), left_arm, mirrored(left_arm), body, head];
        for misses in 0..=MAX_MISSES {
            let figure = figure(misses);
            for (part, area) in areas.iter().enumerate() {
                let inside = |&&(x, y): &&Point| {
                    (area.x..area.x + area.width).contains(&x)
                        && (area.y..area.y + area.height).contains(&y)
                };
                let shown = figure.iter().filter(inside).count() > 300;
                assert_eq!(shown, part >= misses, "part {part} after {misses} misses");
            }
        }
        assert!(figure(MAX_MISSES).is_empty());
    }

    #[test]
    fn the_part_just_lost_leaves_a_trace() {
        let faint = |has_trace| places(1, has_trace, Ink::Slate);
        assert!(faint(true).iter().filter(|&&(x, y)| x < 500.0 && y > 650.0).count() > 2000);
        assert!(faint(false).len() < 100);
    }
}
