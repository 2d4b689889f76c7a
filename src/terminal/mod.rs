//! The commands that need no token, network or database.

mod console;
mod ghost;
mod lists;
mod wheel;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
pub use console::Console;
pub use ghost::{PlayArgs, play};
pub use lists::{StatsArgs, WordsArgs, stats, words};
use rand::{SeedableRng, rngs::StdRng};
pub use wheel::{WheelArgs, wheel};

use crate::{
    canvas,
    games::{Board, Game, Player},
    table::{Action, Mode, Setup, Table, Time},
    voice::{Locale, say},
    words::{ListId, WordList},
};

#[derive(Args, Default)]
struct GameArgs {
    /// Makes the secrets and spins repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Writes the picture to this PNG file on each move
    #[arg(long, value_name = "PATH")]
    picture: Option<PathBuf>,
}

/// What a run of games in a terminal shares.
struct Parlour<'a> {
    console: &'a mut Console,
    list: WordList,
    rng: StdRng,
    picture: Option<PathBuf>,
    picture_size: u32,
}

impl<'a> Parlour<'a> {
    fn new(console: &'a mut Console, list: WordList, args: GameArgs, picture_size: u32) -> Self {
        let rng = args.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
        Self { console, list, rng, picture: args.picture, picture_size }
    }

    fn locale(&self) -> Locale {
        self.console.locale
    }

    fn lone_player(&self) -> Player {
        Player::new(1, &say!(self.locale(), "terminal-player"))
    }

    /// The first of `players` begins. No clock runs in a terminal.
    fn table(&self, game: Game, players: &[Player]) -> Table {
        let setup = Setup {
            mode: if players.len() > 1 { Mode::Turns } else { Mode::Solo },
            list: ListId::Empty(self.list.alphabet),
            locale: self.locale(),
            turn_seconds: 0,
            gives_points: false,
            is_stand_in: false,
            daily: None,
        };
        Table::new(setup, game, &players[0], players, Time::default())
    }

    /// Acts for the player to move, and shows the new board or the refusal.
    fn act(&mut self, table: &mut Table, action: &Action) -> Result<()> {
        let player = table.names.player(table.to_move().unwrap_or(table.starter));
        match table.act(&player, action, &self.list, Time::default(), &mut self.rng) {
            Ok(()) => self.show(table),
            Err(refusal) => self.console.print(&refusal.explain(self.locale())),
        }
    }

    fn show(&mut self, table: &Table) -> Result<()> {
        let mut board = table.board(&self.list);
        if let Some(player) = table.to_move() {
            let name = table.names.bold(player);
            let invitation = format!("\n{}", say!(self.locale(), "seats-one", name = &name));
            board.text = board.text.replace(&player.mention(), &name).replace(&invitation, "");
        }
        if let Game::Ghost(ghost) = &table.game {
            self.console.print_verbatim(&format!("\n{}", crate::games::ghost::sketch(ghost)))?;
        }
        self.present(board)
    }

    fn present(&mut self, board: Board) -> Result<()> {
        self.console.print(&format!("\n{}", board.text))?;
        if let (Some(path), Some(picture)) = (&self.picture, board.picture) {
            let file = canvas::render(&*picture.scene, self.picture_size);
            std::fs::write(path, file)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }
}
