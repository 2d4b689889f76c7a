//! The games, each in its own folder, and the code that they share. This file holds the enums that
//! list the games and forwards calls to the right one. Every `match` on those enums is exhaustive,
//! so that the compiler reports what a new game must add.

mod badges;
mod board_context;
mod commands;
mod commentary;
mod daily;
pub mod ghost;
mod limits;
mod lobby_games;
mod mode;
mod moves;
pub mod pictures;
mod puzzle;
mod score;
mod show;
mod sides;
mod start;
pub mod wheel;
mod written_word;

use std::time::Duration;

pub use badges::{Badge, Badges};
pub use board_context::{BoardContext, MatchProgress};
pub use commands::{AGAIN, ANOTHER_GAME, CommandEffect, DAILY_WORD, QUIT, THREAD_OPTION};
pub use daily::{DailyDraw, daily_list};
pub use lobby_games::{LobbyGame, LobbyStart, PARTY_SIZES, check_party_word};
pub use mode::{MatchLength, Mode, Occasion};
pub use moves::{Movers, TurnEffect};
use rand::Rng;
pub use score::{MIN_ENTRIES_FOR_POINTS, RoundResult, Score, ScoringUnit};
use serde::{Deserialize, Serialize};
pub use sides::{Side, Sides, Team};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};
pub use written_word::WrittenWord;

use self::{
    ghost::{Ghost, GhostOptions, GhostPage},
    puzzle::Puzzle,
    wheel::{Wheel, WheelMove},
};
use crate::{
    canvas::chart::Chart,
    commands::Command,
    i18n::Locale,
    ids::PlayerId,
    page::{Button, Page},
    refusal::Refusal,
    words::{Alphabet, Deck, DrawRequest, Entry, ListRequest, Pool, WordList, spelling},
};

/// Which game is played. Results are stored under the lowercase names of these variants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum GameKind {
    Ghost,
    Wheel,
}

/// The options of a game that someone has asked to start.
#[derive(Clone, Debug)]
pub struct StartOptions {
    pub mode: Mode,
    /// The length of the match, or `None` for a single game that is not a match.
    pub length: Option<MatchLength>,
    /// The duration of a race, if one was given.
    pub minutes: Option<i64>,
    /// Whether a solo game becomes a group's match if someone joins before its first move.
    pub is_joinable: bool,
    list: ListRequest,
    options: GameOptions,
}

/// Which game to start, with the options that only that game has.
#[derive(Clone, Debug)]
enum GameOptions {
    Ghost(GhostOptions),
    Wheel,
}

/// The stored state of a game on one secret. Each round of a match is a separate `Game`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Game {
    Ghost(Ghost),
    Wheel(Wheel),
}

/// A move that a player attempts, with its text as typed and not yet validated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Letter(String),
    Solve(String),
    Hint,
    Wheel(WheelMove),
}

/// A page that a finished game can show besides its board, such as a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePage {
    Ghost(GhostPage),
}

/// Returns the commands, buttons and forms of every game.
pub fn commands() -> Vec<Command<CommandEffect>> {
    let own = GameKind::VARIANTS.iter().flat_map(|kind| match kind {
        GameKind::Ghost => ghost::commands(),
        GameKind::Wheel => wheel::commands(),
    });
    [commands::lobby_command()].into_iter().chain(own).chain(commands::shared_commands()).collect()
}

impl GameKind {
    /// The game in which the daily word is played.
    pub const DAILY: Self = Self::Ghost;
    /// The game that `/practice` plays. It is also the only game that records entry results, which
    /// say which words a player knows.
    pub const PRACTICE: Self = Self::Ghost;

    /// Builds the chart for a player's profile, or returns `None` if this kind of game has no
    /// chart. `misses` has an item for each game played: the number of misses, or `None` if it was
    /// lost.
    pub fn profile_chart(self, locale: Locale, misses: &[Option<i64>]) -> Option<Chart> {
        match self {
            Self::Ghost => Some(ghost::misses_chart(locale, misses)),
            Self::Wheel => None,
        }
    }
}

impl Move {
    /// Returns whether every game supports this move.
    pub fn is_in_every_game(&self) -> bool {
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

    /// Returns the options for starting another game or match like this one.
    pub fn replay_options(
        &self,
        mode: Mode,
        list: ListRequest,
        length: Option<MatchLength>,
    ) -> StartOptions {
        match self {
            Self::Ghost(ghost) => ghost.replay_options(mode, list, length),
            Self::Wheel(_) => wheel::start_options(mode, list, length),
        }
    }

    /// Creates the round that follows this one, whose result must be the last in `progress`. The
    /// secret is `dealt` if given, or else one from the pool that the match has not had. Returns
    /// `None` if a secret is needed and the pool is empty.
    pub fn next_round(
        &self,
        progress: MatchProgress,
        dealt: Option<Entry>,
        pool: Pool,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let secret = dealt.or_else(|| pick_unused_secret(progress, pool, rng))?;
        Some(self.new_round_with_secret(progress, secret))
    }

    /// Creates a game like this one on another secret, as the current round of `progress`.
    pub fn new_round_with_secret(&self, progress: MatchProgress, secret: Entry) -> Self {
        match self {
            Self::Ghost(ghost) => Self::Ghost(ghost.next_round(progress, secret)),
            Self::Wheel(wheel) => Self::Wheel(wheel.next_round(progress, secret)),
        }
    }

    pub fn scoring_unit(&self) -> ScoringUnit {
        match self {
            Self::Ghost(_) => ScoringUnit::Points,
            Self::Wheel(_) => ScoringUnit::Money,
        }
    }

    /// Returns whether `typed` is the answer of an earlier round and not the answer of this one.
    pub fn is_earlier_answer(&self, typed: &str, earlier: &[RoundResult]) -> bool {
        let answers = spelling::matcher(self.alphabet(), [typed]);
        !answers(&self.secret().text) && earlier.iter().any(|round| answers(&round.answer))
    }

    pub fn secret(&self) -> &Entry {
        self.puzzle().entry
    }

    /// Counts the distinct letters of the secret that were never guessed as single letters.
    pub fn count_unguessed_letters(&self) -> usize {
        self.puzzle().hidden_letters().keys().count()
    }

    pub fn alphabet(&self) -> Alphabet {
        self.puzzle().alphabet
    }

    /// Returns the player who wrote the secret, and who therefore may not guess it.
    pub fn setter(&self) -> Option<PlayerId> {
        match self {
            Self::Ghost(ghost) => ghost.setter(),
            Self::Wheel(_) => None,
        }
    }

    /// Returns whether the game is a round of a party, at which the players set the words.
    pub fn is_party_round(&self) -> bool {
        match self {
            Self::Ghost(ghost) => ghost.is_party_round(),
            Self::Wheel(_) => false,
        }
    }

    /// Returns whether the game is part of a test, which is a race whose results are kept private.
    pub fn is_test(&self) -> bool {
        match self {
            Self::Ghost(ghost) => ghost.is_test(),
            Self::Wheel(_) => false,
        }
    }

    /// Returns whether the secret must stay hidden although the game is over. That applies to a
    /// player's own word whose game was ended early, which may have been because of the word.
    pub fn is_secret_withheld(&self) -> bool {
        match self {
            Self::Ghost(ghost) => ghost.is_secret_withheld(),
            Self::Wheel(_) => false,
        }
    }

    /// Ends a game on a player's own word, and erases the word with the moves that would reveal it.
    pub fn erase_written_word(&mut self) {
        match self {
            Self::Ghost(ghost) => ghost.erase_secret(),
            Self::Wheel(_) => {}
        }
    }

    /// Switches a solo game in which no one has moved to the rules for a group.
    pub fn open_to_group(&mut self) {
        match self {
            Self::Ghost(_) => {}
            Self::Wheel(wheel) => wheel.open_to_group(),
        }
    }

    /// Returns the length of the match that a solo game becomes when someone joins it.
    pub fn length_for_a_group(&self) -> MatchLength {
        match self {
            Self::Ghost(_) => MatchLength::Rounds(1),
            Self::Wheel(_) => MatchLength::Rounds(wheel::DEFAULT_ROUNDS),
        }
    }

    pub fn movers(&self) -> Movers {
        match self {
            Self::Ghost(_) => Movers::InTurn,
            Self::Wheel(wheel) => wheel.movers(),
        }
    }

    /// Refuses a player who may not move under the game's own rules, such as one who is locked out
    /// of a toss-up. It does not check whose turn it is.
    pub fn check_may_move(&self, player: PlayerId) -> Result<(), Refusal> {
        match self {
            Self::Ghost(_) => Ok(()),
            Self::Wheel(wheel) => wheel.check_not_locked_out(player),
        }
    }

    /// Returns how long the game's own timer runs before [`Self::handle_timeout`] is due. While
    /// there is such a timer, it replaces the table's turn limit.
    pub fn timer(&self) -> Option<Duration> {
        match self {
            Self::Ghost(_) => None,
            Self::Wheel(wheel) => wheel.timer(),
        }
    }

    /// Advances the game when its timer runs out: turns a toss-up's next tile, or ends the round.
    pub fn handle_timeout(&mut self, rng: &mut impl Rng) {
        match self {
            Self::Ghost(_) => {}
            Self::Wheel(wheel) => wheel.handle_timeout(rng),
        }
    }

    /// Returns whether the game can earn points. Players' own words and short lists cannot.
    pub fn gives_points(&self, list: &WordList) -> bool {
        self.setter().is_none() && list.entry_count() >= MIN_ENTRIES_FOR_POINTS
    }

    /// Returns whether the game swaps its secret during play, as the poltergeist does. A move may
    /// then have to scan much of the list, and only the final secret counts as drawn.
    pub fn swaps_secret(&self) -> bool {
        match self {
            Self::Ghost(ghost) => ghost.is_poltergeist(),
            Self::Wheel(_) => false,
        }
    }

    /// Returns whether a move may read the list's difficulty tiers, which are slow to compute the
    /// first time.
    pub fn needs_tiers(&self) -> bool {
        match self {
            Self::Ghost(ghost) => ghost.tier().is_some(),
            Self::Wheel(_) => false,
        }
    }

    /// Validates and applies a player's move, and returns its effect on the turn. A refusal leaves
    /// the game unchanged. The caller must check that the game is not over and that the player may
    /// move.
    pub fn play(
        &mut self,
        player: PlayerId,
        attempt: &Move,
        sides: &Sides,
        pool: Pool,
        rng: &mut impl Rng,
    ) -> Result<TurnEffect, Refusal> {
        match self {
            Self::Ghost(ghost) => ghost.play(player, attempt, pool, rng),
            Self::Wheel(wheel) => wheel.play(player, attempt, sides, pool, rng),
        }
    }

    /// Records that a turn ended without a move. That cancels any spin that awaits its consonant,
    /// and ends a toss-up or a bonus round.
    pub fn forfeit_turn(&mut self) {
        match self {
            Self::Ghost(_) => {}
            Self::Wheel(wheel) => wheel.forfeit_turn(),
        }
    }

    /// Ends the game early, unsolved.
    pub fn abandon(&mut self) {
        match self {
            Self::Ghost(ghost) => ghost.abandon(),
            Self::Wheel(wheel) => wheel.abandon(),
        }
    }

    /// Anonymises the player's moves by attributing them to the placeholder id `stand_in`.
    pub fn forget(&mut self, player: PlayerId, stand_in: PlayerId) {
        match self {
            Self::Ghost(ghost) => ghost.forget(player, stand_in),
            Self::Wheel(wheel) => wheel.forget(player, stand_in),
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

    /// Returns the answer, the scores and the prize. For an unfinished game, they are those so far.
    pub fn result(&self, sides: &Sides) -> RoundResult {
        match self {
            Self::Ghost(ghost) => ghost.result(),
            Self::Wheel(wheel) => wheel.result(sides),
        }
    }

    /// Returns each player's skill rating in percent, or nothing if the game has no review.
    pub fn skills(&self, list: &WordList) -> Vec<(PlayerId, u8)> {
        match self {
            Self::Ghost(ghost) => ghost.skills(list),
            Self::Wheel(_) => Vec::new(),
        }
    }

    /// Returns the badges that a player's score in this game earns. Only the solver earns any.
    pub fn badges(&self, score: &Score) -> Badges {
        match self {
            _ if !score.won => Badges::default(),
            Self::Ghost(ghost) => ghost.badges_of_winner(score),
            Self::Wheel(_) => Badges::default().with(Badge::Fortune, true),
        }
    }

    /// Builds the game's own board, to which the table adds the match's score and the seats.
    pub fn board(&self, list: &WordList, context: &BoardContext) -> Page {
        match self {
            Self::Ghost(ghost) => ghost.board(list, context),
            Self::Wheel(wheel) => wheel.board(context),
        }
    }

    /// Returns the button that leads on from a finished game or match: Play again, or Share for the
    /// daily word.
    pub fn game_over_button(&self, occasion: Occasion) -> Button {
        match self {
            Self::Ghost(ghost) => ghost.game_over_button(occasion),
            Self::Wheel(_) => AGAIN,
        }
    }

    /// Builds the requested page, or returns `None` if this game has no such page.
    pub fn page(&self, page: GamePage, list: &WordList, context: &BoardContext) -> Option<Page> {
        match (self, page) {
            (Self::Ghost(ghost), GamePage::Ghost(page)) => ghost.page(page, list, context),
            (Self::Wheel(_), GamePage::Ghost(_)) => None,
        }
    }

    /// Draws the game's picture as ASCII art for the terminal, or returns `None` if it has none.
    pub fn ascii_art(&self) -> Option<String> {
        match self {
            Self::Ghost(ghost) => Some(ghost.ascii_art()),
            Self::Wheel(_) => None,
        }
    }

    /// Returns the secret together with what the moves so far have revealed of it.
    fn puzzle(&self) -> Puzzle<'_> {
        match self {
            Self::Ghost(ghost) => ghost.puzzle(),
            Self::Wheel(wheel) => wheel.puzzle(),
        }
    }
}

/// Picks a secret that the match has not had, and if it can, one that the server has not drawn.
/// If the match has had them all, it picks any.
fn pick_unused_secret(progress: MatchProgress, pool: Pool, rng: &mut impl Rng) -> Option<Entry> {
    let draw = DrawRequest::any(progress.round());
    let picked = [Deck::sample(pool, draw, rng), Deck::shuffled(rng).deal(pool, draw)].concat();
    picked.iter().find(|entry| !progress.has_used_answer(&entry.text)).or(picked.last()).cloned()
}
