//! Splits one record of CSV, or of a table delimited by tabs or pipes, into cells.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use crate::import::markup::unquoted;

/// A reusable parser that splits records into cells at one delimiter.
pub struct DelimitedParser {
    delimiter: char,
    parser: Reader,
    field: Vec<u8>,
}

impl DelimitedParser {
    pub fn new(delimiter: char) -> Self {
        let parser = ReaderBuilder::new().delimiter(delimiter as u8).build();
        Self { delimiter, parser, field: Vec::new() }
    }

    /// Returns the cells of a record lazily, because one line may have millions.
    pub fn cells<'a>(&'a mut self, line: &'a str) -> Box<dyn Iterator<Item = String> + 'a> {
        if self.delimiter == '|' {
            return Box::new(markdown_cells(line));
        }
        self.parser.reset();
        self.field.resize(self.field.len().max(line.len() + 1), 0);
        let mut rest = line.as_bytes();
        Box::new(std::iter::from_fn(move || {
            let mut length = 0;
            loop {
                let (result, read, written) =
                    self.parser.read_field(rest, &mut self.field[length..]);
                rest = &rest[read..];
                length += written;
                match result {
                    ReadFieldResult::InputEmpty => {}
                    ReadFieldResult::Field { .. } => break,
                    ReadFieldResult::OutputFull | ReadFieldResult::End => return None,
                }
            }
            Some(String::from_utf8_lossy(&self.field[..length]).into_owned())
        }))
    }
}

/// Splits a row of a Markdown table, in which `\|` is a bar within a cell.
fn markdown_cells(line: &str) -> impl Iterator<Item = String> {
    let inner = line.trim().strip_prefix('|').unwrap_or(line);
    let mut previous = ' ';
    let is_bar = move |next| std::mem::replace(&mut previous, next) != '\\' && next == '|';
    inner.split(is_bar).map(|cell| unquoted(cell).replace("\\|", "|"))
}
