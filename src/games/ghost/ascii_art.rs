//! Draws the ghost as ASCII art for the terminal.

use super::{Ghost, MAX_MISSES};
use crate::games::pictures::figure::Part;

/// The ghost's faces, indexed by the number of misses.
const FACES: [&str; MAX_MISSES] = ["o u o", "o . o", "o _ o", "o n o", "O o O", "; ~ ;"];

impl Ghost {
    /// Draws the parts of the ghost that are left. The ghost of a won or abandoned game is whole.
    pub(in crate::games) fn ascii_art(&self) -> String {
        let is_saved = self.winner().is_some();
        let misses = if is_saved || self.abandoned { 0 } else { self.misses() };
        let face = if is_saved {
            "^ U ^"
        } else if self.is_poltergeist() {
            "> w <"
        } else {
            FACES[misses.min(MAX_MISSES - 1)]
        };
        let crown = if self.is_poltergeist() { " /\\___/\\ " } else { " .-'^'-. " };
        let (left_arm, right_arm) = if is_saved { ("\\_", "_/") } else { ("o-", "-o") };
        let part = |part: Part, look: &str| {
            if part as usize >= misses { look.to_owned() } else { " ".repeat(look.len()) }
        };
        let rows = [
            format!("    {}", part(Part::Head, crown)),
            format!("    {}", part(Part::Head, &format!("( {face} )"))),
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
}
