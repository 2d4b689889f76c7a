//! Builds what everyone sees of a race: its message and its podium.

use super::{Race, ranking};
use crate::{
    games::{Occasion, Side},
    i18n::{place_number, say},
    ids::PlayerId,
    page::{Button, Colour, Page},
    player::Names,
    table::{
        Table,
        podium::{self, Placing, PodiumResult, REPORT},
        ranking::RacerProgress,
    },
};

pub const PLAY: Button = Button::new("play", "button-play", Colour::Green);
/// The button that replaces `Play` once the race is over. It runs the same command, which then
/// shows the podium, in case the bot could not post it.
const PODIUM: Button = Button::new(PLAY.command, "button-podium", Colour::Grey);
pub const FINISH: Button = Button::new("finish", "button-finish", Colour::Grey);
pub const MORE_TIME: Button = Button::new("more-time", "button-more-time", Colour::Grey);

const LEADERS_SHOWN: usize = 10;
/// The most words that are shown as a square each. More would fill several lines on a phone.
const MAX_SQUARES: usize = 20;
/// The number of racers whom a test's podium names.
const NAMED_AFTER_A_TEST: usize = 3;

impl Race {
    /// Builds the race's public message, which reveals nothing about any secret.
    pub fn board(&self, racers: &[Table], is_over: bool) -> Page {
        let locale = self.setup.locale;
        let names = self.names_of(racers);
        let (subject, intro) = match self.setter() {
            Some(setter) => {
                (say!(locale, "ghost-set-by", name = names.bold(setter)), "race-challenge-intro")
            }
            None => (say!(locale, "size-words", count = self.word_count()), "race-intro"),
        };
        let kind = if self.is_test() { "race-test" } else { "mode-race" };
        let title = format!("🏁 {} · {subject}", say!(locale, kind));
        let mut board = Page::from(format!("### {title}"));
        board.summary = format!("-# {title}");
        board.add_lines(self.setup.subtitle(&self.first_game));
        if is_over {
            board.add_line(say!(locale, "race-over"));
            board.buttons = vec![PODIUM, REPORT];
            return board;
        }
        board.add_line(say!(locale, intro));
        board.add_line(say!(
            locale,
            "race-ends",
            countdown = self.end_time(racers).discord_countdown()
        ));
        if racers.is_empty() {
            board.add_line(say!(locale, "race-empty"));
        } else if self.is_test() {
            // A test's results are private, so show only how many have started and finished.
            let finished = racers.iter().filter(|racer| racer.is_finished()).count();
            board.add_line(say!(
                locale,
                "test-progress",
                started = racers.len(),
                finished = finished
            ));
        } else {
            board.add_lines(self.leader_lines(racers, &names));
        }
        let rules = if self.is_test() { "test-rules" } else { "race-rules" };
        board.add_line(format!("-# {}", say!(locale, rules)));
        board.buttons = vec![PLAY, FINISH, REPORT, MORE_TIME];
        board
    }

    /// Builds the podium from each racer's latest table. It lists no one if no racer made a move,
    /// and does not check that the race is over. After a test it lists at most `NAMED_AFTER_A_TEST`
    /// racers, and only those who solved a word.
    pub fn podium(&self, racers: &[Table]) -> Page {
        let locale = self.setup.locale;
        let (mut placings, result) = self.placings(racers);
        let names = self.names_of(racers);
        let mut headline = podium::headline(locale, &names, &placings, result);
        if self.is_test() && !placings.is_empty() {
            let scorers = racers.iter().filter(|racer| racer.racer_progress().solved > 0).count();
            placings.truncate(scorers.min(NAMED_AFTER_A_TEST));
            headline += &format!("\n-# {}", say!(locale, "test-podium", count = racers.len()));
        }
        if let Some(player) = self.challenger_to_ping().map(PlayerId::mention) {
            headline =
                format!("{}\n{headline}", say!(locale, "challenge-race-over", player = player));
        }
        let again = self.first_game.game_over_button(Occasion::Shared);
        podium::page(locale, &names, headline, &placings, result, Some(again))
    }

    /// Returns the racers who have won, unless only one took part.
    pub fn winners(&self, racers: &[Table]) -> Vec<PlayerId> {
        let (placings, result) = self.placings(racers);
        podium::winners(&placings, result).filter_map(Side::player).collect()
    }

    /// Returns the racers' places, best first, and whether the best has won.
    fn placings(&self, racers: &[Table]) -> (Vec<Placing>, PodiumResult) {
        let locale = self.setup.locale;
        let points_of = |run: &RacerProgress| say!(locale, "points", count = run.points);
        let placing = |(rank, run): (usize, RacerProgress)| Placing {
            rank,
            side: Side::Player(run.player),
            score: say!(locale, "race-solved", solved = run.solved, rounds = self.word_count()),
            score_suffix: format!(" · {} · {}", points_of(&run), run.formatted_time()),
            details: vec![points_of(&run), run.formatted_time()],
        };
        let ranking = ranking(racers);
        let best_has_scored = ranking.first().is_some_and(|(_, best)| best.solved > 0);
        let result = PodiumResult::new(self.is_cut_short, best_has_scored);
        let mut placings = Vec::new();
        if ranking.iter().any(|(_, run)| !run.has_tried_nothing()) {
            placings.extend(ranking.into_iter().map(placing));
        }
        (placings, result)
    }

    /// Returns a line for each of the leaders, and one that counts the other racers.
    fn leader_lines(&self, racers: &[Table], names: &Names) -> Vec<String> {
        let locale = self.setup.locale;
        let line = |(rank, progress): &(usize, RacerProgress)| {
            let name = names.bold(progress.player);
            let words = self.describe_words(progress);
            let flag = if progress.is_finished { " 🏁" } else { "" };
            let points = say!(locale, "points", count = progress.points);
            format!("{} {name} {words}{flag} · {points}", place_number(*rank))
        };
        let mut lines: Vec<String> = ranking(racers).iter().take(LEADERS_SHOWN).map(line).collect();
        if racers.len() > LEADERS_SHOWN {
            lines.push(say!(locale, "race-more", count = racers.len() - LEADERS_SHOWN));
        }
        lines
    }

    /// Returns a racer's words as a square each, or in a long race the number that they solved.
    fn describe_words(&self, progress: &RacerProgress) -> String {
        let count = self.word_count();
        if count > MAX_SQUARES {
            let solved =
                say!(self.setup.locale, "race-solved", solved = progress.solved, rounds = count);
            return format!("· {solved}");
        }
        let square = |round: usize| match progress.results.get(round) {
            Some(result) if result.solver().is_some() => "🟦",
            Some(result) if result.is_lost => "⬛",
            _ => "▫️",
        };
        (0..count).map(square).collect()
    }
}
