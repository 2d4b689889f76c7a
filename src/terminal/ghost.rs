//! Plays Ghost Word in the terminal.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::{
    Console,
    commands::ask_action,
    host::{GameArgs, TerminalHost},
    lists::ReadArgs,
};
use crate::{
    games::{
        GamePage, MatchLength, Mode, Move, StartOptions,
        ghost::{self, Difficulty, GhostPage, GhostSettings, MAX_ROUNDS},
    },
    i18n::say,
    pages,
    table::Table,
    words::{Alphabet, ListKind, ListRequest, builtin},
};

#[derive(Args)]
pub struct PlayArgs {
    /// A word list, or the name of a built-in one [default: asked for]
    file: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
    /// Draws from a third of the secrets, or lets the ghost change its mind
    #[arg(long)]
    difficulty: Option<Difficulty>,
    /// Plays a match of so many words, with a score and a podium
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i64).range(1..=MAX_ROUNDS as i64))]
    rounds: Option<i64>,
    /// Shows each word's clue from the start
    #[arg(long)]
    clues: bool,
    #[command(flatten)]
    game: GameArgs,
}

/// Runs the `play` command: asks for a list if none was given, prints its statistics, and plays
/// Ghost Word until the user declines or the input ends.
pub fn play(console: &Console, mut args: PlayArgs, picture_size: u32) -> Result<()> {
    let locale = console.locale;
    let mut file = args.game.take_file(args.file)?;
    if file.is_none() {
        let Some(answer) = console.ask(&say!(locale, "terminal-ask-file"))? else {
            return Ok(());
        };
        // Dragging a file into a terminal puts quotes around its name.
        file = (!answer.is_empty()).then(|| answer.trim_matches(['"', '\'']).into());
    }
    let (list, name) = args.read.load(console, file.as_deref(), Some(ListKind::Words))?;
    console.print(&pages::stats(locale, &name, &list).text)?;

    let settings =
        GhostSettings { difficulty: args.difficulty, shows_clues: args.clues, is_test: false };
    let options = ghost::start_options(
        args.game.mode(),
        ListRequest::Default,
        args.rounds.map(MatchLength::from_typed),
        settings,
    );
    let mut host = TerminalHost::new(console, list, args.game, picture_size);
    if ask_to_play(&host, None)? { play_games(&mut host, &options) } else { Ok(()) }
}

/// Starts a solo game without asking any questions, on the built-in words of the user's language.
pub fn play_with_defaults(console: &Console, picture_size: u32) -> Result<()> {
    let list = builtin::default_for(Alphabet::for_locale(console.locale), ListKind::Words).load();
    let options =
        ghost::start_options(Mode::Solo, ListRequest::Default, None, GhostSettings::default());
    play_games(&mut TerminalHost::new(console, list, GameArgs::default(), picture_size), &options)
}

/// Plays one game or match, and then more for as long as the user asks to play again.
fn play_games(host: &mut TerminalHost, options: &StartOptions) -> Result<()> {
    loop {
        let mut table = host.start(options)?;
        while !table.game.is_over() {
            let Some(action) = ask_action(host.console, "terminal-ask-guess", Move::Letter)? else {
                return Ok(());
            };
            host.act(&mut table, &action)?;
        }
        if !ask_to_play(host, Some(&table))? {
            return Ok(());
        }
    }
}

/// Asks whether to play, and returns false at the end of input. After a `previous` game, the user
/// can also type `review` or `report` to see those pages.
fn ask_to_play(host: &TerminalHost, previous: Option<&Table>) -> Result<bool> {
    let locale = host.console.locale;
    let question = match previous {
        None => "terminal-ask-play",
        Some(table) if table.has_podium() => "terminal-ask-again-match",
        Some(_) => "terminal-ask-again",
    };
    while let Some(answer) = host.console.ask(&say!(locale, question))? {
        if let Some(agrees) = host.console.parse_yes_no(&answer) {
            return Ok(agrees);
        }
        let page = previous.and_then(|table| {
            match answer.trim_start_matches('/').to_lowercase().as_str() {
                "review" => table.page(GamePage::Ghost(GhostPage::Review), &host.list, locale),
                "report" => table.report().map(|report| report.page(locale, None)),
                _ => None,
            }
        });
        match page {
            Some(page) => host.print_page(page)?,
            None => host.console.print(&say!(locale, "terminal-yes-or-no"))?,
        }
    }
    Ok(false)
}
