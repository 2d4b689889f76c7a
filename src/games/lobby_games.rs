//! Lists the games that a lobby offers, with the modes and lengths that suit each.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::{
    Game, MatchLength, Mode, StartOptions, WrittenWord,
    ghost::{self, Ghost, GhostSettings},
    show::Show,
    wheel,
};
use crate::{
    i18n::{Locale, say},
    ids::PlayerId,
    refusal::Refusal,
    words::{Alphabet, ListKind, ListRequest},
};

/// The number of people that a party takes.
pub const PARTY_SIZES: RangeInclusive<usize> = 2..=12;
/// The number of players from which the wheel is played as a show.
const MIN_PLAYERS_FOR_A_SHOW: usize = 2;

/// An entry in the lobby's menu of games.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum LobbyGame {
    #[default]
    Ghost,
    Wheel,
    Party,
    Race,
    Marathon,
}

/// The choices, player count and words from which a lobby's game is started.
pub struct LobbyStart {
    pub mode: Mode,
    pub list: ListRequest,
    /// The chosen number of rounds, which a party and a marathon ignore.
    pub rounds: usize,
    pub player_count: usize,
    /// A party's words with their setters, in the order of play.
    pub words: Vec<(PlayerId, WrittenWord)>,
}

/// Refuses a party's word that cannot be played in this alphabet, as a challenge would.
pub fn check_party_word(word: &WrittenWord, alphabet: Alphabet) -> Result<(), Refusal> {
    Ghost::challenge(alphabet, PlayerId::FORGOTTEN, word).map(drop)
}

impl LobbyGame {
    /// Returns the menu entry that is closest to an earlier match, given one of its rounds.
    pub fn of_match(game: &Game, mode: Mode, length: MatchLength) -> Self {
        match game {
            Game::Wheel(_) => Self::Wheel,
            // A race on one player's word also leads to a party, where everyone brings a word.
            Game::Ghost(_) if game.setter().is_some() => Self::Party,
            Game::Ghost(_) if mode == Mode::Race => Self::Race,
            Game::Ghost(_) if length == MatchLength::Marathon => Self::Marathon,
            Game::Ghost(_) => Self::Ghost,
        }
    }

    pub fn name(self, locale: Locale) -> String {
        match self {
            Self::Ghost => say!(locale, "game-ghost"),
            Self::Wheel => say!(locale, "game-wheel"),
            Self::Party => say!(locale, "party"),
            Self::Race => say!(locale, "mode-race"),
            Self::Marathon => say!(locale, "marathon"),
        }
    }

    /// Returns the sentence that explains the game.
    pub fn description(self, locale: Locale) -> String {
        say!(locale, &format!("lobby-about-{}", <&str>::from(self)))
    }

    /// Returns the modes in which the game can be played, with the default first.
    pub fn modes(self) -> &'static [Mode] {
        match self {
            Self::Ghost => &[Mode::Turns, Mode::Open, Mode::Teams],
            Self::Wheel => &[Mode::Turns, Mode::Teams],
            Self::Party => &[Mode::Turns],
            Self::Race => &[Mode::Race],
            Self::Marathon => &[Mode::Turns, Mode::Open],
        }
    }

    /// Returns the kind of list that the game plays by default, or `None` if it needs no list.
    pub fn list_kind(self) -> Option<ListKind> {
        match self {
            Self::Ghost | Self::Race | Self::Marathon => Some(ListKind::Words),
            Self::Wheel => Some(wheel::DEFAULT_KIND),
            Self::Party => None,
        }
    }

    /// Returns the numbers of rounds to choose from. There are none if the game sets its own
    /// length.
    pub fn lengths(self) -> &'static [usize] {
        match self {
            Self::Ghost | Self::Race => &[1, 3, 5, 10, ghost::MAX_ROUNDS],
            Self::Wheel => &[1, 2, 3, 4, wheel::MAX_ROUNDS],
            Self::Party | Self::Marathon => &[],
        }
    }

    pub fn default_length(self) -> usize {
        if self == Self::Wheel { wheel::DEFAULT_ROUNDS } else { 5 }
    }

    /// Formats a length, such as "5 words".
    pub fn length_label(self, rounds: usize, locale: Locale) -> String {
        match self {
            Self::Wheel => say!(locale, "size-rounds", count = rounds),
            _ => say!(locale, "size-words", count = rounds),
        }
    }

    pub fn start_options(self, start: LobbyStart) -> StartOptions {
        let LobbyStart { mode, list, rounds, player_count, words } = start;
        let length = Some(MatchLength::Rounds(rounds));
        match self {
            Self::Ghost | Self::Race => {
                ghost::start_options(mode, list, length, GhostSettings::default())
            }
            Self::Wheel if player_count >= MIN_PLAYERS_FOR_A_SHOW => {
                let show = MatchLength::Show(Show { rounds, has_toss_ups: true });
                wheel::start_options(mode, list, Some(show))
            }
            Self::Wheel => wheel::start_options(mode, list, length),
            Self::Party => ghost::party_start_options(words),
            Self::Marathon => ghost::marathon_start_options(mode, list),
        }
    }
}
