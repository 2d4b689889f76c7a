//! Defines `Lobby`, in which people gather and choose a game before it starts. Like a table, it is
//! handed the time and the random generator, and knows nothing of Discord, storage or async.

mod choices;
mod members;
mod menus;
mod page;
mod refusal;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use choices::{Choice, Choices, Pace};
use members::Members;
pub use menus::{CHOOSE, LobbyContext};
pub use page::{CANCEL, JOIN, LEAVE, MY_WORD, SHUFFLE, START};
use rand::{Rng, seq::SliceRandom};
pub use refusal::LobbyRefusal;
use serde::{Deserialize, Serialize};

use crate::{
    calendar::Time,
    games::{LobbyGame, LobbyStart, Mode, Sides, StartOptions, WrittenWord},
    i18n::Locale,
    ids::PlayerId,
    player::{Player, Roster},
    refusal::Refusal,
    table::{Seating, TableRefusal},
};

/// The time without any change after which a lobby closes.
const IDLE_TIMEOUT: Duration = Duration::from_mins(15);

/// Something that a player or a moderator asks to do in a lobby, other than starting its game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LobbyAction {
    Join,
    Leave,
    /// Brings a word to a party, or replaces the player's earlier one. It must have been screened.
    SetWord(WrittenWord),
    Choose(Choice),
    Shuffle,
    Cancel,
    /// A moderator's request to remove this player from the lobby and its game.
    Kick(PlayerId),
}

/// Why a lobby has closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Closing {
    Started,
    Cancelled,
    Lapsed,
}

/// The people who are gathering for a game, and what they have chosen. It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub locale: Locale,
    pub choices: Choices,
    /// The player who changes and starts the lobby, and then runs its game. They need not play.
    pub opener: PlayerId,
    /// The names of the opener, the members and those who were kicked.
    roster: Roster,
    members: Members,
    kicked: Vec<PlayerId>,
    /// A counter that starts at 0 and rises with every change.
    pub revision: i64,
    touched_at: Time,
    /// `None` while the lobby is open.
    closing: Option<Closing>,
}

impl Lobby {
    /// Opens a lobby with `players`, up to the chosen game's maximum. Those who have a team in
    /// `sides` stay in it, unless that would make the teams uneven.
    pub fn new(
        locale: Locale,
        choices: Choices,
        opener: &Player,
        players: &[Player],
        sides: &Sides,
        now: Time,
    ) -> Self {
        let players = &players[..players.len().min(choices.max_players())];
        let mut roster = Roster::default();
        for player in players.iter().chain([opener]) {
            roster.insert(player);
        }
        Self {
            locale,
            choices,
            opener: opener.id,
            roster,
            members: Members::in_teams(players.iter().map(|player| player.id), sides),
            kicked: Vec::new(),
            revision: 0,
            touched_at: now,
            closing: None,
        }
    }

    /// Applies a player's action and raises the revision. A refusal leaves the lobby unchanged.
    pub fn apply_action(
        &mut self,
        player: &Player,
        is_moderator: bool,
        action: LobbyAction,
        now: Time,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        if let LobbyAction::Choose(_) | LobbyAction::Shuffle | LobbyAction::Cancel = action {
            self.check_may_run(player.id, is_moderator)?;
        }
        match action {
            LobbyAction::Join if self.members.contains(player.id) => {
                return Err(TableRefusal::AlreadySeated.into());
            }
            LobbyAction::Join => self.seat(player)?,
            LobbyAction::Leave if !self.members.contains(player.id) => {
                return Err(TableRefusal::NoSeatToLeave.into());
            }
            LobbyAction::Leave => self.unseat(player.id),
            LobbyAction::SetWord(word) => {
                self.check_takes_words()?;
                self.seat(player)?;
                self.members.set_word(player.id, word);
            }
            LobbyAction::Choose(choice) => self.choices.apply(choice),
            LobbyAction::Shuffle => self.members.shuffle_teams(rng),
            LobbyAction::Cancel => self.mark_closed(Closing::Cancelled),
            LobbyAction::Kick(kicked) => self.kick(kicked)?,
        }
        self.mark_changed(now);
        Ok(())
    }

    /// Refuses unless the player opened the lobby or is a moderator.
    pub fn check_may_run(&self, player: PlayerId, is_moderator: bool) -> Result<(), LobbyRefusal> {
        let may_run = player == self.opener || is_moderator;
        if may_run { Ok(()) } else { Err(LobbyRefusal::NotYours(self.opener)) }
    }

    /// Returns the options and the players of the chosen game. Refuses too few or too many players,
    /// and a party without words. A party leaves out the words that fail `is_playable`, and plays
    /// the others in a random order.
    pub fn game_to_start(
        &self,
        is_playable: impl Fn(&WrittenWord) -> bool,
        rng: &mut impl Rng,
    ) -> Result<(StartOptions, Seating), LobbyRefusal> {
        let Choices { game, mode, ref list, rounds, .. } = self.choices;
        let players: Vec<Player> = self.members.ids().map(|id| self.roster.player(id)).collect();
        let mut words = self.members.words();
        words.retain(|(_, word)| is_playable(word));
        words.shuffle(rng);
        if players.len() < self.choices.min_players() {
            return Err(LobbyRefusal::TooFewPlayers { needed: self.choices.min_players() });
        } else if players.len() > self.choices.max_players() {
            return Err(LobbyRefusal::TooManyPlayers { limit: self.choices.max_players() });
        } else if game == LobbyGame::Party && words.is_empty() {
            return Err(LobbyRefusal::NoWords);
        }
        let (list, player_count) = (list.as_deref().into(), players.len());
        let options = game.start_options(LobbyStart { mode, list, rounds, player_count, words });
        let mut seating = Seating::new(&self.roster.player(self.opener), players);
        seating.kicked = self.kicked.iter().map(|&id| self.roster.player(id)).collect();
        Ok((options, seating))
    }

    /// Closes the lobby and raises the revision.
    pub fn close(&mut self, closing: Closing, now: Time) {
        self.mark_closed(closing);
        self.mark_changed(now);
    }

    /// Erases a player who is banned or has asked to be forgotten, with their word. Returns `false`
    /// if the lobby does not know them. A kicked player stays kicked, or they could undo the kick
    /// by asking to be forgotten.
    pub fn expel(&mut self, player: PlayerId, now: Time) -> bool {
        if !self.roster.contains(player) {
            return false;
        }
        self.unseat(player);
        self.replace_if_opener(player);
        self.roster.remove(player);
        self.mark_changed(now);
        true
    }

    pub fn is_open(&self) -> bool {
        self.closing.is_none()
    }

    pub fn has_started(&self) -> bool {
        self.closing == Some(Closing::Started)
    }

    /// Returns the time at which the lobby closes unless someone uses it.
    pub fn lapses_at(&self) -> Time {
        self.touched_at + IDLE_TIMEOUT
    }

    /// Returns whether the lobby has been idle for too long. It also returns `true` if the last
    /// change is more than `IDLE_TIMEOUT` in the future, which means that the system clock was set
    /// back.
    pub fn has_lapsed(&self, now: Time) -> bool {
        now >= self.lapses_at() || self.touched_at.since(now) > IDLE_TIMEOUT
    }

    fn check_takes_words(&self) -> Result<(), LobbyRefusal> {
        if self.choices.game == LobbyGame::Party { Ok(()) } else { Err(LobbyRefusal::NotAParty) }
    }

    /// Adds a player unless they are a member already. Refuses if they were kicked or there is no
    /// room.
    fn seat(&mut self, player: &Player) -> Result<(), TableRefusal> {
        let limit = self.choices.max_players();
        if self.kicked.contains(&player.id) {
            return Err(TableRefusal::Kicked);
        } else if !self.members.contains(player.id) {
            if self.members.ids().count() >= limit {
                return Err(TableRefusal::TableFull { limit });
            }
            self.members.add(player.id);
        }
        self.roster.insert(player);
        Ok(())
    }

    fn unseat(&mut self, player: PlayerId) {
        self.members.remove(player, self.choices.mode == Mode::Teams);
        if player != self.opener && !self.kicked.contains(&player) {
            self.roster.remove(player);
        }
    }

    fn kick(&mut self, player: PlayerId) -> Result<(), TableRefusal> {
        if !self.members.contains(player) && player != self.opener {
            return Err(TableRefusal::NotPlayingHere(player));
        }
        self.kicked.push(player);
        self.unseat(player);
        self.replace_if_opener(player);
        Ok(())
    }

    /// Hands the lobby to its first member if `player` is its opener, or closes it if it has none.
    fn replace_if_opener(&mut self, player: PlayerId) {
        let first_member = self.members.ids().next();
        match first_member {
            _ if player != self.opener => {}
            Some(member) => self.opener = member,
            None => self.mark_closed(Closing::Cancelled),
        }
    }

    /// Marks the lobby as closed, and erases its people and their words, which its message no
    /// longer needs.
    fn mark_closed(&mut self, closing: Closing) {
        self.closing = Some(closing);
        self.opener = PlayerId::FORGOTTEN;
        self.roster = Roster::default();
        self.members = Members::default();
        self.kicked.clear();
    }

    fn mark_changed(&mut self, now: Time) {
        self.touched_at = now;
        self.revision += 1;
    }
}
