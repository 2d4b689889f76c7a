//! How a game of Ghost Word begins: on a secret from a list, or on one that a player typed.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Ghost, GhostRefusal};
use crate::{
    games::{GameOptions, Length, Mode, Progress, Start},
    ids::PlayerId,
    refusal::Refusal,
    words::{Alphabet, Catalogue, Draw, Entry, Kind, ListChoice, ListWish, Tier, WordList, tidy},
};

pub const MAX_ROUNDS: usize = 20;
/// A marathon's words in order. After them the poltergeist plays on.
const MARATHON: [(Difficulty, usize); 3] =
    [(Difficulty::Easy, 3), (Difficulty::Normal, 5), (Difficulty::Hard, 4)];

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
    Poltergeist,
}

#[derive(Clone, Debug)]
pub enum GhostOptions {
    Drawn(Wishes),
    Challenge { secret: String, clue: String },
}

/// How secrets from a list are to be played.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    /// In a marathon, that of the first word.
    pub difficulty: Option<Difficulty>,
    pub shows_clues: bool,
}

pub fn start(mode: Mode, list: ListWish, length: Option<Length>, wishes: Wishes) -> Start {
    // Teams and racers want their podium even after one word.
    let length = length.or(matches!(mode, Mode::Teams | Mode::Race).then_some(Length::Rounds(1)));
    let options = GameOptions::Ghost(GhostOptions::Drawn(wishes));
    Start { mode, length, minutes: None, list, options }
}

pub fn marathon(mode: Mode, list: ListWish) -> Start {
    let wishes = Wishes { difficulty: Some(Difficulty::in_marathon(1)), shows_clues: false };
    start(mode, list, Some(Length::Marathon), wishes)
}

pub fn challenge(mode: Mode, secret: &str, clue: &str) -> Start {
    let options = GhostOptions::Challenge { secret: secret.to_owned(), clue: clue.to_owned() };
    let options = GameOptions::Ghost(options);
    Start { mode, length: None, minutes: None, list: ListWish::Default, options }
}

impl Difficulty {
    /// Rounds count from 1.
    fn in_marathon(round: usize) -> Self {
        let mut words =
            MARATHON.iter().flat_map(|&(difficulty, count)| repeat_n(difficulty, count));
        words.nth(round - 1).unwrap_or(Self::Poltergeist)
    }

    pub(super) fn tier(self) -> Option<Tier> {
        match self {
            Self::Easy => Some(Tier::Easy),
            Self::Normal => Some(Tier::Normal),
            Self::Hard => Some(Tier::Hard),
            Self::Poltergeist => None,
        }
    }

    fn draw(self, count: usize) -> Draw {
        match self {
            // It takes only its length from the draw, and uses up the word that it ends on. So its
            // later rounds are drawn as they come.
            Self::Poltergeist => Draw { uses_up: false, ..Draw::any(1) },
            _ => Draw { tier: self.tier(), ..Draw::any(count) },
        }
    }
}

impl GhostOptions {
    pub fn written(&self) -> Option<[&str; 2]> {
        let Self::Challenge { secret, clue } = self else { return None };
        Some([secret, clue])
    }

    pub fn choose_list(&self, wish: &ListWish, lists: &Catalogue) -> Result<ListChoice, Refusal> {
        match self {
            Self::Drawn(_) => lists.choose(wish, Kind::Words),
            Self::Challenge { secret, .. } => Ok(list_for_challenge(kind_of(secret), lists)),
        }
    }

    pub fn draws(&self, mode: Mode, length: Option<Length>) -> Result<Vec<Draw>, Refusal> {
        let Self::Drawn(Wishes { difficulty, shows_clues }) = *self else { return Ok(Vec::new()) };
        let count = length.map_or(1, Length::most_rounds);
        match difficulty {
            _ if length == Some(Length::Marathon) => {
                Ok(MARATHON.iter().map(|&(difficulty, count)| difficulty.draw(count)).collect())
            }
            Some(Difficulty::Poltergeist) if mode == Mode::Race => {
                Err(GhostRefusal::PoltergeistCannotRace.into())
            }
            Some(Difficulty::Poltergeist) if shows_clues => {
                Err(GhostRefusal::PoltergeistHasNoClue.into())
            }
            Some(difficulty) => Ok(vec![difficulty.draw(count)]),
            None => Ok(vec![Draw::any(count)]),
        }
    }

    pub fn begin(
        &self,
        list: &WordList,
        secrets: &[Entry],
        starter: PlayerId,
    ) -> Result<Ghost, Refusal> {
        match self {
            Self::Drawn(wishes) => {
                let ghost =
                    Ghost::new(list.alphabet, list.kind, secrets[0].clone(), wishes.difficulty);
                Ok(Ghost { shows_clue: wishes.shows_clues, ..ghost })
            }
            Self::Challenge { secret, clue } => {
                Ghost::challenge(list.alphabet, starter, secret, clue)
            }
        }
    }
}

impl Ghost {
    pub(in crate::games) fn again(
        &self,
        mode: Mode,
        list: ListWish,
        length: Option<Length>,
    ) -> Start {
        if length == Some(Length::Marathon) {
            return marathon(mode, list);
        }
        start(
            mode,
            list,
            length,
            Wishes { difficulty: self.difficulty, shows_clues: self.shows_clue },
        )
    }

    pub(in crate::games) fn next_round(&self, progress: Progress, secret: Entry) -> Self {
        let difficulty = match progress.length {
            Length::Rounds(_) => self.difficulty,
            Length::Marathon => Some(Difficulty::in_marathon(progress.round())),
        };
        let mut next = Self::new(self.alphabet, self.kind, secret, difficulty);
        next.shows_clue = self.shows_clue;
        // Once the list is used up, it may hide anywhere again.
        if next.is_poltergeist() && !progress.has_had(&next.secret.text) {
            next.spent = progress.earlier.iter().map(|round| round.answer.clone()).collect();
        }
        next
    }

    pub(super) fn new(
        alphabet: Alphabet,
        kind: Kind,
        secret: Entry,
        difficulty: Option<Difficulty>,
    ) -> Self {
        Self {
            alphabet,
            kind,
            secret,
            difficulty,
            setter: None,
            shows_clue: false,
            spent: Vec::new(),
            moves: Vec::new(),
            shown_answers: Vec::new(),
            dodges: (difficulty == Some(Difficulty::Poltergeist)).then_some(0),
            abandoned: false,
        }
    }

    pub(super) fn challenge(
        alphabet: Alphabet,
        setter: PlayerId,
        secret: &str,
        clue: &str,
    ) -> Result<Self, Refusal> {
        let kind = kind_of(secret);
        let secret = tidy(secret);
        kind.check(alphabet, &secret).map_err(|flaw| GhostRefusal::Unplayable(flaw, alphabet))?;
        let text = kind.played(alphabet, &secret).into_owned();
        let clue = tidy(clue).chars().take(Entry::MAX_CLUE).collect();
        let secret = Entry { text, clue, ..Entry::default() };
        Ok(Self { setter: Some(setter), ..Self::new(alphabet, kind, secret, None) })
    }
}

fn kind_of(secret: &str) -> Kind {
    if tidy(secret).chars().all(char::is_alphabetic) { Kind::Words } else { Kind::Phrases }
}

/// A challenge is in the alphabet of the server's words, and counts matches in its default list of
/// that kind unless that has another alphabet.
fn list_for_challenge(kind: Kind, lists: &Catalogue) -> ListChoice {
    let (words, same_kind) = (lists.default_list(Kind::Words), lists.default_list(kind));
    let list = if same_kind.alphabet == words.alphabet { same_kind } else { words };
    ListChoice { kind, ..list }
}
