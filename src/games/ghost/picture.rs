//! Draws the picture on the board of Ghost Word.

use super::{
    Ghost, MAX_MISSES, Step, poltergeist_art,
    scenery::{SIGN_CENTRE, Scenery},
};
use crate::{
    canvas::{
        Area, FittedText, Ink, Pen, Scene, TextPlacement,
        tiles::{self, Tile},
    },
    games::{
        BoardContext, MatchLength,
        pictures::{
            art::{self, Art, Mood},
            figure::Part,
            footer,
        },
    },
};

const TILES: Area = Area::new(12.0, 808.0, 976.0, 188.0);
const MISS_BOXES_PER_COLUMN: usize = MAX_MISSES / 2;
/// The ghost's moods, indexed by the number of misses.
const MOODS: [Mood; MAX_MISSES] =
    [Mood::Happy, Mood::Unsure, Mood::Uneasy, Mood::Worried, Mood::Scared, Mood::Tearful];

/// The picture on a board of Ghost Word: the ghost in its scenery, the tiles and the misses.
pub struct GhostScene {
    backdrop: GhostBackdrop,
    tiles: Vec<Tile>,
    /// The wrong letters, with a question mark for a wrong answer.
    misses: Vec<char>,
    /// The number of the current word in a marathon, which is drawn on the signpost.
    word_number: Option<usize>,
}

/// The part of the picture that is drawn once and cached: the scenery and the ghost.
#[derive(Clone, Copy)]
struct GhostBackdrop {
    scenery: Scenery,
    is_poltergeist: bool,
    pose: Pose,
}

/// The state of the ghost. `has_trace` adds a silhouette of the part that has just faded.
#[derive(Clone, Copy)]
enum Pose {
    Fading { misses: usize, has_trace: bool },
    Saved,
}

impl GhostScene {
    pub fn of(ghost: &Ghost, context: &BoardContext) -> Self {
        let wrong = ghost.steps().filter(|step| ghost.is_miss(step));
        let misses: Vec<char> = wrong.map(|step| step.letter().unwrap_or('?')).collect();
        let latest = ghost.steps().next_back();
        let has_trace = latest.is_some_and(|step| ghost.is_miss(step)) && !ghost.is_over();
        let pose = match ghost.winner() {
            Some(_) => Pose::Saved,
            // In an abandoned game, the ghost is drawn whole and waving.
            None if ghost.abandoned => Pose::Fading { misses: 0, has_trace: false },
            None => Pose::Fading { misses: misses.len(), has_trace },
        };
        let marathon = context.progress.filter(|progress| progress.length == MatchLength::Marathon);
        let scenery = match marathon {
            Some(_) => Scenery::Road,
            None if context.occasion.day().is_some() => Scenery::Sunrise,
            None if ghost.is_poltergeist() => Scenery::HauntedRoom,
            None => Scenery::Night,
        };
        Self {
            backdrop: GhostBackdrop { scenery, is_poltergeist: ghost.is_poltergeist(), pose },
            tiles: ghost.puzzle().tiles(latest.and_then(Step::letter), ghost.is_over()),
            misses,
            word_number: marathon.map(|progress| progress.round()),
        }
    }
}

impl Scene for GhostScene {
    fn draw(&self, pen: &mut dyn Pen) {
        pen.backdrop(("ghost", self.backdrop.cache_key()), &|pen| self.backdrop.draw(pen));
        if let Some(number) = self.word_number {
            FittedText::centred(&[104.0, 76.0], 140.0).draw(
                pen,
                &number.to_string(),
                SIGN_CENTRE,
                Ink::Deep,
            );
        }
        tiles::draw(pen, &self.tiles, TILES);
        for (place, letter) in self.misses.iter().enumerate() {
            let chip = miss_box(place);
            pen.rounded_rect(chip, 18.0, Ink::Pink);
            pen.text(&letter.to_string(), TextPlacement::centred(chip.centre(), 60.0), Ink::Deep);
        }
    }
}

/// Returns the area of the box that shows the miss with index `place`, counted from 0. The boxes
/// are in two columns, on either side of the ghost's feet.
fn miss_box(place: usize) -> Area {
    let x = if place < MISS_BOXES_PER_COLUMN { 30.0 } else { 902.0 };
    Area::new(x, 552.0 + (place % MISS_BOXES_PER_COLUMN) as f32 * 80.0, 68.0, 68.0)
}

impl GhostBackdrop {
    /// Returns a number that is unique to this backdrop, for use in its cache key.
    fn cache_key(self) -> usize {
        let pose = match self.pose {
            Pose::Saved => 0,
            Pose::Fading { misses, has_trace } => 1 + 2 * misses + usize::from(has_trace),
        };
        1000 * self.scenery as usize + 100 * usize::from(self.is_poltergeist) + pose
    }

    fn draw(self, pen: &mut dyn Pen) {
        self.scenery.art().draw(pen);
        footer::draw_band(pen);
        for place in 0..MAX_MISSES {
            pen.rounded_rect(miss_box(place), 18.0, Ink::Dusk);
        }

        let (misses, mood) = match self.pose {
            Pose::Saved => (0, Mood::Cheering),
            Pose::Fading { misses, .. } => (misses, MOODS[misses.min(MAX_MISSES - 1)]),
        };
        match self.pose {
            Pose::Saved => art::confetti().draw(pen),
            Pose::Fading { has_trace: true, .. } => {
                pen.fill(&self.part_art(Part::ALL[misses - 1], mood).silhouette(), Ink::Slate);
            }
            Pose::Fading { misses: MAX_MISSES, .. } => self.last_sparkles().draw(pen),
            Pose::Fading { .. } => {}
        }
        for &part in Part::ALL.iter().skip(misses) {
            self.part_art(part, mood).draw(pen);
        }
    }

    /// Returns the artwork of one body part, the ghost's or the poltergeist's.
    fn part_art(self, part: Part, mood: Mood) -> Art {
        if self.is_poltergeist { poltergeist_art::part_art(part, mood) } else { part.art(mood) }
    }

    /// Returns the sparkles that replace the ghost once it has faded completely.
    fn last_sparkles(self) -> Art {
        let sparkles =
            art::stars(&[((500.0, 390.0), 76.0), ((606.0, 290.0), 34.0), ((404.0, 486.0), 20.0)]);
        // Gold sparkles would be invisible against the gold sun.
        if self.scenery == Scenery::Sunrise {
            sparkles.recoloured(|_| Ink::White)
        } else {
            sparkles
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{
        canvas::{Canvas, Point, render},
        games::{MatchProgress, Occasion, ghost::Difficulty},
        testing::{day, list_of, with_board_context},
        words::ListKind,
    };

    const DEFAULT: GhostBackdrop =
        GhostBackdrop { scenery: Scenery::Night, is_poltergeist: false, pose: Pose::Saved };
    const POLTERGEIST: GhostBackdrop =
        GhostBackdrop { scenery: Scenery::HauntedRoom, is_poltergeist: true, ..DEFAULT };

    fn scene(backdrop: GhostBackdrop, misses: usize, has_trace: bool) -> GhostScene {
        GhostScene {
            backdrop: GhostBackdrop { pose: Pose::Fading { misses, has_trace }, ..backdrop },
            tiles: vec![Tile::Hidden; 4],
            misses: vec![],
            word_number: None,
        }
    }

    /// Returns the positions of the pixels of one colour in the area above the tiles.
    fn pixels_of(scene: &GhostScene, ink: Ink) -> Vec<Point> {
        let mut places = Canvas::of(scene, 600).positions_of(ink);
        places.retain(|&(_, y)| y < TILES.y);
        places
    }

    /// Returns the positions of the figure's pixels after that many misses.
    fn figure(backdrop: GhostBackdrop, misses: usize) -> Vec<Point> {
        // Pink is included for the poltergeist's horns and toes. Some objects in its room are pink
        // too, so only the middle of the picture is kept.
        let inks = [Ink::White, Ink::Teal, Ink::Pink];
        let mut places: Vec<Point> =
            inks.iter().flat_map(|&ink| pixels_of(&scene(backdrop, misses, false), ink)).collect();
        places.retain(|&(x, _)| (200.0..760.0).contains(&x));
        places
    }

    #[test]
    fn the_picture_is_a_png_of_the_size_asked_for() {
        for size in [600, 801] {
            let file = render(&scene(DEFAULT, 6, false), size);
            let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
            assert_eq!(reader.info().size(), (size, size));
        }
    }

    #[test]
    fn the_whole_figure_takes_three_quarters_of_the_height() {
        for stage in [DEFAULT, POLTERGEIST] {
            let heights = figure(stage, 0).into_iter().map(|(_, y)| y);
            let height = heights.clone().fold(0.0, f32::max) - heights.fold(f32::MAX, f32::min);
            assert!(height >= 750.0, "{height}");
        }
    }

    #[test]
    fn parts_go_in_order_until_nothing_is_left() {
        let left_leg = Area::new(340.0, 690.0, 150.0, 100.0);
        let left_arm = Area::new(180.0, 340.0, 120.0, 240.0);
        let mirrored = |area: Area| Area { x: 1000.0 - area.x - area.width, ..area };
        let body = Area::new(400.0, 480.0, 200.0, 120.0);
        let head = Area::new(400.0, 80.0, 200.0, 80.0);
        let areas = [left_leg, mirrored(left_leg), left_arm, mirrored(left_arm), body, head];
        for stage in [DEFAULT, POLTERGEIST] {
            for misses in 0..=MAX_MISSES {
                let figure = figure(stage, misses);
                for (part, area) in areas.iter().enumerate() {
                    let inside = |&&(x, y): &&Point| {
                        (area.x..area.x + area.width).contains(&x)
                            && (area.y..area.y + area.height).contains(&y)
                    };
                    let shown = figure.iter().filter(inside).count() > 300;
                    assert_eq!(shown, part >= misses, "part {part} after {misses} misses");
                }
            }
            assert!(figure(stage, MAX_MISSES).is_empty());
        }
    }

    #[test]
    fn the_part_just_lost_leaves_a_trace() {
        let faint = |has_trace| pixels_of(&scene(DEFAULT, 1, has_trace), Ink::Slate);
        assert!(faint(true).iter().filter(|&&(x, y)| x < 500.0 && y > 650.0).count() > 2000);
        assert!(faint(false).len() < 100);
    }

    #[test]
    fn each_kind_of_game_has_a_picture_of_its_own() {
        let list = list_of(ListKind::Words, &["jazz"]);
        let marathon = Some(MatchProgress { length: MatchLength::Marathon, earlier: &[] });
        let mut files = BTreeSet::new();
        for (difficulty, occasion, progress) in [
            (None, Occasion::Shared, None),
            (None, Occasion::Daily(day("2027-01-05")), None),
            (None, Occasion::Shared, marathon),
            (Some(Difficulty::Poltergeist), Occasion::Shared, None),
            (Some(Difficulty::Poltergeist), Occasion::Shared, marathon),
        ] {
            let ghost = Ghost::new(list.alphabet, list.kind, list.entry(0), difficulty);
            let scene = with_board_context(&[], |usual| {
                GhostScene::of(&ghost, &BoardContext { occasion, progress, ..usual })
            });
            assert!(files.insert(render(&scene, 600)), "{difficulty:?} {occasion:?}");
        }
    }
}
