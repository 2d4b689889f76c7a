//! Provides the sampling, statistics and small text checks that the importer's heuristics share.

use super::weights;

/// The approximate maximum number of items in a sample.
pub const SAMPLE_SIZE: usize = 1000;

/// Returns whether there are items and all but a few of them satisfy `fits`. This is the usual
/// threshold for accepting that a file has some structure.
pub fn nearly_all<T>(items: impl IntoIterator<Item = T>, mut fits: impl FnMut(T) -> bool) -> bool {
    let mut all = 0;
    let mut misfits = 0;
    for item in items {
        all += 1;
        misfits += usize::from(!fits(item));
    }
    is_nearly_all(all - misfits, all)
}

/// Returns whether `count` items are all but a few of `all` items, and there are any.
pub fn is_nearly_all(count: usize, all: usize) -> bool {
    let exceptions = (all / weights::ITEMS_PER_EXCEPTION)
        .max(usize::from(all >= weights::MIN_ITEMS_FOR_EXCEPTION));
    all > 0 && count + exceptions >= all
}

/// Returns evenly spaced indices below `count`, at most `SAMPLE_SIZE` of them.
pub fn sample_indices(count: usize) -> impl Iterator<Item = usize> + Clone {
    (0..count).step_by(count / SAMPLE_SIZE + 1)
}

/// Returns whether the text is a number, a date or a time.
pub fn is_number(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
        && text.chars().all(|c| "0123456789.,%'/:- ".contains(c))
}

/// Returns the fraction of the items that satisfy `fits`, from 0 to 1. Returns 0 if there are no
/// items.
pub fn share<T>(items: impl IntoIterator<Item = T>, mut fits: impl FnMut(T) -> bool) -> f64 {
    mean(items, |item| f64::from(fits(item)))
}

/// Returns whether more than half of the items satisfy `fits`, which is false if there are none.
pub fn mostly<T>(items: impl IntoIterator<Item = T>, fits: impl FnMut(T) -> bool) -> bool {
    share(items, fits) > 0.5
}

/// Returns the average of `value` over the items, or 0 if there are none.
pub fn mean<T>(items: impl IntoIterator<Item = T>, mut value: impl FnMut(T) -> f64) -> f64 {
    let mut sum = 0.0;
    let mut count = 0_u32;
    for item in items {
        sum += value(item);
        count += 1;
    }
    sum / f64::from(count.max(1))
}

pub fn count_words(text: &str) -> usize {
    text.split_whitespace().count()
}

pub fn is_capitalised(text: &str) -> bool {
    text.chars().find(|character| character.is_alphabetic()).is_some_and(char::is_uppercase)
}

pub fn is_mostly_letters(text: &str) -> bool {
    mostly(text.chars(), char::is_alphabetic)
}

/// Returns whether the text looks like words rather than a number, an id, a path or source code.
pub fn is_wordlike(text: &str) -> bool {
    let is_token = !text.contains(' ');
    let has_extension = text.split('.').skip(1).any(|end| end.starts_with(char::is_lowercase));
    is_mostly_letters(text)
        && !text.contains(['_', '\\', '@', '{', '}', '<', '>', '=', '|', '[', ']'])
        && !(is_token
            && (has_extension || text.contains(|c: char| c.is_numeric() || "/(".contains(c))))
}
