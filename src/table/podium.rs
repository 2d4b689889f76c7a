//! Builds the podium that ends a match or a race, as text and as a picture.

use super::{News, Table};
use crate::{
    board::{Board, Button, Colour, Picture},
    games::{
        AGAIN, Length, Side, Stakes,
        podium::{PodiumScene, PodiumStep},
        scoreboard::ScoreboardScene,
    },
    player::Names,
    voice::{Locale, listing, place_mark, place_number, say},
};

pub const REPORT: Button = Button::new("report", "button-report", Colour::Grey);

/// The length of text, in UTF-16 units, beyond which no more places are listed. It is enough for a
/// school class, and leaves room in the message for one more line of tied names.
const ROOM: usize = 3000;
const ROOM_FOR_A_TIE: usize = 700;
const ROOM_FOR_HELPERS: usize = 1000;
const BEST_PLAYERS_SHOWN: usize = 3;

/// One side's final place.
pub struct Placing {
    /// The rank, counted from 0.
    pub rank: usize,
    pub side: Side,
    /// The score as text, short enough to be drawn in the picture.
    pub score: String,
    /// The text that follows the score in the message.
    pub remark: String,
    /// The lines drawn under the score: a team's best players, or a racer's points and time.
    pub details: Vec<String>,
}

/// Whether a podium has a winner, and if not, why.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Won,
    /// Even the best side has no points, no money or no solved word.
    NoScore,
    /// One of the players ended it early, perhaps because they were ahead, or its last player left
    /// or was kicked.
    CutShort,
}

impl Verdict {
    pub fn of(is_cut_short: bool, best_has_scored: bool) -> Self {
        if is_cut_short {
            Self::CutShort
        } else if best_has_scored {
            Self::Won
        } else {
            Self::NoScore
        }
    }
}

/// Builds the podium message, with `placings` listed under `headline`. `placings` must be sorted
/// best first, and get medals only if there is a winner.
pub fn board(
    locale: Locale,
    names: &Names,
    headline: String,
    placings: &[Placing],
    verdict: Verdict,
) -> Board {
    let has_winner = verdict == Verdict::Won;
    let mark = if has_winner { place_mark } else { place_number };
    let mut board = Board::from(format!("### 🏆 {}\n{headline}", say!(locale, "podium-title")));
    let mut left = placings.len();
    for tie in placings.chunk_by(|a, b| a.rank == b.rank && a.remark == b.remark) {
        let Placing { rank, score, remark, .. } = &tie[0];
        if board.text.encode_utf16().count() > ROOM {
            board.add_line(say!(locale, "and-more", count = left));
            break;
        }
        let sides = named(locale, names, tie);
        board.add_line(format!("{} {sides} · {score}{remark}", mark(*rank)));
        left -= tie.len();
    }
    board.buttons = vec![AGAIN, REPORT];
    board.picture = Some(picture(locale, names, placings, has_winner));
    board
}

/// Returns the line that names the winners, or says why there are none.
pub fn headline(locale: Locale, names: &Names, placings: &[Placing], verdict: Verdict) -> String {
    match verdict {
        _ if placings.is_empty() => say!(locale, "podium-empty"),
        Verdict::NoScore => say!(locale, "podium-no-winner"),
        Verdict::CutShort => say!(locale, "podium-cut-short"),
        Verdict::Won => {
            let count = placings.iter().take_while(|placing| placing.rank == 0).count();
            let names = named(locale, names, &placings[..count]);
            format!("🎉 {}", say!(locale, "podium-won", names = names, count = count))
        }
    }
}

/// Joins the names of the given sides into one list, shortened to fit a line.
fn named(locale: Locale, names: &Names, placings: &[Placing]) -> String {
    let sides: Vec<String> =
        placings.iter().map(|placing| placing.side.bold(names, locale)).collect();
    listing(locale, &sides, ", ", ROOM_FOR_A_TIE)
}

/// Builds the picture of the top places: a podium if there is a winner, or else a scoreboard.
fn picture(locale: Locale, names: &Names, placings: &[Placing], has_winner: bool) -> Picture {
    let (top, rest) = placings.split_at(placings.len().min(PodiumScene::STEPS));
    let mut steps = Vec::new();
    let mut places = Vec::new();
    for Placing { rank, side, score, details, .. } in top {
        let name = side.plain(names, locale);
        places.push(format!("{}. {name}, {score}.", rank + 1));
        steps.push(PodiumStep {
            rank: *rank,
            name: side.drawable(names, locale),
            score: score.clone(),
            details: details.clone(),
        });
    }
    let footer = match rest.iter().take_while(|placing| placing.rank < PodiumScene::STEPS).count() {
        0 => String::new(),
        tied => say!(locale, "and-more", count = tied),
    };
    let places = places.join(" ");
    if has_winner {
        let alt_text = say!(locale, "podium-alt", places = places);
        return Picture { alt_text, scene: Box::new(PodiumScene { steps, footer }) };
    }
    let scene = ScoreboardScene { title: say!(locale, "scoreboard-title"), rows: steps, footer };
    Picture { alt_text: say!(locale, "scoreboard-alt", places = places), scene: Box::new(scene) }
}

impl Table {
    /// Builds the podium of a shared match. Returns `None` if there is no such match or it is not
    /// over.
    pub fn podium(&self) -> Option<Board> {
        let rounds = self.rounds.as_ref().filter(|_| self.has_podium())?;
        let locale = self.setup.locale;
        let names = &self.names(locale);
        let standings = self.standings();
        let best_has_scored = standings.first().is_some_and(|&(_, (_, total))| total > 0);
        let verdict = Verdict::of(self.is_cut_short_by_a_player(), best_has_scored);
        let mut placings = Vec::new();
        if self.movers().next().is_some() {
            let placing = |(rank, (side, total))| self.placing(rank, side, total, names);
            placings.extend(standings.into_iter().map(placing));
        }
        let headline = match rounds.length {
            Length::Rounds(_) => headline(locale, names, &placings, verdict),
            Length::Marathon => {
                let saved = say!(locale, "marathon-saved", count = self.solved_count());
                let mut lines = vec![format!("{saved} · {}", self.record_line())];
                lines.extend(self.new_record().map(|_| self.celebration(names)));
                if verdict == Verdict::CutShort {
                    lines.push(headline(locale, names, &placings, verdict));
                }
                lines.join("\n")
            }
        };
        Some(board(locale, names, headline, &placings, verdict))
    }

    /// Returns the line that gives the channel's marathon record, which this marathon may have set.
    pub(super) fn record_line(&self) -> String {
        let before = self.rounds.as_ref().map_or(0, |rounds| rounds.record);
        say!(self.setup.locale, "marathon-record", count = self.new_record().unwrap_or(before))
    }

    /// Returns the line that announces a new marathon record and names everyone who made a move.
    pub(super) fn celebration(&self, names: &Names) -> String {
        let locale = self.setup.locale;
        let helpers: Vec<String> = self.movers().map(|player| names.bold(player)).collect();
        say!(locale, "marathon-beaten", names = listing(locale, &helpers, ", ", ROOM_FOR_HELPERS))
    }

    fn is_cut_short_by_a_player(&self) -> bool {
        match self.news {
            Some(News::Ended(ender)) => self.is_playing(ender),
            // The game ended because the last seat was emptied, so everyone in the standings has
            // left.
            Some(News::Left(_) | News::Kicked(_)) => true,
            _ => false,
        }
    }

    fn placing(&self, rank: usize, side: Side, total: i64, names: &Names) -> Placing {
        let locale = self.setup.locale;
        let score = match self.game.stakes() {
            Stakes::Points => say!(locale, "points", count = total),
            Stakes::Money => say!(locale, "money", amount = total),
        };
        let mut best = match side {
            Side::Team(team) => self.best_players(team),
            Side::Player(_) => Vec::new(),
        };
        let details = best
            .iter()
            .take(BEST_PLAYERS_SHOWN)
            .map(|&(player, _)| names.drawable(player))
            .collect();
        // The text also names anyone who ties with the last of the best players.
        let least = best.get(BEST_PLAYERS_SHOWN - 1).map_or(0, |&(_, points)| points);
        best.retain(|&(_, points)| points >= least);
        let best: Vec<String> = best
            .iter()
            .map(|&(player, points)| format!("{} ({points})", names.bold(player)))
            .collect();
        let remark = if best.is_empty() {
            String::new()
        } else {
            let names = listing(locale, &best, ", ", ROOM_FOR_A_TIE);
            format!("\n-# {}", say!(locale, "podium-best", names = names))
        };
        Placing { rank, side, score, remark, details }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::PlayerId;

    #[test]
    fn a_podium_that_is_cut_inside_a_tie_counts_only_those_left_out() {
        let placing = |number| Placing {
            rank: 0,
            side: Side::Player(PlayerId(number)),
            score: "solved".into(),
            remark: format!(" · remark {number}"),
            details: Vec::new(),
        };
        let placings: Vec<Placing> = (1..=200).map(placing).collect();
        let text =
            board(Locale::En, &Names::default(), String::new(), &placings, Verdict::Won).text;
        let left_out = 200 - text.matches("remark").count();
        assert!(text.ends_with(&format!("and {left_out} more")), "{text}");
    }
}
