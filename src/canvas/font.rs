//! Measures text in the built-in font, and renders its glyphs as masks.

use std::sync::{Arc, LazyLock};

use ab_glyph::{Font, FontRef, ScaleFont};
use image::{GrayImage, Luma};
use imageproc::{
    drawing::draw_text_mut,
    geometric_transformations::{Border, Interpolation, rotate_about_center},
};
use unicode_normalization::UnicodeNormalization;

use super::{mask::Mask, memo::Memo};

pub static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../assets/font/OpenSans-Bold.ttf"))
        .expect("the compiled-in font is sound")
});

/// The distance from the top of a line to the middle of its capitals, as a fraction of the font
/// size.
pub const CAP_MIDDLE: f32 = 0.523;

/// Returns a text's width at a font size, without kerning. The result is in the same unit as
/// `size`, whether layout units or pixels.
pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|character| advance(character, size)).sum()
}

/// Returns how far a character moves the next one to the right, in the same unit as `size`.
pub(super) fn advance(character: char, size: f32) -> f32 {
    FONT.as_scaled(size).h_advance(FONT.glyph_id(character))
}

/// Reduces a text to what the font can draw. Stylized letters become plain ones, and missing
/// characters are left out rather than drawn as boxes.
pub fn drawable_text(text: &str) -> String {
    let known: String =
        text.nfkc().filter(|&c| FONT.glyph_id(c).0 != 0 && !c.is_control()).collect();
    known.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Reduces a text to what the font can draw, and truncates it with an ellipsis if it is wider than
/// `max_width`. `size` and `max_width` must be in the same unit.
pub fn fit(text: &str, size: f32, max_width: f32) -> String {
    let mut text = drawable_text(text);
    if width(&text, size) > max_width {
        while width(&text, size) + advance('…', size) > max_width && text.pop().is_some() {}
        text.push('…');
    }
    text
}

/// Returns whether a name has letters or digits, and the font has all of them.
pub fn can_draw(name: &str) -> bool {
    let mut letters = name.nfkc().filter(|character| character.is_alphanumeric()).peekable();
    letters.peek().is_some() && letters.all(|letter| FONT.glyph_id(letter).0 != 0)
}

/// Returns the letter if the font has it, or else the letter without its accent.
pub fn drawable_letter(letter: char) -> char {
    if FONT.glyph_id(letter).0 != 0 { letter } else { letter.nfd().next().unwrap_or(letter) }
}

/// Returns the cached mask of a character at a font size of `pixels`, with the top left of its line
/// at the origin. Scenes use few sizes, which bounds the cache.
pub(super) fn glyph(character: char, pixels: u16) -> Arc<Mask> {
    static GLYPHS: Memo<(char, u16), Mask> = Memo::new();
    GLYPHS.get_or_insert_with((character, pixels), || {
        let margin = i32::from(pixels / 2);
        let mut image = GrayImage::new(2 * u32::from(pixels), 2 * u32::from(pixels));
        let text = character.to_string();
        draw_text_mut(&mut image, Luma([255]), margin, margin, f32::from(pixels), &*FONT, &text);
        Mask::of_image(&image, (-margin, -margin))
    })
}

/// Renders a text centred on the origin and rotated clockwise by `angle` radians. `pixels` is the
/// font size.
pub(super) fn rotated_text(text: &str, pixels: f32, angle: f32) -> Mask {
    let length = width(text, pixels);
    let half = (length.max(pixels) / 2.0 + pixels / 4.0) as i32;
    let mut image = GrayImage::new(2 * half as u32, 2 * half as u32);
    let (x, y) = (half - (length / 2.0) as i32, half - (pixels * CAP_MIDDLE).round() as i32);
    draw_text_mut(&mut image, Luma([255]), x, y, pixels, &*FONT, text);
    let turned =
        rotate_about_center(&image, angle, Interpolation::Bicubic, Border::Constant(Luma([0])));
    Mask::of_image(&turned, (-half, -half))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Alphabet, ListKind};

    #[test]
    fn what_the_font_lacks_is_left_out() {
        assert_eq!(fit("🎃 𝓐𝓷𝓪 さくら Ёж", 30.0, 500.0), "Ana Ёж");
        let long = fit(&"W".repeat(40), 30.0, 200.0);
        assert!(long.ends_with('…') && width(&long, 30.0) <= 200.0);
    }

    #[test]
    fn the_font_has_every_letter_that_a_language_writes_and_every_mark() {
        for alphabet in Alphabet::all() {
            let is_mark = |c: char| {
                !c.is_alphabetic()
                    && ListKind::Phrases
                        .validate(alphabet, &format!("{}{c}", alphabet.letter(0)))
                        .is_ok()
            };
            // Greek has symbols such as ϑ whose capital is a letter, but which no word
            // is written with.
            let is_written = |c: char| {
                let is_usual_form =
                    alphabet.upper(c) == c || alphabet.lower(alphabet.upper(c)) == c;
                c < '\u{500}' && alphabet.is_native_letter(c) && (is_usual_form || c == 'ς')
            };
            for character in (' '..'\u{2200}').filter(|&c| is_written(c) || is_mark(c)) {
                assert_ne!(FONT.glyph_id(character).0, 0, "{character:?}");
            }
        }
    }
}
