//! Wheel of Fortune at a prompt.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::{
    Console,
    commands::{QUIT, ask_action, command},
    host::{GameArgs, TerminalHost},
    lists::ReadArgs,
};
use crate::{
    games::{
        Game, Length, Move,
        wheel::{self, MAX_ROUNDS, VOWEL_PRICE, Wheel, WheelMove},
    },
    table::Action,
    voice::{Wording, say},
    words::ListWish,
};

#[derive(Args)]
pub struct WheelArgs {
    /// A phrase list, or the name of a built-in one
    file: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
    /// How many phrases a group plays [default: 3]
    #[arg(long, requires = "players", value_parser = clap::value_parser!(u8).range(1..=MAX_ROUNDS as i64))]
    rounds: Option<u8>,
    #[command(flatten)]
    game: GameArgs,
}

pub fn wheel(console: &mut Console, mut args: WheelArgs, picture_size: u32) -> Result<()> {
    console.help = Wording::new("terminal-help-wheel").number("price", VOWEL_PRICE);
    let file = args.game.take_file(args.file)?;
    let (list, _) = args.read.load(console, file.as_deref(), wheel::USUAL_KIND)?;
    let length = args.rounds.map(|rounds| Length::Rounds(rounds.into()));
    let start = wheel::start(args.game.mode(), ListWish::Default, length);
    let has_company = args.game.players.len() > 1;
    let mut host = TerminalHost::new(console, list, args.game, picture_size);
    let mut table = host.start(&start)?;
    while let (Game::Wheel(wheel), Some(side)) = (&table.game, table.to_move()) {
        let earnings = wheel.earnings(side, table.sides());
        let Some(mut action) = choose(host.console, wheel, earnings)? else { break };
        if has_company && matches!(action, Action::Quit { .. }) {
            action = Action::Leave;
        }
        host.act(&mut table, &action)?;
    }
    Ok(())
}

/// The menu in order, by the messages that hold each item's words.
const MENU: [(Item, &str); 4] = [
    (Item::Spin, "terminal-spin"),
    (Item::Vowel, "terminal-vowel"),
    (Item::Solve, "terminal-solve"),
    (Item::Quit, "terminal-quit"),
];

#[derive(Clone, Copy)]
enum Item {
    Spin,
    Vowel,
    Solve,
    Quit,
}

/// The player's next action, or none at the end of input.
fn choose(console: &Console, wheel: &Wheel, earnings: u32) -> Result<Option<Action>> {
    let locale = console.locale;
    if wheel.due().is_some() {
        return ask_action(console, "terminal-ask-consonant", Move::Letter);
    }
    while let Some(line) = console.ask(&say!(locale, "terminal-menu", price = VOWEL_PRICE))? {
        if let Some(action) = command(&line) {
            return Ok(Some(action));
        }
        let (choice, rest) = line.split_once(' ').unwrap_or((&line, ""));
        match (item_named(console, choice), wheel.check_vowel_purchase(earnings)) {
            (Some(Item::Spin), _) => return Ok(Some(Action::Play(Move::Wheel(WheelMove::Spin)))),
            (Some(Item::Vowel), Ok(())) => return ask_vowel(console, wheel, earnings, rest),
            (Some(Item::Vowel), Err(refusal)) => console.print(&refusal.explain(locale))?,
            // The rest of "solve the phrase" is no answer to lose by.
            (Some(Item::Solve), _) => {
                return ask_action(console, "terminal-ask-answer", Move::Solve);
            }
            (Some(Item::Quit), _) => return Ok(Some(QUIT)),
            (None, _) => console.print(&say!(locale, "terminal-bad-choice"))?,
        }
    }
    Ok(None)
}

/// By its number, or by one of its words with or without a slash.
fn item_named(console: &Console, choice: &str) -> Option<Item> {
    let word = choice.trim_start_matches('/');
    for (number, (item, words)) in (1..).zip(MENU) {
        if choice == number.to_string() || console.is_among(word, words) {
            return Some(item);
        }
    }
    None
}

/// `given` followed the menu's word. A slip of the finger earns another try, not a trip back to
/// the menu.
fn ask_vowel(
    console: &Console,
    wheel: &Wheel,
    earnings: u32,
    given: &str,
) -> Result<Option<Action>> {
    let buy = |typed| Move::Wheel(WheelMove::Vowel(typed));
    if wheel.read_vowel(earnings, given).is_ok() {
        return Ok(Some(Action::Play(buy(given.to_owned()))));
    }
    loop {
        match ask_action(console, "terminal-ask-vowel", buy)? {
            Some(Action::Play(Move::Wheel(WheelMove::Vowel(typed))))
                if let Err(refusal) = wheel.read_vowel(earnings, &typed) =>
            {
                console.print(&refusal.explain(console.locale))?;
            }
            action => return Ok(action),
        }
    }
}
