//! Scores each way to split one sheet into cells, by reading a sample of it.

use crate::{
    import::{
        FileShape, ImportError,
        columns::Columns,
        context::{ColumnChoice, Context},
        file::Sheet,
        grid::{Grid, Origin},
        header::HeaderKind,
        layout::{EntrySource, Layout, RowItem},
        lines::{Split, SplitScore},
        sampling::SAMPLE_SIZE,
        weights,
    },
    words::{ListKind, truncate_with_ellipsis},
};

/// The length at which an unplayable text is cut in a sample. It is above the limit for an entry,
/// so that cutting cannot make a text playable.
const MAX_SAMPLED_CHARS: usize = 2 * ListKind::Phrases.max_entry_chars();

/// The best way to read one sheet, with what a sample of it gives.
#[derive(Clone)]
pub struct SheetReading {
    /// The sheet's index in the file.
    pub sheet: usize,
    pub split: Split,
    pub layout: Layout,
    pub(super) shape: FileShape,
    pub(super) width: usize,
    pub(super) sample: Sample,
    /// Whether the first row, which is read as an entry, could be a header.
    pub(super) may_miss_header: bool,
    pub(super) other_columns: Vec<ColumnChoice>,
    /// The splits that fit the lines less well, but well enough to be offered, the best first.
    pub(super) other_splits: Vec<Split>,
    weight: f64,
}

/// The entries that a layout keeps and skips in a sample of rows.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Sample {
    pub kept: Vec<String>,
    pub unplayable: Vec<String>,
    /// The number of rows that have no text where the entry should be.
    blank: usize,
}

impl SheetReading {
    /// Returns the best reading of the sheet with index `number`, or `None` if it lacks the column
    /// that the context asks for.
    pub(super) fn best(
        sheet: &Sheet,
        number: usize,
        context: Context,
    ) -> Result<Option<Self>, ImportError> {
        let mut readings = Vec::new();
        for (split, support) in sheet.splits(context) {
            // If a column was requested, skip splits that apply to only a few lines: a stray comma
            // does not make a table.
            let is_table = support.applies_to_most_lines || split == Split::Whole;
            if context.wanted_column.is_none() || is_table {
                let grid = sheet.sample(split, context.headings)?;
                readings.extend(Self::of(&grid, number, split, support, context));
            }
        }
        readings.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let mut readings = readings.into_iter();
        Ok(readings.next().map(|best| {
            let others =
                readings.filter(|it| it.weight >= weights::MIN_OFFERED_SPLIT_SHARE * best.weight);
            Self { other_splits: others.map(|other| other.split).collect(), ..best }
        }))
    }

    /// Reads and weighs the sampled `grid` of one split. Returns `None` if it lacks the column that
    /// the context asks for.
    fn of(
        grid: &Grid,
        sheet: usize,
        split: Split,
        support: SplitScore,
        context: Context,
    ) -> Option<Self> {
        let columns = Columns::new(grid, context);
        let layout = columns.layout()?;
        let sample = Sample::of(&layout, grid);
        let playability = match layout.entry_source {
            EntrySource::Quiz(_) => 1.0,
            _ => {
                weights::UNPLAYABLE_FACTOR
                    + (1.0 - weights::UNPLAYABLE_FACTOR) * sample.playable_share()
            }
        };
        let is_pair = grid.shape == FileShape::Terms;
        let has_categories = layout.category.is_some_and(|column| column == 0 || is_pair)
            && !layout.fills_down
            && columns.is_full()
            && support.weight >= weights::MIN_SUPPORT;
        let is_borne_out = support.applies_to_most_lines
            && (support.weight >= weights::MIN_SUPPORT || grid.origin != Origin::Text);
        let weight = match layout.header.kind {
            HeaderKind::Known if is_borne_out => {
                weights::KNOWN_HEADER_WEIGHT + support.weight * weights::TIE_BREAK_SHARE
            }
            HeaderKind::Groups if support.applies_to_most_lines => {
                weights::CATEGORIES_WEIGHT * playability
            }
            _ if has_categories => support.weight.max(weights::CATEGORIES_WEIGHT) * playability,
            _ => support.weight * playability,
        };
        Some(Self {
            sheet,
            split,
            shape: grid.shape,
            width: grid.width(),
            sample,
            may_miss_header: layout.header.first_row_may_be_header(grid),
            other_columns: columns.alternatives_to(&layout),
            other_splits: Vec::new(),
            weight,
            layout,
        })
    }
}

impl Sample {
    fn of(layout: &Layout, grid: &Grid) -> Self {
        let mut sample = Self::default();
        layout.for_each_sampled_item(grid, |item| match item {
            _ if sample.tried() == SAMPLE_SIZE => {}
            RowItem::Entry(entry) => sample.kept.push(entry.text.to_owned()),
            RowItem::Unplayable(entry, _) => {
                let text = truncate_with_ellipsis(entry.text, MAX_SAMPLED_CHARS);
                sample.unplayable.push(text.into_owned());
            }
            RowItem::Skipped(..) => sample.blank += 1,
            RowItem::Heading(_) => {}
        });
        sample
    }

    pub fn tried(&self) -> usize {
        self.kept.len() + self.unplayable.len() + self.blank
    }

    pub fn playable_share(&self) -> f64 {
        self.kept.len() as f64 / self.tried().max(1) as f64
    }

    /// Iterates over the entries, whether or not they can be played.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.kept.iter().chain(&self.unplayable).map(String::as_str)
    }

    /// Counts the kept entries that are longer than one letter, so that a list of the alphabet in
    /// source code is not taken for the words.
    pub fn multi_letter_count(&self) -> usize {
        self.kept.iter().filter(|text| text.chars().nth(1).is_some()).count()
    }
}
