//! Builds the podium that ends a match or a race, as text and as a picture.

use super::{Table, TableEvent};
use crate::{
    games::{
        ANOTHER_GAME, MatchLength, ScoringUnit, Side,
        pictures::{
            podium::{PodiumScene, PodiumStep},
            scoreboard::ScoreboardScene,
        },
    },
    i18n::{
        Locale, count_that_fit, join_truncated, medal_or_place, place_number, say, utf16_length,
    },
    ids::PlayerId,
    page::{Button, Colour, Page, Picture},
    player::Names,
};

pub const REPORT: Button = Button::new("report", "button-report", Colour::Grey);

/// The maximum length of a podium, in UTF-16 units. It is enough for a school class, and leaves
/// room in the message for the line that counts those left out.
const MAX_TEXT_LENGTH: usize = 3800;
/// The maximum length of a list of tied sides or of a team's best players, in UTF-16 units.
const MAX_TIED_NAMES_LENGTH: usize = 700;
/// The maximum length of the list of those who set a marathon record, in UTF-16 units.
const MAX_RECORD_NAMES_LENGTH: usize = 1000;
const BEST_PLAYERS_SHOWN: usize = 3;

/// One side's final place.
pub struct Placing {
    /// The rank, counted from 0.
    pub rank: usize,
    pub side: Side,
    /// The score as text, short enough to be drawn in the picture.
    pub score: String,
    /// The text that follows the score in the message.
    pub score_suffix: String,
    /// The lines drawn under the score: a team's best players, or a racer's points and time.
    pub details: Vec<String>,
}

/// Whether a podium has a winner, and if not, why.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PodiumResult {
    Won,
    /// Even the best side has no points, no money or no solved word.
    NoScore,
    /// One of the players ended it early, perhaps because they were ahead, or its last player left
    /// or was kicked.
    CutShort,
}

impl PodiumResult {
    pub fn new(is_cut_short: bool, best_has_scored: bool) -> Self {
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
/// best first, and get medals only if there is a winner. Those that do not fit are only counted.
/// `again` is the button that plays the same once more, if that is possible.
pub fn page(
    locale: Locale,
    names: &Names,
    headline: String,
    placings: &[Placing],
    result: PodiumResult,
    again: Option<Button>,
) -> Page {
    let has_winner = result == PodiumResult::Won;
    let mark = if has_winner { medal_or_place } else { place_number };
    let mut podium = Page::from(format!("### 🏆 {}\n{headline}", say!(locale, "podium-title")));
    let ties: Vec<&[Placing]> =
        placings.chunk_by(|a, b| a.rank == b.rank && a.score_suffix == b.score_suffix).collect();
    let line = |tie: &&[Placing]| {
        let Placing { rank, score, score_suffix, .. } = &tie[0];
        format!("{} {} · {score}{score_suffix}", mark(*rank), join_side_names(locale, names, tie))
    };
    let max_length = MAX_TEXT_LENGTH.saturating_sub(utf16_length(&podium.text));
    let fitting = count_that_fit(ties.iter().map(line), "\n", max_length);
    let (shown, left_out) = ties.split_at(fitting);
    podium.add_lines(shown.iter().map(line));
    if !left_out.is_empty() {
        let count: usize = left_out.iter().map(|tie| tie.len()).sum();
        podium.add_line(say!(locale, "and-more", count = count));
    }
    podium.buttons = again.into_iter().chain([ANOTHER_GAME, REPORT]).collect();
    podium.picture = Some(picture(locale, names, placings, has_winner));
    podium
}

/// Returns the line that names the winners, or says why there are none.
pub fn headline(
    locale: Locale,
    names: &Names,
    placings: &[Placing],
    result: PodiumResult,
) -> String {
    match result {
        _ if placings.is_empty() => say!(locale, "podium-empty"),
        PodiumResult::NoScore => say!(locale, "podium-no-winner"),
        PodiumResult::CutShort => say!(locale, "podium-cut-short"),
        PodiumResult::Won => {
            let count = placings.iter().take_while(|placing| placing.rank == 0).count();
            let names = join_side_names(locale, names, &placings[..count]);
            format!("🎉 {}", say!(locale, "podium-won", names = names, count = count))
        }
    }
}

/// Returns the sides in first place, unless the podium has no winner or only one side played.
pub fn winners(placings: &[Placing], result: PodiumResult) -> impl Iterator<Item = Side> {
    let is_won = result == PodiumResult::Won && placings.len() > 1;
    placings.iter().filter(move |placing| is_won && placing.rank == 0).map(|placing| placing.side)
}

/// Joins the names of the given sides into one list, shortened to fit a line.
fn join_side_names(locale: Locale, names: &Names, placings: &[Placing]) -> String {
    let sides: Vec<String> =
        placings.iter().map(|placing| placing.side.bold_name(names, locale)).collect();
    join_truncated(locale, &sides, ", ", MAX_TIED_NAMES_LENGTH)
}

/// Builds the picture of the top places: a podium if there is a winner, or else a scoreboard.
fn picture(locale: Locale, names: &Names, placings: &[Placing], has_winner: bool) -> Picture {
    let (top, rest) = placings.split_at(placings.len().min(PodiumScene::MAX_STEPS));
    let mut steps = Vec::new();
    let mut places = Vec::new();
    for Placing { rank, side, score, details, .. } in top {
        let name = side.plain_name(names, locale);
        places.push(format!("{}. {name}, {score}.", rank + 1));
        steps.push(PodiumStep {
            rank: *rank,
            name: side.picture_name(names, locale),
            score: score.clone(),
            details: details.clone(),
        });
    }
    let footer =
        match rest.iter().take_while(|placing| placing.rank < PodiumScene::MAX_STEPS).count() {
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
    pub fn podium(&self) -> Option<Page> {
        let rounds = self.rounds.as_ref().filter(|_| self.has_podium())?;
        let locale = self.setup.locale;
        let names = &self.names(locale);
        let (placings, result) = self.placings(names);
        let headline = match rounds.length {
            MatchLength::Rounds(_) | MatchLength::Show(_) => {
                headline(locale, names, &placings, result)
            }
            MatchLength::Marathon => {
                let saved = say!(locale, "marathon-saved", count = self.solved_count());
                let mut lines = vec![format!("{saved} · {}", self.record_line())];
                lines.extend(self.new_record().map(|_| self.new_record_line(names)));
                if result == PodiumResult::CutShort {
                    lines.push(headline(locale, names, &placings, result));
                }
                lines.join("\n")
            }
        };
        // A party cannot be played again without new words.
        let again =
            (!self.game.is_party_round()).then(|| self.game.game_over_button(self.setup.occasion));
        Some(page(locale, names, headline, &placings, result, again))
    }

    /// Returns the players who have won a shared match that had opponents. A team's win counts for
    /// each member who is still there.
    pub fn winners(&self) -> Vec<PlayerId> {
        if !self.has_podium() {
            return Vec::new();
        }
        let (placings, result) = self.placings(&self.names(self.setup.locale));
        let players_of = |side: Side| match side {
            Side::Player(player) => vec![player],
            Side::Team(team) => self.teams.members(team).collect(),
        };
        winners(&placings, result).flat_map(players_of).collect()
    }

    /// Returns the sides' places, best first, and whether the best has won. There are no places if
    /// no one has played.
    fn placings(&self, names: &Names) -> (Vec<Placing>, PodiumResult) {
        let standings = self.standings();
        let best_has_scored = standings.first().is_some_and(|&(_, (_, total))| total > 0);
        let result = PodiumResult::new(self.is_cut_short_by_a_player(), best_has_scored);
        let mut placings = Vec::new();
        if self.players_who_moved().next().is_some() {
            let placing = |(rank, (side, total))| self.placing(rank, side, total, names);
            placings.extend(standings.into_iter().map(placing));
        }
        (placings, result)
    }

    /// Returns the line that gives the channel's marathon record, which this marathon may have set.
    pub(super) fn record_line(&self) -> String {
        let before = self.rounds.as_ref().map_or(0, |rounds| rounds.record);
        say!(self.setup.locale, "marathon-record", count = self.new_record().unwrap_or(before))
    }

    /// Returns the line that announces a new marathon record and names everyone who made a move.
    pub(super) fn new_record_line(&self, names: &Names) -> String {
        let locale = self.setup.locale;
        let helpers: Vec<String> =
            self.players_who_moved().map(|player| names.bold(player)).collect();
        say!(
            locale,
            "marathon-beaten",
            names = join_truncated(locale, &helpers, ", ", MAX_RECORD_NAMES_LENGTH)
        )
    }

    fn is_cut_short_by_a_player(&self) -> bool {
        match self.last_event {
            Some(TableEvent::Ended(ender)) => self.is_playing(ender),
            // Leaving cuts the match short only if no one is left to guess, which abandons the
            // game. If the leader leaves the bonus round, that round just ends.
            Some(TableEvent::Left(_) | TableEvent::Kicked(_) | TableEvent::Unseated(_)) => {
                self.is_abandoned()
            }
            _ => self.has_leader_cut_party_short(),
        }
    }

    /// Builds a side's placing, with its best players if it is a team. `rank` counts from 0, and
    /// `total` is in the game's scoring unit.
    fn placing(&self, rank: usize, side: Side, total: i64, names: &Names) -> Placing {
        let locale = self.setup.locale;
        let score = match self.game.scoring_unit() {
            ScoringUnit::Points => say!(locale, "points", count = total),
            ScoringUnit::Money => say!(locale, "money", amount = total),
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
        let score_suffix = if best.is_empty() {
            String::new()
        } else {
            let names = join_truncated(locale, &best, ", ", MAX_TIED_NAMES_LENGTH);
            format!("\n-# {}", say!(locale, "podium-best", names = names))
        };
        Placing { rank, side, score, score_suffix, details }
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
            score_suffix: format!(" · remark {number}"),
            details: Vec::new(),
        };
        let placings: Vec<Placing> = (1..=200).map(placing).collect();
        let text =
            page(Locale::En, &Names::default(), String::new(), &placings, PodiumResult::Won, None)
                .text;
        let left_out = 200 - text.matches("remark").count();
        assert!(text.ends_with(&format!("and {left_out} more")), "{text}");
    }
}
