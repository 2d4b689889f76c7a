//! Plays Wheel of Fortune in the terminal.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::{
    Console,
    commands::{QUIT, ask_action, parse_command},
    host::{GameArgs, TerminalHost},
    lists::ReadArgs,
};
use crate::{
    games::{
        Game, MatchLength, Move,
        wheel::{self, MAX_ROUNDS, VOWEL_PRICE, Wheel, WheelMove},
    },
    i18n::{Wording, say},
    table::Action,
    words::ListRequest,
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

/// Runs the `wheel` command: plays one game or match of Wheel of Fortune, until it or the input
/// ends. With several players, quitting removes only the one whose turn it is.
pub fn play_wheel(console: &mut Console, mut args: WheelArgs, picture_size: u32) -> Result<()> {
    console.help = Wording::new("terminal-help-wheel").number("price", VOWEL_PRICE);
    let file = args.game.take_file(args.file)?;
    let (list, _) = args.read.load(console, file.as_deref(), Some(wheel::DEFAULT_KIND))?;
    let length = args.rounds.map(|rounds| MatchLength::Rounds(rounds.into()));
    let options = wheel::start_options(args.game.mode(), ListRequest::Default, length);
    let has_company = args.game.players.len() > 1;
    let mut host = TerminalHost::new(console, list, args.game, picture_size);
    let mut table = host.start(&options)?;
    while let (Game::Wheel(wheel), Some(side)) = (&table.game, table.to_move()) {
        let earnings = wheel.earnings(side, table.sides());
        let Some(mut action) = ask_next_action(host.console, wheel, earnings)? else { break };
        if has_company && matches!(action, Action::Quit { .. }) {
            action = Action::Leave;
        }
        host.act(&mut table, &action)?;
    }
    Ok(())
}

/// The menu's items in order, each with the id of the localized message that lists its keywords.
const MENU: [(MenuItem, &str); 4] = [
    (MenuItem::Spin, "terminal-spin"),
    (MenuItem::Vowel, "terminal-vowel"),
    (MenuItem::Solve, "terminal-solve"),
    (MenuItem::Quit, "terminal-quit"),
];

#[derive(Clone, Copy)]
enum MenuItem {
    Spin,
    Vowel,
    Solve,
    Quit,
}

/// Prompts for the player's next action. Returns `None` at the end of input.
fn ask_next_action(console: &Console, wheel: &Wheel, earnings: u32) -> Result<Option<Action>> {
    let locale = console.locale;
    if wheel.pending_spin().is_some() {
        return ask_action(console, "terminal-ask-consonant", Move::Letter);
    }
    while let Some(line) = console.ask(&say!(locale, "terminal-menu", price = VOWEL_PRICE))? {
        if let Some(action) = parse_command(&line) {
            return Ok(Some(action));
        }
        let (choice, rest) = line.split_once(' ').unwrap_or((&line, ""));
        match (item_named(console, choice), wheel.check_vowel_purchase(earnings)) {
            (Some(MenuItem::Spin), _) => {
                return Ok(Some(Action::Play(Move::Wheel(WheelMove::Spin))));
            }
            (Some(MenuItem::Vowel), Ok(())) => return ask_vowel(console, wheel, earnings, rest),
            (Some(MenuItem::Vowel), Err(refusal)) => console.print(&refusal.explain(locale))?,
            // The rest of the line is ignored, so that typing "solve the phrase" does not count as
            // a wrong answer.
            (Some(MenuItem::Solve), _) => {
                return ask_action(console, "terminal-ask-answer", Move::Solve);
            }
            (Some(MenuItem::Quit), _) => return Ok(Some(QUIT)),
            (None, _) => console.print(&say!(locale, "terminal-bad-choice"))?,
        }
    }
    Ok(None)
}

/// Finds the menu item that `choice` names, by its number or by a keyword with or without a slash.
fn item_named(console: &Console, choice: &str) -> Option<MenuItem> {
    let word = choice.trim_start_matches('/');
    for (number, (item, words)) in (1..).zip(MENU) {
        if choice == number.to_string() || console.matches_keyword(word, words) {
            return Some(item);
        }
    }
    None
}

/// Returns the action of buying a vowel: `given`, the text typed after the menu's keyword, if it is
/// valid, or else one that is prompted for. An invalid vowel repeats the prompt instead of
/// returning to the menu. Returns `None` at the end of input, and a slash command's action if one
/// is typed.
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
