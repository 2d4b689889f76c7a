//! Holds the importer's tuned numbers, each with its reason. The files in `tests/corpus` show what
//! a change to one of them breaks. Limits on time and memory are beside the code they guard.

// The weights of the ways to split a text. The heaviest wins, and whole lines weigh 1.

/// The weight of a list whose lines run on after a comma. It wins even if the cells would also make
/// a table.
pub const WRAPPED_LIST_WEIGHT: f64 = 1.4;
/// The weight of an outline. Indented lines describe the line above them, whatever separators and
/// labels they hold themselves.
pub const OUTLINE_WEIGHT: f64 = 1.3;
/// The weight of a split that finds a header with known names, which is better evidence than the
/// look of any line.
pub const KNOWN_HEADER_WEIGHT: f64 = 1.2;
/// The weight of a split that finds a column of categories or a row of their names. That is nearly
/// as good evidence as a header.
pub const CATEGORIES_WEIGHT: f64 = 1.15;
/// The weight of cards, of hunspell's flags, and of separators such as a grammar note. It is above
/// 1 because such lines would also pass as whole entries.
pub const EVIDENT_PATTERN_WEIGHT: f64 = 1.1;
/// The weight of a list with three or more short entries on a line. It is above 1 because such a
/// line would also pass as a phrase.
pub const INLINE_LIST_WEIGHT: f64 = 1.05;
/// The weight of splitting at a dash, an arrow, or a comma with no space after it. These nearly
/// always separate, and only a tab or a bar is surer.
pub const SEPARATOR_WEIGHT: f64 = 0.95;
/// The weight of splitting at a run of spaces, or between a word and a number. Both may also be
/// part of a phrase.
pub const GAP_WEIGHT: f64 = 0.8;
/// The weight of splitting at every space. Any phrase can be cut that way, so it should win only if
/// the whole lines cannot be played.
pub const WORDS_WEIGHT: f64 = 0.7;
/// The weight of splitting at a colon. It is low because titles have colons too.
pub const COLON_WEIGHT: f64 = 0.6;
/// The weight of reading a file's only line, which has one comma, as two entries. That is likelier
/// than a term with its meaning.
pub const PAIR_ON_ONE_LINE_WEIGHT: f64 = 0.6;
/// The weight of a table whose commas or semicolons have a space after them. Those are as likely to
/// be punctuation.
pub const SPACED_DELIMITER_WEIGHT: f64 = 0.5;
/// The weight of taking a meaning from brackets after an entry, or from the second of two short
/// lines. That is seldom right, so it is meant to be offered rather than to win.
pub const DOUBTFUL_CARDS_WEIGHT: f64 = 0.4;
/// The weight of entries side by side if the cells are long or form columns. That is probably a
/// table, so the list is meant to be offered rather than to win.
pub const DOUBTFUL_LIST_WEIGHT: f64 = 0.3;
/// The weight of splitting at a hyphen or a slash with no spaces, which is usually inside an entry.
pub const HYPHEN_WEIGHT: f64 = 0.1;

// The factors that lower the weight of a split.

/// Applies if an entry still holds a separator, as it was probably split in the wrong place.
pub const UNSPLIT_FACTOR: f64 = 0.3;
/// Applies to splitting a line that looks like a sentence: it has a capital at its start but not
/// after every comma, or an "and" after a comma.
pub const SENTENCE_FACTOR: f64 = 0.6;
/// Applies to splitting a line that ends with `!` or `?`, which is a sentence whatever commas it
/// has.
pub const EXCLAMATION_FACTOR: f64 = 0.1;
/// Applies to a table of one line, which is too little to show that there are columns.
pub const SINGLE_LINE_FACTOR: f64 = 0.5;
/// Applies to a split with no playable entry, and rises to 1 as more are playable. It is not 0, as
/// the split may be right in another language.
pub const UNPLAYABLE_FACTOR: f64 = 0.25;
/// The share of a split's own weight that is added to `KNOWN_HEADER_WEIGHT`. It breaks the tie
/// between two splits that both find a known header.
pub const TIE_BREAK_SHARE: f64 = 0.01;
/// The weight that a split needs from its lines before a known header or a column of categories can
/// raise it.
pub const MIN_SUPPORT: f64 = 0.25;

// Which other readings get a button.

/// The share of the best split's weight that another split needs to be offered.
pub const MIN_OFFERED_SPLIT_SHARE: f64 = 0.2;
/// The share of a reading's entries that must be playable. Nobody wants one that skips most of
/// them.
pub const MIN_PLAYABLE_SHARE: f64 = 0.5;
/// The share of lines that must look like `Title: Subtitle` before the admin is asked whether to
/// split them. Any list of films has a few.
pub const MIN_SUBTITLED_SHARE: f64 = 0.25;
/// The number of lines, nearly all with one word before a colon, from which they are split without
/// asking. No list of films looks like that.
pub const MIN_PLAIN_PAIRS: usize = 8;
/// The length of the longest word that a title may leave in lower case, such as "of" or "the".
pub const MAX_SMALL_WORD_LETTERS: usize = 3;

// What counts as a list with several entries on a line.

/// The fewest entries on a line. Two are more likely the sides of a card, or the words of "ice
/// cream".
pub const MIN_SIDE_BY_SIDE: usize = 3;
/// The number of cells from which a line is surely a list. No sentence or meaning has so many
/// parts.
pub const MIN_CERTAIN_SIDE_BY_SIDE: usize = 5;
/// The most words in a cell that counts as short. Longer cells are usually a table's meanings.
pub const MAX_SHORT_CELL_WORDS: usize = 2;
/// The share of cells that must be short. A table with meanings in one column of three falls below
/// it.
pub const MIN_SHORT_CELL_SHARE: f64 = 0.7;
/// The share of space-separated words that must be distinct. A list of words seldom repeats one,
/// while phrases repeat their small words.
pub const MIN_DISTINCT_SHARE: f64 = 0.8;
/// The share of cells with a space above which a column holds phrases. Beside a column of single
/// words, that shows a table.
pub const MIN_PHRASE_SHARE: f64 = 0.9;
/// The fewest words on a line that an editor wrapped. A line with fewer is taken for a phrase.
pub const MIN_WRAPPED_LINE_WORDS: usize = 4;
/// The share of words with flags above which a file is a hunspell dictionary. It is low because
/// many words have no flags.
pub const MIN_FLAGGED_SHARE: f64 = 0.25;

// What counts as cards of two lines.

/// The fewest blocks of two lines that count as cards. Fewer happen by chance.
pub const MIN_PAIRS: usize = 3;
/// The fewest words in a card's meaning. A shorter second line may be another entry, such as "ice
/// cream".
pub const MIN_CARD_MEANING_WORDS: usize = 3;

// What counts as a heading or a header.

/// The most words in a heading. A longer line is a remark or an entry, however it is marked.
pub const MAX_HEADING_WORDS: usize = 8;
/// The most words in a category's name. A longer line, label or key describes the entries instead.
pub const MAX_CATEGORY_WORDS: usize = 4;
/// The most words in a column's name. A longer cell is an entry or a meaning.
pub const MAX_NAME_WORDS: usize = 3;
/// A header needs one known name for every this many columns. With fewer, the row holds entries
/// that happen to be such words.
pub const COLUMNS_PER_KNOWN_NAME: usize = 4;
/// The most rows above the header of a single column: a title and a subtitle.
pub const MAX_TITLES_ABOVE_ONE_COLUMN: usize = 2;
/// The fewest cells in a top row whose capitals alone make it a row of category names. In a row of
/// two, the capitals may come from a phone's keyboard.
pub const MIN_GROUPS_BY_CAPITALS: usize = 3;
/// The fewest rows below a header that is recognized only by differing from them.
pub const MIN_ROWS_BELOW_UNKNOWN_HEADER: usize = 2;

// The weight of a column as the one to play, which starts as its share of distinct words.

/// The share of the best column's weight that a column needs to be played. The first column that
/// has it is preferred, as terms usually come first.
pub const MIN_RELATIVE_WEIGHT: f64 = 0.6;
/// Applies to a column in the list's language. It is high enough to win from any position.
pub const NATIVE_FACTOR: f64 = 2.0;
/// Applies to a column of meanings, which then loses to terms in any position but beats categories.
pub const MEANINGS_FACTOR: f64 = 0.4;
/// Applies to a column of categories, which then loses even in a table that is too short for them
/// to repeat much.
pub const CATEGORIES_FACTOR: f64 = 0.3;
/// Applies to a column of questions, which then loses even to answers that often repeat.
pub const QUESTIONS_FACTOR: f64 = 0.2;
/// Applies to a column in a script that the list cannot play, which then loses to any playable one.
pub const OTHER_SCRIPT_FACTOR: f64 = 0.1;
/// The weight added for having cells at all. An unusable column then beats an empty one, so that
/// the report shows the real problem.
pub const BONUS_FOR_CELLS: f64 = 0.001;

// What a column holds.

/// The greatest share of distinct cells in a column of categories. Terms have a few duplicates too,
/// but categories have more.
pub const MAX_DISTINCT_CATEGORY_SHARE: f64 = 0.75;
/// The share of rows that a column must fill to count as full. It allows for a few forgotten cells.
pub const MIN_FULL_SHARE: f64 = 0.9;
/// The greatest share of rows that a column fills if each category is written only on its first
/// row.
pub const MAX_SPARSE_SHARE: f64 = 0.5;
/// How many times as many words meanings have as their terms, at least. A translation has about as
/// many.
pub const MIN_MEANING_TO_TERM_RATIO: f64 = 2.0;
/// The lowest mean number of words in a column of meanings. A noun with its article has two.
pub const MIN_MEANING_WORDS: f64 = 2.5;
/// The lowest mean number of words in a column of meanings that could also be played as phrases.
pub const MIN_PLAYABLE_MEANING_WORDS: f64 = 4.0;
/// The fewest options in a quiz without a header. Two columns after a question may be its answer
/// and its category.
pub const MIN_UNNAMED_OPTIONS: usize = 3;
/// The share of distinct cells above which a column can be a quiz's option. Wrong answers repeat,
/// but less often than categories do.
pub const MIN_OPTION_VARIETY: f64 = 0.5;

// What counts as evidence of a language.

/// The share of a column's cells that need an article or a non-ASCII letter of a language to count
/// as that language. It is low, as most words have neither.
pub const MIN_NATIVE_SHARE: f64 = 0.15;
/// The number and the share of words that must be in one language's dictionary and in no other. A
/// list of dishes or of names has fewer from any one language.
pub const MIN_OWN_WORDS: (usize, f64) = (3, 0.35);
/// Replaces `MIN_OWN_WORDS` if some word also has a letter that the default language lacks.
pub const MIN_OWN_WORDS_WITH_LETTERS: (usize, f64) = (2, 0.2);
/// The most languages that may fit a list's foreign letters equally well. A letter that more of
/// them share, such as é, points to none.
pub const MAX_LANGUAGES_WITH_SAME_LETTERS: usize = 4;
/// The margin within which two languages tie and the admin is asked, as a multiple of the square
/// root of the lowest `language::rarity`. Chance alone moves that sum by about so much.
pub const RARITY_NOISE: f64 = 3.0;

// What counts as nearly all lines, rows or words.

/// One item in this many may be an exception, as typed files have stray lines.
pub const ITEMS_PER_EXCEPTION: usize = 10;
/// The number of items from which one exception is always allowed, so that a short file may have
/// one too.
pub const MIN_ITEMS_FOR_EXCEPTION: usize = 5;
