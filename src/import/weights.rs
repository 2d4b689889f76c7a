//! Holds every tuned number of the importer, each with its reason. The files in `tests/corpus` show
//! what a change to one of them breaks. Limits on time and memory are beside the code they guard.

// The weights of the ways to split a text. The heaviest wins, and whole lines weigh 1.

/// Lines that run on after a comma are a list, even where their cells would also make a table.
pub const WRAPPED_LIST_WEIGHT: f64 = 1.4;
/// Indented lines describe the line above them, whatever marks and labels they hold themselves.
pub const OUTLINE_WEIGHT: f64 = 1.3;
/// A header with known names proves its split better than the look of any single line does.
pub const KNOWN_HEADER_WEIGHT: f64 = 1.2;
/// A column of repeated categories, or a row of their names, is nearly as good a proof.
pub const CATEGORIES_WEIGHT: f64 = 1.15;
/// Cards, hunspell's flags, and marks such as a grammar note leave lines that would pass as whole
/// entries, so they must outweigh those.
pub const EVIDENT_PATTERN_WEIGHT: f64 = 1.1;
/// Three or more short cells on a line are a list, although the line would pass as a phrase.
pub const INLINE_LIST_WEIGHT: f64 = 1.05;
/// A dash, an arrow or a comma with no space after it nearly always separates. Only a tab is surer.
pub const SEPARATOR_WEIGHT: f64 = 0.95;
/// A run of spaces, or a number after a word, may also be part of a phrase.
pub const GAP_WEIGHT: f64 = 0.8;
/// Any phrase can be cut at its spaces, so that wins only if the whole lines cannot be played.
pub const WORDS_WEIGHT: f64 = 0.7;
/// Titles have colons too.
pub const COLON_WEIGHT: f64 = 0.6;
/// A lone line with one comma is more often two entries than one card.
pub const PAIR_ON_ONE_LINE_WEIGHT: f64 = 0.6;
/// A comma or a semicolon with a space after it is as likely to be punctuation.
pub const SPACED_DELIMITER_WEIGHT: f64 = 0.5;
/// Brackets after an entry, and blocks of two short lines, are seldom cards. They are only offered.
pub const DOUBTFUL_CARDS_WEIGHT: f64 = 0.4;
/// Cells that are long or form columns are a table, and are only offered as a list.
pub const DOUBTFUL_LIST_WEIGHT: f64 = 0.3;
/// A hyphen or a slash with no spaces is usually inside an entry.
pub const HYPHEN_WEIGHT: f64 = 0.1;

// The factors that lower the weight of a split.

/// An entry that still holds a separator was probably split in the wrong place.
pub const UNSPLIT_FACTOR: f64 = 0.3;
/// A capital at the start only, or an "and" after a comma, suggests a sentence.
pub const SENTENCE_FACTOR: f64 = 0.6;
/// A line that ends with `!` or `?` is a sentence, whatever commas it has.
pub const EXCLAMATION_FACTOR: f64 = 0.1;
/// One line is too little to show that a table has columns.
pub const SINGLE_LINE_FACTOR: f64 = 0.5;
/// A split with no playable entry keeps some weight, as it may be right in another language.
pub const UNPLAYABLE_FACTOR: f64 = 0.25;
/// Two splits that both find a known header are told apart by this share of their own weights.
pub const TIE_BREAK_SHARE: f64 = 0.01;
/// A header or categories prove nothing for a split that the lines support less than this.
pub const MIN_SUPPORT: f64 = 0.25;

// Which other readings get a button.

/// A split with less than this share of the best one's weight is not what anyone meant.
pub const MIN_OFFERED_SPLIT_SHARE: f64 = 0.2;
/// Nobody means a reading that skips most entries.
pub const MIN_PLAYABLE_SHARE: f64 = 0.5;
/// Below this share of lines, a colon between titles is one film's subtitle and raises no doubt.
pub const MIN_SUBTITLED_SHARE: f64 = 0.25;
/// So many lines that all have one word before a colon are pairs, as no list of films is like that.
pub const MIN_PLAIN_PAIRS: usize = 8;
/// A title leaves only short words such as "of" and "the" in lower case.
pub const MAX_SMALL_WORD_LETTERS: usize = 3;

// What counts as a list with several entries on a line.

/// Two on a line are more likely the sides of a card, or the words of "ice cream".
pub const MIN_SIDE_BY_SIDE: usize = 3;
/// No sentence or meaning has so many parts.
pub const MIN_CERTAIN_SIDE_BY_SIDE: usize = 5;
/// Entries side by side are words or pairs of words. Longer cells are a table's meanings.
pub const MAX_SHORT_CELL_WORDS: usize = 2;
/// A table with one column of meanings in three has a smaller share of short cells than this.
pub const MIN_SHORT_CELL_SHARE: f64 = 0.7;
/// A list of words seldom repeats one, while phrases repeat their small words.
pub const MIN_DISTINCT_SHARE: f64 = 0.8;
/// A column in which nearly every cell has a space holds phrases, and so differs from one of words.
pub const MIN_PHRASE_SHARE: f64 = 0.9;
/// Lines with fewer words were not wrapped by an editor, so they are phrases.
pub const MIN_WRAPPED_LINE_WORDS: usize = 4;
/// Many words of a hunspell dictionary have no flags, so a quarter with flags is enough.
pub const MIN_FLAGGED_SHARE: f64 = 0.25;

// What counts as cards of two lines.

/// Fewer blocks of two lines happen by chance.
pub const MIN_PAIRS: usize = 3;
/// A shorter second line may be another entry, such as "ice cream".
pub const MIN_CARD_MEANING_WORDS: usize = 3;

// What counts as a heading or a header.

/// A longer line is a remark or an entry, however it is marked.
pub const MAX_HEADING_WORDS: usize = 8;
/// A longer heading, label or key describes the entries, and is no category's name.
pub const MAX_CATEGORY_WORDS: usize = 4;
/// A longer cell is an entry or a meaning, and not a column's name.
pub const MAX_NAME_WORDS: usize = 3;
/// One known name among more columns than this is an entry that happens to be such a word.
pub const COLUMNS_PER_KNOWN_NAME: usize = 4;
/// The header of a single column has at most a title and a subtitle above it.
pub const MAX_TITLES_ABOVE_ONE_COLUMN: usize = 2;
/// In a row of two, the capitals may come from a phone's keyboard and not name categories.
pub const MIN_GROUPS_BY_CAPITALS: usize = 3;
/// A row can only stand out from the rows below if there are several.
pub const MIN_ROWS_BELOW_UNKNOWN_HEADER: usize = 2;

// The weight of a column as the one to play, which starts as its share of distinct words.

/// The first column that reaches this share of the best weight is played, as terms come first.
pub const MIN_RELATIVE_WEIGHT: f64 = 0.6;
/// A column in the list's language wins from any place.
pub const NATIVE_FACTOR: f64 = 2.0;
/// Meanings lose to terms from any place, but still beat categories.
pub const MEANINGS_FACTOR: f64 = 0.4;
/// Categories lose even in a table that is too short for them to repeat much.
pub const CATEGORIES_FACTOR: f64 = 0.3;
/// Questions lose even to answers that often repeat.
pub const QUESTIONS_FACTOR: f64 = 0.2;
/// A script that cannot be played loses to anything that can.
pub const OTHER_SCRIPT_FACTOR: f64 = 0.1;
/// An unusable column beats an empty one, so that the report shows the real problem.
pub const BONUS_FOR_CELLS: f64 = 0.001;

// What a column holds.

/// Terms have a few duplicates too, but categories have more.
pub const MAX_DISTINCT_CATEGORY_SHARE: f64 = 0.75;
/// Every entry has a category, apart from a few that were forgotten.
pub const MIN_FULL_SHARE: f64 = 0.9;
/// A category that is written only on its first row fills at most every other row.
pub const MAX_SPARSE_SHARE: f64 = 0.5;
/// Meanings are much longer than their terms, while a translation is about as long.
pub const MIN_MEANING_TO_TERM_RATIO: f64 = 2.0;
/// A noun with its article has two words, so meanings average more.
pub const MIN_MEANING_WORDS: f64 = 2.5;
/// Cells that could be played as phrases must be longer still to count as meanings.
pub const MIN_PLAYABLE_MEANING_WORDS: f64 = 4.0;
/// Fewer short columns after a question may be its answer and its category, and not a quiz's options.
pub const MIN_UNNAMED_OPTIONS: usize = 3;
/// Wrong answers repeat, but less often than categories do.
pub const MIN_OPTION_VARIETY: f64 = 0.5;

// What counts as evidence of a language.

/// Only some words have an accent or an article, so a small share shows a column's language.
pub const MIN_NATIVE_SHARE: f64 = 0.15;
/// The least number and share of words that only one dictionary has. A list of dishes or of names
/// has fewer from any one language.
pub const MIN_OWN_WORDS: (usize, f64) = (3, 0.35);
/// Fewer are enough if some word also has a letter that the usual language lacks.
pub const MIN_OWN_WORDS_WITH_LETTERS: (usize, f64) = (2, 0.2);
/// A letter that more languages share, such as é, points to none of them.
pub const MAX_LANGUAGES_WITH_SAME_LETTERS: usize = 4;
/// Chance moves a sum of letters' rarities by a few times its square root. Languages that are closer
/// than this many times tie, and the admin is asked.
pub const RARITY_NOISE: f64 = 3.0;

// What counts as nearly all lines, rows or words.

/// Typed files have strays, so one item in this many may be an exception.
pub const ITEMS_PER_EXCEPTION: usize = 10;
/// A short file may have one stray too, if it has at least this many items.
pub const MIN_ITEMS_FOR_EXCEPTION: usize = 5;
