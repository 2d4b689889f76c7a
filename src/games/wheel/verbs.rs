//! The commands and buttons that only Wheel of Fortune has.

use super::{MAX_ROUNDS, WheelMove, start::start};
use crate::{
    board::{Button, Colour, KeyPurpose},
    games::{Effect, Length, Mode, Move, Start, THREAD_OPTION},
    verbs::{Arguments, Parameter, Reach::Anywhere, Takes, Verb},
};

pub const SPIN: Button = Button::new("spin", "button-spin", Colour::Blue);
pub const BUY: KeyPurpose = KeyPurpose { verb: "vowel", menu_label: "menu-vowels" };

const HELP: &str = "help-wheel";

pub fn verbs() -> Vec<Verb<Effect>> {
    let wheel_options = [
        Parameter::optional("list", Takes::List),
        Parameter::choice(Mode::OPTION, &[Mode::Solo, Mode::Turns, Mode::Teams]),
        Parameter::optional(Length::OPTION, Takes::Integer(1..=MAX_ROUNDS as u64))
            .described_by("option-wheel-rounds"),
        Parameter::optional(THREAD_OPTION, Takes::Boolean),
    ];
    let letter = [Parameter::required(Arguments::LETTER, Takes::Text)];
    vec![
        Verb::command("wheel", Anywhere, HELP, wheel_options).does(Effect::Start(read_start)),
        Verb::command("spin", Anywhere, HELP, [])
            .or_control(SPIN.verb)
            .does(Effect::Move(|_| Move::Wheel(WheelMove::Spin))),
        Verb::command("vowel", Anywhere, HELP, letter)
            .or_control(BUY.verb)
            .does(Effect::Move(read_vowel)),
    ]
}

fn read_start(given: &Arguments) -> Start {
    let rounds = given.integer(Length::OPTION);
    let usual_mode = if rounds > Some(1) { Mode::Turns } else { Mode::Solo };
    let mode = given.choice(Mode::OPTION).unwrap_or(usual_mode);
    start(mode, given.text("list").into(), rounds.map(Length::from_typed))
}

fn read_vowel(given: &Arguments) -> Move {
    Move::Wheel(WheelMove::Vowel(given.text_or_empty(Arguments::LETTER)))
}
