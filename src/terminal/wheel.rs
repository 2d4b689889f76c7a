//! Wheel of Fortune at a prompt.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use super::{
    Console,
    host::{GameArgs, TerminalHost},
    lists::ReadArgs,
};
use crate::{
    games::{
        Game, Mode, Move,
        wheel::{self, MAX_ROUNDS, VOWEL_PRICE, Wheel, WheelMove},
    },
    ids::PlayerId,
    table::{Action, MAX_SEATS},
    voice::say,
    words::ListWish,
};

#[derive(Args)]
pub struct WheelArgs {
    /// A phrase list, or the name of a built-in one
    file: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
    /// Plays by the group rules, such as `--players Ana,Ben`
    #[arg(long, value_name = "NAMES", value_delimiter = ',', num_args = 1..)]
    players: Vec<String>,
    /// How many phrases a group plays [default: 3]
    #[arg(long, requires = "players", value_parser = clap::value_parser!(u8).range(1..=MAX_ROUNDS))]
    rounds: Option<u8>,
    #[command(flatten)]
    game: GameArgs,
}

pub fn wheel(console: &mut Console, mut args: WheelArgs, picture_size: u32) -> Result<()> {
    // Names may be spaced, so a file that follows them arrives as one more.
    let is_file = |last: &mut String| Path::new(last).is_file();
    args.file = args.file.or_else(|| args.players.pop_if(is_file).map(PathBuf::from));
    ensure!(args.players.len() <= MAX_SEATS, "--players takes at most {MAX_SEATS} names");
    let (list, _) = args.read.load(console, args.file.as_deref(), wheel::USUAL_KIND)?;
    let mut host = TerminalHost::new(console, list, args.game, picture_size);
    let mode = if args.players.is_empty() { Mode::Solo } else { Mode::Turns };
    let start = wheel::start(mode, ListWish::Default, args.rounds.map(i64::from));
    let mut table = host.start(&start, &args.players)?;
    while let (Game::Wheel(wheel), Some(player)) = (&table.game, table.to_move()) {
        let Some(mut action) = choose(host.console, wheel, player)? else { break };
        if args.players.len() > 1 && matches!(action, Action::Quit { .. }) {
            action = Action::Leave;
        }
        host.act(&mut table, &action)?;
    }
    Ok(())
}

/// The player's next action, or none at the end of input.
fn choose(console: &mut Console, wheel: &Wheel, player: PlayerId) -> Result<Option<Action>> {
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
        match (choice.as_str(), wheel.check_vowel_purchase(player)) {
            ("1", _) => return Ok(Some(Action::Play(Move::Wheel(WheelMove::Spin)))),
            ("2", Ok(())) => return ask_vowel(console, wheel, player),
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
fn ask_vowel(console: &mut Console, wheel: &Wheel, player: PlayerId) -> Result<Option<Action>> {
    while let Some(typed) = console.ask(&say!(console.locale, "terminal-ask-vowel"))? {
        match wheel.read_vowel(player, &typed) {
            Ok(_) => return Ok(Some(Action::Play(Move::Wheel(WheelMove::Vowel(typed))))),
            Err(refusal) => console.print(&refusal.explain(console.locale))?,
        }
    }
    Ok(None)
}
