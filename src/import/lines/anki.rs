//! Parses the `#key:value` lines at the top of an Anki export, which describe its columns.

use crate::import::grid::{Grid, MAX_COLUMNS, MAX_PREAMBLE_ROWS, truncate_cell};

/// Sets the grid's column names and ignored columns from the Anki header in `text`, if it has one.
pub fn apply_header(grid: &mut Grid, text: &str, delimiter: char) {
    let top = text.trim_start().lines().take(MAX_PREAMBLE_ROWS);
    for (key, value) in top.map_while(|line| line.strip_prefix('#')?.split_once(':')) {
        if key == "columns" {
            let names = value.split(delimiter).take(MAX_COLUMNS);
            grid.names = Some(names.map(|name| truncate_cell(name).to_owned()).collect());
        } else if key.ends_with(" column")
            && let Ok(number @ 1..) = value.trim().parse::<usize>()
        {
            // This column holds Anki's metadata, such as the guid, the deck or the tags.
            grid.ignored_columns.push(number - 1);
        }
    }
}
