//! Ghost Word at a prompt.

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
        Mode, Move, Page,
        ghost::{self, Difficulty, GhostPage},
    },
    pages,
    table::{Action, Table},
    voice::say,
    words::{Kind, ListWish},
};

#[derive(Args, Default)]
pub struct PlayArgs {
    /// A word list, or the name of a built-in one [default: asked for]
    file: Option<PathBuf>,
    #[command(flatten)]
    read: ReadArgs,
    /// Draws from a third of the secrets, or lets the ghost change its mind
    #[arg(long)]
    difficulty: Option<Difficulty>,
    #[command(flatten)]
    game: GameArgs,
}

pub fn play(console: &mut Console, args: PlayArgs, picture_size: u32) -> Result<()> {
    let locale = console.locale;
    let mut file = args.file;
    if file.is_none() {
        let Some(answer) = console.ask(&say!(locale, "terminal-ask-file"))? else {
            return Ok(());
        };
        // Dragging a file into a terminal quotes its name.
        file = (!answer.is_empty()).then(|| answer.trim_matches(['"', '\'']).into());
    }
    let (list, name) = args.read.load(console, file.as_deref(), Kind::Words)?;
    console.print(&pages::stats(locale, &name, &list).text)?;

    let mut host = TerminalHost::new(console, list, args.game, picture_size);
    let start = ghost::start(Mode::Solo, ListWish::Default, args.difficulty);
    let mut previous = None;
    while wants_a_game(&mut host, previous.as_ref())? {
        let mut table = host.start(&start, &[])?;
        while !table.game.is_over() {
            let Some(line) = host.console.ask(&say!(locale, "terminal-ask-guess"))? else {
                return Ok(());
            };
            host.act(&mut table, &read_action(line))?;
        }
        previous = Some(table);
    }
    Ok(())
}

fn wants_a_game(host: &mut TerminalHost, previous: Option<&Table>) -> Result<bool> {
    let locale = host.console.locale;
    let question = if previous.is_some() { "terminal-ask-again" } else { "terminal-ask-play" };
    while let Some(answer) = host.console.ask(&say!(locale, question))? {
        if let Some(agrees) = host.console.agrees(&answer) {
            return Ok(agrees);
        }
        if answer.trim_start_matches('/').eq_ignore_ascii_case("review")
            && let Some(table) = previous
            && let Some(review) = table.page(Page::Ghost(GhostPage::Review), &host.list, locale)
        {
            host.present(review)?;
        } else {
            host.console.print(&say!(locale, "terminal-yes-or-no"))?;
        }
    }
    Ok(false)
}

fn read_action(line: String) -> Action {
    let (command, rest) = line.split_once(' ').unwrap_or((&line, ""));
    match command.to_lowercase().as_str() {
        "/solve" => Action::Play(Move::Solve(rest.to_owned())),
        "/hint" => Action::Play(Move::Hint),
        "/quit" => Action::Quit { as_moderator: true },
        _ => Action::Play(Move::Letter(line)),
    }
}
