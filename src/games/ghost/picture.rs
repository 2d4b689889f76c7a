//! Ghost Word as a picture.

use super::{Ghost, MAX_MISSES, Step, figure::Part};
use crate::{
    canvas::{
        Area, Ink, Label, Pen, Scene, Shape,
        tiles::{self, Tile},
    },
    games::art::{self, Mood},
};

const TILES: Area = Area::new(24.0, 818.0, 952.0, 166.0);
/// More tiles than this are too many edges for the quick compression.
const MOST_PLAIN_TILES: usize = 15;
const CHIPS_A_SIDE: usize = MAX_MISSES / 2;
/// By the number of misses.
const MOODS: [Mood; MAX_MISSES] =
    [Mood::Happy, Mood::Unsure, Mood::Uneasy, Mood::Worried, Mood::Scared, Mood::Tearful];

pub struct GhostScene {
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

impl GhostScene {
    pub fn of(ghost: &Ghost) -> Self {
        let wrong = ghost.steps().filter(|step| ghost.is_miss(step));
        let misses: Vec<char> = wrong.map(|step| step.letter().unwrap_or('?')).collect();
        let latest = ghost.steps().next_back();
        let has_trace = latest.is_some_and(|step| ghost.is_miss(step)) && !ghost.is_over();
        let stage = match ghost.winner() {
            Some(_) => Stage::Saved,
            None => Stage::Fading { misses: misses.len(), has_trace },
        };
        Self {
            stage,
            tiles: ghost.puzzle().tiles(latest.and_then(Step::letter), ghost.is_over()),
            misses,
        }
    }
}

impl Scene for GhostScene {
    fn is_detailed(&self) -> bool {
        self.tiles.len() > MOST_PLAIN_TILES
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

/// On either side of the ghost's feet.
fn miss_chip(place: usize) -> Area {
    let x = if place < CHIPS_A_SIDE { 30.0 } else { 902.0 };
    Area::new(x, 552.0 + (place % CHIPS_A_SIDE) as f32 * 80.0, 68.0, 68.0)
}

impl Stage {
    fn draw(self, pen: &mut dyn Pen) {
        pen.panel(Area::ALL, 0.0, Ink::Night);
        pen.fill(&Shape::circle((500.0, 410.0), 372.0), Ink::Dusk);
        pen.panel(Area::new(0.0, 804.0, 1000.0, 196.0), 0.0, Ink::Deep);
        for place in 0..MAX_MISSES {
            pen.panel(miss_chip(place), 18.0, Ink::Dusk);
        }
        art::moon_and_stars().draw(pen);

        let (misses, mood) = match self {
            Self::Saved => (0, Mood::Cheering),
            Self::Fading { misses, .. } => (misses, MOODS[misses.min(MAX_MISSES - 1)]),
        };
        match self {
            Self::Saved => art::confetti().draw(pen),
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
        for part in Part::ALL.iter().skip(misses) {
            part.art(mood).draw(pen);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::canvas::{Canvas, Point, render};

    fn scene(misses: usize, has_trace: bool) -> GhostScene {
        GhostScene {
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
        let body = Area::new(400.0, 480.0, 200.0, 120.0);
        let head = Area::new(400.0, 80.0, 200.0, 80.0);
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
