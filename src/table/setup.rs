//! Defines the settings and the seating that a game starts with.

use std::{num::NonZeroU32, ops::RangeInclusive, time::Duration};

use serde::{Deserialize, Serialize};

use super::TableRefusal;
use crate::{
    games::{Game, Mode, Occasion, Sides},
    i18n::{Locale, markdown::escape, say},
    player::Player,
    refusal::Refusal,
    words::{Alphabet, ListId},
};

/// The settings of a table that are fixed when its game begins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TableSetup {
    pub mode: Mode,
    pub list: ListId,
    /// The language of the board's text.
    #[serde(rename = "language")]
    pub locale: Locale,
    #[serde(rename = "turn_seconds")]
    pub turn_limit: TurnLimit,
    /// Whether the game's points count towards the leaderboard.
    pub gives_points: bool,
    #[serde(rename = "daily")]
    pub occasion: Occasion,
    /// Whether the game comes from a lobby. Its starter then opened that lobby, and may end it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_from_lobby: bool,
    /// Whether this solo game becomes a group's match if someone joins before its first move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_joinable: bool,
    /// Whether this is a race that an admin started. The progress workbook shows it, so that a
    /// teacher can tell their own races from their students'.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_admins_race: bool,
}

impl TableSetup {
    /// Returns the setup of a game that is never stored, such as one in the terminal. It has no
    /// turn limit and gives no points.
    pub fn unstored(mode: Mode, alphabet: Alphabet, locale: Locale) -> Self {
        Self {
            mode,
            list: ListId::Empty(alphabet),
            locale,
            turn_limit: TurnLimit::Unlimited,
            gives_points: false,
            occasion: Occasion::Shared,
            is_from_lobby: false,
            is_joinable: false,
            is_admins_race: false,
        }
    }

    /// Returns the name of the list that the game's secret comes from, which is empty if a player
    /// wrote the secret.
    pub(super) fn list_name(&self, game: &Game) -> &str {
        if game.setter().is_some() { "" } else { self.list.name() }
    }

    /// Returns the line under a board's title, or `None` if there is nothing to say. It names the
    /// list that the secret comes from, and the secret's language if that is not the board's.
    pub(super) fn subtitle(&self, game: &Game) -> Option<String> {
        let (locale, name, alphabet) = (self.locale, self.list_name(game), game.alphabet());
        let mut parts = Vec::new();
        if !name.is_empty() {
            parts.push(say!(locale, "board-list", name = escape(name)));
        }
        if alphabet != Alphabet::for_locale(locale) {
            parts.push(say!(locale, "board-language", language = alphabet.name));
        }
        (!parts.is_empty()).then(|| format!("-# {}", parts.join(" · ")))
    }
}

/// The players who are at a table when its game starts.
#[derive(Debug, PartialEq, Eq)]
pub struct Seating {
    pub starter: Player,
    /// The players, in the order of play.
    pub players: Vec<Player>,
    /// The teams that carry over from an earlier match.
    pub sides: Sides,
    /// The players whom a moderator has kicked from the game's lobby.
    pub kicked: Vec<Player>,
}

impl Seating {
    pub fn alone(starter: &Player) -> Self {
        Self::new(starter, vec![starter.clone()])
    }

    pub fn new(starter: &Player, players: Vec<Player>) -> Self {
        Self { starter: starter.clone(), players, sides: Sides::default(), kicked: Vec::new() }
    }

    /// Discards the teams if all players are in the same one, so that they are dealt afresh.
    pub fn rebalance_if_a_team_is_empty(&mut self) {
        let team_of = |player: &Player| self.sides.team_of(player.id);
        if self.players.len() > 1
            && self.players.windows(2).all(|two| team_of(&two[0]) == team_of(&two[1]))
        {
            self.sides = Sides::default();
        }
    }
}

/// How long a turn may last. It is typed and stored as a number of seconds, where 0 means no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u32", into = "u32")]
pub enum TurnLimit {
    Unlimited,
    Seconds(NonZeroU32),
}

impl TurnLimit {
    pub const DEFAULT: Self = Self::Seconds(NonZeroU32::new(60).expect("not zero"));
    /// The limit in a slow game, for friends in different time zones. Only a lobby offers it.
    pub const A_DAY: Self = Self::Seconds(NonZeroU32::new(24 * 60 * 60).expect("not zero"));
    pub const ALLOWED_SECONDS: RangeInclusive<u32> = 10..=3600;

    /// Validates the seconds that a user typed, which must be 0 or within `ALLOWED_SECONDS`.
    pub fn from_user_input(seconds: i64) -> Result<Self, Refusal> {
        match u32::try_from(seconds).map(Self::from) {
            Ok(Self::Unlimited) => Ok(Self::Unlimited),
            Ok(Self::Seconds(seconds)) if Self::ALLOWED_SECONDS.contains(&seconds.get()) => {
                Ok(Self::Seconds(seconds))
            }
            Ok(Self::Seconds(_)) | Err(_) => Err(TableRefusal::TurnLimitOutOfRange.into()),
        }
    }

    pub fn duration(self) -> Option<Duration> {
        match self {
            Self::Unlimited => None,
            Self::Seconds(seconds) => Some(Duration::from_secs(seconds.get().into())),
        }
    }
}

impl From<u32> for TurnLimit {
    fn from(seconds: u32) -> Self {
        NonZeroU32::new(seconds).map_or(Self::Unlimited, Self::Seconds)
    }
}

impl From<TurnLimit> for u32 {
    fn from(limit: TurnLimit) -> Self {
        match limit {
            TurnLimit::Unlimited => 0,
            TurnLimit::Seconds(seconds) => seconds.get(),
        }
    }
}
