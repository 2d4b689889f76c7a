//! Nested data: JSON, YAML, and the lists in a program.

mod json;
mod records;
mod source;
mod tokens;
mod tree;
mod yaml;

use super::{
    FileShape, ImportError, MAX_ENTRIES,
    file::{Body, File, Sheet},
    lines::is_comment,
};
use crate::words::Alphabet;
use tree::Tree;

/// An entry with its category and its clue.
const MOST_COMMAS_AN_ENTRY: usize = 3;

pub struct Parsed {
    shape: FileShape,
    /// With their names, if they are a program's.
    trees: Vec<(String, Tree)>,
    unused: Vec<String>,
}

/// None if the text is not meant as any of these.
pub fn parse(text: &str, extension: &str) -> Result<Option<Parsed>, ImportError> {
    // What is copied from a chat or a program may come in a fence, or under a comment.
    let preamble =
        text.split_inclusive('\n').take_while(|line| line.trim().is_empty() || is_comment(line));
    let skipped_lines = preamble.clone().count();
    let start: usize = preamble.map(str::len).sum();
    let text = text[start..].trim_end().trim_end_matches("```");

    let is_json = text.trim_start().starts_with(['[', '{']);
    let is_yaml = ["yml", "yaml"].contains(&extension);
    let is_source = source::EXTENSIONS.contains(&extension);
    let may_be_source = is_source || source::begins_like_a_program(text);
    // A hopeless file is turned away before it is parsed.
    if (is_json || is_yaml || may_be_source)
        && text.bytes().filter(|&byte| byte == b',').count() > MOST_COMMAS_AN_ENTRY * MAX_ENTRIES
    {
        return Err(ImportError::TooManyEntries);
    }
    let parsed = if is_yaml {
        yaml::parse(text).map(Parsed::of_one)
    } else if is_json {
        json::parse(text, extension == "json").map(Parsed::of_one)
    } else if may_be_source {
        source::parse(text, is_source)
    } else if yaml::has_records(text) {
        Ok(Parsed::of_one(yaml::parse(text).unwrap_or_default()))
    } else {
        Ok(None)
    };
    parsed.map_err(|mut error| {
        if let ImportError::BrokenJson { line, .. }
        | ImportError::BrokenYaml { line, .. }
        | ImportError::BrokenSource { line } = &mut error
        {
            *line += skipped_lines;
        }
        error
    })
}

impl Parsed {
    fn of_one(tree: Option<Tree>) -> Option<Self> {
        Some(Self {
            shape: FileShape::Data,
            trees: vec![(String::new(), tree?)],
            unused: Vec::new(),
        })
    }

    /// The trees share one budget.
    pub fn add_to(self, file: &mut File, alphabet: Alphabet) -> Result<(), ImportError> {
        file.unused = self.unused;
        let mut room = file.room;
        for (name, tree) in self.trees {
            let grid = records::read(&tree, self.shape, room, alphabet, &mut file.unused)?;
            room = grid.room;
            file.sheets.push(Sheet { name, body: Body::Cells(Box::new(grid)) });
        }
        Ok(())
    }
}
