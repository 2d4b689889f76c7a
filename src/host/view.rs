//! Defines what the host returns for a front end to show.

use crate::{
    games::{Occasion, Side},
    i18n::Locale,
    ids::{ChannelId, GameId, GuildId, PlayerId, RaceId},
    page::{Page, Viewer},
    store::{Job, StoredGame, StoredLobby, StoredRace},
    table::{SHOW_BOARD, Table},
    words::WordList,
};

/// Identifies the game that a button belongs to. Each round of a match is a game of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameRef {
    pub id: GameId,
    pub occasion: Occasion,
}

/// What to show for a table at one revision, or for the public message of a race or a lobby.
pub struct View {
    pub game: GameRef,
    /// The job that updates the messages of this game, race or lobby.
    pub job: Job,
    pub guild: GuildId,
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
    /// The message to post after this one, if a round, a match, a race or a lobby has ended.
    pub follow_up: Option<Box<FollowUp>>,
}

/// A new message that follows the end of a game, a race or a lobby.
pub enum FollowUp {
    /// The first board of the match's next round, or the first message of what a lobby has started.
    Round(View),
    /// A podium, or the ping that tells a challenge's setter how it ended.
    ClosingPost(Post),
}

/// A message about a game or a race that is not a board, such as a podium.
pub struct Post {
    pub about: GameRef,
    pub page: Page,
    pub locale: Locale,
    /// The player whom the message notifies when it is posted.
    pub ping: Option<PlayerId>,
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
    /// Builds the view of a game, with its closing post as the follow-up if it has one.
    /// `previous_turn` is the side that was to move before the latest action.
    pub(super) fn of(game: &StoredGame, list: &WordList, previous_turn: Option<Side>) -> Self {
        let table = &game.table;
        let (about, locale) = (GameRef::of(game), table.setup.locale);
        let ping = table.challenger_to_ping();
        let closing_page = table.podium().or_else(|| Some(table.challenge_outcome(ping?)));
        let closing = closing_page.map(|page| Post { about, page, locale, ping });
        let mut board = table.board(list);
        if table.has_next_round() && about.occasion == Occasion::Shared {
            add_way_to_next_board(&mut board, game.guild);
        }
        Self {
            game: about,
            job: Job::Game(game.id),
            guild: game.guild,
            channel: game.channel,
            revision: table.revision,
            board,
            viewer: table.viewer(),
            locale,
            is_over: table.game.is_over(),
            is_first: false,
            is_waiting: table.is_waiting(),
            has_turn_limit: table.turn_limit().is_some(),
            turn: table.turn_if_multiplayer(),
            new_turn: table.turn_if_multiplayer().filter(|&side| Some(side) != previous_turn),
            has_announcement: table.has_announcement(),
            follow_up: closing.map(|post| Box::new(FollowUp::ClosingPost(post))),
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
        let podium = is_over.then(|| FollowUp::ClosingPost(Post::race_podium(stored, racers)));
        Self {
            revision: if is_over { i64::MAX } else { revision },
            is_over,
            follow_up: podium.map(Box::new),
            ..Self::without_turns(
                GameRef::of_race(stored.id),
                Job::Race(stored.id),
                (stored.guild, stored.channel),
                stored.race.board(racers, is_over),
                stored.race.setup.locale,
            )
        }
    }

    /// Builds the view of a lobby, whose message is `page`.
    pub(super) fn of_lobby(stored: &StoredLobby, mut page: Page) -> Self {
        let StoredLobby { id, guild, channel, ref lobby, .. } = *stored;
        let game = GameRef { id, occasion: Occasion::Shared };
        if lobby.has_started() {
            add_way_to_next_board(&mut page, guild);
        }
        Self {
            revision: lobby.revision,
            is_over: !lobby.is_open(),
            ..Self::without_turns(game, Job::Lobby(id), (guild, channel), page, lobby.locale)
        }
    }

    /// Returns the race whose public message this is. `None` for any other view, including a
    /// racer's own board.
    pub fn race(&self) -> Option<RaceId> {
        let Job::Race(race) = self.job else { return None };
        Some(race)
    }

    /// Returns whether everyone can play this game by typed commands. It must be the channel's
    /// shared game, to which typed moves go by default, and not in a conversation that lacks the
    /// bot, where only those who have installed the app have the commands.
    pub fn takes_typed_moves(&self) -> bool {
        matches!(self.job, Job::Game(_))
            && self.game.occasion == Occasion::Shared
            && !self.guild.lacks_bot()
    }

    /// Builds the first revision of a public message on which no one takes turns.
    fn without_turns(
        game: GameRef,
        job: Job,
        (guild, channel): (GuildId, ChannelId),
        board: Page,
        locale: Locale,
    ) -> Self {
        Self {
            game,
            job,
            guild,
            channel,
            revision: 0,
            board,
            viewer: Viewer::Everyone,
            locale,
            is_over: false,
            is_first: false,
            is_waiting: false,
            has_turn_limit: false,
            turn: None,
            new_turn: None,
            has_announcement: false,
            follow_up: None,
        }
    }
}

impl Post {
    pub(super) fn race_podium(stored: &StoredRace, racers: &[Table]) -> Self {
        let (about, locale) = (GameRef::of_race(stored.id), stored.race.setup.locale);
        let ping = stored.race.challenger_to_ping();
        Self { about, page: stored.race.podium(racers), locale, ping }
    }
}

/// Adds `Newest board` to a page that another board follows, in a conversation that lacks the bot.
/// The bot can post the next board there only in response to a press, and players who have not
/// installed the app cannot use `/board`.
fn add_way_to_next_board(page: &mut Page, guild: GuildId) {
    page.buttons.extend(guild.lacks_bot().then_some(SHOW_BOARD));
}
