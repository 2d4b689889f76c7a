//! The commands, buttons and form that only Ghost Word has.

use strum::VariantArray;

use super::{
    Difficulty, GhostPage,
    start::{
        GhostSettings, MAX_RACE_ROUNDS, challenge_start_options, marathon_start_options,
        start_options,
    },
};
use crate::{
    commands::{Arguments, Availability::Everyone, Command, Parameter, ParameterType},
    games::{
        CommandEffect, DAILY_WORD, GamePage, MatchLength, Mode, StartOptions, THREAD_OPTION,
        WrittenWord, limits::MAX_MINUTES,
    },
    page::{Button, Colour},
};

pub const REVIEW: Button = Button::new("review", "button-review", Colour::Grey);
pub const SHARE: Button = Button::new("share", "button-share", Colour::Blue);
/// The Play again button of a challenge, which asks for a new secret.
pub const CHALLENGE_AGAIN: Button = Button::new("challenge", "button-again", Colour::Blue);

const HELP: &str = "help-ghost";

pub fn commands() -> Vec<Command<CommandEffect>> {
    let list = || Parameter::optional("list", ParameterType::List);
    let thread = || Parameter::optional(THREAD_OPTION, ParameterType::Boolean);
    let modes = [Mode::Open, Mode::Turns, Mode::Solo, Mode::Teams, Mode::Race];
    let ghost_options = [
        list(),
        Parameter::choice(Mode::OPTION, &modes),
        Parameter::choice("difficulty", Difficulty::VARIANTS),
        Parameter::optional(
            MatchLength::OPTION,
            ParameterType::Integer(1..=MAX_RACE_ROUNDS as u64),
        ),
        Parameter::optional("clues", ParameterType::Boolean),
        Parameter::optional("minutes", ParameterType::Integer(1..=MAX_MINUTES as u64)),
        thread(),
        Parameter::optional("test", ParameterType::Boolean),
    ];
    let marathon_options =
        [list(), Parameter::choice(Mode::OPTION, &[Mode::Open, Mode::Turns, Mode::Solo]), thread()];
    let challenge_options =
        [Parameter::choice(Mode::OPTION, &[Mode::Open, Mode::Turns, Mode::Race])];
    vec![
        Command::slash("ghost", Everyone, HELP, ghost_options)
            .with_effect(CommandEffect::Start(read_start)),
        Command::slash("challenge", Everyone, HELP, challenge_options)
            .or_control(CHALLENGE_AGAIN.command)
            .with_effect(CommandEffect::StartAfterForm(&WrittenWord::FORM, read_challenge)),
        Command::slash("daily", Everyone, HELP, [])
            .or_control(DAILY_WORD.command)
            .ephemeral()
            .with_effect(CommandEffect::Daily),
        Command::slash("marathon", Everyone, "help-together", marathon_options)
            .with_effect(CommandEffect::Start(read_marathon)),
        Command::control(REVIEW.command)
            .ephemeral()
            .with_effect(CommandEffect::Page(GamePage::Ghost(GhostPage::Review))),
        Command::control(SHARE.command)
            .with_effect(CommandEffect::Page(GamePage::Ghost(GhostPage::Share))),
    ]
}

fn read_start(arguments: &Arguments) -> StartOptions {
    let length = arguments.integer(MatchLength::OPTION).map(MatchLength::from_typed);
    let settings = GhostSettings {
        difficulty: arguments.choice("difficulty"),
        shows_clues: arguments.boolean("clues").unwrap_or(false),
        is_test: arguments.boolean("test").unwrap_or(false),
    };
    let options =
        start_options(read_mode(arguments), arguments.text("list").into(), length, settings);
    StartOptions { minutes: arguments.integer("minutes"), ..options }
}

fn read_marathon(arguments: &Arguments) -> StartOptions {
    marathon_start_options(read_mode(arguments), arguments.text("list").into())
}

fn read_challenge(arguments: &Arguments) -> StartOptions {
    challenge_start_options(read_mode(arguments), WrittenWord::from_form(arguments))
}

/// Returns the chosen mode, or `Mode::Open` if none was given.
fn read_mode(arguments: &Arguments) -> Mode {
    arguments.choice(Mode::OPTION).unwrap_or(Mode::Open)
}
