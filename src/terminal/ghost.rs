//! Ghost Word at a prompt.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::{Console, GameArgs, Parlour, lists::ReadArgs};
use crate::{
    games::{
        Game, Move,
        ghost::{Difficulty, Ghost},
    },
    pages,
    table::{Action, Table},
    voice::say,
    words::{Deck, Kind},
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

    let mut parlour = Parlour::new(console, list, args.game, picture_size);
    let mut deck = Deck::shuffled(&mut parlour.rng);
    let mut previous = None;
    while parlour.wants_a_game(previous.as_ref())? {
        let drawn = deck.draw(&parlour.list, args.difficulty.and_then(Difficulty::tier));
        let ghost = Ghost::new(&parlour.list, parlour.list.entries.entry(drawn), args.difficulty);
        let mut table = parlour.table(Game::Ghost(ghost), &[parlour.lone_player()]);
        parlour.show(&table)?;
        while !table.game.is_over() {
            let Some(line) = parlour.console.ask(&say!(locale, "terminal-ask-guess"))? else {
                return Ok(());
            };
            parlour.act(&mut table, &read_action(line))?;
        }
        previous = Some(table);
    }
    Ok(())
}

impl Parlour<'_> {
    fn wants_a_game(&mut self, previous: Option<&Table>) -> Result<bool> {
        let locale = self.locale();
        let question = say!(
            locale,
            if previous.is_some() { "terminal-ask-again" } else { "terminal-ask-play" }
        );
        while let Some(answer) = self.console.ask(&question)? {
            if let Some(agrees) = self.console.agrees(&answer) {
                return Ok(agrees);
            }
            let wants_review = answer.trim_start_matches('/').eq_ignore_ascii_case("review");
            match previous
                .filter(|_| wants_review)
                .and_then(|table| table.review(&self.list, locale))
            {
                Some(review) => self.present(review)?,
                None => self.console.print(&say!(locale, "terminal-yes-or-no"))?,
            }
        }
        Ok(false)
    }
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
