//! Renders a puzzle for a board: as tiles, as text and as letter keys.

use super::Puzzle;
use crate::{
    canvas::tiles::{Tile, wrap},
    i18n::{Locale, markdown::escape, say},
    page::{KeyCommand, KeyState, LetterKey},
    words::{Key, LetterSet},
};

/// The maximum number of tiles on a line of text, so that a phone does not wrap inside a word.
const MAX_TILES_PER_LINE: usize = 19;

impl Puzzle<'_> {
    /// Returns a tile for each character of the secret. `just_guessed` is the letter just guessed,
    /// which is highlighted. If `shows_unfound` is true, the letters that were never found are
    /// shown too.
    pub fn tiles(&self, just_guessed: Option<char>, shows_unfound: bool) -> Vec<Tile> {
        let fresh = just_guessed.and_then(|letter| self.alphabet.key(letter));
        let tile = |(position, character)| match self.alphabet.key(character) {
            None if character == ' ' => Tile::Space,
            None => Tile::Symbol(character),
            Some(key) if Some(key) == fresh => Tile::JustFound(character),
            Some(key) if self.guessed.contains(key) => Tile::Found(character),
            Some(_) if !shows_unfound && self.turned.last() == Some(&position) => {
                Tile::JustFound(character)
            }
            Some(_) if self.turned.contains(&position) => Tile::Found(character),
            Some(_) if self.is_answered => Tile::JustFound(character),
            Some(_) if shows_unfound => Tile::NeverFound(character),
            Some(_) => Tile::Hidden,
        };
        self.alphabet.expand_ligatures(&self.entry.text).chars().enumerate().map(tile).collect()
    }

    /// Formats the partly revealed secret as Markdown: a code span for a word, or a code block
    /// wrapped between words for a phrase.
    pub fn revealed_markdown(&self) -> String {
        let tiles = self.tiles(None, false);
        if !tiles.contains(&Tile::Space) {
            return format!("## `{}`", tiles_as_text(&tiles));
        }
        let longest = tiles.split(|&tile| tile == Tile::Space).map(<[Tile]>::len).max();
        let rows = wrap(&tiles, MAX_TILES_PER_LINE.max(longest.unwrap_or(0)), &Tile::Space);
        format!("```\n{}\n```", rows.into_iter().map(tiles_as_text).collect::<Vec<_>>().join("\n"))
    }

    /// Formats the partly revealed secret as one line of small text that starts with `icon`.
    pub fn summary(&self, icon: char) -> String {
        format!("-# {icon} `{}`", tiles_as_text(&self.tiles(None, false)))
    }

    /// Formats the guessed letters as one line: the hits and then the misses, each in the order
    /// guessed. Returns `None` if there are no letters.
    pub fn guessed_line(
        &self,
        locale: Locale,
        letters: impl Iterator<Item = char>,
    ) -> Option<String> {
        let (hits, misses) = self.hits_and_misses(letters);
        let part = |id, letters: Vec<String>, mark| {
            (!letters.is_empty())
                .then(|| say!(locale, id, letters = format!("{mark}{}{mark}", letters.join(" "))))
        };
        let parts = [part("letters-hit", hits, "**"), part("letters-missed", misses, "~~")];
        parts.into_iter().flatten().reduce(|hits, misses| format!("{hits} · {misses}"))
    }

    /// Describes the puzzle for alt text: each tile in turn, and then those of the guessed
    /// `letters` that missed. If `is_over`, it spells out the whole secret.
    pub fn alt_text(
        &self,
        locale: Locale,
        letters: impl Iterator<Item = char>,
        is_over: bool,
    ) -> String {
        let blank = say!(locale, "alt-blank");
        let spoken = |tile| match tile {
            Tile::Hidden => blank.clone(),
            Tile::Space => say!(locale, "alt-space"),
            Tile::Found(shown)
            | Tile::JustFound(shown)
            | Tile::NeverFound(shown)
            | Tile::Symbol(shown) => shown.to_string(),
        };
        let tiles: Vec<String> = self.tiles(None, is_over).into_iter().map(spoken).collect();
        let (_, misses) = self.hits_and_misses(letters);
        if misses.is_empty() {
            return format!("{}.", tiles.join(", "));
        }
        format!("{}. {}", tiles.join(", "), say!(locale, "alt-misses", letters = misses.join(", ")))
    }

    /// Returns the lines for the category and, if `with_clue` is true, the clue. Empty ones are
    /// left out, and the secret is masked in them until the game is over.
    pub fn category_and_clue_lines(
        &self,
        locale: Locale,
        with_clue: bool,
        is_over: bool,
    ) -> Vec<String> {
        let shown =
            |note: &str| (!note.is_empty()).then(|| escape(&self.mask_secret(note, is_over)));
        let category =
            shown(&self.entry.category).map(|text| say!(locale, "category", category = text));
        let clue = shown(&self.entry.clue).map(|text| say!(locale, "clue", clue = text));
        category.into_iter().chain(clue.filter(|_| with_clue)).collect()
    }

    /// Replaces the secret with an ellipsis wherever it occurs in a category or clue. Once the game
    /// is over, the text is returned unchanged.
    pub fn mask_secret(&self, note: &str, is_over: bool) -> String {
        if is_over {
            return note.to_owned();
        }
        let answer = self.normalised_answer();
        let words: Vec<&str> = note.split_inclusive(|c: char| !c.is_alphabetic()).collect();
        let mut shown = String::new();
        let mut rest = &words[..];
        while let Some(word) = rest.first() {
            let spelling = self.words_that_spell(&answer, rest);
            match spelling.and_then(<[&str]>::last) {
                Some(last) => shown.extend(["…", last.trim_start_matches(char::is_alphabetic)]),
                None => shown.push_str(word),
            }
            rest = &rest[spelling.map_or(1, <[&str]>::len)..];
        }
        shown
    }

    /// Returns a keyboard key for each letter in `wanted`, marked as open, hit or miss. Pressing
    /// one runs `command`.
    pub fn keys(&self, wanted: LetterSet, command: KeyCommand) -> Vec<LetterKey> {
        let present = self.secret_letters();
        let letter_key = |(key, letter): (Key, char)| {
            let state = if !self.guessed.contains(key) {
                KeyState::Open
            } else if present.contains(key) {
                KeyState::Hit
            } else {
                KeyState::Miss
            };
            LetterKey { letter, state, command }
        };
        self.alphabet.keyboard().filter(|&(key, _)| wanted.contains(key)).map(letter_key).collect()
    }

    fn hits_and_misses(&self, letters: impl Iterator<Item = char>) -> (Vec<String>, Vec<String>) {
        let (mut hits, mut misses) = (Vec::new(), Vec::new());
        for letter in letters {
            let group = if self.occurrences(letter) > 0 { &mut hits } else { &mut misses };
            group.push(letter.to_string());
        }
        (hits, misses)
    }

    /// Returns the leading items of `words` that together spell `answer`, or `None` if they do not.
    fn words_that_spell<'w>(&self, answer: &str, words: &'w [&'w str]) -> Option<&'w [&'w str]> {
        let mut spelled = String::new();
        for (place, word) in words.iter().enumerate() {
            spelled += &self.normalise(word);
            if spelled.is_empty() || !answer.starts_with(&spelled) {
                return None;
            } else if spelled == answer {
                return Some(&words[..=place]);
            }
        }
        None
    }
}

/// Formats tiles as text, separated by spaces and with an underscore for each letter not found.
fn tiles_as_text(tiles: &[Tile]) -> String {
    let character = |tile: &Tile| match *tile {
        Tile::Hidden | Tile::NeverFound(_) => '_',
        Tile::Space => ' ',
        Tile::Found(shown) | Tile::JustFound(shown) | Tile::Symbol(shown) => shown,
    };
    tiles.iter().flat_map(|tile| [' ', character(tile)]).skip(1).collect()
}
