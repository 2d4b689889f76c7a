//! The picture of a player's profile: a card with their statistics, a chart and their badges.

use strum::VariantArray;

use super::art::{self, Mood};
use crate::{
    canvas::{
        Area, FittedText, GRID_SIZE, Ink, Pen, Point, Scene, Shape, TextPlacement, chart::Chart,
        tiles,
    },
    games::Badge,
};

const MARGIN: f32 = 30.0;
const GAP: f32 = 16.0;
/// The area for the name and the totals, to the right of the ghost.
const HEADER: Area = Area::new(250.0, 30.0, 720.0, 190.0);
const STATS: Area = Area::new(MARGIN, 240.0, GRID_SIZE - 2.0 * MARGIN, 170.0);
const CHART: Area = Area::new(MARGIN, 426.0, GRID_SIZE - 2.0 * MARGIN, 310.0);
const BADGES_CENTRE_Y: f32 = 822.0;
const BADGE_PITCH: f32 = (GRID_SIZE - MARGIN) / Badge::VARIANTS.len() as f32;
/// The number of characters at which a badge's name wraps, unless one of its words is longer.
const BADGE_NAME_COLUMNS: usize = 10;
const BADGE_NAME_SIZES: [f32; 3] = [36.0, 30.0, 26.0];
const STAT_SIZES: [f32; 4] = [112.0, 84.0, 64.0, 44.0];
const SMALL_SIZES: [f32; 3] = [44.0, 36.0, 30.0];

/// The picture of a player's profile. Its texts are already translated and formatted.
pub struct CardScene {
    pub name: String,
    pub totals: String,
    /// The headline statistics, each as a value and its label.
    pub stats: [(String, String); 4],
    pub chart: Option<Chart>,
    /// Each badge's name and whether it is earned, in the order of the variants of `Badge`.
    pub badges: Vec<(String, bool)>,
}

impl Scene for CardScene {
    fn draw(&self, pen: &mut dyn Pen) {
        pen.backdrop(("card", 0), &draw_backdrop);
        let header =
            |sizes| FittedText { align: TextPlacement::left, sizes, max_width: HEADER.width };
        header(&[112.0, 84.0, 64.0]).draw(pen, &self.name, (HEADER.x, HEADER.y + 62.0), Ink::White);
        header(&[54.0, 44.0, 36.0]).draw(
            pen,
            &self.totals,
            (HEADER.x, HEADER.y + 150.0),
            Ink::Gold,
        );
        self.draw_stats(pen);
        if let Some(chart) = &self.chart {
            draw_columns(pen, chart);
        }
        self.draw_badges(pen);
    }
}

impl CardScene {
    fn draw_stats(&self, pen: &mut dyn Pen) {
        let pitch = (STATS.width + GAP) / self.stats.len() as f32;
        let inks = [Ink::Gold, Ink::Teal, Ink::Pink, Ink::Sky];
        for (number, ((figure, label), ink)) in self.stats.iter().zip(inks).enumerate() {
            let tile = Area { x: STATS.x + number as f32 * pitch, width: pitch - GAP, ..STATS };
            let (x, _) = tile.centre();
            let max_width = tile.width - GAP;
            pen.rounded_rect(tile, 24.0, Ink::Dusk);
            FittedText::centred(&STAT_SIZES, max_width).draw(pen, figure, (x, tile.y + 64.0), ink);
            FittedText::centred(&SMALL_SIZES, max_width).draw(
                pen,
                label,
                (x, tile.y + 134.0),
                Ink::Mist,
            );
        }
    }

    /// Draws the badges' names, and covers the badges that are not yet earned. The backdrop already
    /// shows every badge.
    fn draw_badges(&self, pen: &mut dyn Pen) {
        for (number, (name, is_earned)) in self.badges.iter().enumerate() {
            let (x, y) = badge_centre(number);
            if !is_earned {
                let radius = Badge::RADIUS + 3.0;
                let cover = Area::new(x - radius, y - radius, 2.0 * radius, 2.0 * radius);
                pen.rounded_rect(cover, radius, Ink::Night);
                pen.text("?", TextPlacement::centred((x, y), 84.0), Ink::Slate);
            }
            let ink = if *is_earned { Ink::White } else { Ink::Slate };
            let columns = name
                .split(' ')
                .map(|word| word.chars().count())
                .fold(BADGE_NAME_COLUMNS, usize::max);
            let name: Vec<char> = name.chars().collect();
            for (row, line) in tiles::wrap(&name, columns, &' ').into_iter().enumerate() {
                let at = (x, y + 92.0 + row as f32 * 36.0);
                let fitted = FittedText::centred(&BADGE_NAME_SIZES, BADGE_PITCH - 8.0);
                fitted.draw(pen, &String::from_iter(line), at, ink);
            }
        }
    }
}

/// Returns the centre of the badge with index `number`, counted from 0 at the left.
fn badge_centre(number: usize) -> Point {
    (MARGIN / 2.0 + (number as f32 + 0.5) * BADGE_PITCH, BADGES_CENTRE_Y)
}

fn draw_backdrop(pen: &mut dyn Pen) {
    pen.rounded_rect(Area::ALL, 0.0, Ink::Night);
    pen.fill(&Shape::circle((130.0, 124.0), 100.0), Ink::Dusk);
    let (left, top) = art::HEAD_CENTRE;
    let shrink = |(x, y): Point| (130.0 + (x - left) * 0.42, 130.0 + (y - top) * 0.42);
    art::head(Mood::Happy).warped(shrink).draw(pen);
    art::stars(&[((222.0, 42.0), 22.0), ((36.0, 206.0), 14.0)]).draw(pen);
    pen.rounded_rect(Area::new(0.0, 746.0, GRID_SIZE, GRID_SIZE - 746.0), 0.0, Ink::Deep);
    for (number, badge) in Badge::VARIANTS.iter().enumerate() {
        badge.art().placed(badge_centre(number), 0.0).draw(pen);
    }
}

/// Draws the chart with vertical bars, because its area on the card is wide and low.
fn draw_columns(pen: &mut dyn Pen, chart: &Chart) {
    let title = FittedText::centred(&SMALL_SIZES, CHART.width);
    title.draw(pen, &chart.title, (GRID_SIZE / 2.0, CHART.y + 30.0), Ink::Mist);
    let pitch = CHART.width / chart.bars.len() as f32;
    let floor = CHART.y + CHART.height - 56.0;
    let longest = chart.bars.iter().map(|bar| bar.length).fold(f64::EPSILON, f64::max);
    for (number, bar) in chart.bars.iter().enumerate() {
        let middle = CHART.x + (number as f32 + 0.5) * pitch;
        let height = (140.0 * (bar.length / longest) as f32).max(4.0);
        pen.rounded_rect(Area::new(middle - 46.0, floor - height, 92.0, height), 10.0, bar.ink);
        let fitted = FittedText::centred(&SMALL_SIZES, pitch);
        fitted.draw(pen, &bar.caption, (middle, floor - height - 24.0), bar.ink);
        fitted.draw(pen, &bar.label, (middle, floor + 30.0), Ink::White);
    }
}
