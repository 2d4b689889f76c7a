//! Splits one record of CSV, or of a table delimited by tabs or pipes, into cells.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder, Terminator};

use crate::import::markup::unquoted;

/// A record terminator that never occurs in UTF-8. Each record is passed to the parser whole, and
/// its line breaks must not end it.
const NO_TERMINATOR: u8 = 0xff;

/// A reusable parser that splits records into cells at one delimiter.
pub struct DelimitedParser {
    delimiter: char,
    parser: Reader,
    field: Vec<u8>,
}

impl DelimitedParser {
    pub fn new(delimiter: char) -> Self {
        let parser = ReaderBuilder::new()
            .delimiter(delimiter as u8)
            .terminator(Terminator::Any(NO_TERMINATOR))
            .build();
        Self { delimiter, parser, field: Vec::new() }
    }

    /// Returns the cells of a record lazily, because one line may have millions.
    pub fn cells<'a>(&'a mut self, line: &'a str) -> Box<dyn Iterator<Item = Cow<'a, str>> + 'a> {
        if self.delimiter == '|' {
            let inner = line.trim().strip_prefix('|').unwrap_or(line);
            let mut previous = ' ';
            let is_bar = move |next| std::mem::replace(&mut previous, next) != '\\' && next == '|';
            return Box::new(inner.split(is_bar).map(|it| unquoted(it).replace("\\|", "|").into()));
        }
        // With fewer than two quotes no cell is quoted, so the CSV parser is not needed.
        if line.matches('"').nth(1).is_none() {
            return Box::new(line.split(self.delimiter).map(Cow::Borrowed));
        }
        self.parser.reset();
        self.field.resize(self.field.len().max(line.len() + 1), 0);
        let mut rest = line.as_bytes();
        let mut written = 0;
        Box::new(std::iter::from_fn(move || {
            // Skip a space before a quoted cell, which would stop the parser from recognizing the
            // quote.
            if rest.starts_with(b" \"") {
                rest = &rest[1..];
            }
            loop {
                let (result, read, more) = self.parser.read_field(rest, &mut self.field[written..]);
                rest = &rest[read..];
                written += more;
                match result {
                    ReadFieldResult::InputEmpty => {}
                    ReadFieldResult::Field { .. } => break,
                    ReadFieldResult::OutputFull | ReadFieldResult::End => return None,
                }
            }
            let field = &self.field[..std::mem::take(&mut written)];
            Some(String::from_utf8_lossy(field).into_owned().into())
        }))
    }
}
