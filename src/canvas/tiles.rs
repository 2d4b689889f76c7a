//! Draws a word or phrase as letter tiles, as large as its area allows.

use super::{Area, Ink, Pen, TextPlacement, font};

/// The length of the longest word that is always kept on one row. A longer word may be split, as
/// its tiles would be too small to read.
const MAX_UNBROKEN_WORD: usize = 16;
const MAX_TILE_WIDTH: f32 = 104.0;
/// The ratio of a row's height to a tile's width.
const ASPECT: f32 = 1.2;
/// The ratio of the font size to a tile's width. Letters fill small tiles, so that they are
/// readable on a phone.
const LETTER_SIZE_RATIO: f32 = 1.3;
const MAX_LETTER_SIZE: f32 = 94.0;

/// What one character of a secret looks like on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Hidden,
    Found(char),
    /// A letter that the latest move revealed.
    JustFound(char),
    /// A letter that was never found, and is shown because the game is over.
    NeverFound(char),
    /// A character such as punctuation, which is drawn without a tile behind it.
    Symbol(char),
    Space,
}

/// Draws the tiles centred in `area`, wrapped into the rows that make them largest.
pub fn draw(pen: &mut dyn Pen, tiles: &[Tile], area: Area) {
    let (rows, pitch) = lay_out(tiles, area);
    let (centre_x, centre_y) = area.centre();
    let top = centre_y - rows.len() as f32 * pitch * ASPECT / 2.0;
    let mut drawn = 0;
    for (number, row) in rows.iter().enumerate() {
        let left = centre_x - row.len() as f32 * pitch / 2.0;
        let y = top + number as f32 * pitch * ASPECT;
        let gap = pitch * 0.05;
        for (place, &tile) in row.iter().enumerate() {
            let x = left + place as f32 * pitch;
            let face = Area::new(x + gap, y + gap, pitch - 2.0 * gap, pitch * ASPECT - 2.0 * gap);
            draw_tile(pen, tile, face);
        }
        drawn += row.len();
        match tiles.get(drawn) {
            Some(Tile::Space) => drawn += 1,
            // The word continues on the next row, so a continuation mark is drawn.
            Some(_) => {
                let end = (left + row.len() as f32 * pitch, y + pitch * ASPECT / 2.0);
                pen.text("»", TextPlacement::left(end, pitch), Ink::Violet);
            }
            None => {}
        }
    }
}

fn draw_tile(pen: &mut dyn Pen, tile: Tile, area: Area) {
    let (letter, face_ink, text_ink) = match tile {
        Tile::Space => return,
        Tile::Hidden => (None, Some(Ink::Slate), Ink::White),
        Tile::Found(letter) => (Some(letter), Some(Ink::White), Ink::Deep),
        Tile::JustFound(letter) => (Some(letter), Some(Ink::Gold), Ink::Deep),
        Tile::NeverFound(letter) => (Some(letter), Some(Ink::Slate), Ink::White),
        Tile::Symbol(mark) => (Some(mark), None, Ink::White),
    };
    let face = Area { height: area.height * 0.92, ..area };
    if let Some(face_ink) = face_ink {
        let lip = Area { y: area.y + area.height * 0.6, height: area.height * 0.4, ..area };
        pen.rounded_rect(lip, area.width * 0.16, Ink::Violet);
        pen.rounded_rect(face, area.width * 0.16, face_ink);
    }
    if let Some(letter) = letter {
        let text = font::drawable_letter(letter).to_string();
        let fitting = area.width / font::width(&text, 1.0);
        let size = (area.width * LETTER_SIZE_RATIO).min(MAX_LETTER_SIZE).min(fitting).floor();
        pen.text(&text, TextPlacement::centred(face.centre(), size), text_ink);
    }
}

/// Finds the line breaks that give the largest tiles. Returns the rows, and the width of a tile
/// including its gap, in layout units.
fn lay_out(tiles: &[Tile], area: Area) -> (Vec<&[Tile]>, f32) {
    let longest = tiles.split(|&tile| tile == Tile::Space).map(<[Tile]>::len).max().unwrap_or(0);
    let mut best = (Vec::new(), 0.0);
    let fewest_columns =
        if longest > MAX_UNBROKEN_WORD { MAX_UNBROKEN_WORD / 2 } else { longest.max(1) };
    for columns in fewest_columns..=tiles.len() {
        let rows = wrap(tiles, columns, &Tile::Space);
        // A split word needs one more column: half for its continuation mark, and half on the other
        // side because rows are centred.
        let across = columns + usize::from(columns < longest);
        let by_height = area.height / (rows.len() as f32 * ASPECT);
        let pitch = (area.width / across as f32).min(by_height).min(MAX_TILE_WIDTH).floor();
        if pitch > best.1 || pitch == best.1 && rows.len() < best.0.len() {
            best = (rows, pitch);
        }
    }
    best
}

/// Wraps items into rows of at most `columns`. Breaks at `space`, which is dropped, and within a
/// word only if the word is longer than a row.
pub fn wrap<'a, T: PartialEq>(mut rest: &'a [T], columns: usize, space: &T) -> Vec<&'a [T]> {
    let mut rows = Vec::new();
    while rest.len() > columns {
        let gap = rest[..=columns].iter().rposition(|tile| tile == space);
        rows.push(&rest[..gap.unwrap_or(columns)]);
        rest = &rest[gap.map_or(columns, |gap| gap + 1)..];
    }
    rows.push(rest);
    rows
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::proptest_config;

    #[test]
    fn a_long_word_is_halved_and_a_shorter_one_stays_whole() {
        let rows = |letters| {
            let tiles = vec![Tile::Hidden; letters];
            let (rows, pitch) = lay_out(&tiles, Area::new(0.0, 0.0, 976.0, 188.0));
            (rows.iter().map(|row| row.len()).collect::<Vec<_>>(), pitch)
        };
        assert_eq!(rows(22), (vec![11, 11], 78.0));
        assert_eq!(rows(16), (vec![16], 61.0));
    }

    proptest! {
        #![proptest_config(proptest_config(200))]

        #[test]
        fn every_tile_fits_and_rows_break_between_words(
            text in "x{1,45}|x{100}|x{1,12}( x{1,12}){0,6}|(x ){49}x",
            height in 150.0..400.0_f32,
        ) {
            let tile = |c| if c == ' ' { Tile::Space } else { Tile::Hidden };
            let tiles: Vec<Tile> = text.chars().map(tile).collect();
            let area = Area::new(0.0, 0.0, 950.0, height);
            let (rows, pitch) = lay_out(&tiles, area);

            prop_assert!(pitch >= 25.0 && rows.len() as f32 * pitch * ASPECT <= height + 0.01);
            prop_assert!(rows.iter().all(|row| row.len() as f32 * pitch <= area.width));
            let joint: &[Tile] = if text.contains(' ') { &[Tile::Space] } else { &[] };
            prop_assert_eq!(rows.join(joint), tiles);
        }
    }
}
