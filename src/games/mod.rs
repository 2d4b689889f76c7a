//! The games: rules, boards and pictures. Nothing here knows of Discord, storage or the clock.

mod art;
mod board;
pub mod ghost;
mod player;
mod puzzle;
pub mod wheel;

pub use board::{Audience, Board, Button, KeyCap, KeyState, Picture};
pub use player::{Names, Player, PlayerId};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{refusal::Refusal, words::WordList};
use {ghost::Ghost, wheel::Wheel};

const POINTS_FOR_A_LETTER: i64 = 1;
const POINTS_FOR_FINISHING: i64 = 3;
const POINTS_FOR_A_HINT: i64 = -1;

/// What a player tries, as typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Letter(String),
    Solve(String),
    Hint,
    Spin,
    Vowel(String),
}

/// What an accepted move means for the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// Only advice: the clock runs on.
    Advice,
    KeepTurn,
    PassTurn,
    /// Passes the turn too.
    Miss,
    NewRound,
}

/// How one player did in a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub player: PlayerId,
    pub won: bool,
    pub points: i64,
    pub misses: i64,
}

/// One accepted move, as a game stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Played<Step>(PlayerId, Step);

impl<Step: PartialEq> Played<Step> {
    /// Adds the move to a game's record. One that changes nothing, such as a hint, counts once
    /// for each player until the game moves on.
    fn record_in(self, moves: &mut Vec<Self>, changes_nothing: impl Fn(&Step) -> bool) {
        let idle = moves.iter().rev().take_while(|Self(_, step)| changes_nothing(step)).count();
        if let Some(back) = moves.iter().rev().take(idle).position(|earlier| *earlier == self) {
            moves.remove(moves.len() - 1 - back);
        }
        moves.push(self);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Ghost,
    Wheel,
}

impl GameKind {
    pub const ALL: [Self; 2] = [Self::Ghost, Self::Wheel];

    pub fn code(self) -> &'static str {
        match self {
            Self::Ghost => "ghost",
            Self::Wheel => "wheel",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Ghost(Ghost),
    Wheel(Wheel),
}

impl Game {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Ghost(_) => GameKind::Ghost,
            Self::Wheel(_) => GameKind::Wheel,
        }
    }

    /// Who thought of the secret, and so may not play.
    pub fn setter(&self) -> Option<PlayerId> {
        match self {
            Self::Ghost(ghost) => ghost.setter,
            Self::Wheel(_) => None,
        }
    }

    /// Whether a move may have to weigh much of the list.
    pub fn is_slow(&self) -> bool {
        matches!(self, Self::Ghost(ghost) if ghost.difficulty == Some(ghost::Difficulty::Poltergeist))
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
        if let Self::Wheel(wheel) = self {
            wheel.forfeit_turn(player);
        }
    }

    pub fn abandon(&mut self) {
        match self {
            Self::Ghost(ghost) => ghost.abandon(),
            Self::Wheel(wheel) => wheel.abandon(),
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
}

impl Score {
    /// A player's score among others, added if it is not there yet.
    fn of(scores: &mut Vec<Self>, player: PlayerId) -> &mut Self {
        let place = scores.iter().position(|score| score.player == player).unwrap_or_else(|| {
            scores.push(Self { player, won: false, points: 0, misses: 0 });
            scores.len() - 1
        });
        &mut scores[place]
    }
}
