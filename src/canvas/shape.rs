//! Builds shapes to fill, with curves and strokes flattened to polygons.

use std::f32::consts::{PI, TAU};

/// A position as `(x, y)`, with y growing downwards. Scenes give it in layout units.
pub type Point = (f32, f32);

/// A shape, as the union of some polygons.
#[derive(Clone, Debug, Default)]
pub struct Shape {
    pub polygons: Vec<Vec<Point>>,
}

impl Shape {
    pub fn polygon(corners: impl IntoIterator<Item = Point>) -> Self {
        Self { polygons: vec![corners.into_iter().collect()] }
    }

    pub fn rectangle((left, top): Point, (right, bottom): Point) -> Self {
        Self::polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    }

    pub fn circle(centre: Point, radius: f32) -> Self {
        Self::ellipse(centre, radius, radius)
    }

    pub fn ellipse((x, y): Point, radius_x: f32, radius_y: f32) -> Self {
        let unit = arc((0.0, 0.0), 1.0, 0.0, TAU, corners_for(radius_x.max(radius_y)));
        Self::polygon(unit.map(|(dx, dy)| (x + dx * radius_x, y + dy * radius_y)))
    }

    /// Builds a sector of a disc. Angles are in radians, clockwise from the positive x axis.
    pub fn sector(centre: Point, radius: f32, from: f32, to: f32) -> Self {
        Self::polygon(arc(centre, radius, from, to, 8).chain([centre]))
    }

    /// Builds a four-pointed star with concave sides.
    pub fn sparkle((x, y): Point, radius: f32) -> Self {
        let tips = [(x + radius, y), (x, y + radius), (x - radius, y), (x, y - radius)];
        tips.into_iter().fold(Path::from(tips[3]), |path, tip| path.curve((x, y), tip)).filled()
    }

    pub fn union(mut self, other: Self) -> Self {
        self.polygons.extend(other.polygons);
        self
    }

    /// Returns the shape expanded by `margin` on all sides.
    pub fn expanded(&self, margin: f32) -> Self {
        let edge = |corners: &Vec<Point>| {
            Path(corners.iter().chain(corners.first()).copied().collect()).stroked(2.0 * margin)
        };
        self.polygons.iter().map(edge).fold(self.clone(), Self::union)
    }

    /// Returns the shape with `map` applied to every corner.
    pub fn mapped(&self, map: impl Fn(Point) -> Point) -> Self {
        let polygon = |corners: &Vec<Point>| corners.iter().copied().map(&map).collect();
        Self { polygons: self.polygons.iter().map(polygon).collect() }
    }

    /// Returns the shape rotated clockwise about a pivot by `angle` radians.
    pub fn rotated(&self, (px, py): Point, angle: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        self.mapped(|(x, y)| {
            (px + (x - px) * cos - (y - py) * sin, py + (x - px) * sin + (y - py) * cos)
        })
    }
}

/// A builder for a polyline, which can then be filled or stroked.
pub struct Path(Vec<Point>);

impl From<Point> for Path {
    fn from(start: Point) -> Self {
        Self(vec![start])
    }
}

impl Path {
    /// Appends a straight line that ends at `to`.
    pub fn line(mut self, to: Point) -> Self {
        self.0.push(to);
        self
    }

    /// Appends a quadratic Bézier curve that ends at `to`, with `control` as its control point.
    pub fn curve(mut self, control: Point, to: Point) -> Self {
        const PIECES: u8 = 16;
        let from = self.0[self.0.len() - 1];
        let between = |a: Point, b: Point, t: f32| (a.0 + (b.0 - a.0) * t, a.1 + (b.1 - a.1) * t);
        self.0.extend((1..=PIECES).map(|piece| {
            let t = f32::from(piece) / f32::from(PIECES);
            between(between(from, control, t), between(control, to, t), t)
        }));
        self
    }

    pub fn filled(self) -> Shape {
        Shape::polygon(self.0)
    }

    /// Returns the shape of the path drawn as a line of this width, with round ends and joins.
    pub fn stroked(self, width: f32) -> Shape {
        let radius = width / 2.0;
        let corners = corners_for(width / 2.0) / 2;
        let capsule = |ends: &[Point]| {
            let side = (ends[1].1 - ends[0].1).atan2(ends[1].0 - ends[0].0) + PI / 2.0;
            let back = arc(ends[0], radius, side, side + PI, corners);
            back.chain(arc(ends[1], radius, side + PI, side + TAU, corners)).collect()
        };
        Shape { polygons: self.0.windows(2).map(capsule).collect() }
    }
}

/// Returns how many corners a polygon needs to look like a circle of this radius.
fn corners_for(radius: f32) -> u16 {
    (radius.sqrt() * 7.0) as u16 + 6
}

/// Returns `pieces + 1` points along a circle, from one angle to another. Angles are in radians,
/// clockwise from the positive x axis.
fn arc((x, y): Point, radius: f32, from: f32, to: f32, pieces: u16) -> impl Iterator<Item = Point> {
    (0..=pieces).map(move |piece| {
        let (sin, cos) = (from + (to - from) * f32::from(piece) / f32::from(pieces)).sin_cos();
        (x + radius * cos, y + radius * sin)
    })
}
