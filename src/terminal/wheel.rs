//! Wheel of Fortune at a prompt.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::{
    Console,
    host::{GameArgs, TerminalHost},
    lists::ReadArgs,
};
use crate::{
    games::{
        Game, Length, Move,
        wheel::{self, MAX_ROUNDS, VOWEL_PRICE, Wheel, WheelMove},
    },
    table::Action,
    voice::say,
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

/// The player's next action, or none at the end of input.
fn choose(console: &mut Console, wheel: &Wheel, earnings: u32) -> Result<Option<Action>> {
    let locale = console.locale;
    let play = |attempt: fn(String) -> Move| {
        move |typed: String| {
            Action::Play(if typed == "/hint" { Move::Hint } else { attempt(typed) })
        }
    };
    if wheel.due().is_some() {
        return Ok(console.ask(&say!(locale, "terminal-ask-consonant"))?.map(play(Move::Letter)));
    }
    while let Some(choice) = console.ask(&say!(locale, "terminal-menu", price = VOWEL_PRICE))? {
        match (choice.as_str(), wheel.check_vowel_purchase(earnings)) {
            ("1", _) => return Ok(Some(Action::Play(Move::Wheel(WheelMove::Spin)))),
            ("2", Ok(())) => return ask_vowel(console, wheel, earnings),
            ("2", Err(refusal)) => console.print(&refusal.explain(locale))?,
            ("3", _) => {
                return Ok(console
                    .ask(&say!(locale, "terminal-ask-answer"))?
                    .map(play(Move::Solve)));
            }
            ("4", _) => return Ok(Some(Action::Quit { as_moderator: true })),
            ("/hint", _) => return Ok(Some(Action::Play(Move::Hint))),
            _ => console.print(&say!(locale, "terminal-bad-choice"))?,
        }
    }
    Ok(None)
}

/// A slip of the finger earns another try, not a trip back to the menu.
fn ask_vowel(console: &mut Console, wheel: &Wheel, earnings: u32) -> Result<Option<Action>> {
    while let Some(typed) = console.ask(&say!(console.locale, "terminal-ask-vowel"))? {
        match wheel.read_vowel(earnings, &typed) {
            Ok(_) => return Ok(Some(Action::Play(Move::Wheel(WheelMove::Vowel(typed))))),
            Err(refusal) => console.print(&refusal.explain(console.locale))?,
        }
    }
    Ok(None)
}
