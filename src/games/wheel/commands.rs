//! The commands and buttons that only Wheel of Fortune has.

use super::{MAX_ROUNDS, WheelMove, start::start_options};
use crate::{
    commands::{Arguments, Availability::Everyone, Command, Parameter, ParameterType},
    games::{CommandEffect, MatchLength, Mode, Move, StartOptions, THREAD_OPTION},
    page::{Button, Colour, KeyCommand},
};

pub const SPIN: Button = Button::new("spin", "button-spin", Colour::Blue);
pub const BUY_VOWEL: KeyCommand = KeyCommand { command: "vowel", menu_label: "menu-vowels" };

const HELP: &str = "help-wheel";

pub fn commands() -> Vec<Command<CommandEffect>> {
    let wheel_options = [
        Parameter::optional("list", ParameterType::List),
        Parameter::choice(Mode::OPTION, &[Mode::Solo, Mode::Turns, Mode::Teams]),
        Parameter::optional(MatchLength::OPTION, ParameterType::Integer(1..=MAX_ROUNDS as u64))
            .described_by("option-wheel-rounds"),
        Parameter::optional(THREAD_OPTION, ParameterType::Boolean),
    ];
    let letter = [Parameter::required(Arguments::LETTER, ParameterType::Text)];
    vec![
        Command::slash("wheel", Everyone, HELP, wheel_options)
            .with_effect(CommandEffect::Start(read_start)),
        Command::slash("spin", Everyone, HELP, [])
            .or_control(SPIN.command)
            .with_effect(CommandEffect::Move(|_| Move::Wheel(WheelMove::Spin))),
        Command::slash("vowel", Everyone, HELP, letter)
            .or_control(BUY_VOWEL.command)
            .with_effect(CommandEffect::Move(read_vowel)),
    ]
}

/// Reads the options of `/wheel`. The default mode is turns if more than one round is asked for,
/// and otherwise solo. With neither option, others may still join that solo game.
fn read_start(arguments: &Arguments) -> StartOptions {
    let rounds = arguments.integer(MatchLength::OPTION);
    let default_mode = if rounds > Some(1) { Mode::Turns } else { Mode::Solo };
    let mode = arguments.choice(Mode::OPTION);
    let (list, length) = (arguments.text("list").into(), rounds.map(MatchLength::from_typed));
    let options = start_options(mode.unwrap_or(default_mode), list, length);
    StartOptions { is_joinable: mode.is_none() && rounds.is_none(), ..options }
}

fn read_vowel(arguments: &Arguments) -> Move {
    Move::Wheel(WheelMove::Vowel(arguments.text_or_empty(Arguments::LETTER)))
}
