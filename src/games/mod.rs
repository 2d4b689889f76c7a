//! The games: a folder each, beside what they share. This file lists them, and every
//! match on that list is exhaustive, so that the compiler names what a new game must add.

mod art;
mod audience;
mod badges;
pub mod card;
mod commentary;
pub mod crown;
pub mod ghost;
mod limits;
mod mode;
mod moves;
pub mod podium;
mod puzzle;
mod score;
pub mod scoreboard;
mod sides;
mod start;
mod verbs;
pub mod wheel;

pub use audience::{Audience, Progress};
pub use badges::{Badge, Badges};
pub use limits::MAX_MINUTES;
pub use mode::{Length, Mode, Occasion};
pub use moves::Flow;
use rand::Rng;
pub use score::{FEWEST_ENTRIES_FOR_POINTS, RoundResult, Score, Stakes};
use serde::{Deserialize, Serialize};
use serde_json::Value;
pub use sides::{Side, Sides, Team};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
pub use verbs::{AGAIN, DAILY_WORD, Effect, QUIT, THREAD_OPTION};

use crate::{
    board::{Board, Button},
    canvas::chart::Chart,
    ids::PlayerId,
    refusal::Refusal,
    verbs::Verb,
    voice::Locale,
    words::{Alphabet, Deck, Draw, Entry, ListWish, Pool, WordList},
};
use {
    ghost::{Ghost, GhostOptions, GhostPage},
    puzzle::Puzzle,
    wheel::{Wheel, WheelMove},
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
    /// None for one game that is no match.
    pub length: Option<Length>,
    /// How long a race is to last.
    pub minutes: Option<i64>,
    list: ListWish,
    options: GameOptions,
}

#[derive(Clone, Debug)]
enum GameOptions {
    Ghost(GhostOptions),
    Wheel,
}

/// One secret in play, as it is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Ghost(Ghost),
    Wheel(Wheel),
}

/// A match whose rounds format 1 kept inside one game.
pub struct Unfolded {
    pub earlier: Vec<RoundResult>,
    pub upcoming: Vec<Entry>,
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

    /// What a profile draws, given the player's misses in each game of this kind, or None for one
    /// that they lost.
    pub fn profile_chart(self, locale: Locale, misses: &[Option<i64>]) -> Option<Chart> {
        match self {
            Self::Ghost => Some(ghost::misses_chart(locale, misses)),
            Self::Wheel => None,
        }
    }
}

impl Move {
    /// Whether it is one that every game has.
    pub fn is_common(&self) -> bool {
        match self {
            Self::Letter(_) | Self::Solve(_) | Self::Hint => true,
            Self::Wheel(_) => false,
        }
    }
}

impl Game {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Ghost(_) => GameKind::Ghost,
            Self::Wheel(_) => GameKind::Wheel,
        }
    }

    /// Reads a game as format 1 stored it.
    pub fn from_format_1(stored: Value) -> serde_json::Result<(Self, Option<Unfolded>)> {
        #[derive(Deserialize)]
        #[serde(rename_all = "lowercase")]
        enum Stored {
            Ghost(Ghost),
            Wheel(wheel::Format1),
        }
        match serde_json::from_value(stored)? {
            Stored::Ghost(ghost) => Ok((Self::Ghost(ghost), None)),
            Stored::Wheel(wheel) => wheel.unfold().map(|(wheel, rest)| (Self::Wheel(wheel), rest)),
        }
    }

    /// Another game or match like this one.
    pub fn again(&self, mode: Mode, list: ListWish, length: Option<Length>) -> Start {
        match self {
            Self::Ghost(ghost) => ghost.again(mode, list, length),
            Self::Wheel(_) => wheel::start(mode, list, length),
        }
    }

    /// The round after this one, which is the last in `progress`. Unless a secret was dealt for
    /// it, it gets any that the match has not had. None if the pool is empty.
    pub fn next_round(
        &self,
        progress: Progress,
        dealt: Option<Entry>,
        pool: Pool,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let secret = dealt.or_else(|| fresh_secret(progress, pool, rng))?;
        Some(self.round_with(progress, secret))
    }

    /// A new game like this one on another secret, as the round that `progress` has come to.
    pub fn round_with(&self, progress: Progress, secret: Entry) -> Self {
        match self {
            Self::Ghost(ghost) => Self::Ghost(ghost.next_round(progress, secret)),
            Self::Wheel(wheel) => Self::Wheel(wheel.next_round(secret)),
        }
    }

    pub fn stakes(&self) -> Stakes {
        match self {
            Self::Ghost(_) => Stakes::Points,
            Self::Wheel(_) => Stakes::Money,
        }
    }

    /// Whether an answer is that of an earlier round, and not of this one.
    pub fn is_earlier_answer(&self, typed: &str, earlier: &[RoundResult]) -> bool {
        let puzzle = self.puzzle();
        let given = puzzle.reduce(typed);
        given != puzzle.answer()
            && earlier.iter().any(|round| puzzle.reduce(&round.answer) == given)
    }

    pub fn secret(&self) -> &Entry {
        self.puzzle().entry
    }

    /// How many different letters of the secret were never guessed one by one.
    pub fn count_unguessed_letters(&self) -> usize {
        self.puzzle().hidden().keys().count()
    }

    pub fn alphabet(&self) -> Alphabet {
        self.puzzle().alphabet
    }

    /// Who thought of the secret, and so may not play.
    pub fn setter(&self) -> Option<PlayerId> {
        match self {
            Self::Ghost(ghost) => ghost.setter(),
            Self::Wheel(_) => None,
        }
    }

    pub fn gives_points(&self, list: &WordList) -> bool {
        self.setter().is_none() && list.size() >= FEWEST_ENTRIES_FOR_POINTS
    }

    /// Whether it swaps its secret as it is played. A move may then have to weigh much of the list,
    /// and only the last secret counts as drawn.
    pub fn swaps_secret(&self) -> bool {
        match self {
            Self::Ghost(ghost) => ghost.is_poltergeist(),
            Self::Wheel(_) => false,
        }
    }

    /// Whether a move may read the list's tiers, which are slow to work out the first time.
    pub fn needs_tiers(&self) -> bool {
        match self {
            Self::Ghost(ghost) => ghost.tier().is_some(),
            Self::Wheel(_) => false,
        }
    }

    /// A refusal leaves the game as it was.
    pub fn play(
        &mut self,
        player: PlayerId,
        attempt: &Move,
        sides: &Sides,
        pool: Pool,
        rng: &mut impl Rng,
    ) -> Result<Flow, Refusal> {
        match self {
            Self::Ghost(ghost) => ghost.play(player, attempt, pool, rng),
            Self::Wheel(wheel) => wheel.play(player, attempt, sides, pool, rng),
        }
    }

    /// Tells the game that a turn ended without a move.
    pub fn forfeit_turn(&mut self) {
        match self {
            Self::Ghost(_) => {}
            Self::Wheel(wheel) => wheel.forfeit_turn(),
        }
    }

    pub fn abandon(&mut self) {
        match self {
            Self::Ghost(ghost) => ghost.abandon(),
            Self::Wheel(wheel) => wheel.abandon(),
        }
    }

    /// Leaves the player's moves in the game, as no one's.
    pub fn forget(&mut self, player: PlayerId, no_one: PlayerId) {
        match self {
            Self::Ghost(ghost) => ghost.forget(player, no_one),
            Self::Wheel(wheel) => wheel.forget(player, no_one),
        }
    }

    pub fn is_abandoned(&self) -> bool {
        match self {
            Self::Ghost(ghost) => ghost.is_abandoned(),
            Self::Wheel(wheel) => wheel.is_abandoned(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Ghost(ghost) => ghost.is_over(),
            Self::Wheel(wheel) => wheel.is_over(),
        }
    }

    pub fn result(&self, sides: &Sides) -> RoundResult {
        match self {
            Self::Ghost(ghost) => ghost.result(),
            Self::Wheel(wheel) => wheel.result(sides),
        }
    }

    /// Each player's, in percent, if the game has a review.
    pub fn skills(&self, list: &WordList) -> Vec<(PlayerId, u8)> {
        match self {
            Self::Ghost(ghost) => ghost.skills(list),
            Self::Wheel(_) => Vec::new(),
        }
    }

    /// What a player has earned with their part in it.
    pub fn badges(&self, score: &Score) -> Badges {
        match self {
            _ if !score.won => Badges::default(),
            Self::Ghost(ghost) => ghost.badges_of_winner(score),
            Self::Wheel(_) => Badges::default().with(Badge::Fortune, true),
        }
    }

    pub fn board(&self, list: &WordList, audience: &Audience) -> Board {
        match self {
            Self::Ghost(ghost) => ghost.board(list, audience),
            Self::Wheel(wheel) => wheel.board(audience),
        }
    }

    /// The button that leads on from a game that is over, and was no match.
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

    fn puzzle(&self) -> Puzzle<'_> {
        match self {
            Self::Ghost(ghost) => ghost.puzzle(),
            Self::Wheel(wheel) => wheel.puzzle(),
        }
    }
}

/// Picks a secret that the match has not had, and if it can, one that the server has not drawn.
/// If the match has had them all, it picks any.
fn fresh_secret(progress: Progress, pool: Pool, rng: &mut impl Rng) -> Option<Entry> {
    let draw = Draw::any(progress.round());
    let picked = [Deck::sample(pool, draw, rng), Deck::shuffled(rng).deal(pool, draw)].concat();
    picked.iter().find(|entry| !progress.has_had(&entry.text)).or(picked.last()).cloned()
}
