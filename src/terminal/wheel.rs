//! Wheel of Fortune at a prompt.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Args;

use super::{Console, GameArgs, Parlour, lists::ReadArgs};
use crate::{
    games::{
        Game, Move, Player, PlayerId,
        wheel::{MAX_ROUNDS, USUAL_ROUNDS, VOWEL_PRICE, Wheel},
    },
    table::{Action, MAX_SEATS},
    voice::say,
    words::{Deck, Kind},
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
    #[arg(long, requires = "players", value_parser = clap::value_parser!(u8).range(1..=MAX_ROUNDS as i64))]
    rounds: Option<u8>,
    #[command(flatten)]
    game: GameArgs,
}

pub fn wheel(console: &mut Console, mut args: WheelArgs, picture_size: u32) -> Result<()> {
    // Names may be spaced, so a file that follows them arrives as one more.
    let is_file = |last: &mut String| Path::new(last).is_file();
    args.file = args.file.or_else(|| args.players.pop_if(is_file).map(PathBuf::from));
    ensure!(args.players.len() <= MAX_SEATS, "--players takes at most {MAX_SEATS} names");
    let (list, _) = args.read.load(console, args.file.as_deref(), Kind::Phrases)?;
    let mut parlour = Parlour::new(console, list, args.game, picture_size);
    let mut deck = Deck::shuffled(&mut parlour.rng);
    let mut draw = || parlour.list.entries.entry(deck.draw(&parlour.list, None));

    let mut players: Vec<Player> =
        (1..).zip(&args.players).map(|(id, name)| Player::new(id, name)).collect();
    let wheel = if players.is_empty() {
        players.push(parlour.lone_player());
        Wheel::solo(parlour.list.alphabet, players[0].id, draw())
    } else {
        let rounds = args.rounds.map_or(USUAL_ROUNDS, usize::from);
        Wheel::group(parlour.list.alphabet, draw(), (1..rounds).map(|_| draw()))
    };
    let mut table = parlour.table(Game::Wheel(wheel), &players);
    parlour.show(&table)?;
    while let (Game::Wheel(wheel), Some(player)) = (&table.game, table.to_move()) {
        let Some(mut action) = choose(parlour.console, wheel, player)? else { break };
        if players.len() > 1 && matches!(action, Action::Quit { .. }) {
            action = Action::Leave;
        }
        parlour.act(&mut table, &action)?;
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
            ("1", _) => return Ok(Some(Action::Play(Move::Spin))),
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
            Ok(_) => return Ok(Some(Action::Play(Move::Vowel(typed)))),
            Err(refusal) => console.print(&refusal.explain(console.locale))?,
        }
    }
    Ok(None)
}
