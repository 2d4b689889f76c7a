//! Rasterizes shapes and glyphs into masks, which record how much of each pixel is covered as
//! horizontal spans.

use image::{GrayImage, Luma};
use imageproc::{drawing::draw_polygon_mut, point::Point};

use super::{Shape, palette::COVERAGE_STEPS};

/// The supersampling factor. imageproc fills without anti-aliasing, so shapes are drawn this many
/// times larger and then scaled down.
const SUPERSAMPLING: usize = 4;
/// The number of rows drawn at a time, which keeps the scratch image small for large shapes.
const BAND_ROWS: usize = 32;

/// The pixels that a shape or a glyph covers, as horizontal spans in output pixels.
#[derive(Default)]
pub struct Mask {
    pub spans: Vec<Span>,
}

/// A horizontal run of pixels with equal coverage.
pub struct Span {
    pub x: i16,
    pub y: i16,
    pub length: u16,
    /// The coverage, from 1 to [`COVERAGE_STEPS`], which is opaque.
    pub coverage: u8,
}

impl Mask {
    /// Rasterizes a shape at `scale` pixels per layout unit.
    pub fn of_shape(shape: &Shape, scale: f32) -> Self {
        let enlarge = |value: f32| (value * scale * SUPERSAMPLING as f32 - 0.5).round() as i32;
        let polygons: Vec<Vec<Point<i32>>> = (shape.polygons.iter())
            .map(|corners| {
                open_polygon(corners.iter().map(|&(x, y)| Point::new(enlarge(x), enlarge(y))))
            })
            .filter(|corners| corners.len() > 2)
            .collect();
        let span = |axis: fn(&Point<i32>) -> i32| {
            let pixels =
                polygons.iter().flatten().map(|p| axis(p).div_euclid(SUPERSAMPLING as i32));
            pixels.clone().min().unwrap_or(0)..pixels.max().map_or(0, |last| last + 1)
        };
        let columns = span(|point| point.x);
        let rows = span(|point| point.y);

        let mut mask = Self::default();
        for top in rows.step_by(BAND_ROWS) {
            let band = draw_band(&polygons, Point::new(columns.start, top), columns.len());
            mask.add(&downsample(&band), (columns.start, top));
        }
        mask
    }

    /// Converts a greyscale image of coverage to a mask, with its top left corner at `origin`.
    pub fn of_image(coverage: &GrayImage, origin: (i32, i32)) -> Self {
        let mut mask = Self::default();
        mask.add(coverage, origin);
        mask
    }

    /// Appends the spans of a greyscale image of coverage, whose top left corner is at the given
    /// output pixel.
    fn add(&mut self, coverage: &GrayImage, (left, top): (i32, i32)) {
        let cover = |value: u8| ((u16::from(value) * u16::from(COVERAGE_STEPS) + 127) / 255) as u8;
        for (y, row) in (top..).zip(coverage.chunks(coverage.width().max(1) as usize)) {
            let mut x = left;
            for run in row.chunk_by(|&a, &b| cover(a) == cover(b)) {
                let length = run.len() as u16;
                let cover = cover(run[0]);
                if cover > 0 {
                    self.spans.push(Span { x: x as i16, y: y as i16, length, coverage: cover });
                }
                x += i32::from(length);
            }
        }
    }
}

/// Collects a polygon's corners, dropping final ones that repeat the first. imageproc panics on a
/// polygon that ends where it began.
fn open_polygon(corners: impl Iterator<Item = Point<i32>>) -> Vec<Point<i32>> {
    let mut corners: Vec<_> = corners.collect();
    while corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    corners
}

/// Draws the polygons into a supersampled image of `BAND_ROWS` output rows, with 1 for covered and
/// 0 for empty. `polygons` are in supersampled pixels, but the band's top left `corner` and its
/// `width` are in output pixels.
fn draw_band(polygons: &[Vec<Point<i32>>], corner: Point<i32>, width: usize) -> GrayImage {
    let mut band =
        GrayImage::new((width * SUPERSAMPLING) as u32, (BAND_ROWS * SUPERSAMPLING) as u32);
    let offset = Point::new(corner.x * SUPERSAMPLING as i32, corner.y * SUPERSAMPLING as i32);
    let bottom = offset.y + band.height() as i32;
    for corners in polygons {
        if corners.iter().any(|p| p.y >= offset.y) && corners.iter().any(|p| p.y < bottom) {
            let moved: Vec<_> = corners.iter().map(|&point| point - offset).collect();
            draw_polygon_mut(&mut band, &moved, Luma([1]));
        }
    }
    band
}

/// Scales a supersampled band of zeros and ones down to coverage values from 0 to 255.
fn downsample(band: &GrayImage) -> GrayImage {
    let width = band.width() as usize / SUPERSAMPLING;
    let mut small = GrayImage::new(width as u32, BAND_ROWS as u32);
    for (sums, rows) in
        small.chunks_mut(width).zip(band.chunks(width * SUPERSAMPLING * SUPERSAMPLING))
    {
        for row in rows.chunks(width * SUPERSAMPLING) {
            for (sum, samples) in sums.iter_mut().zip(row.as_chunks::<SUPERSAMPLING>().0) {
                *sum += samples.iter().sum::<u8>();
            }
        }
    }
    for sum in small.iter_mut() {
        *sum = sum.saturating_mul((256 / SUPERSAMPLING.pow(2)) as u8);
    }
    small
}
