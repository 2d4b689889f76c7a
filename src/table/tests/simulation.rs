//! Simulates four kinds of player on the built-in lists, and checks that they finish in the order
//! of their ability.

use rand::{
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};

use super::*;
use crate::{
    games::{Occasion, ScoringUnit},
    ids::RaceId,
    page::KeyState,
    testing::setup,
    words::{Alphabet, Deck, LetterSet, Odds, Pattern, SecretSource, builtin},
};

const ENGLISH: Alphabet = Alphabet::ENGLISH;
/// The playing styles of players 1 to 4, from the best to the worst.
const PLAYERS: [Style; 4] =
    [Style::Knows, Style::GuessesWell, Style::GuessesBadly, Style::FollowsHints];

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Solves at once, but first calls the consonants where there is money to bank.
    Knows,
    /// Picks the letter that occurs in the most matching entries.
    GuessesWell,
    /// Picks letters at random.
    GuessesBadly,
    /// Plays each hinted letter, and never solves. Hints on the wheel cost money, so there it calls
    /// letters at random while it cannot afford one.
    FollowsHints,
}

struct Simulation {
    list: WordList,
    rng: StdRng,
    now: Time,
    /// Whether the two guessing players always solve when they have one miss left.
    guessers_never_lose: bool,
    /// The points that each player has earned so far.
    points: [i64; 4],
    money: [i64; 4],
}

impl Simulation {
    fn on(list: &str) -> Self {
        Self {
            list: builtin::named(list).unwrap().load(),
            rng: rng(1),
            now: Time(0),
            guessers_never_lose: false,
            points: [0; 4],
            money: [0; 4],
        }
    }

    /// Deals a game and the rest of its match. The deck is seeded from the clock, so calls at the
    /// same time deal the same secrets.
    fn deal(&self, options: &StartOptions, starter: PlayerId) -> (Game, Option<MatchState>) {
        let mut deck = Deck::shuffled(&mut rng(self.now.0 as u64));
        let deal = |draw| deck.deal(Pool::all_of(&self.list), draw);
        let secrets: Vec<_> = options.draws().unwrap().into_iter().flat_map(deal).collect();
        let rounds = options.length.map(|length| MatchState::new(length, &secrets, self.now));
        (options.first_round(&self.list, &secrets, starter).unwrap(), rounds)
    }

    /// Plays a game with all four players at one table, seated in a random order.
    fn play_together(&mut self, options: &StartOptions) {
        let mut players = [1, 2, 3, 4].map(player);
        players.shuffle(&mut self.rng);
        let (game, rounds) = self.deal(options, players[0].id);
        let seating = Seating::new(&players[0], players.to_vec());
        self.play_out(Table::new(setup(options.mode), game, rounds, &seating, self.now));
    }

    /// Has each player play the same secrets at their own table, and returns the finished tables.
    fn play_apart(&mut self, options: &StartOptions, occasion: Occasion) -> [Table; 4] {
        let tables = [1, 2, 3, 4].map(player).map(|player| {
            let (game, rounds) = self.deal(options, player.id);
            let setup = TableSetup { occasion, ..setup(Mode::Solo) };
            Table::new(setup, game, rounds, &Seating::alone(&player), self.now)
        });
        tables.map(|table| self.play_out(table))
    }

    /// Plays every round to its end, adds up what the players earn, and returns the last table.
    fn play_out(&mut self, mut table: Table) -> Table {
        loop {
            while !table.game.is_over() {
                self.now = self.now + Duration::from_secs(10);
                let may_move =
                    |&number: &u64| table.check_may_move(PlayerId(number), self.now).is_ok();
                let movers: Vec<u64> = (1..=4).filter(may_move).collect();
                let mover = *movers.choose(&mut self.rng).unwrap();
                self.take_turn(&mut table, mover);
            }
            for PlayerResult { score, .. } in table.player_results().concat() {
                self.points[score.player.0 as usize - 1] += score.points;
            }
            for (player, prize) in table.result().gains(ScoringUnit::Money) {
                self.money[player.0 as usize - 1] += prize;
            }
            match table.next_round(Pool::all_of(&self.list), self.now, &mut self.rng) {
                Some(next) => table = next,
                None => return table,
            }
        }
    }

    /// Tries the player's moves in order of preference, and makes the first that is allowed.
    fn take_turn(&mut self, table: &mut Table, number: u64) {
        let style = PLAYERS[number as usize - 1];
        if style == Style::FollowsHints {
            self.try_move(table, number, Move::Hint);
        }
        let board = table.board(&self.list);
        let mut attempts = Vec::new();
        if self.wants_to_solve(style, table, &board) {
            attempts.push(solve(&table.game.secret().text));
        }
        let choice = self.choose_letter(style, table, &board);
        attempts.extend(choice.map(letter));
        // On the wheel, a wrong answer is the only way to pass.
        attempts.extend([typed_move("spin", ""), solve("no idea")]);
        assert!(attempts.into_iter().any(|attempt| self.try_move(table, number, attempt)));
    }

    fn wants_to_solve(&self, style: Style, table: &Table, board: &Page) -> bool {
        let letters = ENGLISH.letter_set(&table.game.secret().text);
        let hidden = letters.without(guessed(board));
        match style {
            Style::Knows
                if table.game.scoring_unit() == ScoringUnit::Money
                    && table.turn_if_multiplayer().is_some() =>
            {
                hidden.without(ENGLISH.letter_set(ENGLISH.vowels)).is_empty()
            }
            Style::Knows => true,
            // These players solve once two thirds of the secret's letters are shown.
            Style::GuessesWell | Style::GuessesBadly => {
                hidden.keys().count() * 3 <= letters.keys().count()
                    || self.guessers_never_lose && board.text.contains("1 miss left")
            }
            Style::FollowsHints => false,
        }
    }

    fn choose_letter(&mut self, style: Style, table: &Table, board: &Page) -> Option<char> {
        let secret = &table.game.secret().text;
        let open = board.keys.iter().filter(|key| key.state == KeyState::Open);
        let open: Vec<char> = open.map(|key| key.letter).collect();
        let at_random = open.choose(&mut self.rng).copied();
        match style {
            Style::Knows => open
                .into_iter()
                .find(|&letter| secret.to_uppercase().contains(letter))
                .or(at_random),
            Style::GuessesWell => {
                let pattern = Pattern::from_secret(ENGLISH, secret, guessed(board));
                let odds = Odds::new(&self.list, &pattern, SecretSource::WholeList);
                let odds_of = |letter: &char| odds.of_letter(ENGLISH.key(*letter).unwrap());
                open.into_iter().max_by(|a, b| odds_of(a).total_cmp(&odds_of(b)))
            }
            Style::GuessesBadly => at_random,
            Style::FollowsHints => hinted(board).filter(|it| open.contains(it)).or(at_random),
        }
    }

    fn try_move(&mut self, table: &mut Table, number: u64, attempt: Move) -> bool {
        let pool = Pool::all_of(&self.list);
        table
            .apply_action(&player(number), &Action::Play(attempt), pool, self.now, &mut self.rng)
            .is_ok()
    }
}

/// Returns the letters on a board's line of hits and misses.
fn guessed(board: &Page) -> LetterSet {
    let is_that_line = |line: &&str| line.starts_with("Hits: ") || line.starts_with("Misses: ");
    let line = board.text.lines().find(is_that_line).unwrap_or_default();
    ENGLISH.letter_set(&line.replace("Hits", "").replace("Misses", ""))
}

/// Returns a letter that the board shows as hinted and that no one has guessed yet.
fn hinted(board: &Page) -> Option<char> {
    let mut open =
        ENGLISH.all_letters().without(guessed(board)).keys().map(|key| ENGLISH.letter(key));
    open.find(|letter| {
        board.text.contains(&format!("Try {letter}**"))
            || board.text.contains(&format!("** 💡 {letter}"))
    })
}

/// Asserts that each player has earned more than the next, and resets `earned` to zero.
#[track_caller]
fn assert_in_order(mode: &str, earned: &mut [i64; 4]) {
    let earned = std::mem::take(earned);
    println!("{mode}: {earned:?}");
    assert!(earned.is_sorted_by(|better, worse| better > worse), "{mode}: {earned:?}");
}

#[test]
fn the_better_player_earns_more_points_alone_and_in_company() {
    let mut simulation = Simulation::on("english");
    for (mode, start, occasion) in [
        ("solo", ghost("solo"), Occasion::Shared),
        ("daily", StartOptions::daily(None), Occasion::Daily(Time(0).utc_day())),
        ("race", ghost("race"), Occasion::Race { race: RaceId(1) }),
    ] {
        for _ in 0..40 {
            simulation.play_apart(&start, occasion);
        }
        assert_in_order(mode, &mut simulation.points);
    }
    for mode in ["open", "turns", "teams"] {
        for _ in 0..40 {
            simulation.play_together(&ghost_with(json!({ "mode": mode, "rounds": 10 })));
        }
        assert_in_order(mode, &mut simulation.points);
    }
    simulation.play_together(&start_options("marathon", json!({ "mode": "turns" })));
    assert_in_order("marathon", &mut simulation.points);
}

/// A race ranks by words solved first, so points only decide between racers who solve equally many.
#[test]
fn a_races_podium_has_the_players_in_order_if_those_who_guess_find_their_words() {
    let mut simulation = Simulation { guessers_never_lose: true, ..Simulation::on("english") };
    let start = ghost_with(json!({ "mode": "race", "rounds": 10 }));
    for _ in 0..5 {
        let (game, rounds) = simulation.deal(&start, PlayerId(9));
        let race = Race::new(setup(Mode::Race), game, rounds.unwrap(), None);
        let racers = simulation.play_apart(&start, Occasion::Race { race: RaceId(1) });
        let podium = race.podium(&racers).text;
        assert_contains_all(
            &podium,
            &["🥇 **P1** ·", "🥈 **P2** ·", "🥉 **P3** ·", r"4\. **P4** ·"],
        );
    }
}

#[test]
fn on_the_wheel_the_better_player_earns_more_points_and_banks_more() {
    let mut simulation = Simulation::on("english-phrases");
    for _ in 0..40 {
        simulation.play_apart(&wheel("solo", 1), Occasion::Shared);
    }
    assert_in_order("wheel alone", &mut simulation.points);
    simulation.money = [0; 4];
    for mode in ["turns", "teams"] {
        for _ in 0..150 {
            simulation.play_together(&wheel(mode, 4));
        }
        assert_in_order(&format!("wheel in {mode}"), &mut simulation.points);
        assert_in_order(&format!("money in {mode}"), &mut simulation.money);
    }
}
