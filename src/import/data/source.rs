//! Extracts the lists from Python, JavaScript or TypeScript source code. Nothing is executed: each
//! literal is rewritten as JSON5, which is close to all three, and then parsed.

use serde::de::DeserializeSeed;

use super::{
    ParsedData,
    tokens::{Token, Tokens},
    tree::Tree,
};
use crate::import::{FileShape, ImportError, file::MAX_SHEETS, report::record_name};

pub const EXTENSIONS: [&str; 7] = ["py", "js", "mjs", "cjs", "jsx", "ts", "tsx"];
const MAX_DEPTH: usize = 64;
/// The number of tokens checked to recognize source code, enough to reach the first statement's
/// bracket.
const DETECTION_TOKENS: usize = 16;

/// A literal rewritten as JSON5. It keeps the source's line breaks, so that errors have the right
/// line.
#[derive(Default)]
struct Literal {
    json5: String,
    strings: usize,
}

/// Returns whether a text starts like source code. This is for text with no extension to go by,
/// such as pasted text.
pub fn begins_like_a_program(text: &str) -> bool {
    let mut start = Tokens::new(text).take(DETECTION_TOKENS);
    let is_keyword = |word| ["import", "export", "const", "let", "var", "from"].contains(&word);
    match start.next() {
        Some(Token::Word(word)) if is_keyword(word) => text.contains(['[', '{']),
        Some(Token::Word(_)) => {
            let mut rest = start.take_while(|token| *token != Token::LineEnd);
            rest.any(|token| token == Token::Punctuation('='))
                && matches!(rest.next(), Some(Token::Punctuation('[' | '{' | '(') | Token::Text(_)))
        }
        // Tuples make a bare list Python, and not JSON.
        Some(Token::Punctuation('[')) => {
            start.find(|token| *token != Token::LineEnd) == Some(Token::Punctuation('('))
        }
        _ => false,
    }
}

/// Parses each literal that contains strings into a named tree. Returns `None` if the text is
/// better read as plain lines. `is_named_source` says whether the file has a source code extension,
/// which makes a broken or missing list an error.
pub fn parse(text: &str, is_named_source: bool) -> Result<Option<ParsedData>, ImportError> {
    let mut parsed = ParsedData { shape: FileShape::Source, trees: Vec::new(), unused: Vec::new() };
    // Only the literal with the most strings decides whether the file is reported as broken.
    let mut most_strings = 0;
    let mut broken_line = None;
    let mut tokens = Tokens::new(text);
    let mut statement = Statement::default();
    while let Some(token) = tokens.next() {
        if !statement.begins_literal(token, &tokens) {
            statement.advance(token);
            continue;
        }
        let line = tokens.line;
        let literal = Literal::read(token, &mut tokens);
        let name = statement.name;
        statement = Statement { previous: Some(Token::LineEnd), ..Statement::default() };
        if literal.strings == 0 {
            continue;
        }
        let tree = literal.parse();
        if literal.strings > most_strings {
            most_strings = literal.strings;
            broken_line = tree.as_ref().err().map(|inside| line + inside);
        }
        match tree {
            Ok(tree) if parsed.trees.len() < MAX_SHEETS => parsed.trees.push((name.into(), tree)),
            _ => record_name(&mut parsed.unused, name),
        }
    }
    match (most_strings, broken_line) {
        (_, Some(line)) if is_named_source => Err(ImportError::BrokenSource { line }),
        (0, _) if is_named_source && text.contains(['=', '(']) => Err(ImportError::NoListInSource),
        (0, _) | (_, Some(_)) => Ok(None),

        (_, None) => Ok(Some(parsed)),
    }
}

/// The state of the current statement, up to the start of a literal.
#[derive(Default)]
struct Statement<'a> {
    /// The name of the variable that the literal is assigned to.
    name: &'a str,
    /// Whether a `:` or `=` has ended the name, so that later words belong to a type or a call.
    is_named: bool,
    previous: Option<Token<'a>>,
}

impl<'a> Statement<'a> {
    /// Takes in a token that begins no literal, keeping track of the variable's name.
    fn advance(&mut self, token: Token<'a>) {
        match token {
            Token::LineEnd
                if matches!(self.previous, Some(Token::Punctuation('=' | '(' | ','))) =>
            {
                return;
            }
            Token::LineEnd | Token::Punctuation(';') => self.is_named = false,
            Token::Word(word) if !self.is_named => self.name = word,
            Token::Punctuation(':' | '=') => self.is_named = true,
            _ => {}
        }
        self.previous = Some(token);
    }

    fn begins_literal(&self, token: Token, rest: &Tokens) -> bool {
        let is_assigned = matches!(self.previous, None | Some(Token::Punctuation('=')));
        let is_value = is_assigned
            || matches!(
                self.previous,
                Some(Token::Punctuation('(') | Token::Word("default" | "return"))
            );
        match token {
            Token::Punctuation('[') => is_value || self.previous == Some(Token::Punctuation(',')),
            Token::Punctuation('{') => is_value,
            Token::Punctuation('(') => {
                is_assigned && matches!(rest.lookahead().next(), Some(Token::Text(_)))
            }
            Token::Text(_) => is_value && split_call(&mut rest.clone()).is_some(),
            _ => false,
        }
    }
}

impl Literal {
    /// Consumes the literal that starts with `first`, and rewrites it as JSON5. Unquoted words
    /// other than keys and numbers become `null`.
    fn read<'a>(first: Token<'a>, tokens: &mut Tokens<'a>) -> Self {
        let mut literal = Self::default();
        let mut closers = Vec::new();
        let mut next = Some(first);
        while let Some(token) = next.filter(|_| closers.len() <= MAX_DEPTH) {
            match token {
                Token::Punctuation(opener @ ('[' | '(' | '{')) => {
                    let is_object = opener == '{' && !begins_set(tokens);
                    literal.json5.push(if is_object { '{' } else { '[' });
                    closers.push(if is_object { '}' } else { ']' });
                }
                Token::Punctuation(']' | ')' | '}') => literal.json5.extend(closers.pop()),
                Token::Punctuation(sign) => literal.json5.push(sign),
                Token::LineEnd => literal.json5.push('\n'),
                Token::Text(quoted) => literal.push_string(quoted, tokens),
                Token::Word(word) => {
                    let is_key = tokens.lookahead().next() == Some(Token::Punctuation(':'));
                    if is_key {
                        literal.json5 += &quote(word);
                    } else {
                        let is_number = word.parse::<serde_json::Number>().is_ok();
                        literal.json5 += if is_number { word } else { "null" };
                    }
                }
            }
            next = if closers.is_empty() { None } else { tokens.next() };
        }
        literal
    }

    /// Appends a string, or an array of its pieces if a `.split()` call follows it.
    fn push_string(&mut self, quoted: &str, tokens: &mut Tokens) {
        let mut after = tokens.clone();
        let Some(separator) = split_call(&mut after) else {
            self.strings += 1;
            let is_long = ["\"\"\"", "'''", "`"].iter().any(|quotes| quoted.starts_with(quotes));
            if is_long {
                self.json5 += &quote(strip_quotes(quoted));
                self.json5.extend(quoted.matches('\n'));
            } else {
                self.json5 += quoted;
            }
            return;
        };
        *tokens = after;
        let text = strip_quotes(quoted).replace("\\\n", "").replace("\\n", "\n");
        let separator = separator.replace("\\n", "\n");
        self.json5.push('[');
        let parts: Box<dyn Iterator<Item = &str>> = match separator.as_str() {
            "" => Box::new(text.split_whitespace()),
            separator => Box::new(text.split(separator)),
        };
        for part in parts.filter(|part| !part.trim().is_empty()) {
            self.strings += 1;
            self.json5.extend([quote(part).as_str(), ","]);
        }
        self.json5.push(']');
    }

    /// Parses the JSON5 into a tree. An error holds the line within the literal, counted from 0.
    fn parse(&self) -> Result<Tree, usize> {
        let mut tree = Tree::new();
        match (&mut tree).deserialize(&mut json5::Deserializer::from_str(&self.json5)) {
            Ok(()) => Ok(tree),
            Err(error) => Err(error.position().map_or(0, |position| position.line)),
        }
    }
}

/// Returns whether the tokens after an opening brace are a Python set, such as `{"a", "b"}`.
fn begins_set(tokens: &Tokens) -> bool {
    let mut ahead = tokens.lookahead();
    matches!(
        (ahead.next(), ahead.next()),
        (Some(Token::Text(_)), Some(Token::Punctuation(',' | '}')))
    )
}

/// Consumes a call of `.split()` or `.split(",")` and returns its separator, which is empty for the
/// former. Tokens are consumed even if it returns `None`.
fn split_call<'a>(tokens: &mut Tokens<'a>) -> Option<&'a str> {
    let call = [Token::Punctuation('.'), Token::Word("split"), Token::Punctuation('(')];
    if !tokens.by_ref().take(call.len()).eq(call) {
        return None;
    }
    match tokens.next()? {
        Token::Punctuation(')') => Some(""),
        Token::Text(separator) => tokens.next().map(|_| strip_quotes(separator)),
        _ => None,
    }
}

fn strip_quotes(quoted: &str) -> &str {
    quoted.trim_matches(quoted.chars().next().unwrap_or('"'))
}

/// Formats a text as a JSON string literal.
fn quote(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
