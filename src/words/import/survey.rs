//! Judging a file by a sample of it.

/// About as many things as are worth studying closely.
pub const SAMPLE_SIZE: usize = 1000;
/// One misfit is allowed for each so many things.
const THINGS_PER_MISFIT: usize = 10;
/// From this many on, one misfit is allowed in any case.
const FEWEST_WITH_A_MISFIT: usize = 5;

/// The bar that any structure must clear.
pub fn nearly_all<T>(items: impl IntoIterator<Item = T>, mut fits: impl FnMut(T) -> bool) -> bool {
    let mut all = 0;
    let mut misfits = 0;
    for item in items {
        all += 1;
        misfits += usize::from(!fits(item));
    }
    all > 0 && misfits <= (all / THINGS_PER_MISFIT).max(usize::from(all >= FEWEST_WITH_A_MISFIT))
}

/// Evenly spread places among `count` things.
pub fn sample(count: usize) -> impl Iterator<Item = usize> + Clone {
    (0..count).step_by(count / SAMPLE_SIZE + 1)
}

/// Also a date or a time.
pub fn is_number(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
        && (text.parse::<f64>().is_ok() || text.chars().all(|c| "0123456789.,%'/:- ".contains(c)))
}

/// From 0 to 1, and 0 of nothing.
pub fn share<T>(items: impl IntoIterator<Item = T>, mut fits: impl FnMut(T) -> bool) -> f64 {
    mean(items, |item| f64::from(fits(item)))
}

pub fn mostly<T>(items: impl IntoIterator<Item = T>, fits: impl FnMut(T) -> bool) -> bool {
    share(items, fits) > 0.5
}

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

/// Whether it reads as words, and not as a number, an id, a path or a piece of a program.
pub fn is_wordlike(text: &str) -> bool {
    let is_token = !text.contains(' ');
    let has_extension = text.split('.').skip(1).any(|end| end.starts_with(char::is_lowercase));
    is_mostly_letters(text)
        && !text.contains(['_', '\\', '@', '{', '}', '<', '>', '=', '|', '[', ']'])
        && !(is_token
            && (has_extension || text.contains(|c: char| c.is_numeric() || "/(".contains(c))))
}
