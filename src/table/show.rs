//! Decides who begins each round of a show.

use std::{cmp::Reverse, collections::BTreeMap};

use super::Table;
use crate::{
    games::{MatchLength, Movers, ScoringUnit, Side},
    ids::PlayerId,
};

impl Table {
    /// Chooses who moves first in a show's new round. The bonus round goes to the leader. An
    /// ordinary round goes to a side that had no move in the last round, unless that was a toss-up,
    /// whose winner keeps the turn. Does nothing in any other match.
    pub(super) fn choose_first_mover_in_show(&mut self) {
        let Some(MatchLength::Show(show)) = self.match_length() else { return };
        let opener = match self.game.movers() {
            Movers::Leader => self.seated_leader(),
            Movers::InTurn if !show.follows_a_toss_up(self.earlier_rounds().len()) => {
                self.first_side_left_out()
            }
            Movers::InTurn | Movers::AnySeated => None,
        };
        if let Some(opener) = opener {
            self.seats.start_round_with(opener);
        }
    }

    /// Returns the seated side with the most money. Points break a tie.
    fn seated_leader(&self) -> Option<Side> {
        let (money, points) = (self.totals(ScoringUnit::Money), self.totals(ScoringUnit::Points));
        let sum = |side: Side, totals: &BTreeMap<PlayerId, i64>| -> i64 {
            let members =
                totals.iter().filter(|&(&player, _)| self.sides().side_of(player) == side);
            members.map(|(_, total)| total).sum()
        };
        self.seats
            .in_turn_order()
            .min_by_key(|&side| Reverse((sum(side, &money), sum(side, &points))))
    }

    /// Returns the next side in the order of play that made no move in the last round.
    fn first_side_left_out(&self) -> Option<Side> {
        let scores = &self.earlier_rounds().last()?.scores;
        let has_moved = |side| scores.iter().any(|it| self.sides().side_of(it.player) == side);
        self.seats.in_turn_order().find(|&side| !has_moved(side))
    }
}
