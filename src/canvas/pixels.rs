//! Stores a square picture as palette indices over a shared backdrop, and encodes it as a PNG.
//!
//! Rows are kept in PNG's layout: each starts with a filter byte, which is zero for no filter.

use std::{
    borrow::Cow,
    ops::Range,
    sync::{Arc, OnceLock},
};

use super::{
    Ink,
    palette::COLOURS,
    runs::{self, Run},
    zlib::{self, Piece},
};

/// The number of rows in a band, the unit in which a backdrop's compressed data is reused. Fewer
/// would compress worse, and with more a move would paint on most bands.
const BAND_ROWS: usize = 32;
const TYPICAL_RUNS_PER_ROW: usize = 32;
/// The PNG filter that subtracts the row above, and so turns a repeated row into zeros.
const UP_FILTER: u8 = 2;

/// A background that many pictures share, stored as run-length encoded rows.
pub struct Backdrop {
    rows: Vec<Box<[Run]>>,
    /// The compressed data of each band, computed when a picture first leaves that band unpainted.
    bands: Vec<OnceLock<Piece>>,
}

/// A picture, stored as a backdrop and the rows that have been painted over it.
pub struct Pixels {
    backdrop: Arc<Backdrop>,
    /// The pixels of each row that has been painted on, and `None` for the others. A move leaves
    /// most rows untouched, so they are never unpacked.
    painted: Vec<Option<Vec<u8>>>,
}

impl Backdrop {
    /// Creates a backdrop of one ink, `side` pixels square.
    pub fn plain(side: usize, ink: Ink) -> Self {
        let mut row = vec![ink as u8; 1 + side];
        row[0] = 0;
        Self::of_rows(vec![runs::pack(&row).into(); side])
    }

    fn of_rows(rows: Vec<Box<[Run]>>) -> Self {
        Self { bands: vec![OnceLock::new(); rows.len().div_ceil(BAND_ROWS)], rows }
    }
}

impl Pixels {
    /// Creates a picture that shows only the backdrop.
    pub fn over(backdrop: Arc<Backdrop>) -> Self {
        Self { painted: vec![None; backdrop.rows.len()], backdrop }
    }

    /// Returns a row's palette indices for painting, without its filter byte. From then on the row
    /// counts as painted.
    pub fn row_mut(&mut self, y: usize) -> &mut [u8] {
        &mut self.painted[y].get_or_insert_with(|| runs::unpack(&self.backdrop.rows[y]))[1..]
    }

    pub fn to_backdrop(&self) -> Backdrop {
        Backdrop::of_rows((0..self.size()).map(|y| Box::from(&*self.row(y))).collect())
    }

    pub fn to_png(&self) -> Vec<u8> {
        let compressed = zlib::join(&self.pieces());
        let mut file = Vec::with_capacity(compressed.len() + 1024);
        let mut encoder = png::Encoder::new(&mut file, self.size() as u32, self.size() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(COLOURS.as_flattened());
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_chunk(png::chunk::IDAT, &compressed));
        written.expect("writing to memory cannot fail");
        file
    }

    /// Returns the picture's width, which is also its height, in pixels.
    fn size(&self) -> usize {
        self.painted.len()
    }

    /// Returns a row as runs, including its filter byte.
    fn row(&self, y: usize) -> Cow<'_, [Run]> {
        match &self.painted[y] {
            Some(pixels) => Cow::Owned(runs::pack(pixels)),
            None => Cow::Borrowed(&self.backdrop.rows[y]),
        }
    }

    /// Returns the picture's compressed pieces in order: the backdrop's cached piece for each
    /// unpainted band, and a new piece for each stretch of painted bands.
    fn pieces(&self) -> Vec<Cow<'_, Piece>> {
        let mut pieces = Vec::new();
        let mut done = 0;
        for (number, band) in self.backdrop.bands.iter().enumerate() {
            let rows = number * BAND_ROWS..self.size().min((number + 1) * BAND_ROWS);
            if self.painted[rows.clone()].iter().any(Option::is_some) {
                continue;
            }
            pieces.extend(self.painted_piece(done..rows.start));
            done = rows.end;
            pieces.push(Cow::Borrowed(
                band.get_or_init(|| Piece::compress_best(&self.filtered(rows))),
            ));
        }
        pieces.extend(self.painted_piece(done..self.size()));
        pieces
    }

    /// Compresses the rows with the fast encoder, or returns `None` if the range is empty.
    fn painted_piece(&self, rows: Range<usize>) -> Option<Cow<'_, Piece>> {
        (!rows.is_empty()).then(|| Cow::Owned(Piece::compress_fast(&self.filtered(rows))))
    }

    /// Returns the rows as runs, using the Up filter for each row that repeats the one above. The
    /// first row is never filtered, as the row above it may differ from picture to picture.
    fn filtered(&self, rows: Range<usize>) -> Vec<Run> {
        let repeat = runs::pack(&[&[UP_FILTER][..], &vec![0; self.size()]].concat());
        let mut all = Vec::with_capacity(TYPICAL_RUNS_PER_ROW * rows.len());
        let mut packed = Vec::new();
        for y in rows.clone() {
            let row: &[Run] = match &self.painted[y] {
                _ if y > rows.start && self.repeats_row_above(y) => &repeat,
                Some(pixels) => {
                    runs::pack_into(&mut packed, pixels);
                    &packed
                }
                None => &self.backdrop.rows[y],
            };
            runs::append(&mut all, row);
        }
        all
    }

    /// Returns whether a row is the same as the one above. A painted row and an unpainted one count
    /// as different.
    fn repeats_row_above(&self, y: usize) -> bool {
        match (&self.painted[y - 1], &self.painted[y]) {
            (None, None) => self.backdrop.rows[y - 1] == self.backdrop.rows[y],
            (above, row) => above == row,
        }
    }

    /// Returns the bytes of all rows, each starting with its filter byte.
    #[cfg(test)]
    pub fn unpacked(&self) -> Vec<u8> {
        (0..self.size()).flat_map(|y| runs::unpack(&self.row(y))).collect()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::proptest_config;

    const SIDE: usize = 3 * BAND_ROWS + 5;

    fn paint(pixels: &mut Pixels, bars: &[(usize, usize, usize, u8)]) {
        for &(x, top, height, colour) in bars {
            for y in top..SIDE.min(top + height) {
                pixels.row_mut(y)[x..].fill(colour);
            }
        }
    }

    proptest! {
        #![proptest_config(proptest_config(100))]

        #[test]
        fn each_picture_on_a_backdrop_decodes_to_its_own_pixels(
            layers in prop::collection::vec(
                prop::collection::vec((0..SIDE, 0..SIDE, 1..50_usize, 0..11_u8), 0..4),
                4,
            ),
        ) {
            let mut first = Pixels::over(Arc::new(Backdrop::plain(SIDE, Ink::Night)));
            paint(&mut first, &layers[0]);
            let backdrop = Arc::new(first.to_backdrop());
            for bars in &layers[1..] {
                let mut pixels = Pixels::over(Arc::clone(&backdrop));
                paint(&mut pixels, bars);
                let painted: Vec<u8> =
                    pixels.unpacked().chunks(1 + SIDE).flat_map(|row| &row[1..]).copied().collect();
                let mut decoded = vec![0; SIDE * SIDE];
                let mut options = png::DecodeOptions::default();
                options.set_ignore_adler32(false);
                let file = std::io::Cursor::new(pixels.to_png());
                let mut reader = png::Decoder::new_with_options(file, options).read_info().unwrap();
                reader.next_frame(&mut decoded).unwrap();
                prop_assert!(decoded == painted);
            }
        }
    }
}
