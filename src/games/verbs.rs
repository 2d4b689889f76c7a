//! What a game's commands and buttons can do, and those that every game has.

use super::{Move, Page, Start};
use crate::{
    board::{Button, Colour, KeyPurpose},
    verbs::{Arguments, Field, Form, Parameter, Reach::Anywhere, Takes, Verb},
};

#[derive(Clone, Copy)]
pub enum Effect {
    Start(fn(&Arguments) -> Start),
    /// Asks for the secret in a form first, as others can read a command's options. Its command
    /// and its control have one name.
    StartAfterForm(&'static Form, fn(&Arguments) -> Start),
    /// Starts or resumes the caller's game of today's word.
    Daily,
    Move(fn(&Arguments) -> Move),
    /// Its button opens a form for what its command takes as an option.
    MoveAfterForm(&'static Form, fn(&Arguments) -> Move),
    Page(Page),
}

pub const GUESS: KeyPurpose = KeyPurpose { verb: "letter", menu_label: "menu-letters" };
pub const SOLVE: Button = Button::new("solve", "button-solve", Colour::Blue);
pub const HINT: Button = Button::new("hint", "button-hint", Colour::Blue);
pub const QUIT: Button = Button::new("quit", "button-quit", Colour::Red);
pub const AGAIN: Button = Button::new("again", "button-again", Colour::Blue);
pub const DAILY_WORD: Button = Button::new("daily", "button-play", Colour::Green);
/// The option that asks for a new thread, in every command that can start a game in one.
pub const THREAD_OPTION: &str = "thread";

/// `/help` explains the shared moves with the first game.
const HELP: &str = "help-ghost";
/// The command's option, and the form's field.
const ANSWER: &str = "answer";
/// Leaves room to spare beyond the longest phrase.
const LONGEST_ANSWER: usize = 200;
const SOLVE_FORM: Form = Form {
    title: "button-solve",
    fields: &[Field::line(ANSWER, "form-solve-answer", LONGEST_ANSWER)],
};

pub fn shared() -> [Verb<Effect>; 3] {
    let letter = [Parameter::required(Arguments::LETTER, Takes::Text)];
    let answer = [Parameter::required(ANSWER, Takes::Text)];
    [
        Verb::command("guess", Anywhere, HELP, letter)
            .or_control(GUESS.verb)
            .does(Effect::Move(read_letter)),
        Verb::command("solve", Anywhere, HELP, answer)
            .or_control(SOLVE.verb)
            .does(Effect::MoveAfterForm(&SOLVE_FORM, read_answer)),
        Verb::command("hint", Anywhere, HELP, [])
            .or_control(HINT.verb)
            .does(Effect::Move(|_| Move::Hint)),
    ]
}

fn read_letter(given: &Arguments) -> Move {
    Move::Letter(given.text_or_empty(Arguments::LETTER))
}

fn read_answer(given: &Arguments) -> Move {
    Move::Solve(given.text_or_empty(ANSWER))
}
