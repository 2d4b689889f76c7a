//! Ghost Word's own commands, buttons and form.

use strum::VariantArray;

use super::{
    Difficulty, GhostPage,
    start::{challenge, start},
};
use crate::{
    board::{Button, Colour},
    games::{Effect, Mode, Page, Start},
    verbs::{
        Arguments, Field, Form, Parameter,
        Reach::{Anywhere, Servers},
        Takes, Verb,
    },
    words::{Entry, Kind},
};

pub const REVIEW: Button = Button::new("review", "button-review", Colour::Grey);
pub const SHARE: Button = Button::new("share", "button-share", Colour::Blue);
/// Playing a challenge again takes a new secret.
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
    let ghost_options = [
        Parameter::optional("list", Takes::List),
        Parameter::choice(Mode::OPTION, &[Mode::Open, Mode::Turns, Mode::Solo]),
        Parameter::choice("difficulty", Difficulty::VARIANTS),
    ];
    let challenge_options = [Parameter::choice(Mode::OPTION, &[Mode::Open, Mode::Turns])];
    vec![
        Verb::command("ghost", Anywhere, HELP, ghost_options).does(Effect::Start(read_start)),
        Verb::command("challenge", Servers, HELP, challenge_options)
            .or_control(CHALLENGE_AGAIN.verb)
            .does(Effect::StartAfterForm(&CHALLENGE_FORM, read_challenge)),
        Verb::command("daily", Servers, HELP, []).private().does(Effect::Daily),
        Verb::control(REVIEW.verb).private().does(Effect::Page(Page::Ghost(GhostPage::Review))),
        Verb::control(SHARE.verb).does(Effect::Page(Page::Ghost(GhostPage::Share))),
    ]
}

fn read_start(given: &Arguments) -> Start {
    let mode = given.choice(Mode::OPTION).unwrap_or(Mode::Open);
    start(mode, given.text("list").into(), given.choice("difficulty"))
}

fn read_challenge(given: &Arguments) -> Start {
    let mode = given.choice(Mode::OPTION).unwrap_or(Mode::Open);
    challenge(mode, &given.text_or_empty("secret"), &given.text_or_empty("clue"))
}
