//! Hosting any game at a prompt: no clock runs, and nothing is stored.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::Args;
use rand::{SeedableRng, rngs::StdRng};

use super::Console;
use crate::{
    board::Board,
    calendar::Time,
    canvas,
    games::{Occasion, Start},
    ids::PlayerId,
    player::Player,
    refusal::Refusal,
    table::{Action, Seating, Setup, Table, TurnLimit},
    voice::{markdown, say},
    words::{Deck, ListId, WordList},
};

#[derive(Args, Default)]
pub struct GameArgs {
    /// Makes the secrets and spins repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Writes the picture to this PNG file on each move
    #[arg(long, value_name = "PATH")]
    picture: Option<PathBuf>,
}

pub struct TerminalHost<'a> {
    pub console: &'a mut Console,
    pub list: WordList,
    deck: Deck,
    rng: StdRng,
    picture: Option<PathBuf>,
    picture_size: u32,
}

impl<'a> TerminalHost<'a> {
    pub fn new(
        console: &'a mut Console,
        list: WordList,
        args: GameArgs,
        picture_size: u32,
    ) -> Self {
        let mut rng = args.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
        let deck = Deck::shuffled(&mut rng);
        Self { console, list, deck, rng, picture: args.picture, picture_size }
    }

    /// Shows the first board. With no `names`, someone plays alone.
    pub fn start(&mut self, start: &Start, names: &[String]) -> Result<Table> {
        let locale = self.console.locale;
        let lone_name = [say!(locale, "terminal-player")];
        let names = if names.is_empty() { &lone_name } else { names };
        let players: Vec<Player> =
            (1..).zip(names).map(|(id, name)| Player::new(PlayerId(id), name)).collect();
        let seating = Seating { starter: players[0].clone(), players };

        let refused = |refusal: Refusal| anyhow!(markdown::strip(&refusal.explain(locale)));
        let secrets = self.deck.deal(&self.list, start.draw().map_err(refused)?);
        let game = start.begin(&self.list, secrets, seating.starter.id).map_err(refused)?;
        let setup = Setup {
            mode: start.mode,
            list: ListId::Empty(self.list.alphabet),
            locale,
            turn_limit: TurnLimit::Unlimited,
            gives_points: false,
            is_stand_in: false,
            occasion: Occasion::Shared,
        };
        let table = Table::new(setup, game, &seating, Time::default());
        self.show(&table)?;
        Ok(table)
    }

    /// Acts for the player to move, and shows the new board or the refusal.
    pub fn act(&mut self, table: &mut Table, action: &Action) -> Result<()> {
        let player = table.names.player(table.to_move().unwrap_or(table.starter));
        match table.act(&player, action, &self.list, Time::default(), &mut self.rng) {
            Ok(()) => self.show(table),
            Err(refusal) => self.console.print(&refusal.explain(self.console.locale)),
        }
    }

    pub fn present(&mut self, board: Board) -> Result<()> {
        self.console.print(&format!("\n{}", board.text))?;
        if let (Some(path), Some(picture)) = (&self.picture, board.picture) {
            let file = canvas::render(&*picture.scene, self.picture_size);
            std::fs::write(path, file)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    fn show(&mut self, table: &Table) -> Result<()> {
        let mut board = table.board(&self.list);
        // No one can be mentioned here, or press Join.
        if let Some(player) = table.to_move() {
            let name = table.names.bold(player);
            let invitation = format!("\n{}", say!(self.console.locale, "seats-one", name = &name));
            board.text = board.text.replace(&player.mention(), &name).replace(&invitation, "");
        }
        if let Some(sketch) = table.game.sketch() {
            self.console.print_verbatim(&format!("\n{sketch}"))?;
        }
        self.present(board)
    }
}
