//! Tokenizes just enough Python, JavaScript and TypeScript to find their lists.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// An identifier, a keyword or a number.
    Word(&'a str),
    /// A string literal, including its quotes.
    Text(&'a str),
    Punctuation(char),
    LineEnd,
}

/// An iterator over the tokens of source code, which skips spaces and comments.
#[derive(Clone)]
pub struct Tokens<'a> {
    rest: &'a str,
    /// The current line number, counted from 1.
    pub line: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// Returns the remaining tokens without consuming them, leaving out line ends.
    pub fn lookahead(&self) -> impl Iterator<Item = Token<'a>> + use<'a> {
        self.clone().filter(|token| *token != Token::LineEnd)
    }

    fn take_bytes(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest;
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// Returns the number of bytes before the next character that `is_end` accepts, or else before
    /// the end of the text.
    fn length_to(&self, is_end: impl Fn(char) -> bool) -> usize {
        self.rest.find(is_end).unwrap_or(self.rest.len())
    }

    /// Returns the length in bytes of the string literal that opens here with `quotes`. An unclosed
    /// string ends with its line, unless its quotes allow several lines.
    fn string_length(&self, quotes: &str) -> usize {
        let has_lines = quotes.len() > 1 || quotes == "`";
        let mut characters = self.rest.char_indices().skip(quotes.len());
        while let Some((place, character)) = characters.next() {
            match character {
                '\\' => drop(characters.next()),
                '\n' if !has_lines => return place,
                _ if self.rest[place..].starts_with(quotes) => return place + quotes.len(),
                _ => {}
            }
        }
        self.rest.len()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let is_in_word = |character: char| character.is_alphanumeric() || "_$".contains(character);
        loop {
            let first = self.rest.chars().next()?;
            if first == '\n' {
                self.take_bytes(1);
                return Some(Token::LineEnd);
            } else if first.is_whitespace() || ['\\', '\u{feff}'].contains(&first) {
                self.take_bytes(first.len_utf8());
            } else if first == '#' || self.rest.starts_with("//") {
                self.take_bytes(self.length_to(|character| character == '\n'));
            } else if self.rest.starts_with("/*") {
                self.take_bytes(self.rest.find("*/").map_or(self.rest.len(), |end| end + 2));
            } else if first.is_ascii_digit() {
                // A number's fraction and the sign of its exponent belong to it, as in `1.5e-3`.
                let mut previous = first;
                let is_outside = |character: char| {
                    let is_sign = "+-".contains(character) && "eE".contains(previous);
                    previous = character;
                    !(is_in_word(character) || character == '.' || is_sign)
                };
                let length = self.rest.find(is_outside).unwrap_or(self.rest.len());
                return Some(Token::Word(self.take_bytes(length)));
            } else if is_in_word(first) {
                let word = self.take_bytes(self.length_to(|character| !is_in_word(character)));
                // Skip the prefix of Python's u"..." and r"...", and read them as ordinary strings.
                if !(["u", "r"].contains(&word) && self.rest.starts_with(['"', '\''])) {
                    return Some(Token::Word(word));
                }
            } else if ['"', '\'', '`'].contains(&first) {
                let long = ["\"\"\"", "'''"].into_iter().find(|long| self.rest.starts_with(long));
                let length = self.string_length(long.unwrap_or(&self.rest[..1]));
                return Some(Token::Text(self.take_bytes(length)));
            } else {
                self.take_bytes(first.len_utf8());
                return Some(Token::Punctuation(first));
            }
        }
    }
}
