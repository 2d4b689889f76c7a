//! How a game of Ghost Word begins: on a secret from a list, or on one that a player typed.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Ghost, GhostRefusal};
use crate::{
    games::{GameOptions, Mode, Start},
    ids::PlayerId,
    refusal::Refusal,
    words::{
        Alphabet, Catalogue, Draw, Entry, Kind, ListChoice, ListId, ListWish, Tier, WordList, tidy,
    },
};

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
    Drawn(Option<Difficulty>),
    Challenge { secret: String, clue: String },
}

pub fn start(mode: Mode, list: ListWish, difficulty: Option<Difficulty>) -> Start {
    Start { mode, list, options: GameOptions::Ghost(GhostOptions::Drawn(difficulty)) }
}

pub fn challenge(mode: Mode, secret: &str, clue: &str) -> Start {
    let options = GhostOptions::Challenge { secret: secret.to_owned(), clue: clue.to_owned() };
    Start { mode, list: ListWish::Default, options: GameOptions::Ghost(options) }
}

impl GhostOptions {
    pub fn needs_company(&self) -> bool {
        matches!(self, Self::Challenge { .. })
    }

    pub fn choose_list(&self, wish: &ListWish, lists: &Catalogue) -> Result<ListChoice, Refusal> {
        match self {
            Self::Drawn(_) => lists.choose(wish, Kind::Words),
            Self::Challenge { secret, .. } => Ok(list_for_challenge(kind_of(secret), lists)),
        }
    }

    pub fn draw(&self) -> Draw {
        let from = |tier| Draw { tier: Some(tier), ..Draw::any(1) };
        match self {
            Self::Drawn(None) => Draw::any(1),
            Self::Drawn(Some(Difficulty::Easy)) => from(Tier::Easy),
            Self::Drawn(Some(Difficulty::Normal)) => from(Tier::Normal),
            Self::Drawn(Some(Difficulty::Hard)) => from(Tier::Hard),
            // It takes only its length from the draw.
            Self::Drawn(Some(Difficulty::Poltergeist)) => Draw { uses_up: false, ..Draw::any(1) },
            Self::Challenge { .. } => Draw::any(0),
        }
    }

    pub fn begin(
        &self,
        list: &WordList,
        mut secrets: Vec<Entry>,
        starter: PlayerId,
    ) -> Result<Ghost, Refusal> {
        match self {
            Self::Drawn(difficulty) => {
                let secret = secrets.pop().expect("the draw asked for one");
                Ok(Ghost::new(list.alphabet, list.kind, secret, *difficulty))
            }
            Self::Challenge { secret, clue } => {
                Ghost::challenge(list.alphabet, starter, secret, clue)
            }
        }
    }
}

impl Ghost {
    pub(in crate::games) fn again(&self, mode: Mode, list: ListWish) -> Start {
        start(mode, list, self.difficulty)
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
            moves: Vec::new(),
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
        let text = kind
            .admit(alphabet, &tidy(secret))
            .map_err(|flaw| GhostRefusal::Unplayable(flaw, alphabet))?;
        let clue = tidy(clue).chars().take(Entry::MAX_CLUE).collect();
        let secret = Entry { text, clue, category: String::new() };
        Ok(Self { setter: Some(setter), ..Self::new(alphabet, kind, secret, None) })
    }
}

fn kind_of(secret: &str) -> Kind {
    if tidy(secret).chars().all(char::is_alphabetic) { Kind::Words } else { Kind::Phrases }
}

/// A challenge is in the alphabet that the server plays, and counts matches in a list of that
/// alphabet if there is one.
fn list_for_challenge(kind: Kind, lists: &Catalogue) -> ListChoice {
    let words = lists.default_list(Kind::Words);
    let alphabet = if words.is_stand_in { lists.alphabet } else { words.alphabet };
    let id = [lists.default_list(kind), words]
        .into_iter()
        .find(|list| list.alphabet == alphabet)
        .map_or(ListId::Empty(alphabet), |list| list.id);
    ListChoice { id, kind, alphabet, is_stand_in: false }
}
