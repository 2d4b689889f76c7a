//! What a front end gets back to show.

use crate::{
    board::{Board, Viewer},
    calendar::Time,
    games::{Occasion, Side},
    ids::{ChannelId, GameId, GuildId, MessageId, RaceId},
    store::{Owed, Place, StoredGame},
    voice::Locale,
    words::WordList,
};

/// The game that a button belongs to, and so its round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameRef {
    pub id: GameId,
    pub occasion: Occasion,
}

/// A table at one revision.
pub struct View {
    pub game: GameRef,
    pub place: Place,
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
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
    /// The side that has only just got the turn, with two or more seats.
    pub new_turn: Option<Side>,
    /// What follows, if this has just ended a round.
    pub sequel: Option<Box<Sequel>>,
    /// The waiting game that has made way for this one.
    pub displaced: Option<Box<Removed>>,
}

/// A game that is gone from the store, and still to be seen in its channel.
pub struct Removed {
    pub game: GameId,
    /// Newest first.
    pub boards: Vec<MessageId>,
}

/// What a channel has still to be shown, after something was taken out of it.
pub enum Aftermath {
    /// A shared game has lost a player.
    GameChanged(Box<View>),
    GameRemoved(ChannelId, Removed),
    /// A race has ended, or has lost a racer.
    RaceChanged(Box<RaceView>),
    /// With its message, if that is known.
    RaceRemoved(ChannelId, RaceId, Option<MessageId>),
}

/// A new message that the channel is owed once a game or a race is over.
pub enum Sequel {
    Round(View),
    Podium(Post),
}

/// A message about a match or a race that is no game's board.
pub struct Post {
    pub about: GameRef,
    pub channel: ChannelId,
    pub board: Board,
    pub locale: Locale,
}

/// A race's public message.
pub struct RaceView {
    pub id: RaceId,
    pub post: Post,
    /// Where it has been shown until now.
    pub message: Option<MessageId>,
    /// How recent its progress is.
    pub as_of: Time,
    pub is_over: bool,
    /// The podium, if the race has just ended.
    pub sequel: Option<Sequel>,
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

impl Post {
    /// None unless the game has ended its match.
    pub(super) fn podium(game: &StoredGame) -> Option<Self> {
        Some(Self {
            about: GameRef::of(game),
            channel: game.channel,
            board: game.table.podium()?,
            locale: game.table.setup.locale,
        })
    }
}

impl Sequel {
    pub fn channel(&self) -> ChannelId {
        match self {
            Self::Round(view) => view.channel,
            Self::Podium(post) => post.channel,
        }
    }

    pub fn owed(&self) -> Owed {
        match self {
            Self::Round(view) => Owed::Game(view.game.id),
            Self::Podium(Post { about, .. }) => {
                about.occasion.race().map_or(Owed::Game(about.id), Owed::Race)
            }
        }
    }
}

impl View {
    pub(super) fn of(game: &StoredGame, list: &WordList, previous_turn: Option<Side>) -> Self {
        let table = &game.table;
        Self {
            game: GameRef::of(game),
            place: game.place,
            guild: game.guild,
            channel: game.channel,
            revision: table.revision,
            board: table.board(list),
            viewer: table.viewer(),
            locale: table.setup.locale,
            is_over: table.game.is_over(),
            is_first: false,
            is_waiting: table.is_waiting(),
            has_turn_limit: table.turn_limit().is_some(),
            new_turn: table.turn().filter(|&side| Some(side) != previous_turn),
            sequel: None,
            displaced: None,
        }
    }

    /// The view of a table on which nothing has just happened.
    pub(super) fn unchanged(game: StoredGame, list: &WordList) -> Self {
        Self::of(&game, list, game.table.turn())
    }

    /// Whether typed commands always reach this game, as they do the channel's own.
    pub fn takes_typed_moves(&self) -> bool {
        matches!(self.place, Place::Channel(_))
    }
}
