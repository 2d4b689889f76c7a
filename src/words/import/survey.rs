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

/// A sample of the lines.
pub fn studied<'a>(lines: &[&'a str]) -> impl Iterator<Item = &'a str> + Clone {
    sample(lines.len()).map(|place| lines[place])
}

pub fn is_number(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
        && (text.parse::<f64>().is_ok() || text.chars().all(|c| "0123456789.,%' ".contains(c)))
}
