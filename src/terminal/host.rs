//! Runs any game in the terminal, with no turn timer and no storage.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use clap::Args;
use rand::{SeedableRng, rngs::StdRng};

use super::Console;
use crate::{
    calendar::Time,
    canvas,
    games::{Mode, Side, StartOptions},
    i18n::{markdown, say},
    ids::PlayerId,
    page::Page,
    player::{NameFilter, Player},
    refusal::Refusal,
    table::{Action, MAX_SEATS, PreparedStart, Seating, Table, TableSetup},
    words::{Deck, Pool, WordList},
};

#[derive(Args, Default)]
pub struct GameArgs {
    /// Takes turns, such as `--players Ana,Ben`
    #[arg(long, value_name = "NAMES", value_delimiter = ',', num_args = 1..)]
    pub players: Vec<String>,
    /// Makes the secrets and spins repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Writes the picture to this PNG file on each move
    #[arg(long, value_name = "PATH")]
    picture: Option<PathBuf>,
}

impl GameArgs {
    /// Returns the list file: `given`, or else the last `--players` value if it names a file, which
    /// is then removed from the players. `--players` accepts space-separated names, so it swallows
    /// a file that follows it. Fails if there are too many players.
    pub fn take_file(&mut self, given: Option<PathBuf>) -> Result<Option<PathBuf>> {
        let is_file = |last: &mut String| Path::new(last).is_file();
        let file = given.or_else(|| self.players.pop_if(is_file).map(PathBuf::from));
        ensure!(self.players.len() <= MAX_SEATS, "--players takes at most {MAX_SEATS} names");
        Ok(file)
    }

    /// Returns `Mode::Turns` if any players are named, and otherwise `Mode::Solo`.
    pub fn mode(&self) -> Mode {
        if self.players.is_empty() { Mode::Solo } else { Mode::Turns }
    }
}

/// Stands in for `Host` at the prompt: it holds the list, the players and the deck, and starts
/// tables, applies moves and prints boards.
pub struct TerminalHost<'a> {
    pub console: &'a Console,
    pub list: WordList,
    /// The players in turn order. There is always at least one.
    players: Vec<Player>,
    deck: Deck,
    rng: StdRng,
    picture_path: Option<PathBuf>,
    /// The side of the square picture, in pixels.
    picture_size: u32,
}

impl<'a> TerminalHost<'a> {
    pub fn new(console: &'a Console, list: WordList, args: GameArgs, picture_size: u32) -> Self {
        let mut rng = args.seed.map_or_else(rand::make_rng, StdRng::seed_from_u64);
        let deck = Deck::shuffled(&mut rng);
        let mut names = args.players;
        if names.is_empty() {
            names.push(say!(console.locale, "terminal-player"));
        }
        let players =
            (1..).zip(names).map(|(id, name)| Player::new(PlayerId(id), &name, "")).collect();
        Self { console, list, players, deck, rng, picture_path: args.picture, picture_size }
    }

    /// Deals the secrets, creates a table and prints its first board. A refused start is returned
    /// as an error.
    pub fn start(&mut self, start: &StartOptions) -> Result<Table> {
        let locale = self.console.locale;
        let seating = Seating::new(&self.players[0], self.players.clone());
        let refused = |refusal: Refusal| anyhow!(markdown::strip(&refusal.explain(locale)));
        let mut secrets = Vec::new();
        let drawn = self.deck.drawn_ids(&self.list);
        let pool = Pool::all_of(&self.list).with_drawn(&drawn);
        for draw in start.draws().map_err(refused)? {
            secrets.extend(if draw.marks_as_played {
                self.deck.deal(pool, draw)
            } else {
                Deck::sample(pool, draw, &mut self.rng)
            });
        }
        let setup = TableSetup::unstored(start.mode, self.list.alphabet, locale);
        let prepared = PreparedStart { options: start.clone(), secrets, setup, marathon_record: 0 };
        let mut table =
            prepared.into_table(&self.list, Some(&seating), Time::default()).map_err(refused)?;
        table.filter = NameFilter::OFF;
        self.print_table(&table)?;
        Ok(table)
    }

    /// Applies an action for the player whose turn it is. Prints the refusal, or else the new board
    /// and any next round or podium.
    pub fn act(&mut self, table: &mut Table, action: &Action) -> Result<()> {
        let player =
            table.roster.player(table.to_move().and_then(Side::player).unwrap_or(table.starter));
        let drawn = self.deck.drawn_ids(&self.list);
        let pool = Pool::all_of(&self.list).with_drawn(&drawn);
        if let Err(refusal) =
            table.apply_action(&player, action, pool, Time::default(), &mut self.rng)
        {
            return self.console.print(&refusal.explain(self.console.locale));
        }
        if table.game.is_over() && table.game.swaps_secret() {
            self.deck.mark_drawn(pool, &table.game.secret().text);
        }
        self.print_table(table)?;
        if let Some(next) = table.next_round(pool, Time::default(), &mut self.rng) {
            *table = next;
            self.print_table(table)?;
        } else if let Some(podium) = table.podium() {
            self.print_page(podium)?;
        }
        Ok(())
    }

    /// Prints a page's text, and writes its picture to the `--picture` file if one was given.
    pub fn print_page(&self, page: Page) -> Result<()> {
        self.console.print(&format!("\n{}", page.text))?;
        if let (Some(path), Some(picture)) = (&self.picture_path, page.picture) {
            let file = canvas::render(&*picture.scene, self.picture_size);
            std::fs::write(path, file)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    /// Prints a table's board, below the game's ASCII art if it has any.
    fn print_table(&self, table: &Table) -> Result<()> {
        let mut board = table.board(&self.list);
        // A terminal has no mentions and no Join button, so the mention becomes a name and the
        // invitation to join is removed.
        if let Some(Side::Player(player)) = table.to_move() {
            let name = table.names(self.console.locale).bold(player);
            let invitation = format!("\n{}", say!(self.console.locale, "seats-one", name = &name));
            board.text = board.text.replace(&player.mention(), &name).replace(&invitation, "");
        }
        if let Some(sketch) = table.game.ascii_art() {
            self.console.print_verbatim(&format!("\n{sketch}"))?;
        }
        self.print_page(board)
    }
}
