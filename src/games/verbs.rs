//! The effects that a game's commands and buttons can have, and the commands that all games share.

use super::{Move, Page, Start};
use crate::{
    board::{Button, Colour, KeyPurpose},
    verbs::{Arguments, Field, Form, Parameter, Reach::Anywhere, Takes, Verb},
};

/// What a game's command or button does. The function in a variant parses the arguments.
#[derive(Clone, Copy)]
pub enum Effect {
    Start(fn(&Arguments) -> Start),
    /// Starts a game after asking for the secret in a form, because other people can read a
    /// command's options. The command and its button must have the same name.
    StartAfterForm(&'static Form, fn(&Arguments) -> Start),
    /// Starts or resumes the caller's game of the daily word.
    Daily,
    Move(fn(&Arguments) -> Move),
    /// Makes a move that needs text. The command takes the text as an option, and the button opens
    /// a form for it.
    MoveAfterForm(&'static Form, fn(&Arguments) -> Move),
    Page(Page),
}

pub const GUESS: KeyPurpose = KeyPurpose { verb: "letter", menu_label: "menu-letters" };
pub const SOLVE: Button = Button::new("solve", "button-solve", Colour::Blue);
pub const HINT: Button = Button::new("hint", "button-hint", Colour::Blue);
pub const QUIT: Button = Button::new("quit", "button-quit", Colour::Red);
pub const AGAIN: Button = Button::new("again", "button-again", Colour::Blue);
pub const DAILY_WORD: Button = Button::new("daily", "button-play", Colour::Green);
/// The name of the option that asks for a new thread, in every command that can start a game in
/// one.
pub const THREAD_OPTION: &str = "thread";

/// The part of `/help` that explains the shared moves, which is Ghost Word's.
const HELP: &str = "help-ghost";
/// The name of both the option of `/solve` and the field of its form.
const ANSWER: &str = "answer";
/// The maximum length of an answer in the form, which is well above that of the longest phrase.
const LONGEST_ANSWER: usize = 200;
const SOLVE_FORM: Form = Form {
    title: "button-solve",
    fields: &[Field::line(ANSWER, "form-solve-answer", LONGEST_ANSWER)],
};

/// Returns the commands that every game has: guess, solve and hint.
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
