//! The effects that a game's commands and buttons can have, and the commands that all games share.

use super::{GamePage, Move, StartOptions};
use crate::{
    commands::{Arguments, Availability::Everyone, Command, Field, Form, Parameter, ParameterType},
    page::{Button, Colour, KeyCommand},
};

/// What a game's command or button does. The function in a variant parses the arguments.
#[derive(Clone, Copy)]
pub enum CommandEffect {
    Start(fn(&Arguments) -> StartOptions),
    /// Starts a game after asking for the secret in a form, because other people can read a
    /// command's options. The command and its button must have the same name.
    StartAfterForm(&'static Form, fn(&Arguments) -> StartOptions),
    /// Opens a lobby, in which people gather and choose a game.
    OpenLobby,
    /// Starts or resumes the caller's game of the daily word.
    Daily,
    Move(fn(&Arguments) -> Move),
    /// Makes a move that needs text. The command takes the text as an option, and the button opens
    /// a form for it.
    MoveAfterForm(&'static Form, fn(&Arguments) -> Move),
    Page(GamePage),
}

pub const GUESS: KeyCommand = KeyCommand { command: "letter", menu_label: "menu-letters" };
pub const SOLVE: Button = Button::new("solve", "button-solve", Colour::Blue);
pub const HINT: Button = Button::new("hint", "button-hint", Colour::Blue);
pub const QUIT: Button = Button::new("quit", "button-quit", Colour::Red);
pub const AGAIN: Button = Button::new("again", "button-again", Colour::Blue);
pub const ANOTHER_GAME: Button = Button::new("another", "button-another-game", Colour::Green);
pub const DAILY_WORD: Button = Button::new("daily", "button-play", Colour::Green);
/// The name of the option that asks for a new thread, in every command that can start a game in
/// one.
pub const THREAD_OPTION: &str = "thread";

/// The part of `/help` that explains the shared moves, which is Ghost Word's.
const HELP: &str = "help-ghost";
/// The name of both the option of `/solve` and the field of its form.
const ANSWER: &str = "answer";
/// The maximum length of an answer in the form, which is well above that of the longest phrase.
const MAX_ANSWER_LENGTH: usize = 200;
const SOLVE_FORM: Form = Form {
    title: "button-solve",
    fields: &[Field::single_line(ANSWER, "form-solve-answer", MAX_ANSWER_LENGTH)],
};

/// Returns the `/play` command, which opens a lobby. A podium's `Another game` button runs it too.
pub fn lobby_command() -> Command<CommandEffect> {
    let thread = [Parameter::optional(THREAD_OPTION, ParameterType::Boolean)];
    Command::slash("play", Everyone, "help-play", thread)
        .or_control(ANOTHER_GAME.command)
        .with_effect(CommandEffect::OpenLobby)
}

/// Returns the commands that every game has: guess, solve and hint.
pub fn shared_commands() -> [Command<CommandEffect>; 3] {
    let letter = [Parameter::required(Arguments::LETTER, ParameterType::Text)];
    let answer = [Parameter::required(ANSWER, ParameterType::Text)];
    [
        Command::slash("guess", Everyone, HELP, letter)
            .or_control(GUESS.command)
            .with_effect(CommandEffect::Move(read_letter)),
        Command::slash("solve", Everyone, HELP, answer)
            .or_control(SOLVE.command)
            .with_effect(CommandEffect::MoveAfterForm(&SOLVE_FORM, read_answer)),
        Command::slash("hint", Everyone, HELP, [])
            .or_control(HINT.command)
            .with_effect(CommandEffect::Move(|_| Move::Hint)),
    ]
}

fn read_letter(arguments: &Arguments) -> Move {
    Move::Letter(arguments.text_or_empty(Arguments::LETTER))
}

fn read_answer(arguments: &Arguments) -> Move {
    Move::Solve(arguments.text_or_empty(ANSWER))
}
