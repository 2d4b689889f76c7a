//! Reads nested data: JSON, YAML, and the lists in source code.

mod json;
mod records;
mod source;
mod tokens;
mod tree;
mod yaml;

use super::{
    FileShape, ImportError, MAX_ENTRIES,
    file::{ParsedFile, Sheet, SheetContent},
    lines::is_comment,
};
use crate::words::Alphabet;
use tree::Tree;

/// The number of commas allowed per entry: one each for the entry, its category and its clue.
const MAX_COMMAS_PER_ENTRY: usize = 3;

/// The trees parsed from a data or source file, before they are converted to grids.
pub struct ParsedData {
    shape: FileShape,
    /// Each tree with the name of its variable in source code. The name is empty for JSON and YAML.
    trees: Vec<(String, Tree)>,
    unused: Vec<String>,
}

/// Parses a text as JSON, YAML or source code, according to its extension and content. Returns
/// `None` if it is none of these. Fails if it is meant as one of them but is broken or too large.
pub fn parse(text: &str, extension: &str) -> Result<Option<ParsedData>, ImportError> {
    // Text copied from a chat or a program may be inside a code fence or below a comment.
    let preamble =
        text.split_inclusive('\n').take_while(|line| line.trim().is_empty() || is_comment(line));
    let skipped_lines = preamble.clone().count();
    let start: usize = preamble.map(str::len).sum();
    let text = text[start..].trim_end().trim_end_matches(['`', ';']);

    let is_json = text.trim_start().starts_with(['[', '{']);
    let is_yaml = ["yml", "yaml"].contains(&extension);
    let is_source = source::EXTENSIONS.contains(&extension);
    let may_be_source = is_source || source::begins_like_a_program(text);
    // Reject a file that has far too many entries before parsing it.
    if (is_json || is_yaml || may_be_source)
        && text.bytes().filter(|&byte| byte == b',').count() > MAX_COMMAS_PER_ENTRY * MAX_ENTRIES
    {
        return Err(ImportError::TooManyEntries);
    }
    let parsed = if is_yaml {
        yaml::parse(text).map(ParsedData::from_tree)
    } else if may_be_source {
        source::parse(text, is_source)
    } else if is_json {
        json::parse(text, extension == "json").map(ParsedData::from_tree)
    } else if yaml::has_records(text) {
        Ok(ParsedData::from_tree(yaml::parse(text).unwrap_or_default()))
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

impl ParsedData {
    fn from_tree(tree: Option<Tree>) -> Option<Self> {
        Some(Self {
            shape: FileShape::Data,
            trees: vec![(String::new(), tree?)],
            unused: Vec::new(),
        })
    }

    /// Converts each tree to a grid and adds it to `file` as a sheet. The trees share one text
    /// budget.
    pub fn add_to(self, file: &mut ParsedFile, alphabet: Alphabet) -> Result<(), ImportError> {
        file.unused = self.unused;
        let mut budget = file.budget;
        for (name, tree) in self.trees {
            let grid = records::read(&tree, self.shape, budget, alphabet, &mut file.unused)?;
            budget = grid.budget;
            file.sheets.push(Sheet { name, body: SheetContent::Cells(Box::new(grid)) });
        }
        Ok(())
    }
}
