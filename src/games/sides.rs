//! Sides, which are the players or teams that compete. Turns, points and money all belong to a
//! side.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Locale, Wording, join_truncated, say},
    ids::PlayerId,
    player::Names,
};

/// Whoever holds a seat and takes turns: a player or a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Side {
    Player(PlayerId),
    Team(Team),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Team {
    Moon,
    Star,
}

/// The team of each player who has ever been assigned one. Any other player is their own side.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sides(BTreeMap<PlayerId, Team>);

impl Side {
    pub fn player(self) -> Option<PlayerId> {
        let Self::Player(player) = self else { return None };
        Some(player)
    }

    /// Returns the side's name for text without Markdown, such as alt text.
    pub fn plain_name(self, names: &Names, locale: Locale) -> String {
        match self {
            Self::Player(player) => names.plain(player),
            Self::Team(team) => team.name().translate(locale),
        }
    }

    /// Returns the side's name for use in a picture.
    pub fn picture_name(self, names: &Names, locale: Locale) -> String {
        self.player()
            .map_or_else(|| self.plain_name(names, locale), |player| names.drawable(player))
    }

    /// Returns the side's name in bold Markdown, escaped so that it is safe to put in a message.
    pub fn bold_name(self, names: &Names, locale: Locale) -> String {
        match self {
            Self::Player(player) => names.bold(player),
            Self::Team(team) => format!("{} **{}**", team.emoji(), self.plain_name(names, locale)),
        }
    }
}

impl Team {
    pub const BOTH: [Self; 2] = [Self::Moon, Self::Star];

    pub fn name(self) -> Wording {
        match self {
            Self::Moon => Wording::new("team-moon"),
            Self::Star => Wording::new("team-star"),
        }
    }

    /// Returns the team's name followed by its members, or by a note that it has none. The list of
    /// members is shortened to `max_length` UTF-16 units.
    pub fn line_with_members(
        self,
        members: impl Iterator<Item = PlayerId>,
        names: &Names,
        locale: Locale,
        max_length: usize,
    ) -> String {
        let members: Vec<String> = members.map(|player| names.escaped(player)).collect();
        let members = if members.is_empty() {
            say!(locale, "team-empty")
        } else {
            join_truncated(locale, &members, ", ", max_length)
        };
        format!("{} · {members}", Side::Team(self).bold_name(names, locale))
    }

    fn emoji(self) -> char {
        match self {
            Self::Moon => '🌙',
            Self::Star => '⭐',
        }
    }
}

impl Sides {
    pub fn side_of(&self, player: PlayerId) -> Side {
        self.team_of(player).map_or(Side::Player(player), Side::Team)
    }

    pub fn team_of(&self, player: PlayerId) -> Option<Team> {
        self.0.get(&player).copied()
    }

    pub fn assign(&mut self, player: PlayerId, team: Team) {
        self.0.insert(player, team);
    }

    /// Removes a player and returns the placeholder id that replaces them: their team's, which is
    /// made a member of that team, or `PlayerId::FORGOTTEN` if they had none.
    pub fn forget(&mut self, player: PlayerId) -> PlayerId {
        let Some(team) = self.0.remove(&player) else { return PlayerId::FORGOTTEN };
        let stand_in = PlayerId::FORGOTTEN_BY_TEAM[team as usize];
        self.assign(stand_in, team);
        stand_in
    }

    /// Returns whether the id is the placeholder for a team's forgotten members.
    pub fn is_forgotten_member(&self, player: PlayerId) -> bool {
        player.is_forgotten() && self.team_of(player).is_some()
    }
}
