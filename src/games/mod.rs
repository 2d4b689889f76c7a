//! The games: a folder each, beside what they share. This file is the one list of them, and every
//! match on it is exhaustive, so that the compiler names what a new game must add.

mod art;
mod audience;
pub mod ghost;
mod mode;
mod moves;
mod puzzle;
mod score;
mod verbs;
pub mod wheel;

pub use audience::Audience;
pub use mode::{Mode, Occasion};
pub use moves::Flow;
use rand::Rng;
pub use score::Score;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
pub use verbs::{AGAIN, Effect, QUIT};

use crate::{
    board::{Board, Button},
    canvas::chart::Chart,
    ids::PlayerId,
    refusal::Refusal,
    verbs::Verb,
    voice::Locale,
    words::{Catalogue, Draw, Entry, ListChoice, ListWish, WordList},
};
use {
    ghost::{Ghost, GhostOptions, GhostPage},
    wheel::{Wheel, WheelMove, WheelOptions},
};

/// Results are stored under these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GameKind {
    Ghost,
    Wheel,
}

/// A game that someone has asked for.
#[derive(Clone, Debug)]
pub struct Start {
    pub mode: Mode,
    list: ListWish,
    options: GameOptions,
}

#[derive(Clone, Debug)]
enum GameOptions {
    Ghost(GhostOptions),
    Wheel(WheelOptions),
}

/// A game in play, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Ghost(Ghost),
    Wheel(Wheel),
}

/// What a player tries, as typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Letter(String),
    Solve(String),
    Hint,
    Wheel(WheelMove),
}

/// Something that a finished game can show besides its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Ghost(GhostPage),
}

/// The commands, buttons and forms of every game.
pub fn verbs() -> Vec<Verb<Effect>> {
    let own = GameKind::VARIANTS.iter().flat_map(|kind| match kind {
        GameKind::Ghost => ghost::verbs(),
        GameKind::Wheel => wheel::verbs(),
    });
    own.chain(verbs::shared()).collect()
}

impl GameKind {
    /// The game in which the daily word is played.
    pub const DAILY: Self = Self::Ghost;

    /// What a profile draws, given the misses of each game of this kind that the player finished.
    pub fn profile_chart(self, locale: Locale, misses: &[i64]) -> Option<Chart> {
        match self {
            Self::Ghost => Some(ghost::misses_chart(locale, misses)),
            Self::Wheel => None,
        }
    }
}

impl Start {
    pub fn daily() -> Self {
        ghost::start(Mode::Solo, ListWish::Default, None)
    }

    /// Whether it makes no sense in a direct message.
    pub fn needs_company(&self) -> bool {
        self.mode == Mode::Turns
            || match &self.options {
                GameOptions::Ghost(options) => options.needs_company(),
                GameOptions::Wheel(_) => false,
            }
    }

    pub fn choose_list(&self, lists: &Catalogue) -> Result<ListChoice, Refusal> {
        match &self.options {
            GameOptions::Ghost(options) => options.choose_list(&self.list, lists),
            GameOptions::Wheel(_) => lists.choose(&self.list, wheel::USUAL_KIND),
        }
    }

    /// The secrets that it needs from that list.
    pub fn draw(&self) -> Result<Draw, Refusal> {
        match &self.options {
            GameOptions::Ghost(options) => Ok(options.draw()),
            GameOptions::Wheel(options) => options.draw(self.mode),
        }
    }

    /// `secrets` are as many as [`Self::draw`] asked for.
    pub fn begin(
        &self,
        list: &WordList,
        secrets: Vec<Entry>,
        starter: PlayerId,
    ) -> Result<Game, Refusal> {
        Ok(match &self.options {
            GameOptions::Ghost(options) => Game::Ghost(options.begin(list, secrets, starter)?),
            GameOptions::Wheel(_) => Game::Wheel(Wheel::begin(self.mode, list, secrets, starter)),
        })
    }
}

impl Game {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Ghost(_) => GameKind::Ghost,
            Self::Wheel(_) => GameKind::Wheel,
        }
    }

    /// Another game like this one.
    pub fn again(&self, mode: Mode, list: ListWish) -> Start {
        match self {
            Self::Ghost(ghost) => ghost.again(mode, list),
            Self::Wheel(wheel) => wheel.again(mode, list),
        }
    }

    /// Who thought of the secret, and so may not play.
    pub fn setter(&self) -> Option<PlayerId> {
        match self {
            Self::Ghost(ghost) => ghost.setter(),
            Self::Wheel(_) => None,
        }
    }

    pub fn gives_points(&self, list: &WordList) -> bool {
        self.setter().is_none() && list.size() >= score::FEWEST_ENTRIES_FOR_POINTS
    }

    /// Whether a move may have to weigh much of the list.
    pub fn is_slow(&self) -> bool {
        match self {
            Self::Ghost(ghost) => ghost.is_poltergeist(),
            Self::Wheel(_) => false,
        }
    }

    /// A refusal leaves the game as it was.
    pub fn play(
        &mut self,
        player: PlayerId,
        attempt: &Move,
        list: &WordList,
        rng: &mut impl Rng,
    ) -> Result<Flow, Refusal> {
        match self {
            Self::Ghost(ghost) => ghost.play(player, attempt, list, rng),
            Self::Wheel(wheel) => wheel.play(player, attempt, list, rng),
        }
    }

    /// Tells the game that a turn ended without a move.
    pub fn forfeit_turn(&mut self, player: PlayerId) {
        match self {
            Self::Ghost(_) => {}
            Self::Wheel(wheel) => wheel.forfeit_turn(player),
        }
    }

    pub fn abandon(&mut self) {
        match self {
            Self::Ghost(ghost) => ghost.abandon(),
            Self::Wheel(wheel) => wheel.abandon(),
        }
    }

    /// Leaves the player's moves in the game, as no one's.
    pub fn forget(&mut self, player: PlayerId) {
        match self {
            Self::Ghost(ghost) => ghost.forget(player),
            Self::Wheel(wheel) => wheel.forget(player),
        }
    }

    /// Whether it has all that its rules rely on, which a damaged row may not.
    pub fn is_whole(&self) -> bool {
        match self {
            Self::Ghost(_) => true,
            Self::Wheel(wheel) => wheel.is_whole(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Ghost(ghost) => ghost.is_over(),
            Self::Wheel(wheel) => wheel.is_over(),
        }
    }

    pub fn scores(&self) -> Vec<Score> {
        match self {
            Self::Ghost(ghost) => ghost.scores(),
            Self::Wheel(wheel) => wheel.scores(),
        }
    }

    pub fn board(&self, list: &WordList, audience: &Audience) -> Board {
        match self {
            Self::Ghost(ghost) => ghost.board(list, audience),
            Self::Wheel(wheel) => wheel.board(audience),
        }
    }

    /// The button that leads on once the game is over.
    pub fn closing_button(&self, occasion: Occasion) -> Button {
        match self {
            Self::Ghost(ghost) => ghost.closing_button(occasion),
            Self::Wheel(_) => AGAIN,
        }
    }

    /// None if this game has no such page.
    pub fn page(&self, page: Page, list: &WordList, audience: &Audience) -> Option<Board> {
        match (self, page) {
            (Self::Ghost(ghost), Page::Ghost(page)) => ghost.page(page, list, audience),
            (Self::Wheel(_), Page::Ghost(_)) => None,
        }
    }

    /// The picture in plain characters, for a terminal.
    pub fn sketch(&self) -> Option<String> {
        match self {
            Self::Ghost(ghost) => Some(ghost.sketch()),
            Self::Wheel(_) => None,
        }
    }
}
