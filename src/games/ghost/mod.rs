//! Ghost Word: guess the letters before the ghost has faded.

mod board;
mod figure;
mod picture;
mod poltergeist;
mod review;
#[cfg(test)]
mod tests;

pub use picture::sketch;
use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Flow, Move, POINTS_FOR_A_HINT, POINTS_FOR_A_LETTER, POINTS_FOR_FINISHING, Played, PlayerId,
    Score,
    puzzle::{Hint, Puzzle},
};
use crate::{
    refusal::Refusal,
    words::{Alphabet, Entry, Kind, Tier, WordList},
};

pub const MAX_MISSES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
    Poltergeist,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Poltergeist];

    pub fn code(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Poltergeist => "poltergeist",
        }
    }

    pub fn tier(self) -> Option<Tier> {
        match self {
            Self::Easy => Some(Tier::Easy),
            Self::Normal => Some(Tier::Normal),
            Self::Hard => Some(Tier::Hard),
            Self::Poltergeist => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ghost {
    #[serde(rename = "language")]
    alphabet: Alphabet,
    kind: Kind,
    /// For the poltergeist, merely one secret that fits all it has said.
    secret: Entry,
    pub difficulty: Option<Difficulty>,
    /// Who thought of the secret, in a challenge.
    pub setter: Option<PlayerId>,
    moves: Vec<Played<Step>>,
    abandoned: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Step {
    Letter(char),
    /// In the form that [`Puzzle::reduce`] gives.
    Answer(String),
    Hint(Hint),
}

impl Ghost {
    pub fn new(list: &WordList, secret: Entry, difficulty: Option<Difficulty>) -> Self {
        let WordList { alphabet, kind, .. } = *list;
        Self {
            alphabet,
            kind,
            secret,
            difficulty,
            setter: None,
            moves: Vec::new(),
            abandoned: false,
        }
    }

    /// A game on a secret that a player typed.
    pub fn challenge(
        alphabet: Alphabet,
        setter: PlayerId,
        secret: &str,
        clue: &str,
    ) -> Result<Self, Refusal> {
        let secret = crate::words::tidy(secret);
        let kind =
            if secret.chars().all(char::is_alphabetic) { Kind::Words } else { Kind::Phrases };
        let text =
            kind.admit(alphabet, &secret).map_err(|flaw| Refusal::Unplayable(flaw, alphabet))?;
        let clue = crate::words::tidy(clue).chars().take(Entry::MAX_CLUE).collect();
        let secret = Entry { text, clue, category: String::new() };
        let setter = Some(setter);
        Ok(Self {
            alphabet,
            kind,
            secret,
            difficulty: None,
            setter,
            moves: Vec::new(),
            abandoned: false,
        })
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub(super) fn play(
        &mut self,
        player: PlayerId,
        attempt: &Move,
        list: &WordList,
        rng: &mut impl Rng,
    ) -> Result<Flow, Refusal> {
        let step = self.read(attempt, list)?;
        if self.difficulty == Some(Difficulty::Poltergeist) {
            self.dodge(&step, list, rng);
        }
        let flow = match step {
            Step::Hint(_) => Flow::Advice,
            _ if self.is_miss(&step) => Flow::Miss,
            _ => Flow::PassTurn,
        };
        Played(player, step).record_in(&mut self.moves, |step| matches!(step, Step::Hint(_)));
        Ok(flow)
    }

    pub(super) fn abandon(&mut self) {
        self.abandoned = true;
    }

    pub fn is_over(&self) -> bool {
        self.abandoned || self.misses() >= MAX_MISSES || self.puzzle().is_solved()
    }

    pub fn misses(&self) -> usize {
        self.steps().filter(|step| self.is_miss(step)).count()
    }

    pub fn winner(&self) -> Option<PlayerId> {
        self.moves.last().filter(|_| self.puzzle().is_solved()).map(|Played(player, _)| *player)
    }

    pub(super) fn scores(&self) -> Vec<Score> {
        let mut scores = Vec::new();
        for Played(player, step) in &self.moves {
            let score = Score::of(&mut scores, *player);
            match step {
                Step::Hint(_) => score.points += POINTS_FOR_A_HINT,
                _ if self.is_miss(step) => score.misses += 1,
                Step::Letter(_) => score.points += POINTS_FOR_A_LETTER,
                Step::Answer(_) => {}
            }
        }
        if let Some(winner) = self.winner() {
            let score = Score::of(&mut scores, winner);
            score.won = true;
            score.points += POINTS_FOR_FINISHING;
        }
        scores
    }

    fn read(&self, attempt: &Move, list: &WordList) -> Result<Step, Refusal> {
        let puzzle = self.puzzle();
        match attempt {
            Move::Letter(typed) => {
                let key = puzzle.read_letter(typed)?;
                puzzle.check_unused(key)?;
                Ok(Step::Letter(self.alphabet.letter(key)))
            }
            Move::Solve(typed) => {
                let answer = puzzle.reduce(typed);
                let letters = puzzle.answer().chars().count();
                if answer.chars().count() != letters {
                    Err(Refusal::WrongLength { letters })
                } else if self.was_answered(&answer) {
                    Err(Refusal::AlreadyAnswered)
                } else {
                    Ok(Step::Answer(answer))
                }
            }
            Move::Hint => puzzle.advise(list, self.alphabet.all_letters()).map(Step::Hint),
            Move::Spin | Move::Vowel(_) => Err(Refusal::NoWheelHere),
        }
    }

    fn puzzle(&self) -> Puzzle<'_> {
        let guessed = self.letters().filter_map(|letter| self.alphabet.key(letter)).collect();
        let is_answered =
            self.steps().any(|step| matches!(step, Step::Answer(_)) && !self.is_miss(step));
        Puzzle { guessed, is_answered, ..self.blank_puzzle() }
    }

    fn blank_puzzle(&self) -> Puzzle<'_> {
        Puzzle::new(self.alphabet, &self.secret)
    }

    fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> {
        self.moves.iter().map(|Played(_, step)| step)
    }

    fn letters(&self) -> impl Iterator<Item = char> {
        self.steps().filter_map(|step| match step {
            Step::Letter(letter) => Some(*letter),
            _ => None,
        })
    }

    fn was_answered(&self, answer: &str) -> bool {
        self.steps().any(|step| matches!(step, Step::Answer(given) if given == answer))
    }

    fn is_miss(&self, step: &Step) -> bool {
        match step {
            Step::Letter(letter) => self.blank_puzzle().occurrences(*letter) == 0,
            Step::Answer(answer) => *answer != self.blank_puzzle().answer(),
            Step::Hint(_) => false,
        }
    }
}
