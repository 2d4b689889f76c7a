//! Defines what a lobby's menus choose: the game, who may move, the list, the length and the pace.

use std::{fmt, num::NonZeroU32, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::{
    games::{Game, LobbyGame, MatchLength, Mode, PARTY_SIZES},
    table::{TableSetup, TurnLimit, max_players},
};

const QUICK_TURN: TurnLimit = TurnLimit::Seconds(NonZeroU32::new(20).expect("not zero"));

/// How long a turn lasts.
#[derive(
    Clone,
    Copy,
    Debug,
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
pub enum Pace {
    Quick,
    /// As long as the server's settings say.
    Usual,
    Day,
}

/// Everything that is chosen in a lobby.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub game: LobbyGame,
    pub mode: Mode,
    /// The name of the list, or `None` for the channel's default.
    pub list: Option<String>,
    pub rounds: usize,
    pub pace: Pace,
}

/// One entry of one of the menus. It is formatted as, and parsed from, the entry's argument, such
/// as `mode:teams`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Choice {
    Game(LobbyGame),
    Mode(Mode),
    List(String),
    Rounds(usize),
    Pace(Pace),
}

impl Pace {
    /// Returns the turn limit in a server whose own limit is `usual`. `Quick` uses `usual` if that
    /// is shorter.
    pub fn turn_limit(self, usual: TurnLimit) -> TurnLimit {
        match self {
            Self::Quick if usual.duration().is_some_and(|it| Some(it) < QUICK_TURN.duration()) => {
                usual
            }
            Self::Quick => QUICK_TURN,
            Self::Usual => usual,
            Self::Day => TurnLimit::A_DAY,
        }
    }

    /// Returns the pace at which a game was played.
    pub fn of(setup: &TableSetup) -> Self {
        match setup.turn_limit {
            TurnLimit::A_DAY => Self::Day,
            QUICK_TURN if setup.is_from_lobby => Self::Quick,
            _ => Self::Usual,
        }
    }
}

impl Default for Choices {
    fn default() -> Self {
        let game = LobbyGame::default();
        let (mode, rounds) = (game.modes()[0], game.default_length());
        Self { game, mode, list: None, rounds, pace: Pace::Usual }
    }
}

impl Choices {
    /// Returns the choices that come closest to a finished match or race, of which `round` is one
    /// round.
    pub fn like(setup: &TableSetup, round: &Game, length: MatchLength) -> Self {
        let game = LobbyGame::of_match(round, setup.mode, length);
        let mut choices = Self { pace: Pace::of(setup), ..Self::default() };
        choices.apply(Choice::Game(game));
        choices.apply(Choice::Mode(setup.mode));
        choices.apply(Choice::List(setup.list.name().to_owned()));
        choices.apply(Choice::Rounds(length.ordinary_rounds()));
        choices
    }

    /// Applies a choice. One that the game does not offer changes nothing, as it can come from a
    /// menu that was out of date. A new game keeps the other choices where they suit it.
    pub fn apply(&mut self, choice: Choice) {
        match choice {
            Choice::Game(game) => self.switch_to(game),
            Choice::Mode(mode) if self.game.modes().contains(&mode) => self.mode = mode,
            Choice::List(name) if self.game.list_kind().is_some() => self.list = Some(name),
            Choice::Rounds(rounds) if self.allows_rounds(rounds) => self.rounds = rounds,
            Choice::Pace(pace) => self.pace = pace,
            Choice::Mode(_) | Choice::List(_) | Choice::Rounds(_) => {}
        }
    }

    pub fn min_players(&self) -> usize {
        match self.mode {
            _ if self.game == LobbyGame::Party => *PARTY_SIZES.start(),
            Mode::Teams => 2,
            Mode::Turns | Mode::Solo => 1,
            Mode::Open | Mode::Race => 0,
        }
    }

    pub fn max_players(&self) -> usize {
        max_players(self.mode, self.game == LobbyGame::Party)
    }

    fn switch_to(&mut self, game: LobbyGame) {
        if !game.modes().contains(&self.mode) {
            self.mode = game.modes()[0];
        }
        if game.list_kind() != self.game.list_kind() {
            self.list = None;
        }
        if game.lengths() != self.game.lengths() {
            self.rounds = game.default_length();
        }
        self.game = game;
    }

    fn allows_rounds(&self, rounds: usize) -> bool {
        self.game.lengths().last().is_some_and(|&longest| (1..=longest).contains(&rounds))
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Game(game) => write!(formatter, "game:{}", <&str>::from(game)),
            Self::Mode(mode) => write!(formatter, "mode:{}", <&str>::from(mode)),
            Self::List(name) => write!(formatter, "list:{name}"),
            Self::Rounds(rounds) => write!(formatter, "rounds:{rounds}"),
            Self::Pace(pace) => write!(formatter, "pace:{}", <&str>::from(pace)),
        }
    }
}

impl FromStr for Choice {
    type Err = ();

    fn from_str(argument: &str) -> Result<Self, ()> {
        let choice = match argument.split_once(':').ok_or(())? {
            ("game", game) => game.parse().ok().map(Self::Game),
            ("mode", mode) => mode.parse().ok().map(Self::Mode),
            ("list", name) => Some(Self::List(name.to_owned())),
            ("rounds", rounds) => rounds.parse().ok().map(Self::Rounds),
            ("pace", pace) => pace.parse().ok().map(Self::Pace),
            _ => None,
        };
        choice.ok_or(())
    }
}
