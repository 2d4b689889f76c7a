//! A secret seen through the letters guessed so far: what both games are made of.

use super::{KeyCap, KeyState};
use crate::{
    canvas::tiles::{Tile, wrap},
    refusal::Refusal,
    voice::{self, Locale, markdown::escape, say},
    words::{Alphabet, Entry, Key, Letters, Pattern, WordList, solver, tidy},
};

/// The most tiles on a line of text, so that a phone does not break it inside a word.
const TILES_A_LINE: usize = 19;

#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub alphabet: Alphabet,
    pub entry: &'a Entry,
    pub guessed: Letters,
    /// Whether someone gave the whole answer.
    pub is_answered: bool,
}

impl<'a> Puzzle<'a> {
    pub fn new(alphabet: Alphabet, entry: &'a Entry) -> Self {
        Self { alphabet, entry, guessed: Letters::default(), is_answered: false }
    }

    /// The key that a typed guess means, if it is one letter of this alphabet.
    pub fn read_letter(&self, typed: &str) -> Result<Key, Refusal> {
        let typed = tidy(typed);
        let mut characters = typed.chars();
        let (character, None) = (characters.next().unwrap_or(' '), characters.next()) else {
            return Err(Refusal::NotOneLetter);
        };
        let mut keys = self.alphabet.keys_of(&typed);
        // ß is played as SS, so it is a guess of S.
        keys.dedup();
        match keys[..] {
            [key] if character.is_ascii() || self.takes_accents() => Ok(key),
            _ => Err(Refusal::NotALetter(self.alphabet)),
        }
    }

    pub fn check_unused(&self, key: Key) -> Result<(), Refusal> {
        match self.guessed.contains(key) {
            true => Err(Refusal::AlreadyGuessed(self.alphabet.letter(key))),
            false => Ok(()),
        }
    }

    /// A text as answers are compared: the capitals on its keys, and nothing else.
    pub fn reduce(&self, text: &str) -> String {
        self.alphabet.keys_of(&tidy(text)).iter().map(|&key| self.alphabet.letter(key)).collect()
    }

    pub fn answer(&self) -> String {
        self.reduce(&self.entry.text)
    }

    pub fn occurrences(&self, letter: char) -> usize {
        let wanted = self.alphabet.key(letter);
        let spelled = Alphabet::spell(&self.entry.text);
        spelled.chars().filter(|&character| self.alphabet.key(character) == wanted).count()
    }

    pub fn hidden(&self) -> Letters {
        let letters = self.alphabet.set_of(&Alphabet::spell(&self.entry.text));
        letters.without(self.guessed)
    }

    pub fn is_solved(&self) -> bool {
        self.is_answered || self.hidden().is_empty()
    }

    pub fn pattern(&self) -> Pattern {
        Pattern::of(self.alphabet, &self.entry.text, self.guessed)
    }

    /// `fresh` is the letter just guessed, and `conceded` shows what was never found.
    pub fn tiles(&self, fresh: Option<char>, conceded: bool) -> Vec<Tile> {
        let fresh = fresh.and_then(|letter| self.alphabet.key(letter));
        let tile = |character| match self.alphabet.key(character) {
            None if character == ' ' => Tile::Space,
            None => Tile::Mark(character),
            Some(key) if Some(key) == fresh => Tile::Fresh(character),
            Some(key) if self.guessed.contains(key) => Tile::Found(character),
            Some(_) if self.is_answered => Tile::Fresh(character),
            Some(_) if conceded => Tile::Conceded(character),
            Some(_) => Tile::Hidden,
        };
        Alphabet::spell(&self.entry.text).chars().map(tile).collect()
    }

    /// The tiles as a code span, or for a phrase as a code block broken between words.
    pub fn revealed(&self) -> String {
        let tiles = self.tiles(None, false);
        if !tiles.contains(&Tile::Space) {
            return format!("## `{}`", spaced(&tiles));
        }
        let longest = tiles.split(|&tile| tile == Tile::Space).map(<[Tile]>::len).max();
        let rows = wrap(&tiles, TILES_A_LINE.max(longest.unwrap_or(0)), &Tile::Space);
        format!("```\n{}\n```", rows.into_iter().map(spaced).collect::<Vec<_>>().join("\n"))
    }

    pub fn summary(&self, icon: char) -> String {
        format!("-# {icon} `{}`", spaced(&self.tiles(None, false)))
    }

    /// Letters in the order guessed, with the wrong ones struck out.
    pub fn guessed_line(
        &self,
        locale: Locale,
        letters: impl Iterator<Item = char>,
    ) -> Option<String> {
        let mark = |letter| match self.occurrences(letter) {
            0 => format!("~~{letter}~~"),
            _ => format!("**{letter}**"),
        };
        let letters: Vec<String> = letters.map(mark).collect();
        (!letters.is_empty()).then(|| say!(locale, "guessed", letters = letters.join(" ")))
    }

    /// Tells who tried a letter, through the message `id`, and how it fared.
    pub fn letter_line(&self, locale: Locale, id: &str, name: String, letter: char) -> String {
        let outcome = match self.occurrences(letter) {
            0 => say!(locale, "letter-absent"),
            count => say!(locale, "letter-present", count = count),
        };
        format!("{} {outcome}", say!(locale, id, name = name, letter = letter.to_string()))
    }

    /// The category and, if wanted, the clue.
    pub fn notes(&self, locale: Locale, with_clue: bool, is_over: bool) -> Vec<String> {
        let shown = |note: &str| (!note.is_empty()).then(|| escape(&self.disguise(note, is_over)));
        let category =
            shown(&self.entry.category).map(|text| say!(locale, "category", category = text));
        let clue = shown(&self.entry.clue).map(|text| say!(locale, "clue", clue = text));
        category.into_iter().chain(clue.filter(|_| with_clue)).collect()
    }

    /// A category or clue with the secret left out of it, until the game is over.
    pub fn disguise(&self, note: &str, is_over: bool) -> String {
        let answer = self.answer();
        let words: Vec<&str> = note.split_inclusive(|c: char| !c.is_alphabetic()).collect();
        let (mut shown, mut rest) = (String::new(), &words[..]);
        while let Some(word) = rest.first() {
            let mut spelled = String::new();
            let last_of_secret = (rest.iter())
                .map_while(|word| {
                    spelled += &self.reduce(word);
                    (!spelled.is_empty() && answer.starts_with(&spelled)).then(|| spelled == answer)
                })
                .position(|is_whole| is_whole && !is_over);
            match last_of_secret {
                Some(last) => {
                    shown.extend(["…", rest[last].trim_start_matches(char::is_alphabetic)])
                }
                None => shown.push_str(word),
            }
            rest = &rest[last_of_secret.unwrap_or(0) + 1..];
        }
        shown
    }

    pub fn keys(&self, wanted: Letters) -> impl Iterator<Item = KeyCap> + use<> {
        let present = self.alphabet.set_of(&Alphabet::spell(&self.entry.text));
        let guessed = self.guessed;
        self.alphabet.keyboard().filter(move |&(key, _)| wanted.contains(key)).map(
            move |(key, letter)| {
                let state = match (guessed.contains(key), present.contains(key)) {
                    (false, _) => KeyState::Open,
                    (true, true) => KeyState::Hit,
                    (true, false) => KeyState::Miss,
                };
                KeyCap { letter, state, is_bought: false }
            },
        )
    }

    pub fn advise(&self, list: &WordList, allowed: Letters) -> Result<Hint, Refusal> {
        let advice =
            solver::advise(list, &self.pattern(), allowed).ok_or(Refusal::NothingToHint)?;
        let percent = advice.odds.map(|odds| (odds * 100.0).round() as u8);
        Ok(Hint { letter: self.alphabet.letter(advice.key), percent })
    }

    /// English words have no accents, but an English phrase may.
    fn takes_accents(&self) -> bool {
        self.alphabet.takes_accents()
            || self.entry.text.chars().any(|c| c.is_alphabetic() && !c.is_ascii())
    }
}

/// Advice as it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Hint {
    pub letter: char,
    /// Its odds; none if no entry matched.
    pub percent: Option<u8>,
}

impl Hint {
    pub fn line(self, locale: Locale, name: String) -> String {
        let letter = self.letter.to_string();
        let Some(percent) = self.percent else {
            return say!(locale, "hint-by-frequency", name = name, letter = letter);
        };
        let odds = voice::percent(locale, f64::from(percent) / 100.0, 0);
        say!(locale, "hint", name = name, letter = letter, odds = odds)
    }
}

fn spaced(tiles: &[Tile]) -> String {
    let character = |tile: &Tile| match *tile {
        Tile::Hidden | Tile::Conceded(_) => '_',
        Tile::Space => ' ',
        Tile::Found(shown) | Tile::Fresh(shown) | Tile::Mark(shown) => shown,
    };
    tiles.iter().flat_map(|tile| [' ', character(tile)]).skip(1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle<'a>(code: &str, entry: &'a Entry, guessed: &str) -> Puzzle<'a> {
        let alphabet: Alphabet = code.parse().unwrap();
        Puzzle { alphabet, entry, guessed: alphabet.set_of(guessed), is_answered: false }
    }

    fn entry(text: &str) -> Entry {
        Entry { text: text.into(), ..Entry::default() }
    }

    #[test]
    fn revealed_letters_keep_their_case_and_spelling() {
        let revealed = |code, text, guessed| puzzle(code, &entry(text), guessed).revealed();
        assert_eq!(
            revealed("en", "Hi jo, how are you?", "H"),
            "```\nH _   _ _ ,   h _ _   _ _ _   _ _ _ ?\n```"
        );
        assert_eq!(revealed("fr", "ÉTÉ", "E"), "## `É _ É`");
        assert_eq!(revealed("de", "Fuß", "S"), "## `_ _ s s`");
    }

    #[test]
    fn guesses_are_read_in_the_lists_alphabet() {
        let read = |code, typed| {
            let word = entry("A");
            let puzzle = puzzle(code, &word, "");
            puzzle.read_letter(typed).map(|key| puzzle.alphabet.letter(key))
        };
        assert_eq!(read("en", " e "), Ok('E'));
        assert_eq!(read("es", "n\u{303}"), Ok('Ñ'));
        assert_eq!(read("de", "ß"), Ok('S'));
        assert_eq!((read("tr", "i"), read("tr", "I")), (Ok('İ'), Ok('I')));
        assert_eq!(read("en", "ab"), Err(Refusal::NotOneLetter));
        for typed in ["7", "", "é", "я"] {
            assert_eq!(read("en", typed), Err(Refusal::NotALetter(Alphabet::ENGLISH)));
        }
    }

    #[test]
    fn a_clue_does_not_give_the_secret_away() {
        let entry = Entry { clue: "Cold: ice cream, or ice".into(), ..entry("Ice cream") };
        let notes = |is_over| puzzle("en", &entry, "").notes(Locale::En, true, is_over);
        assert_eq!(notes(false), [r"Clue: Cold\: …, or ice"]);
        assert_eq!(notes(true), [r"Clue: Cold\: ice cream, or ice"]);
    }
}
