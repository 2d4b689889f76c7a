//! What a front end gets back to show.

use crate::{
    board::{Board, Viewer},
    games::{Occasion, Side},
    ids::{ChannelId, GameId, GuildId, RaceId},
    store::{Job, StoredGame, StoredRace},
    table::Table,
    voice::Locale,
    words::WordList,
};

/// The game that a button belongs to, and so its round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameRef {
    pub id: GameId,
    pub occasion: Occasion,
}

/// A table at one revision, or the public message of a race.
pub struct View {
    pub game: GameRef,
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// Of two views of one game or race, the one with the higher revision is the newer.
    pub revision: i64,
    pub board: Board,
    pub viewer: Viewer,
    pub locale: Locale,
    pub is_over: bool,
    /// Whether the game has only just begun, so that it can have no earlier board.
    pub is_first: bool,
    /// Whether the bot has dealt it, and no one has touched it yet.
    pub is_waiting: bool,
    /// Whether a player may be skipped, which is announced with no one asking.
    pub has_turn_limit: bool,
    /// The side to move, with two or more seats.
    pub turn: Option<Side>,
    /// The same side, if it has only just got the turn.
    pub new_turn: Option<Side>,
    /// Whether it tells of something that answers no one, and so needs a new board.
    pub has_announcement: bool,
    /// What follows it, if it is the end of a round, a match or a race.
    pub sequel: Option<Box<Sequel>>,
}

/// A new message that follows the end of a game or a race.
pub enum Sequel {
    Round(View),
    Podium(Post),
}

/// A message about a match or a race that is no game's board.
pub struct Post {
    pub about: GameRef,
    pub board: Board,
    pub locale: Locale,
}

impl GameRef {
    /// What the buttons of a race itself name.
    pub(super) fn of_race(race: RaceId) -> Self {
        Self { id: GameId(race.0), occasion: Occasion::Race { race } }
    }

    fn of(game: &StoredGame) -> Self {
        Self { id: game.id, occasion: game.table.setup.occasion }
    }
}

impl View {
    /// It has the podium as its sequel if the game has ended its match.
    pub(super) fn of(game: &StoredGame, list: &WordList, previous_turn: Option<Side>) -> Self {
        let table = &game.table;
        let (about, locale) = (GameRef::of(game), table.setup.locale);
        let podium = table.podium().map(|board| Sequel::Podium(Post { about, board, locale }));
        Self {
            game: about,
            guild: game.guild,
            channel: game.channel,
            revision: table.revision,
            board: table.board(list),
            viewer: table.viewer(),
            locale,
            is_over: table.game.is_over(),
            is_first: false,
            is_waiting: table.is_waiting(),
            has_turn_limit: table.turn_limit().is_some(),
            turn: table.turn(),
            new_turn: table.turn().filter(|&side| Some(side) != previous_turn),
            has_announcement: table.has_announcement(),
            sequel: podium.map(Box::new),
        }
    }

    /// The view of a table on which nothing has just happened.
    pub(super) fn unchanged(game: StoredGame, list: &WordList) -> Self {
        Self::of(&game, list, game.table.turn())
    }

    /// It has the podium as its sequel if the race is over.
    pub(super) fn of_race(stored: &StoredRace, racers: &[Table], revision: i64) -> Self {
        let is_over = stored.ended_at.is_some();
        Self {
            game: GameRef::of_race(stored.id),
            guild: Some(stored.guild),
            channel: stored.channel,
            revision: if is_over { i64::MAX } else { revision },
            board: stored.race.board(racers, is_over),
            viewer: Viewer::Everyone,
            locale: stored.race.setup.locale,
            is_over,
            is_first: false,
            is_waiting: false,
            has_turn_limit: false,
            turn: None,
            new_turn: None,
            has_announcement: false,
            sequel: is_over.then(|| Box::new(Sequel::Podium(Post::race_podium(stored, racers)))),
        }
    }

    /// Returns the race whose public message this is. A racer's own board gives None.
    pub fn race(&self) -> Option<RaceId> {
        self.game.occasion.race().filter(|_| self.viewer == Viewer::Everyone)
    }

    /// Returns the job that brings its messages up to date.
    pub fn job(&self) -> Job {
        self.race().map_or(Job::Game(self.game.id), Job::Race)
    }

    /// Whether typed commands always reach this game, as they do the channel's own.
    pub fn takes_typed_moves(&self) -> bool {
        self.game.occasion == Occasion::Shared
    }
}

impl Post {
    pub(super) fn race_podium(stored: &StoredRace, racers: &[Table]) -> Self {
        let (about, locale) = (GameRef::of_race(stored.id), stored.race.setup.locale);
        Self { about, board: stored.race.podium(racers), locale }
    }
}
