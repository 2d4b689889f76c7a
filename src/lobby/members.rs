//! Tracks who has joined a lobby, with their teams and their words.

use rand::{Rng, RngExt, seq::SliceRandom};
use serde::{Deserialize, Serialize};

use crate::{
    games::{Sides, Team, WrittenWord},
    ids::PlayerId,
};

/// A lobby's players in the order of play. They belong to the two teams alternately, which is how a
/// table seats them, so the teams differ in size by at most one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Members(Vec<Member>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Member {
    player: PlayerId,
    /// The word that they have brought for a party.
    word: Option<WrittenWord>,
}

impl Members {
    /// Orders the players so that each keeps their team in `sides`, as far as the teams' equal
    /// sizes allow. A team that is short gets a player who has no team, or else one from the other
    /// team.
    pub fn in_teams(players: impl Iterator<Item = PlayerId>, sides: &Sides) -> Self {
        let mut waiting: Vec<PlayerId> = players.collect();
        let mut members = Self::default();
        for team in Team::BOTH.into_iter().cycle().take(waiting.len()) {
            let first_in = |team| waiting.iter().position(|&player| sides.team_of(player) == team);
            let next = first_in(Some(team)).or_else(|| first_in(None));
            members.add(waiting.remove(next.unwrap_or(0)));
        }
        members
    }

    pub fn ids(&self) -> impl Iterator<Item = PlayerId> {
        self.0.iter().map(|member| member.player)
    }

    pub fn of_team(&self, team: Team) -> impl Iterator<Item = PlayerId> {
        self.ids().skip(team as usize).step_by(Team::BOTH.len())
    }

    pub fn contains(&self, player: PlayerId) -> bool {
        self.ids().any(|member| member == player)
    }

    pub fn add(&mut self, player: PlayerId) {
        self.0.push(Member { player, word: None });
    }

    /// Removes a player with their word. If `keeps_teams` is set, the last member takes their
    /// place, so that no one else changes teams.
    pub fn remove(&mut self, player: PlayerId, keeps_teams: bool) {
        let Some(place) = self.ids().position(|member| member == player) else { return };
        if keeps_teams {
            self.0.swap_remove(place);
        } else {
            self.0.remove(place);
        }
    }

    pub fn set_word(&mut self, player: PlayerId, word: WrittenWord) {
        if let Some(member) = self.0.iter_mut().find(|member| member.player == player) {
            member.word = Some(word);
        }
    }

    pub fn has_word(&self, player: PlayerId) -> bool {
        self.0.iter().any(|member| member.player == player && member.word.is_some())
    }

    /// Returns each word with its setter.
    pub fn words(&self) -> Vec<(PlayerId, WrittenWord)> {
        self.0.iter().filter_map(|member| Some((member.player, member.word.clone()?))).collect()
    }

    /// Deals the teams afresh. Three or more players never get the same teammates as before.
    pub fn shuffle_teams(&mut self, rng: &mut impl Rng) {
        let first_team: Vec<PlayerId> = self.of_team(Team::Moon).collect();
        self.0.shuffle(rng);
        let has_same_members = |team| {
            let members: Vec<PlayerId> = self.of_team(team).collect();
            members.len() == first_team.len() && members.iter().all(|it| first_team.contains(it))
        };
        if self.0.len() > 1 && Team::BOTH.into_iter().any(has_same_members) {
            // The shuffle gave the same teams again, so swap two neighbours, who are always in
            // different teams.
            let place = rng.random_range(1..self.0.len());
            self.0.swap(place - 1, place);
        }
    }
}
