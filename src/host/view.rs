//! Defines what the host returns for a front end to show.

use crate::{
    games::{Occasion, Side},
    i18n::Locale,
    ids::{ChannelId, GameId, GuildId, RaceId},
    page::{Page, Viewer},
    store::{Job, StoredGame, StoredRace},
    table::Table,
    words::WordList,
};

/// Identifies the game that a button belongs to. Each round of a match is a game of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameRef {
    pub id: GameId,
    pub occasion: Occasion,
}

/// What to show for a table at one revision, or for the public message of a race.
pub struct View {
    pub game: GameRef,
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// Of two views of one game or race, the one with the higher revision is the newer.
    pub revision: i64,
    pub board: Page,
    pub viewer: Viewer,
    pub locale: Locale,
    pub is_over: bool,
    /// Whether the game has just begun, and so has no earlier board.
    pub is_first: bool,
    /// Whether autoplay dealt the game and no one has played in it yet.
    pub is_waiting: bool,
    /// Whether turns can time out. The bot then has to post the skip without a request to answer.
    pub has_turn_limit: bool,
    /// The side to move, if the table has two or more seats.
    pub turn: Option<Side>,
    /// The side to move, if the turn has only just passed to it.
    pub new_turn: Option<Side>,
    /// Whether the view reports an event that is no response to a player's command, such as a skip,
    /// and so needs a new board.
    pub has_announcement: bool,
    /// The message to post after this one, if a round, a match or a race has ended.
    pub follow_up: Option<Box<FollowUp>>,
}

/// A new message that follows the end of a game or a race.
pub enum FollowUp {
    /// The first board of the match's next round.
    Round(View),
    Podium(Post),
}

/// A message about a match or a race that is not a game's board, such as its podium.
pub struct Post {
    pub about: GameRef,
    pub page: Page,
    pub locale: Locale,
}

impl GameRef {
    /// Returns the reference that the buttons on a race's public message carry.
    pub(super) fn of_race(race: RaceId) -> Self {
        Self { id: GameId(race.0), occasion: Occasion::Race { race } }
    }

    fn of(game: &StoredGame) -> Self {
        Self { id: game.id, occasion: game.table.setup.occasion }
    }
}

impl View {
    /// Builds the view of a game, with the podium as its follow-up if the game ended its match.
    /// `previous_turn` is the side that was to move before the latest action.
    pub(super) fn of(game: &StoredGame, list: &WordList, previous_turn: Option<Side>) -> Self {
        let table = &game.table;
        let (about, locale) = (GameRef::of(game), table.setup.locale);
        let podium =
            table.podium().map(|board| FollowUp::Podium(Post { about, page: board, locale }));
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
            turn: table.turn_if_multiplayer(),
            new_turn: table.turn_if_multiplayer().filter(|&side| Some(side) != previous_turn),
            has_announcement: table.has_announcement(),
            follow_up: podium.map(Box::new),
        }
    }

    /// Builds the view of a game to which no action was applied, so that no turn counts as new.
    pub(super) fn unchanged(game: StoredGame, list: &WordList) -> Self {
        Self::of(&game, list, game.table.turn_if_multiplayer())
    }

    /// Builds the view of a race's public message, with the podium as its follow-up if the race is
    /// over.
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
            follow_up: is_over
                .then(|| Box::new(FollowUp::Podium(Post::race_podium(stored, racers)))),
        }
    }

    /// Returns the race whose public message this is. `None` for any other view, including a
    /// racer's own board.
    pub fn race(&self) -> Option<RaceId> {
        self.game.occasion.race().filter(|_| self.viewer == Viewer::Everyone)
    }

    /// Returns the job that updates the messages of this game or race.
    pub fn job(&self) -> Job {
        self.race().map_or(Job::Game(self.game.id), Job::Race)
    }

    /// Returns whether this is the channel's shared game, which typed commands reach by default.
    pub fn takes_typed_moves(&self) -> bool {
        self.game.occasion == Occasion::Shared
    }
}

impl Post {
    pub(super) fn race_podium(stored: &StoredRace, racers: &[Table]) -> Self {
        let (about, locale) = (GameRef::of_race(stored.id), stored.race.setup.locale);
        Self { about, page: stored.race.podium(racers), locale }
    }
}
