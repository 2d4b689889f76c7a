//! The running order of a show, which is a match of Wheel of Fortune with toss-ups and a bonus
//! round.

use serde::{Deserialize, Serialize};

/// The length of a show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Show {
    /// The number of rounds in which the wheel is spun.
    pub rounds: usize,
    pub has_toss_ups: bool,
}

/// One part of a show. Each is played on its own phrase, as a round of the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Segment {
    TossUp,
    /// The ordinary round with this number, counting from 1.
    Round(usize),
    Bonus,
}

impl Show {
    /// Returns the segments in the order of play. A toss-up comes before the first round and before
    /// the last.
    pub fn segments(self) -> Vec<Segment> {
        let mut segments = Vec::new();
        for round in 1..=self.rounds {
            if self.has_toss_ups && (round == 1 || round == self.rounds) {
                segments.push(Segment::TossUp);
            }
            segments.push(Segment::Round(round));
        }
        segments.push(Segment::Bonus);
        segments
    }

    /// Returns whether the last of the `finished` segments was a toss-up.
    pub fn follows_a_toss_up(self, finished: usize) -> bool {
        self.segments().into_iter().take(finished).next_back() == Some(Segment::TossUp)
    }
}
