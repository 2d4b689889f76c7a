//! The commands, buttons and form that only Ghost Word has.

use strum::VariantArray;

use super::{
    Difficulty, GhostPage,
    start::{MAX_ROUNDS, Wishes, challenge, marathon, start},
};
use crate::{
    board::{Button, Colour},
    games::{DAILY_WORD, Effect, Length, Mode, Page, Start, THREAD_OPTION, limits::MAX_MINUTES},
    verbs::{
        Arguments, Field, Form, Parameter,
        Reach::{Anywhere, Servers},
        Takes, Verb,
    },
    words::{Entry, Kind},
};

pub const REVIEW: Button = Button::new("review", "button-review", Colour::Grey);
pub const SHARE: Button = Button::new("share", "button-share", Colour::Blue);
/// The Play again button of a challenge, which asks for a new secret.
pub const CHALLENGE_AGAIN: Button = Button::new("challenge", "button-again", Colour::Blue);

const HELP: &str = "help-ghost";
const CHALLENGE_FORM: Form = Form {
    title: "form-challenge",
    fields: &[
        Field::line("secret", "form-challenge-secret", Kind::Phrases.max_length()),
        Field { is_required: false, ..Field::line("clue", "form-challenge-clue", Entry::MAX_CLUE) },
    ],
};

pub fn verbs() -> Vec<Verb<Effect>> {
    let list = || Parameter::optional("list", Takes::List);
    let thread = || Parameter::optional(THREAD_OPTION, Takes::Boolean);
    let modes = [Mode::Open, Mode::Turns, Mode::Solo, Mode::Teams, Mode::Race];
    let ghost_options = [
        list(),
        Parameter::choice(Mode::OPTION, &modes),
        Parameter::choice("difficulty", Difficulty::VARIANTS),
        Parameter::optional(Length::OPTION, Takes::Integer(1..=MAX_ROUNDS as u64)),
        Parameter::optional("clues", Takes::Boolean),
        Parameter::optional("minutes", Takes::Integer(1..=MAX_MINUTES as u64)),
        thread(),
    ];
    let marathon_options =
        [list(), Parameter::choice(Mode::OPTION, &[Mode::Open, Mode::Turns, Mode::Solo]), thread()];
    let challenge_options = [Parameter::choice(Mode::OPTION, &[Mode::Open, Mode::Turns])];
    vec![
        Verb::command("ghost", Anywhere, HELP, ghost_options).does(Effect::Start(read_start)),
        Verb::command("challenge", Servers, HELP, challenge_options)
            .or_control(CHALLENGE_AGAIN.verb)
            .does(Effect::StartAfterForm(&CHALLENGE_FORM, read_challenge)),
        Verb::command("daily", Servers, HELP, [])
            .or_control(DAILY_WORD.verb)
            .private()
            .does(Effect::Daily),
        Verb::command("marathon", Anywhere, "help-together", marathon_options)
            .does(Effect::Start(read_marathon)),
        Verb::control(REVIEW.verb).private().does(Effect::Page(Page::Ghost(GhostPage::Review))),
        Verb::control(SHARE.verb).does(Effect::Page(Page::Ghost(GhostPage::Share))),
    ]
}

fn read_start(given: &Arguments) -> Start {
    let length = given.integer(Length::OPTION).map(Length::from_typed);
    let wishes = Wishes {
        difficulty: given.choice("difficulty"),
        shows_clues: given.boolean("clues").unwrap_or(false),
    };
    let start = start(read_mode(given), given.text("list").into(), length, wishes);
    Start { minutes: given.integer("minutes"), ..start }
}

fn read_marathon(given: &Arguments) -> Start {
    marathon(read_mode(given), given.text("list").into())
}

fn read_challenge(given: &Arguments) -> Start {
    challenge(read_mode(given), &given.text_or_empty("secret"), &given.text_or_empty("clue"))
}

fn read_mode(given: &Arguments) -> Mode {
    given.choice(Mode::OPTION).unwrap_or(Mode::Open)
}
