//! The wedges of the wheel, and their order on the solo and group wheels.

use serde::{Deserialize, Serialize};

use crate::{
    canvas::Ink,
    i18n::{Locale, say},
};

/// A wedge of the wheel, and so the outcome of a spin. `Cash` holds what each occurrence of the
/// called consonant earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wedge {
    Cash(u32),
    Bankrupt,
    LoseATurn,
}

use Wedge::{Bankrupt, Cash, LoseATurn};

/// The wedges of a group game's wheel, in clockwise order. All are equally likely.
#[rustfmt::skip]
pub const GROUP_WEDGES: &[Wedge] = &[
    LoseATurn, Cash(650), Cash(200), Cash(850), Cash(350), Cash(550), Cash(100), Cash(900),
    Cash(400), Cash(250), Cash(1000), Bankrupt, Cash(950), Cash(50), Cash(600), Cash(300),
    Cash(800), Cash(150), Cash(500), Cash(700), Cash(450), Cash(750),
];

/// The wedges of a solo game's wheel: those of a group game without Lose a Turn.
pub const SOLO_WEDGES: &[Wedge] = GROUP_WEDGES.split_at(1).1;

impl Wedge {
    /// Returns the wedge's label, which is short enough to be drawn in the picture.
    pub fn name(self, locale: Locale) -> String {
        match self {
            Cash(amount) => say!(locale, "money", amount = amount),
            Bankrupt => say!(locale, "wedge-bankrupt"),
            LoseATurn => say!(locale, "wedge-lose-a-turn"),
        }
    }

    /// Returns the background and foreground colours of the wedge's icon, and of its label on a
    /// side's money panel.
    pub fn inks(self) -> (Ink, Ink) {
        match self {
            Cash(_) => (Ink::Gold, Ink::Deep),
            Bankrupt => (Ink::Deep, Ink::White),
            LoseATurn => (Ink::White, Ink::Deep),
        }
    }
}
